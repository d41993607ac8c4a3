"""The story's look: its pictures, sounds, fonts, colours and stylesheet."""

from collections.abc import Collection, Iterator, Sequence

from lastwords.author.findings import Finding, Severity, warning
from lastwords.author.lint.keys import KeyReader
from lastwords.errors import LastWordsError, unknown_name
from lastwords.game.events import Picture, Sound
from lastwords.game.pack import split_tag
from lastwords.game.theme import READABLE, contrast, palette_of
from lastwords.ink import Compiled, Position, tree, walk
from lastwords.storage.packs.format import StoredPack
from lastwords.storage.packs.media import (
    KIND_OF_TAG,
    STYLESHEET,
    Medium,
    media_named,
    published,
    stylesheet_of,
)
from lastwords.storage.packs.names import name_of_tag, names_like


def findings(pack: StoredPack, keys: KeyReader, scripts: Sequence[Compiled]) -> Iterator[Finding]:
    """Every script must have compiled."""
    yield from dict.fromkeys(each for medium in media_named(pack) for each in _file(pack, keys, medium))
    yield from dict.fromkeys(each for compiled in scripts for each in _pictures_without_words(compiled))
    if pack.cover and not pack.cover.alt.strip():
        problem = "the cover has no alt text for those who cannot see it. Give it the keys `file` and `alt`."
        yield keys.at("warning", "alt", ("cover",), problem)
    yield from _colours(pack, keys)
    for line, reason in stylesheet_of(pack).removed:
        yield Finding("warning", pack.files.name(STYLESHEET), line, f"{reason} It is left out.", "media")


def chosen_in_play(
    pack: StoredPack, keys: KeyReader, met: Collection[tuple[int, Picture | Sound]]
) -> Iterator[Finding]:
    """Files that only play has named, as `# image: {sky}.png` does. Each comes with its episode's number."""
    named = {medium.name.lower() for medium in media_named(pack)} if met else set()
    for number, each in met:
        if each.file.lower() in named:
            continue
        kind = "picture" if isinstance(each, Picture) else "sound"
        at = _tag_naming(pack.script(number).compiled, kind, each.file)
        faults = list(_file(pack, keys, Medium(kind, each.file, at)))
        problem = f"an export cannot tell that this tag names {each.file}. Spell out its folder in the tag."
        yield from faults or [Finding("error", at.file, at.line, problem, "media")]


def _tag_naming(compiled: Compiled, kind: str, file: str) -> Position:
    tags = (node for node in walk(compiled.tree) if isinstance(node, tree.Tag) and node.literal is None)
    of_its_kind = [tag for tag in tags if KIND_OF_TAG.get(name_of_tag(tag)) == kind]
    for tag in of_its_kind:
        if names_like(compiled, tag).fullmatch(file):
            return tag.position
    return of_its_kind[0].position if of_its_kind else compiled.tree.position


def _file(pack: StoredPack, keys: KeyReader, medium: Medium) -> Iterator[Finding]:
    def finding(severity: Severity, problem: str) -> Finding:
        if medium.position:
            return Finding(severity, medium.position.file, medium.position.line, problem, "media")
        if medium.key:
            return keys.at(severity, "media", medium.key, problem)
        return Finding(severity, pack.files.name(STYLESHEET), 1, problem, "media")

    try:
        removed = published(pack, medium).removed
    except LastWordsError as refusal:
        yield finding("error", str(refusal))
        return
    if removed:
        problem = f"a picture may hold only a drawing, so this is left out: {', '.join(removed)}."
        yield finding("warning", f"{medium.name}: {problem}")


def _pictures_without_words(compiled: Compiled) -> Iterator[Finding]:
    """An `alt` may stand on its picture's line, or on the line of tags above or below it."""
    tags = [node for node in walk(compiled.tree) if isinstance(node, tree.Tag)]
    alts = [tag.position for tag in tags if name_of_tag(tag) == "alt" and _has_value(tag)]
    for picture in (tag.position for tag in tags if name_of_tag(tag) == "image"):
        near = [alt for alt in alts if alt.file == picture.file and abs(alt.line - picture.line) <= 1]
        if near:
            alts.remove(near[0])
        else:
            problem = "this picture has no alt text for those who cannot see it. Add `# alt: what it shows`."
            yield warning("alt", picture, problem)


def _has_value(tag: tree.Tag) -> bool:
    return tag.literal is None or bool(split_tag(tag.literal)[1])


def _colours(pack: StoredPack, keys: KeyReader) -> Iterator[Finding]:
    theme = pack.theme
    if theme is None:
        return
    colours: dict[tuple[str, ...], str] = {
        (key,): getattr(theme, key) for key in ("text", "narration", "accent", "carried")
    }
    for name, given in theme.cast.items():
        colours["cast", name] = given
        if name not in pack.spec.cast:
            problem = unknown_name("speaker", name, pack.spec.cast)
            yield keys.at("error", "name", ("theme", "cast", name), problem)
    ground = palette_of(theme)["ground"]
    for key, colour in colours.items():
        if colour and (ratio := contrast(colour, ground)) < READABLE:
            problem = (
                f"the colour of {key[-1]}, {colour}, is hard to read on {ground}: "
                f"its contrast is {ratio:.1f}, and text needs {READABLE}."
            )
            yield keys.at("warning", "contrast", ("theme", *key), problem)
