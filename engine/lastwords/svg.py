"""An author's SVG, cut down to a drawing: it runs no script, links nowhere and asks no host for anything.

Only what is listed here is kept, so a feature that browsers gain later is left out until it is added.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from lastwords.errors import LastWordsError

NAMESPACE = "http://www.w3.org/2000/svg"
DEEPEST = 100

_XLINK_HREF = "{http://www.w3.org/1999/xlink}href"


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


_ELEMENTS = _names("""
    svg g defs symbol use title desc style image path rect circle ellipse line polyline polygon text tspan
    textPath marker pattern clipPath mask linearGradient radialGradient stop filter feBlend feColorMatrix
    feComponentTransfer feComposite feDiffuseLighting feDisplacementMap feDistantLight feDropShadow feFlood
    feFuncA feFuncB feFuncG feFuncR feGaussianBlur feMerge feMergeNode feMorphology feOffset fePointLight
    feSpecularLighting feSpotLight feTile feTurbulence
""")
_WRAPPERS = ("a", "switch")  # what they hold is drawn, as a plain group
_ATTRIBUTES = _names("""
    style role lang viewBox preserveAspectRatio transform transform-origin x y x1 y1 x2 y2 z cx cy
    r rx ry fx fy fr dx dy width height d points pathLength rotate textLength lengthAdjust startOffset side
    color opacity display visibility overflow paint-order vector-effect shape-rendering image-rendering fill
    fill-opacity fill-rule stroke stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin
    stroke-miterlimit stroke-opacity stroke-width font-family font-size font-stretch font-style font-variant
    font-weight letter-spacing word-spacing text-anchor text-decoration dominant-baseline alignment-baseline
    baseline-shift direction writing-mode clip-path clip-rule clipPathUnits mask maskUnits maskContentUnits
    marker-start marker-mid marker-end markerWidth markerHeight markerUnits refX refY orient offset
    stop-color stop-opacity gradientUnits gradientTransform spreadMethod patternUnits patternContentUnits
    patternTransform filter filterUnits primitiveUnits color-interpolation-filters in in2 result mode type
    values operator k1 k2 k3 k4 stdDeviation flood-color flood-opacity radius scale xChannelSelector
    yChannelSelector baseFrequency numOctaves seed stitchTiles tableValues slope intercept amplitude
    exponent azimuth elevation surfaceScale diffuseConstant specularConstant specularExponent lighting-color
""")
_CSS_FUNCTIONS = _names("""
    var calc min max clamp rgb rgba hsl hsla hwb lab lch oklab oklch color color-mix light-dark matrix
    rotate scale scalex scaley skew skewx skewy translate translatex translatey steps cubic-bezier linear
    blur brightness contrast drop-shadow grayscale hue-rotate invert opacity saturate sepia inset circle
    ellipse polygon path linear-gradient radial-gradient conic-gradient repeating-linear-gradient
    repeating-radial-gradient repeat minmax fit-content not is where has nth-child nth-last-child
    nth-of-type lang and or media container supports format
""")
_PLAIN_ATTRIBUTE = re.compile(r"id|class|(data|aria)-[a-z-]+|\{http://www.w3.org/XML/1998/namespace\}space")
_CSS_RULES = ("media", "keyframes", "container", "supports", "font-face")
_HELD_FONT = re.compile(
    r"""(?<![\w-])url\(\s*(["']?)data:(font/[\w-]+|application/[\w-]*(font|octet)[\w-]*)"""
    r"(;charset=[\w-]+)?;base64,[A-Za-z0-9+/=]*\1\s*\)",
    re.IGNORECASE,
)
_OWN_URL = re.compile(r"""(?<![\w-])url\(\s*(["']?)#[\w.:-]+\1\s*\)""", re.IGNORECASE)
_HELD_PICTURE = re.compile(r"data:image/(png|jpeg|gif|webp);base64,[A-Za-z0-9+/=\s]*")


class CleanSvg(NamedTuple):
    """The tags under `root` have no namespace. `removed` names what was left out and could have mattered."""

    root: Element
    removed: tuple[str, ...]

    @property
    def text(self) -> str:
        return ElementTree.tostring(self.root, encoding="unicode")


def clean_svg(source: str | bytes, name: str) -> CleanSvg:
    """`name` is what messages call the file."""
    try:
        root = ElementTree.fromstring(source.lstrip())
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise LastWordsError(f"{name}: this is not a well-formed SVG drawing: {error}.") from None
    if _tag_of(root) != "svg":
        raise LastWordsError(f"{name}: this is not an SVG drawing, which begins with <svg>.")
    removed: list[str] = []
    _clean(root, removed, name, depth=1)
    root.set("xmlns", NAMESPACE)
    return CleanSvg(root, tuple(dict.fromkeys(removed)))


def is_safe_css(css: str) -> bool:
    """Whether it can load nothing. A backslash could spell any name, so none is allowed."""
    css = _HELD_FONT.sub("", _OWN_URL.sub("", css)).lower()
    functions = re.findall(r"(?<![\w-])([\w-]+)\(", css)
    rules = re.findall(r"@([\w-]*)", css)
    return (
        "\\" not in css
        and all(each in _CSS_FUNCTIONS for each in functions)
        and all(each in _CSS_RULES for each in rules)
    )


def _tag_of(element: Element) -> str:
    """A tag of another namespace, as drawing programs add, keeps its `{namespace}`."""
    return element.tag.removeprefix(f"{{{NAMESPACE}}}")


def _clean(element: Element, removed: list[str], name: str, depth: int) -> None:
    if depth > DEEPEST:
        raise LastWordsError(f"{name}: its groups are nested more than {DEEPEST} deep.")
    tag = _tag_of(element)
    element.tag = "g" if tag in _WRAPPERS else tag
    element.attrib = _clean_attributes(element, removed)
    if tag == "style":
        element.text = _clean_rules(element.text or "", removed)
    kept: list[Element] = []
    for child in element:
        if tag != "style" and _is_allowed(child):
            _clean(child, removed, name, depth + 1)
            kept.append(child)
            continue
        child_tag = _tag_of(child)
        if child_tag != "metadata" and not child_tag.startswith("{"):
            removed.append(f"<{child_tag}>")
        if tag == "style":
            continue
        if kept:
            kept[-1].tail = (kept[-1].tail or "") + (child.tail or "")
        else:
            element.text = (element.text or "") + (child.tail or "")
    element[:] = kept


def _is_allowed(element: Element) -> bool:
    tag = _tag_of(element)
    return tag in _ELEMENTS or tag in _WRAPPERS


def _clean_rules(css: str, removed: list[str]) -> str:
    """A web font's rule must not take the drawing's colours with it."""
    kept = ""
    for rule in _rules_in(css):
        if is_safe_css(rule):
            kept += rule
        else:
            removed.append(f"the style `{' '.join(rule.split())[:40]}…`")
    return kept


def _rules_in(css: str) -> Iterator[str]:
    """Each ends in `;` or `}`, so no name is made by leaving one out."""
    start = depth = 0
    for sign in re.finditer(r"[(){};]", css):
        depth += (sign[0] in "({") - (sign[0] in ")}")
        if depth <= 0 and sign[0] in ";}":
            yield css[start : sign.end()]
            start, depth = sign.end(), 0
    yield css[start:]


def _clean_attributes(element: Element, removed: list[str]) -> dict[str, str]:
    kept = {}
    for key, value in element.attrib.items():
        if key in ("href", _XLINK_HREF):
            if value.startswith("#") or (element.tag == "image" and _HELD_PICTURE.fullmatch(value)):
                kept["href"] = value
            else:
                removed.append(f"the link to {value[:60]}")
        elif _PLAIN_ATTRIBUTE.fullmatch(key) or (key in _ATTRIBUTES and is_safe_css(value)):
            kept[key] = value
        elif key in _ATTRIBUTES or key.startswith("on"):
            removed.append(f"`{key}` of <{element.tag}>")
    return kept
