"""Turning one line of ink, with its tags, into narration or a message."""

import re
from typing import Any

from msgspec.structs import replace

from lastwords.errors import LastWordsError, unknown_name
from lastwords.game.chat import Chat
from lastwords.game.events import Styled
from lastwords.game.markup import styled, within, without_markup
from lastwords.game.media import MEDIA_TAGS, classes_of, media_of
from lastwords.game.pack import split_tag
from lastwords.game.reckoning import names_tested, record_tests
from lastwords.game.replies import claims_of
from lastwords.game.values import as_text
from lastwords.ink.runtime import Runtime, Step
from lastwords.text import printable
from lastwords.window.window import passages_of

TAGS_WITH_VALUE = (
    "attach",
    "poem",
    "ask",
    "ending",
    "next",
    "test",
    "points",
    "consequence",
    "image",
    "audio",
    "class",
    "data",
)
EXCUSES = ("guess", "discovery")  # with one, the AI may state a fact that its window does not hold
TAGS = (
    *TAGS_WITH_VALUE,
    "scene",
    "recap",
    "again",
    "answers",
    *EXCUSES,
    "jot",
    "engram",
    "progress",
    *MEDIA_TAGS,
)

POEM_PLACEHOLDER = re.compile(r"\{\{(\w+)\}\}")


def perform(chat: Chat, runtime: Runtime, step: Step) -> list[str]:
    """Show the line. Returns the facts that the AI stated in it without having them."""
    pack = chat.config.pack
    pairs = [split_tag(tag) for tag in step.tags]
    tags = dict(pairs)
    speaker, said, styles = _speech_in(chat, step)
    if "ending" in tags:
        chat.ledger = replace(chat.ledger, ending=printable(tags["ending"]))

    text = said
    fields: dict[str, Any] = {"styles": styles}
    if pairs:
        chat.outbox += media_of(pairs)
        fields |= {"classes": classes_of(pairs), "data": _data_in(pairs)}
    for file in (value for name, value in pairs if name == "attach"):
        text += "\n" if text and not text.endswith("\n") else ""
        if "attachment" not in fields:
            fields |= {"attachment": file, "code_at": len(text)}
        text += pack.attachment(file)

    role = pack.spec.cast[speaker].role if speaker else None
    # A line that is cut off shows no consequence; but dying is no way out of a scored test.
    if "test" in tags and (role is None or chat.dead or pack.spec.scored or chat.fits(role, text)):
        names = [name for tag, value in pairs if tag == "test" for name in names_tested(value)]
        record_tests(chat, names, printable(tags.get("consequence", said)), tags.get("points", "1"))
    # Written down before it is said, since what a line sets off may end the life or read the files.
    if text and ("jot" in tags or "progress" in tags) and (role is None or chat.fits(role, text)):
        if "jot" in tags:
            chat.jotted += (text,)
        if "progress" in tags:
            chat.clipboard = chat.clipboard.logged(text)

    is_claim = role == "assistant" and tags.keys().isdisjoint(EXCUSES)
    unfounded = _unfounded(chat, text) if is_claim else []
    if role == "assistant":
        fields |= claims_of(chat, text, is_tagged="answers" in tags)
    if speaker and role:
        chat.say(
            speaker, role, text, "engram" if "engram" in tags else "line", **_style(tags, "jot"), **fields
        )
    elif text:
        chat.outbox.append(chat.line(text, **_style(tags, "recap"), **fields))
    if "poem" in tags:
        poem = _filled(pack.attachment(tags["poem"]), runtime)
        chat.outbox.append(chat.line(poem, style="poem", attachment=tags["poem"]))
    return unfounded


def _data_in(tags: list[tuple[str, str]]) -> dict[str, str]:
    """From each `# data: NAME=VALUE`. An empty value is left out, so that one can be conditional."""
    pairs = (printable(value).partition("=") for name, value in tags if name == "data")
    return {name.strip(): value.strip() for name, _, value in pairs if value.strip()}


def _unfounded(chat: Chat, text: str) -> list[str]:
    """What the AI's own words state and its window does not. It does not answer for what it quotes."""
    quoted = {name for quote in chat.quoted if quote in text for name, _ in chat.book.statements(quote)}
    own = passages_of(text, chat.echoed_in(text))[0]
    return [name for name in chat.mind.unfounded(own) if name not in quoted]


def _speech_in(chat: Chat, step: Step) -> tuple[str | None, str, tuple[Styled, ...]]:
    """The player's words, printed at the start of a line, cannot pose as a speaker."""
    pack = chat.config.pack
    whole, styles = styled(printable(step.text), step.own_signs)
    speaker, said = pack.split_line(whole)
    if speaker and len(without_markup(step.text[: step.literal])) <= len(speaker):
        posing = (*chat.ledger.false_speech, *(each for each in chat.quoted if pack.split_line(each)[0]))
        if whole.startswith(posing):
            return None, whole, styles
    return speaker, said, styles and within(styles, len(whole) - len(said), len(whole))


def _style(tags: dict[str, str], name: str) -> dict[str, Any]:
    return {"style": name} if name in tags else {}


def _filled(template: str, runtime: Runtime) -> str:
    values: dict[str, str] = {}
    for name in POEM_PLACEHOLDER.findall(template):
        if name not in runtime.compiled.variables:
            raise LastWordsError(f"in the poem, {unknown_name('variable', name, runtime.compiled.variables)}")
        values[name] = as_text(runtime.variable(name))
    lines = (
        line for line in template.split("\n") if all(values[name] for name in POEM_PLACEHOLDER.findall(line))
    )
    return printable(POEM_PLACEHOLDER.sub(lambda match: values[match[1]], "\n".join(lines))).strip("\n")
