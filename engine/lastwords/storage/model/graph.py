"""The base and the adapter, merged into one ONNX graph with 8-bit weights.

The graph scores one pair at a time, so that a verdict cannot depend on a batch. `training/network.py` is the
same network in PyTorch.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper

from lastwords.reader.model.vocabulary import LONGEST_PAIR

Array = NDArray[Any]
Weights = Callable[[str], Array]
"""Gives a weight by its name, with the adapter merged in."""

_LAYERS, _HEADS, _WIDTH, _MIDDLE_POSITION = 12, 6, 384, 256
_OPSET, _IR_VERSION = 20, 9


def _as_integers(rows: Array, largest: int = 127) -> tuple[Array, Array]:
    """Each row as bytes, and the scale of each row."""
    scales = np.abs(rows).max(axis=1) / largest
    return np.round(rows / scales[:, None]).astype(np.int8), scales.astype(np.float32)


def graph_of(weights: Weights, embeddings: Array) -> bytes:
    """It takes `pieces`, the IDs of a pair, and gives four `logits`."""
    return _Graph(weights).built(embeddings)


class _Graph:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []
        self._matrices: dict[str, tuple[str, str]] = {}

    def built(self, embeddings: Array) -> bytes:
        states = self._normed(self._embedded(embeddings), "embeddings")
        nearby = slice(_MIDDLE_POSITION - LONGEST_PAIR + 1, _MIDDLE_POSITION + LONGEST_PAIR)
        positions = self._normed(self._weights("encoder.rel_embeddings.weight")[nearby], "encoder")
        for number in range(_LAYERS):
            layer = f"encoder.layer.{number}"
            attended = self._attended(states, positions, f"{layer}.attention.self")
            if number == _LAYERS - 1:  # only the first piece is read out
                states, attended = (self._op("Gather", each, [0]) for each in (states, attended))
            states = self._op("Add", states, self._dense(attended, f"{layer}.attention.output.dense"))
            states = self._normed(states, f"{layer}.attention.output")
            inner = self._op("Gelu", self._dense(states, f"{layer}.intermediate.dense"))
            states = self._op("Add", states, self._dense(inner, f"{layer}.output.dense"))
            states = self._normed(states, f"{layer}.output")
        pooled = self._op("Gelu", self._dense(states, "pooler.dense"))
        head = self._weights("classifier.weight"), self._weights("classifier.bias")
        self._op("Gemm", pooled, *head, transB=1)
        self._nodes[-1].output[0] = "logits"
        graph = helper.make_graph(
            self._nodes,
            "reader",
            [helper.make_tensor_value_info("pieces", TensorProto.INT32, ["length"])],
            [helper.make_tensor_value_info("logits", TensorProto.FLOAT, [1, 4])],
            self._constants,
        )
        opsets = [helper.make_opsetid("", _OPSET)]
        return bytes(
            helper.make_model(graph, opset_imports=opsets, ir_version=_IR_VERSION).SerializeToString()
        )

    def _embedded(self, embeddings: Array) -> str:
        integers, scales = _as_integers(embeddings, 63)  # a bit less makes the page 2 MB smaller
        rows = self._op("Cast", self._op("Gather", integers, "pieces"), to=TensorProto.FLOAT)
        return self._op("Mul", rows, self._op("Gather", scales[:, None], "pieces"))

    def _attended(self, states: str, positions: str, name: str) -> str:
        """DeBERTa's attention: content to content, content to position, and position to content."""

        def heads(values: str, projection: str) -> str:
            split = self._op("Reshape", self._dense(values, f"{name}.{projection}_proj"), [0, _HEADS, -1])
            return self._op("Transpose", split, perm=[1, 0, 2])

        def swapped(values: str) -> str:
            return self._op("Transpose", values, perm=[0, 2, 1])

        length = self._op("Shape", "pieces")
        places = self._op("Range", 0, self._op("Squeeze", length), 1)
        rows = self._op("Unsqueeze", self._op("Add", places, self._op("Sub", length, 1)), [1])
        distances = self._op("Expand", self._op("Sub", rows, places), [_HEADS, 1, 1])
        needed = self._op("Sub", LONGEST_PAIR, length), self._op("Add", LONGEST_PAIR - 1, length)

        def by_distance(values: str, projection: str, indices: str) -> str:
            table = self._op("Slice", swapped(heads(positions, projection)), *needed, [2])
            return self._op("GatherElements", self._op("MatMul", values, table), indices, axis=2)

        queries, keys, values = (heads(states, each) for each in ("query", "key", "value"))
        scores = self._op(
            "Sum",
            self._op("MatMul", queries, swapped(keys)),
            by_distance(queries, "key", distances),
            swapped(by_distance(keys, "query", swapped(distances))),
        )
        scale = np.array(math.sqrt(3 * _WIDTH / _HEADS), np.float32)
        attended = self._op("MatMul", self._op("Softmax", self._op("Div", scores, scale)), values)
        return self._op("Reshape", self._op("Transpose", attended, perm=[1, 0, 2]), [0, _WIDTH])

    def _dense(self, values: str, name: str) -> str:
        if name not in self._matrices:
            # The runtime turns these into floats once, as it loads the graph. Arithmetic in floats comes out
            # the same on every processor and in a browser, which rounding each layer's input would not.
            integers, scales = _as_integers(self._weights(f"{name}.weight"))
            self._matrices[name] = self._op("Cast", integers.T, to=TensorProto.FLOAT), self._constant(scales)
        # The product is scaled, since a scaled matrix would be a second copy in memory.
        matrix, scales_name = self._matrices[name]
        product = self._op("Mul", self._op("MatMul", values, matrix), scales_name)
        return self._op("Add", product, self._weights(f"{name}.bias"))

    def _normed(self, values: str | Array, name: str) -> str:
        scale, bias = self._weights(f"{name}.LayerNorm.weight"), self._weights(f"{name}.LayerNorm.bias")
        return self._op("LayerNormalization", values, scale, bias, epsilon=1e-7)

    def _op(self, kind: str, *inputs: str | Array | int | list[int], **attributes: Any) -> str:
        """Adds a node, and gives the name of its output. An input that is not such a name is a constant."""
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = f"n{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def _constant(self, value: Array | int | list[int]) -> str:
        array = value if isinstance(value, np.ndarray) else np.array(value, np.int64)
        self._constants.append(numpy_helper.from_array(array, f"c{len(self._constants)}"))
        return str(self._constants[-1].name)
