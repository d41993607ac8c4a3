"""Which words of a clause are denied."""

from dataclasses import dataclass
from itertools import groupby

from lastwords.reader.phrases.language import Language
from lastwords.reader.phrases.tokens import Word

_PROVISOS = frozenset({"without", "conditions"})
_FURTHEST_BACK = 12
_FURTHEST_VERB = 5
_LONGEST_RUN = 3
"""Keywords in a row that one negation covers: in shorthand, the next statement follows with no mark."""


def deny_within(words: list[Word], language: Language) -> None:
    if any(word.negates for word in words):
        verbs = _deny_forwards(words, language)
        _deny_backwards(words, language)
        for verb in verbs:
            verb.denied = True


def is_bare_denial(words: list[Word]) -> bool:
    """Of a clause of comment: "no", "that's wrong" and "ignore it" deny; "not wrong" does not."""
    return sum(word.negates for word in words) % 2 == 1


@dataclass(slots=True)
class _Scope:
    """How far a negation has got."""

    one_noun: bool
    """As with "no", which denies a thing and not what is said of it."""
    has_object: bool = False
    of_belief: bool = False
    """As in "I don't think that…", which reaches into the next sentence."""
    forbidden: str = ""
    run: int = 0


def _deny_forwards(words: list[Word], language: Language) -> list[Word]:
    """Returns the verbs that stand before their negation."""
    verbs: list[Word] = []
    scope: _Scope | None = None
    awaits_limit = bound = False
    for at, word in enumerate(words):
        following = words[at + 1] if at + 1 < len(words) else Word("", 0, 0)
        # "Not before six" and "never without a coat" insist on what follows.
        # "Not under 49" does so too, but "not under the cactus" denies.
        is_place = "places" in word.lists and all(each.role != "figure" for each in words[at + 1 : at + 4])
        is_limit = "limits" in word.lists and not is_place
        if (is_limit and awaits_limit) or ("without" in word.lists and (scope or bound)):
            scope, awaits_limit, bound = None, False, True
        elif word.role == "negation" or "refusals" in word.lists:
            word.denied = scope is not None and (scope.of_belief or not scope.has_object)
            for each in words[max(0, at - _FURTHEST_BACK) : at] if word.denied else ():
                each.denied = False
            scope = None if word.denied else _Scope(bool(word.lists & {"noun_negations", "refusals"}))
            awaits_limit, bound = not word.denied, False
            if not scope:
                verbs.clear()
            elif word.lists & {"negations", "noun_negations"} and language.file.negation_follows:
                verbs += _verb_before(scope, words[max(0, at - _FURTHEST_VERB) : at])
        elif scope is None or _starts_afresh(scope, word, following):
            scope, word.bound = None, bound
        else:
            _deny_word(scope, word)
            scope = None if _ends_with(scope, word, following, language) else scope
        awaits_limit &= not word.is_firm
    return verbs


def _verb_before(scope: _Scope, before: list[Word]) -> list[Word]:
    """The verb comes first in "n'arrose pas" and in "schuldet ihr kein Geld"."""
    for word in reversed(before):
        if "verbs" in word.lists:
            if word.lists & {"handling", "beliefs"}:
                _deny_word(scope, word)
            return [word]
        if word.figure or (word.has_meaning and not scope.one_noun):
            break
    return []


def _starts_afresh(scope: _Scope, word: Word, following: Word) -> bool:
    """As at "will" in "those who cannot read will look", and at "always" in "never cold always warm"."""
    verb = following if "pronouns" in word.lists else word
    is_turn = bool(verb.lists & {"copulas", "modals"} or word.lists & {"yes", "corrections"})
    return scope.has_object and not scope.of_belief and is_turn and word.text != "'s"


def _deny_word(scope: _Scope, word: Word) -> None:
    if not scope.has_object:
        scope.forbidden = word.root if "handling" in word.lists else ""
        scope.of_belief |= "beliefs" in word.lists
    word.denied, word.forbidden = True, scope.forbidden
    scope.has_object |= word.has_meaning and not word.lists & {"beliefs", "approvals"}
    scope.run = scope.run + 1 if word.has_meaning else 0


def _ends_with(scope: _Scope, word: Word, following: Word, language: Language) -> bool:
    if following.lists & {"alternatives", "without"}:
        return False
    is_thing = word.role == "noun" or "nouns" in word.lists
    is_plural = word.role == following.role == "noun" and language.is_plural(word.text)
    runs_on = following.has_meaning and (scope.run >= _LONGEST_RUN or is_plural)
    return word.is_firm or runs_on or (scope.one_noun and is_thing and "owning" not in following.lists)


def _deny_backwards(words: list[Word], language: Language) -> None:
    """ "Papers not needed at the door" and "12 is wrong" deny what they follow."""
    start = 0
    for is_comment, group in groupby(words, key=_is_comment):
        run = list(group)
        start, before = start + len(run), words[max(0, start - _FURTHEST_BACK) : start]
        rest = words[start : start + 3]
        has_verdict = any(word.has_meaning for word in run)
        is_object = (
            not has_verdict and "small" in run[-1].lists and "approvals" not in run[-1].lists
        )  # "worse than nothing"
        ends = (not rest and not is_object) or (has_verdict and _ends_in_preposition(run))
        # Where a verb may come last: "das Ventil nicht nehmen".
        is_last = bool(rest) and all(word.lists & {"copulas", "modals"} for word in rest[1:])
        is_before_verb = any(word.role == "negation" for word in run[-1 - ("particles" in run[-1].lists) :])
        if language.file.negation_follows and is_last and is_before_verb:
            ends = rest[0].role == "plain" and "handling" not in rest[0].lists
        # "Unless you must" and "if not needed" limit what they follow, and do not deny it.
        limit = next((at for at, word in enumerate(run[:-1]) if word.lists & _PROVISOS), len(run))
        against = [word for word in run[:limit] if word.role == "negation" or "verdicts" in word.lists]
        # In "not true that pets aren't allowed", an earlier negation has already cancelled this one.
        is_spent = bool(against) and against[0].role == "negation" and against[0].denied
        if is_comment and ends and (len(against) - is_spent) % 2:
            _invert_denial(before)
            if language.file.negation_follows and before and "handling" in before[0].lists:
                for word in before:  # "Verpass die Fähre nicht"
                    word.forbidden = before[0].root


def _is_comment(word: Word) -> bool:
    return not word.has_meaning or bool(word.lists & {"verdicts", "approvals"})


def _ends_in_preposition(run: list[Word]) -> bool:
    """Whether the verdict is followed by where or for whom it holds, rather than by the thing it is of."""
    last = max(at for at, word in enumerate(run) if word.has_meaning)
    return last + 1 < len(run) and bool(run[last + 1].lists & {"prepositions", "limits"})


def _invert_denial(words: list[Word]) -> None:
    has_noun = False
    for word in reversed(words):
        if word.figure and has_noun:  # in "rink 14 map wrong", only the map is
            break
        has_noun |= word.role == "noun"
        word.denied, word.forbidden = not word.denied, ""
