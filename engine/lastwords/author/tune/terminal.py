"""An episode's tuning, as three tables."""

from rich.console import Console
from rich.table import Table
from rich.text import Text

from lastwords.author.tune.measuring import Carry, Habit, Span, Tuning
from lastwords.text import plural, printable

_BAR = 8
_SIGNS = {"overflow": "dies", "fork": "forks", "quicksave": "saves"}


def show_tuning(tuning: Tuning, console: Console) -> None:
    console.print(Text(printable(f"Episode {tuning.number}: {tuning.title}"), "bold"))
    console.print(f"A budget of {tuning.budget:,}, of which {tuning.opening:,} are used as it opens.\n")
    lives = [life for habit in tuning.players.values() for life in habit.lives]
    if lives and all(life.cause is None and life.used == tuning.opening for life in lives):
        console.print("Nothing was said to the AI, so any budget will do. A message is `NAME: text`.\n")
        return
    console.print("The window as each scene begins, and where a life ends")
    console.print(_fills(tuning, is_plain=console.options.ascii_only))
    for why in dict.fromkeys(habit.stopped for habit in tuning.players.values() if habit.stopped):
        names = ", ".join(name for name, habit in tuning.players.items() if habit.stopped == why)
        console.print(Text(printable(f"Not finished ({names}): {why.splitlines()[0]}"), "yellow"))
    steps = f", in steps of {tuning.step}" if tuning.step > 1 else ""
    console.print(f"\nThe budgets that end the first life in each scene{steps}")
    console.print(_budgets(tuning))
    if carries := tuning.players["usual"].carries:
        console.print("\nPressure on the usual player's carries: above 1, it must be cut down or left out")
        console.print(_carries(carries))
    console.print()


def _table(*headings: str) -> Table:
    table = Table(box=None, header_style="dim", padding=(0, 0, 0, 2))
    for heading in headings:
        table.add_column(heading, overflow="fold")
    return table


def _fills(tuning: Tuning, *, is_plain: bool) -> Table:
    full, empty = "#." if is_plain else "█░"
    digits = len(f"{tuning.budget:,}")

    def gauge(used: int | None) -> Text:
        if used is None:
            return Text(" " * (_BAR + digits + 1))
        bars = min(_BAR, round(_BAR * used / tuning.budget))
        return Text.assemble((full * bars, "cyan"), (empty * (_BAR - bars), "dim"), f" {used:>{digits},}")

    def cell(habit: Habit, scene: str) -> Text:
        causes = [life.cause for life in habit.lives if life.scene == scene and life.cause]
        ends = " ".join(
            f"{_SIGNS[cause]} x{causes.count(cause)}" if causes.count(cause) > 1 else _SIGNS[cause]
            for cause in dict.fromkeys(causes)
        )
        return Text.assemble(gauge(habit.used.get(scene)), (f" {ends}".rstrip(), "bold red"))

    table = _table("", *tuning.players)
    for scene in tuning.scenes:
        cells = [cell(habit, scene) for habit in tuning.players.values()]
        if any(each.plain.strip() for each in cells):
            table.add_row(Text(scene), *cells)
    lasts = [
        habit.lives[-1].used if habit.lives and not habit.stopped else None
        for habit in tuning.players.values()
    ]
    if any(lasts):
        table.add_row("(end)", *map(gauge, lasts))
    return table


def _budgets(tuning: Tuning) -> Table:
    def written(span: Span) -> Text:
        budgets = f"{span.least:,}"
        if span.most is None:
            budgets += " and up"
        elif span.most > span.least:
            budgets += f" to {span.most:,}"
        is_now = span.least <= tuning.budget < (span.most or tuning.budget) + tuning.step
        return Text(f"{budgets} *", "bold") if is_now else Text(budgets)

    def row_of(span: Span) -> str:
        if span.cause is None:
            return "(it lives)"
        return span.scene if span.cause == "overflow" else f"{span.scene}, by {span.cause}"

    spans = [span for habit in tuning.players.values() for span in habit.budgets]
    spans.sort(
        key=lambda span: (span.cause is None, tuning.scenes.index(span.scene), span.cause != "overflow")
    )
    table = _table("", *tuning.players)
    for row in dict.fromkeys(map(row_of, spans)):
        cells = (
            [written(span) for span in each.budgets if row_of(span) == row]
            for each in tuning.players.values()
        )
        table.add_row(Text(row), *(Text("\n").join(cell) for cell in cells))
    table.caption, table.caption_justify = "  * the budget now", "left"
    return table


def _carries(carries: list[Carry]) -> Table:
    table = _table("after", "tokens", "allowance", "pressure", "for")
    for carry in carries:
        facts = ", ".join(carry.facts) if len(carry.facts) <= 4 else plural(len(carry.facts), "fact")
        table.add_row(
            Text(carry.scene),
            f"{carry.tokens:>6,}",
            f"{carry.allowance:>9,}",
            Text(f"{carry.pressure:>8.1f}", "bold" if carry.pressure > 1 else ""),
            Text(printable(facts or ("the engram" if carry.tokens else "nothing"))),
        )
    return table
