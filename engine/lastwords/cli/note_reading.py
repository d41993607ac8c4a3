"""How `lastwords read` sets out a note's reading in the terminal."""

import shutil
import textwrap

import click

from lastwords.author.note_reading import NoteReader, Reading
from lastwords.reader.facts import Part
from lastwords.text import plural, printable


def describe(reader: NoteReader, reading: Reading) -> str:
    width = max(30, shutil.get_terminal_size().columns - 1)
    lines = []
    for part in reading.parts:
        lines += [click.style(line, bold=True) for line in textwrap.wrap(part.text, width)]
        for verdict, colour in _verdicts(reader, part):
            wrapped = textwrap.wrap(
                printable(verdict), width, initial_indent=" " * 4, subsequent_indent=" " * 6
            )
            lines += [click.style(line, fg=colour, dim=not colour) for line in wrapped]
    facts, tokens = plural(len(reading.knows), "fact"), plural(reading.tokens, "token")
    return "\n".join([*lines, f"{facts} in {tokens}; {reading.cost} to carry."])


def _verdicts(reader: NoteReader, part: Part) -> list[tuple[str, str | None]]:
    def named(name: str) -> str:
        label = reader.book.facts[name].label  # without one, `why` gives the sentence
        return f"{name}: {label}" if label else name

    sentences = reader.book.engram.parts
    verdicts: list[tuple[str, str | None]] = [
        *((f"knows {named(name)}", "green") for name in part.knows),
        *((f"misremembers {named(name)}", "red") for name in part.misremembers),
        *((f"needs the very words of {named(name)}", "yellow") for name in part.paraphrases),
        *((f"holds {name}: {sentences[name]}", "cyan") for name in part.traits),
    ]
    return [*verdicts, (part.why, None)]
