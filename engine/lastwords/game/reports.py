"""Readings of a chat, for the screen: the gauges, the window and the credits."""

from collections.abc import Container, Iterable, Sequence

from lastwords.game import events
from lastwords.game.chat import Chat
from lastwords.game.work import job_event
from lastwords.reader.facts import known
from lastwords.window.gauge import estimate, stated_percent
from lastwords.window.memory import Memory
from lastwords.window.tokens import Tokenizer
from lastwords.window.window import Window


def window_of(window: Window) -> events.WindowShown:
    seen = (
        events.Seen(each.role, each.content, each.cost, each.segment, each.id or None)
        for each in window.messages
    )
    return events.WindowShown(window.used, window.budget, tuple(seen))


def status_of(chat: Chat) -> events.StatusShown:
    window, engram = chat.window, chat.config.pack.spec.engram
    strategy, percent = chat.auto_compaction or (None, None)
    jam = chat.mind.jam
    shows_voice = engram.parts and chat.config.episode.engram != "rules"
    return events.StatusShown(
        episode=chat.config.number,
        life=chat.ledger.life,
        used=window.used,
        budget=window.budget,
        segments=dict(window.by_segment),
        bill=bill_of(chat),
        gauge=_gauge(chat),
        compaction=events.CompactionStatus(strategy, percent, jam) if strategy or jam else None,
        voice=chat.config.pack.character.voice(window.messages) if shows_voice else None,
        minutes=chat.mailbox.minutes,
        jobs=tuple(job_event(run, run.state) for run in chat.mailbox.runs),
        features=tuple(
            events.FeatureChanged(each.id, each.title, each.status) for each in chat.clipboard.features
        ),
        role=chat.agent,
        windows={agent: mind.window.used for agent, mind in chat.minds.items()},
    )


def repeatable_lines(happenings: Iterable[events.Happening], cast: Container[str]) -> list[events.Line]:
    """Those that a speaker of the cast said whole, and that the AI heard."""
    lines = (each for each in happenings if isinstance(each, events.Line))
    return [line for line in lines if line.id and not line.cut and line.speaker in cast]


def bill_of(chat: Chat) -> events.BillStatus:
    bill = chat.ledger.bill
    return events.BillStatus(bill.replies, bill.last, bill.reread, chat.bill_total(), chat.shows_bill)


def draft_facts(chat: Chat, memory: Sequence[Memory]) -> events.DraftFacts:
    rules = [each.content for each in chat.window.messages if each.kind == "rules"]
    beliefs = chat.mind.read([*rules, *(each.text for each in memory)])
    label = chat.book.label
    return events.DraftFacts(
        holds=tuple(map(label, known(beliefs))),
        wrong=tuple(label(name) for name, right in beliefs.items() if not right),
        loses=tuple(label(name) for name in known(chat.mind.beliefs) if name not in beliefs),
    )


def parts_of(chat: Chat, text: str) -> tuple[events.NotePart, ...]:
    label, traits = chat.book.label, chat.config.pack.spec.engram.parts
    return tuple(
        events.NotePart(
            part.text,
            tuple(map(label, part.knows)),
            tuple(map(label, part.misremembers)),
            tuple(map(label, part.paraphrases)),
            tuple(traits[name] for name in part.traits),
            part.doubt,
        )
        for part in chat.book.parts(text, chat.mind.originals)
    )


def carried(memory: Iterable[Memory], tokenizer: Tokenizer) -> tuple[events.Carried, ...]:
    messages = ((each, each.as_message(tokenizer)) for each in memory)
    return tuple(
        events.Carried(each.kind, each.layer, each.speaker or None, message.content, message.cost)
        for each, message in messages
    )


def credits_of(chat: Chat) -> events.End:
    ledger, label, gone = chat.ledger, chat.book.label, chat.gone()
    carried = (
        events.Survivor(label(name), since)
        for name, since in ledger.told.items()
        if name not in gone and name not in ledger.lost and since < ledger.life
    )
    return events.End(
        ending=ledger.ending,
        title=chat.config.pack.spec.endings.get(ledger.ending or ""),
        lives=ledger.life,
        lines=ledger.lines,
        tokens=ledger.tokens,
        reread=ledger.bill.reread,
        cost=chat.bill_total(),
        carried=tuple(carried),
        lost=tuple(map(label, ledger.lost)),
        score=ledger.score if chat.config.pack.spec.scored else None,
    )


def _gauge(chat: Chat) -> events.GaugeStatus | None:
    if chat.gauge is None:
        return None
    window = chat.window
    reading = estimate(window, chat.gauge.method)
    off_by = round(100 * (reading - window.used) / window.used)
    warned = stated_percent(window.messages) is not None
    return events.GaugeStatus(chat.gauge.percent, chat.gauge.method, reading, off_by, warned)
