"""Whether the words that fill a phrase are said of one another."""

from itertools import dropwhile, pairwise

from lastwords.reader.phrases.attempt import Attempt
from lastwords.reader.phrases.index import Hit
from lastwords.reader.phrases.joining import are_joined, is_bare_figure
from lastwords.reader.phrases.tokens import FLAG

_MOST_FOREIGN_NOUNS = 3


def is_bound(attempt: Attempt) -> bool:
    return (
        all(_are_close(attempt, one, other) for one, other in pairwise(attempt.in_order))
        and (len(attempt.hits) > 1 or _is_enough_alone(attempt))
        and not _is_owner_only(attempt)
        and not any(_counts_something_else(attempt, hit) for hit in attempt.hits)
        and not any(_is_one_of_several(attempt, hit) for hit in attempt.hits)
        and not any(_describes_something_else(attempt, hit) for hit in attempt.hits)
        and not _is_swapped(attempt)
        and not _are_two_people(attempt)
        and not _is_one_of_two(attempt)
        and are_joined(attempt)
    )


def _are_close(attempt: Attempt, one: Hit, other: Hit) -> bool:
    clause = attempt.clause_of(one)
    is_any = one.is_any or other.is_any
    if clause is not attempt.clause_of(other):
        gap = attempt.words[one.last + 1 : other.first]
        if clause.terse and not attempt.clause_of(other).opener and attempt.foreign_nouns(gap):
            return False
        return not is_any or (clause.is_heading and len(gap) < 3 and not attempt.foreign_nouns(gap))
    between = attempt.words[one.last + 1 : other.first]
    others = [word for word in between if word.has_meaning and not attempt.belongs(word)]
    foreign_nouns = attempt.foreign_nouns(others)
    if clause.terse:
        return not others
    if is_any:  # a mistake must be plain to count: "cut 30 before the rink" is none
        is_compared = one.is_any and any("limits" in word.lists for word in between)
        return not foreign_nouns and len(others) < 2 and not is_compared
    is_shorthand = attempt.index.language.has_grammar and all(word.has_meaning for word in between)
    is_near = len(foreign_nouns) <= _MOST_FOREIGN_NOUNS or not attempt.index.language.has_grammar
    return is_near and not (is_shorthand and attempt.has_rival(foreign_nouns))


def _is_enough_alone(attempt: Attempt) -> bool:
    """For a phrase of one word: a short one must have the right letters, and a figure be nobody else's."""
    hit = attempt.subject
    word, clause = attempt.words[hit.first], attempt.clause_of(hit)
    if not word.figure:
        spellings = (sorted(option.words[0].text) for option in attempt.phrase.slots[0] if option.words)
        is_long = hit.last > hit.first or len(word.text) > 5 or attempt.phrase.negative
        return not hit.is_slip or is_long or sorted(word.text) in spellings
    if len(clause.words) == 1 and not clause.opener and not clause.closer:  # one cell of a table
        return False
    nearest = [each for each in attempt.before(hit, 4) if each.role == "noun"][:1]
    is_named = word.figure.unit in attempt.topic.kinds or any(map(attempt.belongs, attempt.after(hit, 1)))
    return clause.terse or is_named or not attempt.has_rival(nearest)


def _is_owner_only(attempt: Attempt) -> bool:
    """Gerlinde's plant may die, or the wife of Osk be on 6. Lisko's battery is still about Lisko."""
    if len(attempt.hits) == 1:
        return False
    after, before = attempt.after(attempt.subject, 2), attempt.before(attempt.subject, 2)
    subject, endings = attempt.words[attempt.subject.last], attempt.index.language.file.owner_endings.split()
    is_owner = bool(after) and after[0].text == "'s"
    has_ending = any(
        subject.text == option.words[-1].text + ending
        for ending in endings
        for option in attempt.phrase.slots[0]
        if option.words
    )
    owned = attempt.foreign_nouns(after[1:] if is_owner else after[:has_ending])
    if owned and not attempt.phrase.has_figure:
        return True
    is_of = len(before) == 2 and "owning" in before[0].lists
    if attempt.index.language.file.owner_follows and _follows_its_thing(attempt):
        return True
    return any("kin" in word.lists for word in owned + attempt.foreign_nouns(before[1:] if is_of else []))


def _follows_its_thing(attempt: Attempt) -> bool:
    """As in "les tomates d'Odile sont mortes" and "le fils de la concierge"."""
    before, after = (
        list(dropwhile(lambda word: word.role == "noun" and attempt.belongs(word), words))
        for words in (attempt.before(attempt.subject, 4), attempt.after(attempt.subject, 3))
    )
    has_article = len(before) > 2 and "owning" in before[1].lists and "articles" in before[0].lists
    owned = before[has_article:][1:2]
    if (
        not (attempt.foreign_nouns(owned) and "owning" in before[has_article].lists)
        or attempt.phrase.negative
    ):
        return False
    is_said_of_it = bool(after) and "copulas" in after[0].lists and not attempt.phrase.has_figure
    return "kin" in owned[0].lists or (is_said_of_it and not has_article)


def _are_two_people(attempt: Attempt) -> bool:
    """Whoever visits Bo's niece, or sings with her, is not Bo's niece."""
    for one, other in pairwise(attempt.in_order) if attempt.topic.equated else ():
        between = attempt.words[one.last + 1 : other.first]
        roots = {attempt.words[one.first].root, attempt.words[other.first].root}
        if not roots <= attempt.topic.equated or any("naming" in word.lists for word in between):
            continue
        clause = attempt.clause_of(other)
        if clause is not attempt.clause_of(one):  # "Ada and Bo's niece"
            is_apart = "conjunctions" in clause.words[0].lists and not clause.has_pronoun
            if is_apart and not any("copulas" in word.lists for word in attempt.before(other, 4)):
                return True
        elif attempt.hits[0] in (one, other) and any(
            word.lists & {"verbs", "prepositions", "kin"} and not ("owning" in word.lists and between[1:])
            for word in between
        ):
            return True
    return False


def _is_one_of_two(attempt: Attempt) -> bool:
    """ "In the chest or the cupboard" names no place, as "6 or 9" names no figure."""
    if not attempt.index.language.file.words.verbs or attempt.phrase.negative:
        return False
    last = attempt.in_order[-1]
    after = attempt.after(last, 5)
    is_choice = bool(after) and "alternatives" in after[0].lists and "small" not in after[0].lists
    if attempt.words[last.last].role != "noun" or not is_choice:
        return False
    others = [word for word in after[1:] if not word.lists & {"articles", "prepositions", "limits"}]
    return len(others) == 1 and bool(attempt.foreign_nouns(others))


def _counts_something_else(attempt: Attempt, hit: Hit) -> bool:
    """As in "Lisko has 14 pigeons"."""
    word = attempt.words[hit.last]
    if not is_bare_figure(word.figure) or not word.root.isdecimal():
        return False
    counted = [each for each in attempt.after(hit, 1) if each.role == "noun"]
    if not counted or not attempt.index.language.is_plural(counted[0].text):
        return False
    kinds = attempt.topic.kinds
    if any(each.first == hit.last + 1 and (each.is_slip or hit == attempt.hits[0]) for each in attempt.hits):
        return False
    if not kinds.isdisjoint(attempt.index.keys(attempt.words, hit.last + 1)) or (
        not kinds and attempt.belongs(counted[0])
    ):
        return False
    is_named = any("numbered" in each.lists for each in attempt.before(hit, 1))
    runs_on = (
        hit.first - 1 in attempt.places and counted[0].root in attempt.index.subjects
    )  # "rink 14 pets welcome"
    return not is_named and not runs_on


def _describes_something_else(attempt: Attempt, hit: Hit) -> bool:
    """As in "Gerlinde had a dead battery"."""
    if hit.first != hit.last or attempt.words[hit.first].role != "plain":
        return False
    has_article = any("articles" in word.lists and word.text != FLAG for word in attempt.before(hit, 1))
    is_ours = any(word.place in attempt.places for word in attempt.after(hit, 2))
    return has_article and not is_ours and bool(attempt.foreign_nouns(attempt.after(hit, 1)))


def _is_one_of_several(attempt: Attempt, hit: Hit) -> bool:
    """Whoever writes "breaker 35 29 41" is hedging, as with "6 or 9"."""
    word, following = attempt.words[hit.first], attempt.words[hit.first + 1 : hit.first + 3]
    if (
        hit.is_any
        and len(following) == 2
        and "conjunctions" in following[0].lists
        and len(attempt.clauses[following[1].clause].words) == 2
    ):
        return following[1].is_firm  # "rink and hall: 14 and 30"
    for other in attempt.words[max(0, hit.first - 1) : hit.first + 2] if is_bare_figure(word.figure) else ():
        if other.place in attempt.places or not is_bare_figure(other.figure) or other.old or other.denied:
            continue
        clause, later = attempt.clauses[other.clause], attempt.clauses[max(word.clause, other.clause)]
        has_own_subject = any(each.has_meaning and each is not other for each in attempt.unused(clause))
        is_alike = max(2, len(other.root)) == max(2, len(word.root))
        if is_alike and other.root != word.root and later.opener in ("", ",") and not has_own_subject:
            return True
    return False


def _is_swapped(attempt: Attempt) -> bool:
    """Bo owes Ada is not Ada owes Bo, though Bo is owed by Ada is."""
    if not attempt.phrase.roles or attempt.phrase.has_figure or len(attempt.numbers) > 1:
        return False
    doer, verb, other = (attempt.hits[at] for at in attempt.phrase.roles)
    first, last = sorted((doer, other))
    if not first < verb < last or "mutual" in attempt.words[verb.first].lists:
        return False
    is_passive = any("passives" in word.lists for word in attempt.words[verb.last : last.first])
    is_verb = not any(
        word.lists & {"copulas", "articles"} or word.text == "'s"
        for word in attempt.words[first.last : verb.first]
    )
    return (first != doer) != is_passive and (is_verb or is_passive)
