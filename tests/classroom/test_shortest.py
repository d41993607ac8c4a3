import re
from itertools import permutations, product
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from lastwords.classroom.deck import Deck
from lastwords.classroom.experiments.shortest import shortest_note
from lastwords.classroom.library import load_lesson
from lastwords.reader import Fact, Reader, known
from lastwords.storage.vocabularies import load_tokenizer

WORDS = ["cake", "lemon", "June", "14", "4471", "nine", "Priya", "walnuts", "Boathouse"]


def count(text):
    return load_tokenizer().count(text)


def holds(facts, text):
    return len(known(Reader().book(dict(facts)).read([text], {}))) == len(facts)


def search(*facts):
    named = tuple((str(number), fact) for number, fact in enumerate(facts))
    found = shortest_note(load_tokenizer(), named)
    assert holds(named, found.text)
    assert found.floor <= count(found.text)
    return found


phrases = st.lists(st.sampled_from(WORDS), min_size=1, max_size=2, unique=True).map(" ".join)
fact_sets = st.lists(st.lists(phrases, min_size=1, max_size=2).map(tuple).map(Fact), min_size=1, max_size=2)


@settings(max_examples=40)
@given(fact_sets)
def test_no_note_made_by_brute_force_is_shorter(facts):
    found = search(*facts)
    named = tuple((str(number), fact) for number, fact in enumerate(facts))
    for choice in product(*(fact.match for fact in facts)):
        for order in permutations(set(" ".join(choice).split())):
            for joiners in product((" ", "", ", "), repeat=len(order) - 1):
                note = "".join(joiner + word for joiner, word in zip(("", *joiners), order, strict=True))
                assert count(note) >= count(found.text) or not holds(named, note), note


def test_a_shared_word_is_said_once():
    assert count(search(Fact(("lemon cake",)), Fact(("big cake",))).text) == 3


def test_the_phrase_that_shares_most_is_chosen():
    assert count(search(Fact(("red door", "green gate")), Fact(("old green gate",))).text) == 3


def test_figures_are_moved_to_where_they_need_no_space():
    found = search(Fact(("12 34",)), Fact(("big cat",)))
    assert count(found.text) == found.floor == 4


def test_a_cheaper_spelling_is_found():
    assert count("allergies seventeen") > count(search(Fact(("allergies seventeen",))).text) == 2


def test_a_negation_is_kept_away_from_other_facts():
    assert count(search(Fact(("no nuts",)), Fact(("big cake",)), Fact(("never cut it",))).text) == 6


def test_facts_that_would_make_a_false_memory_together_are_not_merged():
    found = search(Fact(("red door",), wrong=("blue door",)), Fact(("blue gate",), wrong=("red gate",)))
    assert count(found.text) <= 5


def test_the_floor_allows_for_tokens_that_hold_several_japanese_words():
    assert search(Fact(("ください",))).floor <= 1


def test_many_facts_with_many_phrases_still_give_a_note():
    words = [first + second for first in ("sun", "moon", "rain", "snow") for second in ("light", "fall", "y")]
    pairs = [" ".join(pair) for pair in permutations(words, 2)]
    assert search(*(Fact(tuple(pairs[start::24])) for start in range(24))).text


def test_a_room_that_beats_the_search_is_told_so(tmp_path):
    file = tmp_path / "score.yaml"
    facts = "facts: [{label: The score, match: [1 2]}]\n"
    bundled = (Path(__file__).parent / "released" / "5-note.yaml").read_text(encoding="utf-8")
    file.write_text(re.sub(r"(?s)facts:\n.*?\n\n", facts, bundled), encoding="utf-8")
    deck = Deck([load_lesson(file)])
    deck.step(1)
    deck.step(1)
    assert deck.page().sentence.startswith("The shortest found")
    deck.change(words="½")
    assert deck.page().sentence.startswith("The room did it in 5")
    deck.step(1)
    assert int(deck.page().headlines[0].figure) > 100
