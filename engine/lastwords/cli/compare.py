"""`lastwords compare`: where a conversation of one's own would have died, and what each strategy keeps."""

import contextlib
import json
import os
import sys
from pathlib import Path
from typing import Any

import click

from lastwords.context.tokens import VOCABULARIES
from lastwords.errors import LastWordsError
from lastwords.text import normalized, printable

_BUDGET = 8192
_MOST_PHRASES = 200
_LONGEST_PHRASE = 1000
_TRANSCRIPT_ENDINGS = (".json", ".jsonl", ".ndjson", ".zip", ".txt", ".md")
_PAGE_ENDINGS = (".html", ".htm")


class ManyPhrases(click.Command):
    """click has no option of many values, so `--keep a b` is respelt `--keep a --keep=b`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        valued = {
            name
            for each in self.params
            if isinstance(each, click.Option) and not each.is_flag
            for name in each.opts
        }
        further: list[int] = []
        option, has_transcript = "", "--" in args
        words = enumerate(args[: args.index("--")] if has_transcript else args)
        for place, word in words:
            if word.startswith("-") and word != "-":
                option = word.partition("=")[0]
                if word in valued:
                    next(words, None)
            elif option == "--keep":
                further.append(place)
            else:
                has_transcript = True
        if further and not has_transcript and _is_transcript(args[further[-1]]):
            further.pop()
        respelt = [f"--keep={word}" if place in further else word for place, word in enumerate(args)]
        return super().parse_args(ctx, respelt)


def _is_transcript(word: str) -> bool:
    return word == "-" or word.lower().endswith(_TRANSCRIPT_ENDINGS) or os.path.isfile(word)  # noqa: PTH113


def _phrases(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> list[str]:
    if len(given) > _MOST_PHRASES or any(len(each) > _LONGEST_PHRASE for each in given):
        raise click.BadParameter(f"give at most {_MOST_PHRASES} phrases of {_LONGEST_PHRASE:,} characters.")
    if not all(each.strip() for each in given):
        raise click.BadParameter("a phrase is empty. Give it some words.")
    return list(dict.fromkeys(normalized(each, "NFC") for each in given))


def _cast(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> dict[str, str | None]:
    cast: dict[str, str | None] = {}
    for each in given:
        name, _, role = each.rpartition("=")
        if not name or role not in ("user", "assistant", "system", "tool", "text"):
            raise click.BadParameter("write NAME=ROLE, where ROLE is user, assistant, system, tool or text.")
        cast[normalized(name, "NFC")] = None if role == "text" else role
    return cast


@click.command("compare", cls=ManyPhrases)
@click.argument("source", metavar="[TRANSCRIPT|-]", required=False)
@click.option(
    "--budget",
    metavar="N",
    type=click.IntRange(3, 10**12),
    help=f"The window's size in tokens; {_BUDGET:,} unless given.",
)
@click.option(
    "--keep",
    metavar="PHRASE...",
    multiple=True,
    callback=_phrases,
    help='What must survive, as in --keep "port 8443" Friday.',
)
@click.option("--json", "as_json", is_flag=True, help="Print the figures as one JSON object.")
@click.option("--html", "page", metavar="OUT", type=Path, help="Also write a printable page with charts.")
@click.option(
    "--vocabulary",
    type=click.Choice(list(VOCABULARIES)),
    default="o200k_base",
    help="cl100k_base is that of GPT-4 and GPT-3.5.",
)
@click.option("--list", "listing", is_flag=True, help="List the conversations of an export.")
@click.option("--conversation", metavar="N|TITLE", help="Which of them to compare; the latest unless given.")
@click.option(
    "--role",
    "cast",
    metavar="NAME=ROLE",
    multiple=True,
    callback=_cast,
    help="In plain text, who NAME is: user, assistant, system, tool, or just text.",
)
def command(
    source: str | None,
    budget: int | None,
    keep: list[str],
    as_json: bool,
    page: Path | None,
    vocabulary: str,
    listing: bool,
    conversation: str | None,
    cast: dict[str, Any],
) -> None:
    """See where a conversation would have died, what took the room, and what each strategy keeps.

    TRANSCRIPT is OpenAI or Anthropic message JSON, JSON Lines, a Claude Code log, a ChatGPT export (the zip
    will do), or plain "Name: text". With -, it is read from a pipe. With none, an example is used.
    """
    from lastwords.classroom.compare import example, telling
    from lastwords.classroom.compare.comparison import compare
    from lastwords.classroom.compare.readers import formats, sources
    from lastwords.storage.vocabularies import load_tokenizer

    path = example.PATH if source is None else None if source == "-" else Path(source)
    name = str(path or "standard input")
    if path is None and sys.stdin is None:
        raise LastWordsError("Standard input is closed. Give the transcript's path.")
    documents = sources.from_path(path) if path else sources.from_stream(sys.stdin.buffer, name)
    if listing:
        entries = formats.list_conversations(documents, name)
        lines = [json.dumps([each._asdict() for each in entries])] if as_json else map(str, entries)
        print(printable("\n".join(lines)))
        return
    if page:
        _check_page(page, path)

    transcript = formats.read_transcript(documents, name, conversation=conversation, cast=cast)
    transcript.name = path.name or name if path else name  # a page that is passed on shows no folders
    if source is None:
        transcript.title = example.TITLE
        transcript.remarks.append(example.REMARK)
        budget, keep = budget or example.BUDGET, keep or list(example.KEEP)
    comparison = compare(transcript, load_tokenizer(vocabulary), budget or _BUDGET, keep)

    if page:
        from lastwords.classroom.compare.page import render_page

        _write_page(page, render_page(comparison))
    if as_json:
        print(json.dumps(telling.as_json(comparison)))
        return
    from lastwords.classroom.compare.terminal import print_report

    print_report(comparison)
    if page:
        print(printable(f"\nWrote {page}."))


def _check_page(page: Path, transcript: Path | None) -> None:
    """`--html chat.json`, with OUT forgotten, must not cost anyone their chat."""
    if str(page) == "-" or (page.exists() and not page.is_file()):
        raise LastWordsError(f"{page}: --html needs the name of a file, such as report.html.")
    if not page.exists():
        return
    with contextlib.suppress(OSError, ValueError):  # the reader will say what is wrong with the transcript
        if os.path.samestat(page.stat(), transcript.stat() if transcript else os.fstat(sys.stdin.fileno())):
            raise LastWordsError(
                f"{page}: this is the transcript, and would be lost. Give --html another name."
            )
    with page.open("rb") as file:
        start = file.read(15).lower()
    if start not in (b"", b"<!doctype html>") and page.suffix.lower() not in _PAGE_ENDINGS:
        raise LastWordsError(f"{page}: this is not a web page, and would be lost. Give --html another name.")


def _write_page(page: Path, text: str) -> None:
    from lastwords.storage.files import reason, write_atomically

    try:
        write_atomically(page, text)
    except OSError as error:
        raise LastWordsError(f"{page}: cannot be written: {reason(error)}. Check its folder.") from None
