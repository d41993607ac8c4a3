"""The keys of a language's file. A word in no list is taken for a noun."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta


class Keys(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Each text is a list of words, with spaces between them."""


class WordLists(Keys, frozen=True):
    articles: str = ""  # the
    copulas: str = ""  # is
    modals: str = ""  # must
    prepositions: str = ""  # on
    small: str = ""  # any other word of grammar
    pronouns: str = ""  # she, which: what stands for the thing just named
    conjunctions: str = ""  # and, but: what starts a clause
    alternatives: str = ""  # or
    negations: str = ""  # not
    noun_negations: str = ""  # no, which reaches one noun
    without: str = ""  # without
    refusals: str = ""  # avoid
    verdicts: str = ""  # wrong: what denies the words before it
    approvals: str = ""  # needed: what does so after a negation
    yes: str = ""  # what turns a question into a statement
    limits: str = ""  # before, until: after a negation they insist on what follows
    places: str = ""  # under: limits that do so only before a figure
    beliefs: str = ""  # think: verbs whose negation reaches a whole sentence
    handling: str = ""  # touch: verbs whose negation denies no fact
    question_words: str = ""  # where
    question_verbs: str = ""  # is, when it comes first
    question_tags: str = ""  # right?
    asks_figure: str = ""  # many: what wants a figure
    asking: str = ""  # words of a question that its answer need not hold
    requests: str = ""  # tell me
    check: str = ""  # what else a check phrase may be called
    hedges: str = ""  # maybe
    reports: str = ""  # says
    rumours: str = ""  # claims, denies: reports that teach nothing
    trusting: str = ""  # trust: after a negation, what its object says teaches nothing
    untrustworthy: str = ""  # liar: the same, with no negation
    subordinating: str = ""  # that, to: a run of statements is not cut after one
    formerly: str = ""  # was, before an old figure
    corrections: str = ""  # sorry, before a new one
    passives: str = ""  # by
    numbered: str = ""  # gate, channel: things told apart by a number
    possessives: str = ""  # his
    persons: str = ""  # I, you
    speaker: str = ""  # I, my
    kin: str = ""  # wife, cat
    owning: str = ""  # of
    mutual: str = ""  # marry: verbs whose two names may swap
    abbreviations: str = ""  # words whose full stop ends no sentence
    streets: str = ""  # ends one only after a name, and before a capital or a figure
    conditions: str = ""  # if
    occasions: str = ""  # before, when: an order's words after one are not an order
    provisos: str = ""  # unless: what opens a clause that is quoted with its neighbour
    particles: str = ""  # parts of a verb that end a clause
    relatives: str = ""  # where: what opens a clause about the thing just named
    objects: str = ""  # him
    naming: str = ""  # called
    before_verb: str = ""  # words that only a verb follows
    verbs: str = ""  # common verbs, where a negation may follow one
    plain: str = ""  # common verbs, adjectives and adverbs, never taken for a slip
    nouns: str = ""  # common nouns, likewise


class FigureWords(Keys, frozen=True):
    thousands: str = ","  # the separators; a decimal may always have a point or a comma
    dates: Literal["day first", "month first"] = "day first"
    ordinal_stop: bool = False  # "3." is third
    units_first: bool = False  # one-and-twenty
    digit_by_digit: bool = False  # three spelt digits in a row are one number
    months: str = ""  # twelve names
    numbers: dict[str, Annotated[int, Meta(ge=0, le=10**12)]] = {}
    ordinals: dict[str, Annotated[int, Meta(ge=0, le=10**12)]] = {}
    seldom: str = ""  # one: mostly no figure, so a dream keeps it
    ordinal_endings: str = ""  # th
    before_date: str = ""  # words after which 3.10 is a date
    plus: str = ""  # this and the next four are the words within a number or a size
    point: str = ""
    minus: str = ""
    by: str = ""
    and_a_half: str = ""
    half_before: str = ""  # this and the next five are the words of a time of day
    past: str = ""
    before: str = ""
    clock: str = ""
    morning: str = ""
    evening: str = ""
    units: dict[str, str] = {}  # spellings; hour, day, week, kg, g, l, km, kw and mw convert
    decimals: dict[str, int] = {}  # a unit, and the digits that may follow it: 2 kg 500


class QuestionWords(Keys, frozen=True):
    """For answering. These lists do not change how a note is read."""

    when: str = ""  # this and the next three ask for each kind of answer
    who: str = ""
    where: str = ""
    why: str = ""
    measures: str = ""  # old, price: what is answered by a figure
    counting: str = ""  # many: what is answered only by one
    times: str = ""  # Tuesday, dawn
    before_times: str = ""  # at, until
    before_places: str = ""  # in, under
    reasons: str = ""  # because
    notes: str = ""  # what the AI's note is called
    recalling: str = ""  # know, remember
    about: str = ""  # about
    listener: str = ""  # you, your
    to_ask: str = ""  # ask, at the head of a choice


class LanguageFile(Keys, frozen=True):
    stemmer: str = ""  # a Snowball stemmer's name
    compounds: bool = False  # a word may be several written together
    negation_follows: bool = False  # a negation before a last verb denies what came before it
    owner_follows: bool = False  # the son of the porter
    plain_endings: str = ""  # of words that are no nouns
    noun_endings: str = ""  # of nouns made from verbs
    hedge_endings: str = ""  # of verbs that only suppose
    plural_endings: str = ""
    past_endings: str = ""  # ed: a verb with one, or with an irregular form, gives no order
    owner_endings: str = ""  # of a name that owns something
    keyboard: str = "qwertyuiop asdfghjkl zxcvbnm"  # a slip to a neighbour is always forgiven
    inflections: tuple[str, ...] = ()  # forms that the stemmer misses: "go went gone"
    synonyms: tuple[str, ...] = ()  # "father dad old-man"; in "pet: animal" only pet takes animal
    forms: dict[str, str] = {}  # "*ge*t" = "**en"; the base must be a listed verb or a phrase's word
    spellings: dict[str, str] = {}  # "ä" = "ae"
    contractions: dict[str, str] = {}  # "n't" = "not", "l'" = "le"
    idioms: dict[str, str] = {}
    """Words, and what they are read as. `a|b` is either word, `a|` is optional, `^a` opens a sentence, and
    `_` is any word; `_2` on the right is the second word as typed. A last `0` is any figure, and a last
    `*ing` any word that ends so; these stay.
    """
    words: WordLists = WordLists()
    figures: FigureWords = FigureWords()
    questions: QuestionWords = QuestionWords()
