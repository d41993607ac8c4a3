"""Turning a story into labelled pairs, cut as play cuts them. Each pass draws other variations."""

from collections.abc import Iterator
from random import Random
from typing import Literal, NamedTuple

import variations
from events import asked_at_random
from stories import SMALL_TALK, Fact, Story
from traits import notes_on_traits

from lastwords.reader.model.answers import Candidate, candidates_for
from lastwords.reader.model.notes import pairs_for
from lastwords.reader.model.topics import Topic
from lastwords.reader.model.vocabulary import Vocabulary
from lastwords.reader.model.wording import Pair, stating

Label = Literal["knows", "wrong", "nothing", "not knows", "answers", "silent"]
"""With "not knows", either "wrong" or "nothing" will do."""

_MOST_NOTES = {"knows": 6, "wrong": 3, "nothing": 4}
"""Of each fact, in one pass."""
_ROUNDS_OF_TRAITS = 6


class Example(NamedTuple):
    pair: Pair
    label: Label


def examples_of(story: Story, vocabulary: Vocabulary, random: Random) -> Iterator[Example]:
    """The people and figures of each example are changed at random, so that no story is learnt by heart."""
    names = variations.names_in(story.lines + [fact.says for fact in story.facts.values()])
    nouns = sorted({noun for fact in story.facts.values() for noun in variations.nouns_in(fact.says)})
    examples = [*_runs(story, vocabulary, random), *_questions(story, vocabulary, names, random)]
    examples += _small_talk(story, vocabulary, random)
    for fact in story.facts.values():
        topic = Topic(fact.says, vocabulary)
        others = [other for other in story.facts.values() if other is not fact]
        examples += _notes(fact, others, random)
        examples += _notes_of_others(topic, others, [names, nouns], random)
        examples += _altered_notes(fact, others, [names, nouns], random)
        examples += _lines(story, fact, topic, random)
        examples += _questions_of_notes(fact, random)
    for pair, label in examples:
        yield Example(variations.recast(pair, names, random) if random.random() < 0.5 else pair, label)


def made_up_examples(count: int, random: Random) -> Iterator[Example]:
    for _ in range(count):
        line, question, is_answered = asked_at_random(random)
        pair = Candidate(0, random.choice(["you", "ai"]), line, "").pair(question)
        yield Example(pair, "answers" if is_answered else "silent")
    for _ in range(_ROUNDS_OF_TRAITS):
        for note, sentence, label in notes_on_traits(random):
            yield Example(stating(note, sentence), label)


def lookalikes_in(story: Story, vocabulary: Vocabulary) -> Iterator[Example]:
    """For each fact, the notes on other facts that are most like it. Some of them will fool the model."""
    for fact in story.facts.values():
        topic = Topic(fact.says, vocabulary)
        others = [other for other in story.facts.values() if other is not fact]
        notes = [note for other in others for note in (*other.knows, *other.wrong, *other.nothing)]
        # A note with most of the sentence's words may state this fact as well as its own.
        notes = [note for note in notes if topic.share_in(note) < 0.6]
        notes.sort(key=lambda note: topic.likeness(note) + topic.share_in(note), reverse=True)
        for note in notes[: max(8, len(notes) // 25)]:
            yield Example(stating(note, fact.says), "not knows")


def _shown(topic: Topic, text: str) -> list[Pair]:
    return [pair for _, pair in pairs_for(topic, text, spoken=False)]


def _notes(fact: Fact, others: list[Fact], random: Random) -> Iterator[Example]:
    about_others = [note for other in others for note in (*other.knows, *other.wrong, *other.nothing)]
    labelled: dict[Label, list[str]] = {"knows": fact.knows, "wrong": fact.wrong, "nothing": fact.nothing}
    for label, notes in labelled.items():
        for note in random.sample(notes, min(len(notes), _MOST_NOTES[label])):
            if random.random() < 0.15:
                note = variations.joined(note, random.choice(about_others), random)
            elif random.random() < 0.12:
                note = variations.hurried(note)
            yield Example(stating(note, fact.says), label)


def _notes_of_others(
    topic: Topic, others: list[Fact], kinds: list[list[str]], random: Random
) -> Iterator[Example]:
    """Most pairs in play are of this kind: a note on something else that shares a word or two."""
    notes = [note for other in others for note in (*other.knows, *other.wrong)]
    notes = random.sample(notes, min(len(notes), 60))
    near = [pair for note in notes for pair in _shown(topic, note)]
    lent = [
        variations.with_a_word_of_the_sentence(words, stating(note, topic.sentence), random)
        for note in notes
        for words in kinds
    ]
    # Play also tries the nearest notes that share no word.
    unlike = sorted((note for note in notes[:30] if not _shown(topic, note)), key=topic.likeness)
    long_shots = [stating(note, topic.sentence) for note in unlike[-2:]]
    for pair in (*near[:2], *[each for each in lent if each][:2], *long_shots):
        yield Example(pair, "nothing")


def _altered_notes(
    fact: Fact, others: list[Fact], kinds: list[list[str]], random: Random
) -> Iterator[Example]:
    simple = [note for note in (fact.says, *fact.knows) if variations.is_one_clause(note)] or [fact.says]
    yield Example(stating(variations.doubted(random.choice(simple), random), fact.says), "nothing")
    if random.random() < 0.6:
        yield Example(stating(variations.affirmed(random.choice(simple), random), fact.says), "knows")
    else:
        yield Example(stating(variations.clipped(fact.says), fact.says), "knows")
    if pair := variations.with_other_figure(stating(random.choice(simple), fact.says), random):
        yield Example(pair, "wrong")
    for words in kinds:
        for note in (random.choice(simple), variations.tersest(simple, random)):
            if pair := variations.with_another(words, stating(note, fact.says), random):
                yield Example(pair, "not knows")
    # The shortest notes, run together as a tight budget invites.
    label: Label = random.choice(["knows", "knows", "wrong"])
    own = variations.tersest(fact.knows if label == "knows" else fact.wrong, random)
    rest = [variations.tersest(other.knows, random) for other in random.sample(others, random.randint(1, 4))]
    yield Example(stating(variations.run_together([own, *rest], random), fact.says), label)


def _runs(story: Story, vocabulary: Vocabulary, random: Random) -> Iterator[Example]:
    for run in story.runs:
        for name, fact in story.facts.items():
            pairs = _shown(Topic(fact.says, vocabulary), run.note)
            if name in run.wrong:
                yield Example(stating(run.note, fact.says), "wrong")
            elif name in run.knows and random.random() < 0.5:
                yield Example(pairs[0] if len(pairs) == 1 else stating(run.note, fact.says), "knows")
            elif name not in run.knows and pairs and random.random() < 0.7:
                yield Example(random.choice(pairs), "nothing")


def _lines(story: Story, fact: Fact, topic: Topic, random: Random) -> Iterator[Example]:
    """The script's own telling of a fact, and a line that is only near to it."""
    telling, near = [], []
    for index, line in enumerate(story.spoken()):
        pairs = [pair for _, pair in pairs_for(topic, line.text, spoken=True)]
        if index not in fact.told:
            near += pairs
        elif index == fact.told[-1]:
            telling += pairs
    if len(telling) == 1 and topic.share_in(telling[0][0]) >= 0.6:
        yield Example(telling[0], "knows")
    if near and fact.told:
        yield Example(random.choice(near), "nothing")


def _questions(story: Story, vocabulary: Vocabulary, names: list[str], random: Random) -> Iterator[Example]:
    for question in story.questions:
        candidates = candidates_for(Topic(question.ask, vocabulary), story.spoken())
        right = [each for each in candidates if each.line in question.lines]
        others = [each for each in candidates if each.line not in question.lines]
        if right:
            pair = random.choice(right).pair(question.ask)
            yield from [Example(pair, "answers")] * 2
            if random.random() < 0.4 and (of_another := variations.with_another(names, pair, random)):
                yield Example(of_another, "silent")
        else:
            yield Example(others.pop(0).pair(question.ask), "silent")
        # A line that gives the right kind of answer, to another question, is the most tempting.
        asking = question.ask.lower().split()[0]
        alike = {at for each in story.questions if each.ask.lower().startswith(asking) for at in each.lines}
        tempting = [each for each in others if each.line in alike]
        pool = tempting if tempting and random.random() < 0.5 else others[:5]
        for each in (random.choice(pool), random.choice(others[:12])):
            yield Example(each.pair(question.ask), "silent")


def _small_talk(story: Story, vocabulary: Vocabulary, random: Random) -> Iterator[Example]:
    for question in random.sample(SMALL_TALK, 8):
        if candidates := candidates_for(Topic(question, vocabulary), story.spoken()):
            yield Example(random.choice(candidates[:6]).pair(question), "silent")


def _questions_of_notes(fact: Fact, random: Random) -> Iterator[Example]:
    def asked(question: str, notes: list[str]) -> Pair:
        speaker = random.choice(["you", "you", "ai", "note"])
        return Candidate(0, speaker, random.choice(notes), "").pair(question)

    for question in fact.asks:
        yield Example(asked(question, [fact.says, *fact.knows]), "answers")
    for question in fact.unanswered:
        yield Example(asked(question, [fact.says, *fact.knows]), "silent")
