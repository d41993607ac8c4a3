"""Running the model with onnxruntime, and remembering its scores between runs."""

import contextlib
import hashlib
import os
import sqlite3
import struct
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec

from lastwords.reader.model.scoring import Scores, scores_from
from lastwords.reader.model.vocabulary import Vocabulary
from lastwords.reader.model.wording import Pair
from lastwords.storage.model.base import MissingModel
from lastwords.storage.model.installing import GRAPH, VOCABULARY

_MOST_THREADS = 4
_LOGITS = struct.Struct("<4f")


class OnnxScorer:
    """Loads nothing until it is needed, and onnxruntime only for a pair that it has never scored."""

    def __init__(self, folder: Path, *, remembers: bool = True) -> None:
        self._folder = folder
        self._remembered = ScoreCache(folder / "scores.sqlite" if remembers else ":memory:")
        self._lock = threading.Lock()

    def scores(self, pairs: Sequence[Pair]) -> list[Scores]:
        with self._lock:
            logits = {pair: self._remembered.get(pair) for pair in pairs}
            new = self._scored([pair for pair in logits if not logits[pair]])
            self._remembered.add(new)
        return [scores_from(logits[pair] or new[pair]) for pair in pairs]

    def _scored(self, pairs: list[Pair]) -> dict[Pair, Sequence[float]]:
        if not pairs:
            return {}
        run, inputs = self.session.run, [{"pieces": self.vocabulary.of_pair(*pair)} for pair in pairs]
        with ThreadPoolExecutor(min(_MOST_THREADS, os.cpu_count() or 1)) as pool:
            logits = pool.map(lambda each: run(None, each)[0][0].tolist(), inputs)
            return dict(zip(pairs, logits, strict=True))

    @cached_property
    def vocabulary(self) -> Vocabulary:
        try:
            return Vocabulary.decoded((self._folder / VOCABULARY).read_bytes())
        except (OSError, msgspec.DecodeError):
            raise self._damaged(VOCABULARY) from None

    @cached_property
    def session(self) -> Any:
        import onnxruntime
        from onnxruntime.capi import onnxruntime_pybind11_state as errors

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # Threads that share one pair wait for each other at every step, which is very slow on a busy machine.
        options.intra_op_num_threads = 1
        options.log_severity_level = 3  # a warning would be drawn over the game
        try:
            return onnxruntime.InferenceSession(self._folder / GRAPH, options, ["CPUExecutionProvider"])
        except (errors.InvalidProtobuf, errors.InvalidArgument, errors.NoSuchFile, errors.Fail):
            raise self._damaged(GRAPH) from None

    def _damaged(self, name: str) -> MissingModel:
        return MissingModel(
            f"{self._folder / name}: the model is damaged. `lastwords reader --fetch` builds it again."
        )


class ScoreCache:
    """Holds a digest of each pair, never a player's words. If it is unusable, pairs are scored anew."""

    def __init__(self, path: Path | str) -> None:
        self._path = path

    def get(self, pair: Pair) -> Sequence[float]:
        with contextlib.suppress(sqlite3.Error):
            for (logits,) in self._database.execute(
                "SELECT logits FROM scores WHERE pair = ?", [_digest(pair)]
            ):
                return _LOGITS.unpack(logits)
        return ()

    def add(self, scored: dict[Pair, Sequence[float]]) -> None:
        rows = [(_digest(pair), _LOGITS.pack(*logits)) for pair, logits in scored.items()]
        if rows:
            with contextlib.suppress(sqlite3.Error), self._database as database:
                database.executemany("INSERT OR IGNORE INTO scores VALUES (?, ?)", rows)

    @cached_property
    def _database(self) -> sqlite3.Connection:
        database = sqlite3.connect(self._path, timeout=1, check_same_thread=False)
        database.execute("PRAGMA synchronous = OFF")
        database.execute(
            "CREATE TABLE IF NOT EXISTS scores (pair BLOB PRIMARY KEY, logits BLOB) WITHOUT ROWID"
        )
        return database


def _digest(pair: Pair) -> bytes:
    return hashlib.blake2b("\n".join(pair).encode(errors="replace"), digest_size=16).digest()
