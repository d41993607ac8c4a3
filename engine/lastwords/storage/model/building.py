"""Making the files that play needs out of the base and our adapter."""

from pathlib import Path

import msgspec
import numpy as np
from safetensors import safe_open
from safetensors.numpy import load_file

from lastwords.storage.model.base import TOKENIZER, WEIGHTS
from lastwords.storage.model.graph import Array, graph_of
from lastwords.storage.model.pruning import add_gists, link_similar_words, pruned


def built(base: Path, adapter: Path) -> tuple[bytes, bytes]:
    """The graph and the vocabulary."""
    tuned = {name: value.astype(np.float32) for name, value in load_file(adapter).items()}

    def stored(name: str) -> Array:
        # Opened for each weight, so that the whole file is never in memory.
        with safe_open(base / WEIGHTS.name, "numpy") as file:
            weight: Array = file.get_tensor(name if name.startswith("pooler") else f"deberta.{name}")
            return weight

    def merged(name: str) -> Array:
        layer = name.removesuffix(".weight")
        if f"{layer}.up" in tuned:
            change: Array = tuned[f"{layer}.up"] @ tuned[f"{layer}.down"]
            return stored(name) + change
        return tuned[name] if name in tuned else stored(name)

    pieces, embeddings = pruned(base / TOKENIZER.name, stored("embeddings.word_embeddings.weight"))
    link_similar_words(pieces, embeddings)
    add_gists(pieces, embeddings, tuned["gist.projection"])
    return graph_of(merged, embeddings), msgspec.msgpack.encode(pieces)
