"""What `check` says of pictures, sounds and colours, and what an export takes of them."""

import pytest

from lastwords.author.check import Effort, check
from lastwords.css import clean_css
from lastwords.errors import LastWordsError
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.packs.media import LARGEST_PICTURE
from lastwords.storage.packs.publishing import published_files
from playing import write_pack

DRAWING = '<svg xmlns="http://www.w3.org/2000/svg"><circle r="4"/></svg>'


def found(pack):
    diagnostics = check(pack, Effort(moves=50)).diagnostics
    looks = (each for each in diagnostics if each.kind in ("media", "alt", "contrast", "name"))
    return [(each.severity, each.line, each.message) for each in looks]


@pytest.mark.parametrize(
    ("tags", "severity", "words"),
    [
        ("# image: gone.png # alt: A pier", "error", "gone.png"),
        ("# audio: gone.ogg", "error", "gone.ogg"),
        ("# image: huge.png # alt: A pier", "error", "4 MB"),
        ("# image: ../../pier.svg # alt: A pier", "error", "outside the pack"),
        (r"# image: https:\/\/pictures.example/pier.png # alt: A pier", "error", "no other host"),
        ("# image: page.html # alt: A pier", "error", ".png"),
        ("# image: pier.svg", "warning", "no alt text"),
        ("# image: pier.svg # alt:", "warning", "no alt text"),
        ("# image: sly.svg # alt: A pier", "warning", "<script>"),
    ],
)
def test_a_fault_in_a_medium_is_found_on_its_line(tmp_path, tags, severity, words):
    files = {
        "pier.svg": DRAWING,
        "sly.svg": DRAWING.replace("<circle", "<script>go()</script><circle"),
        "huge.png": " " * (LARGEST_PICTURE + 1),
    }
    ((given, line, message),) = found(write_pack(tmp_path, f"The pier. {tags}\n-> END", files=files))
    assert (given, line) == (severity, 2)
    assert words in message


def test_a_sound_look_draws_no_finding_and_is_published_without_unused_media(tmp_path):
    script = """
        VAR day = 1
        # alt: The pier
        # IMAGE: pier.svg
        The pier.
        Later. # image: day-{day}.svg # alt: Day {day} # audioloop: stop
        -> END
    """
    files = dict.fromkeys(["pier.svg", "day-1.svg", "day-2.svg", "sketch.svg"], DRAWING)
    pack = write_pack(tmp_path, script, files=files, theme="lido", cover={"file": "front.svg", "alt": "Sea"})
    (pack / "story/front.svg").write_text(DRAWING)
    (pack / "story/sand.svg").write_text(DRAWING)
    (pack / "story/theme.css").write_text("body { background: url('sand.svg') }")
    assert found(pack) == []
    assert {name for name in published_files(load_pack(pack)) if name.endswith((".svg", ".css"))} == {
        *("episodes/pier.svg", "episodes/day-1.svg", "episodes/day-2.svg"),
        *("story/front.svg", "story/sand.svg", "story/theme.css"),
    }


def test_a_theme_is_checked(tmp_path):
    theme = {"base": "paper", "accent": "#ffee00", "cast": {"Ai": "#000"}}
    pack = write_pack(tmp_path, "Hello.\n-> END", theme=theme, cover="pier.svg", files={"pier.svg": DRAWING})
    (pack / "story/theme.css").write_text("p { color: red }\n@import 'more.css';")
    messages = "\n".join(message for _, _, message in found(pack))
    for words in ("cover has no alt text", "#ffee00, is hard to read on #fbfaf6", "no speaker", "@import"):
        assert words in messages


def only_sand(name):
    if name != "sand.png":
        raise LastWordsError("It is not in the pack.")
    return "0a1b.png"


@pytest.mark.parametrize(
    "css",
    [
        "@import url(https://far.example/a.css);",
        r"@\69mport 'https://far.example/a.css';",
        "p { background: url(https://far.example/a.png) }",
        "p { background: URL( '//far.example/a.png' ) }",
        r"p { background: \75rl(https://far.example/a.png) }",
        "p { background: image-set('https://far.example/a.png' 1x) }",
        "p { --a: url(https://far.example/a.png); background: var(--a) }",
        "@media screen { p { & b { cursor: cross-fade(url(https://far.example/a.png), red) } } }",
        "@font-face { font-family: a; src: url(https://far.example/a.woff2) }",
        "p { background: url(https://far.example/a b.png) }",
    ],
)
def test_a_stylesheet_asks_no_other_host(css):
    clean = clean_css(css, only_sand)
    assert "far.example" not in clean.text
    assert clean.removed


def test_a_stylesheet_keeps_the_rest():
    css = '@media (width > 30em) { .a::before { content: "é"; background: url("sand.png") } }'
    assert clean_css(css, only_sand) == (css.replace('"sand.png"', "0a1b.png"), ())
