"""`Name: text`, as people type and paste it. The work is in telling a speaker from `Note: ...`."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterable

import msgspec

from lastwords.compare.readers.format import Cast, Text
from lastwords.compare.readers.messages import ROLES
from lastwords.compare.readers.records import Document
from lastwords.compare.transcript import Transcript
from lastwords.errors import LastWordsError, unknown_name
from lastwords.text import normalized, plural
from lastwords.window.window import Role

_MAKERS = {"claude": "Anthropic", "gemini": "Google", "bard": "Google", "llama": "Meta", "grok": "xAI"}
KNOWN: dict[str, Role] = {
    **ROLES,
    **dict.fromkeys(("you", "me", "q", "question", "prompt"), "user"),
    **dict.fromkeys(("a", "answer", "chatgpt", "gpt", "copilot", *_MAKERS), "assistant"),
    **dict.fromkeys(("response", "agent", "cursor", "deepseek", "perplexity", "github copilot"), "assistant"),
    **dict.fromkeys(("shell", "terminal", "tool output", "tool result", "observation"), "tool"),
}
# These head a paragraph as often as they name a speaker.
_DOUBTFUL = frozenset(
    {
        "q",
        "a",
        "question",
        "answer",
        "prompt",
        "model",
        "function",
        "developer",
        "observation",
        "response",
        "agent",
        "cursor",
    }
)
_PROSE = re.compile(
    r"(?:notes?|nb|ps|tip|hint|warning|caution|important|info|debug|todo|examples?|input|output|results?|"
    r"created|exported|updated|link|url|tags|summary|reason|fix|usage|source|title|date|subject|status|edit|update|pros|cons|https?|\w*error|"
    r"\w*exception|(?:step|option|part|line|day) \w+)"
)
_STAMP = r"(?:[\[(]\d[^\])\n]{2,30}[\])]|\d\d?:\d\d(?::\d\d)?)"
_LABEL = re.compile(
    rf"^(?P<indent>[^\S\n]*+)(?:{_STAMP}[^\S\n]*+)?(?:#{{1,4}} )?(?P<bold>\*\*)?"
    rf"(?P<name>[^\W\d_][\w\u0300-\u036f\u3099\u309a.'’ \u00a0-]{{0,39}}+)(?:{_STAMP}|\([^()\n]{{1,30}}\))?"
    r"(?(bold)(?:\*\*[:：]|[:：]\*\*)|[:：])",
    re.MULTILINE,
)
_FENCE = re.compile(r"(?:^|(?<=:))[^\S\n]*+(`{3,}+|~{3,}+)([^`\n]{0,100}+)$", re.MULTILINE)
_MODEL_NAME = re.compile(r"(?:chat)?gpt-?\d[\w.-]*|(?:claude|gemini) (?:code|cli|\d[\w. ]*)|ai assistant")
_ACTION = re.compile(r"(?<![*\w])\*[^*\s][^*\n]*\*(?!\*)")
_NAMES_SHOWN = 8


class _Label(msgspec.Struct, gc=False):
    name: str
    start: int
    end: int


def _read(document: Document, transcript: Transcript, chosen: Cast) -> bool:
    text = document.text
    labels = _labels(text, transcript)
    cast, passed_over = _cast(labels, text, chosen)
    turns = [label for label in labels if label.name in cast]
    is_guess = not chosen and not any(key_of(name) in KNOWN for name in cast)
    if not turns or (is_guess and len(turns) < 4 and turns[0].start > len(text) / 2):
        return False
    names = {name: _shown(name) for name in cast}
    ends = [label.start for label in turns[1:]] + [len(text)]
    if is_guess and _is_role_play(text, turns, ends):
        player = list(dict.fromkeys(label.name for label in turns))[1]
        cast = {name: "user" if name == player else "assistant" for name in cast}
    for label, end in zip(turns, ends, strict=True):
        transcript.add(cast[label.name], text[label.end : end].strip(), names[label.name])

    speakers = {key_of(name): role for name, role in cast.items()}
    transcript.maker = maker_of(speakers)
    tell_of_preamble(text[: turns[0].start], transcript)
    guesses: list[str] = []
    if speakers.keys() - KNOWN.keys() - {key_of(name) for name in chosen}:
        guesses += (f"{names[name]} as {role}" for name, role in cast.items())
    tell_of_guesses([*guesses, *(f"{_shown(name)} as text" for name in passed_over)], transcript)
    if not guesses:
        transcript.guess = ""  # both sides are named, and a stray "Size:" is no reason to doubt the verdict
    return True


def _is_role_play(text: str, turns: list[_Label], ends: list[int]) -> bool:
    """In SillyTavern's export a character speaks first. Nothing marks it, so it takes two signs to tell."""
    lines: dict[str, list[str]] = {}
    for label, end in zip(turns, ends, strict=True):
        lines.setdefault(label.name, []).append(text[label.end : end])
    if len(lines) < 2 or not all(text.endswith("\n\n", 0, end) for end in ends[:-1]):
        return False
    opener, second, *_ = lines.values()
    acts = bool(_ACTION.search(opener[0]))
    says_more = sum(map(len, opener)) / len(opener) > sum(map(len, second)) / len(second)
    has_last_word = turns[-1].name == turns[0].name
    return (acts or says_more) and sum([acts, says_more, has_last_word, text.endswith("\n\n")]) >= 2


def maker_of(keys: Iterable[str]) -> str:
    return next((_MAKERS[key] for key in keys if key in _MAKERS), "")


def sure_role(key: str) -> Role | None:
    if key in _DOUBTFUL:
        return None
    return "assistant" if _MODEL_NAME.fullmatch(key) else KNOWN.get(key)


def tell_of_preamble(text: str, transcript: Transcript) -> None:
    if heading := text.strip():
        lines = plural(heading.count("\n") + 1, "line")
        transcript.remarks.append(f"Left out: {lines} before the first speaker.")


def tell_of_guesses(guesses: list[str], transcript: Transcript) -> None:
    if guesses := list(dict.fromkeys(guesses)):
        listed = ", ".join(guesses[:_NAMES_SHOWN]) + (", …" if len(guesses) > _NAMES_SHOWN else "")
        transcript.guess = f"Read {listed}. Change that with --role NAME=ROLE."
        transcript.remarks.append(transcript.guess)


def has_own_speakers(text: str, transcript: Transcript, start: int, rivals: int, *, bold: bool) -> bool:
    """Whether `Name: text` marks the speakers better than so many headings, which begin at `start`."""
    inline = [
        label
        for label in _labels(text, transcript)
        if sure_role(key_of(label.name)) in ("user", "assistant")
        and text[label.end : label.end + 80].split("\n")[0].strip()
    ]
    opening = {sure_role(key_of(label.name)) for label in inline if label.start < start}
    is_mixed = bold and any(label.start > start and text.startswith("**", label.start) for label in inline)
    return len(opening) > 1 or len(inline) > max(rivals, 1) or is_mixed


def _labels(text: str, transcript: Transcript) -> list[_Label]:
    """What may be a speaker: outside code blocks, and indented no further than the first."""
    edges = code_edges(text)
    margin = None
    labels = []
    for count, found in enumerate(_LABEL.finditer(text)):
        transcript.check_size(count)
        (start, end), (indent, _, name) = found.span(), found.groups()
        if edges and bisect(edges, start) % 2:
            continue
        if margin is None:
            margin = indent
        if indent == margin or f"{margin} ".startswith(indent):
            labels.append(_Label(name, start, end))
    return labels


def code_edges(text: str) -> list[int]:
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


def _cast(labels: list[_Label], text: str, chosen: Cast) -> tuple[dict[str, Role], list[str]]:
    """Names that say what they are come first. Of the others, the second to speak is the assistant.

    Also gives the names that could be speakers and are taken for headings.
    """
    spellings = Counter(label.name for label in labels)
    keys = {name: key_of(name) for name in spellings}
    present = set(keys.values())
    for name in chosen:
        if key_of(name) not in present:
            raise LastWordsError(f"--role: {unknown_name('speaker', name, map(_shown, spellings))}")
    roles: dict[str, Role | None] = {key: KNOWN[key] for key in present & KNOWN.keys() - _DOUBTFUL}
    is_settled = {"user", "assistant"} <= set(roles.values())
    roles |= {key: None if is_settled else KNOWN[key] for key in present & _DOUBTFUL}
    roles |= {key_of(name): role for name, role in chosen.items()}
    taken = set(roles.values())
    has_pair = {"user", "assistant"} <= taken
    # "https://" and "C:\" are not labels, and in a chat with both sides named, nor is a heading.
    spoken = Counter(
        label.name
        for label in labels
        if keys[label.name] not in roles and _is_spoken(text, label.end, may_be_below=not has_pair)
    )
    lower_case = bool(labels) and labels[0].name.islower()
    passed_over = []
    for name, times in spoken.items():
        words = _shown(name).split()
        is_name = len(words) <= 4 and not _PROSE.fullmatch(keys[name])
        is_name &= (lower_case and len(words) == 1) or not (words[0].islower() or words[-1].islower())
        if not is_name or keys[name] in roles:
            continue
        if has_pair and times == 1 and not name.isupper():
            passed_over.append(name)
        else:
            role: Role = "assistant" if "user" in taken and "assistant" not in taken else "user"
            roles[keys[name]] = role
            taken.add(role)
    return {name: given for name, key in keys.items() if (given := roles.get(key))}, passed_over


def _is_spoken(text: str, at: int, *, may_be_below: bool) -> bool:
    after = text[at : at + 1]
    return may_be_below if after in ("\n", "") else after not in "/\\:"


def _shown(name: str) -> str:
    """Copied from a chat's web page, a name comes as "ChatGPT said"."""
    return " ".join(name.split()).removesuffix(" said")


def key_of(name: str) -> str:
    return normalized(_shown(name), "NFC").casefold()


FORMAT = Text("plain text", _read)
