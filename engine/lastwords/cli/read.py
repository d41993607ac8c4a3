"""`lastwords read`: how a pack reads a note."""

import sys
from collections.abc import Iterable
from pathlib import Path

import click
import msgspec

from lastwords.author.commands import usual_pack
from lastwords.author.note_reading import NoteReader
from lastwords.cli.fetching import prepare_model
from lastwords.cli.note_reading import describe
from lastwords.cli.streams import has_keyboard, read_input_as_utf8
from lastwords.storage.packs.loading import load_pack

_PACK_FILES = (".ink", ".zip", ".yaml")
_OPTIONS = ("--json", "--help", "-h")


class NotesCommand(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """A note may begin with a dash, as `--warm` and a list do."""
        end = args.index("--") if "--" in args else len(args)
        options = [each for each in args[:end] if each in _OPTIONS]
        words = [each for each in args[:end] if each not in _OPTIONS] + args[end + 1 :]
        return super().parse_args(ctx, [*options, "--", *words])


@click.command("read", cls=NotesCommand)
@click.argument("words", nargs=-1, metavar="[PACK] [NOTE]...")
@click.option("--json", "as_json", is_flag=True, help="One JSON object a note.")
def command(words: tuple[str, ...], as_json: bool) -> None:
    """Show what the AI would learn from each NOTE, part by part. Put each note in quotes.

    With no NOTE, reads one a line from standard input. Without PACK, reads by the pack in this folder, or
    else by Season One. Each note is read alone, with ink variables at their first values.
    """

    has_pack = bool(words) and _names_a_pack(words[0])
    pack = load_pack(Path(words[0]) if has_pack else usual_pack())
    prepare_model(pack)
    reader = NoteReader(pack)
    for note in words[has_pack:] or _typed_notes(as_json):
        reading = reader.read(note)
        if as_json:
            sys.stdout.buffer.write(msgspec.json.encode(reading) + b"\n")
            sys.stdout.flush()
        elif note.strip():
            click.echo(describe(reader, reading) + "\n")


def _names_a_pack(word: str) -> bool:
    """What is plainly meant as a path is one even if it is not there, so that it is not read as a note."""
    path = Path(word)
    try:
        if word and path.exists():
            return path.is_dir() or path.suffix in _PACK_FILES
    except (OSError, ValueError):
        return False
    return not any(each.isspace() for each in word) and (
        path.suffix in _PACK_FILES or word.startswith(("./", "../", "/", ".\\", "..\\"))
    )


def _typed_notes(as_json: bool) -> Iterable[str]:
    if sys.stdin is None:
        raise click.UsageError('Give a note, as in: lastwords read "rink on 14". Or pipe some in.')
    if has_keyboard():
        click.echo("Type a note and press Enter. An empty line ends.", err=True)
        return iter(lambda: sys.stdin.readline().rstrip("\n"), "")
    if as_json:
        read_input_as_utf8()
    return (line.rstrip("\n").removeprefix("\ufeff") for line in sys.stdin)
