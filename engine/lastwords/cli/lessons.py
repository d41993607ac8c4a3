"""`lastwords class`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lastwords.cli.streams import has_keyboard
from lastwords.text import plural, printable
from lastwords.ui.screen.support import has_screen

if TYPE_CHECKING:
    from lastwords.classroom.deck import Deck
    from lastwords.classroom.examiner import Examiner

_LONGEST_ANSWER = 32


@click.command("class")
@click.argument("lessons", nargs=-1, metavar="[LESSON]...")
@click.option("--list", "listing", is_flag=True, help="List the lessons, with their timings.")
@click.option("--all", "everything", is_flag=True, help="Show every slide, not just the ten-minute route.")
@click.option("--budget", metavar="N", help="Replace every lesson's budget.")
@click.option("--plain", is_flag=True, help="Plain text, for screen readers, pipes and handouts.")
@click.option(
    "--copy", type=click.Path(path_type=Path), metavar="DIR", help="Copy the lessons there, to edit."
)
@click.option("--url", metavar="URL", help="An OpenAI-compatible server for lessons 4, 5 and 7 to question.")
@click.option("--model", metavar="NAME", help="The model on that server.")
def command(
    lessons: tuple[str, ...],
    listing: bool,
    everything: bool,
    budget: str | None,
    plain: bool,
    copy: Path | None,
    url: str | None,
    model: str | None,
) -> None:
    """Show a room what a context limit is, in ten minutes and with no network.

    LESSON is a lesson's number or name, a lesson file, or a folder of them. One alone is shown in full.
    """
    from lastwords.classroom.deck import Deck, parse_budget
    from lastwords.classroom.library import copy_lessons, lesson_files, load_lesson

    if bool(url) != bool(model):
        raise click.UsageError("--url and --model go together. Give both, or neither to stay offline.")
    files = lesson_files(lessons)
    if copy:
        copied = plural(len(copy_lessons(files, copy)), "lesson")
        click.echo(printable(f'Copied {copied}. Edit, then run: lastwords class "{copy}"'))
        return
    deck = Deck(
        [load_lesson(file) for file in files],
        budget=None if budget is None else parse_budget(budget),
        extras=everything or len(files) == 1,
        examiner=_examiner(url, model) if url and model and not listing else None,
    )
    if listing:
        _list(deck)
    elif plain or not has_screen():
        _recite(deck)
    else:
        from lastwords.classroom.screen import present

        present(deck)


def _examiner(url: str, name: str) -> "Examiner":
    from lastwords.classroom.examiner import Examiner
    from lastwords.live.client import Model

    model = Model(url, name)
    return Examiner(name, lambda messages: model.ask(messages, _LONGEST_ANSWER).text)


def _list(deck: "Deck") -> None:
    from lastwords.classroom.deck import clock

    times = [[deck.seconds(unit, extras=extras) for extras in (False, True)] for unit in deck.units]
    rows = [
        (unit.number, unit.name, *map(clock, time), unit.lesson.title)
        for unit, time in zip(deck.units, times, strict=True)
    ]
    totals = ("", "", *(clock(sum(column)) for column in zip(*times, strict=True)), "")
    names = max(len(row[1]) for row in rows)
    for number, name, short, full, title in [("", "", "route", "full", ""), *rows, totals]:
        click.echo(f"{number:>2}  {name:{names}}  {short:>5}  {full:>5}  {title}".rstrip())


def _recite(deck: "Deck") -> None:
    """Nobody is there to press Enter when a keyboard's output goes to a file or a pager."""
    from lastwords.classroom.plain import HELP, recite
    from lastwords.ui.typed import typed_lines

    keyboard = has_keyboard()
    handout = keyboard and not sys.stdout.isatty()
    if not handout:
        click.echo(HELP)
    recite(deck, () if handout else typed_lines(), click.echo, finish=handout or not keyboard)
