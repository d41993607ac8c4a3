"""The carry: choosing what the next life will know."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from lastwords.frontends.screen import carry_rows, offers, sheets
from lastwords.frontends.screen.previewer import POLL_SECONDS, Previewer
from lastwords.game import events
from lastwords.game.commands import Command
from lastwords.game.session import Session
from lastwords.present import carry
from lastwords.present.carry import Group, Written
from lastwords.present.phrases import capitalized
from lastwords.tui.editor import Editor
from lastwords.tui.pages import Option, Page, Picker, prose
from lastwords.tui.rows import (
    Row,
    Span,
    beside,
    crop,
    filled,
    gap,
    hanging,
    paragraph,
    spread,
    width_of,
)
from lastwords.tui.terminal import Frame, Terminal, View
from lastwords.tui.widgets import PICK, Hint, Menu, heading, hints, marked, rule

_SIDE = 36
_SIDE_FROM = 104
_MOST_WARNINGS = 8
_WRITING_KEYS: dict[str, Written] = {"n": "note", "d": "dream", "g": "engram"}


class Writing(NamedTuple):
    kind: Written
    editor: Editor
    replacing: events.CarryItem | None


class Place(NamedTuple):
    """A place in the list: an item, or else an invitation to write one or to see the `folded` ones."""

    group: Group
    item: events.CarryItem | None
    folded: int = 0


class CarryScreen(View):
    """`finish` carries the draft. `undo` takes back a move, which may be the fatal one."""

    def __init__(
        self,
        terminal: Terminal,
        session: Session,
        save: Path,
        *,
        finish: Callable[[], object],
        undo: Callable[[], object],
    ) -> None:
        self._terminal = terminal
        self._session = session
        self._words = session.words
        self._save = save
        self._finish = finish
        self._undo = undo
        self._menu = Menu(0)
        self._writing: Writing | None = None
        self._previewer = Previewer(session)
        self._held_keys: list[str] = []  # Enter and what follows it, until the note has been read
        self._message = ""
        self._is_unfolded = False
        self._arrange()

    @property
    def _preview(self) -> events.Preview | None:
        return self._previewer.preview

    def frame(self, width: int, height: int) -> Frame:
        is_waiting = self._previewer.is_reading
        self._collect()
        words, is_wide = self._words, width >= _SIDE_FROM
        head = self._header(width) + self._load_order(width)
        room = height - len(head) - 2
        problem = (
            self._message
            or self._previewer.refusal
            or (self._writing.editor.refusal if self._writing else "")
        )
        foot = paragraph("danger", problem, width)[: room // 3] if problem else []
        cursor = None
        if self._writing:
            editor, (x, y) = self._editor(self._writing, width, room - len(foot))
            foot = editor + foot
            cursor = (x, y + len(head) + room - len(foot))
        room -= len(foot)
        if is_wide:
            left = width - _SIDE - 4
            body = beside(self._list(left, room, [], is_airy=height >= 30), left, self._side(room))
        else:
            body = self._facts_and_list(width, room)
        beyond = self._menu.beyond(words) if width >= 60 else []
        saved = carry_rows.saved_in(self._save, width - width_of(beyond) - 8, words)
        rows = [*head, *body, *foot, rule(width, beyond, saved), hints(self._hints(), width, words)]
        is_waiting |= self._previewer.is_reading
        return Frame(rows, cursor, self._terminal.clock() + POLL_SECONDS if is_waiting else None)

    def _collect(self) -> None:
        self._previewer.collect()
        if not self._previewer.is_reading:
            keys, self._held_keys = self._held_keys, []
            self._terminal.press(keys)  # they may lead on to another view

    def press(self, key: str) -> None:
        if self._held_keys or (key == "enter" and self._previewer.is_reading):
            self._held_keys.append(key)
            return
        self._message = ""
        if key in ("f1", "c-g", "f2", "c-t") or not self._writing:
            self._command(key)
        elif key == "enter":
            self._write(self._writing)
        elif key == "escape":
            self._stop_writing()
        elif key in ("pageup", "pagedown", "wheel-up", "wheel-down"):
            self._menu.scroll(key)
        else:
            self._writing.editor.press(key)
            self._read(self._writing)

    def paste(self, text: str) -> None:
        writing = self._writing or self._begin("note")
        writing.editor.insert(text)
        self._read(writing)

    def _arrange(self) -> None:
        view = self._session.view()
        if not isinstance(view.prompt, events.Carry):
            return
        self._carry, self._life, self._has_facts = view.prompt, view.status.life, view.story.has_facts
        self._cast = view.story.cast
        self._places: list[Place] = []
        listed = carry.worth_a_look(self._carry, self._session.happenings)
        for group in carry.groups(self._carry, self._words):
            shown = [item for item in group.items if self._is_unfolded or item.kept or item.id in listed]
            self._places += [Place(group, None)] if group.writes else []
            self._places += [Place(group, item) for item in shown]
            if len(shown) < len(group.items):
                self._places.append(Place(group, None, folded=len(group.items) - len(shown)))
        self._menu.count = len(self._places)
        self._menu.cursor = min(self._menu.cursor, len(self._places) - 1)

    def _command(self, key: str) -> None:
        terminal, words = self._terminal, self._words
        is_picked = self._menu.picks(key)
        group, item, folded = self._places[self._menu.cursor]
        match key:
            case "?" | "f1" | "c-g":
                told = f"{words('carry.lesson')} {words('page.carry')}"
                body = partial(sheets.help_page, told, sheets.CARRY_KEYS, words)
                terminal.open(Page(terminal, self._header, words("page.help"), body, ("?", key)))
            case "w" | "f2" | "c-t":
                body = partial(sheets.window_page, self._session)
                terminal.open(Page(terminal, self._header, words("carry.window"), body, ("w", key)))
            case _ if is_picked and folded:
                self._unfold(group)
            case _ if is_picked and item is None:
                self._begin(group.writes or "note")
            case _ if item and (is_picked or key == " "):
                self._toggle(item, key)
            case "n" | "d" | "g" if key == "n" or _WRITING_KEYS[key] in self._carry.layers:
                self._begin(_WRITING_KEYS[key])
            case "e" if item:
                self._edit(item)
            case "x" | "delete" | "backspace" if item and item.kept:
                self._send(Command("drop", str(item.id)))
            case "o" if carry.is_layered(self._carry):
                self._offer_orders()
            case "tab":
                at = self._menu.cursor
                onward = (*range(at + 1, len(self._places)), *range(at))
                self._menu.cursor = next((to for to in onward if _holds_a_fact(self._places[to].item)), at)
            case "a" if self._has_facts:
                self._send(Command("assist", "off" if self._carry.facts else "on"))
            case "c":
                self._confirm()
            case "u" | "f4" | "c-z":
                self._undo()
                self._arrange()
            case "escape":
                terminal.close()
            case "q":
                terminal.quit()
            case _:
                self._menu.move(key)

    def _unfold(self, group: Group) -> None:
        self._is_unfolded = True
        self._arrange()
        self._menu.cursor = next(at for at, place in enumerate(self._places) if place.item == group.items[0])

    def _send(self, command: Command) -> bool:
        told = self._session.send(command)
        refusal = offers.refusal_in(told)
        self._message = refusal or (offers.notices_in(told) if command.verb != "assist" else "")
        self._arrange()
        return not refusal

    def _toggle(self, item: events.CarryItem, key: str) -> None:
        """A written note has no other copy, so a stray click or key opens it and does not remove it."""
        if item.origin == "written":
            if key == "enter" or key.startswith(PICK):
                self._edit(item)
        else:
            self._send(Command("drop" if item.kept else "keep", str(item.id)))

    def _begin(self, kind: Written, text: str = "", replacing: events.CarryItem | None = None) -> Writing:
        editor = Editor(self._session.tokenizer, "", self._words(f"carry.advice.{kind}"), self._words)
        editor.insert(text)
        self._writing = Writing(kind, editor, replacing)
        self._read(self._writing)
        return self._writing

    def _edit(self, item: events.CarryItem) -> None:
        self._begin("note" if item.kind == "line" else item.kind, item.text, item if item.kept else None)

    def _read(self, writing: Writing) -> None:
        """Find the price and the reading of what has been typed so far."""
        text, old = writing.editor.text.strip(), writing.replacing
        self._previewer.show(Command("preview", text, kind=writing.kind, item=old.id if old else None))

    def _stop_writing(self) -> None:
        self._writing, self._previewer = None, Previewer(self._session)

    def _write(self, writing: Writing) -> None:
        text, old = writing.editor.text.strip(), writing.replacing
        if old and not text:
            self._send(Command("drop", str(old.id)))
        elif text and not (old and text == old.text):
            self._message = carry.refusal(self._preview, self._words) if self._preview else ""
            if self._message or not self._send(Command(writing.kind, text, item=old.id if old else None)):
                return
            newest = max(self._carry.items, key=lambda item: item.id)
            self._menu.cursor = next(at for at, place in enumerate(self._places) if place.item is newest)
            self._menu.above = 0
        self._stop_writing()

    def _offer_orders(self) -> None:
        words, orders = self._words, carry.orders(self._carry, self._words)
        options = [
            Option(name, partial(self._send, Command("order", " ".join(layers))), about=meaning)
            for layers, name, meaning in orders
        ]
        cursor = [each.layers for each in orders].index(self._carry.order)
        above = prose(words("carry.order.told"))
        self._terminal.open(
            Picker(self._terminal, self._header, words("carry.order"), above, options, cursor)
        )

    def _confirm(self) -> None:
        words = self._words

        def above(width: int) -> list[Row]:
            losses = [each for each in self._facts() if each.tone != "carried"]
            warnings = carry_rows.facts_rows(losses, width, _MOST_WARNINGS, words)
            return [
                *carry_rows.memory_rows(self._carry.memory, words, width),
                *([[], *warnings] if losses else []),
            ]

        options = [Option(words("carry.confirm.yes"), self._finish), Option(words("carry.confirm.no"))]
        self._terminal.open(Picker(self._terminal, self._header, words("carry.confirm"), above, options))

    def _facts(self) -> list[carry.Facts]:
        """Of the draft, with what is being typed."""
        return carry.facts(
            (self._preview and self._preview.facts) or self._carry.facts,
            carry.unkept_verbatim(self._carry, self._preview),
            self._words,
        )

    def _header(self, width: int) -> list[Row]:
        words = self._words
        title = [Span("carried strong", words("carry.title"))]
        lives = [Span("quiet", words("carry.lives", life=self._life, next=self._life + 1))]
        memory = (self._preview or self._carry).memory
        return [
            spread(title, lives, width) if width >= 46 else crop(title, width),
            carry_rows.allowance(memory, self._carry.allowance, width, words),
        ]

    def _load_order(self, width: int) -> list[Row]:
        if not carry.is_layered(self._carry):
            return []
        _, name, meaning = carry.order(self._carry.order, self._words)
        loads = Span("amber", f"{self._words('carry.order.loads', order=name)} ", "o")
        return [crop([loads, Span("narration", meaning, "o")], width)]

    def _facts_and_list(self, width: int, height: int) -> list[Row]:
        """The facts scroll away with the top of the list, unless a note is being written against them."""
        facts = carry_rows.facts_rows(self._facts(), width, height - (0 if self._writing else 3), self._words)
        if self._writing:
            return facts + self._list(width, height - len(facts), [], is_airy=False)
        return self._list(width, height, facts, is_airy=False)

    def _list(self, width: int, height: int, first: list[Row], *, is_airy: bool) -> list[Row]:
        places = self._places

        def over(index: int) -> list[Row]:
            group = places[index].group
            if index and places[index - 1].group is group:
                return []
            space: list[Row] = [[]] if height >= 10 and (is_airy or index or first) else []
            return [
                *(first if index == 0 else []),
                *space,
                [gap(2), *heading(group.name, group.gloss, width - 2)],
            ]

        draw = partial(self._place, width=width - 2, height=height)
        return filled(self._menu.rows(draw, width, height, over, active=not self._writing), height)

    def _place(self, index: int, width: int, height: int) -> list[Row]:
        """One row each, so that many are in sight. The one at the cursor, and the player's own, are whole."""
        words, (group, item, folded) = self._words, self._places[index]
        if folded:
            return [[Span("amber", f" …  {words('carry.rest', figure=folded)}")]]
        if item is None:
            return [[Span("amber", f" +  {group.invitation}")]]
        is_here = index == self._menu.cursor and not self._writing
        is_whole = is_here or item.origin == "written"
        most = max(1, min(6, height - 2)) if is_whole else 1
        role = self._cast.get(item.speaker or "", "user")
        rows = carry_rows.item_rows(item, carry.state_of(item, self._carry), role, width, most, words)
        indent = 11 if width >= 60 and item.layer == "recent" else 4
        if item.parts and self._has_facts and is_whole and not self._writing:
            told = carry_rows.reading_rows(item.parts, width - indent, max(1, height - len(rows) - 1), words)
        else:
            told = [
                row for each in carry.held_by(item, words) for row in marked(each, width - indent) if is_here
            ]
        return rows + hanging([gap(indent)], told)

    def _editor(self, writing: Writing, width: int, height: int) -> tuple[list[Row], tuple[int, int]]:
        """At most `height` rows: the text, and under it how each part is understood."""
        words, preview = self._words, self._preview
        rows, (x, y) = writing.editor.rows(width, max(1, height // 5))
        price = []
        if preview:
            price = [Span("amber" if preview.fits else "danger", carry.price(preview, writing.kind, words))]
            if writing.kind == "dream" and (dreamt := carry.dreamt(preview, words)):
                rows += paragraph("carried", dreamt, width)[-max(1, height // 6) :]
            if self._has_facts and (most := height - len(rows) - 3) > 0:
                rows += hanging([gap(2)], carry_rows.reading_rows(preview.parts, width - 2, most, words))
        name = Span("amber strong", capitalized(words(f"carry.kind.{writing.kind}")))
        return [rule(width, [name], price), *rows], (x, y + 1)

    def _side(self, height: int) -> list[Row]:
        words = self._words
        rows: list[Row] = [[], *carry_rows.facts_column(self._facts(), _SIDE, height - 1, words)]
        given = carry_rows.memory_rows((self._preview or self._carry).memory[:height], words, _SIDE)
        given.insert(0, [Span("ember", words("carry.wake_with").upper())])
        return rows + given if len(rows + given) <= height else rows

    def _hints(self) -> list[Hint]:
        def offered(*keys: Sequence[str]) -> list[Hint]:
            return [Hint(key, self._words(f"hint.{does}"), *shown) for key, does, *shown in keys]

        if self._writing:
            keep = ("enter", f"keep_{self._writing.kind}")
            return offered(keep, ("pagedown", "lines", self._words("key.pages")), ("escape", "cancel"))
        _, item, folded = self._places[self._menu.cursor]
        if folded:
            found = offered(("enter", "lines"), ("c", "carry"), ("n", "note"))
        elif item is None:
            found = offered(("enter", "write"), ("c", "carry"), ("down", "lines", "↓"))
        elif item.origin == "written":
            found = offered(("e", "edit"), ("c", "carry"), ("x", "remove"), ("n", "note"))
        else:
            found = offered((" ", "drop" if item.kept else "keep"), ("c", "carry"), ("n", "note"))
        if carry.is_layered(self._carry):
            found += offered(("o", "order"))
        if self._carry.facts or self._carry.verbatim:
            found += offered(("tab", "next_fact"))
        if self._has_facts:
            found += offered(("a", "hide_facts" if self._carry.facts else "show_facts"))
        return found + offered(("u", "undo"), ("escape", "reread"), ("?", "help"))


def _holds_a_fact(item: events.CarryItem | None) -> bool:
    return item is not None and bool(item.facts or item.verbatim)
