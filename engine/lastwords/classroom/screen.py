"""The class on a whole screen, stepped with one key."""

from collections.abc import Callable
from typing import Literal

from lastwords.classroom.deck import LONGEST_GUESS, Deck, Unit
from lastwords.classroom.layout import lay_out
from lastwords.classroom.lesson import LARGEST_LESSON_BUDGET, Trial
from lastwords.errors import LastWordsError
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.ui.screen.editor import Editor
from lastwords.ui.screen.rows import Row, Span, centred, paragraph
from lastwords.ui.screen.terminal import Frame, Terminal, View
from lastwords.ui.screen.widgets import Hint, hints, rule

Field = Literal["budget", "words"]

_FORWARD = ("right", "down", "pagedown", " ", "enter", "n", "click")
_BACK = ("left", "up", "pageup", "backspace", "p")
_BUDGET_STEP = 1.25
_PLAIN_BLOCKS = str.maketrans("█▄", "#_")


class ClassView(View):
    """Escape never leaves the class, because presenter clickers send it."""

    def __init__(self, terminal: Terminal, deck: Deck) -> None:
        self.is_dismissed = False
        self._terminal = terminal
        self._deck = deck
        self._guess = ""
        self._refusal = ""
        self._editing: tuple[Field, Editor, Unit, Trial] | None = None

    def frame(self, width: int, height: int) -> Frame:
        foot: list[Row] = paragraph("danger strong", self._refusal, width)[:3] if self._refusal else []
        cursor = None
        if self._editing:
            field, editor, unit, _ = self._editing
            typed, (column, row) = editor.rows(width, 3 if height >= 20 else 1)
            asked = unit.lesson.invite if field == "words" else "Budget, in tokens"
            keys = hints([Hint("enter", "done"), Hint("escape", "cancel")], width)
            foot += [rule(width, [Span("amber strong", asked)], keys), *typed]
            cursor = (column, height - len(typed) + row)
        else:
            foot.append(centred(hints(self._hints(), width), width))
        half_blocks = self._terminal.glyphs.has("█▀▄")
        rows = lay_out(self._deck.page(), width, height - len(foot), half_blocks=half_blocks)
        if not half_blocks:
            rows = [[span._replace(text=span.text.translate(_PLAIN_BLOCKS)) for span in row] for row in rows]
        return Frame([*rows, *foot], cursor)

    def press(self, key: str) -> None:
        self._attempt(lambda: self._edit(key) if self._editing else self._present(key))

    def paste(self, text: str) -> None:
        if self._editing:
            self._editing[1].insert(text)
            self._attempt(self._preview)

    def _attempt(self, action: Callable[[], None]) -> None:
        self._refusal = ""
        try:
            action()
        except LastWordsError as error:
            self._refusal = str(error)

    def _hints(self) -> list[Hint]:
        deck, stop = self._deck, self._deck.stop
        leave = Hint("q", "quit")
        more = Hint("x", "short route" if deck.extras else "all slides")
        if deck.at_contents:
            return [
                Hint("right", "start", "→"),
                Hint("", "go to a lesson", "1-9"),
                more,
                leave,
            ]
        if stop is None:
            return [Hint("left", "back", "←"), Hint("home", "start again"), leave]
        offered = [Hint("right", "next", "→"), Hint("left", "back", "←")]
        if stop.slide.predict:
            offered.insert(0, Hint("", "type the guess", "0-9"))
        offered.insert(0 if stop.slide.typing else len(offered), Hint("w", "your words"))
        offered.append(Hint("b", f"budget {stop.unit.trial.budget:,}"))
        if stop.slide.live and deck.examiner and deck.examiner.failure:
            offered.insert(0, Hint("a", "ask again"))
        if stop.unit.trial != stop.unit.first_trial:
            offered.append(Hint("r", "reset"))
        return [*offered, Hint("home", "start"), leave]

    def _present(self, key: str) -> None:
        deck, stop = self._deck, self._deck.stop
        if stop and stop.slide.predict and self._is_guessing(key):
            self._guess = self._guess[:-1] if key == "backspace" else (self._guess + key)[:LONGEST_GUESS]
            deck.guess(self._guess)
            return
        self._guess = ""
        key = key.lower()
        if key in _FORWARD or key in _BACK:
            deck.step(1 if key in _FORWARD else -1)
        elif key == "q":
            self.is_dismissed = True
            self._terminal.quit()
        elif key == "home":
            deck.rewind()
        elif key == "x":
            deck.extras = not deck.extras
        elif deck.at_contents and key.isdecimal():
            deck.open(key)
        elif stop:
            self._adjust(key, stop.unit)

    def _is_guessing(self, key: str) -> bool:
        return key.isdecimal() or (bool(self._guess) and key in ("backspace", ".", ",", "%", "k"))

    def _adjust(self, key: str, unit: Unit) -> None:
        deck, budget = self._deck, unit.trial.budget
        if key == "b":
            self._editing = ("budget", Editor(load_tokenizer(), "", f"{budget:,}"), unit, unit.trial)
        elif key == "w":
            deck.turn_to_words()
            self._editing = ("words", Editor(load_tokenizer(), unit.trial.words), unit, unit.trial)
        elif key in ("+", "="):
            deck.change(budget=str(min(max(round(budget * _BUDGET_STEP), budget + 1), LARGEST_LESSON_BUDGET)))
        elif key == "-":
            deck.change(budget=str(max(min(round(budget / _BUDGET_STEP), budget - 1), 1)))
        elif key == "r":
            deck.reset()
        deck.examine(retry=key == "a")

    def _edit(self, key: str) -> None:
        """A clicker's keys finish the typing and move on, so that a slip never strands the teacher."""
        assert self._editing is not None
        field, editor, unit, before = self._editing
        is_slip = field == "budget" and not editor.text.strip("b. ")  # a clicker's button for a blank screen
        if key == "escape":
            self._editing = None
            unit.run(before)
        elif key in ("enter", "pagedown", "pageup") or (is_slip and key in ("left", "right", "up", "down")):
            if field == "words":
                self._deck.change(words=editor.text)
            elif not is_slip:
                self._deck.change(budget=editor.text)
            self._editing = None
            self._deck.examine()
            if key != "enter":
                self._present(key)
        else:
            editor.press(key)
            self._preview()

    def _preview(self) -> None:
        assert self._editing is not None
        field, editor, _, _ = self._editing
        if editor.refusal:
            raise LastWordsError(editor.refusal)
        if field == "words":
            self._deck.change(words=editor.text)


def present(deck: Deck) -> bool:
    """True if the teacher left with `q`, and not with Ctrl-C, a signal or by closing the terminal."""
    terminal = Terminal()
    if deck.examiner:
        deck.examiner.changed = lambda: terminal.post(lambda: None)
    view = ClassView(terminal, deck)
    terminal.show(view)
    terminal.run()
    return view.is_dismissed
