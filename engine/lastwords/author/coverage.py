"""How much of each episode the search reached, and warnings for what it did not."""

from collections.abc import Iterator
from itertools import groupby

import msgspec

from lastwords.author.findings import Finding, warning
from lastwords.author.outline import EpisodeOutline, Outline
from lastwords.author.reading.keys import KeyReader
from lastwords.author.search.tally import Tally
from lastwords.text import plural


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
    """By scene or knot, in `plays` unsteered plays: `deaths` by overflow, and `forks` made on purpose."""

    number: int
    title: str
    budget: int
    plays: int
    deaths: dict[str, int]
    forks: dict[str, int]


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


def episode_coverage(outline: Outline, tally: Tally, episode: EpisodeOutline) -> EpisodeCoverage:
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
        budget=episode.spec.budget,
        plays=tally.plays[number],
        deaths={knot: tally.deaths[number, knot, True] for knot in knots},
        forks={knot: tally.deaths[number, knot, False] for knot in knots},
    )


def unreached_lines(outline: Outline, tally: Tally, *, finished: bool) -> Iterator[Finding]:
    """One warning for each unbroken stretch of a knot."""
    entered = [episode for episode in outline.episodes.values() if episode.number in tally.entered]
    spots = {spot for episode in entered for spot in episode.measured(tally.reached)}
    possible = {
        spot for e in entered for spot, vertices in e.vertices.items() if not e.possible.isdisjoint(vertices)
    }
    marks = outline.marks
    ordered = sorted(spots, key=lambda spot: marks[spot].position)
    stretches = groupby(
        ordered, lambda s: (s in tally.reached, s in possible, marks[s].position.file, marks[s].knot)
    )
    for (is_reached, is_possible, _, _), stretch in stretches:
        if is_reached:
            continue
        missed = [marks[spot] for spot in stretch]
        first, last = missed[0].position, missed[-1].position
        choices = {mark.position.line for mark in missed if mark.kind == "choice"}
        lines = {mark.position.line for mark in missed} - choices
        what = " and ".join(
            plural(len(each), noun) for each, noun in ((lines, "line"), (choices, "choice")) if each
        )
        what += f", to line {last.line}" * (last.line > first.line)
        why = ": nothing leads here" if not is_possible else "" if finished else " in the time allowed"
        yield warning("unreached", first, f"{what}{',' * (last.line > first.line)} never reached{why}.")


def unreached_endings(outline: Outline, tally: Tally, keys: KeyReader) -> Iterator[Finding]:
    spec = outline.pack.spec
    for number in outline.episodes.keys() - tally.entered:
        if number - 1 in tally.entered:
            problem = f"episode {number} was never reached: no play got to the end of the one before."
            yield keys.at("warning", "episode", ("episodes", number - 1), problem)
    if len(tally.entered) < len(spec.episodes):
        return
    tagged = {name: tags[0].position for e in outline.episodes.values() for name, tags in e.endings.items()}
    reached, at_own_budgets = ({name for _, name in each} for each in (tally.endings, tally.own_endings))
    for name in (each for each in {**spec.endings, **tagged} if each not in at_own_budgets):
        how = "reached only at other budgets than the pack's" if name in reached else "never reached"
        if name in tagged:
            yield warning("ending", tagged[name], f'the ending "{name}" was {how}.')
        else:
            problem = f'the ending "{name}" was {how}. Tag its last line `# ending: {name}`.'
            yield keys.at("warning", "ending", ("endings", name), problem)
