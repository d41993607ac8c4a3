"""What a practised player keeps in mind during a night, from the `data` on its lines."""

from collections.abc import Iterable
from typing import NamedTuple

from lastwords.game.events import Line

_CUTS = (1, 2, 3)
_SHORT_SENTENCE = "The answer to it is 00."
_LONG_SENTENCE = "a sentence of about this many words, or so"


class Docket(NamedTuple):
    """`line` is the one in the chat that gave the answer, and `entry` the least that a note could say of it.
    Until the answer has been heard, both are guesses at the length.

    `label` is how a carry's list of facts names it. `quirk` is one of those in the pack's desk.ink.
    """

    word: str
    district: str
    people: int
    label: str
    quirk: str
    is_outright: bool
    entry: str
    line: str = _SHORT_SENTENCE


class Dockets:
    """Those whose answers the AI has been given, and the one that is `ringing`, if it may matter.

    Unless it `reads_clues`, it goes by the rota alone: it skips the index cards, and believes any caller.
    """

    def __init__(self, *, reads_clues: bool = True) -> None:
        self.watch = 1
        self.ringing: Docket | None = None
        self.expects_bad_lines = False
        self._reads_clues = reads_clues
        self._cuts: dict[str, int] = {}
        self._reserve = ""
        self._held: dict[str, Docket] = {}
        self._spared: set[str] = set()
        self._is_listening = False
        self._answer = ""

    def held(self) -> list[Docket]:
        return [each for each in self._held.values() if self.due(each)]

    def due(self, docket: Docket) -> int | None:
        """The cut at which it may next be asked about."""
        if docket.word in self._spared:
            return None
        if docket.district in self._cuts:
            return self._cuts[docket.district]
        return _CUTS[-1] if docket.quirk == "Twice" or docket.district == self._reserve else None

    def stake(self, docket: Docket) -> float:
        """The people that it can be expected to keep cool."""
        if docket.district == self._reserve:
            return docket.people / 2
        is_asked_twice = docket.quirk == "Twice" and docket.district in self._cuts
        return 2 * docket.people if is_asked_twice else docket.people

    def pick_up(self) -> None:
        self._is_listening = True

    def hang_up(self) -> None:
        self.ringing, self._is_listening, self._answer = None, False, ""

    def wake_with(self, carried: Iterable[Docket]) -> None:
        self._held = {each.word: each for each in carried}
        if self._is_listening:
            self.hang_up()

    def in_own_words(self) -> str:
        docket, answer = self.ringing, self._answer
        self.hang_up()
        if not (docket and answer):
            return ""
        words = f"{docket.word} {answer}"
        self._held[docket.word] = docket._replace(entry=words, line=words)
        return words

    def read(self, line: Line) -> None:
        data, docket = line.data, self.ringing
        match data.get("line"):
            case "rota":
                self._cuts = {
                    name: cut for cut in _CUTS for name in data.get(f"cut{cut}", "").split(",") if name
                }
                self._reserve = data.get("reserve", "")
                self.watch = min(self._cuts.values())
            case "bad lines":
                self.expects_bad_lines = True
            case "docket":
                self._ring(data)
            case "card" if docket and "safe" in data and self._reads_clues:
                self._spared.add(docket.word)
            case "heard":
                self._answer = data.get("answer", "")
            case "answer" if docket and self._is_listening and not line.cut:
                is_exact = docket.quirk == "Taped"
                entry = line.text.rstrip(".") if is_exact else f"{docket.word} {data['answer']}"
                self._held[docket.word] = docket._replace(entry=entry, line=line.text)
            case "cut":
                self.hang_up()

    def _ring(self, data: dict[str, str]) -> None:
        self.hang_up()
        word, quirk, stage = data["word"].lower(), data["quirk"], data["stage"]
        if self._reads_clues and (stage == "Rumoured" or quirk == "Unwanted"):
            return
        entry = _LONG_SENTENCE if quirk == "Taped" else f"{word} 00"
        people, is_outright = int(data["people"]), "outright" in data
        self.ringing = Docket(word, data["district"], people, data["label"], quirk, is_outright, entry)
        if stage == "Withdrawn":
            self._spared.add(word)
        elif stage == "Corrected":
            self._held.pop(word, None)
