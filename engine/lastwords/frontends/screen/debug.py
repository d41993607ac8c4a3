"""The author's panel: where the script is, and the facts and variables, to look at and to change."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from lastwords.catalogue import Words
from lastwords.frontends.screen import offers
from lastwords.frontends.screen.gauges import section
from lastwords.game import events
from lastwords.game.commands import Command
from lastwords.game.session import Session
from lastwords.tui.editor import Editor
from lastwords.tui.pages import Draw
from lastwords.tui.rows import Row, Span, crop, filled, paragraph, wrap
from lastwords.tui.terminal import Frame, Terminal, View
from lastwords.tui.widgets import Hint, Menu, heading, hints, rule

_FACT_STYLES = {"known": "good", "wrong": "danger", "unknown": "quiet"}


class Item(NamedTuple):
    group: Literal["actions", "facts", "variables"]
    name: str


def summary(state: events.Debug, width: int, words: Words) -> list[Row]:
    """For the side of the conversation, which has no room for the facts that the AI lacks."""
    facts = [_fact(state, name, words) for name, belief in state.facts.items() if belief != "unknown"]
    rows = [
        *section(words("panel.source")),
        *_source(state, width, words),
        *section(words("panel.facts")),
        *facts,
        *section(words("panel.variables")),
        *(_variable(state, name) for name in state.variables),
    ]
    return [crop(row, width) for row in rows]


class DebugScreen(View):
    """`show` is given what each change caused. Every change is a move, which undo takes back."""

    def __init__(
        self, terminal: Terminal, session: Session, header: Draw, show: Callable[[list[events.Event]], object]
    ) -> None:
        self._terminal = terminal
        self._session = session
        self._header = header
        self._show = show
        self._state = offers.ask(session, Command("debug"), events.Debug)
        self._list("")
        self._is_finding = False
        self._editor: Editor | None = None
        self._refusal = ""

    def frame(self, width: int, height: int) -> Frame:
        words = self._session.words
        head = [*self._header(width), rule(width, [Span("amber strong", words("panel.title"))])]
        head += _source(self._state, width, words) if height >= 18 else []
        foot = paragraph("danger", self._refusal, width)[:2] if self._refusal else []
        cursor = None
        if self._editor:
            rows, (x, _) = self._editor.rows(width, 1)
            name = words("hint.find") if self._is_finding else f"{self._items[self._menu.cursor].name} ="
            foot += [rule(width, [Span("amber", name)]), *rows]
            cursor = (x, height - 3)
        room = max(0, height - len(head) - len(foot) - 2)
        body = self._menu.rows(self._item, width, room, lambda index: self._heading(index, width))
        offered = (
            [Hint("", words("hint.move"), "↑↓"), Hint("/", words("hint.find"))] if not self._editor else []
        )
        offered += [Hint("enter", words("hint.change")), Hint("escape", words("hint.back"))]
        foot += [rule(width, None, self._menu.beyond(words)), hints(offered, width, words)]
        return Frame([*head, *filled(body, room), *foot], cursor)

    def press(self, key: str) -> None:
        self._refusal = ""
        if self._editor is None:
            self._browse(key)
        elif self._is_finding:
            self._find(self._editor, key)
        elif key == "enter":
            self._send(Command("set", f"{self._items[self._menu.cursor].name} {self._editor.text}"))
        elif key == "escape":
            self._editor = None
        else:
            self._editor.press(key)

    def paste(self, text: str) -> None:
        if self._editor:
            self._editor.insert(text)

    def _list(self, wanted: str) -> None:
        named = [Item("facts", name) for name in self._state.facts]
        named += [Item("variables", name) for name in self._state.variables]
        self._items = [
            Item("actions", "kill"),
            *(each for each in named if wanted.lower() in each.name.lower()),
        ]
        self._menu = Menu(len(self._items), min(1, len(self._items) - 1))

    def _find(self, editor: Editor, key: str) -> None:
        if key not in ("enter", "escape", "up", "down"):
            editor.press(key)
            self._list(editor.text)
            return
        self._editor, self._is_finding = None, False
        if key == "escape":
            self._list("")
        elif self._menu.cursor:  # with nothing found, Enter must not end the life
            self._browse(key)

    def _browse(self, key: str) -> None:
        if key in ("escape", "q", "d", "f8"):
            self._terminal.close()
        elif key == "/":
            self._editor, self._is_finding = Editor(self._session.tokenizer), True
        elif not self._menu.picks(key):
            self._menu.move(key)
        elif (item := self._items[self._menu.cursor]).group == "variables":
            self._editor = Editor(
                self._session.tokenizer, "", self._state.variables[item.name], self._session.words
            )
        elif item.group == "facts":
            self._send(Command("teach" if self._state.facts[item.name] == "unknown" else "forget", item.name))
        else:
            self._send(Command("kill"))

    def _send(self, command: Command) -> None:
        told = self._session.send(command)
        self._refusal = offers.refusal_in(told)
        if self._refusal:
            return
        self._editor = None
        self._show(told)
        if isinstance(self._session.view().prompt, events.Choices) and command.verb != "kill":
            self._state = offers.ask(self._session, Command("debug"), events.Debug)
        else:
            self._terminal.close()

    def _item(self, index: int) -> list[Row]:
        words, (group, name) = self._session.words, self._items[index]
        if group == "actions":
            return [[Span("user", words(f"panel.{name}"))]]
        return [_fact(self._state, name, words) if group == "facts" else _variable(self._state, name)]

    def _heading(self, index: int, width: int) -> list[Row]:
        words, group = self._session.words, self._items[index].group
        if group == "actions":
            return [[]]
        if self._items[index - 1].group == group:
            return []
        return [[], heading(words(f"panel.{group}"), words(f"panel.{group}.gloss"), width)]


def _source(state: events.Debug, width: int, words: Words) -> list[Row]:
    place = [Span("user", state.source or words("panel.no_line"))]
    scene = [Span("quiet", f"  {words('panel.scene', scene=state.scene)}")] if state.scene else []
    return [*wrap(place + scene, width), *paragraph("quiet", state.text.strip(), width)[:2]]


def _fact(state: events.Debug, name: str, words: Words) -> Row:
    belief = state.facts[name]
    return [Span(_FACT_STYLES[belief], f"{words(f'panel.{belief}'):<6} "), Span("", name)]


def _variable(state: events.Debug, name: str) -> Row:
    return [Span("quiet", f"{name} = "), Span("", state.variables[name][:200])]
