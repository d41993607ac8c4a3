from hypothesis import given
from hypothesis import strategies as st
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from lastwords.frontends.screen.gauges import Stretch, bar
from lastwords.present.highlight import highlighted
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.tui.editor import Editor
from lastwords.tui.keys import Click, Paste, decoded
from lastwords.tui.rows import Span, crop, text_of, width_of, wrap
from lastwords.tui.theme import Glyphs

texts = st.lists(st.sampled_from([*"ab  \n", "word", "漢字", "x\u0301", "😀", "\u00a0", "[/b]"])).map("".join)


@given(st.lists(texts, max_size=4), st.integers(2, 20))
def test_wrapping_keeps_every_letter_in_its_style_and_within_the_width(parts, width):
    spans = [Span(str(index), text) for index, text in enumerate(parts)]
    rows = wrap(spans, width)

    def letters(spans):
        return [(span.style, letter) for span in spans for letter in span.text if letter not in " \n"]

    assert letters(span for row in rows for span in row) == letters(spans)
    assert all(width_of(row) <= width for row in rows)


@given(texts, st.integers(0, 12))
def test_a_cropped_row_fits(text, width):
    assert width_of(crop([Span("", text.replace("\n", ""))], width)) <= width


@given(st.lists(st.integers(0, 500), min_size=1, max_size=4), st.integers(0, 50), st.integers(10, 90))
def test_the_bar_is_full_only_when_the_window_is(sizes, free, width):
    drawn = text_of(bar([Stretch("", "#", size) for size in sizes], sum(sizes) + free, width))
    assert len(drawn) == width
    assert ("·" not in drawn) == (free == 0 and sum(sizes) > 0)


@given(texts, st.sampled_from(["a.py", "a.c", "a.log", "a.diff", "a.json", "a.nonsense", "Makefile"]))
def test_highlighting_changes_no_text(code, file):
    assert "".join(text for _, text in highlighted(code, file)) == code


def test_code_and_logs_are_highlighted_by_their_extension():
    assert ("keyword", "raise") in highlighted("raise X", "poems/last.py")
    assert ("danger", "ERROR") in highlighted("12:00:01 ERROR no route", "relay.log")


def test_a_console_gets_what_it_has_and_as_many_cells_for_the_rest():
    assert "■─ é — 漢 \x1b".translate(Glyphs("cp1252")) == "#- é — ?? ?"
    assert "■─ é — ·".translate(Glyphs("ascii")) == "#- e - ."


def test_the_editor_moves_and_cuts_by_whole_characters_and_words():
    editor = Editor(load_tokenizer())
    editor.insert("one two x\u0301")
    for key in ("backspace", "c-w", "home", "delete", "O", "end", "!"):
        editor.press(key)
    assert editor.text == "One !"


def test_the_editors_cursor_follows_wide_text_over_rows():
    editor = Editor(load_tokenizer())
    editor.insert("abcd 漢字漢字漢")
    rows, cursor = editor.rows(15, 5)
    assert [text_of(row) for row in rows] == ["› abcd ", "  漢字漢字漢"]
    assert cursor == (12, 1)


def test_every_kind_of_mouse_report_is_understood():
    reports = ["\x1b[<0;5;3M", "\x1b[32;5;3M", "\x1b[M %#", "\x1b[<0;5;3m", "\x1b[<35;5;3M", "\x1b[<64;1;1M"]
    presses = [KeyPress(Keys.Vt100MouseEvent, report) for report in reports]
    presses.append(KeyPress(Keys.WindowsMouseEvent, "LEFT;MOUSE_DOWN;4;2"))
    assert list(decoded(presses)) == [Click(4, 2)] * 3 + ["wheel-up", Click(4, 2)]


def test_a_paste_that_the_terminal_does_not_announce_is_not_taken_for_commands():
    assert list(decoded([KeyPress(letter) for letter in "quit " * 50])) == [Paste("quit " * 50)]
