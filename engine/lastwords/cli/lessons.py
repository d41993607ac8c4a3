"""`lastwords class`."""

import sys
from pathlib import Path

import click

from lastwords.classroom.deck import Deck, parse_budget
from lastwords.classroom.examiner import Examiner
from lastwords.classroom.handout import handout as handout_of
from lastwords.classroom.library import BUNDLED, copy_lessons, lesson_files, load_lesson
from lastwords.classroom.reciting import help_for, recite
from lastwords.classroom.room.host import Host
from lastwords.classroom.room.journal import latest_results, read_results
from lastwords.classroom.screen import present
from lastwords.classroom.timing import clock
from lastwords.cli.common import PATH, check_server, say
from lastwords.cli.streams import has_keyboard
from lastwords.errors import LastWordsError
from lastwords.frontends.typed import typed_lines
from lastwords.storage.tables import write_table
from lastwords.text import plural
from lastwords.tui.support import has_screen


@click.command("class")
@click.argument("lessons", nargs=-1, metavar="[LESSON]...")
@click.option("--list", "listing", is_flag=True, help="List the lessons, with their timings.")
@click.option("--all", "everything", is_flag=True, help="Show every slide, not just the ten-minute route.")
@click.option("--budget", metavar="N", help="Replace every lesson's budget.")
@click.option("--plain", is_flag=True, help="Plain text, for screen readers, pipes and handouts.")
@click.option("--copy", type=PATH, metavar="DIR", help="Copy the lessons there, to edit.")
@click.option("--url", metavar="URL", help="An OpenAI-compatible server for lessons 4, 5 and 7 to question.")
@click.option("--model", metavar="NAME", help="The model on that server.")
@click.option("--handout", is_flag=True, help="Print a handout, and stop.")
@click.option(
    "--answers/--no-answers", default=None, help="A handout with every slide, or with the questions only."
)
@click.option("--web", is_flag=True, help="Show the slides in a browser.")
@click.option("--open/--no-open", "opens", default=True, help="With --web: open the browser, or only serve.")
@click.option("--resume", is_flag=True, help="Take up the latest room where it was.")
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
@click.option("--pack", type=PATH, metavar="PACK", help="The story that the room plays.")
@click.option(
    "--results",
    type=PATH,
    metavar="FILE",
    help="The room's results file. If it exists, it is resumed.",
)
@click.option(
    "--csv",
    type=PATH,
    metavar="FILE",
    help="Export the latest room that has answers, or that of --results.",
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
    web: bool,
    opens: bool,
    resume: bool,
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

    check_server(url, model)
    handout = handout or answers is not None
    room = room or resume
    modes = {"--list": listing, "--copy": copy, "--handout": handout, "--csv": csv}
    modes["--room" if room else "--web"] = room or web
    if len(given := [name for name, on in modes.items() if on]) > 1:
        raise click.UsageError(f"Give {given[0]} or {given[1]}, not both.")
    if web and plain:
        raise click.UsageError("Give --web or --plain, not both.")
    for_a_room = {
        "--host": None if web and host in ("127.0.0.1", "localhost") else host,
        "--port": None if web else port,
        "--episode": None if web else episode,
        "--pack": None if web else pack,
        "--results": None if csv else results,
    }
    if not room and (stray := [name for name, value in for_a_room.items() if value is not None]):
        raise click.UsageError(f"{stray[0]} is for a room. Add --room.")
    if csv:
        _export(results, csv)
        return
    if resume and not results:
        results = latest_results(lambda each: each.is_used)
        if not results:
            raise LastWordsError(
                "There is no room to resume. Name its file with --results, or leave out --resume."
            )
    is_resumed = results and (resume or (results.is_file() and results.stat().st_size))
    if results and is_resumed and (opened := read_results(results).opened):
        lessons = lessons or opened.lessons
        if not (pack or episode):
            pack, episode = Path(opened.pack) if opened.pack else None, opened.episode or None
    files = lesson_files(lessons)
    if copy:
        copied = plural(len(copy_lessons(files, copy)), "lesson")
        say(f'Copied {copied}. Edit, then run: lastwords class "{copy}"')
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
        click.echo("\n".join(handout_of(deck, answers=answers is not False)))
    elif room or web:
        from lastwords.classroom.room.opening import Settings  # the server is slow to import
        from lastwords.cli.room import hold_room

        named = tuple(file.stem if file.parent == BUNDLED else str(file.resolve()) for file in files)
        settings = Settings(host, port, results, pack, episode, named, has_phones=room)
        hold_room(deck, settings, web=web, plain=plain or not has_screen(), opens=opens)
    elif plain or not has_screen():
        _recite(Host(deck))
    else:
        present(Host(deck))


def _examiner(url: str, name: str) -> Examiner:
    from lastwords.live.client import Model

    model = Model(url, name)
    return Examiner(name, lambda probe: model.ask(probe.messages, probe.longest).text)


def _list(deck: Deck) -> None:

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


def _export(results: Path | None, csv: Path) -> None:

    path = results or latest_results(lambda each: each.questions)
    if path is None:
        raise LastWordsError("No room has saved any results yet. Name a file with --results.")
    found = read_results(path)
    count = plural(sum(map(len, found.answers.values())), "answer")
    say(*write_table(csv, found.as_csv()), f"Wrote {count} from {path} to {csv}")


def _recite(host: Host) -> None:
    """Nobody is there to press Enter when a keyboard's output goes to a file or a pager."""

    keyboard = has_keyboard()
    handout = keyboard and not sys.stdout.isatty()
    if not handout:
        click.echo(help_for(host))
    recite(host, () if handout else typed_lines(), click.echo, finish=handout or not keyboard)
