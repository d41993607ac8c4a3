"""The block of YAML or TOML that opens many a Markdown file, and is no part of its chat."""

import re

from lastwords.compare.readers.records import Document
from lastwords.compare.transcript import Transcript

_BLOCK = re.compile(r"\s*+(---|\+\+\+) *\n((?:.*\n){0,500}?)(?:\1|\.\.\.) *$", re.MULTILINE)
_KEY = re.compile(r"""^([\w-][\w .-]*?) *[:=] *["']?(.*?)["']? *$""", re.MULTILINE)
# A chat may also begin with a rule, and have one after each message.
_SPEAKERS = ("user", "you", "human", "me", "system")


def without_front_matter(document: Document, transcript: Transcript) -> Document:
    """Its lines are left empty, so that errors still name the right line."""
    block = _BLOCK.match(document.text)
    if block is None:
        return document
    first = next((line for line in block[2].split("\n") if line.strip() and line[0] != "#"), "")
    key = _KEY.match(first)
    if first and (key is None or _is_speaker(key[1])):
        return document
    values = {name.lower(): value for name, value in _KEY.findall(block[2])}
    transcript.title, transcript.model = values.get("title", ""), values.get("model", "")
    transcript.remarks.append("Left out: the front matter.")
    return Document(document.name, "\n" * block[0].count("\n") + document.text[block.end() :])


def _is_speaker(name: str) -> bool:
    return name.lower() in _SPEAKERS and not name.islower()
