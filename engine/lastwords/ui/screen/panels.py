"""What waits under the conversation: the choices, a question, or one key to go on."""

from collections.abc import Callable

from lastwords.context.tokens import Tokenizer
from lastwords.context.window import message
from lastwords.game import events
from lastwords.text import plural
from lastwords.ui.screen.editor import Editor
from lastwords.ui.screen.rows import Row, Span, hanging, paragraph, spread, width_of
from lastwords.ui.screen.terminal import Frame
from lastwords.ui.screen.widgets import Hint, Menu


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

    def hints(self) -> list[Hint]:
        return []

    def caption(self) -> Row:
        return []

    def price(self) -> int:
        """What the window would grow by, if the player went on as things stand."""
        return 0


class Gate(Panel):
    """One deliberate key between the story and what follows it."""

    def __init__(self, text: str, action: Callable[[], object]) -> None:
        self._text = text
        self._action = action
        self._menu = Menu(1)

    def frame(self, width: int, most: int, *, active: bool) -> Frame:
        return Frame(self._menu.rows(lambda _: [[Span("user", self._text)]], width, 1, active=active))

    def press(self, key: str) -> None:
        if self._menu.picks(key):
            self._action()

    def hints(self) -> list[Hint]:
        return [Hint("enter", "go on")]


class ChoicePanel(Panel):
    def __init__(self, prompt: events.Choices, choose: Callable[[int], object]) -> None:
        self._prompt = prompt
        self._choose = choose
        self._menu = Menu(len(prompt.choices))

    def frame(self, width: int, most: int, *, active: bool) -> Frame:
        warning = []
        if self._prompt.last_chance:
            words = f"Last chance. A quicksave now carries {self._prompt.quicksave} tokens; a death, fewer."
            warning = paragraph("danger", words, width)[: most - 2]
        rows = self._menu.rows(
            lambda at: self._choice(at, width - 2), width, most - len(warning), active=active
        )
        return Frame(warning + rows)

    def press(self, key: str) -> None:
        if self._menu.picks(key):
            self._choose(self._menu.cursor + 1)
        elif key in tuple("123456789")[: self._menu.count]:
            self._choose(int(key))
        else:
            self._menu.move(key)

    def hints(self) -> list[Hint]:
        count = min(self._menu.count, 9)
        return [Hint("enter", "choose", f"1-{count}" if count > 1 else "1")]

    def caption(self) -> Row:
        return self._menu.beyond()

    def price(self) -> int:
        prompt = self._prompt
        choice = prompt.choices[self._menu.cursor]
        # One that is over and not fatal is spent in another window, or after room has been made.
        return choice.tokens if choice.fatal or choice.tokens <= prompt.budget - prompt.used else 0

    def _choice(self, index: int, width: int) -> list[Row]:
        choice = self._prompt.choices[index]
        price = [Span("quiet", plural(choice.tokens, "token") if width >= 60 else f"{choice.tokens:,}")]
        if choice.fatal:
            price = [Span("danger", f"{choice.tokens:,}+, {'more than is left' if width >= 60 else 'over'}")]
        number = [Span("amber", f"{index + 1}  ")]
        room = width - width_of(number) - width_of(price) - 2
        first, *rest = hanging(
            number, paragraph("user" if choice.speaker else "narration", choice.text, room)
        )
        return [spread(first, price, width), *rest]


class AskPanel(Panel):
    """With `left`, the answer is itself a message, and the window has that much room for it."""

    takes_text = True

    def __init__(
        self, tokenizer: Tokenizer, default: str, answer: Callable[[str], object], left: int | None
    ) -> None:
        placeholder = f"{default}, unless you type another" if default else "Type here"
        self.editor = Editor(tokenizer, placeholder=placeholder)
        self._tokenizer = tokenizer
        self._answer = answer
        self._left = left

    def frame(self, width: int, most: int, *, active: bool) -> Frame:
        refusal = paragraph("danger", self.editor.refusal, width) if self.editor.refusal else []
        rows, cursor = self.editor.rows(width, max(1, most - len(refusal)))
        return Frame(rows + refusal, cursor if active else None)

    def press(self, key: str) -> None:
        if key != "enter":
            self.editor.press(key)
        elif self.editor.text.strip() or self._left is None:
            self._answer(self.editor.text)

    def paste(self, text: str) -> None:
        self.editor.insert(text)

    def hints(self) -> list[Hint]:
        return [Hint("enter", "answer" if self._left is None else "send")]

    def caption(self) -> Row:
        text = self.editor.text.strip()
        if self._left is not None and self.price() > self._left:
            return [Span("danger", f"{self.price():,}, more than is left")]
        return [Span("amber", plural(self.price() or self._tokenizer.count(text), "token"))] if text else []

    def price(self) -> int:
        text = self.editor.text.strip()
        return message(self._tokenizer, "user", text).cost if text and self._left is not None else 0
