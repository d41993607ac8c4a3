"""The class on a whole screen, stepped with one key."""

from typing import NamedTuple

from lastwords.classroom.deck import LONGEST_GUESS
from lastwords.classroom.layout import lay_out
from lastwords.classroom.room.host import Host
from lastwords.classroom.room.joining import doorway_rows
from lastwords.classroom.room.orders import Order, Verb, obey
from lastwords.errors import LastWordsError
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.tui.editor import Editor
from lastwords.tui.rows import Row, Span, centred, paragraph
from lastwords.tui.terminal import Frame, Terminal, View
from lastwords.tui.widgets import Hint, hints, rule

_EYE_TEST = "If the back row cannot read this line, enlarge the font."
_CONFIRM = "End the room for everyone? Press y to end it, or any other key to go on."
_PLAIN_BLOCKS = str.maketrans("█▄", "#_")


class Typing(NamedTuple):
    """An order being typed at the foot of the screen. With an `undo`, the slide follows each key."""

    asked: str
    verb: Verb
    editor: Editor
    undo: Order | None = None


class ClassView(View):
    """Escape never leaves the class, because presenter clickers send it."""

    def __init__(self, terminal: Terminal, host: Host) -> None:
        self._terminal = terminal
        self._host = host
        self._guess = ""
        self._refusal = ""
        self._typing: Typing | None = None
        self._withdrawals = 0

    def frame(self, width: int, height: int) -> Frame:
        foot: list[Row] = paragraph("danger strong", self._refusal, width)[:3] if self._refusal else []
        cursor = None
        half_blocks = self._terminal.glyphs.has("█▀▄")
        with self._host.lock:
            self._forget_hidden_note()
            if self._typing:
                typed, (column, row) = self._typing.editor.rows(width, 3 if height >= 20 else 1)
                keys = hints([Hint("enter", "done"), Hint("escape", "cancel")], width)
                foot += [rule(width, [Span("amber strong", self._typing.asked)], keys), *typed]
                cursor = (column, height - len(typed) + row)
            else:
                offered = self._room_hints() if self._host.has_phones else [*self._hints(), Hint("q", "quit")]
                foot.append(centred(hints(offered, width), width))
            rows = self._rows(width, height - len(foot), half_blocks)
        if not half_blocks:
            rows = [[span._replace(text=span.text.translate(_PLAIN_BLOCKS)) for span in row] for row in rows]
        return Frame([*rows, *foot], cursor)

    def press(self, key: str) -> None:
        was_asked_to_end, self._refusal = self._refusal == _CONFIRM, ""
        with self._host.lock:
            self._forget_hidden_note()
            if was_asked_to_end:
                if key.lower() == "y":
                    self._obey(Order("end"))
            elif self._typing:
                self._edit(self._typing, key)
            else:
                self._present(key.lower())

    def paste(self, text: str) -> None:
        with self._host.lock:
            self._forget_hidden_note()
            if self._typing:
                self._typing.editor.insert(text)
                self._follow(self._typing)

    def leave_if_ended(self) -> None:
        if self._host.ended.is_set():
            self._terminal.quit()

    def _forget_hidden_note(self) -> None:
        """The editor may hold it, and would put it back."""
        if self._withdrawals != self._host.withdrawals:
            self._withdrawals, self._typing = self._host.withdrawals, None

    def _obey(self, order: Order) -> bool:
        """False if it is refused."""
        try:
            obey(self._host, order)
        except LastWordsError as error:
            self._refusal = str(error)
            return False
        return True

    def _rows(self, width: int, height: int, half_blocks: bool) -> list[Row]:
        host = self._host
        if host.shows_doorway and not host.counting:
            joined = len(host.room.students())
            return doorway_rows(host.doorway, joined, width, height, half_blocks=half_blocks)
        page = host.page_with_count()
        if host.shows_deck and host.deck.at_contents:
            page = page._replace(sentence=_EYE_TEST)
        return lay_out(page, width, height, half_blocks=half_blocks)

    def _hints(self) -> list[Hint]:
        deck, stop, unit = self._host.deck, self._host.deck.stop, self._host.experiment
        if self._host.episode:
            return [Hint("right", "next", "→"), Hint("", "choose", "1-9"), Hint("w", "your words")]
        if deck.at_contents:
            more = Hint("x", "short route" if deck.extras else "all slides")
            return [Hint("right", "start", "→"), Hint("", "go to a lesson", "1-9"), more]
        if stop is None:
            return [Hint("left", "back", "←"), Hint("home", "start again")]
        offered = [Hint("right", "next", "→"), Hint("left", "back", "←")]
        if stop.slide.predict:
            offered.insert(0, Hint("", "type the guess", "0-9"))
        if unit:
            offered.insert(0 if stop.slide.typing else len(offered), Hint("w", "your words"))
            offered.append(Hint("b", f"budget {unit.trial.budget:,}"))
        if stop.slide.live and deck.examiner and deck.examiner.failure:
            offered.insert(0, Hint("a", "ask again"))
        if unit and unit.trial != unit.first_trial:
            offered.append(Hint("r", "reset"))
        return [*offered, Hint("home", "start")]

    def _room_hints(self) -> list[Hint]:
        host = self._host
        teacher = Hint("t", "teacher's page ✓" if host.room.results.teacher else "teacher's page")
        last = [teacher, Hint("e", "slides" if host.episode else "episode"), Hint("q", "end")]
        if host.shows_doorway:
            others = [Hint("a", "another address")] if len(host.doorway.addresses) > 1 else []
            return [Hint("right", "next", "→"), *others, *last]
        offered = self._hints()
        again = [Hint("o", "open again")] if host.can_reopen else []
        return [*offered[:2], *again, Hint("j", "join"), *offered[2:], *last]

    def _present(self, key: str) -> None:
        host, unit = self._host, self._host.experiment
        if host.stop and host.stop.slide.predict and self._is_guessing(key):
            self._guess = self._guess[:-1] if key == "backspace" else (self._guess + key)[:LONGEST_GUESS]
            self._obey(Order("guess", self._guess))
            return
        self._guess = ""
        if key == "q" and host.has_phones:
            self._refusal = _CONFIRM
        elif key == "t" and host.has_phones:
            self._typing = Typing(
                f"Open {host.doorway.short}/teacher, and type its number", "pair", _editor()
            )
        elif key == "b" and unit:
            self._typing = Typing("Budget, in tokens", "budget", _editor("", f"{unit.trial.budget:,}"))
        elif key == "w" and unit:
            undo = Order("words", unit.trial.words)
            self._obey(undo)  # which turns to the slide that shows them
            self._typing = Typing(unit.lesson.invite, "words", _editor(undo.text), undo)
        elif key == "w" and host.episode and not host.shows_doorway:
            self._typing = Typing(host.episode.invite or "Your words", "words", _editor())
        elif order := _order_for(host, key):
            self._obey(order)

    def _is_guessing(self, key: str) -> bool:
        return key.isdecimal() or (bool(self._guess) and key in ("backspace", ".", ",", "%", "k"))

    def _edit(self, typing: Typing, key: str) -> None:
        """A clicker's keys finish the typing and move on, so that a slip never strands the teacher."""
        # "b" and "." are what a clicker's button for a blank screen sends.
        is_slip = typing.verb != "words" and not typing.editor.text.strip("b. ")
        if key == "escape":
            self._typing = None
            if typing.undo:
                self._obey(typing.undo)
        elif key in ("enter", "pagedown", "pageup") or (is_slip and key in ("left", "right", "up", "down")):
            if is_slip or self._obey(Order(typing.verb, typing.editor.text)):
                self._typing = None
                if key != "enter":
                    self._present(key)
        else:
            typing.editor.press(key)
            self._follow(typing)

    def _follow(self, typing: Typing) -> None:
        self._refusal = typing.editor.refusal
        if typing.undo and not self._refusal:
            self._obey(Order(typing.verb, typing.editor.text, is_draft=True))


def _order_for(host: Host, key: str) -> Order | None:
    match key:
        case "right" | "down" | "pagedown" | " " | "enter" | "n" | "click":
            return Order("next")
        case "left" | "up" | "pageup" | "backspace" | "p":
            return Order("back")
        case "q":
            return Order("end")
        case "home" if host.shows_deck:
            return Order("go", number=-1)
        case "x" if host.shows_deck:
            return Order("extras", on=not host.deck.extras)
        case "+" | "=" | "-" if host.experiment:
            return Order("scale", number=-1 if key == "-" else 1)
        case "r" if host.experiment:
            return Order("reset")
        case "a":
            return Order("address" if host.shows_doorway else "ask_again")
        case "j" if host.has_phones:
            return Order("doorway", on=not host.shows_doorway)
        case "e" if host.has_phones:
            return Order("episode")
        case "o" if host.has_phones:
            return Order("reopen")
        case _ if key.isdecimal() and host.episode and not host.shows_doorway:
            return Order("choose", key)
        case _ if key.isdecimal() and host.shows_deck and host.deck.at_contents:
            return Order("lesson", key)
    return None


def _editor(text: str = "", placeholder: str = "") -> Editor:
    return Editor(load_tokenizer(), text, placeholder)


def present(host: Host) -> None:
    terminal = Terminal()
    view = ClassView(terminal, host)

    def repaint() -> None:
        terminal.post(view.leave_if_ended)

    host.watchers.append(repaint)
    if host.deck.examiner and not host.has_phones:  # a room's server passes this on
        host.deck.examiner.changed = repaint
    terminal.show(view)
    terminal.run()
