"""`Name: text`, as people type and paste it. The work is in telling a speaker from `Note: ...`."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Mapping

from lastwords.classroom.compare.readers.messages import ROLES
from lastwords.classroom.compare.readers.records import Document
from lastwords.classroom.compare.transcript import Transcript
from lastwords.context.window import Role
from lastwords.errors import LastWordsError, unknown_name
from lastwords.text import plural

Cast = Mapping[str, Role | None]
"""The role of each name. None marks a name that is only text."""

_MAKERS = {"claude": "Anthropic", "gemini": "Google", "bard": "Google", "llama": "Meta", "grok": "xAI"}
_KNOWN: dict[str, Role] = {
    **ROLES,
    **dict.fromkeys(("you", "me", "q", "question", "prompt"), "user"),
    **dict.fromkeys(("a", "answer", "bot", "chatbot", "chatgpt", "gpt", "copilot", *_MAKERS), "assistant"),
    **dict.fromkeys(("shell", "terminal", "tool output", "tool result", "observation"), "tool"),
}
# These head a paragraph as often as they name a speaker.
_DOUBTFUL = frozenset(
    {"q", "a", "question", "answer", "prompt", "model", "function", "developer", "observation"}
)
_PROSE = re.compile(
    r"(?:notes?|nb|ps|tip|hint|warning|caution|important|info|debug|todo|examples?|input|output|results?|"
    r"summary|reason|fix|usage|source|title|date|subject|status|edit|update|pros|cons|https?|\w*error|"
    r"\w*exception|(?:step|option|part|line|day) \w+)"
)
_STAMP = r"(?:[\[(]\d[^\])\n]{2,30}[\])]|\d\d?:\d\d(?::\d\d)?)"
_LABEL = re.compile(
    rf"^(?P<indent>[^\S\n]*+)(?:{_STAMP}[^\S\n]*+)?(?:#{{1,4}} )?(?P<bold>\*\*)?"
    rf"(?P<name>[^\W\d_][\w.'’ \u00a0-]{{0,39}}+)(?:{_STAMP}|\([^()\n]{{1,30}}\))?"
    r"(?(bold)(?:\*\*[:：]|[:：]\*\*)|[:：])",
    re.MULTILINE,
)
_FENCE = re.compile(r"(?:^|(?<=:))[^\S\n]*+(`{3,}+|~{3,}+)([^`\n]*+)$", re.MULTILINE)
_SPEAKERS_SHOWN = 8


def read_plain(document: Document, transcript: Transcript, chosen: Cast) -> None:
    text = document.text
    labels = _labels(text)
    cast = _cast(labels, text, chosen)
    turns = [(label, role) for label in labels if (role := cast.get(label["name"]))]
    if not turns:
        raise document.error(
            len(text) - len(text.lstrip()),
            'no line starts with a speaker. Write each message as "Name: text", or give JSON.',
        )
    names = {name: _shown(name) for name in cast}
    ends = [label.start() for label, _ in turns[1:]] + [len(text)]
    for (label, role), end in zip(turns, ends, strict=True):
        transcript.add(role, text[label.end() : end].strip(), names[label["name"]])

    transcript.format = "plain text"
    speakers = {_key(name): role for name, role in cast.items() if role}
    transcript.maker = next((_MAKERS[key] for key in speakers if key in _MAKERS), "")
    if heading := text[: turns[0][0].start()].strip():
        lines = plural(heading.count("\n") + 1, "line")
        transcript.remarks.append(f"Left out: {lines} before the first speaker.")
    if speakers.keys() - _KNOWN.keys() - {_key(name) for name in chosen}:
        roles = list(dict.fromkeys(f"{names[name]} as {role}" for name, role in cast.items() if role))
        listed = ", ".join(roles[:_SPEAKERS_SHOWN]) + (", …" if len(roles) > _SPEAKERS_SHOWN else "")
        transcript.remarks.append(f"Read {listed}. Change that with --role NAME=ROLE.")


def _labels(text: str) -> list[re.Match[str]]:
    """What may be a speaker: outside code blocks, and indented no further than the first."""
    labels = list(_LABEL.finditer(text))
    if edges := _code_edges(text):
        labels = [label for label in labels if bisect(edges, label.start()) % 2 == 0]
    margin = len(labels[0]["indent"]) + 1 if labels else 0
    return [label for label in labels if label["indent"] != "\t" * margin and len(label["indent"]) <= margin]


def _code_edges(text: str) -> list[int]:
    """The start and end of each fenced block. One that is never closed hides nothing."""
    edges: list[int] = []
    opening = None
    for fence in _FENCE.finditer(text) if "```" in text or "~~~" in text else ():
        if opening and not fence[1].startswith(opening[1]):
            continue
        if opening and not fence[2].strip():
            edges += (opening.end(), fence.end())
            opening = None
        else:
            opening = fence
    return edges


def _cast(labels: list[re.Match[str]], text: str, chosen: Cast) -> dict[str, Role | None]:
    """Names that say what they are come first. Of the others, the second to speak is the assistant."""
    spellings = Counter(label["name"] for label in labels)
    keys = {name: _key(name) for name in spellings}
    present = set(keys.values())
    for name in chosen:
        if _key(name) not in present:
            raise LastWordsError(f"--role: {unknown_name('speaker', name, map(_shown, spellings))}")
    roles: dict[str, Role | None] = {key: _KNOWN[key] for key in present & _KNOWN.keys() - _DOUBTFUL}
    for key in present & _DOUBTFUL:
        roles[key] = (
            None
            if {"user", "assistant"} <= {roles.get(each) for each in present - _DOUBTFUL}
            else _KNOWN[key]
        )
    roles |= {_key(name): role for name, role in chosen.items()}
    taken = set(roles.values())
    has_pair = {"user", "assistant"} <= taken
    # "https://" and "C:\" are not labels, and in a chat with both sides named, nor is a heading.
    spoken = Counter(
        label["name"]
        for label in labels
        if keys[label["name"]] not in roles and _is_spoken(text, label.end(), may_be_below=not has_pair)
    )
    lower_case = bool(labels) and labels[0]["name"].islower()
    for name, times in spoken.items():
        words = _shown(name).split()
        is_name = len(words) <= 4 and not _PROSE.fullmatch(keys[name])
        is_name &= (lower_case and len(words) == 1) or not (words[0].islower() or words[-1].islower())
        if is_name and keys[name] not in roles and (not has_pair or times > 1 or name.isupper()):
            role: Role = "assistant" if "user" in taken and "assistant" not in taken else "user"
            roles[keys[name]] = role
            taken.add(role)
    return {name: roles.get(key) for name, key in keys.items()}


def _is_spoken(text: str, at: int, *, may_be_below: bool) -> bool:
    after = text[at : at + 1]
    return may_be_below if after in ("\n", "") else after not in "/\\:"


def _shown(name: str) -> str:
    """Copied from a chat's web page, a name comes as "ChatGPT said"."""
    return " ".join(name.split()).removesuffix(" said")


def _key(name: str) -> str:
    return _shown(name).casefold()
