"""Orders that a text forbids or limits. To miss an order is a pity; to read it as its reverse does harm."""

from itertools import pairwise

from lastwords.reader.phrases.attempt import Attempt
from lastwords.reader.phrases.clause import Clause
from lastwords.reader.phrases.clauses import Passage
from lastwords.reader.phrases.index import Index


def turned_round(read: Passage, index: Index) -> set[str]:
    """The orders that only phrases may find, since a word of theirs is in a sentence that holds back.

    To a model, "never cut it twice" is very like "cut it".
    """
    wary = {clause.sentence for clause in read.clauses if _holds_back(clause)}
    roots = {
        word.root
        for clause in read.clauses
        if clause.sentence in wary
        for word in clause.words
        if word.has_meaning
    }
    return {name for name, topic in index.topics.items() if topic.is_order and topic.roots & roots}


def is_no_order(attempt: Attempt) -> bool:
    """Whether it has all of an order's words, and still does not give it."""
    tests = (_is_report, _is_only_compared, _is_only_the_occasion, _has_another_object)
    return attempt.topic.is_order and any(test(attempt) for test in tests)


def _is_report(attempt: Attempt) -> bool:
    """An order's verb gives no order when it tells what was done: "I opened 30", "Opened 30"."""
    verb = attempt.hits[0]
    if attempt.phrase.negative or verb.is_slip:
        return False
    if _tells_how_it_went(attempt):
        return True
    word = attempt.words[verb.first]
    as_ordered = {option.words[0].text for option in attempt.phrase.slots[0] if option.words}
    if word.role == "noun" or word.figure or word.text in as_ordered:
        return False
    is_past = attempt.index.language.is_past(word.text)
    before = attempt.before(verb, 3 if is_past else 2)
    if is_past and all("conjunctions" in each.lists for each in before):
        return True
    is_after_a_name = bool(before) and before[0].role == "noun"
    return is_after_a_name or any(each.lists & {"persons", "pronouns"} for each in before)


def _has_another_object(attempt: Attempt) -> bool:
    """ "Spare the docks. Wake Ada" gives no order to spare Ada."""
    first, *rest = attempt.in_order
    if not rest or first != attempt.hits[0]:
        return False
    later = attempt.clause_of(rest[0])
    if later is attempt.clause_of(first) or later.has("pronouns"):
        return False
    return bool(attempt.foreign_nouns(attempt.after(first, 4)))


def _is_only_compared(attempt: Attempt) -> bool:
    """ "Cut the docks before the school" gives no order to cut the school."""
    between = attempt.words[attempt.hits[0].last + 1 : attempt.subject.first]
    return any(
        "limits" in word.lists and word.place not in attempt.places and before.has_meaning
        for before, word in pairwise(between)
    )


def _is_only_the_occasion(attempt: Attempt) -> bool:
    """ "Before you cut the school, ring Ada" gives no order to cut the school."""
    before = attempt.before(attempt.in_order[0], 2)
    if not before:
        return False
    leading = before[-1] if "persons" in before[0].lists else before[0]
    return "occasions" in leading.lists


def _tells_how_it_went(attempt: Attempt) -> bool:
    """ "The school stays on" may be an order, but "the school stayed on" is not."""
    if attempt.words[attempt.hits[0].first].role != "noun":
        return False
    as_ordered = {word.text for slot in attempt.phrase.slots for option in slot for word in option.words}
    others = {attempt.words[at].text for at in attempt.places if at > attempt.hits[0].first} - as_ordered
    # "Goes" and "has" are irregular without being past.
    return any(attempt.index.language.is_past(text) and not text.endswith("s") for text in others)


def _holds_back(clause: Clause) -> bool:
    return any(word.negates or word.denied or word.lists & {"without", "limits"} for word in clause.words)
