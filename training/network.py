"""The base with a LoRA adapter, in PyTorch. `storage/model/graph.py` is the same network for play.

It is written out, where `transformers` has it ready, because that one projects all 512 relative positions in
each layer of each batch, and short pairs need a tenth of them.
"""

import math
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from lastwords.storage.model.base import TOKENIZER, WEIGHTS
from lastwords.storage.model.pruning import link_similar_words, pruned

LAYERS, HEADS, WIDTH, MIDDLE_POSITION = 12, 6, 384, 256
RANK = 32
FIRST_TUNED_LAYER = 2
"""The layers below it need no backward pass."""
CONTRADICTS, ENTAILS, NEUTRAL, ANSWERS = range(4)


class Network(nn.Module):
    def __init__(self, base: Path, *, is_halved: bool = False) -> None:
        super().__init__()
        self.is_halved = is_halved
        self.base = {
            name.removeprefix("deberta."): value for name, value in load_file(base / WEIGHTS.name).items()
        }
        every_embedding = self.base.pop("embeddings.word_embeddings.weight").numpy()
        self.pieces, embeddings = pruned(base / TOKENIZER.name, every_embedding)
        link_similar_words(self.pieces, embeddings)
        self.embeddings = torch.from_numpy(embeddings)
        self.positions = self._normed(self.base["encoder.rel_embeddings.weight"], "encoder")
        self.adapter: dict[str, Tensor] = {}
        for key, weight in self.base.items():
            name = key.removesuffix(".weight")
            is_tuned = name.startswith("encoder.layer.") and int(name.split(".")[2]) >= FIRST_TUNED_LAYER
            if weight.dim() == 2 and (is_tuned or name == "pooler.dense"):
                outputs, inputs = weight.shape
                self.adapter[f"{name}.down"] = torch.randn(RANK, inputs) / math.sqrt(inputs)
                self.adapter[f"{name}.up"] = torch.zeros(outputs, RANK)
        for key in ("classifier.weight", "classifier.bias"):
            # To answer a question is much like entailing it, so the fourth output starts from there.
            head = self.base[key]
            self.adapter[key] = torch.cat([head, (head[ENTAILS] - head[NEUTRAL])[None] / 2])
        for value in self.adapter.values():
            value.requires_grad_()
        if is_halved:
            self.base |= {key: value.bfloat16() for key, value in self.base.items() if "LayerNorm" not in key}

    def forward(self, pieces: Tensor) -> Tensor:
        """Four logits for each row of piece IDs, which is padded with zeros."""
        length = pieces.shape[1]
        padding = torch.where(pieces == 0, -1e4, 0.0)[:, None, None, :]
        positions = self.positions[MIDDLE_POSITION - length + 1 : MIDDLE_POSITION + length]
        states = self._normed(self.embeddings[pieces], "embeddings")
        for number in range(LAYERS):
            layer = f"encoder.layer.{number}"
            attended = self._attended(states, positions, padding, f"{layer}.attention.self")
            if number == LAYERS - 1:
                states, attended = states[:, 0], attended[:, 0]
            states = states + self._dense(attended, f"{layer}.attention.output.dense")
            states = self._normed(states, f"{layer}.attention.output")
            inner = functional.gelu(self._dense(states, f"{layer}.intermediate.dense"))
            states = self._normed(states + self._dense(inner, f"{layer}.output.dense"), f"{layer}.output")
        pooled = functional.gelu(self._dense(states, "pooler.dense"))
        return functional.linear(pooled, self.adapter["classifier.weight"], self.adapter["classifier.bias"])

    def _attended(self, states: Tensor, positions: Tensor, padding: Tensor, name: str) -> Tensor:
        def heads(values: Tensor, projection: str) -> Tensor:
            projected = self._dense(values, f"{name}.{projection}_proj")
            return projected.unflatten(-1, (HEADS, -1)).transpose(-2, -3)

        queries, keys, values = (heads(states, each) for each in ("query", "key", "value"))
        places = torch.arange(states.shape[1])
        distances = (places[:, None] - places + len(places) - 1).expand(*queries.shape[:2], -1, -1)
        scores = queries @ keys.mT
        scores = scores + (queries @ heads(positions, "key").mT).gather(-1, distances)
        scores = scores + (keys @ heads(positions, "query").mT).gather(-1, distances.mT).mT
        weights = (scores / math.sqrt(3 * WIDTH / HEADS) + padding).softmax(-1)
        return (weights @ values).transpose(1, 2).flatten(2)

    def _dense(self, values: Tensor, name: str) -> Tensor:
        result = functional.linear(values, self.base[f"{name}.weight"], self.base[f"{name}.bias"])
        if f"{name}.up" in self.adapter:
            narrow = values.flatten(0, -2) @ self.adapter[f"{name}.down"].T
            result = torch.addmm(result.flatten(0, -2), narrow, self.adapter[f"{name}.up"].T).view_as(result)
        return result

    def _normed(self, values: Tensor, name: str) -> Tensor:
        weight, bias = self.base[f"{name}.LayerNorm.weight"], self.base[f"{name}.LayerNorm.bias"]
        return functional.layer_norm(values, (WIDTH,), weight, bias, 1e-7)
