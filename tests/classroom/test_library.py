"""Lesson files, as a teacher copies, edits and saves them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lastwords.classroom.deck import Deck
from lastwords.classroom.library import BUNDLED, lesson_files, load_lesson
from lastwords.classroom.plain import in_words
from lastwords.errors import LastWordsError
from playing import run


def source(name):
    return lesson_files([name])[0].read_text(encoding="utf-8")


def test_a_lesson_is_found_by_number_name_file_or_folder():
    third = BUNDLED / "3-bill.yaml"
    assert lesson_files(["3", "Bill", "3-bill", str(third)]) == [third] * 4
    assert lesson_files([str(BUNDLED)]) == lesson_files()
    assert len(lesson_files()) == 8
    with pytest.raises(LastWordsError, match='Did you mean "compaction"'):
        lesson_files(["compactoin"])


@pytest.mark.parametrize(
    ("name", "old", "new", "problem"),
    [
        ("1", "kind: tokens", "kind: token", 'kind: there is no kind of lesson "token". Did you mean'),
        ("1", "budget: 8", "budget: lots", "budget: this needs a whole number"),
        ("1", "predict: tokens", "predict: tokns", 'slides[1].predict: there is no figure "tokns". Did you'),
        (
            "1",
            "{emoji_rule}",
            "{qq}",
            'slides[4].say: there is no figure "qq". Choose from: budget',
        ),
        ("1", "show: [pieces]", "show: [peices]", 'slides[2].show[1]: there is no exhibit "peices"'),
        ("1", "predict: tokens", "predct: tokens", 'slides[1].predct: there is no key "predct"'),
        ("1", "show: [pieces]", "show: [answers]", "Add `live: true`"),
        ("2", "budget: 500", "budget: 50", "budget: This lesson's rules alone take"),
        ("2", "- YOU: Nan is", "- ME: Nan is", "conversation[1].ME: "),
        ("2", "      fits: This", "      fist: This", "slides[5].instead.fist: "),
        ("4", "match: [14 June]", "match: ['!']", "facts[2].match: a fact needs"),
        (
            "4",
            "label: Grandad's jazz club",
            "label: Lemon cake",
            "facts[15].label: another fact has this label",
        ),
        ("4", "needed: Grandad's jazz", "needed: Granny's jazz", "needed: there is no fact labelled"),
        ("4", "{label: 40 guests,", "{label: The numbers,", "Give a better `brief`"),
        ("5", "par: >-\n  Surprise party", "par: >-\n  Party", 'it lacks "It is a surprise"'),
        ("8", "Memory: Notes", "Memory: My {notes}", 'slides[2].points.Memory: there is no figure "notes"'),
        ("7", "has ticket {number}", "has a ticket", "note: this needs both {name} and {number}"),
    ],
)
def test_a_mistake_is_named_by_line_and_key(tmp_path, name, old, new, problem):
    text = source(name)
    file = tmp_path / "mine.yaml"
    file.write_text(text.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(LastWordsError) as refusal:
        load_lesson(file)
    line = text[: text.index(old)].count("\n") + 1
    assert str(refusal.value).startswith(f"{file}:{line}: ")
    assert problem in str(refusal.value)


@pytest.mark.parametrize("text", ["", "just words", "- a\n- b", "kind: [a]", "title: x"])
def test_a_file_that_is_no_lesson_says_how_to_get_one(tmp_path, text):
    (tmp_path / "a.yaml").write_text(text)
    with pytest.raises(LastWordsError, match=r"a\.yaml:1: .*--copy"):
        load_lesson(tmp_path / "a.yaml")


@pytest.mark.parametrize(("encoding", "end"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")])
def test_a_lesson_reads_the_same_however_it_was_saved(tmp_path, encoding, end):
    file = tmp_path / "ma leçon.yaml"
    file.write_bytes(source("1").replace("extra: true", "extra: Yes").replace("\n", end).encode(encoding))
    assert load_lesson(file).lesson == load_lesson(BUNDLED / "1-tokens.yaml").lesson


def test_an_escape_code_in_a_lesson_is_only_text(tmp_path):
    file = tmp_path / "a.yaml"
    file.write_text(source("1").replace("title: What a token is", r'title: "\e[2J [/b]"'), encoding="utf-8")
    assert load_lesson(file).lesson.title == "␛[2J [/b]"


@settings(max_examples=50)
@given(
    name=st.sampled_from("12345678"),
    line=st.integers(0, 200),
    junk=st.sampled_from([None, "0", "''", "[]", "{}", "x"]),
)
def test_any_damaged_line_gives_a_class_or_a_clear_error(tmp_path_factory, name, line, junk):
    lines = source(name).split("\n")
    line %= len(lines)
    lines[line] = "" if junk is None else f"{lines[line].partition(':')[0]}: {junk}"
    file = tmp_path_factory.getbasetemp() / "damaged.yaml"
    file.write_text("\n".join(lines), encoding="utf-8")
    try:
        deck = Deck([load_lesson(file)], extras=True)
    except LastWordsError as error:
        assert str(error).startswith(f"{file}:")
        return
    while not deck.at_end:
        assert list(in_words(deck.page()))
        deck.step(1)


def test_a_lesson_may_be_plain_slides_with_a_question_of_its_own(tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text(
        "format: 2\nkind: slides\ntitle: Mine\nfigures: {pages: 12500}\nslides:\n"
        "- {title: How many, predict: pages, points: [One, Two]}\n"
        "- {title: So many, big: {pages: pages}, bars: {Ours: 2.5}, source: A book}\n"
    )
    shown = run("class", file, typed=["7"]).stdout
    assert "How many\n  - One\n  - Two" in shown
    assert "Ours: 2.5\n  7: the room's guess\n  12,500: pages\nA book" in shown


def test_copies_can_be_edited_and_run_and_are_never_overwritten(tmp_path):
    folder = tmp_path / "mes leçons"
    assert "Copied 8 lessons" in run("class", "--copy", folder).stdout
    mine = folder / "1-tokens.yaml"
    mine.write_text(source("1").replace("Nan's unbeatable", "Grandad's"), encoding="utf-8")
    again = run("class", "--copy", folder)
    assert again.returncode == 1
    assert "nothing was written" in again.stderr
    assert "Grandad's rhubarb" in run("class", folder).stdout
