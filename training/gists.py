"""Learns to shorten the base's embeddings, so that play can tell at little cost which pairs to score."""

from collections.abc import Iterator

import torch
from stories import Story
from torch import Tensor
from torch.nn import functional

from lastwords.reader.model.topics import weighty_words
from lastwords.reader.model.vocabulary import GIST_LENGTH, Vocabulary

STEPS, BATCH, RATE = 100, 512, 2e-3
SHARPNESS = 10


def projection_for(stories: list[Story], vocabulary: Vocabulary, directions: Tensor) -> Tensor:
    """It draws a note near to its fact and a question near to its answer, and away from the others."""

    def summed(text: str) -> Tensor:
        words = [list(vocabulary.of_word(word)) for word in weighty_words(text) or ["the"]]
        return torch.stack([directions[word].sum(0) / len(word) ** 0.5 for word in words]).sum(0)

    texts, targets = zip(*_pairs(stories), strict=True)
    text_sums, target_sums = (torch.stack(list(map(summed, each))) for each in (texts, targets))
    projection = torch.linalg.svd(directions, full_matrices=False).Vh[:GIST_LENGTH].T.clone().requires_grad_()
    optimizer = torch.optim.Adam([projection], RATE)
    for _ in range(STEPS):
        # One text for each target, so that no right pair is taken for a wrong one.
        drawn = list({targets[at]: at for at in torch.randint(len(texts), [BATCH]).tolist()}.values())
        left, right = (functional.normalize(each[drawn] @ projection) for each in (text_sums, target_sums))
        functional.cross_entropy(SHARPNESS * left @ right.T, torch.arange(len(drawn))).backward()
        optimizer.step()
        optimizer.zero_grad()
    return projection.detach()


def _pairs(stories: list[Story]) -> Iterator[tuple[str, str]]:
    for story in stories:
        lines = story.spoken()
        for question in story.questions:
            yield from ((question.ask, lines[number].text) for number in question.lines)
        for fact in story.facts.values():
            yield from ((text, fact.says) for text in (*fact.knows, *fact.wrong, *fact.asks))
