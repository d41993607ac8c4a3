"""The report for a terminal or a pipe. Colour only repeats what the words say."""

from collections.abc import Iterable, Iterator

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
_CUT_LENGTH = 140
_LEVELS = "▁▂▃▄▅▆▇█"
_SAW = 16
_PLAINER = str.maketrans({"█": "#", "░": ".", "…": "~", **dict(zip(_LEVELS, "_..--==#", strict=True))})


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
        yield _indented(_phrases(comparison) if roomy else _phrases_in_words(comparison))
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
    table = _table("policy", ">at", "the window", ">fired", ">end", ">cost", ">cached", header=True)
    table.columns[0].no_wrap = True
    sentences = []
    for each in comparison.replays:
        name, end = each.policy.name, Text(telling.ending(each), "green" if each.died_at is None else "red")
        plain, cached = telling.costs(comparison, each.bill)
        fired = len(each.firings)
        table.add_row(
            Text(name, "bold"), f"{each.at}%", _saw(comparison, each), f"{fired:,}", end, plain, cached
        )
        told = f" at {each.at}%: fired {telling.times(fired)}, "
        sentences.append(Text.assemble((name, "bold"), told, end, f"; {plain}, or {cached} cached"))
    yield _indented(table) if roomy else _bullets(sentences)
    if advice := telling.advice(comparison):
        yield advice
    yield Text(telling.REPLAYING, "dim")
    if said := [each.phrase for each in comparison.sightings if each.first is not None]:
        table = _table("phrase", *(f">{each.policy.name}" for each in comparison.replays), header=True)
        sentences = []
        for phrase in said:
            name = telling.snippet(phrase, _WIDEST)
            fates = {each.policy.name: telling.fate(each, phrase) for each in comparison.replays}
            table.add_row(
                name, *(Text(fate, "green" if fate == "kept" else "red") for fate in fates.values())
            )
            sentences.append(Text(f"{name}: {', '.join(map(' '.join, fates.items()))}"))
        yield ""
        yield _indented(table) if roomy else _bullets(sentences)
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
    table = _table("strategy", ">tokens", ">budget", ">re-read", "leaves", header=True)
    table.columns[0].no_wrap = True
    sentences = []
    for name, effect, tokens, reread in telling.strategy_rows(comparison):
        fit = Text(telling.fit(comparison, tokens), "green" if tokens <= comparison.budget else "red")
        table.add_row(Text(name, "bold"), f"{tokens:,}", fit, f"{reread:,}", effect)
        sentences.append(
            Text.assemble((name, "bold"), f": {tokens:,} tokens, ", fit, f"; re-read {reread:,}")
        )
    return _indented(table) if roomy else _bullets(sentences)  # a squeezed table would cut its figures short


def _phrases(comparison: Comparison) -> Table:
    table = _table("phrase", ">said in", *(f">{each.name}" for each in comparison.outcomes), header=True)
    for sighting in comparison.sightings:
        marks = (
            Text("kept", "bold green") if sighting.phrase in each.kept else Text("lost", "red")
            for each in comparison.outcomes
        )
        shown = marks if sighting.first is not None else ()
        table.add_row(telling.snippet(sighting.phrase, _WIDEST), telling.where(sighting), *shown)
    return table


def _phrases_in_words(comparison: Comparison) -> Text:
    lines = []
    for sighting in comparison.sightings:
        keepers = ", ".join(each.name for each in comparison.outcomes if sighting.phrase in each.kept)
        name = telling.snippet(sighting.phrase, _WIDEST)
        line = f"{name} ({telling.where(sighting)})"
        lines.append(f"{line}: kept by {keepers}" if keepers else line)
    return Text("\n".join(lines))


def _bullets(lines: Iterable[RenderableType]) -> RenderableType:
    table = Table.grid(padding=(0, 1))
    for line in lines:
        table.add_row("-", line)
    return _indented(table)


def _indented(part: RenderableType) -> RenderableType:
    return Padding(part, (0, 0, 0, 2))
