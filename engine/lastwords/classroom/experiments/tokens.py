"""What a token is: several kinds of text, in both vocabularies, against the rule of four characters."""

import re
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from lastwords.classroom.exhibits import Bar, Bars, Cell, Exhibit, Quote, Replies, Strip, Strips
from lastwords.classroom.lesson import Figures, Findings, Lesson, Problem, Trial, Words
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.window.gauge import CHARACTERS_PER_TOKEN


class TokensLesson(Lesson, frozen=True, kw_only=True):
    sentence: Words
    samples: Annotated[dict[str, Words], Meta(min_length=1, max_length=8)]

    def problems(self) -> Iterator[Problem]:
        names = [_name_of(label) for label in self.samples]
        for index, label in enumerate(self.samples):
            if names[index] in names[:index]:
                yield ("samples", label), "another sample has much the same name. Give each its own."

    def run(self, trial: Trial) -> Findings:
        new, old = load_tokenizer("o200k_base"), load_tokenizer("cl100k_base")
        sentence = trial.words or self.sentence
        figures: Figures = {"words": len(sentence.split()), **_counts(sentence)}
        for label, text in self.samples.items():
            figures |= {f"{_name_of(label)}_{name}": count for name, count in _counts(text).items()}
        samples = list(self.samples.items())
        if trial.words:
            samples.append(("Yours", trial.words))
        fitting = {label: new.cut(text, trial.budget) for label, text in samples}
        figures["whole"] = sum(fitting[label] == text for label, text in samples)
        figures["samples"] = len(samples)
        exhibits: dict[str, Exhibit] = {
            "sentence": Quote(sentence),
            "pieces": Strips([Strip("", new.pieces(sentence))], ids=True),
            "both": Strips([Strip(each.name, each.pieces(sentence)) for each in (old, new)], ids=True),
            "texts": Replies({"": [(label, Cell(text)) for label, text in samples]}),
            "samples": Strips([Strip(label, new.pieces(text)) for label, text in samples]),
            "rule": _compared(samples, {"tokens": "counted", "rule": "by the rule"}),
            "vocabularies": _compared(samples, {"tokens": "newer", "older": "older"}),
            "fits": Strips([Strip(label, new.pieces(text)) for label, text in fitting.items()]),
        }
        return Findings(figures, exhibits)


def _compared(samples: list[tuple[str, str]], ways: dict[str, str]) -> Bars:
    return Bars(
        [
            Bar(way, (count := _counts(text)[name]), f"{count:,}", series, label)
            for label, text in samples
            for series, (name, way) in enumerate(ways.items())
        ]
    )


def _counts(text: str) -> dict[str, int]:
    return {
        "tokens": load_tokenizer("o200k_base").count(text),
        "older": load_tokenizer("cl100k_base").count(text),
        "characters": len(text),
        "rule": len(text) // CHARACTERS_PER_TOKEN,
    }


def _name_of(label: str) -> str:
    return re.sub(r"\W+", "_", label.lower())
