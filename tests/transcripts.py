"""Reading and comparing transcripts in tests."""

import io
import json
from pathlib import Path

from lastwords.compare import comparison
from lastwords.compare.figures import as_json
from lastwords.compare.readers import formats, sources
from lastwords.storage.vocabularies import load_tokenizer

SAMPLES = Path(__file__).parent / "compare" / "samples"


def read(given, **options):
    """From a path, bytes, text, or anything else as JSON."""
    if isinstance(given, Path):
        return formats.read_transcript(sources.from_path(given), given.name, **options)
    if not isinstance(given, str | bytes):
        given = json.dumps(given)
    data = given.encode() if isinstance(given, str) else given
    return formats.read_transcript(sources.from_stream(io.BytesIO(data), "chat"), "chat", **options)


def lines(given, **options):
    return [(said.role, said.text) for said in read(given, **options).said]


def chat(*pairs):
    return [{"role": role, "content": content} for role, content in pairs]


def compared(given, budget=1000, keep=(), vocabulary="o200k_base", **settings):
    return comparison.compare(
        read(given), load_tokenizer(vocabulary), budget, keep, comparison.Settings(**settings)
    )


def figures(*arguments, **options):
    """What --json prints, with each strategy also under its own name."""
    result = as_json(compared(*arguments, **options))
    return result | {each["name"]: each for each in result["strategies"]}
