"""Rebuild assets/vocabularies from npm's `tiktoken` package.

npm install tiktoken
python scripts/build_vocabularies.py node_modules/tiktoken
"""

import gzip
import json
import sys
from pathlib import Path

from lastwords.storage.vocabularies import check_vocabulary, vocabulary_path
from lastwords.window.tokens import VOCABULARIES


def ranks_file(packed: str) -> bytes:
    """Each packed line is a marker, the first rank, then base64 tokens of consecutive ranks."""
    lines = []
    for line in packed.splitlines():
        _, first, *tokens = line.split(" ")
        lines += [f"{token} {rank}\n" for rank, token in enumerate(tokens, int(first))]
    return "".join(lines).encode()


if __name__ == "__main__":
    for name in VOCABULARIES:
        encoder = json.loads((Path(sys.argv[1]) / "encoders" / f"{name}.json").read_text())
        ranks = ranks_file(encoder["bpe_ranks"])
        check_vocabulary(name, ranks)
        vocabulary_path(name).write_bytes(gzip.compress(ranks, mtime=0))
