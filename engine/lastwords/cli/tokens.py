"""`lastwords tokens`."""

import os
import shutil
import sys
from pathlib import Path

import click

from lastwords.classroom import token_listing
from lastwords.cli.common import PATH
from lastwords.errors import LastWordsError
from lastwords.storage.files import MEGABYTE, read_text
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.text import decode_exactly
from lastwords.window.tokens import VOCABULARIES

_MOST_MEGABYTES = 32


@click.command("tokens")
@click.argument("words", nargs=-1, metavar="[TEXT|-]")
@click.option("--file", type=PATH, metavar="FILE", help="Read the text from a file.")
@click.option(
    "--vocabulary",
    type=click.Choice(list(VOCABULARIES)),
    default="o200k_base",
    show_default=True,
    help="GPT-4o's, or GPT-4's.",
)
@click.option("--ids/--no-ids", default=True, help="Show each token's id under it.")
@click.option("--count", is_flag=True, help="Print only the number of tokens.")
@click.option("--json", "as_json", is_flag=True, help="One JSON object, with every token's text and id.")
def command(
    words: tuple[str, ...], file: Path | None, vocabulary: str, ids: bool, count: bool, as_json: bool
) -> None:
    """Show the tokens of TEXT, of a file, or of what is piped in.

    Piped text is counted exactly as given, with its line ends, its last newline too. A file's line ends and
    accents are first made regular, as in everything else that Last Words reads.
    """

    if count and as_json:
        raise click.UsageError("Give --count or --json, not both.")
    text = _text_of(words, file)
    tokenizer = load_tokenizer(vocabulary)
    if count:
        click.echo(tokenizer.count(text))
        return
    if as_json:
        parts = token_listing.as_json(tokenizer, text)
    else:
        colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        width = shutil.get_terminal_size().columns - 1
        listing = token_listing.Listing(width, sys.stdout.encoding, colour=colour, ids=ids)
        parts = listing.lines(tokenizer, text)
    for part in parts:
        click.echo(part, nl=False)


def _text_of(words: tuple[str, ...], file: Path | None) -> str:

    limit = _MOST_MEGABYTES * MEGABYTE
    if file and words:
        raise click.UsageError("Give TEXT or --file, not both.")
    if file:
        return read_text(file, limit)
    if words and words != ("-",):
        return " ".join(words)
    if sys.stdin is None or (not words and sys.stdin.isatty()):
        raise click.UsageError('Give some text, as in: lastwords tokens "Hello there". Or pipe it in.')
    data = sys.stdin.buffer.read(limit + 1)
    if len(data) > limit:
        raise LastWordsError(f"The input is larger than the limit of {_MOST_MEGABYTES} MB. Give it in parts.")
    return decode_exactly(data, "the input")
