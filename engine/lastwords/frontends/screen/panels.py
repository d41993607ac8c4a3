"""What waits under the conversation: the choices, a line to type, or one key to go on."""

from collections.abc import Callable
from functools import cache

from lastwords.catalogue import Words
from lastwords.frontends.screen.previewer import Previewer
from lastwords.game import events
from lastwords.game.commands import Command
from lastwords.game.session import Session
from lastwords.present import choices
from lastwords.present.phrases import tokens
from lastwords.tui.editor import Editor
from lastwords.tui.rows import Row, Span, crop, hanging, paragraph, spread, width_of
from lastwords.tui.terminal import Frame
from lastwords.tui.widgets import Hint, Menu

SAY_KEY = "/"


class Panel:
    """This one is empty. While a panel `takes_text`, letters are not commands."""

    takes_text = False

    def frame(self, width: int, most: int, *, active: bool) -> Frame:
        """It is not `active` in the moment after it appears, when keys do not yet reach it."""
        return Frame([])

    def press(self, key: str) -> None:
        pass

    def paste(self, text: str) -> None:
        pass

    @property
    def is_reading(self) -> bool:
        """Whether the reader's model is at work on what has been typed. If so, `collect` soon."""
        return False

    def collect(self) -> None:
        pass

    def hints(self) -> list[Hint]:
        return []

    def caption(self) -> Row:
        return []

    def price(self) -> int:
        """What the window would grow by, if the player went on as things stand."""
        return 0


class Gate(Panel):
    """One key between the story and what follows it. Space opens it if that is only another page."""

    def __init__(self, text: str, action: Callable[[], object], words: Words, *, is_page: bool) -> None:
        self._text = text
        self._action = action
        self._words = words
        self._is_page = is_page
        self._menu = Menu(1)

    def frame(self, width: int, most: int, *, active: bool) -> Frame:
        return Frame(self._menu.rows(lambda _: [[Span("user", self._text)]], width, 1, active=active))

    def press(self, key: str) -> None:
        if self._menu.picks(key) or (key == " " and self._is_page):
            self._action()

    def hints(self) -> list[Hint]:
        return [Hint(" " if self._is_page else "enter", self._words("hint.go_on"))]


class ChoicePanel(Panel):
    """`say` opens the editor for a line of the player's own, which is offered under the choices."""

    def __init__(
        self, prompt: events.Choices, words: Words, choose: Callable[[int], object], say: Callable[[], object]
    ) -> None:
        self._prompt = prompt
        self._words = words
        self._choose = choose
        self._say = say
        self._count = len(prompt.choices)
        self._menu = Menu(self._count + prompt.can_say)
        self._digits = ""
        self._item = cache(self._draw_item)

    @property
    def is_long(self) -> bool:
        """Whether a choice's number can take more than one key."""
        return self._count > 9

    @property
    def is_scrolled(self) -> bool:
        return self._menu.cursor > 0

    def frame(self, width: int, most: int, *, active: bool) -> Frame:
        warning = []
        if self._prompt.last_chance:
            told = self._words("choice.last_chance", count=self._prompt.quicksave)
            warning = paragraph("danger", told, width)[: most - 2]
        rows = self._menu.rows(
            lambda at: self._item(at, width - 2), width, most - len(warning), active=active
        )
        return Frame(warning + rows)

    def press(self, key: str) -> None:
        digits, self._digits = self._digits, ""
        if len(key) == 1 and key in "0123456789":
            self._type(digits + key)
        elif key == "backspace" and len(digits) > 1:
            self._type(digits[:-1])
        elif key == SAY_KEY and self._prompt.can_say:
            self._say()
        elif not self._menu.picks(key):
            self._menu.move(key)
        elif self._menu.cursor < self._count:
            self._choose(self._menu.cursor + 1)
        else:
            self._say()

    def hints(self) -> list[Hint]:
        words = self._words
        if self._digits:
            return [Hint("enter", words("hint.choose_number", number=self._digits))]
        choose = Hint("enter", words("hint.choose"), f"1-{self._count}" if self._count > 1 else "1")
        return [choose, Hint(SAY_KEY, words("hint.say"))] if self._prompt.can_say else [choose]

    def caption(self) -> Row:
        choice = self._current()
        if choice and (warning := choices.warning(choice, self._prompt, self._words)):
            return [Span(warning.tone, warning.text)]
        return self._menu.beyond(self._words)

    def price(self) -> int:
        return choices.ahead(choice, self._prompt) if (choice := self._current()) else 0

    def _current(self) -> events.Choice | None:
        return self._prompt.choices[self._menu.cursor] if self._menu.cursor < self._count else None

    def _type(self, digits: str) -> None:
        """A number is taken as soon as no other could begin with it. Until then the cursor waits on it."""
        number = int(digits)
        if not 1 <= number <= self._count:
            return
        self._menu.cursor = number - 1
        if number * 10 > self._count:
            self._choose(number)
        else:
            self._digits = digits

    def _draw_item(self, index: int, width: int) -> list[Row]:
        digits = len(str(self._count))
        if index == self._count:
            return [[Span("amber", f"{SAY_KEY:>{digits}}  "), Span("quiet", self._words("choice.say"))]]
        number = f"{index + 1:>{digits}}"
        return _choice_rows(self._prompt.choices[index], number, self._prompt, width, self._words)


def _choice_rows(
    choice: events.Choice, number: str, prompt: events.Choices, width: int, words: Words
) -> list[Row]:
    told = choices.price(choice, prompt, words)
    price = [Span(told.tone, told.text if width >= 60 else told.mark + words.number(choice.tokens))]
    lead = [Span("amber", f"{number}  ")]
    room = width - width_of(lead) - width_of(price) - 2
    first, *rest = hanging(lead, paragraph("user" if choice.speaker else "narration", choice.text, room))
    return [spread(first, price, width), *rest]


class AskPanel(Panel):
    """An answer to the story's question, which may be empty."""

    takes_text = True

    def __init__(self, session: Session, placeholder: str, answer: Callable[[str], object]) -> None:
        self.editor = Editor(session.tokenizer, "", placeholder, session.words)
        self._session = session
        self._answer = answer

    def frame(self, width: int, most: int, *, active: bool) -> Frame:
        refusal = paragraph("danger", self._refusal(), width)[: most - 1] if self._refusal() else []
        rows, cursor = self.editor.rows(width, max(1, most - len(refusal)))
        return Frame(rows + refusal, cursor if active else None)

    def press(self, key: str) -> None:
        if key == "enter":
            self._answer(self.editor.text.strip())
        else:
            self.editor.press(key)

    def paste(self, text: str) -> None:
        self.editor.insert(text)

    def hints(self) -> list[Hint]:
        return [Hint("enter", self._session.words("hint.answer"))]

    def caption(self) -> Row:
        session, text = self._session, self.editor.text.strip()
        return [Span("amber", tokens(session.tokenizer.count(text), session.words))] if text else []

    def _refusal(self) -> str:
        return self.editor.refusal


class SayPanel(AskPanel):
    """A line that goes into the window, priced as it is typed. `cancel` goes back to the choices."""

    def __init__(
        self,
        session: Session,
        placeholder: str,
        say: Callable[[str], object],
        cancel: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(session, placeholder, say)
        self._cancel = cancel
        self._previewer = Previewer(session)
        self._is_entered = False

    @property
    def means(self) -> int | None:
        """The choice that the line means, if it means one."""
        return preview.means if (preview := self._preview()) else None

    @property
    def is_reading(self) -> bool:
        self._preview()
        return self._previewer.is_reading

    def press(self, key: str) -> None:
        self._is_entered = key == "enter" and bool(self.editor.text.strip())
        if key == "escape" and self._cancel:
            self._cancel()
        elif key != "enter":
            super().press(key)
        self.collect()

    def collect(self) -> None:
        self._previewer.collect()
        if self._is_entered and not self.is_reading:
            self._is_entered = False
            if self.means or not self._preview_refusal():
                super().press("enter")

    def hints(self) -> list[Hint]:
        words = self._session.words
        if self._cancel:
            return [Hint("enter", words("hint.say")), Hint("escape", words("hint.cancel"))]
        return [Hint("enter", words("hint.send"))]

    def caption(self) -> Row:
        if (preview := self._preview()) is None:
            return []
        told = choices.price_of_saying(preview, self._session.words, is_answered=bool(self._cancel))
        return [Span(told.tone, told.text)]

    def price(self) -> int:
        return preview.tokens if (preview := self._preview()) else 0

    def _refusal(self) -> str:
        return self.editor.refusal or self._preview_refusal()

    def _preview_refusal(self) -> str:
        return (preview.refusal or "") if (preview := self._preview()) else self._previewer.refusal

    def _preview(self) -> events.Preview | None:
        self._previewer.show(Command("preview", self.editor.text.strip()))
        return self._previewer.preview


class MeantPanel(Panel):
    """Typed words mean a choice on offer. The player may `take` it, `say` them anyway, or go `back`."""

    def __init__(
        self,
        prompt: events.Choices,
        number: int,
        words: Words,
        *,
        take: Callable[[], object],
        say: Callable[[], object],
        back: Callable[[], object],
    ) -> None:
        self._prompt, self._choice = prompt, prompt.choices[number - 1]
        self._words = words
        self._actions = (take, say)
        self._back = back
        self._menu = Menu(2)

    def frame(self, width: int, most: int, *, active: bool) -> Frame:
        def draw(index: int) -> list[Row]:
            if index:
                return [[Span("amber", "2  "), Span("quiet", self._words("choice.meant.say"))]]
            return _choice_rows(self._choice, "1", self._prompt, width - 2, self._words)

        question = paragraph("amber", self._words("choice.meant"), width)[: most - 2]
        return Frame(question + self._menu.rows(draw, width, most - len(question), active=active))

    def press(self, key: str) -> None:
        if key == "escape":
            self._back()
        elif key in ("1", "2"):
            self._actions[int(key) - 1]()
        elif self._menu.picks(key):
            self._actions[self._menu.cursor]()
        else:
            self._menu.move(key)

    def hints(self) -> list[Hint]:
        return [Hint("enter", self._words("hint.choose"), "1-2"), Hint("escape", self._words("hint.back"))]

    def caption(self) -> Row:
        warning = choices.warning(self._choice, self._prompt, self._words)
        return [Span(warning.tone, warning.text)] if warning else []


class WaitPanel(Panel):
    """While a model writes. The dots move, so that a slow one does not look like a frozen game."""

    def __init__(self, said: str, clock: Callable[[], float], words: Words) -> None:
        self._said = said
        self._clock = clock
        self._words = words
        self._began = clock()

    def frame(self, width: int, most: int, *, active: bool) -> Frame:
        seconds = self._clock() - self._began
        dots = [Span("amber" if at == int(seconds * 4) % 3 else "line", "● ") for at in range(3)]
        told = Span("quiet", f" {self._words('screen.waiting', seconds=int(seconds))}")
        said = hanging([Span("quiet", "› ")], paragraph("user", self._said, width - 2)) if self._said else []
        return Frame([*said[: most - 1], crop([Span("", "  "), *dots, told], width)])
