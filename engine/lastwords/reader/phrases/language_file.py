"""The keys of a language's file. docs/languages.md says what each means."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta


class Keys(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Each text is a list of words, with spaces between them."""


class WordLists(Keys, frozen=True):
    articles: str = ""
    copulas: str = ""
    modals: str = ""
    prepositions: str = ""
    small: str = ""
    pronouns: str = ""
    conjunctions: str = ""
    alternatives: str = ""
    negations: str = ""
    noun_negations: str = ""
    without: str = ""
    refusals: str = ""
    verdicts: str = ""
    approvals: str = ""
    yes: str = ""
    limits: str = ""
    places: str = ""
    beliefs: str = ""
    handling: str = ""
    question_words: str = ""
    question_verbs: str = ""
    question_tags: str = ""
    asks_figure: str = ""
    asking: str = ""
    requests: str = ""
    check: str = ""
    hedges: str = ""
    reports: str = ""
    rumours: str = ""
    trusting: str = ""
    untrustworthy: str = ""
    subordinating: str = ""
    formerly: str = ""
    corrections: str = ""
    passives: str = ""
    numbered: str = ""
    possessives: str = ""
    persons: str = ""
    speaker: str = ""
    kin: str = ""
    owning: str = ""
    mutual: str = ""
    abbreviations: str = ""
    streets: str = ""
    conditions: str = ""
    particles: str = ""
    relatives: str = ""
    objects: str = ""
    naming: str = ""
    before_verb: str = ""
    verbs: str = ""
    plain: str = ""
    nouns: str = ""


class FigureWords(Keys, frozen=True):
    thousands: str = ","
    dates: Literal["day first", "month first"] = "day first"
    ordinal_stop: bool = False
    units_first: bool = False
    digit_by_digit: bool = False
    months: str = ""
    numbers: dict[str, Annotated[int, Meta(ge=0, le=10**12)]] = {}
    ordinals: dict[str, Annotated[int, Meta(ge=0, le=10**12)]] = {}
    seldom: str = ""
    ordinal_endings: str = ""
    before_date: str = ""
    plus: str = ""
    point: str = ""
    minus: str = ""
    by: str = ""
    and_a_half: str = ""
    half_before: str = ""
    past: str = ""
    before: str = ""
    clock: str = ""
    morning: str = ""
    evening: str = ""
    units: dict[str, str] = {}
    decimals: dict[str, int] = {}


class QuestionWords(Keys, frozen=True):
    """For answering. These lists do not change how a note is read."""

    when: str = ""
    who: str = ""
    where: str = ""
    why: str = ""
    measures: str = ""
    counting: str = ""
    times: str = ""
    before_times: str = ""
    before_places: str = ""
    reasons: str = ""
    notes: str = ""
    recalling: str = ""
    about: str = ""
    listener: str = ""
    to_ask: str = ""


class LanguageFile(Keys, frozen=True):
    stemmer: str = ""
    compounds: bool = False
    negation_follows: bool = False
    owner_follows: bool = False
    plain_endings: str = ""
    noun_endings: str = ""
    hedge_endings: str = ""
    plural_endings: str = ""
    owner_endings: str = ""
    keyboard: str = "qwertyuiop asdfghjkl zxcvbnm"
    inflections: tuple[str, ...] = ()
    synonyms: tuple[str, ...] = ()
    forms: dict[str, str] = {}
    spellings: dict[str, str] = {}
    contractions: dict[str, str] = {}
    idioms: dict[str, str] = {}
    words: WordLists = WordLists()
    figures: FigureWords = FigureWords()
    questions: QuestionWords = QuestionWords()
