"""A comparison in words. The terminal and the page both say it this way."""

import re
from typing import NamedTuple

from lastwords.compare.comparison import REPLIES_AHEAD, Comparison, Outcome, Share
from lastwords.compare.replay import Replay
from lastwords.compare.tracking import Sighting
from lastwords.compare.windows import table, window_of
from lastwords.text import plural, printable
from lastwords.window.bill import Bill
from lastwords.window.compaction import TURNS_KEPT
from lastwords.window.window import PER_WINDOW, RESULTS_KEPT

STRATEGIES = {
    "window": "the newest messages that fit",
    "prune": "all dialogue, without old tool output",
    "summary": f"a summary, and the last {TURNS_KEPT} turns",
    "state": f"the last {TURNS_KEPT} turns; a transcript has no files on disk",
    "note": "a note of just your phrases",
}
METHOD = (
    "Each strategy is applied once, to the whole conversation, and system messages always stay. Every later "
    f"reply re-reads what is left: re-read is the total for the next {REPLIES_AHEAD}, with the one reading "
    "that writing a summary takes."
)
REPLAYING = (
    "The chat is played again, and before each reply a policy fires if the window is at its threshold. "
    f"Old means before the last {TURNS_KEPT} turns, or tool output before the newest {RESULTS_KEPT}."
)
UNSEEN = (
    "Unseen is what the provider counted and the file does not show: the harness's rules and tools, "
    "thinking, summaries, and the difference between tokenizers."
)
TOOLS_SHOWN = 8
NO_PHRASES = 'Name what must survive, as in --keep "port 8443", to see which strategies keep it.'
MATCHING = (
    "A phrase is held when its words are said together, in any order or inflection, and not denied. "
    "A sentence with a full stop may also be said in other words, with the model of `lastwords reader`."
)

_OPENAI_MODEL = re.compile(r"(?:^|[/:])(?:gpt|chatgpt|codex|o\d|text-davinci|auto$)", re.IGNORECASE)
_OLDER_MODEL = re.compile(r"gpt-3\.?5|gpt-4(?![o.]|-\d(?:-|$))", re.IGNORECASE)
_SPACES = re.compile(r"\s+")
_LONGEST_NAME = 40


class CutLine(NamedTuple):
    """The message in which the window fills, around the place where it does."""

    who: str
    said: str
    unsaid: str


def snippet(text: str, length: int) -> str:
    """The start of a text, on one line, safe to show."""
    line = _SPACES.sub(" ", text[: length * 4])
    return printable(line if len(line) <= length and len(text) <= length * 4 else f"{line[: length - 1]}…")


def percent(part: int, whole: int) -> str:
    """Never rounds something to nothing, or a part to the whole."""
    rounded = round(100 * part / whole)
    if part and not rounded:
        return "<1%"
    return ">99%" if rounded == 100 and part < whole else f"{rounded}%"


def who(comparison: Comparison, index: int) -> str:
    each = comparison.messages[index]
    named = each.speaker and each.speaker.casefold() != each.role
    return f"{each.role} ({snippet(each.speaker, _LONGEST_NAME)})" if named else each.role


def title(comparison: Comparison) -> str:
    return snippet(comparison.transcript.title or comparison.transcript.name, 120)


def description(comparison: Comparison) -> str:
    transcript = comparison.transcript
    about = "about " if doubts(comparison) else ""
    recorded = " by the provider's count" if comparison.history.is_recorded else ""
    facts = (
        transcript.format,
        snippet(transcript.model, _LONGEST_NAME),
        plural(len(comparison.messages), "message"),
        about + plural(comparison.tokens, "token") + recorded,
    )
    return ", ".join(filter(None, facts))


def guess(comparison: Comparison) -> str:
    told = printable(comparison.transcript.guess)
    return f"The speakers are a guess, and so is all that follows. {told}" if told else ""


def verdict(comparison: Comparison) -> str:
    budget = plural(comparison.budget, "token")
    if comparison.death is None:
        at_worst = " at its fullest" if comparison.peak > comparison.tokens else ""
        return f"It fits in {budget}, with {comparison.budget - comparison.peak:,} to spare{at_worst}."
    return f"At {budget} it dies in message {comparison.death.at + 1:,} of {len(comparison.messages):,}."


def aftermath(comparison: Comparison) -> str:
    history, death = comparison.history, comparison.death
    if death is None:
        if history.sizes[-1] > comparison.budget:
            return f"But what follows the record makes about {history.sizes[-1]:,}, so the next would die."
        smaller = comparison.peak * 3 // 4  # it dies at any budget under its peak
        return f"Nothing needs to go. To see it die, try --budget {round(smaller, 2 - len(str(smaller)))}."
    told = []
    if history.is_recorded:
        prompt = history.reads[death.at]
        wrote = history.sizes[death.at + 1] - prompt
        told.append(f"That reply read {plural(prompt, 'token')} and wrote {plural(wrote, 'token')}.")
    later = len(comparison.messages) - death.at - 1
    if later == 1:
        told.append("The message after it is never read.")
    elif later:
        told.append(f"The {later:,} messages after it are never read.")
    told.append(f"The whole needs {plural(comparison.peak - comparison.budget, 'token')} more.")
    return " ".join(told)


def shares(comparison: Comparison) -> list[Share]:
    """With the few tokens that frame every request, so that the rows add up to the total."""
    return [*comparison.shares, Share("framing", 0, PER_WINDOW)]


def model_window(comparison: Comparison) -> int | None:
    """A record that passes the usual window shows that a larger one was in use."""
    usual = window_of(comparison.transcript.model)
    is_passed = usual and comparison.history.is_recorded and comparison.peak > usual
    return comparison.transcript.window or (None if is_passed else usual)


def standing(comparison: Comparison) -> list[str]:
    """How the chat stands against its own model's window, and the compactions that it really had."""
    found = []
    if window := model_window(comparison):
        model = snippet(comparison.transcript.model, _LONGEST_NAME) or "its model"
        source = "as the file records"
        if not comparison.transcript.window:
            source = f"by the table of {table().source} ({table().date})"
        share, peak = percent(comparison.peak, window), comparison.peak
        found.append(
            f"The window of {model} is {window:,} tokens, {source}: this chat's {peak:,} are {share} of it."
        )
    if compactions := comparison.history.compactions:
        listed = [
            f"after #{each.at:,}" + (f" ({each.before:,} to {each.after:,})" if each.after else "")
            for each in compactions[:4]
        ]
        inferred = sum(each.is_inferred for each in compactions)
        more = ", and later" if len(compactions) > len(listed) else ""
        found.append(f"It really was compacted {times(len(compactions))}: {', '.join(listed)}{more}.")
        if inferred:
            which = "this" if inferred == len(compactions) else f"{inferred:,} of these"
            found[-1] += f" The file does not mark {which}, but its count falls sharply."
    return found


def times(count: int) -> str:
    return {0: "never", 1: "once", 2: "twice"}.get(count, f"{count:,} times")


def cut_line(comparison: Comparison, length: int) -> CutLine | None:
    if comparison.death is None:
        return None
    at, said = comparison.death
    before = printable(_SPACES.sub(" ", said[-length:]))
    unsaid = snippet(comparison.messages[at].content[len(said) :], length // 2)
    return CutLine(who(comparison, at), f"…{before}" if len(said) > length else before, unsaid)


def rereading(comparison: Comparison) -> str:
    total, replies = comparison.history.bill.reread, comparison.history.bill.replies
    if not replies:
        return "The assistant never replies, so nothing was re-read."
    over = f", {total / comparison.whole:,.1f} times the conversation" if replies > 1 else ""
    counted = plural(replies, "reply", "replies")
    return f"Each reply re-reads all that came before it: {counted} read {plural(total, 'token')}{over}."


def amounts(comparison: Comparison, bill: Bill) -> tuple[float, float]:
    """Without a cache, and with one."""
    uncached = Bill(reread=bill.reread, written=bill.written)
    return uncached.amount(comparison.price), bill.amount(comparison.price)


def costs(comparison: Comparison, bill: Bill) -> list[str]:
    return [comparison.price.show(amount) for amount in amounts(comparison, bill)]


def cost(comparison: Comparison) -> str:
    history, price = comparison.history, comparison.price
    if not history.bill.replies:
        return ""
    plain, cached = costs(comparison, history.bill)
    amount = plain
    if history.bill.cached:
        cache = "a cache that never expires and serves"
        if history.is_cache_recorded:
            cache = "the cache, which by the record served"
        share = percent(history.bill.cached, history.bill.reread)
        amount = f"{plain} without caching, and {cached} with {cache} {share} of the reading"
    whose = "your price" if comparison.settings.price else "an example price (--price sets yours)"
    return (
        f"That costs {amount}. "
        f"This is at {whose}: {price.input:g} in, {price.output:g} out and {price.cached or 0:g} cached, "
        "in dollars a million tokens."
    )


def tool_name(name: str) -> str:
    return snippet(name, _LONGEST_NAME) or "(unnamed)"


def no_replay(comparison: Comparison) -> str:
    """Why replaying shows nothing, if it does not."""
    if comparison.rules >= comparison.budget:
        return (
            f"No policy can help, since {comparison.rules:,} tokens always stay. {advice(comparison)}".strip()
        )
    if not any(each.firings or each.died_at is not None for each in comparison.replays):
        return "No policy ever fires at this budget."
    return ""


def advice(comparison: Comparison) -> str:
    better = comparison.better_budget
    return f"Try --budget {better}, at which a policy lives to the end." if better else ""


def ending(replay: Replay) -> str:
    return "lives" if replay.died_at is None else f"dies in #{replay.died_at + 1:,}"


def fate(replay: Replay, phrase: str) -> str:
    """When it went. One that went and is there at the end was said again."""
    if phrase in replay.lost_at:
        return f"#{replay.lost_at[phrase]:,}{'*' if phrase in replay.kept else ''}"
    return "kept" if phrase in replay.kept else "dies"


def fates(comparison: Comparison) -> str:
    told = "A number is the message after which the phrase was lost."
    if any(each.lost_at.keys() & each.kept for each in comparison.replays):
        told += " With *, it was said again."
    return told


def written(comparison: Comparison, outcome: Outcome) -> str:
    is_picked = outcome.name == "summary" and not comparison.settings.writer
    return "summary, of sentences picked from the chat," if is_picked else outcome.name


def summaries(comparison: Comparison) -> str:
    if writer := comparison.settings.writer:
        return f"Summaries were written by {snippet(writer, _LONGEST_NAME)}."
    return "Summaries are whole sentences picked from the chat. With --url, a model writes them."


def fit(comparison: Comparison, tokens: int) -> str:
    return "fits" if tokens <= comparison.budget else f"{tokens - comparison.budget:,} over"


def strategy_rows(comparison: Comparison) -> list[tuple[str, str, int, int]]:
    """Name, effect, tokens and re-reading, with doing nothing first as the yardstick."""
    nothing = ("nothing", "everything", comparison.whole, REPLIES_AHEAD * comparison.whole)
    rows = ((each.name, _effect(comparison, each), each.tokens, each.reread) for each in comparison.outcomes)
    return [nothing, *rows]


def _effect(comparison: Comparison, outcome: Outcome) -> str:
    """What a strategy leaves of this conversation, or why it does nothing to it."""
    if outcome.name == "note" and not outcome.wrote:
        return "only the system messages: there is no phrase to note"
    if outcome.name == "window" and outcome.tokens != comparison.whole and not outcome.whole:
        if outcome.tokens > comparison.rules:
            return "the start of the last message: no whole one fits"
        return "only what always stays: no message fits"
    if outcome.tokens != comparison.whole or outcome.name == "note":
        return STRATEGIES[outcome.name]
    if outcome.name == "window":
        return "everything: nothing needs to go" if outcome.fits else "everything: it is all system messages"
    if outcome.name == "prune":
        return "everything: there is no old tool output"
    return "everything: too little is old"


def where(sighting: Sighting) -> str:
    if sighting.first is None or sighting.last is None:
        return "never said"
    first, last = sighting.first + 1, sighting.last + 1
    return f"#{first:,}" if first == last else f"#{first:,} … #{last:,}"


def doubts(comparison: Comparison) -> list[str]:
    """Why the count is only an estimate. With none, it is what the chat formula gives an OpenAI model."""
    if comparison.history.is_recorded:
        return []
    transcript = comparison.transcript
    model = snippet(transcript.model, _LONGEST_NAME)
    found = []
    if _OPENAI_MODEL.search(model):
        fitting = "cl100k_base" if _OLDER_MODEL.search(model) else "o200k_base"
        if fitting != comparison.vocabulary:
            found.append(f"{model} uses another vocabulary. Give --vocabulary {fitting}.")
    elif model or transcript.maker:
        whose = f"{transcript.maker}'s models have" if transcript.maker else f"{model} may have"
        found.append(f"{whose} another tokenizer; this is OpenAI's {comparison.vocabulary}.")
    if transcript.tool_calls or any(each.segment == "tools" for each in comparison.messages):
        found.append("Tool calls and definitions are counted as text; a server wraps them in its own way.")
    if uncounted := [plural(count, noun) for noun, count in transcript.uncounted.items() if count]:
        found.append(f"Not counted: {', '.join(uncounted)}.")
    return found + transcript.doubts


def remarks(comparison: Comparison) -> list[str]:
    transcript, history = comparison.transcript, comparison.history
    found = [printable(remark) for remark in transcript.remarks if remark != transcript.guess]
    found += transcript.omissions()
    if transcript.kinship:
        found.append(_kinship(comparison))
    if history.is_recorded:
        found.append(f"By our own count the file shows {plural(comparison.counted, 'token')}.")
        found += transcript.doubts
        if unrecorded := sum(not transcript.said[start].usage for start, _ in history.replies):
            found.append(f"Estimated, for want of a record: {plural(unrecorded, 'reply', 'replies')}.")
        if later := len(comparison.messages) - history.end:
            unread = plural(history.sizes[-1] - comparison.tokens, "token")
            found.append(f"After the record ends: {plural(later, 'message')}, about {unread}.")
    if history.compactions:
        found.append("Strategies and policies start from the whole chat, as if it had never been compacted.")
    if comparison.rules > comparison.budget:
        what = "The harness and the system messages" if history.unseen else "The system messages"
        found.append(f"{what} alone take {comparison.rules:,} tokens, so no strategy can fit.")
    elif comparison.death and any(each.once for each in comparison.outcomes):
        found.append("A summary must be written before the cut, or by a model with a larger window.")
    if comparison.absent:
        found.append(f"What was never said cannot be kept, even by the note. {MATCHING}")
    return found


def _kinship(comparison: Comparison) -> str:
    history, told = comparison.history, f"This is {comparison.transcript.kinship}."
    if copied := len(history.replies) - history.bill.replies:
        replies = "reply is" if copied == 1 else f"{copied:,} replies are"
        return f"{told} What it copied is in the window, but the parent's {replies} not in the cost."
    return f"{told} No reply could be told to be the parent's, so all are in the cost."


def counting(comparison: Comparison) -> str:
    if comparison.history.is_recorded:
        return f"Sizes follow the provider's record. Their parts are counted with {comparison.vocabulary}."
    return (
        f"Counted with {comparison.vocabulary} by OpenAI's chat formula; "
        "for another maker's model that is an estimate."
    )
