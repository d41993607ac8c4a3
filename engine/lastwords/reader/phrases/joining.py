"""Whether the words that fill a phrase add up across several clauses."""

from itertools import pairwise

from lastwords.reader.phrases.attempt import Attempt
from lastwords.reader.phrases.clause import Clause
from lastwords.reader.phrases.index import Hit
from lastwords.reader.phrases.tokens import Figure, Word

_MOST_CLAUSES = 5


def are_joined(attempt: Attempt) -> bool:
    """Clauses add up where only one has a subject: around an aside, under a heading, after a pronoun."""
    numbers = attempt.numbers
    if len(numbers) == 1 or _is_explained(attempt):
        return True
    if any(attempt.clauses[number].is_listed for number in numbers):
        return False
    first, last = attempt.clauses[numbers[0]], attempt.clauses[numbers[-1]]
    home = attempt.words[attempt.subject.first].clause
    # Only a thing is spoken of again in the next sentence, and a mistake without a figure must be plain.
    named = attempt.phrase.slots[0][0].words
    is_thing = bool(named) and {named[-1].role, attempt.words[attempt.hits[0].last].role} <= {
        "noun",
        "figure",
    }
    is_slight = not is_thing or not (attempt.entry.right or attempt.phrase.has_figure)
    most_sentences = 0 if is_slight and first.mood == "told" else 2
    return (
        numbers[-1] - numbers[0] <= _MOST_CLAUSES
        and last.sentence - first.sentence <= most_sentences
        and all(_continues_subject(attempt, before, number) for before, number in pairwise(numbers))
        and all(_borrows_subject(attempt, number, home) for number in numbers if number != home)
        and (home == numbers[0] or _may_subject_follow(attempt, first, attempt.clauses[home]))
    )


def _is_explained(attempt: Attempt) -> bool:
    """The second clause says what the first ends on: "pour Firmin, le veilleur", "zum Schuppen, wo …"."""
    first, last = attempt.clauses[attempt.numbers[0]], attempt.clauses[attempt.numbers[-1]]
    if not attempt.index.language.file.words.relatives or attempt.numbers[-1] - attempt.numbers[0] > 1:
        return False
    end = max(hit for hit in attempt.hits if attempt.clause_of(hit) is first)
    rest, unused = attempt.after(end, 6), attempt.unused(last)
    if (
        last.opener not in (",", "(")
        or attempt.foreign_nouns(rest)
        or any(w.is_firm for w in (*rest, *unused))
    ):
        return False
    words = [word for word in last.words[:3] if "prepositions" not in word.lists]
    is_article = len(words) > 1 and "articles" in words[0].lists and words[1].role == "noun"
    if words and "relatives" in words[0].lists and not is_article:
        start = min(hit for hit in attempt.hits if attempt.clause_of(hit) is last)
        return not attempt.foreign_nouns(attempt.before(start, 6))
    says_more = any(word.lists & {"copulas", "modals", "plain"} or word.negates for word in unused)
    return not (says_more or attempt.foreign_nouns(unused) or any(word.has_meaning for word in rest))


def _continues_subject(attempt: Attempt, before: int, number: int) -> bool:
    earlier, clause = attempt.clauses[before], attempt.clauses[number]
    skipped = attempt.clauses[before + 1 : number]
    # "The rink, whatever the map says, is on 14."
    resumes = (
        (clause.words[0].role in ("plain", "negation") or "copulas" in clause.words[0].lists)
        and clause.sentence == earlier.sentence
        and not any(word.is_firm for word in attempt.around(earlier))
    )
    if not resumes and any(not each.aside and attempt.has_rival(each.words) for each in skipped):
        return False
    if clause.sentence == earlier.sentence or earlier.mood == "question" or clause.corrects:
        return True
    opening = next(each for each in (*skipped, clause) if each.sentence == clause.sentence)
    is_afterthought = clause.sentence - earlier.sentence == 1 and clause.is_bare
    return (
        opening.has_pronoun
        or clause.has_pronoun
        or (is_afterthought and not attempt.foreign_nouns(attempt.around(clause)))
    )


def _borrows_subject(attempt: Attempt, number: int, home: int) -> bool:
    clause = attempt.clauses[number]
    start = min(hit for hit in attempt.hits if attempt.clause_of(hit) is clause)
    lead = [word for word in attempt.around(clause) if word.place < start.first]
    is_numbered = attempt.words[attempt.subject.first].figure is not None
    if attempt.has_rival(lead) or (is_numbered and any(is_bare_figure(word.figure) for word in lead)):
        return False
    if number > home and (clause.has_pronoun or _is_under_heading(attempt.clauses, home, number)):
        return True
    if attempt.foreign_nouns(lead) and not (number + 1 == home and clause.closer == ":"):
        return False
    if number > home and _has_own_subject(attempt, start, lead):
        return False
    foreign = [word for word in lead if not attempt.belongs(word)]
    if any("handling" in word.lists and not word.denied for word in foreign):  # "the rink is safe, cut 14"
        return False
    is_bare = is_bare_figure(attempt.words[start.first].figure) and not any(
        word.has_meaning and attempt.belongs(word) for word in lead
    )
    return not (is_bare and clause.opener and not clause.corrects and _has_its_figure(attempt.clauses[home]))


def _has_own_subject(attempt: Attempt, start: Hit, lead: list[Word]) -> bool:
    """The drawer is a subject, and no place, in "the torch is lost and the drawer sticks"."""
    if not attempt.index.language.file.words.verbs or attempt.words[start.last].role != "noun":
        return False
    after = attempt.after(start, 6)
    return (
        all(word.lists & {"articles", "conjunctions"} for word in lead)
        and not any(word.place in attempt.places for word in after)
        and any(word.lists & {"verbs", "copulas"} and not attempt.belongs(word) for word in after)
    )


def is_bare_figure(figure: Figure | None) -> bool:
    return figure is not None and not figure.soft and not figure.unit


def _has_its_figure(clause: Clause) -> bool:
    """As "the map protects 12" has, so that ", so 14" adds nothing to it."""
    last = clause.words[-1]
    is_named = "numbered" in clause.words[-2:][0].lists
    return last.is_firm and not (last.denied or last.old or clause.reported or is_named)


def _may_subject_follow(attempt: Attempt, first: Clause, home: Clause) -> bool:
    """The subject comes second only as the answer to what came first: "14, that's the rink"."""
    if first.is_heading or home.has_pronoun or home.aside:
        return True
    earlier, later = attempt.unused(first), attempt.unused(home)
    has_own = home.opener and any(
        word.root in attempt.index.subjects and "numbered" not in word.lists for word in earlier
    )
    is_crowded = any(word.is_firm for word in (*earlier, *later)) or attempt.foreign_nouns(
        [*earlier, *later] if home.opener else later
    )
    says_other = any(
        word.role == "plain" and word.place > attempt.subject.last and not attempt.belongs(word)
        for word in later
    )
    return first.sentence == home.sentence and not (has_own or is_crowded or says_other)


def _is_under_heading(clauses: list[Clause], heading: int, number: int) -> bool:
    while heading + 1 < number and clauses[heading + 1].aside:
        heading += 1
    explains = clauses[number].aside and number == heading + 1 and clauses[heading].is_bare
    is_last_heading = not any(each.closer == ":" for each in clauses[heading + 1 : number])
    return (clauses[heading].is_heading or explains) and is_last_heading
