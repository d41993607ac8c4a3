"""What a route says must be true, held against the game as it stands."""

from collections.abc import Sequence

from lastwords.author.tests.steps import as_written, assignment, first_word, holds, names_in, nearest, quoted
from lastwords.errors import LastWordsError, unknown_name
from lastwords.game.events import End, Happening, Line
from lastwords.game.session import Session
from lastwords.window.character import holders

_BELIEFS = {"knows": True, "lost": None, "misremembers": False}
_STANDINGS = {True: "known", None: "lost", False: "misremembered"}
_KINDS = ("ending", *_BELIEFS, "death", "alive", "line", "seen", "unseen", "var", "score")


def unmet(session: Session, claim: str, latest: Sequence[Happening]) -> str | None:
    """What is the case instead, or None if the claim holds. `latest` is what the last move caused."""
    kind, text = first_word(claim)
    chat = session.game.chat
    if kind not in _KINDS:
        raise LastWordsError(unknown_name("kind of `expect`", kind, _KINDS))
    if not text and kind not in ("ending", "death", "alive"):
        raise LastWordsError(f"`expect {kind}` needs something after it.")
    match kind:
        case "ending":
            return _ending(session, text)
        case "death":
            return _death(session, text.removeprefix("in ").strip())
        case "alive":
            return f"the AI has died{_where(session)}." if chat.dead else None
        case "line" | "seen" | "unseen":
            return _line(session, kind, text, latest)
        case "var":
            name, wanted = assignment(session.pack, text)
            value = session.game.director.variables().get(name)
            return None if value == wanted else f"{name} is {as_written(value)}, not {as_written(wanted)}."
        case "score":
            return None if str(chat.ledger.score) == text else f"the score is {chat.ledger.score}."
    problems = (_belief(session, name, _BELIEFS[kind]) for name in names_in(text))
    return "\n".join(filter(None, problems)) or None


def waiting_for(session: Session) -> str:
    game = session.game
    if game.waiting == "carry":
        why = f"the AI has died{_where(session)}" if game.stop == "died" else "the episode is over"
        return f"{why}, and the carry waits for `done`"
    if game.waiting == "ask":
        return f"the story waits for an `answer` to {quoted(game.director.flow.last_text)}"
    if game.waiting:
        window, first = game.chat.window, quoted(session.pack.split_line(game.options()[0].text)[1])
        fill = "" if game.chat.dead else f", with {window.used:,} of {window.budget:,} tokens used"
        return f"the story waits{_where(session)} for a choice such as {first}{fill}"
    return "the story is over"


def _where(session: Session) -> str:
    scene = session.game.director.flow.scene
    return f" in {scene}" if scene else ""


def _ending(session: Session, wanted: str) -> str | None:
    last, endings = session.happenings[-1], session.pack.spec.endings
    if isinstance(last, End) and wanted in ("", last.ending):
        return None
    if wanted and endings and wanted not in endings:
        return unknown_name("ending", wanted, endings)
    if not isinstance(last, End):
        return f"there is no ending yet: {waiting_for(session)}."
    return f"the ending is {last.ending}, not {wanted}." if last.ending else "the story ends with no ending."


def _death(session: Session, scene: str) -> str | None:
    director = session.game.director
    if not session.game.chat.dead:
        return f"the AI is alive: {waiting_for(session)}."
    if scene in ("", director.flow.scene):
        return None
    if scene not in director.script.scenes:
        return f"in this episode, {unknown_name('scene', scene, director.script.scenes)}"
    return f"the AI has died{_where(session) or ' before any scene'}, not in {scene}."


def _belief(session: Session, name: str, wanted: bool | None) -> str | None:
    chat, pack = session.game.chat, session.pack
    mind, traits = chat.mind, pack.spec.engram.parts
    if name in mind.book.facts:
        belief = mind.beliefs.get(name)
    elif name in traits:
        belief = name in holders(mind) or None
    else:
        return unknown_name("fact", name, [*mind.book.facts, *traits])
    if belief == wanted:
        return None
    expected = f"this test expects {name} to be {_STANDINGS[wanted]}, but"
    if belief is None:
        return f"{expected} nothing in the window states it."
    found = mind.book.nearest(name, mind.texts) if name in mind.book.facts else None
    source = f", from {quoted(found[1])}" if found else ""
    return f"{expected} the AI {'knows' if belief else 'misremembers'} it{source}."


def _line(session: Session, kind: str, wanted: str, latest: Sequence[Happening]) -> str | None:
    def texts(happenings: Sequence[Happening]) -> list[str]:
        lines = (each for each in happenings if isinstance(each, Line))
        return [f"{line.speaker}: {line.text}" if line.speaker else line.text for line in lines]

    lines = texts(latest if kind == "line" else session.transcript)
    found = next((text for text in lines if holds(text, wanted)), None)
    if kind == "unseen":
        return found and f"it has been shown: {quoted(found)}."
    if found:
        return None
    if kind == "line" and any(holds(text, wanted) for text in texts(session.transcript)):
        return f"{quoted(wanted)} came before the last move. For any line so far, write `expect seen`."
    hint = f" The nearest is {quoted(nearest(wanted, lines))}." if lines else ""
    return f"no line {'since the last move' if kind == 'line' else 'so far'} holds {quoted(wanted)}.{hint}"
