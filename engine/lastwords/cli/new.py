"""`lastwords new`: a pack to start from."""

from pathlib import Path

import click

from lastwords.author.commands import command_line
from lastwords.author.starter import create_pack
from lastwords.cli.common import PATH, say

_PURPOSES = {
    "night.ink": "the script: start here",
    "story.yaml": "the cast, the facts and the budget",
    "cabinet.log": "a file that the script attaches",
    "risen.route": "a way through the story that must work",
    "facts.notes": "notes that must and must not count",
    "lastwords.ink": "the engine's functions, for Inky",
    "story.schema.json": "completion, for your editor",
}


@click.command("new")
@click.argument("folder", metavar="DIR", type=PATH)
def command(folder: Path) -> None:
    """Make a small, commented story pack in the new or empty folder DIR."""

    files = {file.name: file.relative_to(folder).as_posix() for file in create_pack(folder)}
    say(
        f"Made a story pack in {folder}:",
        "",
        *(f"  {files[name]:<26}{purpose}" for name, purpose in _PURPOSES.items()),
        "",
        "Write it in a browser, beside its preview:",
        f"  {command_line('write', folder)}",
        "Or use your own editor, and see each edit as you save it:",
        f"  {command_line('play', folder, '--watch')}",
        "Find dead ends, and lines that nobody can reach:",
        f"  {command_line('check', folder)}",
        "Run its tests:",
        f"  {command_line('test', folder)}",
    )
