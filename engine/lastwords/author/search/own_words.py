"""What a player might type, taken from the words that a script listens for."""

from collections.abc import Iterable
from random import Random

from lastwords.author.outline import EpisodeOutline
from lastwords.ink import tree, walk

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
        self._words = self.listened_for(episode.nodes) if self.answers_lines or self.reads_notes else []

    def listened_for(self, nodes: Iterable[tree.Node]) -> list[str]:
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
        texts = (each.literal.strip() for each in strings if isinstance(each, tree.String) and each.literal)
        return list(dict.fromkeys(filter(None, texts)))

    def line(self, random: Random, preferred: list[str], facts: list[str]) -> str:
        """A question or a remark: of the `preferred` words, the script's own, or those of `facts`."""
        pools = (preferred, preferred, self._words, facts, list(_ANYTHING))
        words = random.choice(random.choice([pool for pool in pools if pool]))
        return f"What of {words.rstrip('?')}?" if random.random() < 0.5 else words
