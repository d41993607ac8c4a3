"""`lastwords freeze`: keep a pack as it stands, for the games that began on it."""

from pathlib import Path

import click

from lastwords.cli.common import PATH, say
from lastwords.errors import LastWordsError
from lastwords.storage.packs.loading import pack_around
from lastwords.storage.packs.publishing import freeze_edition


@click.command("freeze")
@click.argument("pack", required=False, type=PATH)
def command(pack: Path | None) -> None:
    """Keep PACK as it stands in story/editions/, and begin its next edition.

    Do this before you change a story that people are playing: their games stay on the edition that they began
    on. Without PACK, freezes the pack in this folder.
    """

    if (pack := pack or pack_around(Path())) is None:
        raise LastWordsError("There is no pack in this folder. Name one, as in `lastwords freeze my-story`.")
    frozen = freeze_edition(pack)
    number = int(frozen.stem)
    say(f"Froze edition {number} in {frozen}. Games that began on it stay on it.")
    click.echo(f"The pack is now edition {number + 1}, and yours to change.")
