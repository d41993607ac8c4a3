"""How much of each episode the search reached, and warnings for what it did not."""

from collections.abc import Callable, Iterator, Mapping
from itertools import groupby

import msgspec

from lastwords.author.findings import Finding, warning
from lastwords.author.lint.keys import KeyReader
from lastwords.author.outline import EpisodeOutline, Outline
from lastwords.author.search.tally import Tally
from lastwords.author.tune.measuring import Carry
from lastwords.ink import tree, walk
from lastwords.text import plural

_MOST_TOLD_APART = 5
_ENOUGH_PLAYS = 20
_IN_TIME = " in the time allowed"


class Coverage(msgspec.Struct, kw_only=True):
    """`lines_at_other_budgets` are those of `lines_reached` that no play at the pack's own budgets met."""

    words: int = 0
    choices: int = 0
    choices_reached: int = 0
    lines: int = 0
    lines_reached: int = 0
    lines_at_other_budgets: int = 0
    endings: list[str] = []


class EpisodeCoverage(Coverage, kw_only=True):
    """By scene or knot, in `plays` unsteered plays: `deaths` by overflow, and `forks` made on purpose.

    `carries` are those of one random play, with the pressure on each.
    """

    number: int
    title: str
    budget: int
    plays: int
    deaths: dict[str, int]
    forks: dict[str, int]
    carries: list[Carry] = []


def coverage_of(outline: Outline, tally: Tally, episodes: list[EpisodeOutline]) -> Coverage:
    spots = {spot for episode in episodes for spot in episode.measured(tally.reached)}
    lines = {spot for spot in spots if outline.marks[spot].kind == "text"}
    numbers = [episode.number for episode in episodes]
    return Coverage(
        words=sum({position: count for episode in episodes for position, count in episode.words()}.values()),
        choices=len(spots - lines),
        choices_reached=len((spots - lines) & tally.reached.keys()),
        lines=len(lines),
        lines_reached=len(lines & tally.reached.keys()),
        lines_at_other_budgets=len((lines & tally.reached.keys()) - tally.own_spots),
        endings=sorted({name for number, name in tally.endings if number in numbers}),
    )


def episode_coverage(
    outline: Outline, tally: Tally, episode: EpisodeOutline, budget: int | None
) -> EpisodeCoverage:
    number = episode.number
    knots = [
        knot
        for knot in ("", *episode.compiled.knots)
        if any(tally.deaths[number, knot, full] for full in (True, False))
    ]
    return EpisodeCoverage(
        **msgspec.structs.asdict(coverage_of(outline, tally, [episode])),
        number=number,
        title=outline.pack.title_of(number),
        budget=budget or episode.spec.budget,
        plays=tally.plays[number],
        deaths={knot: tally.deaths[number, knot, True] for knot in knots},
        forks={knot: tally.deaths[number, knot, False] for knot in knots},
    )


def seldom_told(outline: Outline, tally: Tally) -> list[str]:
    """Facts that some play was told, and none of many unsteered ones: a death may come before their line."""
    if any(tally.plays[number] < _ENOUGH_PLAYS for number in outline.episodes):
        return []
    facts = outline.pack.spec.facts
    rare = tally.told - tally.usually_told
    return [name for name, fact in facts.items() if name in rare and not (fact.optional or fact.personal)]


class LineRange(msgspec.Struct, frozen=True):
    """Lines and choices of one knot, one after another, from `line` to `last`."""

    file: str
    line: int
    last: int
    knot: str
    lines: int
    choices: int
    is_possible: bool

    def described(self) -> str:
        counts = ((self.lines, "line"), (self.choices, "choice"))
        what = " and ".join(plural(count, noun) for count, noun in counts if count)
        return f"{what}, to line {self.last}," if self.last > self.line else what


def line_ranges(
    outline: Outline, tally: Tally, episodes: list[EpisodeOutline], is_wanted: Callable[[int], bool]
) -> list[LineRange]:
    """Each unbroken run of the spots that are wanted, in the episodes that were entered."""
    entered = [episode for episode in episodes if episode.number in tally.entered]
    spots = {spot for episode in entered for spot in episode.measured(tally.reached)}
    possible = {
        spot for e in episodes for spot, vertices in e.vertices.items() if not e.possible.isdisjoint(vertices)
    }
    marks = outline.marks
    ordered = sorted(spots, key=lambda spot: marks[spot].position)
    runs = groupby(ordered, lambda s: (is_wanted(s), s in possible, marks[s].position.file, marks[s].knot))
    found = []
    for (wanted, is_possible, file, knot), run in runs:
        if wanted:
            here = [marks[spot] for spot in run]
            choices = {mark.position.line for mark in here if mark.kind == "choice"}
            lines = {mark.position.line for mark in here} - choices
            first, last = here[0].position.line, here[-1].position.line
            found.append(LineRange(file, first, last, knot, len(lines), len(choices), is_possible))
    return found


def misremembering_advice(episodes: list[EpisodeOutline]) -> dict[tuple[str, int], str]:
    """By file and line, for what lies behind `misremembers()` of a fact that has no `wrong` phrase."""
    advice: dict[tuple[str, int], str] = {}
    for episode in episodes:
        facts = episode.pack.spec.facts
        for condition, guarded in _guards(episode):
            for name in _misremembered_in(condition):
                if name in facts and not facts[name].wrong:
                    words = (
                        f' It needs a false version of "{name}". A player may write one that the check '
                        "does not think of. Play to here and keep that as a test, or give the fact a "
                        "`wrong` phrase in story.yaml."
                    )
                    advice |= {(each.position.file, each.position.line): words for each in walk(guarded)}
    return advice


def _guards(episode: EpisodeOutline) -> Iterator[tuple[tree.Node, tree.Node]]:
    """Each condition, with what runs when it is true."""
    for node in episode.nodes:
        if isinstance(node, tree.Choice):
            yield from ((condition, node) for condition in node.conditions)
        elif isinstance(node, tree.Conditional):
            for branch in node.branches:
                if not branch.is_else and (condition := branch.condition or node.subject):
                    yield condition, branch


def _misremembered_in(condition: tree.Node) -> Iterator[str]:
    waiting = [condition]  # a long chain of `and` is too deep to recurse on
    while waiting:
        match waiting.pop():
            case tree.Call(name="misremembers", arguments=[tree.String(literal=str(name))]):
                yield name
            case tree.Binary(operator="&&" | "||", left=left, right=right):
                waiting += [right, left]


def unreached_lines(
    unreached: list[LineRange], advice: Mapping[tuple[str, int], str], *, finished: bool, is_whole: bool
) -> Iterator[Finding]:
    """A warning for each range; but one for them all, if it is only that the time ran out.

    Unless the pack `is_whole` in this check, an episode that was left out may lead to a shared line.
    """
    nothing = "nothing" if is_whole else "nothing in the episodes checked"
    unsure = [] if finished else [each for each in unreached if each.is_possible]
    is_summed_up = len(unsure) > _MOST_TOLD_APART
    for each in unreached:
        how = _missed(finished) if each.is_possible else f"never reached: {nothing} leads here"
        if not (is_summed_up and each.is_possible):
            remedy = advice.get((each.file, each.line), "") if each.is_possible else ""
            message = f"{each.described()} {how}.{remedy}"
            yield Finding("warning", each.file, each.line, message, "unreached")
    if is_summed_up:
        count = sum(each.lines + each.choices for each in unsure)
        message = (
            f"{count:,} lines and choices, in {len(unsure):,} places from here on, were not reached in the "
            "time allowed. Give it more --seconds; --json lists them."
        )
        yield Finding("warning", unsure[0].file, unsure[0].line, message, "unreached")


def _missed(finished: bool) -> str:
    return "never reached" if finished else f"not reached{_IN_TIME}"


def unreached_endings(
    outline: Outline, tally: Tally, keys: KeyReader, *, finished: bool
) -> Iterator[Finding]:
    spec = outline.pack.spec
    for number in sorted(outline.episodes.keys() - tally.entered):
        if number - 1 in tally.entered:
            problem = f"episode {number} was {_missed(finished)}: no play got to the end of the one before."
            yield keys.at("warning", "episode", ("episodes", number - 1), problem)
    if len(tally.entered) < len(spec.episodes):
        return
    tagged = {name: tags[0].position for e in outline.episodes.values() for name, tags in e.endings.items()}
    reached, at_own_budgets = ({name for _, name in each} for each in (tally.endings, tally.own_endings))
    for name in (each for each in {**spec.endings, **tagged} if each not in at_own_budgets):
        how = _missed(finished or name not in tagged)
        if name in reached:
            how = "reached only at other budgets than the pack's" + ("" if finished else _IN_TIME)
        if name in tagged:
            yield warning("ending", tagged[name], f'the ending "{name}" was {how}.')
        else:
            problem = f'the ending "{name}" was {how}. Tag its last line `# ending: {name}`.'
            yield keys.at("warning", "ending", ("endings", name), problem)
