"""What a front end sends to a session: a `Command`, or a typed line that is read as one."""

from typing import Literal, NamedTuple

from lastwords.catalogue import ENGLISH, Words
from lastwords.game.events import Ask, Carry, Choices, Prompt


class Command(NamedTuple):
    """docs/formats.md lists the verbs.

    `item` is the item of the carry that a note takes the place of, and `kind` the layer of a `preview`.
    With `prompt`, the command is refused unless the prompt of that `id` is the one that waits.
    """

    verb: str
    text: str = ""
    kind: Literal["note", "dream", "engram"] = "note"
    item: int | None = None
    prompt: str = ""


def parse(typed: str, prompt: Prompt | None) -> Command:
    """At a question anything is an answer, even "quit"."""
    if isinstance(prompt, Ask):
        return Command("answer", typed.strip())
    word, rest = [*typed.strip().split(maxsplit=1), "", ""][:2]
    if word.isdecimal() and not rest and isinstance(prompt, Choices):
        return Command("choose", word)
    if word.lower() == "choose" and isinstance(prompt, Choices):  # a choice may itself read like a number
        return Command("choose", next((str(each.id) for each in prompt.choices if each.text == rest), rest))
    return Command("help" if word == "?" else word.lower(), rest)


def help_for(prompt: Prompt | None, words: Words = ENGLISH) -> str:
    """Only the commands that would work here."""
    others = []
    if isinstance(prompt, Choices):
        main = words("told.help_choices")
        if prompt.can_say:
            others.append("say TEXT")
        if prompt.repeats:
            others.append("repeat [LINE]")
        if prompt.quicksave is not None:
            others.append("save")
    elif isinstance(prompt, Carry):
        main = words("told.help_carry")
        others += [f"{layer} TEXT" for layer in prompt.layers if layer != "recent"]
        if prompt.layers:
            others.append("order LAYERS")
        others += ["lines", "preview TEXT", "assist on|off"]
    else:
        return words("told.help_ask" if prompt else "told.help_over")
    return words(
        "told.help",
        main=main,
        others=", ".join([*others, "window", "status", "undo", "rewind N", "help", "quit"]),
    )


def is_quit(typed: str, prompt: Prompt | None) -> bool:
    return typed.strip().lower() == "quit" and not isinstance(prompt, Ask)
