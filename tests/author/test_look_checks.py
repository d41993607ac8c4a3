"""What `check` says of pictures, sounds and colours, and what an export takes of them."""

import pytest

from lastwords.author.check import Effort, check
from lastwords.css import clean_css
from lastwords.errors import LastWordsError
from lastwords.game.theme import READY
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.packs.media import LARGEST_PICTURE
from lastwords.storage.packs.publishing import published_files, what_is_published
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
        ("# audio: empty.mp3", "error", "is empty"),
        ("# image: phone.jpg # alt: A pier", "error", "HEIC"),
        ("# image: {false:pier.svg|gone.svg} # alt: A pier", "error", "gone.svg"),
        ("# audioloop: wave-{1 + 1}.ogg", "error", "wave-2.ogg"),
    ],
)
def test_a_fault_in_a_medium_is_found_on_its_line(tmp_path, tags, severity, words):
    files = {
        "pier.svg": DRAWING,
        "sly.svg": DRAWING.replace("<circle", "<script>go()</script><circle"),
        "empty.mp3": "",
        "phone.jpg": "\0\0\0\x18ftypheic",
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


@pytest.mark.parametrize("base", READY)
@pytest.mark.parametrize("background", ["#14203a", "#fed", "#777"])
def test_a_ready_theme_is_readable_on_any_background(tmp_path, base, background):
    assert found(write_pack(tmp_path, "Hello.\n-> END", theme={"base": base, "background": background})) == []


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
    expected = css.replace('"sand.png"', "0a1b.png").replace(".a:", "[data-class~=a]:")
    assert clean_css(css, only_sand, {"a"}) == (expected, ())


@pytest.mark.parametrize(
    ("css", "expected"),
    [
        ("p.own>.other{top:.5em}", "p[data-class~=own]>:is(.other, [data-class~=other]){top:.5em}"),
        ("p:not(.own){& .own{top:0}}", "p:not([data-class~=own]){& [data-class~=own]{top:0}}"),
        ("@layer a.own{@layer b.own{.own{}}}", "@layer a.own{@layer b.own{[data-class~=own]{}}}"),
    ],
)
def test_a_class_is_matched_where_the_page_keeps_it(css, expected):
    assert clean_css(css, only_sand, {"own"}).text == expected


@pytest.mark.parametrize(
    ("url", "problem"),
    [
        ("'Sign Bold.ttf?v=4.7'", None),
        ("Sign%20Bold.ttf#iefix", None),
        ("sign.eot?#iefix", "the name of a font"),
        ("data:image/png;base64,AAAA", "Save it as a file"),
        ("../episodes/gone.png", "no such file"),
    ],
)
def test_a_stylesheets_addresses_are_read_as_a_browser_reads_them(tmp_path, url, problem):
    pack = write_pack(tmp_path, "Hello.\n-> END", files={"Sign Bold.ttf": "a font"})
    (pack / "story/theme.css").write_text(f"p {{ src: url({url}) }}")
    assert [problem in message for *_, message in found(pack)] == ([True] if problem else [])
    assert ("episodes/Sign Bold.ttf" in published_files(load_pack(pack))) == (problem is None)


def test_an_export_says_why_it_lacks_a_picture(tmp_path):
    files = {"huge.png": " " * (LARGEST_PICTURE + 1), "sketch.svg": DRAWING}
    pack = write_pack(tmp_path, "One. # image: huge.png\nTwo. # image: gone.png\n-> END", files=files)
    huge, gone, unused = what_is_published(pack)[-3:]
    assert "huge.png" in huge and "4 MB" in huge
    assert "gone.png" in gone and "no such file" in gone
    assert unused == "Left out, since no script names them: episodes/sketch.svg."


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("AI: Come <u>now</u>.", "<u>"),
        ('It is <em class="x">late</em>.', '<em class="x">'),
        ("Fish &amp; chips.", "&amp;"),
        (r"AI: Write \<u> or \&amp; there.", None),
        ("AI: So <em>a <b and c> d</em>, R&D; List<T>.", None),
    ],
)
def test_html_that_only_inky_obeys_is_warned_of(tmp_path, line, shown):
    told = [
        each.message for each in check(write_pack(tmp_path, f"{line}\n-> END"), Effort(moves=5)).diagnostics
    ]
    assert [each.partition(" is shown as")[0] for each in told] == ([f'"{shown}"'] if shown else [])
