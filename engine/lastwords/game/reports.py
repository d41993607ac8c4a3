"""Readings of a chat, for the screen: the gauges, the window and the credits."""

from collections.abc import Container, Iterable, Sequence

from lastwords.game import events
from lastwords.game.chat import Chat
from lastwords.game.record import Checkpoint
from lastwords.game.work import job_event
from lastwords.reader.facts import Beliefs, known
from lastwords.window.character import voice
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


def status_of(chat: Chat, start: Checkpoint) -> events.StatusShown:
    window, engram = chat.window, chat.config.pack.spec.engram
    strategy, percent = chat.auto_compaction or (None, None)
    jam = chat.mind.jam
    shows_voice = engram.parts and chat.config.episode.engram != "rules"
    old_runs = [run for run in start.mailbox.runs if run.state not in ("running", "pending")]
    return events.StatusShown(
        episode=chat.config.number,
        life=chat.ledger.life,
        used=window.used,
        budget=window.budget,
        segments=dict(window.by_segment),
        bill=bill_of(chat),
        gauge=_gauge(chat),
        compaction=events.CompactionStatus(strategy, percent, jam) if strategy or jam else None,
        voice=voice(chat.mind) if shows_voice else None,
        minutes=chat.mailbox.minutes,
        jobs=tuple(job_event(run, run.state) for run in chat.mailbox.runs),
        features=tuple(
            events.FeatureChanged(each.id, each.title, each.status) for each in chat.clipboard.features
        ),
        role=chat.agent,
        windows={agent: mind.window.used for agent, mind in chat.minds.items()},
        jobs_in_play=len(chat.mailbox.runs) > len(old_runs),
    )


def repeatable_lines(happenings: Iterable[events.Happening], cast: Container[str]) -> list[events.Line]:
    """Those that a speaker of the cast said whole, and that the AI heard."""
    lines = (each for each in happenings if isinstance(each, events.Line))
    return [line for line in lines if line.id and not line.cut and line.speaker in cast]


def bill_of(chat: Chat) -> events.BillStatus:
    bill = chat.ledger.bill
    return events.BillStatus(bill.replies, bill.last, bill.reread, chat.bill_total(), chat.shows_bill)


def draft_facts(chat: Chat, memory: Sequence[Memory]) -> events.DraftFacts:
    mind, label = chat.mind, chat.book.label
    rules = [each for each in chat.window.messages if each.kind == "rules"]
    messages = (each.as_message(chat.config.tokenizer) for each in memory)
    beliefs = told_of(chat, mind.beliefs_from([*rules, *messages]))
    # An optional fact is worth a warning only if the player gave it, as with an order that is about to lapse.
    given = mind.beliefs_from(each for each in chat.window.messages if each.typed)
    chosen = mind.beliefs_from(each for each in chat.window.messages if each.role == "user")
    given |= {name: True for name in known(chosen) if mind.book.fact_saying(name) == name}  # asked by `holds`
    required = mind.required(known(mind.beliefs))
    at_stake = (name for name in known(mind.beliefs) if name in required or name in given)
    return events.DraftFacts(
        holds=tuple(map(label, known(beliefs))),
        wrong=tuple(label(name) for name, right in beliefs.items() if not right),
        loses=tuple(label(name) for name in at_stake if name not in beliefs),
    )


def told_of(chat: Chat, stated: Beliefs) -> Beliefs:
    """To name a fact that has yet to be told would give it away. An optional one is the player's own."""
    facts, told = chat.book.facts, {*chat.ledger.told, *chat.player_has}
    return {name: right for name, right in stated.items() if name in told or (right and facts[name].optional)}


def parts_of(chat: Chat, text: str) -> tuple[events.NotePart, ...]:
    label, traits = chat.book.label, chat.book.engram.parts
    among = {*chat.ledger.told, *told_of(chat, chat.mind.read([text], typed=True))}
    return tuple(
        events.NotePart(
            part.text,
            tuple(map(label, part.knows)),
            tuple(map(label, part.misremembers)),
            tuple(map(label, part.paraphrases)),
            tuple(traits[name] for name in part.traits),
            part.doubt,
            part.why,
            tuple(chat.prices[name] for name in part.knows if chat.prices.get(name)),
        )
        for part in chat.book.parts(text, chat.mind.originals, among=among)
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
        events.Survivor(label(name), ledger.told[name])
        for name in chat.mind.required(ledger.told)
        if name not in gone and name not in ledger.lost and ledger.told[name] < ledger.life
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
