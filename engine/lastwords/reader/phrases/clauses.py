"""The third pass: words into clauses, each about one thing, and whether it tells, asks or doubts."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise, takewhile
from typing import Literal, NamedTuple

from lastwords.reader.phrases.figures import with_figures
from lastwords.reader.phrases.language import Language
from lastwords.reader.phrases.negation import deny_within, is_bare_denial
from lastwords.reader.phrases.tokens import Word, tokens

Mood = Literal["told", "question", "guess", "hearsay"]

TERSE = 7
"""With this many keywords and no grammar between them, only neighbours belong together."""
_LONGEST_BRACKET = 12
"""The most words from a verb to its particle."""


@dataclass(slots=True)
class Clause:
    words: list[Word]
    sentence: int
    opener: str
    """The mark or conjunction before it; "" where shorthand runs on."""
    closer: str = "."
    mood: Mood = "told"
    terse: bool = False
    reported: bool = False
    corrects: bool = False
    aside: bool = False
    is_listed: bool = False
    """It is one of a long row of single words, in which none belongs with the next."""
    first: int = 0
    """The place of its first word among those of the whole text."""

    @property
    def is_heading(self) -> bool:
        return self.closer in (":", "-") or (self.mood == "question" and self.is_bare)

    @property
    def is_bare(self) -> bool:
        """It names a thing and says nothing of it yet."""
        if len(self.words) > TERSE:
            return False
        has_verb = any("copulas" in word.lists for word in self.words[1:])
        return sum(word.has_meaning for word in self.words) <= 3 and not has_verb

    @property
    def has_pronoun(self) -> bool:
        """Whether its subject is a pronoun, or its object is."""
        if any("objects" in word.lists for word in self.words[:TERSE]):
            return True
        words = [
            word for word in self.words[:4] if not word.lists & {"conjunctions", "corrections", "approvals"}
        ]
        if not words or "possessives" in words[0].lists:
            return bool(words)
        is_article = "articles" in words[0].lists and any(word.role == "noun" for word in words[1:2])
        return "pronouns" in words[0].lists and not is_article

    def has(self, name: str) -> bool:
        return any(name in word.lists for word in self.words)


class Passage(NamedTuple):
    words: list[Word]
    clauses: list[Clause]


@lru_cache(maxsize=4096)
def passage(text: str, language: Language, stops: frozenset[int] = frozenset()) -> Passage:
    """`stops` are places in the text that are read as if a full stop stood before them."""
    clauses = _split(list(_with_stops(with_figures(tokens(text, language), text, language), stops)))
    if language.file.words.before_verb:
        _mark_verbs(clauses)
    _mark_questions(clauses)
    for clause in clauses:
        deny_within(clause.words, language)
        _mark_doubt(clause, language)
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
        _look_back(clauses[at - 1 - is_remark], clauses[at])
    _mark_lists(clauses)
    clauses = [
        part for clause in clauses for each in _at_reports(clause) for part in _at_figures(each, language)
    ]
    _mark_distrust(clauses)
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


def _mark_questions(clauses: list[Clause]) -> None:
    start = 0
    for end, clause in enumerate(clauses, 1):
        if end < len(clauses) and clauses[end].sentence == clause.sentence and clause.closer != "?":
            continue
        sentence, start = clauses[start:end], end
        if clause.closer == "?":
            first = next((at for at, each in enumerate(sentence) if _opens_question(each)), len(sentence) - 1)
            # "Osk on 6, right?" and "rink: 14?" ask about what stands before the last mark.
            while first and _asks_of_last_clause(sentence[first]):
                first -= 1
        elif _is_inverted(sentence[0]):
            first = 0
        else:
            continue
        for each in sentence[first:]:
            each.mood = "question"


def _asks_of_last_clause(clause: Clause) -> bool:
    is_tag = all(not word.has_meaning or "question_tags" in word.lists for word in clause.words)
    is_short = sum(word.has_meaning for word in clause.words) == 1 and not _opens_question(clause)
    return is_tag or is_short or "alternatives" in clause.words[0].lists


def _opens_question(clause: Clause) -> bool:
    words = [word for word in clause.words[:2] if "conjunctions" not in word.lists]
    return bool(words and words[0].lists & {"question_words", "question_verbs"})


def _is_inverted(clause: Clause) -> bool:
    """ "Is the rink on 14" asks, even without its mark; "is on 14" and "do not" are shorthand."""
    first, second, *_ = [*clause.words, Word("", 0, 0), Word("", 0, 0)]
    if {"question_words", "question_verbs"} <= first.lists:
        return True
    if "question_words" in first.lists:
        has_own_verb = any("copulas" in word.lists for word in clause.words[3:])  # "what is on 30 is you"
        return (
            any("question_verbs" in word.lists for word in clause.words[1:3])
            and clause.closer == "."
            and not has_own_verb
        )
    if "persons" in second.lists and first.role == "small" and first.lists & {"copulas", "modals", "asking"}:
        return len(clause.words) > 2 and clause.opener == "."
    has_subject = (
        second.role == "noun" or bool(second.lists & {"articles", "pronouns"}) or second.role == "figure"
    )
    return "question_verbs" in first.lists and has_subject and len(clause.words) > 2


def is_keywords(words: list[Word], language: Language) -> bool:
    """Whether the words have too little grammar between them to be a sentence."""
    small = Counter(word.root for word in words if word.role == "small" and "measure" not in word.lists)
    grammar = sum(min(count, 2) for count in small.values())  # padding is not grammar
    return language.has_grammar and grammar * 4 < _keywords(words)


def _keywords(words: list[Word]) -> int:
    return sum(word.has_meaning and "character" not in word.lists for word in words)


def _mark_doubt(clause: Clause, language: Language) -> None:
    words = clause.words
    keywords = _keywords(words)
    clause.terse = keywords >= TERSE and is_keywords(words, language)
    clause.corrects = clause.has("corrections")
    figures = [at for at, word in enumerate(words) if word.is_firm]
    # "6 or 9" names no figure, though "not 6 or 9" denies both.
    wavers = any(
        not words[one].denied
        and other - one <= 4
        and "alternatives" in words[at].lists
        and words[other].figure != words[one].figure
        and not any(word.role == "plain" for word in words[one:other])
        for one, other in pairwise(figures)
        for at in range(one + 1, min(other, one + 3))
    )
    if clause.mood == "told" and (clause.has("hedges") or wavers):
        clause.mood = "guess"
    elif clause.mood == "told" and any(
        "rumours" in word.lists and "reports" not in word.lists for word in words
    ):
        clause.mood = "hearsay"
    for at in figures:
        words[at].old = any("formerly" in word.lists for word in words[max(0, at - 3) : at]) and not any(
            word.is_firm for word in words[max(0, at - 2) : at]
        )


def _shape(words: list[Word]) -> str:
    return "".join(
        "#" if word.is_firm else "w"
        for word in words
        if word.has_meaning and (word.is_firm or not word.figure)
    )


def _look_back(before: Clause, clause: Clause) -> None:
    """A clause with nothing of its own speaks of the one before: "but it isn't", "yes", "maybe"."""
    if any(word.has_meaning and not word.lists & _COMMENTS for word in clause.words):
        clause.corrects |= before.corrects and not any(
            word.role in ("noun", "figure") for word in before.words
        )
        if clause.corrects and any(word.is_firm for word in clause.words):  # "it was 12, now 14"
            for word in before.words:
                word.denied |= word.old and not any(map(_is_subject, clause.words))
        return
    answers = before.mood == "question" and clause.mood == "told"
    is_near = before.sentence == clause.sentence
    if clause.mood == "guess" and (is_near or answers):
        before.mood = "guess"
    elif (
        clause.mood == "told"
        and is_bare_denial(clause.words)
        and not (clause.has("limits") or clause.has("without"))
    ):
        clause.corrects = True
        is_order = (
            "negations" in clause.words[-1].lists and clause.closer == "." and not clause.has("pronouns")
        )  # "Don't." but not "No."
        if is_near or answers or is_order or clause.has("verdicts"):
            before.mood = "told" if answers else before.mood
            if not any(word.role == "negation" for word in before.words):
                for word in before.words:
                    word.denied = True
    elif answers and clause.has("yes"):
        before.mood = "told"


_COMMENTS = frozenset(("verdicts", "approvals", "refusals", "hedges", "yes", "corrections"))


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


def _mark_distrust(clauses: list[Clause]) -> None:
    """A warning takes in what its object says: "don't trust the config, it says rink 12"."""
    for at, clause in enumerate(clauses[1:], 1):
        if not clause.reported or clause.mood != "told":
            continue
        teller = clauses[at - 1]
        tellers = {word.root for word in teller.words if word.role == "noun"}
        for other in (*clauses[max(0, at - 2) : at], *clauses[at + 1 : at + 2]):
            named = {word.root for word in other.words if word.role == "noun"}
            is_the_same = not named or bool(named & tellers) or (not tellers and other is clauses[at - 2])
            if is_the_same and not other.has("persons") and any(map(_distrusts, other.words)):
                clause.mood = "hearsay"


def _distrusts(word: Word) -> bool:
    if "trusting" in word.lists:
        return word.denied
    return bool(word.lists & {"refusals", "verdicts", "untrustworthy"}) and not word.denied


def _at_figures(clause: Clause, language: Language) -> list[Clause]:
    """Each figure gets a clause with its own subject, whether subjects lead ("rink 14 hall 30") or follow."""
    words = clause.words
    figures = [at for at, word in enumerate(words) if word.is_firm]
    if len(figures) < 2:
        return [clause]
    ends_on_noun = any(word.role == "noun" for word in words[figures[-1] + 1 :])
    figures_lead = ends_on_noun and not any(map(_is_subject, words[: figures[0]]))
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
            has_subject = any(map(_is_subject, words[cuts[-1] if cuts else 0 : one]))
            cuts.append(start + _keeps_next_word(between, has_subject, language))
    return _cut(clause, cuts)


def _keeps_next_word(between: list[Word], has_subject: bool, language: Language) -> bool:
    """Whether a figure takes the word after it too: "612 people on feeder 14", "22 sticks Osk 6"."""
    if len(between) < 2:
        return False
    first, second = between[:2]
    if first.role == "noun":
        return language.is_plural(first.text) and second.role == "small" and len(between) > 2
    return first.role == "plain" and _is_subject(second) and not has_subject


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


def _is_subject(word: Word) -> bool:
    return word.role == "noun" and "numbered" not in word.lists
