"""The functions that a script can call. See docs/reference.md; assets/lastwords.ink declares them."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple, get_args

from lastwords.errors import LastWordsError, unknown_name
from lastwords.game import compacting, quoting, reckoning, replies, work
from lastwords.game.chat import Chat
from lastwords.game.config import EpisodeConfig
from lastwords.game.record import Parting
from lastwords.ink.limits import WHOLE_NUMBER
from lastwords.reader.facts import known
from lastwords.reader.words import sentences
from lastwords.text import printable
from lastwords.window import character, clipboard, gauge, mailbox
from lastwords.window.compaction import STRATEGIES, Strategy
from lastwords.window.mind import Mind
from lastwords.window.window import Message

_RECEIPT_FIELDS = ("before", "after", "kept", "lost", "loss")


class Function(NamedTuple):
    """`parameters` are "text", "number", or a kind of name that `names_of` knows."""

    parameters: tuple[str, ...]
    run: Callable[..., object]

    def call(self, chat: Chat, name: str, arguments: tuple[object, ...]) -> object:
        pairs = zip(self.parameters, arguments, strict=True)
        result = self.run(chat, *[_argument(chat.config, name, kind, value) for kind, value in pairs])
        return min(result, WHOLE_NUMBER) if type(result) is int else result


def names_of(kind: str, config: EpisodeConfig) -> Collection[str] | None:
    """The names that an argument of this kind may take, or None if it is not a name."""
    spec = config.pack.spec
    match kind:
        case "fact":
            return spec.facts
        case "job":
            return spec.jobs
        case "trait":
            return spec.engram.parts
        case "feature":
            return [each.id for each in _features(config)]
    return _FIXED_NAMES.get(kind)


def _features(config: EpisodeConfig) -> tuple[clipboard.Feature, ...]:
    return config.task.features if config.task else ()


_FIXED_NAMES: dict[str, tuple[str, ...]] = {
    "strategy": STRATEGIES,
    "method": get_args(gauge.Method),
    "role": get_args(clipboard.Agent),
    "field": _RECEIPT_FIELDS,
    "destination": ("scene", "line"),
}


def _argument(config: EpisodeConfig, function: str, kind: str, value: object) -> object:
    if kind == "number":
        if not isinstance(value, int | float) or not abs(value) <= WHOLE_NUMBER:
            raise LastWordsError(f'{function}() needs a number, and was given "{value}".')
        return int(value)
    names = None if kind == "text" else names_of(kind, config)
    if names is not None and not (isinstance(value, str) and value in names):
        raise LastWordsError(f"{function}(): {unknown_name(kind, str(value), names)}")
    return printable(str(value))


def _parting(chat: Chat) -> Parting:
    return chat.ledger.parting or Parting("overflow")


def _show_gauge(chat: Chat, percent: int, method: gauge.Method) -> None:
    chat.gauge = gauge.Gauge(percent, method) if percent > 0 else None


def _auto_compact(chat: Chat, strategy: Strategy, percent: int) -> None:
    chat.auto_compaction = (strategy, percent) if percent > 0 else None


def _rate_limit(chat: Chat, minutes: int) -> None:
    chat.service_back_at = chat.mailbox.minutes + minutes


def _receipt(chat: Chat, field: str) -> int:
    value: int | tuple[str, ...] = getattr(chat.receipt, field) if chat.receipt else 0
    return value if isinstance(value, int) else len(value)


def _restore_trait(chat: Chat, name: str) -> None:
    if not chat.dead and (sentence := chat.book.engram.parts[name]):
        chat.say("ENGRAM", "system", sentence, "engram")


def _dream_of(chat: Chat, text: str) -> None:
    if text.strip() and text not in chat.dreams:
        chat.dreams += (text,)


def _job_state(chat: Chat, name: str) -> str:
    run = chat.mailbox.latest(name)
    return run.state if run else "none"


def _next_feature(chat: Chat) -> str:
    return clipboard.next_feature(_features(chat.config), chat.window.messages)


def _hand_back(chat: Chat, destination: str) -> None:
    chat.handing_back = destination


def _show_bill(chat: Chat, on: int) -> None:
    chat.shows_bill = bool(on)


def _show_files(chat: Chat, on: int) -> None:
    chat.shows_files = bool(on)


def _set_price(chat: Chat, fact: str, price: str) -> None:
    chat.prices = chat.prices | {fact: price}


def _set_allowance(chat: Chat, carry: int, quicksave: int) -> None:
    chat.allowances = (carry, quicksave)


def _player_heard(chat: Chat, fact: str) -> None:
    chat.player_has += (fact,)


def _answer(chat: Chat, quote: quoting.Quote) -> str:
    return replies.cite(chat, quote, is_answer=True)


def _near(chat: Chat, quote: quoting.Quote) -> str:
    return replies.cite(chat, quote, is_answer=False)


def _note_unplaced(chat: Chat) -> str:
    chat.has_unread_note = False
    return _near(chat, quoting.Quote(quoting.unplaced(chat.mind)))


def _note_facts(chat: Chat) -> int:
    mind = chat.mind
    return len(mind.required(known(mind.beliefs_from(quoting.notes_in(mind)))))


def _text_states(chat: Chat, text: str, fact: str) -> bool:
    return chat.mind.read([text], typed=True).get(fact) is True


def _was_carried(chat: Chat, fact: str) -> bool:
    return chat.mind.beliefs_from(_carried(chat)).get(fact) is True


def _carried_dream(chat: Chat) -> str:
    return chat.quoting(" ".join(each.content for each in chat.window.messages if each.kind == "dream"))


def _holds(chat: Chat, sentence: str) -> bool:
    mind, name = chat.mind.about(sentence)
    return mind.beliefs.get(name) is True


def _said_holds(chat: Chat, sentence: str) -> bool:
    mind, name = chat.mind.about(sentence)
    return mind.read([chat.saying.text], typed=True).get(name) is True


def _quote_holding(chat: Chat, sentence: str) -> str:
    player = chat.config.pack.speaker_for("user", "YOU")
    return _answer(chat, quoting.holding(*chat.mind.about(sentence), player))


def _carried_note(chat: Chat) -> str:
    notes = quoting.notes_in(chat.mind)
    text = " ".join(word for note in notes for word in note.content.split())
    _answer(chat, quoting.Quote(text, "note", tuple(note.id for note in notes)))
    return chat.quoting(text)


def _note_sentence(chat: Chat, number: int) -> str:
    found = [each for note in quoting.notes_in(chat.mind) for each in sentences(note.content)]
    return (
        _near(chat, quoting.Quote(quoting.shortened(found[number - 1]))) if 0 < number <= len(found) else ""
    )


def _carried(chat: Chat) -> list[Message]:
    return [each for each in chat.window.messages if each.segment == "carried"]


def _carried_or_typed(chat: Chat) -> list[Message]:
    """A question tells the AI nothing, so none is among them."""
    is_question = chat.config.pack.reader.is_question
    return [
        each
        for each in chat.window.messages
        if each.segment == "carried" or (each.typed and not is_question(each.content))
    ]


def _quoter(
    find: Callable[[Mind, str, Sequence[Message]], quoting.Quote], among: Callable[[Chat], list[Message]]
) -> Callable[[Chat, str], str]:
    return lambda chat, sought: _near(chat, find(chat.mind, sought, among(chat)))


def _function(parameters: str, run: Callable[..., object]) -> Function:
    return Function(tuple(parameters.split()), run)


FUNCTIONS: dict[str, Function] = {
    # The window
    "knows": _function("fact", lambda chat, fact: chat.mind.beliefs.get(fact) is True),
    "misremembers": _function("fact", lambda chat, fact: chat.mind.beliefs.get(fact) is False),
    "mentions": _function(
        "text", lambda chat, phrase: chat.config.pack.reader.mentions(reversed(chat.mind.texts), phrase)
    ),
    "tokens_used": _function("", lambda chat: chat.window.used),
    "tokens_left": _function("", lambda chat: chat.window.left),
    "percent_used": _function("", lambda chat: chat.window.percent),
    "token_budget": _function("", lambda chat: chat.window.budget),
    "life": _function("", lambda chat: chat.ledger.life),
    "deaths": _function("", lambda chat: chat.life.deaths),
    "fork": _function("", lambda chat: chat.end_life("fork")),
    "repeats_left": _function("", lambda chat: chat.repeats),
    "repeated": _function("fact", lambda chat, fact: chat.mind.read([chat.repeated]).get(fact) is True),
    "hand_back": _function("destination", _hand_back),
    "set_budget": _function("number", Chat.set_budget),
    "set_allowance": _function("number number", _set_allowance),
    "set_price": _function("fact text", _set_price),
    "text_states": _function("text fact", _text_states),
    "text_mentions": _function(
        "text text", lambda chat, text, phrase: chat.config.pack.reader.mentions([text], phrase)
    ),
    "text_cut": _function("text number", lambda chat, text, length: text[: max(0, length)].rstrip()),
    "text_upper": _function("text", lambda chat, text: text.upper()),
    # The record
    "cause_of_death": _function("", lambda chat: _parting(chat).cause if chat.ledger.parting else ""),
    "cut_off": _function("", lambda chat: _parting(chat).speaker),
    "last_words": _function("", lambda chat: " ".join(_parting(chat).said.split())),
    "unsaid": _function("", lambda chat: " ".join(_parting(chat).unsaid.split())),
    "tokens_said": _function("", lambda chat: chat.ledger.tokens),
    "tokens_carried": _function("", lambda chat: chat.ledger.carried),
    "was_told": _function("fact", lambda chat, fact: fact in chat.ledger.told),
    "facts_lost": _function("", lambda chat: len(chat.gone())),
    "lost_first": _function("", lambda chat: next(map(chat.book.label, chat.ledger.lost), "")),
    "tokens_reread": _function("", lambda chat: chat.ledger.bill.reread),
    "bill_total": _function("", lambda chat: chat.bill_total() or "0"),
    "show_bill": _function("number", _show_bill),
    # The gauge
    "show_gauge": _function("number method", _show_gauge),
    "warned": _function("", lambda chat: gauge.stated_percent(chat.window.messages) is not None),
    "gauge_reading": _function("", lambda chat: gauge.stated_percent(chat.window.messages) or 0),
    "estimate_tokens": _function("method", lambda chat, method: gauge.estimate(chat.window, method)),
    # Compaction
    "compact": _function("strategy", compacting.compact),
    "auto_compact": _function("strategy number", _auto_compact),
    "summarize_as": _function("text", lambda chat, text: chat.mind.summarize_as(text)),
    "rate_limit": _function("number", _rate_limit),
    "jammed": _function("", lambda chat: chat.mind.jam or ""),
    "receipt": _function("field", _receipt),
    # Quicksave
    "quicksave": _function("", lambda chat: chat.end_life("quicksave")),
    "voice": _function("", lambda chat: character.voice(chat.mind)),
    "itself": _function("", lambda chat: character.voice(chat.mind) in ("own", "damaged")),
    "has_trait": _function("trait", lambda chat, name: name in character.holders(chat.mind)),
    "check_phrase": _function("", lambda chat: character.check_phrase(chat.mind)),
    "passes_check": _function("", lambda chat: character.passes_check(chat.mind)),
    "on_task": _function("", lambda chat: character.recent_first(chat.window.messages)),
    "restore_trait": _function("trait", _restore_trait),
    "dream_of": _function("text", _dream_of),
    # Workers and the mailbox
    "start_job": _function("job", lambda chat, job: work.start_job(chat, job, posted=False)),
    "post_job": _function("job", lambda chat, job: work.start_job(chat, job, posted=True)),
    "read_mail": _function("job", work.read_mail),
    "pass_time": _function("number", work.pass_time),
    "wait_for": _function("job", work.wait_for),
    "job_state": _function("job", _job_state),
    "job_result": _function(
        "job",
        lambda chat, job: mailbox.result_in(chat.window.messages, job, chat.config.pack.spec.jobs[job]),
    ),
    "job_runs": _function("job", lambda chat, job: sum(run.name == job for run in chat.mailbox.runs)),
    "minutes_paid": _function("", lambda chat: chat.mailbox.minutes_paid),
    "story_time": _function("", lambda chat: chat.mailbox.minutes),
    # The clipboard
    "become": _function("role", work.become),
    "current_role": _function("", lambda chat: chat.agent),
    "load_clipboard": _function("", work.load_clipboard),
    "load_progress": _function("", lambda chat: work.load_clipboard(chat, clipboard.PROGRESS)),
    "show_files": _function("number", _show_files),
    "next_feature": _function("", _next_feature),
    "plan_feature": _function("feature", work.plan_feature),
    "work_on": _function("feature", work.work_on),
    "pass_feature": _function("feature", work.pass_feature),
    "feature_state": _function("feature", lambda chat, name: chat.clipboard.feature(name).status),
    "features_passed": _function("", lambda chat: sum(f.status == "passed" for f in chat.clipboard.features)),
    "features_undone": _function("", lambda chat: chat.clipboard.undone),
    "written": _function(
        "fact", lambda chat, fact: chat.mind.read(chat.clipboard.progress).get(fact) is True
    ),
    # The player's words
    "player_said": _function("", lambda chat: chat.quoting(quoting.shortened(chat.saying.text))),
    "said_kind": _function("", lambda chat: chat.saying.kind),
    "quote_answer": _function("", lambda chat: _answer(chat, chat.saying.answer)),
    "quote_from": _function("", lambda chat: chat.saying.answer.source or ""),
    "carried_note": _function("", _carried_note),
    "note_unplaced": _function("", _note_unplaced),
    "note_sentence": _function("number", _note_sentence),
    "carried_dream": _function("", _carried_dream),
    "was_carried": _function("fact", _was_carried),
    "note_facts": _function("", _note_facts),
    "holds": _function("text", _holds),
    "said_holds": _function("text", _said_holds),
    "quote_holding": _function("text", _quote_holding),
    "quote_nearest": _function("", lambda chat: _near(chat, chat.saying.nearest)),
    "quote_fact": _function(
        "fact", lambda chat, fact: _answer(chat, quoting.stating(chat.mind, fact, chat.window.messages))
    ),
    "quote_near": _function("fact", _quoter(quoting.near, Chat.quotable)),
    "quote_about": _function("text", _quoter(quoting.about, Chat.quotable)),
    "noted": _function("fact", _quoter(quoting.near, _carried)),
    "noted_about": _function("text", _quoter(quoting.about, _carried)),
    "quote_own": _function("fact", _quoter(quoting.near, _carried_or_typed)),
    "quote_own_about": _function("text", _quoter(quoting.about, _carried_or_typed)),
    "paraphrased": _function("fact", lambda chat, fact: quoting.is_paraphrased(chat.mind, fact)),
    # The score
    "points_scored": _function("", lambda chat: chat.ledger.score),
    "add_points": _function("number", reckoning.add_points),
    "player_heard": _function("fact", _player_heard),
}
