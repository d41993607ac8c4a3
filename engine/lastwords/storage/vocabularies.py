"""The bundled vocabularies, so that tokenizing needs no network."""

import gzip
import hashlib
import itertools
import threading
import zlib
from binascii import a2b_base64
from pathlib import Path

from lastwords.bundled import ASSETS
from lastwords.errors import LastWordsError
from lastwords.window.tokens import VOCABULARIES, Tokenizer

_loaded: dict[str, Tokenizer] = {}
_loading = threading.Lock()  # the title screen loads in the background


def vocabulary_path(name: str) -> Path:
    return ASSETS / "vocabularies" / f"{name}.tiktoken.gz"


def check_vocabulary(name: str, ranks: bytes) -> None:
    if hashlib.sha256(ranks).hexdigest() != VOCABULARIES[name].sha256:
        raise LastWordsError(
            f"The vocabulary {name} is not the one that OpenAI publishes. Reinstall Last Words."
        )


def tokens_of(name: str) -> list[bytes]:
    """In order of rank, as the file lists them."""
    path = vocabulary_path(name)
    try:
        ranks = gzip.decompress(path.read_bytes())
    except (OSError, EOFError, zlib.error) as error:
        raise LastWordsError(f"{path}: cannot be read ({error}). Reinstall Last Words.") from error
    check_vocabulary(name, ranks)
    return list(map(a2b_base64, ranks.split()[0::2]))


def load_tokenizer(name: str = "o200k_base") -> Tokenizer:
    import tiktoken  # slow to import, and the page has none

    with _loading:
        if name not in _loaded:
            ranks = dict(zip(tokens_of(name), itertools.count()))
            pattern = VOCABULARIES[name].pattern
            encoding = tiktoken.Encoding(name, pat_str=pattern, mergeable_ranks=ranks, special_tokens={})
            _loaded[name] = Tokenizer(name, encoding)
        return _loaded[name]
