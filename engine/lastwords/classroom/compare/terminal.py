"""The report for a terminal or a pipe. Colour only repeats what the words say."""

from collections.abc import Iterable, Iterator

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from lastwords.classroom.compare import telling
from lastwords.classroom.compare.comparison import Comparison

_COLOURS = {"system": "magenta", "user": "cyan", "assistant": "yellow", "tool": "blue"}
_WIDEST = 100
_ROOMY = 72  # below this width, what only illustrates is left out
_CUT_LENGTH = 140
_PLAINER = str.maketrans({"█": "#", "░": ".", "…": "~"})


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
    yield Text(f"\n{telling.verdict(comparison)}", "bold red" if comparison.death else "bold green")
    if cut := telling.cut_line(comparison, _CUT_LENGTH):
        line = Text.assemble(
            (f"{cut.who}: ", "bold"), cut.said, ("<CUT>", "bold reverse red"), (cut.unsaid, "dim")
        )
        yield _indented(line)
    yield telling.aftermath(comparison)

    yield Text("\nWhat took the room", "bold")
    yield _indented(_shares(comparison, roomy))
    yield telling.rereading(comparison)
    yield Text("\nThe largest messages", "bold")
    yield _indented(_largest(comparison, roomy))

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
            yield Text(f'The {outcome.name} reads "{telling.snippet(outcome.wrote, 300)}"', "dim")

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
    table = _table("role", ">messages", ">tokens", ">share", *[""] * roomy, header=True)
    for role, messages, tokens in comparison.shares:
        filled = round(30 * tokens / comparison.tokens)
        bar = Text.assemble(("█" * filled, _COLOURS[role]), ("░" * (30 - filled), "dim"))
        share = telling.percent(tokens, comparison.tokens)
        table.add_row(Text(role, _COLOURS[role]), f"{messages:,}", f"{tokens:,}", share, *[bar] * roomy)
    return table


def _largest(comparison: Comparison, roomy: bool) -> Table:
    table = _table(">", ">", "")
    table.expand = True
    table.columns[-1].ratio = 1
    for index in comparison.largest:
        each = comparison.messages[index]
        start = Text(no_wrap=True, overflow="ellipsis")
        start.append(telling.who(comparison, index), _COLOURS[each.role])
        start.append(f": {telling.snippet(each.content, _WIDEST).strip()}")
        table.add_row(f"#{index + 1:,}", f"{each.cost:,}{' tokens' * roomy}", start)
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
        lines.append(f"{name} ({telling.where(sighting)})" + f": kept by {keepers}" * bool(keepers))
    return Text("\n".join(lines))


def _bullets(lines: Iterable[RenderableType]) -> RenderableType:
    table = Table.grid(padding=(0, 1))
    for line in lines:
        table.add_row("-", line)
    return _indented(table)


def _indented(part: RenderableType) -> RenderableType:
    return Padding(part, (0, 0, 0, 2))
