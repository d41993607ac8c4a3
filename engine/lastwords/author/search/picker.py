"""Picking the next move: by chance, or towards a target."""

from collections import Counter
from collections.abc import Collection
from random import Random

from lastwords.author.search.carries import CarryMaker
from lastwords.author.search.replayer import Point, Replayer
from lastwords.author.search.steering import Steering
from lastwords.game.record import Move
from lastwords.ink import tree

_UNLIKELY_NAME = "Zephyr"
_ASIDE_CHANCE = 0.03


class MovePicker:
    """Each method expects the replayer's game to stand at the point that it is given.

    With no target and no wishes every choice is as likely as the next. `guide` is choices to prefer when
    nothing else decides, and `unseen` those to prefer above all. `to_tell` is lines to type where
    the choices of `tell_at` are on offer.
    """

    def __init__(
        self,
        replayer: Replayer,
        random: Random,
        *,
        steering: Steering | None = None,
        target: tuple[int, tree.Node] | None = None,
        guide: Collection[int] = (),
        unseen: Collection[int] = (),
        style: str = "",
    ) -> None:
        self._replayer = replayer
        self._random = random
        self._steering = steering or Steering()
        self._target = target
        self._guide = guide
        self._loyalty = random.choice((0.5, 1, 2.5))
        self._unseen = unseen
        self._style = style
        self._taken: Counter[int] = Counter()
        self.aside_chance = _ASIDE_CHANCE
        self.to_tell: list[str] = []
        self.tell_at: tuple[int, ...] = ()

    def move(self, point: Point) -> Move:
        game, random = self._replayer.game, self._random
        if point.waiting == "carry":
            return self.carry(self._style)
        if point.waiting == "ask":
            return Move("answer", self._answer(point))
        if self.to_tell and point.offered == self.tell_at and game.can_say:
            return Move("say", self.to_tell.pop(0))
        if game.can_quicksave and random.random() < self.aside_chance:
            return Move("save")
        wish_to_repeat = 0.5 if self._steering.repeats else self.aside_chance
        if game.can_repeat and random.random() < wish_to_repeat and (repeat := self.repeat(point)):
            return repeat
        if random.random() < self.aside_chance and (line := self.say(point)):
            return line
        scores = [self._score(point, spot) for spot in point.offered]
        best = scores.index(max(scores))
        self._taken[point.offered[best]] += 1
        return game.choices()[best]

    def carry(self, style: str = "") -> Move:
        game, own_words = self._replayer.game, self._replayer.own_words
        words = own_words.get(game.config.number + (game.stop == "ended"), own_words[game.config.number])
        is_loose = words.reads_notes and self._random.random() < (0.9 if self._steering.words else 0.2)
        loose = words.line(self._random, self._steering, []) if is_loose else ""
        return CarryMaker(game, self._random, self._steering).pack(style, loose)

    def say(self, point: Point) -> Move | None:
        game, words = self._replayer.game, self._replayer.own_words[point.episode]
        if not (words.answers_lines and game.can_say):
            return None
        book = game.chat.book
        facts = [
            book.example(name) for name in self._random.sample(list(book.facts), min(3, len(book.facts)))
        ]
        return Move("say", words.line(self._random, self._steering, list(filter(None, facts))))

    def repeat(self, point: Point) -> Move | None:
        lines = [text for each in point.lineage() for text in each.said]
        book, steering = self._replayer.game.chat.book, self._steering
        wanted = steering.repeats or [name for name, right in steering.facts.items() if right]
        apt = [text for text in lines if any(name in wanted for name, _ in book.statements(text))]
        return Move("repeat", self._random.choice(apt or lines)) if lines else None

    def answers(self, point: Point) -> list[str]:
        """Its default, something that the script does not expect, and whatever the script does expect."""
        director, conditions = self._replayer.game.director, self._replayer.conditions[point.episode]
        name = director.flow.asking
        if type(director.runtime.variable(name)) in (int, float):
            figures = [0, 1, *(level + step for level in conditions.levels(name) for step in (-1, 0, 1))]
            return ["", *dict.fromkeys(map(str, figures))]
        expected = [
            text
            for node in conditions.episode.nodes
            if isinstance(node, tree.Binary) and name in map(conditions.key_of, (node.left, node.right))
            for side in (node.left, node.right)
            if isinstance(text := conditions.constant(side), str)
        ]
        return list(dict.fromkeys(["", _UNLIKELY_NAME, *expected]))

    def is_lost(self, point: Point) -> bool:
        """Whether none of the choices here can lead to the target."""
        if self._target is None or point.episode < self._target[0]:
            return False
        if point.episode > self._target[0]:
            return True
        # The graph does not show where an event's knot leads back to, so that is played through.
        outline = self._replayer.outline
        events = outline.episodes[point.episode].spec.events.values()
        return bool(point.offered) and all(
            self._distance(self._target, spot) is None and outline.marks[spot].knot not in events
            for spot in point.offered
        )

    def _answer(self, point: Point) -> str:
        name = self._replayer.game.director.flow.asking
        answers = self.answers(point)
        needs = [need for need in self._steering.needs if need.key == name]
        exact = [str(need.value) for need in needs if need.operator in ("==", "?", ">=", "<=")]
        return self._random.choice(exact if exact and self._random.random() < 0.8 else answers)

    def _score(self, point: Point, spot: int) -> float:
        score = self._random.random()
        if spot in self._unseen:
            score += 2
        steering = self._steering
        if self._target is None and not steering.needs:
            return score
        gain = steering.gain(spot, point.readings)
        score += 3 * gain
        if spot in self._guide:
            score += self._loyalty
        if gain <= 0:
            score -= self._taken[spot]
        if self._target and self._target[0] == point.episode:
            distance = self._distance(self._target, spot)
            score += 0 if distance is None else 20 + 1.5 / (1 + distance)
        for waypoint in steering.waypoints:
            if waypoint[0] == point.episode and (distance := self._distance(waypoint, spot)) is not None:
                score += 2 + 1 / (1 + distance)
        return score

    def _distance(self, target: tuple[int, tree.Node], spot: int) -> int | None:
        episode = self._replayer.outline.episodes[target[0]]
        choices = episode.vertices.get(spot)
        return episode.graph.distances_to(target[1]).get(choices[0]) if choices else 0
