"""Making play's vocabulary, small enough for a web page, out of the base's 128,000 pieces."""

import json
from pathlib import Path

import numpy as np

from lastwords.reader.model.vocabulary import SPECIAL, WORD_START, Piece
from lastwords.storage.model.graph import Array

_SIZE = 48_000
_SIGNS = WORD_START + "£€°"
_LOWER_CASE_LEAD = 1.5
"""How much likelier, as a logarithm, a capitalised word must be to stand for its lower-case form."""
_MOST_SIMILAR = 24
_LEAST_COSINE = 0.27
_GIST_SPREAD = 4
"""The usual size of a number in a gist. Small numbers are exact enough, and pack well."""


def pruned(tokenizer: Path, embeddings: Array) -> tuple[list[Piece], Array]:
    """The commonest pieces and every ASCII character, in lower case, with their embeddings.

    Players seldom type capitals, so a piece has the embedding of its usual spelling, such as Tuesday's.
    """
    usual: dict[str, tuple[float, int]] = {}
    for row, (text, score) in enumerate(json.loads(tokenizer.read_bytes())["model"]["vocab"]):
        if not score or not text.strip(_SIGNS).isascii():  # special pieces and bytes have no score
            continue
        best, _ = usual.setdefault(text.lower(), (score, row))
        if text == text.lower() and (not text.startswith(WORD_START) or best - score < _LOWER_CASE_LEAD):
            usual[text] = best, row
    kept = sorted(usual, key=lambda text: (len(text) > 1, -usual[text][0]))[: _SIZE - len(SPECIAL)]
    pieces = [Piece(text, 0) for text in SPECIAL] + [
        Piece(text, round(usual[text][0] * 100)) for text in kept
    ]
    return pieces, embeddings[[*range(len(SPECIAL)), *(usual[text][1] for text in kept)]]


def link_similar_words(pieces: list[Piece], embeddings: Array) -> None:
    """With these, the reader can tell which pairs are worth scoring, at no cost in play."""
    is_word = [
        each.text[0] == WORD_START and each.text[1:].isalpha() and len(each.text) > 3 for each in pieces
    ]
    words = np.flatnonzero(is_word)
    # In whole numbers, every machine finds the same products.
    vectors = np.round(directions_of(embeddings[words]) * 1000)
    for start in range(0, len(words), 500):
        for index, products in enumerate(vectors[start : start + 500] @ vectors.T, start):
            products[index] = 0
            near = np.flatnonzero(products >= _LEAST_COSINE * 1000**2)
            nearest = near[np.argsort(-products[near], kind="stable")[:_MOST_SIMILAR]]
            pieces[words[index]].similar = tuple(words[nearest].tolist())


def directions_of(embeddings: Array) -> Array:
    centred = embeddings - embeddings.mean(axis=0)
    directions: Array = centred / np.linalg.norm(centred, axis=1, keepdims=True)
    return directions


def add_gists(pieces: list[Piece], embeddings: Array, projection: Array) -> None:
    gists = np.round(directions_of(embeddings) * 1000) @ np.round(projection * 1000)
    rounded = np.round(gists / gists.std() * _GIST_SPREAD).astype(np.int8)
    for piece, gist in zip(pieces, rounded, strict=True):
        piece.gist = gist.tobytes()
