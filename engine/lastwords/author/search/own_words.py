"""What a player might type, taken from the words that a script listens for."""

from collections.abc import Iterable
from random import Random

from lastwords.author.outline import EpisodeOutline
from lastwords.author.search.steering import Steering
from lastwords.ink import tree, walk
from lastwords.reader.phrases.phrases import example

_LISTENERS = ("mentions", "quote_about", "noted_about")
_NOTE_READERS = ("carried_note", "note_unplaced", "noted", "noted_about", "paraphrased", "quote_near")
_ANYTHING = ("Who won the regatta?", "It is late", "You did well")


class OwnWords:
    """Empty for an episode that neither answers `say` nor reads a note itself."""

    def __init__(self, episode: EpisodeOutline) -> None:
        self._episode = episode
        calls = {node.name for node in episode.nodes if isinstance(node, tree.Call)}
        self.answers_lines = "say" in episode.spec.events
        self.reads_notes = not calls.isdisjoint(_NOTE_READERS)
        self._words = self._listened_for(episode.nodes) if self.answers_lines or self.reads_notes else []

    def _listened_for(self, nodes: Iterable[tree.Node]) -> list[str]:
        """The strings that these nodes look for in a text, also by way of the functions that they call."""
        graph, waiting = self._episode.graph, list(nodes)
        seen, strings = set(waiting), []
        for node in waiting:
            if isinstance(node, tree.Binary) and node.operator == "?":
                strings.append(node.right)
            elif isinstance(node, tree.Call):
                callees = [
                    each for each in graph.callees(node) if node.name not in self._episode.compiled.externals
                ]
                strings += node.arguments if callees or node.name in _LISTENERS else ()
                fresh = [each for callee in callees if callee not in seen for each in walk(callee)]
                seen.update(fresh)
                waiting += [each for each in fresh if isinstance(each, tree.Binary | tree.Call)]
        phrases = (each.literal for each in strings if isinstance(each, tree.String) and each.literal)
        texts = (example(each, self._episode.pack.reader.language) for each in phrases)
        return list(dict.fromkeys(filter(None, texts)))

    def line(self, random: Random, steering: Steering, facts: list[str]) -> str:
        """A question or a remark: of the words that are wished for, the script's own, or those of `facts`."""
        if steering.words and random.random() < 0.9:
            words = " ".join(steering.words[: random.choice((1, 1, 2, 3))])
        else:
            words = random.choice(random.choice([pool for pool in (self._words, facts, _ANYTHING) if pool]))
        is_question = random.random() < 0.25 if steering.is_question is None else steering.is_question
        return f"{words.rstrip('?')}?" if is_question else words
