"""An author's moves. Even these go through the window: a fact is taught by a line, at its price."""

from lastwords.errors import LastWordsError, Refused, unknown_name
from lastwords.game.director import Director
from lastwords.game.events import Debug
from lastwords.game.pack import has_path
from lastwords.game.record import Move
from lastwords.game.values import as_text
from lastwords.ink.own_names import GAME_INCLUDE
from lastwords.ink.runtime import Value
from lastwords.text import printable


def make(director: Director, move: Move) -> None:
    chat = director.chat
    if move.verb == "jump":
        director.jump(move.text)
    elif move.verb == "set":
        name, value = _assignment(director, move.text)
        director.offer_again()
        director.assign(name, value)
    elif move.verb == "kill":
        director.offer_again()
        chat.set_budget(0)  # no room, so that the AI's next line cannot fit
        chat.say(chat.config.pack.speaker_for("assistant", "AI"), "assistant", "…")
    elif move.text not in chat.book.facts:
        raise LastWordsError(unknown_name("fact", move.text, chat.book.facts))
    elif move.verb == "teach":
        director.offer_again()
        line = chat.mind.originals.get(move.text, (chat.book.example(move.text),))[0]
        chat.say(chat.config.pack.speaker_for("user", "YOU"), "user", line)
    else:
        director.offer_again()
        mind = chat.mind
        mind.window.replace(each for each in mind.window.messages if move.text not in mind.stated_by(each))
        mind.reread()
        chat.note_losses()


def report(director: Director) -> Debug:
    compiled, position, beliefs = (
        director.script.compiled,
        director.runtime.position,
        director.chat.mind.beliefs,
    )
    paths = (
        f"{knot.name}.{stitch}".rstrip(".")
        for knot in compiled.knots.values()
        if not knot.position.file.endswith(GAME_INCLUDE)
        for stitch in ("", *knot.stitches)
    )
    return Debug(
        source_place(director),
        printable(compiled.source_line(position).strip()) if position else "",
        director.flow.scene,
        {
            name: "unknown" if name not in beliefs else "known" if beliefs[name] else "wrong"
            for name in director.chat.book.facts
        },
        {name: printable(_as_written(value)) for name, value in director.variables().items()},
        tuple(path for path in paths if has_path(compiled, path)),
    )


def source_place(director: Director) -> str:
    position = director.runtime.position
    return f"{position.file.rpartition('/')[2]}:{position.line}" if position else ""


def _as_written(value: Value) -> str:
    if isinstance(value, str):
        return f'"{value}"'
    return f"({as_text(value)})" if isinstance(value, dict) else as_text(value)


def _assignment(director: Director, text: str) -> tuple[str, Value]:
    name, _, written = text.replace("=", " ", text.split(" ")[0].count("=") > 0).strip().partition(" ")
    written = written.strip().removeprefix("= ").strip()
    if not written:
        raise Refused("bad_setting")
    if name not in director.script.compiled.variables:
        raise LastWordsError(unknown_name("variable", name, director.script.compiled.variables))
    old = director.runtime.variable(name)
    if isinstance(old, dict):
        return name, _list_of(director, written)
    if isinstance(old, str):
        return name, written.strip('"')
    return name, written == "true" if written in ("true", "false") else number_in(written)


def _list_of(director: Director, written: str) -> dict[str, int]:
    items = director.script.list_items
    full_names = {item.partition(".")[2]: item for item in items} | {item: item for item in items}
    names = written.strip("()").replace(",", " ").split()
    if unknown := [name for name in names if name not in full_names]:
        raise LastWordsError(unknown_name("list item", unknown[0], full_names))
    return {full_names[name]: items[full_names[name]] for name in names}


def number_in(text: str) -> int | float:
    for kind in (int, float):
        try:
            number = kind(text)
        except ValueError:
            continue
        if abs(number) < 2**31:
            return number
    raise Refused("bad_figure", text=text)
