"""`lastwords live`."""

import math
import sys
from pathlib import Path

import click

from lastwords.cli import games
from lastwords.cli.streams import has_keyboard
from lastwords.errors import LastWordsError
from lastwords.frontends.live_typed import LiveJsonPrinter, LivePlainPrinter, talk_typed
from lastwords.frontends.typed import typed_lines
from lastwords.game.session import Session
from lastwords.live import loading
from lastwords.live.client import Model, tell_first
from lastwords.live.forgetting import Forgetting
from lastwords.live.opening import Terms, open_live
from lastwords.live.responder import Responder
from lastwords.live.summaries import Writer
from lastwords.storage.saves.slots import Slot, saves_folder
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.tui.support import has_screen
from lastwords.window.tokens import LARGEST_BUDGET
from lastwords.window.window import Message, message


def _a_number(context: click.Context, parameter: click.Parameter, value: float) -> float:
    if math.isnan(value):  # passes any range
        raise click.BadParameter("give a number of seconds.")
    return value


@click.command("live")
@click.option("--url", required=True, metavar="URL", help="The server, such as http://localhost:11434/v1.")
@click.option("--model", required=True, metavar="NAME", help="The model, as the server names it.")
@click.option(
    "--budget", type=click.IntRange(1, LARGEST_BUDGET), metavar="N", help="The window's size in tokens."
)
@click.option(
    "--carry", type=click.IntRange(0, LARGEST_BUDGET), metavar="N", help="The tokens that outlive a death."
)
@click.option("--system", metavar="TEXT", help="The rules that open every window.")
@click.option(
    "--forget",
    type=click.Choice(["death", "window", "summary"]),
    help="What a full window does: dies (the default), slides, or is summarized by the model.",
)
@click.option("--load", metavar="FILE", type=Path, help="Begin with this chat: any file that compare reads.")
@click.option("--conversation", metavar="N|TITLE", help="Which chat of that file; the latest unless given.")
@games.save_option
@games.new_option
@games.restore_option
@click.option(
    "--timeout",
    type=click.FloatRange(0, 86_400, min_open=True),
    default=120,
    callback=_a_number,
    metavar="SECONDS",
    help="The longest wait for the next word of a reply.",
)
@click.option(
    "--max-tokens",
    type=click.IntRange(1, 10**8),
    metavar="N",
    help="The most that a reply may take, with its reasoning. Unless given, enough to fill the window.",
)
@games.plain_option
@games.json_option
def command(
    url: str,
    model: str,
    budget: int | None,
    carry: int | None,
    system: str | None,
    forget: Forgetting | None,
    load: Path | None,
    conversation: str | None,
    save: Path | None,
    new: bool,
    restore: bool,
    timeout: float,
    max_tokens: int | None,
    plain: bool,
    as_json: bool,
) -> None:
    """Talk to a real model, through any OpenAI-compatible server, until the window is full.

    The model is sent the game's window and nothing else. A key, if the server needs one, comes from
    LASTWORDS_API_KEY or else OPENAI_API_KEY. Resumes the save if there is one.
    """

    if conversation and not load:
        raise click.UsageError("--conversation picks from the file of --load.")
    with games.speaking_json(as_json):
        responder = Responder(Model(url, model, timeout, max_tokens=max_tokens))
        terms = Terms(budget, carry, system, forget)
        chat = _chat_in(load, conversation, responder.model.address.shown) if load else []
        with Slot(save or saves_folder() / "live.yaml") as slot:
            if restore:
                slot.restore()
            if chat and slot.path.exists() and not new:
                raise LastWordsError(
                    f"{slot.path}: there is a conversation here. Add --new to set it aside, "
                    "or leave --load out to go on with it."
                )
            session = open_live(slot, loading.terms_for(chat, terms) if chat else terms, new=new)
            if chat:
                loading.load(session, chat, Writer(responder.model, session.tokenizer))
            try:
                _talk(session, responder, slot.path, plain=plain, as_json=as_json)
            finally:
                responder.finish(session)  # leaving in the middle of a reply keeps what has come
    if session.unsaved:
        raise LastWordsError(session.unsaved)


def _chat_in(path: Path, conversation: str | None, address: str) -> list[Message]:
    from lastwords.compare.readers import formats, sources

    transcript = formats.read_transcript(sources.from_path(path), str(path), conversation=conversation)
    tell_first(
        f"The chat in {path} will be sent to {address}. {transcript.guess.partition(' Change')[0]}".strip()
    )
    tokenizer = load_tokenizer()
    return [message(tokenizer, said.role, said.text) for said in transcript.said]


def _talk(session: Session, responder: Responder, save: Path, *, plain: bool, as_json: bool) -> None:
    if as_json:
        talk_typed(session, responder, LiveJsonPrinter(sys.stdout), typed_lines())
    elif plain or not has_screen():
        printer = LivePlainPrinter(sys.stdout, save, interactive=has_keyboard())
        talk_typed(session, responder, printer, typed_lines())
    else:
        from lastwords.frontends.screen.live import talk_on_screen

        talk_on_screen(session, save, responder)
