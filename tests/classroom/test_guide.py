"""The teacher's guide quotes the lessons. Each quotation is worked out again here."""

import re

import pytest

from lastwords.classroom.deck import Deck, clock
from lastwords.classroom.experiments import KINDS
from lastwords.classroom.lesson import Slide, Trial, shown, with_figures
from lastwords.classroom.library import lesson_files, load_lesson
from lastwords.classroom.token_listing import Listing
from lastwords.storage.vocabularies import load_tokenizer
from playing import ROOT

GUIDE = (ROOT / "docs" / "teaching.md").read_text(encoding="utf-8")
WORDS = " ".join(GUIDE.split())
NOTE = re.search(r"^ {6}(14 June.*)$", GUIDE, re.MULTILINE)[1]


def findings(number, budget=None, words=""):
    lesson = load_lesson(*lesson_files([str(number)])).lesson
    return lesson.run(Trial(budget or lesson.budget, words))


def test_the_route_has_the_true_timings_and_answers():
    deck = Deck([load_lesson(file) for file in lesson_files()])
    for unit in deck.units:
        times = " | ".join(clock(deck.seconds(unit, extras=extras)) for extras in (False, True))
        asked = next(slide.predict for slide in unit.lesson.slides if not slide.extra)
        row = next(line for line in GUIDE.split("\n") if line.startswith(f"| {unit.heading} | {times} |"))
        assert row.split(" | ")[4] == shown(unit.figures[asked])


@pytest.mark.parametrize(
    ("number", "sentence"),
    [
        (1, "it gives {english_rule} for a sentence of {english_tokens} tokens"),
        (1, "it gives {japanese_rule}, and the count is {japanese_tokens}."),
        (1, "The same Japanese is {japanese_older} tokens"),
        (
            2,
            "Mostly {largest}: {largest_tokens} of {used} tokens. The rules and tool manuals take {opening} ",
        ),
        (3, "every {fresh_every} turns costs {fresh_share} as much"),
        (4, "facts kept, of {facts} |"),
        (4, "half of the chat | {window_kept} |"),
        (4, "marker | {prune_kept} |"),
        (4, "topics | {summary_kept} |"),
        (4, "two turns | {state_kept} |"),
        (5, "an envelope of {frame} tokens"),
        (5, "meets that sum, {floor} tokens"),
        (6, "the {first_task} ordered {first_task_done} times"),
        (6, "pay for {mailbox_without} minutes of a {minutes}-minute search"),
        (7, "{paper_documents} documents: {paper_at_1} with the answer first, {paper_at_10} with it tenth"),
    ],
)
def test_a_figure_in_the_guide_is_the_lessons_own(number, sentence):
    assert with_figures(sentence, findings(number).figures) in WORDS


@pytest.mark.parametrize(
    ("number", "budget", "figure", "sentence"),
    [
        (3, 1000, "filled", "With a budget of 1,000 the chart turns into a saw"),
        (4, 410, "jammed", "Set the budget to 410 and it jams"),
        (6, 150, "clipboard_no_help", "With a budget of 150 it gains nothing"),
    ],
)
def test_a_budget_that_the_guide_suggests_does_what_it_says(number, budget, figure, sentence):
    assert sentence in WORDS
    assert findings(number, budget).figures[figure]


def test_the_guides_note_scores_what_it_says():
    figures = findings(5, words=NOTE).figures
    assert with_figures("holds all {held} in {spent} tokens, and scores {score}:", figures) in WORDS


@pytest.mark.parametrize("number", [4, 5, 7])
def test_the_number_of_live_questions(number):
    assert re.search(rf"^\| {number} \| .* \| {len(findings(number).probes)} \|$", GUIDE, re.MULTILINE)


def test_the_time_that_a_model_adds():
    slides = [slide for file in lesson_files() for slide in load_lesson(file).lesson.slides]
    assert f"add {clock(sum(each.seconds for each in slides if each.live and not each.extra))} to" in WORDS


def test_the_example_of_tokens_is_real():
    listing = Listing(80, "utf-8", colour=False, ids=True).lines(load_tokenizer(), "Nan's cheesecake 🎂")
    assert next(listing).strip() in GUIDE


def test_every_kind_and_slide_key_is_explained():
    assert all(f"`{name}`" in GUIDE for name in (*KINDS, *Slide.__struct_fields__))
