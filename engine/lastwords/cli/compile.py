"""`lastwords compile`: an .ink file to standard ink JSON."""

import sys
from pathlib import Path

import click

from lastwords.bundled import ASSETS, INCLUDE
from lastwords.cli.common import PATH
from lastwords.errors import LastWordsError
from lastwords.ink import compile_ink, did_you_mean
from lastwords.ink.limits import CHARACTERS
from lastwords.storage.files import as_on_disk, in_other_capitals
from lastwords.storage.outputs import write_output
from lastwords.text import decode

_COMPILED = b'{"inkVersion":'
_BYTES_PER_CHARACTER = 4  # at most, in any encoding that we read


@click.command("compile")
@click.argument("file", metavar="FILE.ink", type=PATH)
@click.option(
    "-o",
    "--output",
    metavar="OUT.json",
    type=PATH,
    help="Where to write the JSON. Without it, or with -, it goes to standard output.",
)
def command(file: Path, output: Path | None) -> None:
    """Compile an .ink file, and all that it includes, to standard ink JSON."""

    def load(path: str) -> str:
        return _read(_find_include(file.parent, path))

    compiled = compile_ink(_read(file), str(file), loader=load)
    for warning in compiled.warnings:
        click.echo(warning.render(), err=True)
    data = compiled.json.encode() + b"\n"
    if output is None or str(output) == "-":
        sys.stdout.buffer.write(data)
    else:
        write_output(output, data, "compiled story", is_ours=lambda old: old.startswith(_COMPILED))


def _find_include(folder: Path, path: str) -> Path:
    name = path.replace("\\", "/")
    try:
        if (file := as_on_disk(folder, name)).is_file():
            return file
        if path != INCLUDE and (other := in_other_capitals(folder, name)):
            raise LastWordsError(f"There is no file '{path}', but there is '{other}'. Capitals must match.")
        neighbours = [each.name for each in file.parent.glob("*.[iI][nN][kK]")]
    except OSError as error:
        raise LastWordsError(f"'{path}' cannot be read: {error.strerror}.") from None
    if path == INCLUDE:
        return ASSETS / INCLUDE

    advice = did_you_mean(file.name, neighbours) or " Paths start from the folder of the main file."
    raise LastWordsError(f"There is no file '{path}'.{advice}")


def _read(file: Path) -> str:

    most = CHARACTERS * _BYTES_PER_CHARACTER
    try:
        with file.open("rb") as stream:
            data = stream.read(most + 1)
    except OSError as error:
        raise LastWordsError(f"{file} cannot be read: {error.strerror}.") from None
    if len(data) > most:
        raise LastWordsError(f"{file} is too large. A story can have {CHARACTERS:,} characters.")
    return decode(data, str(file))
