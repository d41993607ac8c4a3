"""What a choice, or a line of the player's own, is said to cost."""

from lastwords.catalogue import Words
from lastwords.game import events
from lastwords.present.phrases import Phrase, tokens


def price(choice: events.Choice, prompt: events.Choices, words: Words) -> Phrase:
    """A choice that says nothing itself is free, and only leads to what is said after it."""
    if choice.fatal:
        return Phrase(words("choice.fatal", count=choice.tokens), "danger", "†")
    if _is_over(choice, prompt):
        return Phrase(words("choice.over", count=choice.tokens), "amber", "!")
    if not choice.tokens:
        return Phrase(words("choice.free"), "quiet")
    total = tokens(choice.tokens, words)
    return Phrase(total if choice.own else words("choice.leads_to", tokens=total), "quiet")


def warning(choice: events.Choice, prompt: events.Choices, words: Words) -> Phrase | None:
    """What will come of a choice that is dearer than the room left."""
    left = prompt.budget - prompt.used
    if choice.fatal:
        return Phrase(words("choice.fatal.why", reason=choice.fatal_reason), "danger")
    if _is_over(choice, prompt):
        return Phrase(
            words(f"choice.{'compacts' if choice.compacts else 'elsewhere'}.why", left=left), "amber"
        )
    return None


def ahead(choice: events.Choice, prompt: events.Choices) -> int:
    """For the gauge. One that is over and not fatal is spent in another window, or after room is made."""
    return choice.tokens if choice.fatal or not _is_over(choice, prompt) else 0


def price_of_saying(preview: events.Preview, words: Words, *, is_answered: bool = True) -> Phrase:
    if preview.spent > preview.allowance:
        return Phrase(words("choice.fatal", count=preview.tokens), "danger", "†")
    total = tokens(preview.tokens, words)
    if preview.uses_repeat:
        return Phrase(words("choice.say.repeat", tokens=total), "carried")
    return Phrase(words("choice.say.price", tokens=total) if is_answered else total, "amber")


def _is_over(choice: events.Choice, prompt: events.Choices) -> bool:
    return choice.tokens > prompt.budget - prompt.used
