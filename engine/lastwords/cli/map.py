"""`lastwords map`: a story's graph."""

import sys
from pathlib import Path

import click
from rich.console import Console

from lastwords.author.commands import usual_pack
from lastwords.author.maps.languages import as_dot, as_mermaid
from lastwords.author.maps.model import map_of
from lastwords.author.maps.terminal import show_map
from lastwords.author.outline import Outline
from lastwords.cli.common import PATH
from lastwords.storage.packs.loading import load_pack


@click.command("map")
@click.argument("pack", default=usual_pack, type=PATH)
@click.option(
    "--format",
    "language",
    type=click.Choice(["text", "mermaid", "dot"]),
    default="text",
    help="For the terminal (the default), for Markdown, or for Graphviz.",
)
@click.option("--stitches", is_flag=True, help="Draw stitches apart from their knots.")
def command(pack: Path, language: str, stitches: bool) -> None:
    """Draw the knots, scenes, events and endings of the PACK folder or .ink file.

    Without PACK, draws the pack in this folder, or else Season One.
    """

    story = load_pack(pack)
    outline = Outline(story, len(story.spec.episodes))
    episodes = [map_of(episode, stitches=stitches) for episode in outline.episodes.values()]
    if language == "text":
        show_map(story.spec.title, episodes, Console(highlight=False))
    else:
        lines = (as_mermaid if language == "mermaid" else as_dot)(story.spec.title, episodes)
        sys.stdout.buffer.write("".join(f"{line}\n" for line in lines).encode())  # both languages are UTF-8
