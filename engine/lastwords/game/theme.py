"""A story's own colours and fonts: the keys that an author writes, and the whole palette that follows."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

ThemeName = Literal["paper", "phosphor", "lido"]
Colour = Annotated[str, Meta(pattern=r"^#([0-9a-fA-F]{3}){1,2}$", description='a colour, such as "#1b2a41"')]
Font = Annotated[
    str, Meta(pattern=r"^[\w ,./'\"-]*$", description="the names of fonts, or a font file of the pack")
]

READABLE = 4.5  # the least contrast that WCAG asks of text
_VISIBLE = 3.0  # and of a control's edge


class Cover(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    file: str
    alt: str = ""


class Theme(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`font` is for narration and titles. `carried` marks what the AI carries from one life to the next."""

    base: ThemeName | None = None
    background: Colour = ""
    text: Colour = ""
    narration: Colour = ""
    accent: Colour = ""
    carried: Colour = ""
    font: Font = ""
    speech_font: Font = ""
    cast: dict[str, Colour] = {}


_BOOK = "Baskerville, 'Libre Baskerville', C059, 'Century Schoolbook', Georgia, serif"
_TERMINAL = "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace"
_ROUND = "ui-rounded, 'Avenir Next', Nunito, Quicksand, 'Trebuchet MS', 'URW Gothic', sans-serif"

READY: dict[ThemeName, Theme] = {
    "paper": Theme("paper", "#fbfaf6", "#1c1b1a", "#33302c", "#a3202a", "#1f4e8c", _BOOK, _BOOK),
    "phosphor": Theme(
        "phosphor", "#04100a", "#d5ffe0", "#74c98f", "#3dff8b", "#8ad8ff", _TERMINAL, _TERMINAL
    ),
    "lido": Theme("lido", "#dff4f6", "#102a43", "#1f4460", "#b5174f", "#0a5c9e", _ROUND, _ROUND),
}
DESCRIPTIONS: dict[ThemeName, str] = {
    "paper": "A printed book: black on white, with red for the AI.",
    "phosphor": "A green screen in a dark room.",
    "lido": "A bright day by the water, with talk in bubbles.",
}


def completed(theme: Theme | ThemeName) -> Theme:
    """With whatever it leaves out taken from its `base`, but for colours that its background would hide."""
    if isinstance(theme, str):
        return READY[theme]
    if theme.base is None:
        return theme
    given = {key: value for key, value in msgspec.structs.asdict(theme).items() if value}
    base = READY[theme.base]
    ground = _in_full(theme.background or base.background)
    inks = ("text", "narration", "accent", "carried")
    hidden = {key: "" for key in inks if contrast(getattr(base, key), ground) < READABLE}
    return msgspec.structs.replace(base, **hidden | given)


def palette_of(theme: Theme) -> dict[str, str]:
    """Every colour that a front end draws with. Those that the author did not choose are made readable."""
    ground = _in_full(theme.background or "#14110d")
    dark = is_dark(ground)
    extreme = "#ffffff" if dark else "#000000"
    softened = _mixed(ground, extreme, 0.92)
    text = _in_full(theme.text or (softened if contrast(softened, ground) >= READABLE else extreme))
    raised = _mixed(ground, "#ffffff", 0.05 if dark else 0.55)
    shade = _mixed(ground, text, 0.1)

    def chosen(given: str, otherwise: str, least: float = READABLE) -> str:
        if given:
            return _in_full(given)
        steps = (_mixed(otherwise, extreme, step / 20) for step in range(21))
        return next((each for each in steps if contrast(each, shade) >= least), extreme)

    accent = chosen(theme.accent, "#ffb454" if dark else "#8d4a00")
    return {
        "ground": ground,
        "raised": raised,
        "shade": shade,
        "line": _mixed(ground, text, 0.2),
        "edge": chosen("", _mixed(ground, text, 0.45), _VISIBLE),
        "text": text,
        "narration": chosen(theme.narration, _mixed(ground, text, 0.85)),
        "quiet": chosen("", _mixed(ground, text, 0.68)),
        "lost": chosen("", _mixed(ground, text, 0.55)),
        "amber": accent,
        "ember": chosen("", _mixed(accent, text, 0.3)),
        "fill": _mixed(accent, ground, 0.25),
        "carried": chosen(theme.carried, "#6fd6d0" if dark else "#00666a"),
        "danger": chosen("", "#ff7468" if dark else "#b3231a"),
        "good": chosen("", "#b3d585" if dark else "#3a6414"),
        "system": chosen("", "#dc9cc0" if dark else "#8c3468"),
    }


def cast_colours(theme: Theme) -> dict[str, str]:
    return {name: _in_full(colour) for name, colour in theme.cast.items()}


def is_dark(colour: str) -> bool:
    return contrast(colour, "#ffffff") > contrast(colour, "#000000")


def contrast(one: str, other: str) -> float:
    """WCAG's ratio, from 1 to 21."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    shares = (each / 255 for each in _channels(colour))
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in shares
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + bytes(round(one + (two - one) * share) for one, two in pairs).hex()


def _in_full(colour: str) -> str:
    return "#" + _channels(colour).hex()


def _channels(colour: str) -> bytes:
    digits = colour.removeprefix("#")
    return bytes.fromhex(digits if len(digits) == 6 else "".join(each + each for each in digits))
