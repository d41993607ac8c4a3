"""Every slide, at the sizes that matter."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from lastwords.classroom.deck import Deck
from lastwords.classroom.layout import lay_out
from lastwords.classroom.library import lesson_files, load_lesson
from lastwords.tui.rows import text_of


@cache
def pages():
    """With a guess on each question, as long as the answer."""
    deck = Deck([load_lesson(file) for file in lesson_files()], extras=True)
    found = [deck.page()]
    while not deck.at_end:
        deck.step(1)
        if deck.stop and deck.stop.slide.predict:
            deck.guess(str(deck.stop.unit.figures[deck.stop.slide.predict]))
        found.append(deck.page())
    return found


def lines_of(page, width, height, half_blocks=True):
    return [text_of(row) for row in lay_out(page, width, height, half_blocks=half_blocks)]


@pytest.mark.parametrize("size", [(78, 23), (118, 35)])
def test_every_slide_fits_whole_with_its_figures_large(size):
    for page in pages():
        lines = lines_of(page, *size)
        words = " ".join(" ".join(lines).split())
        assert "more lines" not in words, page.title
        assert page.title in words
        assert page.sentence in words
        for headline in page.headlines:
            assert f"{headline.figure} {headline.caption}" not in words, page.title


@settings(max_examples=150)
@given(st.data(), st.integers(28, 128), st.integers(5, 60), st.booleans())
def test_a_page_is_exactly_as_tall_as_the_screen_and_never_wider(data, width, height, half_blocks):
    page = pages()[data.draw(st.integers(0, len(pages()) - 1))]
    lines = lines_of(page, width, height, half_blocks)
    assert len(lines) == height
    assert max(map(cell_len, lines)) <= width
    assert half_blocks or "▀" not in "".join(lines)


def test_ids_line_up_under_wide_and_joined_characters():
    deck = Deck([load_lesson(*lesson_files(["1"]))])
    deck.change(words="誕生日 👩🏽‍💻 नमस्ते x")
    deck.step(1)
    rows = [line for line in lines_of(deck.page(), 118, 35) if "│" in line]
    assert rows
    for texts, ids in zip(rows[0::2], rows[1::2], strict=True):
        assert [cell_len(part) for part in texts.split("│")] == [len(part) for part in ids.split("│")]
