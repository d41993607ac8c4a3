"""`lastwords tune`: how full the window gets, where a budget puts the death, and each carry's pressure."""

import json
from pathlib import Path

import click
import msgspec
from rich.console import Console

from lastwords.author.commands import usual_pack
from lastwords.author.tune.measuring import tune
from lastwords.author.tune.terminal import show_tuning
from lastwords.cli.common import PATH
from lastwords.cli.fetching import prepare_model
from lastwords.storage.packs.loading import find_pack
from lastwords.window.tokens import LARGEST_BUDGET


@click.command("tune")
@click.argument("pack", default=usual_pack, type=PATH)
@click.option("--episode", type=click.IntRange(1), metavar="N", help="This episode alone.")
@click.option(
    "--budget", type=click.IntRange(1, LARGEST_BUDGET), metavar="N", help="Show this budget, not the pack's."
)
@click.option("--seed", type=click.IntRange(0, 2**30), default=0, metavar="N", help="The story's dice.")
@click.option("--json", "as_json", is_flag=True, help="Write one JSON object.")
def command(pack: Path, episode: int | None, budget: int | None, seed: int, as_json: bool) -> None:
    """Play PACK as a terse, a usual and a wordy player, and show what its budgets and allowances do.

    Without PACK, tunes the pack in this folder, or else Season One.
    """

    found = find_pack(pack)
    prepare_model(found.pack)
    tunings = tune(found.pack, episode or found.episode, budget, seed)
    if as_json:
        click.echo(json.dumps({"episodes": msgspec.to_builtins(list(tunings))}))
        return
    for tuning in tunings:
        show_tuning(tuning, Console(highlight=False))
