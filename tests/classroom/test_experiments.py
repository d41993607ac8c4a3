"""Each lesson's figures, against sums done here by other means."""

from functools import cache
from itertools import accumulate, cycle, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lastwords.classroom.deck import Deck
from lastwords.classroom.lesson import Trial
from lastwords.classroom.library import lesson_files, load_lesson
from lastwords.classroom.plain import in_words
from lastwords.errors import LastWordsError
from lastwords.storage.vocabularies import load_tokenizer

WHOLE_NOTE = (
    "14 June, Boathouse, surprise, 40 guests, arrive 6, code 4471, no walnuts, lemon cake, 90 candles, "
    "jazz band, Priya drives, Ray away Jo"
)


@cache
def shelved(name):
    return load_lesson(*lesson_files([name]))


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
    assert sum(bar.value for bar in findings.exhibits["segments"].bars) == findings.figures["used"] == 500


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
    assert figures["cost"] == lesson.price.show((reread * 2.5 + written * 10) / 1e6)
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
    assert marks["Allergic to walnuts"] == ["no", "yes", "no", "no"]
    assert marks["Door code 4471"] == ["no", "no", "no", "yes"]
    assert marks["Priya drives"] == ["yes"] * 4


def test_the_rooms_fact_goes_through_the_compactions():
    label, cells = run("compaction", words="Well, the {cat} is called Ginger.").exhibits["grid"].rows[0]
    assert "is called Ginger" in label
    assert [cell.mark for cell in cells] == ["no", "yes", "no", "no"]
    with pytest.raises(LastWordsError, match="states nothing"):
        run("compaction", words="?!")


def test_summarizing_a_full_window_jams():
    figures = run("compaction", run("compaction").figures["before"] + 5).figures
    assert figures["jammed"]
    assert figures["summary_tokens"] == figures["before"]


def test_a_file_cannot_hold_what_the_ai_was_never_told():
    probes = run("compaction", 150).probes
    assert probes
    assert not any("4471" in message.content for probe in probes for message in probe.messages)


def test_a_careful_note_holds_everything_and_is_scored_against_the_shortest():
    figures = run("note", words=WHOLE_NOTE).figures
    assert (figures["held"], figures["spent"], figures["over"]) == (12, cost(WHOLE_NOTE), 0)
    assert figures["score"] == round(100 * figures["shortest"] / cost(WHOLE_NOTE))


def test_the_shortest_note_typed_back_in_ties():
    shortest = "".join(piece.text for piece in run("note").exhibits["shortest"].rows[0].pieces)
    figures = run("note", words=shortest).figures
    assert (figures["tied"], figures["score"], figures["unproved"]) == (True, 100, False)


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
        if "paper_" in repr(slide):
            assert "published" in repr(slide).lower()


def test_the_same_notes_are_put_in_every_order():
    probes = run("attention").probes[:5]
    piles = [probe.messages[1].content.split("\n") for probe in probes]
    places = [next(at for at, note in enumerate(pile) if probes[0].expected in note) for pile in piles]
    assert places == [(len(piles[0]) - 1) * quarter // 4 for quarter in range(5)]
    assert all(sorted(pile) == sorted(piles[0]) for pile in piles)
    assert 3 + sum(message.cost for message in probes[0].messages[:-1]) <= 500


@settings(max_examples=120)
@given(
    st.sampled_from("1234567"),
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
