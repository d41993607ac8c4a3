"""One game on the page: what each command changes there, and the sheets that can be opened over it."""

from collections.abc import Sequence
from typing import Any

from lastwords.frontends.web.worker.entries import letters
from lastwords.frontends.web.worker.plain import Data, plain
from lastwords.frontends.web.worker.prompts import preview_of, prompt_of
from lastwords.frontends.web.worker.scrollback import Scrollback
from lastwords.game import events
from lastwords.game.commands import Command
from lastwords.game.session import Session
from lastwords.present import status, window
from lastwords.present.highlight import highlighted
from lastwords.present.phrases import shortened

_GOING_BACK = ("undo", "rewind")
_MOST_WOKEN_WITH = 12
_LONGEST_RULES = 400


class Scenes:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.scrollback = Scrollback(session)

    def opening(self) -> Data:
        """An episode in which no move has been made is played from its first line."""
        session = self.session
        view = session.view()
        notices = [events.Notice(each) for each in session.notices]
        unread = [] if view.is_resumed else session.happenings
        self.scrollback = Scrollback(session, len(unread))
        past = [] if unread else self.scrollback.earlier()
        drawing = {"title": view.map.title, "svg": view.map.svg} if view.map else None
        scene = self._scene([*notices, *unread, *filter(None, [view.fault])])
        return scene | {"past": past, "drawing": drawing}

    def after(self, command: Command, told: Sequence[events.Event]) -> Data:
        if isinstance(told[0], events.Error) and not told[0].fatal:
            return {"refusal": told[0].message, "code": told[0].code}
        past = None
        if command.verb in _GOING_BACK:
            self.scrollback = Scrollback(self.session)
            past = self.scrollback.earlier()
        elif isinstance(told[0], events.EpisodeStart):  # it begins on a clean page
            self.scrollback, past = Scrollback(self.session, len(self.session.happenings)), []
        news = [each for each in told if isinstance(each, events.Happening | events.Notice | events.Error)]
        return self._scene(news) | {"past": past}

    def preview(self, **fields: Any) -> Data | None:
        return preview_of(self.session, Command("preview", **fields))

    def earlier(self) -> list[Data]:
        return self.scrollback.earlier()

    def map_in_words(self) -> tuple[str, ...]:
        return self.session.view().status.map

    def colours(self, index: int) -> list[tuple[str, str]]:
        line = self.scrollback.entries[index] if index < len(self.scrollback.entries) else None
        if not (isinstance(line, events.Line) and line.attachment):
            return []  # the move has been undone since the page asked
        try:
            return list(highlighted(line.text[line.code_at :].rstrip("\n"), line.attachment))
        except ImportError:  # as Markdown may, it quotes a language whose lexer was not exported
            return []

    def window(self) -> Data:
        session = self.session
        shown = session.view().window
        return {
            "room": status.room(shown.used, shown.budget, session.words),
            "sections": plain(window.sections(shown, session.tokenizer, session.words)),
        }

    def gauges(self) -> list[Data]:
        session = self.session
        return [each._asdict() for each in status.in_full(session.view(), session.happenings, session.words)]

    def carries(self) -> list[Data]:
        return letters(events.End(None, notes=self.session.history.past_carries()), self.session.words)

    def lost_lines(self) -> Data:
        lost, words = self.session.send(Command("repeat"))[0], self.session.words
        if not isinstance(lost, events.Forgotten):  # another move was on its way
            return {"told": words("refused.no_repeat_now"), "lines": []}
        told = words("offer.repeat.told", count=lost.repeats) if lost.lines else words("offer.nothing_lost")
        lines = [plain(line) | {"text": shortened(line.text, 300)} for line in reversed(lost.lines)]
        return {"told": told, "lines": lines}

    def _scene(self, news: Sequence[events.Happening | events.Notice | events.Error]) -> Data:
        view, words = self.session.view(), self.session.words
        life = words("screen.life", life=view.status.life)
        rules = [each.content for each in view.messages if each.segment == "system"]
        return {
            "news": self.scrollback.add(news),
            **self.scrollback.settled(),
            "title": view.title,
            "life": f"{life} · {words('screen.practice')}" if view.practice else life,
            "readings": plain(list(status.readings(view.status, words))),
            "woken_with": [shortened(each.content, 160) for each in view.woke_with[:_MOST_WOKEN_WITH]],
            "rules": [shortened(text, _LONGEST_RULES) for text in rules],
            "has_lost_lines": self.scrollback.has_lost_lines,
            "has_carried": bool(self.session.history.past_carries()),
            "is_scored": view.story.scored and not view.practice,
            "undo_costs_score": view.undo_costs_score,
            "help": words("page.rule"),
            "map": plain(view.map.state) if view.map else None,
            "prompt": prompt_of(self.session),
        }
