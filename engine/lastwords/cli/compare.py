"""`lastwords compare`: where a conversation of one's own would have died, and what each strategy keeps."""

import contextlib
import gc
import json
import os
import sys
from pathlib import Path
from typing import Any

import click

from lastwords.cli.common import check_server, say
from lastwords.compare import example
from lastwords.compare.comparison import Comparison, Settings, compare
from lastwords.compare.figures import as_json as figures_of
from lastwords.compare.finding import is_sentence
from lastwords.compare.policies import POLICIES
from lastwords.compare.readers import formats, sources
from lastwords.errors import LastWordsError
from lastwords.storage.outputs import check_page, write_page
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.text import normalized, plural
from lastwords.window.bill import Price
from lastwords.window.tokens import VOCABULARIES, Tokenizer

_MOST_SUMMARIES = 200
_BUDGET = 8192
_MOST_PHRASES = 200
_LONGEST_PHRASE = 1000
_REPORT = "report"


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

    return word == "-" or word.lower().endswith(sources.TRANSCRIPT_ENDINGS) or os.path.isfile(word)  # noqa: PTH113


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


def _price(context: click.Context, option: click.Parameter, given: str | None) -> Price | None:
    if given is None:
        return None
    with contextlib.suppress(ValueError):
        read, written, *cached = (float(each.strip().lstrip("$")) for each in given.split(","))
        if len(cached) < 2 and all(0 <= each <= 1e9 for each in (read, written, *cached)):
            return Price(read, written, cached=cached[0] if cached else read / 10)
    raise click.BadParameter("write IN,OUT or IN,OUT,CACHED in dollars a million tokens, as in 3,15,0.3.")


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
    help='What must survive, as in --keep "port 8443" "We launch on Friday."',
)
@click.option(
    "--policy",
    "names",
    type=click.Choice([each.name for each in POLICIES]),
    multiple=True,
    help="Replay only this; may be repeated.",
)
@click.option(
    "--at",
    metavar="PERCENT",
    type=click.IntRange(1, 100),
    default=80,
    help="How full the window is when a policy fires; 80 unless given. Presets have their own.",
)
@click.option("--price", metavar="IN,OUT[,CACHED]", callback=_price, help="Dollars a million tokens.")
@click.option(
    "--url", metavar="URL", help="The server of a real model to write summaries. It is sent the chat."
)
@click.option("--model", metavar="NAME", help="That model, as the server names it.")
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
    names: tuple[str, ...],
    at: int,
    price: Price | None,
    url: str | None,
    model: str | None,
    as_json: bool,
    page: Path | None,
    vocabulary: str,
    listing: bool,
    conversation: str | None,
    cast: dict[str, Any],
) -> None:
    """See where a conversation would have died, what took the room, and what each strategy keeps.

    TRANSCRIPT is an export of ChatGPT or Claude.ai, as it was downloaded; a log of Claude Code, Codex CLI,
    Gemini CLI, Cursor, aider, SWE-agent or OpenHands; a chat of LM Studio, SillyTavern, Gemini, Google AI
    Studio or ShareGPT; messages of LangChain or of a model's API; Markdown; or plain "Name: text". With -, it
    is read from a pipe. With none, an example is used.
    """
    check_server(url, model)
    gc.disable()  # a long chat is a great many objects with no cycles, which it would search again and again
    click.get_current_context().call_on_close(gc.enable)

    path = None
    if source != "-":
        path = example.PATH if source is None else Path(source)
    name = str(path or "standard input")
    if path is None and sys.stdin is None:
        raise LastWordsError("Standard input is closed. Give the transcript's path.")
    documents = sources.from_path(path) if path else sources.from_stream(sys.stdin.buffer, name)
    if listing:
        entries = formats.list_conversations(documents, name)
        lines = [json.dumps([each._asdict() for each in entries])] if as_json else map(str, entries)
        say(*lines)
        return
    if page:
        if str(page) == "-":
            raise LastWordsError("--html needs the name of a file, such as report.html.")
        check_page(page, _REPORT)

    transcript = formats.read_transcript(documents, name, conversation=conversation, cast=cast)
    transcript.name = path.name or name if path else name  # a page that is passed on shows no folders
    if source is None:
        transcript.title = example.TITLE
        transcript.remarks.append(example.REMARK)
        budget, keep = budget or example.BUDGET, keep or list(example.KEEP)
    if any(map(is_sentence, keep)):
        from lastwords.cli.fetching import suggest_model

        suggest_model()
    tokenizer = load_tokenizer(vocabulary)
    settings = Settings(at, [each for each in POLICIES if each.name in names or not names], price)
    comparison = compare(transcript, tokenizer, budget or _BUDGET, keep, settings)
    if url and model:
        settings = _with_model(comparison, tokenizer, url, model)
        comparison = compare(transcript, tokenizer, comparison.budget, keep, settings)

    if page:
        from lastwords.compare.page import render_page

        say(*write_page(page, render_page(comparison), _REPORT), err=True)
    if as_json:
        print(json.dumps(figures_of(comparison)))
        return
    from lastwords.compare.terminal import print_report

    print_report(comparison)
    if page:
        say(f"\nWrote {page}.")


def _with_model(rehearsal: Comparison, tokenizer: Tokenizer, url: str, name: str) -> Settings:
    """The comparison with picked sentences shows about how much will be asked of the model."""
    from lastwords.live.address import address_of
    from lastwords.live.client import Model, tell_first
    from lastwords.live.summaries import Writer

    count = 1 + sum(each.summaries for each in rehearsal.replays)
    if count > _MOST_SUMMARIES:
        raise LastWordsError(
            f"This would ask the model for about {count:,} summaries, and nothing was sent. "
            f"For {_MOST_SUMMARIES} or fewer, give a larger --budget, or one --policy."
        )
    summaries = plural(count, "summary", "summaries")
    told = [f"The chat will be sent to {address_of(url).shown}, where {name} will write about {summaries}."]
    model = Model(url, name, warn=told.append)
    tell_first("\n".join(told))
    return rehearsal.settings._replace(summarize=Writer(model, tokenizer), writer=name)
