"""The report for a terminal or a pipe. Colour only repeats what the words say."""

from collections.abc import Iterable, Iterator, Sequence

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from lastwords.compare import telling
from lastwords.compare.comparison import Comparison
from lastwords.compare.replay import Replay, sizes_under

_COLOURS = {
    "system": "magenta",
    "user": "cyan",
    "assistant": "yellow",
    "tool": "blue",
    "unseen": "white",
    "framing": "white",
}
_WIDEST = 100
_ROOMY = 72  # below this width, what only illustrates is left out
_CLEAR_ALONE = (">budget", ">end", ">said in")  # their cells need no heading in a line
_CUT_LENGTH = 140
_LEVELS = "▁▂▃▄▅▆▇█"
_SAW = 16
_PLAINER = str.maketrans({"█": "#", "░": ".", "…": "~", **dict(zip(_LEVELS, "_..--==#", strict=True))})

_Row = Sequence[str | Text]


def print_report(comparison: Comparison) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    console.width = min(console.width, _WIDEST)
    with console.capture() as report:
        for part in _parts(comparison, console.width >= _ROOMY):
            console.print(part)
    text = "\n".join(line.rstrip() for line in report.get().split("\n"))
    console.print(Text.from_ansi(text.translate(_PLAINER) if console.options.ascii_only else text), end="")


def _parts(comparison: Comparison, roomy: bool) -> Iterator[RenderableType]:
    yield Text(telling.title(comparison), "bold")
    yield telling.description(comparison)
    if guess := telling.guess(comparison):
        yield Text(f"\n{guess}", "bold yellow")
    yield Text(f"\n{telling.verdict(comparison)}", "bold red" if comparison.death else "bold green")
    if cut := telling.cut_line(comparison, _CUT_LENGTH):
        line = Text.assemble(
            (f"{cut.who}: ", "bold"), cut.said, ("<CUT>", "bold reverse red"), (cut.unsaid, "dim")
        )
        yield _indented(line)
    yield telling.aftermath(comparison)
    yield from telling.standing(comparison)

    yield Text("\nWhat took the room", "bold")
    yield _indented(_shares(comparison, roomy))
    if comparison.history.is_recorded:
        yield Text(telling.UNSEEN, "dim")
    if any(each.tool for each in comparison.tools):
        yield Text("\nThe tools, over the whole chat", "bold")
        yield _indented(_tools(comparison, roomy))
    yield Text("\nThe largest messages", "bold")
    yield _indented(_largest(comparison, roomy))

    yield Text("\nWhat it cost", "bold")
    yield f"{telling.rereading(comparison)} {telling.cost(comparison)}"

    yield Text("\nWhat each strategy leaves", "bold")
    yield _strategies(comparison, roomy)
    yield Text(telling.METHOD, "dim")
    if comparison.sightings:
        yield Text("\nWhat each strategy keeps", "bold")
        yield _phrases(comparison, roomy)
    else:
        yield f"\n{telling.NO_PHRASES}"
    for outcome in comparison.outcomes:
        if outcome.wrote:
            what = telling.written(comparison, outcome)
            yield Text(f'The {what} reads "{telling.snippet(outcome.wrote, 300)}"', "dim")

    yield Text("\nWhat a harness would do", "bold")
    yield from _replays(comparison, roomy)
    yield Text(telling.summaries(comparison), "dim")

    if doubts := telling.doubts(comparison):
        yield Text("\nThe count is an estimate", "bold")
        yield _bullets(doubts)
    if remarks := telling.remarks(comparison):
        yield Text("\nNotes", "bold")
        yield _bullets(remarks)
    if not doubts:
        yield Text(f"\n{telling.counting(comparison)}", "dim")


def _table(*columns: str, header: bool = False) -> Table:
    """A column whose heading starts with > is set to the right."""
    table = Table(box=None, padding=(0, 2, 0, 0), pad_edge=False, show_header=header, header_style="dim")
    for column in columns:
        right = column.startswith(">")
        table.add_column(
            column.lstrip(">"), justify="right" if right else "left", overflow="fold", no_wrap=right
        )
    return table


def _figures(columns: Sequence[str], rows: Iterable[_Row], roomy: bool) -> RenderableType:
    """A squeezed table would cut its figures short, so without room each row is a line of them alone."""
    if roomy:
        table = _table(*columns, header=True)
        table.columns[0].no_wrap = columns[0] != "phrase"  # the others are our own short names
        for row in rows:
            table.add_row(*row)
        return _indented(table)
    lines = []
    for row in rows:
        figures = (
            Text.assemble("" if column in _CLEAR_ALONE else f"{column[1:]} ", cell)
            for column, cell in zip(columns, row, strict=False)
            if column.startswith(">")
        )
        lines.append(Text.assemble(row[0], ": ", Text(", ").join(figures)))
    return _bullets(lines)


def _shares(comparison: Comparison, roomy: bool) -> Table:
    table = _table("role", ">messages", ">tokens", ">share", header=True)
    for role, messages, tokens in telling.shares(comparison):
        share = telling.percent(tokens, comparison.tokens)
        row: list[RenderableType] = [
            Text(role, _COLOURS[role]),
            f"{messages:,}" if messages else "",
            f"{tokens:,}",
            share,
        ]
        if roomy:
            filled = round(30 * tokens / comparison.tokens)
            row.append(Text.assemble(("█" * filled, _COLOURS[role]), ("░" * (30 - filled), "dim")))
        table.add_row(*row)
    return table


def _tools(comparison: Comparison, roomy: bool) -> Table:
    table = _table("tool", ">uses", ">in calls", ">in results", ">tokens", header=True)
    for each in comparison.tools[: telling.TOOLS_SHOWN]:
        figures = (each.uses, each.calls, each.results, each.tokens)
        table.add_row(telling.tool_name(each.tool), *(f"{figure:,}" for figure in figures))
    if rest := comparison.tools[telling.TOOLS_SHOWN :]:
        uses, tokens = sum(each.uses for each in rest), sum(each.tokens for each in rest)
        table.add_row(f"{len(rest):,} more", f"{uses:,}", "", "", f"{tokens:,}")
    if not (roomy and any(each.calls for each in comparison.tools)):
        del table.columns[2:4]
    return table


def _replays(comparison: Comparison, roomy: bool) -> Iterator[RenderableType]:
    if why := telling.no_replay(comparison):
        yield why
        return
    rows: Iterable[_Row] = (
        (
            Text(each.policy.name, "bold"),
            f"{each.at}%",
            _saw(comparison, each),
            f"{len(each.firings):,}",
            Text(telling.ending(each), "green" if each.died_at is None else "red"),
            *telling.costs(comparison, each.bill),
        )
        for each in comparison.replays
    )
    yield _figures(("policy", ">at", "the window", ">fired", ">end", ">cost", ">cached"), rows, roomy)
    if advice := telling.advice(comparison):
        yield advice
    yield Text(telling.REPLAYING, "dim")
    if said := [each.phrase for each in comparison.sightings if each.first is not None]:
        fates: Iterable[_Row] = (
            (
                telling.snippet(phrase, _WIDEST),
                *(_fate(telling.fate(each, phrase)) for each in comparison.replays),
            )
            for phrase in said
        )
        yield ""
        yield _figures(("phrase", *(f">{each.policy.name}" for each in comparison.replays)), fates, roomy)
        yield Text(telling.fates(comparison), "dim")
    for each in comparison.replays:
        if each.policy.source:
            yield Text(f"{each.policy.name} {each.policy.does}. {each.policy.source}", "dim")


def _saw(comparison: Comparison, replay: Replay) -> Text:
    count = len(comparison.messages)
    sizes = sizes_under(replay, comparison.unshrunk, [-(-count * n // _SAW) for n in range(1, _SAW + 1)])
    levels = (min(len(_LEVELS) - 1, len(_LEVELS) * size // comparison.budget) for size in sizes)
    return Text("".join(_LEVELS[level] for level in levels), "cyan", no_wrap=True, overflow="crop")


def _largest(comparison: Comparison, roomy: bool) -> Table:
    table = _table(">", ">", "")
    table.expand = True
    table.columns[-1].ratio = 1
    for index in comparison.largest:
        each = comparison.messages[index]
        start = Text(no_wrap=True, overflow="ellipsis")
        start.append(telling.who(comparison, index), _COLOURS[each.role])
        start.append(f": {telling.snippet(each.content, _WIDEST).strip()}")
        table.add_row(f"#{index + 1:,}", f"{each.cost:,} tokens" if roomy else f"{each.cost:,}", start)
    return table


def _strategies(comparison: Comparison, roomy: bool) -> RenderableType:
    rows: list[_Row] = []
    for name, effect, tokens, reread in telling.strategy_rows(comparison):
        fit = Text(telling.fit(comparison, tokens), "green" if tokens <= comparison.budget else "red")
        rows.append((Text(name, "bold"), f"{tokens:,}", fit, f"{reread:,}", effect))
    return _figures(("strategy", ">tokens", ">budget", ">re-read", "leaves"), rows, roomy)


def _phrases(comparison: Comparison, roomy: bool) -> RenderableType:
    rows: list[_Row] = []
    for sighting in comparison.sightings:
        outcomes = comparison.outcomes if sighting.first is not None else []
        fates = (_fate("kept" if sighting.phrase in each.kept else "lost") for each in outcomes)
        rows.append((telling.snippet(sighting.phrase, _WIDEST), telling.where(sighting), *fates))
    return _figures(("phrase", ">said in", *(f">{each.name}" for each in comparison.outcomes)), rows, roomy)


def _fate(fate: str) -> Text:
    return Text(fate, "green" if fate == "kept" else "red")


def _bullets(lines: Iterable[RenderableType]) -> RenderableType:
    table = Table.grid(padding=(0, 1))
    for line in lines:
        table.add_row("-", line)
    return _indented(table)


def _indented(part: RenderableType) -> RenderableType:
    return Padding(part, (0, 0, 0, 2))
