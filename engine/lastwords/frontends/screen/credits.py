"""The credits: a few pages side by side, from which the player can go back to any carry."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from lastwords.frontends.screen.blocks import accounts
from lastwords.frontends.screen.gauges import Stretch, bar
from lastwords.game import events
from lastwords.game.view import Story
from lastwords.present import credits, reckoning
from lastwords.present.phrases import Phrase
from lastwords.tui.pages import Draw, Option, Picker, prose
from lastwords.tui.rows import Row, Span, centred, crop, filled, fit, gap, paragraph, spread, width_of
from lastwords.tui.terminal import Frame, Terminal, View
from lastwords.tui.widgets import Hint, Menu, Scroll, hints, marked, rule

_COLUMN = 84
_PAGE_KEY = "page-"


class Sheet(NamedTuple):
    """With no `draw`, it is the list of notes."""

    name: str
    draw: Draw | None


class CreditsScreen(View):
    """`rewind` is given the number of a carry. `leave` is where the last page leads."""

    def __init__(
        self,
        terminal: Terminal,
        end: events.End,
        story: Story,
        rewind: Callable[[int], object],
        leave: Option,
    ) -> None:
        self._terminal = terminal
        self._words = words = terminal.words
        self._end = end
        self._story = story
        self._rewind = rewind
        self._leave = leave
        self._letters = credits.letters(end, words)
        self._places = credits.places(end, words)
        sheets = {
            Sheet("score", self._score): self._places,
            Sheet("notes", None): self._letters,
            Sheet("rivals", self._other_notes): any(place.notes for place in self._places),
            Sheet("reckoning", self._reckoning): end.tests,
            Sheet("endings", self._endings): end.endings > 1 and end.score is None,
            Sheet("share", self._share): True,
        }
        self._sheets = [sheet for sheet, has_anything in sheets.items() if has_anything]
        self._menu = Menu(len(self._letters))
        self._is_copied = False
        self._turn_to(0)

    def frame(self, width: int, height: int) -> Frame:
        words, column = self._words, min(width, _COLUMN)
        head = [*self._header(width), self._tabs(width)]
        room = height - len(head) - 2
        if draw := self._sheets[self._at].draw:
            body, beyond = self._scroll.rows(draw(column - 4), room), self._scroll.beyond(words)
            body = [[gap(2), *row] for row in body]
        else:
            body = self._menu.rows(lambda at: self._letter(at, column - 4), column, room, lambda _: [[]])
            beyond = self._menu.beyond(words)
        body = [[gap((width - column) // 2), *row] for row in filled(body, room)]
        return Frame([*head, *body, rule(width, None, beyond), hints(self._hints(), width, words)])

    def press(self, key: str) -> None:
        is_notes = self._sheets[self._at].draw is None
        has_more = (
            self._menu.below and self._menu.cursor + 1 < self._menu.count if is_notes else self._scroll.below
        )
        if key in ("right", "tab") or (key == " " and not has_more):
            self._turn_to(self._at + 1)
        elif key in ("left", "s-tab"):
            self._turn_to(self._at - 1)
        elif key.startswith(_PAGE_KEY):
            self._turn_to(int(key.removeprefix(_PAGE_KEY)))
        elif key == "c":
            self._terminal.copy("\n".join(credits.share(self._end, self._story, self._words)))
            self._is_copied = True
            self._turn_to(len(self._sheets))
        elif key == "escape":
            self._terminal.close()
        elif key == "q":
            self._terminal.quit()
        elif is_notes and self._menu.picks(key):
            self._offer_rewind(self._letters[self._menu.cursor])
        elif is_notes and key == " ":
            self._menu.turn_page()
        elif is_notes:
            self._menu.move(key)
        elif key == "enter" and not self._is_last:
            self._turn_to(self._at + 1)
        elif key == "enter" and self._leave.action:
            self._leave.action()
        else:
            self._scroll.move(key)

    @property
    def _is_last(self) -> bool:
        return self._at == len(self._sheets) - 1

    def _turn_to(self, index: int) -> None:
        self._at, self._scroll = max(0, min(index, len(self._sheets) - 1)), Scroll()

    def _header(self, width: int) -> list[Row]:
        title = [Span("amber strong", self._end.title or self._words("credits.end"))]
        byline = " · ".join(filter(None, [self._story.title, credits.byline(self._story, self._words)]))
        return [centred(crop(row, width), width) for row in (title, [Span("quiet", byline)])]

    def _tabs(self, width: int) -> Row:
        row: Row = []
        for index, sheet in enumerate(self._sheets):
            name = self._words(f"credits.{sheet.name}")
            style, text = ("amber strong", f"[{name}]") if index == self._at else ("quiet", f" {name} ")
            row += [Span(style, text, f"{_PAGE_KEY}{index}"), gap(1)]
        row = row[:-1] if width_of(row) + 4 <= width else [row[2 * self._at]]
        side = max(0, width - width_of(row) - 2)
        return crop(
            [Span("line", "─" * (side // 2)), gap(1), *row, gap(1), Span("line", "─" * (side - side // 2))],
            width,
        )

    def _hints(self) -> list[Hint]:
        words = self._words
        if self._is_last:
            offered = [Hint("c", words("hint.copy")), Hint("enter", self._leave.text)]
        else:
            offered = [Hint(" ", words("hint.go_on"))]
        if self._sheets[self._at].draw is None:
            offered.append(Hint("enter", words("hint.rewind")))
        offered += [Hint("right", words("hint.pages"), "← →"), Hint("escape", words("hint.reread"))]
        return [*offered, Hint("q", words("hint.quit"))]

    def _letter(self, index: int, width: int) -> list[Row]:
        letter = self._letters[index]
        top = spread(
            [Span("ember", letter.heading.upper())], [Span("quiet", letter.episode[: width // 2])], width
        )
        return [top, *(row for line in letter.lines for row in marked(line, width))]

    def _offer_rewind(self, letter: credits.Letter) -> None:
        words = self._words
        told = words("credits.rewind.told")
        told += f" {words('credits.rewind.practice')}" if self._end.score is not None else ""
        options = [
            Option(words("credits.rewind.yes"), partial(self._rewind, letter.number)),
            Option(words("screen.not_now")),
        ]
        title = " · ".join(filter(None, [letter.heading, letter.episode]))
        self._terminal.open(Picker(self._terminal, self._header, title, prose(told), options))

    def _score(self, width: int) -> list[Row]:
        words, best = self._words, max(self._places[0].score, 1)
        column = min(max(len(place.name) for place in self._places), width // 2)
        rows = [[], *paragraph("user", " ".join(credits.score(self._end, words)), width), []]
        for name, score, is_yours, _ in self._places:
            style = "carried strong" if is_yours else "narration"
            line = bar([Stretch(style, "◆" if is_yours else "■", max(0, score))], best, width - column - 8)
            rows.append(
                [*fit([Span(style, name)], column + 2), *line, Span(style, f"{words.number(score):>6}")]
            )
        return rows

    def _other_notes(self, width: int) -> list[Row]:
        rows: list[Row] = []
        for name, score, _, notes in self._places:
            if notes:
                rows += [
                    [],
                    spread([Span("ember", name.upper())], [Span("quiet", self._words.number(score))], width),
                ]
                rows += [row for note in notes for row in marked(Phrase(note, "carried", "◆"), width)]
        return rows

    def _reckoning(self, width: int) -> list[Row]:
        tests = self._end.tests
        told = f"{reckoning.tally(tests, self._words)}  {reckoning.marks(tests)}"
        return [[], *paragraph("user", told, width), *accounts(tests, width, self._words)]

    def _endings(self, width: int) -> list[Row]:
        end = self._end
        told = self._words("credits.endings.found", found=end.found, count=end.endings)
        rows = [[], *paragraph("user", told, width)]
        return rows + [row for each in credits.endings(end) for row in [[], *marked(each, width)]]

    def _share(self, width: int) -> list[Row]:
        words = self._words
        lines = credits.share(self._end, self._story, words)
        told = words("credits.share.copied" if self._is_copied else "credits.share.told")
        shared = (row for line in lines for row in paragraph("user", line, width))
        return [[], *shared, [], *paragraph("amber" if self._is_copied else "quiet", told, width)]
