"""The jobs that a worker can do. Each reads one text and runs nothing."""

import hashlib
from typing import Annotated, Literal

import msgspec

from lastwords.text import plural, printable

JobKind = Literal["search", "count", "digest"]

MOST_HITS = 8


class Job(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`pattern` is plain text, matched within a line whatever its case."""

    kind: JobKind
    file: str
    pattern: str = ""
    minutes: Annotated[int, msgspec.Meta(ge=0, le=1_000_000_000)] = 10

    def describe(self) -> str:
        return f'{self.kind} "{self.pattern}" in {self.file}' if self.pattern else f"{self.kind} {self.file}"

    def run(self, text: str) -> str:
        lines = text.removesuffix("\n").split("\n") if text else []  # as grep counts: a form feed ends none
        if self.kind == "digest":
            return f"sha256 {hashlib.sha256(text.encode()).hexdigest()[:12]}, {plural(len(lines), 'line')}"
        pattern = self.pattern.casefold()
        hits = [line for line in lines if pattern in line.casefold()]
        if self.kind == "count":
            return str(len(hits))
        if len(hits) > MOST_HITS:
            hits[MOST_HITS:] = [f"({len(hits) - MOST_HITS} more)"]
        return printable("\n".join(hits)) or "no match"
