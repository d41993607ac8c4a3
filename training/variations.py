"""Changes to a note whose effect on its label is known."""

import re
from collections.abc import Sequence
from random import Random

from lastwords.reader.model.figures import figures_in
from lastwords.reader.model.wording import Pair, plain

_DOUBTING = (
    "maybe {}|{}?|I think {}|{}, I guess|perhaps {}, not sure|{} (unconfirmed)|I doubt that {}|"
    "is it true that {}|{}, or so they say|Sam denies that {}|rumour has it {}|Kim claims {}, but who knows|"
    "suppose {}|{}... or not, can't remember|I wish {}|check whether {}|"
    "don't trust the old file, it says {}|I dreamt that {}|probably {}|it's a lie that {}|nobody said {}|"
    "what if {}|not sure if {}|supposedly {}|{} - just a guess|I hope {}|{}. Or was it? No idea.|"
    "Don't believe the sign that says {}|ask Jo if {}|Lee denies {}|someone said {}|I heard that {}|"
    "possibly {}|{}, apparently|it is not true that {}|{}??|find out if {}|Max thinks {}|"
    "it might be that {}|people say {}|I can't tell whether {}"
)
_AFFIRMING = (
    "remember: {}|don't forget {}|{}, no doubt about it|I checked, {}|{}, I promise|important!! {}|"
    "never forget that {}|if anyone asks, {}|{}. Got it?|I'm not guessing: {}|note to self - {}|{}, ok?|"
    "I know for sure {}|sorry, but {}|{}. Don't ask me why.|trust me, {}|whatever they tell you, {}|"
    "we confirmed that {}|turns out {}|fyi {}|Don't panic, {}|{}, not that it helps|listen, {}|"
    "you should know that {}|{}, whatever Sam says|I saw for myself that {}|good news: {}|"
    "{} (checked twice)"
)
NAMES = re.findall(
    r"\w+",
    """anna bruno carla dev elif farid greta hugo ines jonas kofi lena mateo nadia oskar priya quinn rosa sven
    tomas uma viktor wen yusuf zofia brannock halloran ishida kowal marsh novak oduya petrov reyes thorne
    vance whitlock abbot dray fenn ketter lusk orla pim tam""",
)
_NOUN = re.compile(r"\b(?:the|an?|his|her|my|in|of) ([a-z]{3,})(?=[.?,]| (?:is|was|are|to|in|on|at|for)\b)")
_SLIGHT = re.compile(r"\b(?:the|a|an|is|are|was|were|at|on|in|of|his|her|its|has|have) ")
_NOT_NAMES = re.compile(
    r"\w+day|mrs?|miss|doctor|aunt|uncle|captain|mum|dad|may|june|july|march|april|\w+ber"
)


def names_in(texts: Sequence[str]) -> list[str]:
    """The words that have a capital in mid-sentence, and never lack it."""
    whole = "\n".join(texts)
    capitalised = {word.lower() for word in re.findall(r"(?<=[a-z,] )[A-Z][a-z]{2,}\b", whole)}
    return sorted(
        word for word in capitalised - set(re.findall(r"\w+", whole)) if not _NOT_NAMES.fullmatch(word)
    )


def is_one_clause(note: str) -> bool:
    return not re.search("[,.!?;] ", note)


def doubted(note: str, random: Random) -> str:
    return random.choice(_DOUBTING.split("|")).format(note.rstrip(".!"))


def affirmed(note: str, random: Random) -> str:
    return random.choice(_AFFIRMING.split("|")).format(note.rstrip(".!"))


def clipped(note: str) -> str:
    return _SLIGHT.sub("", plain(note)).rstrip(".")


def hurried(note: str) -> str:
    return re.sub(r"\b[Tt]he ", "", note)


def joined(note: str, other: str, random: Random) -> str:
    first, second = random.sample([note, other], 2)
    return first + (" " if first[-1] in ".!?" else random.choice([". ", "; "])) + second


def tersest(notes: list[str], random: Random) -> str:
    return random.choice(sorted(notes, key=len)[: 1 + len(notes) // 4]).rstrip(".!")


def run_together(notes: list[str], random: Random) -> str:
    return random.choice([" ", " ", " ", ", ", ", ", " / "]).join(random.sample(notes, len(notes)))


def with_other_figure(pair: Pair, random: Random) -> Pair | None:
    """None unless the sentence has one figure, and the note has it too."""
    text, sentence = pair
    figures = figures_in(sentence)
    if len(figures) != 1 or figures_in(text) != figures:
        return None
    digits = figures[0]
    place = random.choice([at for at, digit in enumerate(digits) if digit.isdecimal()])
    other = random.choice([digit for digit in "12345" if digit != digits[place]])
    return text.replace(digits, digits[:place] + other + digits[place + 1 :]), sentence


def nouns_in(text: str) -> list[str]:
    return _NOUN.findall(plain(text))


def with_another(words: list[str], pair: Pair, random: Random) -> Pair | None:
    """One of the words that both texts have, changed in the first to one that neither has."""
    text, sentence = pair
    shared = [word for word in words if _has(text, word) and _has(sentence, word)]
    absent = [word for word in words if not _has(f"{text} {sentence}", word)]
    if not shared or not absent:
        return None
    return _replaced(text, {random.choice(shared): random.choice(absent)}), sentence


def with_a_word_of_the_sentence(words: list[str], pair: Pair, random: Random) -> Pair | None:
    """One of the words that only the text has, changed to one that only the sentence has."""
    text, sentence = pair
    own = [word for word in words if _has(text, word) and not _has(sentence, word)]
    borrowed = [word for word in words if _has(sentence, word) and not _has(text, word)]
    if not own or not borrowed:
        return None
    return _replaced(text, {random.choice(own): random.choice(borrowed)}), sentence


def recast(pair: Pair, names: list[str], random: Random) -> Pair:
    """With another name for each that is in both texts, and another figure for each plain one that is."""
    text, sentence = pair
    shared = [name for name in names if _has(text, name) and _has(sentence, name)]
    changes = dict(zip(shared, random.sample(NAMES, len(shared)), strict=True))
    figures = figures_in(sentence)
    if len(figures) == 1 and figures[0].isdecimal() and figures_in(text) == figures and int(figures[0]) > 2:
        changes[figures[0]] = str(random.randint(3, 2 * int(figures[0])))
    return _replaced(text, changes), _replaced(sentence, changes)


def _has(text: str, word: str) -> bool:
    return word in text and bool(re.search(rf"\b{word}\b", text))


def _replaced(text: str, changes: dict[str, str]) -> str:
    return re.sub(r"[a-z]+|\d+", lambda word: changes.get(word[0], word[0]), text)
