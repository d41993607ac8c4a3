"""A pack's pictures, sounds and fonts: where they are, and which of them the story names."""

import posixpath
import re
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple
from urllib.parse import unquote

from lastwords.css import CleanCss, clean_css
from lastwords.errors import LastWordsError
from lastwords.game.media import SILENCE, classes_of
from lastwords.game.pack import split_tag
from lastwords.ink import Position, tree, walk
from lastwords.storage.files import MEGABYTE
from lastwords.storage.packs.format import StoredPack
from lastwords.storage.packs.names import files_like, name_of_tag
from lastwords.svg import clean_svg

PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".svg")
SOUNDS = (".mp3", ".ogg", ".wav", ".m4a")
FONTS = (".woff2", ".woff", ".ttf", ".otf")
MEDIA = (*PICTURES, *SOUNDS, *FONTS)
LARGEST_PICTURE = 4 * MEGABYTE
LARGEST_SOUND = 16 * MEGABYTE
STYLESHEET = "story/theme.css"
KIND_OF_TAG = {"image": "picture", "audio": "sound", "audioloop": "sound"}

_KINDS = {"picture": PICTURES, "sound": SOUNDS, "font": FONTS}
_OTHER_FONTS = (".eot", ".ttc")
_PAGES_CLASSES = {"narration", "speech", "picture"}  # those that the manual offers to theme.css
_FOLDERS = ("episodes", "story", "")
_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+:|//", re.IGNORECASE)


class Medium(NamedTuple):
    """`name` is as the author wrote it. A script names it at a `position`, or story.yaml at a `key`."""

    kind: str
    name: str
    position: Position | None = None
    key: tuple[str, ...] = ()


class Published(NamedTuple):
    """`removed` names what a drawing held that could run or ask a host."""

    data: bytes
    removed: tuple[str, ...] = ()


def path_of(pack: StoredPack, medium: Medium) -> str:
    """Raises `LastWordsError` if the pack has no such file, or it is of no kind that a browser shows."""
    name, endings = medium.name.replace("\\", "/"), _KINDS[medium.kind]
    if name.lower().startswith("data:"):
        raise LastWordsError(
            "a data: address cannot be used here. Save it as a file of the pack, and name that."
        )
    if _ADDRESS.match(name):
        raise LastWordsError(
            f"{name[:80]}: a story asks no other host for anything. Copy the file into the pack."
        )
    if not name.lower().endswith(endings):
        raise LastWordsError(f"{name[:80]}: the name of a {medium.kind} ends in one of {', '.join(endings)}.")
    paths = [posixpath.normpath(posixpath.join(folder, name)) for folder in _folders_of(pack)]
    inside = (path for path in paths if not path.startswith("../"))
    if path := next(filter(pack.files.has, inside), None):
        return path
    pack.files.read(paths[0], 0)  # its refusal knows of a name in other capitals
    return paths[0]


def read_medium(pack: StoredPack, medium: Medium) -> bytes:
    data = pack.files.read(
        path_of(pack, medium), LARGEST_SOUND if medium.kind == "sound" else LARGEST_PICTURE
    )
    if not data:
        raise LastWordsError(f"{medium.name}: this file is empty.")
    if data[4:11] == b"ftyphei":  # a phone's photo, which renaming does not convert
        raise LastWordsError(
            f"{medium.name}: this is a HEIC photo, which most browsers cannot show. Save it as JPEG."
        )
    return data


def published(pack: StoredPack, medium: Medium) -> Published:
    """The file as a browser may be given it."""
    data = read_medium(pack, medium)
    if not medium.name.lower().endswith(".svg"):
        return Published(data)
    drawing = clean_svg(data, medium.name)
    return Published(drawing.text.encode(), drawing.removed)


def media_named(pack: StoredPack) -> Iterator[Medium]:
    """By story.yaml, by theme.css and by the scripts, whether or not the files are there."""
    if cover := pack.cover:
        yield Medium("picture", cover.file, key=("cover",))
    for key in ("font", "speech_font"):
        if (font := getattr(pack.theme, key, "")).lower().endswith(FONTS):
            yield Medium("font", font, key=("theme", key))
    yield from _named_by_stylesheet(pack)
    for number in range(1, len(pack.spec.episodes) + 1):
        yield from _named_by_script(pack, number)


def stylesheet_of(
    pack: StoredPack, address_of: Callable[[Medium], str] = lambda _: "", own_classes: Collection[str] = ()
) -> CleanCss:
    """theme.css, in which each file of the pack is given by its address."""

    def checked(url: str) -> str:
        name = unquote(re.split(r"(?<=.)[?#]", url)[0])
        medium = Medium("font" if name.lower().endswith((*FONTS, *_OTHER_FONTS)) else "picture", name)
        published(pack, medium)
        return address_of(medium)

    source = pack.read_text(STYLESHEET) if pack.keys and pack.files.has(STYLESHEET) else ""
    return clean_css(source, checked, own_classes)


def classes_named(pack: StoredPack) -> set[str]:
    """Those that the scripts spell out, and that are the author's alone."""
    scripts = (pack.script(number).compiled for number in range(1, len(pack.spec.episodes) + 1))
    tags = (node for script in scripts for node in walk(script.tree) if isinstance(node, tree.Tag))
    return set(classes_of([split_tag(tag.literal) for tag in tags if tag.literal])) - _PAGES_CLASSES


def _named_by_stylesheet(pack: StoredPack) -> list[Medium]:
    named: list[Medium] = []

    def note(medium: Medium) -> str:
        named.append(medium)
        return ""

    stylesheet_of(pack, note)
    return named


def _named_by_script(pack: StoredPack, number: int) -> Iterator[Medium]:
    compiled = pack.script(number).compiled
    for tag in walk(compiled.tree):
        if not isinstance(tag, tree.Tag) or (kind := KIND_OF_TAG.get(name_of_tag(tag))) is None:
            continue
        if tag.literal is None:
            likely = (
                each for folder in _folders_of(pack) for each in files_like(pack, compiled, tag, folder)
            )
            yield from (
                Medium(kind, each, tag.position) for each in likely if each.lower().endswith(_KINDS[kind])
            )
        elif (value := split_tag(tag.literal)[1]).lower() not in SILENCE:
            yield Medium(kind, value, tag.position)


def _folders_of(pack: StoredPack) -> tuple[str, ...]:
    return _FOLDERS if pack.keys else ("",)
