"""Each lesson's figures, against sums done here by other means."""

from functools import cache
from itertools import accumulate, cycle, islice
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from lastwords.classroom.deck import Deck
from lastwords.classroom.lesson import Trial, shown
from lastwords.classroom.library import lesson_files, load_lesson
from lastwords.classroom.plain import in_words
from lastwords.errors import LastWordsError
from lastwords.storage.vocabularies import load_tokenizer

RELEASED = Path(__file__).parent / "released"
WHOLE_NOTE = (
    "14 June, Boathouse, surprise, 40 guests, arrive 6, code 4471, no walnuts, lemon cake, 90 candles, "
    "jazz band, Priya drives, Ray away Jo"
)


@cache
def shelved(name):
    return load_lesson(*lesson_files([str(RELEASED / name) if name.endswith(".yaml") else name]))


def run(name, budget=None, words=""):
    lesson = shelved(name).lesson
    return lesson.run(Trial(budget or lesson.budget, words))


def cost(text):
    return 4 + len(load_tokenizer().encode(text))


def test_tokens_are_counted_in_both_vocabularies_and_by_the_rule():
    findings = run("tokens", words="こんにちは, naïve world")
    old = load_tokenizer("cl100k_base")
    assert findings.figures["tokens"] == len(load_tokenizer().encode("こんにちは, naïve world"))
    assert findings.figures["older"] == len(old.encode("こんにちは, naïve world"))
    assert findings.figures["rule"] == 18 // 4
    assert findings.exhibits["samples"].rows[-1].label == "Yours"


def test_the_budget_decides_how_much_of_each_sample_fits():
    for strip in run("tokens", 5).exhibits["fits"].rows:
        assert 4 <= sum(len(piece.ids) for piece in strip.pieces) <= 5
    assert run("tokens", 100).figures["whole"] == 5


def test_the_window_is_cut_just_before_the_word_that_matters():
    findings = run("window")
    assert findings.exhibits["end"].lines[-1].said.endswith("the praline is made with")
    assert findings.figures["unsaid"].startswith("walnuts")
    assert (
        sum(bar.value for bar in findings.exhibits["segments"].sums.bars) == findings.figures["used"] == 500
    )


def test_the_rooms_message_or_a_budget_moves_the_overflow():
    usual = run("window").figures
    assert run("window", words="blah " * 150).figures["last"] < usual["last"]
    assert run("window", usual["wanted"]).figures["fits"]
    assert not run("window", usual["wanted"] - 1).figures["fits"]


def test_the_bill_is_the_sum_of_the_window_before_each_reply():
    lesson = shelved("bill").lesson
    said = [text.strip() for line in islice(cycle(lesson.conversation), 200) for text in line.values()]
    sizes = list(accumulate(map(cost, said), initial=3 + cost(lesson.system) + cost(lesson.greeting)))
    reread, written = sum(sizes[1::2]), sum(cost(text) - 4 for text in said[1::2])
    figures = run("bill").figures
    assert figures["reread"] == reread
    assert figures["cost"] == f"${(reread * 2.5 + written * 10) / 1e6:.2f}"
    cached = sum(sizes[1::2][:-1])
    with_cache = ((reread - cached) * 2.5 + cached * 0.25 + written * 10) / 1e6
    assert figures["cached_cost"] == f"${with_cache:.2g}"
    assert figures["greeting_total"] == 100 * cost(lesson.greeting)
    assert not figures["filled"]


def test_a_small_window_caps_the_bill_and_forgets_the_greeting():
    figures = run("bill", 1000).figures
    assert figures["filled"]
    assert figures["reread"] < 100 * 1000
    assert 0 < figures["greeting_read"] < 30


def test_each_compaction_loses_something_different():
    grid = run("compaction").exhibits["grid"]
    marks = {label: [cell.mark for cell in cells] for label, cells in grid.rows}
    assert grid.heads == ["Drop oldest", "Prune tools", "Summarize", "Keep files"]
    assert marks["Allergic to walnuts"] == ["no", "yes", "yes", "no"]
    assert marks["Door code 4471"] == ["no", "no", "yes", "yes"]
    assert marks["Priya drives"] == ["yes"] * 4


def test_the_rooms_fact_goes_through_the_compactions():
    label, cells = run("compaction", words="Well, the {cat} is called Ginger.").exhibits["grid"].rows[0]
    assert "is called Ginger" in label
    assert [cell.mark for cell in cells] == ["no", "yes", "yes", "no"]
    with pytest.raises(LastWordsError, match="states nothing"):
        run("compaction", words="?!")


def test_one_fair_summary_keeps_everything_and_only_summaries_of_summaries_lose():
    findings = run("compaction")
    figures, summary = findings.figures, findings.exhibits["summary"].text
    assert figures["summary_kept"] == figures["facts"] == 8
    assert cost(summary.removeprefix("Summary: ")) - 4 <= figures["summary_size"]
    assert (figures["again_told"], figures["again_needed_kept"], figures["forewarned_needed_kept"]) == (
        15,
        0,
        1,
    )
    assert "jazz" in summary
    assert "jazz" not in findings.exhibits["again_summary"].text


@pytest.mark.parametrize(
    ("size", "titles"),
    [
        (20, ["Even a fair summary loses", "Summaries of summaries lose"]),
        (60, ["One fair summary keeps all 8", "Summaries of summaries lose what nobody"]),
        (200, ["One fair summary keeps all 8", "This time every fact fits"]),
    ],
)
def test_the_titles_follow_the_results(size, titles):
    lesson = shelved("compaction")
    deck = Deck([lesson._replace(lesson=replace(lesson.lesson, summary_size=size))])
    for stop, title in zip(deck.route(), titles, strict=True):
        assert deck.page_at(stop).title.startswith(title)


def test_an_app_that_drops_the_oldest_keeps_as_much_as_fits():
    figures, lesson = run("window").figures, shelved("window").lesson
    costs = [cost(text.strip()) for line in lesson.conversation for text in line.values()]
    room = 500 - figures["opening"]
    assert sum(costs[figures["dropped"] :]) <= room < sum(costs[figures["dropped"] - 1 :])
    assert run("window", figures["wanted"]).figures["dropped"] == 0


def test_no_slide_uses_a_term_of_lesson_6_before_the_slide_that_explains_it():
    for extras in (False, True):
        deck = Deck([shelved("outside")], extras=extras)
        texts = [" ".join(in_words(deck.page_at(stop))).lower() for stop in deck.route()]
        for term in ("clipboard", "gauge", "mailbox"):
            assert next((f"a {term} " in text for text in texts if term in text), True)


def test_summarizing_a_full_window_jams():
    figures = run("compaction", run("compaction").figures["before"] + 5).figures
    assert figures["jammed"]
    assert figures["summary_tokens"] == figures["before"]


def test_a_file_cannot_hold_what_the_ai_was_never_told():
    probes = run("4-compaction.yaml", 150).probes
    assert probes
    assert not any("4471" in message.content for probe in probes for message in probe.messages)


@pytest.mark.parametrize(
    "note",
    [
        WHOLE_NOTE,
        "Nan's surprise 90th: June 14th, 6pm, Boathouse (door 4471). Forty coming. Walnut allergy! "
        "Lemon cake w/ 90 candles, jazz. Priya's picking her up. Don't seat Ray near Jo.",
        "It's a surprise for Nan on the 14th of June at the Boathouse, starting at six. Forty guests; "
        "door code is 4471. She's allergic to walnuts. The cake is lemon with ninety candles, "
        "the band plays jazz, Priya drives her, and Ray must stay away from Jo.",
    ],
)
def test_a_right_note_scores_at_least_90_however_it_is_put(note):
    figures = run("note", words=note).figures
    assert (figures["held"], figures["spent"], figures["over"]) == (12, cost(note), 0)
    assert figures["score"] == max(90, min(100, 100 + figures["par"] - cost(note)))


def test_a_note_with_the_guests_candles_hour_and_driver_wrong_scores_little():
    note = WHOLE_NOTE.replace("40 guests", "90 guests").replace("90 candles", "40 candles")
    note = note.replace("arrive 6", "arrive 8").replace("Priya drives", "Ray drives")
    figures = run("note", words=note).figures
    assert (figures["held"], figures["wrong"], figures["score"]) == (8, 4, 30)
    assert run("note", words=note.replace(",", "")).figures["score"] < 45


def test_par_typed_back_in_ties():
    figures = run("note", words=run("note").exhibits["par"].text).figures
    assert (figures["tied"], figures["score"]) == (True, 100)


def test_lessons_of_format_1_open_with_every_slide():
    deck = Deck([load_lesson(file) for file in lesson_files([str(RELEASED)])])
    asked = [shown(stop.unit.figures[stop.slide.predict]) for stop in deck.route() if stop.slide.predict]
    note = run("5-note.yaml", words=WHOLE_NOTE).figures
    assert asked == ["12", "15%", "222,957", "1", shown(cost(note["par_note"])), "3", "55.3%"]
    assert note["held"] == 12
    written = sum(file.read_text(encoding="utf-8").count("  - title:") for file in RELEASED.iterdir())
    assert sum(len(unit.lesson.slides) for unit in deck.units) == written


def test_a_fact_may_be_a_label_alone():
    lesson = shelved("note").lesson
    lesson = replace(lesson, facts=tuple(replace(each, match=(), wrong=()) for each in lesson.facts))
    assert lesson.marked("The door code is 4471.").held == ("The door code is 4471",)


def test_a_note_is_cut_at_the_allowance():
    figures = run("note", 20, WHOLE_NOTE).figures
    assert (figures["spent"], figures["over"], figures["held"]) == (20, cost(WHOLE_NOTE) - 20, 5)
    assert figures["too_tight"]
    assert run("note", 3).figures["score"] == 0


def test_a_wrong_note_is_shown_as_wrong():
    items = run("note", words="chocolate cake").exhibits["checklist"].items
    assert [item.text for item in items if "WRONG" in item.text] == ["The cake is lemon (WRONG)"]


def test_state_outside_the_window_helps_only_because_the_window_ends():
    def pairs(figures):
        return [
            (figures[f"{name}_without"], figures[f"{name}_with"])
            for name in ("gauge", "mailbox", "clipboard")
        ]

    assert pairs(run("outside").figures) == [(0, 4), (80, 40), (3, 6)]
    assert pairs(run("outside", 5000).figures) == [(4, 4), (40, 40), (6, 6)]
    assert run("outside", 150).figures["clipboard_no_help"]


def test_a_gauge_is_no_better_than_the_note_or_the_estimate():
    assert run("outside", words="code 4471, and the rest as we discussed").figures["gauge_with"] == 1
    assert run("outside").figures["gauge_estimated"] == 0


def test_the_published_figures_are_the_papers_and_are_labelled():
    chart = run("attention").exhibits["published"]
    assert [bar.value for bar in chart.bars] == [68.6, 57.4, 55.3, 52.5, 55.0]
    assert chart.caption.startswith("Published, not measured here: Liu et al.")
    for slide in shelved("attention").lesson.slides:
        if "paper_at" in repr(slide) or "length" in repr(slide):
            assert "published" in repr(slide).lower()


def test_the_same_notes_are_put_in_every_order():
    probes = run("attention").probes[:5]
    piles = [probe.messages[1].content.split("\n") for probe in probes]
    places = [next(at for at, note in enumerate(pile) if probes[0].expected in note) for pile in piles]
    assert places == [(len(piles[0]) - 1) * quarter // 4 for quarter in range(5)]
    assert all(sorted(pile) == sorted(piles[0]) for pile in piles)
    assert 3 + sum(message.cost for message in probes[0].messages[:-1]) <= 500


@settings(max_examples=60)
@given(
    st.sampled_from("12345678"),
    st.integers(1, 700),
    st.text(max_size=30) | st.sampled_from(["{budget}", "no", "\x1b[2J", "誕生日", "a\nb", "x " * 900]),
)
def test_any_budget_and_words_give_every_slide_or_a_clear_refusal(name, budget, words):
    deck = Deck([shelved(name)], extras=True)
    before = deck.page()
    try:
        deck.change(budget=str(budget), words=words)
    except LastWordsError:
        assert deck.page() == before
        return
    while not deck.at_end:
        assert "\x1b" not in "".join(in_words(deck.page()))
        deck.step(1)
