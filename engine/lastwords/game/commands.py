"""The typed commands that `--plain` and `--json` share."""

from lastwords.errors import LastWordsError
from lastwords.game.events import Carry, Choices, Error, Event, Notice
from lastwords.game.game import Refused
from lastwords.game.record import Move
from lastwords.game.session import Session


def help_for(prompt: Choices | Carry) -> str:
    """Only the commands that would work here."""
    if isinstance(prompt, Choices):
        main, others = "a choice's number", ["repeat [LINE]"] * bool(prompt.repeats)
        others += ["save"] * (prompt.quicksave is not None)
    else:
        main = "keep ID, drop ID, note TEXT or done"
        others = [f"{layer} TEXT" for layer in prompt.layers if layer != "recent"]
        others += ["order LAYERS"] * bool(prompt.layers)
    return f"Type {main}; or: {', '.join([*others, 'window', 'status', 'undo', 'help', 'quit'])}."


def is_quit(session: Session, typed: str) -> bool:
    """At a question anything is an answer, even "quit"."""
    return session.game.waiting != "ask" and typed.strip().lower() == "quit"


def obey(session: Session, typed: str) -> list[Event]:
    """What the command caused, and then the question that waits, if one does."""
    try:
        told = _dispatch(session, typed)
    except LastWordsError as refusal:
        told = [Error(str(refusal))]
    prompt = session.prompt()
    return [*told, prompt] if prompt else told


def _dispatch(session: Session, typed: str) -> list[Event]:
    game = session.game
    if game.waiting == "ask":
        return session.play(Move("answer", typed.strip()))
    word, rest = [*typed.strip().split(maxsplit=1), "", ""][:2]
    match word.lower(), game.waiting:
        case "window", _:
            return [session.window()]
        case "status", _:
            return [session.status()]
        case "undo", _:
            return [*session.undo(), Notice("Undone.")]
        case "assist", _ if rest.lower() in ("on", "off"):
            return session.set_assist(rest.lower() == "on")
        case "help" | "?", _:
            return [Notice(_help(session))]
        case "repeat", "choices":
            return session.repeat(_number(rest)) if rest else [session.forgotten()]
        case "save", "choices":
            return session.play(Move("save"))
        case "choose", "choices":
            return session.choose(_choice_reading(session, rest))
        case number, "choices" if number.isdecimal() and not rest:
            return session.choose(_number(number))
        case "keep" | "drop" as toggle, "carry":
            numbers = [_number(each) for each in rest.replace(",", " ").split() or [""]]
            return [told for number in numbers for told in session.play(game.toggling(number, toggle))]
        case "note" | "dream" | "engram" | "order" as verb, "carry":
            return session.play(Move(verb, rest))
        case "done", "carry":
            return session.play(game.finishing())
    unknown = f'"{word[:40]}" is not a command here. ' if word else ""
    raise Refused(unknown + _help(session))


def _help(session: Session) -> str:
    prompt = session.prompt()
    return help_for(prompt) if isinstance(prompt, Choices | Carry) else "The story is over."


def _number(text: str) -> int:
    if not text.isdecimal() or len(text) > 9:
        raise Refused(f'"{text[:40]}" is not one of the numbers shown.')
    return int(text)


def _choice_reading(session: Session, text: str) -> int:
    prompt = session.prompt()
    texts = [choice.text for choice in prompt.choices] if isinstance(prompt, Choices) else []
    if text not in texts:
        raise Refused(f'"{text[:200]}" is not a choice here.')
    return texts.index(text) + 1
