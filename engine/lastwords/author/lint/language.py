"""A pack's language: what the reader cannot do in it, and what the engine has no words for."""

import re
import tomllib
from collections.abc import Iterator

from lastwords.author.findings import Finding
from lastwords.author.lint.keys import KeyReader
from lastwords.catalogue import flattened, texts_of
from lastwords.errors import unknown_name
from lastwords.storage.packs.format import LARGEST_KEYS, StoredPack
from lastwords.text import decode

_WORDS = "story/words.toml"
_FIELD = re.compile(r"\{(\w+)(?::,)?\}")
_COUNTED = re.compile(r"\.(?:one|other)$")


def findings(pack: StoredPack, keys: KeyReader) -> Iterator[Finding]:
    language, file = pack.spec.language, pack.files.name(_WORDS)
    if lacks := pack.reader.gaps():
        problem = f'notes in "{language}" are read only in part, until story/language.toml says more.'
        yield keys.at("warning", "language", ("language",), " ".join([problem, *lacks]))
    yield from _without_the_model(pack, keys)
    has_words = pack.keys and pack.files.has(_WORDS)
    source = decode(pack.files.read(_WORDS, LARGEST_KEYS), file).replace("\xa0", " ") if has_words else ""
    own, fields = dict(flattened(tomllib.loads(source))), _fields()
    missing = fields.keys() - {_COUNTED.sub("", key) for key in own}
    if missing and not texts_of(pack.words.language):
        problem = (
            f'{len(missing):,} of the engine\'s texts, such as `{min(missing)}`, are not in "{language}"'
        )
        advice = f"so they are said in English. Give them in {_WORDS}."
        yield keys.at("warning", "language", ("language",), f"{problem}, {advice}")
    for key, text in own.items():
        if (known := fields.get(_COUNTED.sub("", key))) is None:
            problem = unknown_name("key", key, fields)
        elif strange := [name for name in _FIELD.findall(text) if name not in known]:
            problem = f"in {key}, {unknown_name('field', strange[0], sorted(known))}"
        else:
            continue
        yield Finding("warning", file, _line_of(key, source), problem, "language")


def _without_the_model(pack: StoredPack, keys: KeyReader) -> Iterator[Finding]:
    bare = [name for name, fact in pack.facts.items() if fact.says and not (fact.match or fact.whole)]
    if pack.uses_model or not bare:
        return
    if pack.spec.scored:
        key, cause = "scored", "a scored story never uses the reader's model"
    else:
        key, cause = "language", f'the reader\'s model cannot read "{pack.spec.language}"'
    names = ", ".join(f'"{name}"' for name in bare[:5]) + (" and more" if len(bare) > 5 else "")
    problem = f"{cause}, so a fact with no phrases counts only in nearly its own words: {names}."
    yield keys.at("warning", "language", (key,), f"{problem} Give each a `match`.")


def _fields() -> dict[str, set[str]]:
    """Each of the engine's texts, with the fields that it is given."""
    fields: dict[str, set[str]] = {}
    for key, text in texts_of("en").items():
        counted = ["count"] if _COUNTED.search(key) else []
        fields.setdefault(_COUNTED.sub("", key), set()).update(_FIELD.findall(text), counted)
    return fields


def _line_of(key: str, source: str) -> int:
    table = ""
    for number, line in enumerate(source.split("\n"), 1):
        name = re.sub(r"""[\s"']""", "", line.partition("=")[0])
        if name.startswith("["):
            table = f"{name[1:].partition(']')[0]}."
        elif f"{key}.".startswith(f"{table}{name}."):
            return number
    return 1
