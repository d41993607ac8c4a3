"""A story's own look as files of its page: a stylesheet, and its pictures, sounds and fonts."""

import contextlib
import hashlib
import posixpath
from pathlib import Path

from lastwords.errors import LastWordsError
from lastwords.frontends.web.modules import Files
from lastwords.game.theme import Theme, cast_colours, is_dark, palette_of
from lastwords.storage.packs.files import LARGEST_ZIP, ZipFiles, zipped
from lastwords.storage.packs.format import StoredPack
from lastwords.storage.packs.media import (
    FONTS,
    MEDIA,
    Medium,
    classes_named,
    media_named,
    published,
    stylesheet_of,
)

_THEMES = Path(__file__).with_name("themes")
_ONLY_FOR_THE_PAGE = tuple(ending for ending in MEDIA if ending != ".svg")  # the engine reads a map


class Look:
    """`addresses` are by the author's name for each file, in small letters. A missing file has none."""

    def __init__(self, pack: StoredPack) -> None:
        self.files: Files = {}
        self.addresses: dict[str, str] = {}
        self.has_sound = False
        self._pack = pack
        self._classes: set[str] = set()
        for edition in (*map(pack.edition, pack.earlier), pack):
            with contextlib.suppress(LastWordsError):  # a script that does not compile names nothing
                for medium in media_named(edition):
                    self._add(edition, medium)
                self._classes |= classes_named(edition)

    def address_of(self, name: str) -> str:
        return self.addresses.get(name.lower(), "")

    @property
    def background(self) -> str:
        return palette_of(self._pack.theme)["ground"] if self._pack.theme else ""

    @property
    def stylesheet(self) -> str:
        """It is served from the page's own folder."""
        ours = []
        if theme := self._pack.theme:
            ours = [self._colours(theme), self._fonts(theme), _theme_rules("own")]
            if theme.base:
                ours.append(_theme_rules(theme.base))
        authors = stylesheet_of(
            self._pack, lambda medium: f"../{self.address_of(medium.name)}", self._classes
        )
        return in_layer("\n".join(ours)) + authors.text

    def _add(self, pack: StoredPack, medium: Medium) -> None:
        try:
            data = published(pack, medium).data
        except LastWordsError:  # the story plays without it, and `check` reports it
            return
        ending = posixpath.splitext(medium.name)[1].lower()
        address = f"media/{hashlib.sha256(data).hexdigest()[:16]}{ending}"
        self.files[address] = data
        self.addresses[medium.name.lower()] = address
        self.has_sound |= medium.kind == "sound"

    def _colours(self, theme: Theme) -> str:
        palette = palette_of(theme)
        values = "".join(f"--{name}: {colour}; " for name, colour in palette.items())
        scheme = "dark" if is_dark(palette["ground"]) else "light"
        rules = [f":root {{ color-scheme: {scheme}; {values}--glow: {palette['amber']}14; }}"]
        for name, colour in cast_colours(theme).items():
            rules.append(f"[data-speaker={_css_text(name)}] {{ --voice: {colour}; }}")
        return "\n".join(rules)

    def _fonts(self, theme: Theme) -> str:
        rules = []
        for variable, font in (("serif", theme.font), ("speech", theme.speech_font or theme.font)):
            if font.lower().endswith(FONTS):
                rules.append(
                    f"@font-face {{ font-family: own-{variable}; src: url(../{self.address_of(font)}); }}"
                )
                rules.append(f":root {{ --{variable}: own-{variable}, serif; }}")
            elif font:
                rules.append(f":root {{ --{variable}: {_font_names(font)}; }}")
        return "\n".join(rules)


def in_layer(css: str) -> str:
    """Any rule of an author's then wins over these, however plain its selector."""
    return f"@layer page {{\n{css}\n}}\n"


def without_media(story: bytes) -> bytes:
    """A pack's zip for the engine, which never opens a picture or a sound."""
    files = ZipFiles(story, "story.zip")
    paths = (path for path in files.under("") if not path.lower().endswith(_ONLY_FOR_THE_PAGE))
    return zipped({path: files.read(path, LARGEST_ZIP) for path in paths})


def _theme_rules(name: str) -> str:
    return (_THEMES / f"{name}.css").read_text(encoding="utf-8")


def _font_names(written: str) -> str:
    """A name of several words is quoted. One word may be generic, as `serif` is, which quotes would undo."""
    names = (name.strip(" '\"") for name in written.split(","))
    return ", ".join(name if name.replace("-", "").isalpha() else _css_text(name) for name in names if name)


def _css_text(text: str) -> str:
    return '"' + "".join(each if each.isalnum() else f"\\{ord(each):06x}" for each in text) + '"'
