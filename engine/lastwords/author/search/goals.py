"""What the search is after: every line, choice and ending, and each fault that reading suggests."""

from collections.abc import Iterator
from dataclasses import dataclass

from lastwords.author.lint.lines import lines_of
from lastwords.author.outline import EpisodeOutline
from lastwords.author.search.readings import fact_key
from lastwords.author.search.steering import Need
from lastwords.author.search.tally import Tally
from lastwords.game.lines import EXCUSES
from lastwords.ink import Position, tree

_TRIES_AT_A_SUSPICION = 6


@dataclass(eq=False)
class Goal:
    """A spot or an ending to reach; with neither, a suspected fault to provoke at one of the vertices."""

    episode: int
    vertices: list[tree.Node]
    patience: int
    spot: int | None = None
    ending: str | None = None
    needs: tuple[Need, ...] = ()
    own_budgets: bool = False
    tries: int = 0

    @property
    def neglect(self) -> float:
        """The goal with the most is next. An ending is worth the most tries, and a suspicion the fewest."""
        return (6 if self.ending else 0.4 if self.own_budgets else 1) / (1 + self.tries)

    def is_open(self, tally: Tally) -> bool:
        if self.tries >= self.patience:
            return False
        if self.ending:
            return all(self.ending != name for _, name in tally.own_endings)
        return self.spot not in tally.own_spots

    def settle_for_less(self, tally: Tally) -> None:
        """A line that another budget has shown gets a few more tries, at the pack's own."""
        if self.spot in tally.reached and not self.own_budgets:
            self.own_budgets, self.patience = True, self.tries + _TRIES_AT_A_SUSPICION * 2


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
            need = Need(fact_key(name), "!=", right)
            yield Goal(number, [vertex], _TRIES_AT_A_SUSPICION, needs=(need,), own_budgets=True)


def goal_to_provoke(episode: EpisodeOutline, at: Position) -> Goal | None:
    """What failed here at another budget is an error only if it can be made to fail at the pack's own."""
    here = [
        node
        for node in episode.graph.inward
        if (node.position.file, node.position.line) == (at.file, at.line)
    ]
    return Goal(episode.number, here, _TRIES_AT_A_SUSPICION * 4, own_budgets=True) if here else None


def _statements_by_the_ai(episode: EpisodeOutline) -> Iterator[tuple[tree.Node, str, bool]]:
    pack, book = episode.pack, episode.pack.fact_book({})
    for line in lines_of(pack, episode.compiled):
        is_the_ai = line.speaker and pack.spec.cast[line.speaker].role == "assistant"
        if is_the_ai and not any(name in EXCUSES for name, _ in line.tags):
            for text in (
                each for part in line.parts for each in tree.walk(part) if isinstance(each, tree.Text)
            ):
                yield from ((text, name, right) for name, right in book.statements(text.text))
