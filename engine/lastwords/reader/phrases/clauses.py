"""The third pass: words into clauses, each about one thing."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from lastwords.reader.phrases.clause import TERSE, Clause, is_subject
from lastwords.reader.phrases.figures import with_figures
from lastwords.reader.phrases.language import Language
from lastwords.reader.phrases.moods import apply_comment, mark_distrust, mark_doubt, mark_questions
from lastwords.reader.phrases.negation import deny_within
from lastwords.reader.phrases.tokens import Word, tokens

_LONGEST_BRACKET = 12
"""The most words from a verb to its particle."""


class Passage(NamedTuple):
    words: list[Word]
    clauses: list[Clause]


@lru_cache(maxsize=4096)
def passage(text: str, language: Language, stops: frozenset[int] = frozenset()) -> Passage:
    """`stops` are places in the text that are read as if a full stop stood before them."""
    clauses = _split(list(_with_stops(with_figures(tokens(text, language), text, language), stops)))
    if language.file.words.before_verb:
        _mark_verbs(clauses)
    mark_questions(clauses)
    for clause in clauses:
        deny_within(clause.words, language)
        mark_doubt(clause, language)
        _join_particle(clause, language)
    for at, clause in enumerate(clauses):
        if _is_interrupted(clauses[at : at + 3]):
            deny_within([*clause.words, *clauses[at + 2].words], language)
            continue
        if not at or "conditions" in clause.words[0].lists:
            continue
        # In "ranking by calls: bad, don't" the heading is what is denied.
        is_remark = (
            at > 1
            and clauses[at - 1].opener in (":", "-")
            and all(w.role in ("plain", "small") for w in clauses[at - 1].words)
            and clauses[at].has("negations")
        )
        apply_comment(clauses[at - 1 - is_remark], clauses[at])
    _mark_lists(clauses)
    clauses = [
        part for clause in clauses for each in _at_reports(clause) for part in _at_figures(each, language)
    ]
    mark_distrust(clauses)
    words: list[Word] = []
    for number, clause in enumerate(clauses):
        clause.first = len(words)
        for word in clause.words:
            word.clause, word.place = number, len(words)
            words.append(word)
    return Passage(words, clauses)


def _with_stops(words: list[Word], stops: frozenset[int]) -> Iterator[Word]:
    last = -1
    for word in words:
        if word.start in stops and word.start != last:
            yield Word(".", word.start, word.start)
        last = word.start
        yield word


def _split(words: list[Word]) -> list[Clause]:
    clauses: list[Clause] = []
    sentence, opener, aside = 0, ".", False
    is_open = False
    for at, word in enumerate(words):
        if word.role == "mark":
            if (
                clauses
                and (is_open or word.text in ".?:")
                and clauses[-1].sentence == sentence
                and word.start < word.end
            ):
                clauses[-1].closer = word.text
            sentence += word.text in ".?"
            aside = word.text == "(" or (aside and word.text not in ").?")
            opener, is_open = word.text, False
            continue
        if is_open and ("conjunctions" in word.lists or _opens_aside_condition(words, at)):
            clauses[-1].closer = opener = word.text
            is_open = False
        if not is_open:
            clauses.append(Clause([], sentence, opener, aside=aside))
            is_open = True
        clauses[-1].words.append(word)
    return clauses


def _opens_aside_condition(words: list[Word], at: int) -> bool:
    """The doubt in "ask me if unsure", and the "wrong" in "wake me if it goes wrong", stop at the "if"."""
    if "conditions" not in words[at].lists:
        return False
    rest = takewhile(lambda word: word.role != "mark", words[at + 1 : at + _LONGEST_BRACKET])
    return any(word.lists & {"hedges", "verdicts"} for word in rest)


def _mark_verbs(clauses: list[Clause]) -> None:
    """A word in no list is no noun where only a verb can stand: after "ne" or "faut"."""
    for clause in clauses:
        for one, other in pairwise(clause.words):
            if "before_verb" in one.lists and other.role == "noun" and not other.lists:
                other.role, other.lists = "plain", frozenset({"verbs"})


def _join_particle(clause: Clause, language: Language) -> None:
    last = clause.words[-1]
    if "particles" in last.lists:
        for word in clause.words[-_LONGEST_BRACKET:-1]:
            word.whole = language.root(last.text + word.text)


def _is_interrupted(three: list[Clause]) -> bool:
    """As in "do not, whatever happens, cut it"."""
    words = three[0].words
    return (
        [each.opener for each in three[1:]] == [",", ","]
        and "negations" in words[-1].lists
        and not any(word.has_meaning or "pronouns" in word.lists for word in words)
        and three[2].words[0].has_meaning
    )


def _shape(words: list[Word]) -> str:
    return "".join(
        "#" if word.is_firm else "w"
        for word in words
        if word.has_meaning and (word.is_firm or not word.figure)
    )


def _mark_lists(clauses: list[Clause]) -> None:
    """In a long row of single words, even with a few pairs in it, the commas join nothing."""
    for is_short, group in groupby(clauses, key=_is_item):
        row = list(group)
        singles = [at for at, each in enumerate(row) if _size(each) == 1]
        if is_short and sum(row[at].words[-1].role != "plain" for at in singles) > TERSE:
            row = row[singles[0] : singles[-1] + 1]
            if len(singles) * 2 > len(row) and not _is_pairs([word for each in row for word in each.words]):
                for each in row:
                    each.is_listed = True


def _is_item(clause: Clause) -> bool:
    return _size(clause) <= 2 and (clause.opener == ":") == (clause.closer == ":")


def _size(clause: Clause) -> int:
    return len(clause.words) - ("conjunctions" in clause.words[0].lists)


def _is_pairs(words: list[Word]) -> bool:
    shape = _shape(words)
    return "##" not in shape and "www" not in shape


def _at_reports(clause: Clause) -> list[Clause]:
    """What somebody says is a clause of its own, and counts for less than what the note says itself."""
    words = clause.words
    for at, word in enumerate(words[1:-1], 1):
        has_teller = any(each.role == "noun" or "pronouns" in each.lists for each in words[:at])
        if "reports" in word.lists and not word.denied and has_teller:
            teller, told = _cut(clause, [at + 1])
            told.reported = True
            if "rumours" in word.lists and told.mood == "told":
                told.mood = "hearsay"
            return [teller, told]
    return [clause]


def _at_figures(clause: Clause, language: Language) -> list[Clause]:
    """Each figure gets a clause with its own subject, whether subjects lead ("rink 14 hall 30") or follow."""
    words = clause.words
    figures = [at for at, word in enumerate(words) if word.is_firm]
    if len(figures) < 2:
        return [clause]
    ends_on_noun = any(word.role == "noun" for word in words[figures[-1] + 1 :])
    figures_lead = ends_on_noun and not any(map(is_subject, words[: figures[0]]))
    cuts: list[int] = []
    for one, other in pairwise(figures):
        start = one + 1
        while "measure" in words[start].lists:
            start += 1
        between = words[start:other]
        if figures_lead:
            leads_in = takewhile(lambda word: not word.has_meaning or "numbered" in word.lists, between[::-1])
            cuts.append(other - len(list(leads_in)))
        else:
            has_subject = any(map(is_subject, words[cuts[-1] if cuts else 0 : one]))
            cuts.append(start + _keeps_next_word(between, has_subject, language))
    return _cut(clause, cuts)


def _keeps_next_word(between: list[Word], has_subject: bool, language: Language) -> bool:
    """Whether a figure takes the word after it too: "612 people on feeder 14", "22 sticks Osk 6"."""
    if len(between) < 2:
        return False
    first, second = between[:2]
    if first.role == "noun":
        return language.is_plural(first.text) and second.role == "small" and len(between) > 2
    return first.role == "plain" and is_subject(second) and not has_subject


def _cut(clause: Clause, cuts: list[int]) -> list[Clause]:
    parts = [
        Clause(
            clause.words[start:end],
            clause.sentence,
            "",
            "",
            clause.mood,
            clause.terse,
            clause.reported,
            aside=clause.aside,
        )
        for start, end in pairwise([0, *cuts, len(clause.words)])
    ]
    parts[0].opener, parts[-1].closer = clause.opener, clause.closer
    for part in parts:
        part.corrects = part.has("corrections")
    parts[0].corrects |= clause.corrects and not clause.has("corrections")
    return parts
