"""A comparison in words and in JSON. The terminal and the page both say it this way."""

import re
from typing import Any, NamedTuple

from lastwords.classroom.compare.comparison import REPLIES_AHEAD, Comparison, Outcome, Sighting
from lastwords.context.compaction import TURNS_KEPT
from lastwords.text import plural, printable

STRATEGIES = {
    "window": "the newest messages that fit",
    "prune": "all dialogue, without old tool output",
    "summary": f"the topics, and the last {TURNS_KEPT} turns",
    "state": f"the last {TURNS_KEPT} turns; a transcript has no files on disk",
    "note": "a note of just your phrases",
}
METHOD = (
    "Each strategy is applied once, to the whole conversation, and system messages always stay. Every later "
    f"reply re-reads what is left: re-read is the total for the next {REPLIES_AHEAD}, with the one reading "
    "that writing a summary takes."
)
NO_PHRASES = 'Name what must survive, as in --keep "port 8443", to see which strategies keep it.'
MATCHING = (
    "A phrase is held when one clause has all of its words, in any order or inflection, and not negated."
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
    return "<1%" if part and not rounded else ">99%" if rounded == 100 and part < whole else f"{rounded}%"


def who(comparison: Comparison, index: int) -> str:
    each = comparison.messages[index]
    named = each.speaker and each.speaker.casefold() != each.role
    return f"{each.role} ({snippet(each.speaker, _LONGEST_NAME)})" if named else each.role


def title(comparison: Comparison) -> str:
    return snippet(comparison.transcript.title or comparison.transcript.name, 120)


def description(comparison: Comparison) -> str:
    transcript = comparison.transcript
    about = "about " * bool(doubts(comparison))
    facts = (
        transcript.format,
        snippet(transcript.model, _LONGEST_NAME),
        plural(len(comparison.messages), "message"),
        about + plural(comparison.tokens, "token"),
    )
    return ", ".join(filter(None, facts))


def verdict(comparison: Comparison) -> str:
    budget = plural(comparison.budget, "token")
    if comparison.death is None:
        return f"It fits in {budget}, with {comparison.budget - comparison.tokens:,} to spare."
    return f"At {budget} it dies in message {comparison.death.at + 1:,} of {len(comparison.messages):,}."


def aftermath(comparison: Comparison) -> str:
    if comparison.death is None:
        return "Nothing needs to go. Try a smaller --budget to see it die."
    later = len(comparison.messages) - comparison.death.at - 1
    never = f"{plural(later, 'later message')} {'is' if later == 1 else 'are'} never read. " if later else ""
    return f"{never}The whole needs {plural(comparison.tokens - comparison.budget, 'token')} more."


def cut_line(comparison: Comparison, length: int) -> CutLine | None:
    if comparison.death is None:
        return None
    at, said = comparison.death
    before = printable(_SPACES.sub(" ", said[-length:]))
    unsaid = snippet(comparison.messages[at].content[len(said) :], length // 2)
    return CutLine(who(comparison, at), "…" * (len(said) > length) + before, unsaid)


def rereading(comparison: Comparison) -> str:
    total, replies = comparison.reread[-1], comparison.replies
    if not replies:
        return "The assistant never replies, so nothing was re-read."
    times = f", {total / comparison.tokens:,.1f} times the conversation" if replies > 1 else ""
    counted = plural(replies, "reply", "replies")
    return f"Each reply re-reads all that came before it: {counted} read {plural(total, 'token')}{times}."


def fit(comparison: Comparison, tokens: int) -> str:
    return "fits" if tokens <= comparison.budget else f"{tokens - comparison.budget:,} over"


def strategy_rows(comparison: Comparison) -> list[tuple[str, str, int, int]]:
    """Name, effect, tokens and re-reading, with doing nothing first as the yardstick."""
    nothing = ("nothing", "everything", comparison.tokens, REPLIES_AHEAD * comparison.tokens)
    rows = ((each.name, _effect(comparison, each), each.tokens, each.reread) for each in comparison.outcomes)
    return [nothing, *rows]


def _effect(comparison: Comparison, outcome: Outcome) -> str:
    """What a strategy leaves of this conversation, or why it does nothing to it."""
    if outcome.name == "note" and not outcome.wrote:
        return "only the system messages: there is no phrase to note"
    if outcome.tokens != comparison.tokens or outcome.name == "note":
        return STRATEGIES[outcome.name]
    if outcome.name == "window":
        return "everything: nothing needs to go" if outcome.fits else "everything: it is all system messages"
    if outcome.name == "prune":
        return f"everything: no tool output to prune before the last {TURNS_KEPT} turns"
    return f"everything: too little comes before the last {TURNS_KEPT} turns"


def where(sighting: Sighting) -> str:
    if sighting.first is None or sighting.last is None:
        return "never said"
    first, last = sighting.first + 1, sighting.last + 1
    return f"#{first:,}" if first == last else f"#{first:,} … #{last:,}"


def doubts(comparison: Comparison) -> list[str]:
    """Why the count is only an estimate. With none, it is what the chat formula gives an OpenAI model."""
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
    found = [printable(remark) for remark in comparison.transcript.remarks]
    if comparison.rules > comparison.budget:
        found.append(f"The system messages alone take {comparison.rules:,} tokens, so no strategy can fit.")
    if comparison.death and any(each.once for each in comparison.outcomes):
        found.append("A summary must be written before the cut, or by a model with a larger window.")
    if comparison.absent:
        found.append(f"What was never said cannot be kept, even by the note. {MATCHING}")
    return found


def counting(comparison: Comparison) -> str:
    return (
        f"Counted with {comparison.vocabulary} by OpenAI's chat formula; "
        "for another maker's model that is an estimate."
    )


def as_json(comparison: Comparison) -> dict[str, Any]:
    transcript, death, messages = comparison.transcript, comparison.death, comparison.messages
    reasons = doubts(comparison)
    return {
        "messages": len(messages),
        "tokens": comparison.tokens,
        "budget": comparison.budget,
        "overflow_at": death.at if death else None,
        "cut_at": len(death.said) if death else None,
        "strategies": [
            {
                "name": each.name,
                "tokens": each.tokens,
                "kept": each.kept,
                "lost": each.lost,
                "fits": each.fits,
                "messages": each.messages,
                "reread": each.reread,
                "wrote": each.wrote or None,
            }
            for each in comparison.outcomes
        ],
        "phrases": [each._asdict() for each in comparison.sightings],
        "absent": comparison.absent,
        "roles": [each._asdict() for each in comparison.shares],
        "largest": [
            {"index": index, "role": messages[index].role, "tokens": messages[index].cost}
            for index in comparison.largest
        ],
        "replies": comparison.replies,
        "reread": comparison.reread[-1],
        "format": transcript.format,
        "title": transcript.title or None,
        "model": transcript.model or None,
        "vocabulary": comparison.vocabulary,
        "estimate": bool(reasons),
        "notes": reasons + remarks(comparison),
    }
