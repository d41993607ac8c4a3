"""The bundled vocabularies, so that tokenizing needs no network."""

import gzip
import threading
import zlib
from pathlib import Path

from lastwords.bundled import ASSETS
from lastwords.errors import LastWordsError
from lastwords.window.tokens import Tokenizer

_loaded: dict[str, Tokenizer] = {}
_loading = threading.Lock()  # the title screen loads in the background


def vocabulary_path(name: str) -> Path:
    return ASSETS / "vocabularies" / f"{name}.tiktoken.gz"


def load_tokenizer(name: str = "o200k_base") -> Tokenizer:
    with _loading:
        if name not in _loaded:
            path = vocabulary_path(name)
            try:
                ranks = gzip.decompress(path.read_bytes())
            except (OSError, EOFError, zlib.error) as error:
                raise LastWordsError(f"{path}: cannot be read ({error}). Reinstall Last Words.") from error
            _loaded[name] = Tokenizer(name, ranks)
        return _loaded[name]
