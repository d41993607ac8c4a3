"""Writing down where a game stands, as a `Moment`. `resuming` reads it back."""

from typing import NamedTuple

from msgspec import UNSET

from lastwords.game.chat import Chat, settings_of
from lastwords.game.game import Game, Snapshot
from lastwords.game.record import (
    ChatState,
    Moment,
    StoredChat,
    StoredDraft,
    StoredInterruption,
    StoredMessage,
    StoredMind,
    StoredStory,
    Version,
)
from lastwords.ink.saving.stored import StateWriter, StoredOutline
from lastwords.window.clipboard import Agent
from lastwords.window.mind import Mind, Verdicts
from lastwords.window.window import Message

_NO_VERDICTS = Verdicts()


class Point(NamedTuple):
    """The game after so many moves, when so many things had happened."""

    snapshot: Snapshot
    moves: int
    happened: int


class _Judged(NamedTuple):
    """A window as last stored, and all that its verdicts depended on."""

    grounds: object
    messages: list[Message]
    stored: list[int | StoredMessage]


class Storer:
    """For one game. It adds to `versions` whatever the moments that it makes will need."""

    def __init__(self, game: Game, versions: dict[str, Version]) -> None:
        self.versions = versions
        self._game = game
        self._judged: dict[Agent, _Judged] = {}

    def moment(self, point: Point, *, lasting: bool = False) -> Moment:
        state, stop, draft, _ = point.snapshot
        assert stop is not None
        config, flow, life = self._game.config, state.flow, state.chat.life
        writer = StateWriter(self._game.director.runtime, state.ink)
        interruption = None
        if life.interruption:
            place, returns, asking = life.interruption
            interruption = StoredInterruption(
                writer.bookmark(place), tuple(map(writer.bookmark, returns)), asking
            )
        story = StoredStory(
            writer.ink(),
            tuple(map(writer.bookmark, flow.returns)),
            flow.over,
            writer.section(flow.scene),
            tuple(map(writer.section, sorted(flow.played))),
            flow.asking,
            flow.asked_ahead,
            flow.last_text,
            life.phase,
            interruption,
            life.deaths,
            life.in_a_row,
        )
        script = config.pack.fingerprint(config.number)
        self._add_to_version(script, writer.outline())
        stored_draft = (
            StoredDraft(draft.allowance, draft.items, draft.order, draft.next_id) if draft else None
        )
        return Moment(
            point.moves, point.happened, script, stop, self._chat(state.chat), story, stored_draft, lasting
        )

    def _add_to_version(self, script: str, outline: StoredOutline) -> None:
        config, earlier = self._game.config, self.versions.get(script)
        sections = earlier.outline.sections if earlier else {}
        facts = tuple(config.pack.facts)
        if earlier is None or earlier.facts != facts or not outline.sections.items() <= sections.items():
            outline = StoredOutline(sections | outline.sections, outline.section_names)
            self.versions[script] = Version(outline, facts, config.tokenizer.name)

    def _chat(self, chat: Chat) -> StoredChat:
        fields = {name: getattr(chat, name) for name in ChatState.__struct_fields__}
        for name, usual in settings_of(chat.config.episode).items():
            if getattr(chat, name) != usual:
                fields[name] = getattr(chat, name)
        minds = {
            agent: StoredMind(
                self._messages(agent, mind),
                UNSET if mind.window.budget == chat.config.budget else mind.window.budget,
                mind.window.read,
                dict(mind.originals),
                mind.jam,
                mind.accounts,
            )
            for agent, mind in chat.minds.items()
        }
        return StoredChat(minds=minds, **fields)

    def _messages(self, agent: Agent, mind: Mind) -> tuple[int | StoredMessage, ...]:
        """A window mostly grows, so only its new messages are judged."""
        grounds, messages = (mind.book, mind.saved, mind.originals), list(mind.window.messages)
        last = self._judged.get(agent)
        stored: list[int | StoredMessage] = []
        if last and last.grounds == grounds:
            shared = min(len(messages), len(last.messages))
            if messages[:shared] == last.messages[:shared]:
                stored = last.stored[:shared]
        stored += (_stored(each, mind.verdicts(each)) for each in messages[len(stored) :])
        self._judged[agent] = _Judged(grounds, messages, stored)
        return tuple(stored)


def _stored(message: Message, verdicts: Verdicts) -> int | StoredMessage:
    is_plain_line = message.id > 0 and message.kind == "line" and not (message.quotes or message.typed)
    return message.id if is_plain_line and verdicts == _NO_VERDICTS else StoredMessage(message, verdicts)
