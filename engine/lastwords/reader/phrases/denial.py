"""Whether a negation over some of a phrase's words denies the phrase."""

from lastwords.reader.phrases.attempt import Attempt
from lastwords.reader.phrases.index import Hit
from lastwords.reader.phrases.tokens import Word


def is_denied(attempt: Attempt) -> bool:
    """For a phrase with a negation of its own, whether the text has one too."""
    # A negation that the phrase spells out, as in `not-empty`, is no denial of it.
    spelt = [hit for hit in attempt.hits if any(word.negates for word in _words_of(attempt, hit))]
    exempt = {attempt.words[hit.first].clause for hit in spelt}
    if any(attempt.words[hit.first].negates and attempt.words[hit.first].denied for hit in spelt):
        return True
    denied = [
        word
        for hit in attempt.hits
        for word in _words_of(attempt, hit)
        if word.denied and word.clause not in exempt
    ]
    if attempt.phrase.negative:
        # "No milk for Emil, nuts are fine" denies nothing of the nuts.
        last = attempt.words[attempt.in_order[-1].first]
        is_own = last.role == "noun" or "verbs" in last.lists
        stands_apart = is_own and attempt.clauses[last.clause].opener not in (":", "-", "(", "")
        return any(word.clause == last.clause or not stands_apart for word in denied) or _is_forbidden(
            attempt
        )
    return not all(_is_excused(attempt, word) for word in denied) or _is_denied_afterwards(attempt)


def _words_of(attempt: Attempt, hit: Hit) -> list[Word]:
    return attempt.words[hit.first : hit.last + 1]


def _is_excused(attempt: Attempt, word: Word) -> bool:
    """Whether the negation over this word denies something other than the fact."""
    last = attempt.words[attempt.in_order[-1].first]
    if last.bound:  # "do not close the link before 6:10"
        return attempt.entry.right or any(hit.is_any for hit in attempt.hits)
    if word.forbidden and word.forbidden not in attempt.topic.verbs:  # "never cut the rink on 14"
        subject = attempt.words[attempt.subject.first]
        is_said_of_subject = subject.clause == word.clause and not subject.denied  # "Ada doesn't take 3 mg"
        return attempt.entry.right and not (is_said_of_subject and _has_finite_verb(attempt, subject, word))
    own, later = attempt.clauses[word.clause], attempt.clauses[last.clause]
    if own is later or word.role == "plain":
        return False
    is_only_named = later.has_pronoun and len(own.words) > 3  # "don't ring Gerlinde, she's dead"
    is_only_named |= "prepositions" in later.words[0].lists and "relatives" in later.words[:2][-1].lists
    is_put_right = word.role == "noun" and any(
        each.is_firm for each in attempt.around(own)
    )  # "no rink on 12, on 14"
    return later.corrects or is_only_named or is_put_right


def _has_finite_verb(attempt: Attempt, subject: Word, word: Word) -> bool:
    """ "Rink never cut 14" is shorthand for an order. With "does", "must" or "takes" it is about the rink."""
    between = attempt.words[subject.place : word.place]
    is_inflected = any(each.root == word.forbidden and each.text != each.root for each in between)
    return is_inflected or any(
        each.lists & {"question_verbs", "modals"} or each.root == "_do" for each in between
    )


def _is_forbidden(attempt: Attempt) -> bool:
    """ "Fans must not be used" is "no fans", if using is what one does with them."""
    after = attempt.after(attempt.in_order[-1], 5)
    if not after and attempt.index.language.file.negation_follows:  # "Ofen: nicht heizen"
        after = attempt.words[(end := attempt.in_order[-1].last) + 1 : end + 6]
    verb = next((word for word in after if word.has_meaning), None)
    return verb is not None and verb.role == "plain" and verb.denied and verb.root in attempt.topic.optional


def _is_denied_afterwards(attempt: Attempt) -> bool:
    """As in "49.2 is not the threshold"."""
    after = attempt.after(attempt.in_order[-1], 5)
    if len(after) < 3 or "copulas" not in after[0].lists or after[1].role != "negation":
        return False
    noun = next((word for word in after if word.role == "noun"), None)
    return noun is not None and noun.denied and attempt.belongs(noun)
