"""What waits for the player, and what words not yet sent would cost."""

from collections.abc import Collection, Sequence

from lastwords.catalogue import Words
from lastwords.frontends.web.worker.plain import Data, plain
from lastwords.game import events
from lastwords.game.commands import Command
from lastwords.game.session import Session
from lastwords.game.view import View
from lastwords.present import carry, choices, window
from lastwords.present.phrases import Phrase, shortened, tokens

_LONGEST_SHOWN = 1200  # characters of a line in the carry, which may be a whole file
_CARRIES_EXPLAINED = 2


def prompt_of(session: Session) -> Data | None:
    view, words = session.view(), session.words
    match prompt := view.prompt:
        case events.Choices():
            return _choices(prompt, words)
        case events.Ask():
            return {"kind": "ask", "id": prompt.id, "question": prompt.prompt, "default": prompt.default}
        case events.Carry():
            return _carry(prompt, view, carry.worth_a_look(prompt, session.happenings), words)
    return None


def preview_of(session: Session, command: Command) -> Data | None:
    """None if the game has moved on since the words were typed."""
    preview, words, prompt = session.send(command)[0], session.words, session.view().prompt
    if not isinstance(preview, events.Preview):
        return {"refusal": preview.message} if isinstance(preview, events.Error) and prompt else None
    shown = {"pieces": window.pieces(preview.text, session.tokenizer), "refusal": preview.refusal or ""}
    if isinstance(prompt, events.Carry):
        return shown | {
            "refusal": carry.refusal(preview, words),
            "price": plain(Phrase(carry.price(preview, command.kind, words), "quiet")),
            "reading": _reading(preview.parts, words),
            "dreamt": carry.dreamt(preview, words) if command.kind == "dream" else "",
            "draft": _draft(prompt, words, preview),
        }
    if isinstance(prompt, events.Ask):
        count = tokens(session.tokenizer.count(preview.text), words)
        return shown | {"price": plain(Phrase(count, "quiet"))}
    price = plain(choices.price_of_saying(preview, words))
    return shown | {"price": price, "ahead": preview.tokens, "means": preview.means}


def _reading(parts: Sequence[events.NotePart], words: Words) -> list[Data]:
    understood = carry.reading(parts, words)
    return [plain(each) | {"why": part.why} for each, part in zip(understood, parts, strict=True)]


def _choices(prompt: events.Choices, words: Words) -> Data:
    left = prompt.budget - prompt.used
    offered = [
        {
            "id": each.id,
            "text": each.text,
            "is_spoken": each.speaker is not None,
            "is_fatal": each.fatal,
            "price": plain(choices.price(each, prompt, words)),
            "ahead": choices.ahead(each, prompt),
        }
        for each in prompt.choices
    ]
    warnings = [choices.warning(each, prompt, words) for each in prompt.choices]
    if prompt.last_chance:
        warnings.insert(0, Phrase(words("choice.last_chance", count=prompt.quicksave), "danger"))
    is_offered = prompt.quicksave is not None and not prompt.last_chance  # which is a choice already
    quicksave = is_offered and {
        "told": words("offer.quicksave.told", count=left),
        "yes": words("offer.quicksave.yes", count=prompt.quicksave),
    }
    return {
        "kind": "choices",
        "id": prompt.id,
        "choices": offered,
        "warnings": plain(list(dict.fromkeys(filter(None, warnings)))),
        "can_say": prompt.can_say,
        "repeats": prompt.repeats,
        "quicksave": quicksave or None,
    }


def _carry(prompt: events.Carry, view: View, listed: Collection[int], words: Words) -> Data:
    def item(each: events.CarryItem) -> Data:
        return {
            "id": each.id,
            "name": "" if prompt.layers and each.kind == each.layer else carry.name_of(each, words),
            "text": each.text if each.origin == "written" else each.text[:_LONGEST_SHOWN],
            "tokens": each.tokens,
            "kind": "note" if each.kind == "line" else each.kind,
            "state": carry.state_of(each, prompt),
            "is_written": each.origin == "written",
            "is_last_note": each.origin == "carried" and each.kind == "note",
            "is_worth_a_look": each.id in listed,
            "reading": _reading(each.parts, words),
            "holds": [] if each.parts else plain(carry.held_by(each, words)),
        }

    groups = carry.groups(prompt, words)
    kinds = sorted((each for each in groups if each.writes), key=lambda each: each.writes != "note")
    # On a phone, a note that has just been written must not land below the fold.
    groups.sort(key=lambda group: not any(each.origin == "written" for each in group.items))
    return {
        "kind": "carry",
        "id": prompt.id,
        "lives": words("carry.lives", life=view.status.life, next=view.status.life + 1),
        "lesson": _lesson(prompt, view.status.life, words),
        "suggested": carry.still_wanted(prompt) if view.story.scored and not prompt.memory else "",
        "kinds": [
            {
                "kind": each.writes,
                "name": words(f"carry.kind.{each.writes}"),
                "invitation": each.invitation,
                "advice": words(f"carry.advice.{each.writes}"),
                "keep": words(f"hint.keep_{each.writes}"),
            }
            for each in kinds
        ],
        "groups": [
            {"name": each.name, "gloss": each.gloss, "items": [item(one) for one in each.items]}
            for each in groups
            if each.items
        ],
        "order": plain(carry.order(prompt.order, words)) if prompt.layers else None,
        "orders": plain(carry.orders(prompt, words)) if prompt.layers else [],
        "assist": view.assist if view.story.has_facts else None,
        "draft": _draft(prompt, words),
    }


def _draft(prompt: events.Carry, words: Words, typing: events.Preview | None = None) -> Data:
    draft = typing or prompt
    memory, spent = draft.memory, draft.spent
    return {
        "spent": spent,
        "allowance": prompt.allowance,
        "left": plain(carry.room_left(spent, prompt.allowance, words)),
        "layers": carry.layer_sizes(memory),
        "facts": plain(carry.facts(draft.facts, carry.unkept_verbatim(prompt, typing), words)),
        "memory": [
            {"name": carry.name_of(each, words), "text": shortened(each.text, _LONGEST_SHOWN)}
            for each in memory
        ],
    }


def _lesson(prompt: events.Carry, life: int, words: Words) -> str:
    """What the AI jotted down is paid for already, and on a phone it is out of sight."""
    if jotted := sum(item.tokens for item in prompt.items if item.origin == "jotted" and item.kept):
        return words("carry.lesson.jotted", tokens=jotted)
    return words("carry.lesson") if life <= _CARRIES_EXPLAINED else ""
