"""What the search is still after, and from which saved point to try for it."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from lastwords.author.outline import EpisodeOutline
from lastwords.author.search.readings import fact_key
from lastwords.author.search.stage import Point, Stage, Start
from lastwords.author.search.tally import Tally
from lastwords.author.search.wishes import Aim, Wishes
from lastwords.context.window import size_of
from lastwords.game.lives import Setting
from lastwords.game.pack import split_tag
from lastwords.ink import tree

ROOMY = 128_000
_SHORTEST_LIFE = 60  # tokens beyond the rules
_TRIES_AT_A_SUSPICION = 6


@dataclass(eq=False)
class Goal:
    """A spot or an ending to reach; with neither, a suspected fault to provoke at one of the vertices."""

    episode: int
    vertices: list[tree.Node]
    patience: int
    spot: int | None = None
    ending: str | None = None
    aims: tuple[Aim, ...] = ()
    own_budgets: bool = False
    tries: int = 0

    def is_open(self, tally: Tally) -> bool:
        if self.tries >= self.patience:
            return False
        if self.ending:
            return all(self.ending != name for _, name in tally.own_endings)
        return self.spot not in (tally.own_spots if self.own_budgets else tally.reached)


def goals_of(episode: EpisodeOutline) -> Iterator[Goal]:
    number, possible = episode.number, episode.possible
    patience = 40 + len(episode.vertices) // 2
    for spot, vertices in episode.vertices.items():
        if found := [each for each in vertices if each in possible][:3]:
            yield Goal(number, found, patience, spot=spot)
    for name, vertices in episode.endings.items():
        if found := [each for each in vertices if each in possible]:
            yield Goal(number, found, patience * 2, ending=name)
    for end in episode.graph.loose_ends:
        if end in possible:
            yield Goal(number, [end], _TRIES_AT_A_SUSPICION * 2, own_budgets=True)
    for vertex, name, right in _statements_by_the_ai(episode):
        if vertex in possible:
            aim = Aim(fact_key(name), "!=", right)
            yield Goal(number, [vertex], _TRIES_AT_A_SUSPICION, aims=(aim,), own_budgets=True)


def _statements_by_the_ai(episode: EpisodeOutline) -> Iterator[tuple[tree.Node, str, bool]]:
    pack, book = episode.pack, episode.pack.fact_book({})
    for line in episode.nodes:
        parts = line.parts if isinstance(line, tree.Line) else []
        parts = [*line.start, *line.after] if isinstance(line, tree.Choice) else parts
        speaker = (
            pack.split_line(parts[0].text.strip())[0] if parts and isinstance(parts[0], tree.Text) else None
        )
        tags = {split_tag(each.literal or "")[0] for each in parts if isinstance(each, tree.Tag)}
        if (
            speaker
            and pack.spec.cast[speaker].role == "assistant"
            and tags.isdisjoint(("guess", "discovery"))
        ):
            for text in (each for part in parts for each in tree.walk(part) if isinstance(each, tree.Text)):
                yield from ((text, name, right) for name, right in book.statements(text.text))


def nearest(points: list[Point], wishes: Wishes, random: Random) -> Point:
    """Of a few of the points, the one that is closest to meeting the aims."""

    def shortfall(point: Point) -> float:
        readings = point.readings or (point.parent.readings if point.parent else {})
        gaps = ((aim, aim.gap(readings.get(aim.key))) for aim in wishes.aims)
        # A fact is cheap to put right, with a note.
        return sum((0.3 if aim.key.startswith("fact ") else 1) * gap / (gap + 1) for aim, gap in gaps)

    few = random.sample(points, min(len(points), random.choice((3, 16, 64, 64))))
    return min(few, key=shortfall)


def turning_point(base: Point, wishes: Wishes, random: Random) -> Point | None:
    """A point on the way to `base` from which to go differently. None says to begin the episode again."""
    earlier = [point for point in base.lineage() if point.waiting and point is not base]
    if not earlier:
        return base if base.waiting else None
    unmet = wishes.unmet(base.readings or earlier[0].readings)
    spots = {spot for spot, effects in wishes.effects.items() if any(aim in unmet for aim, _ in effects)}
    turns = [point for point in earlier if not spots.isdisjoint(point.offered)]
    turns += [point for point in earlier if point.waiting == "ask" and any("()" not in a.key for a in unmet)][
        :1
    ]
    if wishes.phrases or any("(" in aim.key or aim.key.startswith("fact ") for aim in unmet):
        carries = [point for point in earlier if point.waiting == "carry"]
        turns += carries[:1] * (1 + len(turns))
    roll = random.random()
    if turns and roll < 0.55:
        near = [point for point in turns if point.episode >= turns[0].episode] or turns
        return min(near, key=lambda point: -earlier.index(point)) if roll < 0.2 else random.choice(turns)
    if roll < 0.75:
        return earlier[min(len(earlier) - 1, int(random.expovariate(0.4)))]
    return None


def restart(stage: Stage, start: Start, random: Random, *, own: bool, near: int = 0) -> Start:
    """The same checkpoint, as `--seed` and `--budget` could change it. A life might end at `near` tokens."""
    checkpoint = start.checkpoint
    episode = stage.outline.episodes[checkpoint.episode]
    if episode.has_chance:
        checkpoint = replace(checkpoint, seed=random.randrange(1000))
    if own:
        return Start(checkpoint, start.budget, start.own)
    usual, roll = episode.spec.budget, random.random()
    levels = stage.dials[checkpoint.episode].levels("token_budget()")
    if near and roll < 0.6:
        budget = int(near * random.uniform(0.8, 1.1))
    elif levels and roll > 0.8:
        budget = int(random.choice(levels)) + random.choice((-1, 0, 1))
    else:
        budget = ROOMY if roll > 0.74 and roll < 0.8 else int(usual * random.uniform(0.5, 1.4))
    opening = Setting(stage.outline.pack, stage.tokenizer, checkpoint.episode).opening(checkpoint.memory)
    return Start(checkpoint, max(budget, size_of(opening) + _SHORTEST_LIFE), own=False)
