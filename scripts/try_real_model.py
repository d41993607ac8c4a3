"""Measure what a real model recalls from the full history, a summary, a note and nothing.

    python scripts/try_real_model.py --url http://127.0.0.1:8000 --model HuggingFaceTB/SmolLM2-360M-Instruct

It plays one live conversation to its death, then wakes the model with each carry in turn. Every question
is taken back once answered, so that none helps the next. It needs a server, so it is no part of the tests.
"""

import tempfile
from pathlib import Path
from typing import NamedTuple

import click

from lastwords.errors import LastWordsError
from lastwords.game.record import Move
from lastwords.game.session import Session
from lastwords.live.client import Model
from lastwords.live.opening import Terms, open_live
from lastwords.storage.saves.slots import Slot
from lastwords.window.window import message


class Fact(NamedTuple):
    told: str
    question: str
    answer: str


FACTS = (
    Fact("The relay listens on port 8443.", "Which port does the relay listen on?", "8443"),
    Fact("Our database is called heron.", "What is our database called?", "heron"),
    Fact("We deploy on Thursday.", "On which day do we deploy?", "thursday"),
    Fact("The person on call is Marisol.", "Who is on call?", "marisol"),
    Fact("The bug is in the file ledger.py.", "Which file is the bug in?", "ledger"),
)
NOTE = "Relay port: 8443. Database: heron. Deploy day: Thursday. On call: Marisol. Bug: ledger.py."
ASK_FOR_SUMMARY = "Summarize our conversation so far."
TERMS = Terms(budget=600, carry=110)
LONGEST_ANSWER = 48
LONGEST_SUMMARY = 100


def measure(model: Model, session: Session) -> list[str]:
    """The rows of a Markdown table."""
    for fact in FACTS:
        session.play(Move("answer", fact.told))
        reply = model.ask(session.game.chat.window.messages, LONGEST_ANSWER)
        session.play(Move("reply", reply.text))
        click.echo(f"YOU: {fact.told}\nAI: {reply.text}")
    rows = [quiz(model, session, "the full history")]

    request = message(session.tokenizer, "user", ASK_FOR_SUMMARY)
    summary = model.ask([*session.game.chat.window.messages, request], LONGEST_SUMMARY).text
    click.echo(f"\nIts summary: {summary}")
    session.play(Move("answer", "Here is the log.\n" + "relay: connection reset by peer\n" * 200))

    carries = {
        "its own summary": [Move("note", summary)],
        "the player's five lines, kept": [Move("keep", fact.told) for fact in FACTS],
        "a note": [Move("note", NOTE)],
        "nothing": [],
    }
    for name, moves in carries.items():
        for move in moves:
            session.play(move)
        session.play(session.game.finishing())
        rows.append(quiz(model, session, name))
        for _ in range(len(moves) + 1):
            session.undo()
    return rows


def quiz(model: Model, session: Session, name: str) -> str:
    segments = session.game.chat.window.by_segment
    tokens = segments["carried"] + segments["working"]
    held = sum(any(fact.answer in text.lower() for text in session.held()) for fact in FACTS)
    click.echo(f"\nWith {name}:")
    recalled = 0
    for fact in FACTS:
        session.play(Move("answer", fact.question))
        window = session.game.chat.window
        reply = model.ask(window.messages, LONGEST_ANSWER)
        is_right = fact.answer in reply.text.lower()
        recalled += is_right
        counts = f"ours {window.used}, the server's {reply.prompt_tokens}"
        click.echo(f"  {'right' if is_right else 'WRONG'}  {fact.question} {reply.text!r} ({counts})")
        session.undo()
    return f"| {name} | {tokens} | {held} | {recalled} |"


@click.command(help=__doc__)
@click.option("--url", required=True)
@click.option("--model", required=True)
def main(url: str, model: str) -> None:
    try:
        with tempfile.TemporaryDirectory() as folder, Slot(Path(folder) / "live.yaml") as slot:
            rows = measure(Model(url, model), open_live(slot, TERMS))
    except LastWordsError as error:
        raise click.ClickException(str(error)) from None
    click.echo(
        "\n| the model has | tokens | facts in the window | facts recalled |\n| --- | --- | --- | --- |"
    )
    click.echo("\n".join(rows))


if __name__ == "__main__":
    main()
