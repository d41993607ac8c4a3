"""The teacher's guide quotes the lessons. Each quotation is worked out again here."""

import re

import pytest

from lastwords.classroom.deck import Deck
from lastwords.classroom.experiments import KINDS
from lastwords.classroom.lesson import Slide, Trial, shown
from lastwords.classroom.library import lesson_files, load_lesson
from lastwords.classroom.room import results
from lastwords.classroom.timing import clock
from lastwords.classroom.token_listing import Listing
from lastwords.storage.vocabularies import load_tokenizer
from playing import ROOT

GUIDE = (ROOT / "docs" / "teaching.md").read_text(encoding="utf-8")
WORDS = " ".join(GUIDE.split())


def findings(number, budget=None, words=""):
    lesson = load_lesson(*lesson_files([str(number)])).lesson
    return lesson.run(Trial(budget or lesson.budget, words))


def test_the_route_has_the_true_timings_and_answers():
    deck = Deck([load_lesson(file) for file in lesson_files()])
    for unit in deck.units:
        times = " | ".join(clock(deck.seconds(unit, extras=extras)) for extras in (False, True))
        asked = next((each.predict for each in unit.lesson.slides if each.predict and not each.extra), "")
        row = next(line for line in GUIDE.split("\n") if line.startswith(f"| {unit.heading} | {times} |"))
        assert row.split(" | ")[3].endswith(shown(unit.figures.get(asked, "")))
    totals = (sum(deck.seconds(unit, extras=extras) for unit in deck.units) for extras in (False, True))
    assert f"| {' | '.join(clock(total + deck.seconds_around()) for total in totals)} |" in GUIDE


def test_the_columns_of_the_results_are_those_in_force():
    assert ", ".join(f"`{column}`" for column in results.COLUMNS) in WORDS


def test_the_example_of_plain_slides_runs(tmp_path):
    (tmp_path / "own.yaml").write_text(re.search(r"```yaml\n(.*?)```", GUIDE, re.DOTALL)[1])
    deck = Deck([load_lesson(tmp_path / "own.yaml")])
    deck.step(1)
    assert deck.page().headlines[0].figure == "340"


@pytest.mark.parametrize(
    ("number", "budget", "figure", "sentence"),
    [
        (3, 1000, "filled", "With a budget of 1,000 the chart turns into a saw"),
        (4, 410, "jammed", "Set the budget to 410 and it jams"),
        (6, 150, "clipboard_no_help", "with a budget of 150 it gains nothing"),
    ],
)
def test_a_budget_that_the_notes_suggest_does_what_it_says(number, budget, figure, sentence):
    assert any(sentence in each.notes for each in load_lesson(*lesson_files([str(number)])).lesson.slides)
    assert findings(number, budget).figures[figure]


@pytest.mark.parametrize("number", [4, 5, 7])
def test_the_number_of_live_questions(number):
    lesson, answers = findings(number), {}
    while new := [each for each in lesson.live(answers).probes if each.messages not in answers]:
        answers |= {each.messages: "So be it." for each in new}
    assert re.search(rf"^\| {number} \| .* \| {len(answers)} \|$", GUIDE, re.MULTILINE)


def test_the_time_that_a_model_adds():
    slides = [slide for file in lesson_files() for slide in load_lesson(file).lesson.slides]
    assert f"add {clock(sum(each.seconds for each in slides if each.live and not each.extra))} to" in WORDS


def test_the_example_of_tokens_is_real():
    listing = Listing(80, "utf-8", colour=False, ids=True).lines(load_tokenizer(), "Nan's cheesecake 🎂")
    assert next(listing).strip() in GUIDE


def test_every_kind_and_slide_key_is_explained():
    assert all(f"`{name}`" in GUIDE for name in (*KINDS, *Slide.__struct_fields__))
