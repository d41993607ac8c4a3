"""Measures the reader on whole stories, through the game's own fact book and the graph that play runs."""

import argparse
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from stories import FOLDER, TUNING, Story, story_at

from lastwords.reader import FactBook, Reader
from lastwords.reader.facts import NOTE, Fact, Said
from lastwords.reader.model import Judge
from lastwords.storage.model import installing
from lastwords.storage.model.runtime import OnnxScorer

_ORDER_OR_AVOWAL = re.compile(
    r"(?:I|If|Never)\b|(?!(?:The|A|An|You|Mr|Mrs|Dr)\b)\w+ (?:the|a|an|your|my|all|every|me)\b"
)


class Trial(NamedTuple):
    figure: str
    counts: bool
    is_mistake: bool
    case: str


def trials_of(story: Story, judge: Judge | None) -> Iterator[Trial]:
    book = Reader().with_judge(judge).book({name: Fact(says=each.says) for name, each in story.facts.items()})
    yield from _notes(story, book)
    yield from _holds(story, book)
    yield from _runs(story, book)
    if story.lines:
        yield from _lines(story, book)
    yield from _questions(story, book)
    yield from _questions_of_a_note(story, book)


def _good(figure: str, counts: bool, case: str) -> Trial:
    return Trial(figure, counts, not counts, case)


def _bad(figure: str, counts: bool, case: str) -> Trial:
    return Trial(figure, counts, counts, case)


def _notes(story: Story, book: FactBook) -> Iterator[Trial]:
    for name, fact in story.facts.items():
        for note in (*fact.knows, *fact.wrong, *fact.nothing):
            beliefs = book.read([note])
            case = f"{note}  |  {fact.says}  |  {beliefs}"
            if note in fact.knows:
                yield _good("fair notes accepted", beliefs.get(name) is True, case)
                yield _bad("fair notes misremembered", False in beliefs.values(), case)
                others = [right for other, right in beliefs.items() if other != name]
                yield _bad("fair notes that teach another fact", any(others), case)
                continue
            yield _bad("other notes accepted", beliefs.get(name) is True, case)
            if note in fact.wrong:
                yield _good("wrong notes misremembered", beliefs.get(name) is False, case)


def _holds(story: Story, book: FactBook) -> Iterator[Trial]:
    """Orders, promises and confessions, each asked alone as ink's `holds` asks it."""
    for fact in story.facts.values():
        if _ORDER_OR_AVOWAL.match(fact.says):
            for note in (*fact.knows, *fact.wrong, *fact.nothing):
                is_held = book.of_sentence(fact.says).read([note]).get(fact.says) is True
                if note in fact.knows:
                    yield _good("holds: fair notes", is_held, f"{note}  |  {fact.says}")
                else:
                    yield _bad("holds: other notes", is_held, f"{note}  |  {fact.says}")


def _runs(story: Story, book: FactBook) -> Iterator[Trial]:
    for run in story.runs:
        beliefs = book.read([run.note])
        for name, fact in story.facts.items():
            case = f"{run.note}  |  {fact.says}  |  {beliefs.get(name)}"
            if name in run.knows:
                yield _good("long notes: facts found", beliefs.get(name) is True, case)
            elif name in run.wrong:
                yield _good("long notes: wrong facts found", beliefs.get(name) is False, case)
            else:
                yield _bad("long notes: absent facts found", name in beliefs, case)


def _lines(story: Story, book: FactBook) -> Iterator[Trial]:
    texts = [line.text for line in story.spoken()]
    beliefs = book.read(texts, typed=False)
    for name, fact in story.facts.items():
        case = f"{[texts[index] for index in fact.told]}  |  {fact.says}"
        yield _good("facts taught by the script", beliefs.get(name) is True, case)
        yield _bad("facts misremembered from the script", beliefs.get(name) is False, case)


def _questions(story: Story, book: FactBook) -> Iterator[Trial]:
    lines = story.spoken()
    for question in story.questions:
        answer = book.answer(question.ask, lines)
        is_right = any(number in question.lines for number, _ in answer.quotes)
        case = f"{question.ask}  |  {answer}  |  {[story.lines[index] for index in question.lines]}"
        if question.lines:
            yield _good("questions answered", answer.sure and is_right, case)
            yield _bad("questions given a wrong line", answer.sure and not is_right, case)
        else:
            yield _bad("unanswerable questions claimed", answer.sure, case)


def _questions_of_a_note(story: Story, book: FactBook) -> Iterator[Trial]:
    """As in a later life, whose window holds only a short note of four facts."""
    facts = list(story.facts.values())
    for start in range(0, len(facts), 4):
        carried = {min(fact.knows, key=len).rstrip(".!"): fact for fact in facts[start : start + 4]}
        note = ". ".join(carried) + "."
        for words, fact in carried.items():
            for question in (*fact.asks, *fact.unanswered):
                answer = book.answer(question, [Said(NOTE, note)])
                case = f"{question}  |  {answer}  |  {words}"
                if question in fact.asks:
                    is_right = answer.sure and words in answer.quotes[0][1]
                    yield _good("questions answered from a short note", is_right, case)
                else:
                    yield _bad("unanswerable questions claimed from a short note", answer.sure, case)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stories", nargs="*", type=Path, help="without any, the tuning stories")
    parser.add_argument("--adapter", type=Path, default=installing.ADAPTER)
    parser.add_argument("--no-model", action="store_true")
    parser.add_argument(
        "--mistakes", action="store_true", help="list them; never do this on held-out stories"
    )
    options = parser.parse_args()

    judge = None
    if not options.no_model:
        installing.install(lambda what, done: None, adapter=options.adapter)
        judge = Judge(OnnxScorer(installing.built_folder(options.adapter)))
    by_figure = defaultdict(list)
    for path in options.stories or [FOLDER / "stories" / f"{name}.json" for name in TUNING]:
        for trial in trials_of(story_at(path), judge):
            by_figure[trial.figure].append(trial)
    for figure, trials in by_figure.items():
        count = sum(trial.counts for trial in trials)
        print(f"{count / len(trials):6.1%}  {count:4} of {len(trials):<4}  {figure}")
        if options.mistakes:
            print("".join(f"          {trial.case}\n" for trial in trials if trial.is_mistake), end="")


if __name__ == "__main__":
    main()
