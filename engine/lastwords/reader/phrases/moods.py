"""Whether a clause tells, asks, guesses or only reports."""

from itertools import pairwise

from lastwords.reader.phrases.clause import TERSE, Clause, count_keywords, is_keywords, is_subject
from lastwords.reader.phrases.language import Language
from lastwords.reader.phrases.negation import is_bare_denial
from lastwords.reader.phrases.tokens import Word


def mark_questions(clauses: list[Clause]) -> None:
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


def mark_doubt(clause: Clause, language: Language) -> None:
    words = clause.words
    keywords = count_keywords(words)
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


def apply_comment(before: Clause, clause: Clause) -> None:
    """A clause with nothing of its own speaks of the one before: "but it isn't", "yes", "maybe"."""
    if any(word.has_meaning and not word.lists & _COMMENTS for word in clause.words):
        clause.corrects |= before.corrects and not any(
            word.role in ("noun", "figure") for word in before.words
        )
        if clause.corrects and any(word.is_firm for word in clause.words):  # "it was 12, now 14"
            for word in before.words:
                word.denied |= word.old and not any(map(is_subject, clause.words))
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


def mark_distrust(clauses: list[Clause]) -> None:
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
