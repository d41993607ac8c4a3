"""`lastwords class`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lastwords.cli.streams import has_keyboard
from lastwords.errors import LastWordsError
from lastwords.text import plural, printable
from lastwords.tui.support import has_screen

if TYPE_CHECKING:
    from lastwords.classroom.deck import Deck
    from lastwords.classroom.examiner import Examiner
    from lastwords.classroom.room.opening import Settings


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
@click.option("--handout", is_flag=True, help="Print a handout, and stop.")
@click.option(
    "--answers/--no-answers", default=None, help="A handout with every slide, or with the questions only."
)
@click.option("--room", is_flag=True, help="Let phones on this network take part.")
@click.option(
    "--host", metavar="HOST", help="The address that the room listens on. By default, all of this machine's."
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="Its port. By default, the first free from 8000.",
)
@click.option(
    "--episode", type=click.IntRange(1), metavar="N", help="Start the room on this episode, played by vote."
)
@click.option(
    "--pack", type=click.Path(path_type=Path), metavar="PACK", help="The story that the room plays."
)
@click.option(
    "--results",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="The room's results file. If it exists, it is resumed.",
)
@click.option(
    "--csv",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Export the latest room's results, or those of --results.",
)
def command(
    lessons: tuple[str, ...],
    listing: bool,
    everything: bool,
    budget: str | None,
    plain: bool,
    copy: Path | None,
    url: str | None,
    model: str | None,
    handout: bool,
    answers: bool | None,
    room: bool,
    host: str | None,
    port: int | None,
    episode: int | None,
    pack: Path | None,
    results: Path | None,
    csv: Path | None,
) -> None:
    """Show a room what a context limit is, in ten minutes and with no network.

    LESSON is a lesson's number or name, a lesson file, or a folder of them. One alone is shown in full.
    """
    from lastwords.classroom.deck import Deck, parse_budget
    from lastwords.classroom.library import copy_lessons, lesson_files, load_lesson

    if bool(url) != bool(model):
        raise click.UsageError("--url and --model go together. Give both, or neither to stay offline.")
    handout = handout or answers is not None
    modes = {"--list": listing, "--copy": copy, "--handout": handout, "--room": room, "--csv": csv}
    if (room or handout or csv) and len(given := [name for name, on in modes.items() if on]) > 1:
        raise click.UsageError(f"Give {given[0]} or {given[1]}, not both.")
    for_a_room = {
        "--host": host,
        "--port": port,
        "--episode": episode,
        "--pack": pack,
        "--results": None if csv else results,
    }
    if not room and (stray := [name for name, value in for_a_room.items() if value is not None]):
        raise click.UsageError(f"{stray[0]} is for a room. Add --room.")
    if csv:
        _export(results, csv)
        return
    files = lesson_files(lessons)
    if copy:
        copied = plural(len(copy_lessons(files, copy)), "lesson")
        click.echo(printable(f'Copied {copied}. Edit, then run: lastwords class "{copy}"'))
        return
    deck = Deck(
        [load_lesson(file) for file in files],
        budget=None if budget is None else parse_budget(budget),
        extras=everything or len(files) == 1,
        examiner=_examiner(url, model) if url and model and not listing and not handout else None,
    )
    if listing:
        _list(deck)
    elif handout:
        from lastwords.classroom.handout import handout as handout_of

        click.echo("\n".join(handout_of(deck, answers=answers is not False)))
    elif room:
        from lastwords.classroom.room.opening import Settings

        _hold_room(deck, Settings(host or Settings().host, port, results, pack, episode), plain=plain)
    elif plain or not has_screen():
        _recite(deck)
    else:
        from lastwords.classroom.screen import present

        present(deck)


def _examiner(url: str, name: str) -> "Examiner":
    from lastwords.classroom.examiner import Examiner
    from lastwords.live.client import Model

    model = Model(url, name)
    return Examiner(name, lambda probe: model.ask(probe.messages, probe.longest).text)


def _list(deck: "Deck") -> None:
    from lastwords.classroom.timing import clock

    times = [[deck.seconds(unit, extras=extras) for extras in (False, True)] for unit in deck.units]
    rows = [
        (unit.number, unit.name, *map(clock, time), unit.lesson.title)
        for unit, time in zip(deck.units, times, strict=True)
    ]
    around = deck.seconds_around()
    rows.append(("", "", clock(around), clock(around), "Joining, and the closing page"))
    totals = ("", "", *(clock(sum(column) + around) for column in zip(*times, strict=True)), "")
    names = max(len(row[1]) for row in rows)
    for number, name, short, full, title in [("", "", "route", "full", ""), *rows, totals]:
        click.echo(f"{number:>2}  {name:{names}}  {short:>5}  {full:>5}  {title}".rstrip())


def _hold_room(deck: "Deck", settings: "Settings", *, plain: bool) -> None:
    from lastwords.classroom.plain import HELP
    from lastwords.classroom.room import plain as in_plain
    from lastwords.classroom.room.opening import open_room, serve_games
    from lastwords.classroom.room.screen import present_room
    from lastwords.frontends.typed import typed_lines

    with open_room(deck, settings) as (host, server):
        path = host.room.journal.path
        click.echo(printable(f"The room is open at {host.doorway.url}\nResults are saved in {path}"))
        serve_games(host.room, server)
        if plain or not has_screen():
            click.echo(f"{HELP}\n{in_plain.HELP}")
            in_plain.recite_room(host, server, typed_lines(), click.echo)
        else:
            present_room(host, server)
    click.echo("The room is closed.")
    if fault := host.room.journal.fault:
        raise LastWordsError(fault)
    if host.room.results.questions:
        click.echo(printable(f'For a spreadsheet: lastwords class --csv results.csv --results "{path}"'))


def _export(results: Path | None, csv: Path) -> None:
    from lastwords.classroom.room.journal import latest_results, read_entries
    from lastwords.classroom.room.results import Results
    from lastwords.storage.tables import write_table

    if (path := results or latest_results()) is None:
        raise LastWordsError("No room has saved any results yet. Name a file with --results.")
    found = Results(read_entries(path))
    for notice in write_table(csv, found.as_csv()):
        click.echo(printable(notice))
    count = plural(sum(map(len, found.answers.values())), "answer")
    click.echo(printable(f"Wrote {count} from {path} to {csv}"))


def _recite(deck: "Deck") -> None:
    """Nobody is there to press Enter when a keyboard's output goes to a file or a pager."""
    from lastwords.classroom.plain import HELP, recite
    from lastwords.frontends.typed import typed_lines

    keyboard = has_keyboard()
    handout = keyboard and not sys.stdout.isatty()
    if not handout:
        click.echo(HELP)
    recite(deck, () if handout else typed_lines(), click.echo, finish=handout or not keyboard)
