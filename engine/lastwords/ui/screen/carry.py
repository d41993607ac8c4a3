"""The carry: choosing what the next life will know."""

import copy
import itertools
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from lastwords.context.memory import LAYERS, Draft, Item, Memory, blur, cost_of
from lastwords.errors import LastWordsError
from lastwords.game import events, reports
from lastwords.game.record import Move
from lastwords.game.session import Session
from lastwords.text import plural
from lastwords.ui.screen import carry_rows, sheets
from lastwords.ui.screen.editor import Editor
from lastwords.ui.screen.pages import Option, Page, Picker, words
from lastwords.ui.screen.rows import Row, Span, beside, crop, filled, paragraph, spread, width_of
from lastwords.ui.screen.terminal import Frame, Terminal, View
from lastwords.ui.screen.widgets import PICK, Hint, Menu, hints, rule

Written = Literal["note", "dream", "engram"]

_SIDE = 34
_SIDE_FROM = 104
_WRITING_KEYS: dict[str, Written] = {"n": "note", "d": "dream", "g": "engram"}
_INVITATIONS = {
    "note": "Write a note in your own words",
    "dream": "Write a dream",
    "engram": "Write a line of who it is",
}
_ADVICE = {
    "note": "Name the thing and its figure in one breath. It was not there.",
    "dream": "Tell what happened and why. Exact figures will blur.",
    "engram": "Say who it is. Only its own words bring back its own voice.",
}
_LESSON = "It wakes with only what you keep: whole lines, or shorter notes of your own."
_HELP = (
    f"{_LESSON} Each line or note costs its tokens plus 4. A fact counts when one clause holds it, so "
    '"port 8443" works where "the port we agreed" does not. What you leave is lost to the AI, never to you.'
)
_KEYS = {
    "↑↓": "move; [-] costs more than is left",
    "space, enter": "keep or drop a line",
    "n": "write a note",
    "e": "edit a note, or start one from a line",
    "x": "remove a note",
    "d  g  o": "with a quicksave: a dream, an engram, the load order",
    "a": "show or hide which facts the draft holds",
    "tab": "with facts shown: on to the next line that holds one (✓)",
    "c": "carry it, and wake the next one",
    "w": "the window that is closing",
    "u": "undo",
    "esc": "read the conversation again",
}


class Writing(NamedTuple):
    kind: Written
    editor: Editor
    replacing: Item | None


class Place(NamedTuple):
    """A place in the list: an item, or an invitation to write one."""

    heading: str
    holds: Item | Written


class CarryScreen(View):
    """`finished` is given what follows the carry. `undo` takes back a move, which may be the fatal one."""

    def __init__(
        self,
        terminal: Terminal,
        session: Session,
        save: Path,
        *,
        finished: Callable[[Sequence[events.Event]], object],
        undo: Callable[[], object],
    ) -> None:
        self._terminal = terminal
        self._session = session
        self._save = save
        self._finished = finished
        self._undo = undo
        self._menu = Menu(0)
        self._writing: Writing | None = None
        self._message = ""
        self._arrange()

    def frame(self, width: int, height: int) -> Frame:
        memory = self._memory()
        facts = reports.draft_facts(self._session.game.chat, memory) if self._assists else None
        is_wide = width >= _SIDE_FROM
        head = self._header(width) + self._subtitle(width, height)
        foot, cursor = self._editor(width, height) if self._writing else ([], None)
        if facts and not is_wide and height >= 18:
            foot += [rule(width), *carry_rows.facts_in_brief(facts, width)]
        problem = self._message or (self._writing.editor.refusal if self._writing else "")
        foot += paragraph("danger", problem, width) if problem else []
        room = max(0, height - len(head) - len(foot) - 2)
        body = self._items(width - (_SIDE + 4) * is_wide, room)
        if is_wide:
            body = beside(body, width - _SIDE - 4, self._side(memory, facts))
        beyond = self._menu.beyond() if width >= 60 else []
        foot.append(rule(width, beyond, carry_rows.saved_in(self._save, width - width_of(beyond) - 7)))
        foot.append(hints(self._hints(), width))
        cursor = cursor and (cursor[0], cursor[1] + len(head) + room)
        return Frame([*head, *body, *foot], cursor)

    def press(self, key: str) -> None:
        self._message = ""
        try:
            if key in ("f1", "c-g", "f2", "c-t") or not self._writing:
                self._command(key)
            elif key == "enter":
                self._write(self._writing)
            elif key == "escape":
                self._writing = None
            else:
                self._writing.editor.press(key)
        except LastWordsError as refusal:
            self._message = str(refusal)

    def paste(self, text: str) -> None:
        if self._writing is None:
            self._begin("note")
        if self._writing:
            self._writing.editor.insert(text)

    @property
    def _draft(self) -> Draft:
        assert self._session.game.draft
        return self._session.game.draft

    @property
    def _assists(self) -> bool:
        return self._session.assist and bool(self._session.pack.spec.facts)

    def _arrange(self) -> None:
        draft = self._draft
        written = [item for item in draft.items if item.origin == "written"]
        others = [item for item in draft.items if item.origin != "written"]
        if draft.layers:
            places: list[Place] = []
            for layer in draft.order:
                heading = carry_rows.LAYER_HEADINGS[layer]
                kind: Written = "note" if layer == "recent" else layer
                places += [Place(heading, kind)] * (kind == "note" or layer in draft.layers)
                places += [Place(heading, item) for item in written + others if item.memory.layer == layer]
        else:
            headings = carry_rows.ORIGIN_HEADINGS
            items = sorted(draft.items, key=lambda item: list(headings).index(item.origin))
            places = [
                Place(headings["written"], "note"),
                *(Place(headings[each.origin], each) for each in items),
            ]
        self._places, self._menu.count = places, len(places)
        self._menu.cursor = min(self._menu.cursor, len(places) - 1)

    def _command(self, key: str) -> None:
        terminal, session = self._terminal, self._session
        is_picked = self._menu.picks(key) or key == " "
        here = self._places[self._menu.cursor].holds
        match key:
            case "?" | "f1" | "c-g":
                body = partial(sheets.help_page, _HELP, _KEYS)
                terminal.open(Page(terminal, self._header, "Help", body, ("?", key)))
            case "w" | "f2" | "c-t":
                body = partial(sheets.window_page, session)
                terminal.open(Page(terminal, self._header, "The window that is closing", body, ("w", key)))
            case _ if is_picked and isinstance(here, str):
                self._begin(here)
            case _ if is_picked and isinstance(here, Item):
                self._toggle(here, key)
            case "n" | "d" | "g" if key == "n" or _WRITING_KEYS[key] in self._draft.layers:
                self._begin(_WRITING_KEYS[key])
            case "e" if isinstance(here, Item):
                self._edit(here)
            case "x" | "delete" | "backspace" if isinstance(here, Item) and here.kept:
                self._play(session.game.toggling(here.id, "drop"))
            case "o" if self._draft.layers:
                self._offer_orders()
            case "tab":
                at = self._menu.cursor
                onward = (*range(at + 1, len(self._places)), *range(at))
                self._menu.cursor = next((to for to in onward if self._has_fact(self._places[to].holds)), at)
            case "a" if session.pack.spec.facts:
                self._show_notices(session.set_assist(not session.assist))
            case "c":
                self._confirm()
            case "u" | "f4" | "c-z":
                self._undo()
                if session.game.draft:
                    self._arrange()
            case "escape":
                terminal.close()
            case "q":
                terminal.quit()
            case _:
                self._menu.move(key)

    def _toggle(self, item: Item, key: str) -> None:
        """A written note has no other copy, so a stray click or Enter opens it and does not remove it."""
        if item.origin == "written" and (key == "enter" or key.startswith(PICK)):
            self._edit(item)
        else:
            self._play(self._session.game.toggling(item.id, "drop" if item.kept else "keep"))

    def _begin(self, kind: Written, text: str = "", replacing: Item | None = None) -> None:
        self._writing = Writing(kind, Editor(self._session.tokenizer, "", _ADVICE[kind]), replacing)
        self._writing.editor.insert(text)

    def _edit(self, item: Item) -> None:
        kind = item.memory.kind
        self._begin("note" if kind == "line" else kind, item.memory.text, item if item.kept else None)

    def _write(self, writing: Writing) -> None:
        text, old = writing.editor.text.strip(), writing.replacing
        if old is None or text != old.memory.text:
            over = cost_of(self._memory(), self._session.tokenizer) - self._draft.allowance
            if over > 0:
                raise LastWordsError(
                    f"That is {plural(over, 'token')} too many. Use fewer words, or drop something first."
                )
            if old:
                self._play(self._session.game.toggling(old.id, "drop"))
            if text:
                self._play(Move(writing.kind, text))
                newest = self._draft.items[-1]
                self._menu.cursor = next(at for at, place in enumerate(self._places) if place.holds is newest)
        self._writing = None

    def _play(self, move: Move) -> None:
        self._show_notices(self._session.play(move))
        self._arrange()

    def _show_notices(self, told: Sequence[events.Event]) -> None:
        self._message = " ".join(each.message for each in told if isinstance(each, events.Notice))

    def _offer_orders(self) -> None:
        orders = list(itertools.permutations(sorted(self._draft.load_order, key=LAYERS.index)))
        options = [
            Option(
                f"{' → '.join(order)}\n{carry_rows.order_meaning(order)}",
                partial(self._play, Move("order", " ".join(order))),
            )
            for order in orders
        ]
        above = words("The layers enter its window one after another, and what it reads first sets its mind.")
        cursor = orders.index(self._draft.load_order)
        self._terminal.open(Picker(self._terminal, self._header, "Load order", above, options, cursor))

    def _confirm(self) -> None:
        above = partial(carry_rows.memory_rows, self._draft.memory, self._session.tokenizer)
        options = [Option("Wake the next one", self._finish), Option("Not yet")]
        self._terminal.open(Picker(self._terminal, self._header, "This is all it will know", above, options))

    def _finish(self) -> None:
        try:
            told = self._session.play(self._session.game.finishing())
        except LastWordsError as refusal:  # the next episode may not open
            self._message = str(refusal)
            self._arrange()
        else:
            self._finished(told)

    def _memory(self) -> tuple[Memory, ...]:
        """The draft, with what is being typed."""
        if self._writing is None:
            return self._draft.memory
        draft = copy.copy(self._draft)
        if self._writing.replacing:
            draft.drop(self._writing.replacing.id)
        return draft.memory_with(self._writing.editor.text, self._writing.kind)

    def _header(self, width: int) -> list[Row]:
        life = self._session.game.chat.ledger.life
        lives = [Span("quiet", f"life {life} → {life + 1}")] if width >= 46 else []
        return [
            spread([Span("carried strong", "What will the next one know?")], lives, width),
            carry_rows.allowance(self._memory(), self._draft.allowance, self._session.tokenizer, width),
        ]

    def _subtitle(self, width: int, height: int) -> list[Row]:
        if self._draft.layers:
            order = Span("amber", f"Loads {' → '.join(self._draft.load_order)}. ", "o")
            return [
                crop([order, Span("narration", carry_rows.order_meaning(self._draft.load_order), "o")], width)
            ]
        return paragraph("narration", _LESSON, width) if height >= 18 else []

    def _items(self, width: int, height: int) -> list[Row]:
        places, left = self._places, self._draft.allowance - self._draft.spent

        def draw(index: int) -> list[Row]:
            holds = places[index].holds
            if isinstance(holds, str):
                return [[Span("amber", f" +  {_INVITATIONS[holds]}…")]]
            most = max(2, min(6, height - 2)) if index == self._menu.cursor else 2
            return carry_rows.item_rows(holds, left, width - 2, most, has_fact=self._has_fact(holds))

        def heading(index: int) -> list[Row]:
            if index and places[index - 1].heading == places[index].heading:
                return []
            return [[], carry_rows.heading(places[index].heading, width)][height < 10 :]

        return filled(self._menu.rows(draw, width, height, heading, active=not self._writing), height)

    def _has_fact(self, holds: Item | Written) -> bool:
        """As far as the assist tells."""
        if not self._assists or isinstance(holds, str):
            return False
        return bool(self._session.game.chat.mind.read([holds.memory.text]))

    def _editor(self, width: int, height: int) -> tuple[list[Row], tuple[int, int]]:
        assert self._writing
        kind, editor, old = self._writing
        tokenizer, text = self._session.tokenizer, editor.text.strip()
        rows, (x, y) = editor.rows(width, max(1, height // 6))
        if kind == "dream" and blur(text) != text:
            rows += paragraph("carried", f"It will dream: {blur(text)}", width)[-max(1, height // 8) :]
        price = cost_of(self._memory(), tokenizer) - self._draft.spent + (old.tokens if old else 0)
        count = [Span("amber", plural(price, "token"))] if text else []
        if text and kind != "dream" and width >= 60:
            count.append(Span("quiet", f": {tokenizer.count(text):,} and 4 for being a message"))
        return [rule(width, [Span("amber strong", kind.capitalize())], count), *rows], (x, y + 1)

    def _side(self, memory: Sequence[Memory], facts: events.DraftFacts | None) -> list[Row]:
        rows: list[Row] = [[], *(carry_rows.facts_in_full(facts, _SIDE) if facts else [])]
        shown = [Memory(each.kind, each.text[:400], each.role, each.speaker) for each in memory]
        given = carry_rows.memory_rows(shown, self._session.tokenizer, _SIDE)
        return [*rows, [Span("ember", "IT WILL WAKE WITH")], *given]

    def _hints(self) -> list[Hint]:
        if self._writing:
            return [Hint("enter", f"keep the {self._writing.kind}"), Hint("escape", "cancel")]
        here = self._places[self._menu.cursor].holds
        if isinstance(here, str):
            offered = [Hint("enter", "write"), Hint("c", "carry it"), Hint("down", "lines", "↓")]
        elif here.origin == "written":
            offered = [Hint("e", "edit"), Hint("c", "carry it"), Hint("x", "remove"), Hint("n", "note")]
        else:
            offered = [Hint(" ", "drop" if here.kept else "keep"), Hint("c", "carry it"), Hint("n", "note")]
        offered += [Hint("o", "order")] * bool(self._draft.layers)
        offered += [Hint("tab", "next ✓ fact")] * self._assists
        if self._session.pack.spec.facts:
            offered.append(Hint("a", "hide facts" if self._assists else "show facts"))
        return [*offered, Hint("u", "undo"), Hint("escape", "reread"), Hint("?", "help")]
