"""The class on a whole screen, stepped with one key."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from lastwords.classroom.deck import LONGEST_GUESS, Deck, Unit
from lastwords.classroom.layout import lay_out
from lastwords.classroom.page import Page
from lastwords.errors import LastWordsError
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.tui.editor import Editor
from lastwords.tui.rows import Row, Span, centred, paragraph
from lastwords.tui.terminal import Frame, Terminal, View
from lastwords.tui.widgets import Hint, hints, rule

FORWARD = ("right", "down", "pagedown", " ", "enter", "n", "click")
BACK = ("left", "up", "pageup", "backspace", "p")
_EYE_TEST = "If the back row cannot read this line, enlarge the font."
_PLAIN_BLOCKS = str.maketrans("█▄", "#_")


class Typing(NamedTuple):
    """Text being typed at the foot of the screen. `follow` hears it at every key, and `finish` at the end."""

    asked: str
    editor: Editor
    finish: Callable[[str], None]
    follow: Callable[[str], None] = lambda _: None
    cancel: Callable[[], None] = lambda: None
    is_figure: bool = False


class ClassView(View):
    """Escape never leaves the class, because presenter clickers send it."""

    def __init__(self, terminal: Terminal, deck: Deck) -> None:
        self.is_dismissed = False
        self._terminal = terminal
        self._deck = deck
        self._guess = ""
        self._refusal = ""
        self._typing: Typing | None = None

    def frame(self, width: int, height: int) -> Frame:
        foot: list[Row] = paragraph("danger strong", self._refusal, width)[:3] if self._refusal else []
        cursor = None
        if self._typing:
            typed, (column, row) = self._typing.editor.rows(width, 3 if height >= 20 else 1)
            keys = hints([Hint("enter", "done"), Hint("escape", "cancel")], width)
            foot += [rule(width, [Span("amber strong", self._typing.asked)], keys), *typed]
            cursor = (column, height - len(typed) + row)
        else:
            foot.append(centred(hints(self._hints(), width), width))
        half_blocks = self._terminal.glyphs.has("█▀▄")
        rows = self._rows(width, height - len(foot), half_blocks)
        if not half_blocks:
            rows = [[span._replace(text=span.text.translate(_PLAIN_BLOCKS)) for span in row] for row in rows]
        return Frame([*rows, *foot], cursor)

    def press(self, key: str) -> None:
        self._attempt(lambda: self._edit(key) if self._typing else self._present(key))

    def paste(self, text: str) -> None:
        if self._typing:
            self._typing.editor.insert(text)
            self._attempt(self._preview)

    def _page(self) -> Page:
        page = self._deck.page()
        return page._replace(sentence=_EYE_TEST) if self._deck.at_contents else page

    def _rows(self, width: int, height: int, half_blocks: bool) -> list[Row]:
        return lay_out(self._page(), width, height, half_blocks=half_blocks)

    def _step(self, by: int) -> None:
        self._deck.step(by)

    def _editor(self, text: str = "", placeholder: str = "") -> Editor:
        return Editor(load_tokenizer(), text, placeholder)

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
        if stop.unit.lesson.kind != "slides":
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
        if key in FORWARD or key in BACK:
            self._step(1 if key in FORWARD else -1)
        elif key == "q":
            self.is_dismissed = True
            self._terminal.quit()
        elif key == "home":
            deck.rewind()
        elif key == "x":
            deck.extras = not deck.extras
        elif deck.at_contents and key.isdecimal():
            deck.open(key)
        elif stop and stop.unit.lesson.kind != "slides":
            self._adjust(key, stop.unit)

    def _is_guessing(self, key: str) -> bool:
        return key.isdecimal() or (bool(self._guess) and key in ("backspace", ".", ",", "%", "k"))

    def _adjust(self, key: str, unit: Unit) -> None:
        deck, budget = self._deck, unit.trial.budget
        if key == "b":
            editor = self._editor("", f"{budget:,}")
            self._typing = Typing(
                "Budget, in tokens", editor, lambda text: deck.change(budget=text), is_figure=True
            )
        elif key == "w":
            deck.turn_to_words()
            editor, undo = self._editor(unit.trial.words), partial(unit.run, unit.trial)
            self._typing = Typing(unit.lesson.invite, editor, self._set_words, self._set_words, undo)
        elif key in ("+", "=", "-"):
            deck.scale_budget(-1 if key == "-" else 1)
        elif key == "r":
            deck.reset()
        deck.examine(retry=key == "a")

    def _set_words(self, text: str) -> None:
        self._deck.change(words=text)

    def _edit(self, key: str) -> None:
        """A clicker's keys finish the typing and move on, so that a slip never strands the teacher."""
        assert self._typing is not None
        typing = self._typing
        is_slip = typing.is_figure and not typing.editor.text.strip(
            "b. "
        )  # a clicker's button for a blank screen
        if key == "escape":
            self._typing = None
            typing.cancel()
        elif key in ("enter", "pagedown", "pageup") or (is_slip and key in ("left", "right", "up", "down")):
            if not is_slip:
                typing.finish(typing.editor.text)
            self._typing = None
            self._deck.examine()
            if key != "enter":
                self._present(key)
        else:
            typing.editor.press(key)
            self._preview()

    def _preview(self) -> None:
        assert self._typing is not None
        if self._typing.editor.refusal:
            raise LastWordsError(self._typing.editor.refusal)
        self._typing.follow(self._typing.editor.text)


def present(deck: Deck) -> bool:
    """True if the teacher left with `q`, and not with Ctrl-C, a signal or by closing the terminal."""
    terminal = Terminal()
    if deck.examiner:
        deck.examiner.changed = lambda: terminal.post(lambda: None)
    view = ClassView(terminal, deck)
    terminal.show(view)
    terminal.run()
    return view.is_dismissed
