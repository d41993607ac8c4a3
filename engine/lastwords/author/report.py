"""A check's result, for a person at a terminal."""

import contextlib
from collections.abc import Callable, Iterator
from functools import cache
from itertools import groupby
from pathlib import Path

from rich import progress as bars
from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from lastwords.author.check import Checked, Progress
from lastwords.author.coverage import Coverage, EpisodeCoverage
from lastwords.author.findings import Finding
from lastwords.errors import LastWordsError
from lastwords.storage.files import read_text
from lastwords.storage.packs.format import LARGEST_FILE
from lastwords.storage.packs.loading import find_pack
from lastwords.text import decode, plural, printable

WIDEST = 100
_STYLES = {"error": "bold red", "warning": "yellow"}
_BAR = 30
_MOST_UNREACHED = 40
_MOST_CARRIES = 8


@contextlib.contextmanager
def progress_bar() -> Iterator[Callable[[Progress], None]]:
    """On stderr, if that is a terminal. It leaves nothing behind."""
    console = Console(stderr=True)
    columns = ("{task.description}", bars.BarColumn(20), bars.TimeElapsedColumn(), "{task.fields[seen]}")
    is_shown = console.is_interactive and console.file.isatty()
    with bars.Progress(
        *columns, console=console, transient=True, disable=not is_shown, refresh_per_second=4
    ) as bar:
        task = bar.add_task("Reading", total=1, seen="")

        def show(now: Progress) -> None:
            seen = f"{now.reached:,} of {now.total:,} lines and choices, {plural(now.processes, 'core')}"
            bar.update(task, description="Playing", completed=min(now.spent, 0.99), seen=seen)

        yield show


def show_report(checked: Checked, console: Console) -> None:
    """Errors come last, where the eye is when the command ends."""
    if checked.episodes:
        console.print(Text(printable(checked.title), "bold"))
    for episode in checked.episodes:
        console.print()
        _show_episode(episode, console, is_alone=len(checked.episodes) == 1)
    _show_unreached([each for each in checked.diagnostics if each.kind == "unreached"], console)
    _show_other_budgets(checked, console)
    others = [each for each in checked.diagnostics if each.kind != "unreached"]
    for finding in sorted(others, key=lambda each: each.severity == "error"):
        console.print()
        _show_finding(finding, console)
    console.print()
    for line in _summary(checked):
        console.print(line)


def _show_episode(episode: EpisodeCoverage, console: Console, *, is_alone: bool) -> None:
    number = "" if is_alone else f"{episode.number}. "
    figures = f"  {plural(episode.words, 'word')}, budget {episode.budget:,}"
    console.print(Text.assemble((printable(number + episode.title), "bold cyan"), (figures, "dim")))
    table = Table.grid(padding=(0, 2))
    table.add_column(width=7)
    for name, reached, total in (
        ("lines", episode.lines_reached, episode.lines),
        ("choices", episode.choices_reached, episode.choices),
    ):
        if total:
            table.add_row(name, _bar(reached, total, console))
    if episode.endings:
        table.add_row("endings", Text(printable(", ".join(episode.endings))))
    for index, row in enumerate(_death_chart(episode, console)):
        table.add_row("" if index else "deaths", row)
    for index, carry in enumerate(episode.carries[:_MOST_CARRIES]):
        figures = (
            f"pressure {carry.pressure:.1f}: {carry.tokens:,} tokens asked for, {carry.allowance:,} allowed"
        )
        table.add_row(
            "" if index else "carries", Text.assemble(figures, (f"  {printable(carry.scene)}", "dim"))
        )
    if episode.carries:
        table.add_row("", Text("for the facts as story.yaml words them; a terse note costs less", "dim"))
    _print_trimmed(Padding.indent(table, 2), console)


def _death_chart(episode: EpisodeCoverage, console: Console) -> Iterator[Text]:
    lives = {knot: count + episode.forks[knot] for knot, count in episode.deaths.items()}
    total, plays = sum(lives.values()), plural(episode.plays, "random play")
    if not total:
        if episode.plays:
            yield Text(f"none in {plays}")
        return
    full, part, _, width = _drawing(console)
    legend = Text.assemble(
        (f"  {full}", "red"), (" overflow", "dim"), (f" {part}", "blue"), (" on purpose", "dim")
    )
    yield Text.assemble(
        f"{total / episode.plays:.1f} a play, in {plays}", legend if any(episode.forks.values()) else ""
    )
    scale = width / max(lives.values())
    for knot, count in lives.items():
        length = max(1, round(count * scale))
        overflows = round(length * episode.deaths[knot] / count)
        label = f"{' ' * (width - length)}  {_share(count, total):>4}  {printable(knot) or '(the opening)'}"
        yield Text.assemble((full * overflows, "red"), (part * (length - overflows), "blue"), label)


def _bar(reached: int, total: int, console: Console) -> Text:
    full, _, empty, width = _drawing(console)
    length = reached * width // total
    figures = f"  {_share(reached, total):>4}  {reached:,} of {total:,}"
    style = "green" if reached == total else "yellow"
    return Text.assemble((full * length, style), (empty * (width - length), "dim"), figures)


def _drawing(console: Console) -> tuple[str, str, str, int]:
    """Three shades, and the length of a whole bar."""
    full, part, empty = ("#", "=", ".") if console.options.ascii_only else ("█", "▒", "░")
    return full, part, empty, _BAR if console.width >= 70 else _BAR // 3


def _share(part: int, whole: int) -> str:
    """Rounded down, so that 100% means all."""
    return f"{part * 100 // whole}%" if part * 100 >= whole or not part else "<1%"


def _show_unreached(findings: list[Finding], console: Console) -> None:
    """There can be many, so a terminal gets the file's name once."""
    for file, in_file in groupby(findings[:_MOST_UNREACHED], lambda each: each.file):
        console.print()
        if console.is_terminal:
            console.print(Text(printable(file), "bold"), soft_wrap=True)
        for finding in in_file:
            heading = Text("  warning:", _STYLES["warning"]) if console.is_terminal else _heading(finding)
            console.print(Text.assemble(heading, f" {finding.message}"), soft_wrap=True)
            _show_source(finding, console)
    if len(findings) > _MOST_UNREACHED:
        console.print(
            f"... and {len(findings) - _MOST_UNREACHED} more places not reached. --json lists them all."
        )


def _show_other_budgets(checked: Checked, console: Console) -> None:
    if checked.at_other_budgets:
        console.print()
        console.print("Came up only at other budgets than the pack's:")
    for file, in_file in groupby(checked.at_other_budgets, lambda each: each.file):
        spans = (f"{each.line}-{each.last}" if each.last > each.line else str(each.line) for each in in_file)
        console.print(Text(f"  {printable(file)}: {', '.join(spans)}", "dim"), soft_wrap=True)


def _show_finding(finding: Finding, console: Console) -> None:
    heading, message = _heading(finding), Text(printable(finding.message))
    if not console.is_terminal or heading.cell_len + message.cell_len < console.width:
        console.print(Text.assemble(heading, " ", message), soft_wrap=True)  # one line, for editors and grep
    else:
        console.print(heading, soft_wrap=True)
        _print_trimmed(Padding.indent(message, 2), console)
    _show_source(finding, console)
    if finding.replay:
        console.print(
            Text.assemble(("  See it: ", "dim"), (printable(finding.replay), "cyan")), soft_wrap=True
        )


def _heading(finding: Finding) -> Text:
    place = printable(f"{finding.file}:{finding.line}: ")
    return Text.assemble((place, "bold"), (f"{finding.severity}:", _STYLES[finding.severity]))


def _show_source(finding: Finding, console: Console) -> None:
    if line := "".join(_lines_of(finding.file)[finding.line - 1 : finding.line]).strip():
        text = Text(f"  {finding.line} | {' '.join(printable(line).split())}", "dim")
        text.truncate(console.width, overflow="crop" if console.options.ascii_only else "ellipsis")
        console.print(text)


@cache
def _lines_of(file: str) -> list[str]:
    with contextlib.suppress(LastWordsError):
        if zipped := next((each for each in Path(file).parents if each.is_file()), None):
            files = find_pack(zipped).pack.files
            return decode(files.read(Path(file).relative_to(zipped).as_posix(), LARGEST_FILE), file).split(
                "\n"
            )
        return read_text(Path(file), LARGEST_FILE).split("\n")
    return []


def _print_trimmed(block: Padding, console: Console) -> None:
    """rich pads a block's lines to its width, which looks ragged when pasted."""
    for segments in console.render_lines(block, pad=False):
        line = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
        line.rstrip()
        console.print(line)


def _summary(checked: Checked) -> Iterator[Text]:
    if checked.episodes:
        yield Text(_totals(checked))
        if others := checked.lines_at_other_budgets:
            yield Text(f"Of those lines, {others:,} came up only at other budgets than the pack's.", "dim")
        if facts := ", ".join(map(printable, checked.seldom_told)):
            yield Text(
                f"No random play was told these facts, perhaps since the AI dies first: {facts}.", "yellow"
            )
        cores = f" on {checked.processes} cores" if checked.processes > 1 else ""
        how = "nothing new was turning up" if checked.finished else "more --seconds may find more"
        yield Text(f"Played {plural(checked.moves, 'move')} in {checked.seconds:g} s{cores}; {how}.", "dim")
    errors, warnings = checked.count("error"), checked.count("warning")
    verdict = f"{plural(errors, 'error')}, {plural(warnings, 'warning')}."
    yield Text(verdict, _STYLES["error"]) if errors else Text(verdict, "yellow" if warnings else "bold green")
    if checked.hardly_played:
        share = _share(checked.lines_reached, checked.lines or 1)
        yield Text(f"HARDLY PLAYED: only {share} of the lines were reached, so this says little.", "bold red")


def _totals(whole: Coverage) -> str:
    parts = [f"{whole.lines_reached:,} of {plural(whole.lines, 'line')}"]
    parts += [f"{whole.choices_reached:,} of {plural(whole.choices, 'choice')}"]
    if whole.endings:
        parts.append(plural(len(whole.endings), "ending"))
    return f"{plural(whole.words, 'word')}. Reached {', '.join(parts)}."
