"""Markup, pictures, sounds and themes, as the game and the terminal give them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from prompt_toolkit.output import ColorDepth

from lastwords.errors import LastWordsError
from lastwords.game import events
from lastwords.game.markup import styled
from lastwords.game.theme import READABLE, READY, Theme, contrast, palette_of
from lastwords.storage.packs.loading import load_pack
from lastwords.tui.theme import Palette
from playing import Player, run, run_json, write_pack
from screening import Desk

TEXT_COLOURS = ("text", "narration", "quiet", "lost", "amber", "ember", "carried", "danger", "good", "system")


def parts_in(line, style):
    return [line.text[each.start : each.end] for each in line.styles if each.style == style]


def test_markup_costs_no_tokens(tmp_path):
    marked = Player(write_pack(tmp_path / "a", "AI: It is <em>not</em> <B>here</B>.<br>Go.\n+ [Go] -> END"))
    plain = Player(write_pack(tmp_path / "b", "AI: It is not here. Go.\n+ [Go] -> END"))
    assert marked.window == plain.window
    assert marked.prompt.used == plain.prompt.used
    (line,) = marked.all(events.Line)
    assert [parts_in(line, style) for style in ("em", "strong", "br")] == [["not"], ["here"], [" "]]


def test_a_speaker_inside_markup_is_still_a_speaker(tmp_path):
    (line,) = Player(write_pack(tmp_path, "<i>AI: Quietly, now.</i>\n+ [Go] -> END")).all(events.Line)
    assert (line.speaker, line.text, parts_in(line, "em")) == ("AI", "Quietly, now.", ["Quietly, now."])


def test_what_a_player_types_stays_text(tmp_path):
    script = """
        VAR name = ""
        What is <em>your</em> name? # ask: name
        AI: <b>Hello</b>, {name}.
        + [Be <i>proud</i> of {name}] -> END
    """
    player = Player(write_pack(tmp_path, script))
    assert player.prompt.prompt == "What is your name?"
    player.type("<em>Ada</em><br>")
    line = player.all(events.Line)[-1]
    assert (line.text, parts_in(line, "strong"), len(line.styles)) == (
        "Hello, <em>Ada</em><br>.",
        ["Hello"],
        1,
    )
    assert player.choices == ["Be proud of <em>Ada</em><br>"]
    player.type("say <b>loud</b>")
    said = next(each for each in player.all(events.Line) if "loud" in each.text)
    assert (said.text, said.styles) == ("<b>loud</b>", ())


def test_a_line_that_is_cut_keeps_the_styles_of_what_was_said(tmp_path):
    script = "AI: <em>" + "so very long " * 60 + "</em> and <b>gone</b>\n-> END"
    line = Player(write_pack(tmp_path, script, episode={"budget": 60, "carry": 10})).all(events.Line)[0]
    assert line.cut
    assert line.styles == (events.Styled("em", 0, len(line.text)),)


@settings(derandomize=True, max_examples=200)
@given(st.lists(st.sampled_from(["<em>", "</em>", "<b>", "</B>", "<br>", "<br/>", " ", "a", "<", "<u>"])))
def test_styles_lie_inside_the_text_and_only_markup_is_taken_out(pieces):
    text, styles = styled("".join(pieces))
    assert all(0 <= each.start < each.end <= len(text) for each in styles)
    assert text.replace(" ", "") == "".join(each for each in pieces if each in ("a", "<", "<u>"))


SEASIDE = """
    # CLEAR
    # IMAGE: pier.png
    # alt: The pier at low tide
    # AudioLoop: gulls.ogg
    The tide is <em>out</em>. # class: chapter wide # audio: bell.wav
    Quiet. # audioloop: stop
    + [Go] -> END
"""


def test_media_tags_become_events_in_any_case(tmp_path):
    told = run_json(write_pack(tmp_path / "pack", SEASIDE), tmp_path / "save.yaml")
    media = [each for each in told if each["event"] in ("clear", "picture", "sound")]
    assert [(each["event"], each.get("file"), each.get("loop", False)) for each in media] == [
        ("clear", None, False),
        ("picture", "pier.png", False),
        ("sound", "bell.wav", False),
        ("sound", "gulls.ogg", True),
        ("sound", "", True),
    ]
    assert media[1]["alt"] == "The pier at low tide"
    assert next(each for each in told if each["event"] == "line")["classes"] == ["chapter", "wide"]


def test_the_terminal_gets_the_alt_text_and_the_emphasis(tmp_path):
    pack = write_pack(tmp_path / "pack", SEASIDE)
    printed = run("play", pack, "--plain", "--save", tmp_path / "save.yaml").stdout
    assert "[Picture: The pier at low tide]\nThe tide is *out*." in printed
    desk = Desk(pack)
    assert "Picture: The pier at low tide" in desk.words
    assert [span.text for row in desk.frame.rows for span in row if span.style == "narration em"] == ["out"]


def test_the_terminal_takes_the_colours(tmp_path):
    theme = {"base": "paper", "cast": {"AI": "#063"}}
    desk = Desk(write_pack(tmp_path, "AI: Green.\n+ [Go] -> END", theme=theme))
    (span,) = [span for row in desk.frame.rows for span in row if "Green" in span.text]
    colours = desk.session.view().story.colours
    attributes = Palette(ColorDepth.DEPTH_24_BIT, colours)[span.style]
    assert (attributes.color, attributes.bgcolor) == ("006633", "fbfaf6")
    assert Palette(ColorDepth.DEPTH_4_BIT, colours)[span.style].color.startswith("ansi")


@pytest.mark.parametrize("name", READY)
def test_a_ready_theme_can_be_read(name):
    palette = palette_of(READY[name])
    for ground in ("ground", "raised", "shade"):
        assert [key for key in TEXT_COLOURS if contrast(palette[key], palette[ground]) < READABLE] == []


@settings(derandomize=True, max_examples=60)
@given(st.binary(min_size=3, max_size=3))
def test_colours_that_an_author_leaves_out_can_be_read_on_any_background(channels):
    palette = palette_of(Theme(background=f"#{channels.hex()}"))
    assert [key for key in TEXT_COLOURS if contrast(palette[key], palette["ground"]) < READABLE] == []


@pytest.mark.parametrize(
    ("theme", "words"),
    [
        ("papyrus", "paper"),
        ("\n  background: #fffx", 'not "#fffx"'),
        ("\n  accent: red", 'theme.accent: this needs a colour, such as "#1b2a41", not "red"'),
        ("\n  backgrund: '#fff'", "background"),
        ("\n  font: 'x; } body { color: red'", "the names of fonts"),
    ],
)
def test_a_mistake_in_a_theme_is_named(tmp_path, theme, words):
    keys = write_pack(tmp_path, "-> END") / "story" / "story.yaml"
    keys.write_text(f"{keys.read_text()}theme: {theme}\n")
    with pytest.raises(LastWordsError, match=r"story\.yaml:\d+") as refusal:
        load_pack(tmp_path)
    assert words in str(refusal.value)


def test_a_colour_needs_no_quotes(tmp_path):
    keys = write_pack(tmp_path, "-> END") / "story" / "story.yaml"
    theme = "theme:\n  text: #102030  # ink\n  cast:\n    AI: #A00\n  accent: # later\n"
    keys.write_text(keys.read_text() + theme)
    assert load_pack(tmp_path).theme == Theme(text="#102030", cast={"AI": "#A00"})
