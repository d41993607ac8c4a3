"""Where the model is kept on this machine, and putting it there."""

import hashlib
import os
import shutil
from functools import cache
from pathlib import Path

import platformdirs

from lastwords.bundled import ASSETS
from lastwords.storage.files import write_together
from lastwords.storage.model import base
from lastwords.storage.model.base import Progress

ADAPTER = ASSETS / "reader" / "adapter.safetensors"
GRAPH, VOCABULARY = "graph.onnx", "vocabulary.msgpack"
_CHECKSUM = "checksum"
"""Of the other two files. It is written last, so a build that was cut short has none."""
_RECIPE = 4
"""Raise it when `building` would make other files from the same adapter."""


def home() -> Path:
    named = os.environ.get("LASTWORDS_MODEL")
    return Path(named) if named else platformdirs.user_cache_path("lastwords", appauthor=False) / "reader"


def base_folder() -> Path:
    return home() / f"base-{base.REVISION[:7]}"


@cache
def version(adapter: Path) -> str:
    return f"{_RECIPE}-{hashlib.sha256(adapter.read_bytes()).hexdigest()[:12]}"


def built_folder(adapter: Path = ADAPTER) -> Path:
    return home() / f"built-{version(adapter)}"


def is_built() -> bool:
    return (built_folder() / _CHECKSUM).is_file()


def is_installed() -> bool:
    """The base is kept, so a release with a new adapter builds its model with no network."""
    return is_built() or all((base_folder() / file.name).is_file() for file in base.FILES)


def size_on_disk() -> int:
    return sum(path.stat().st_size for folder in _own_folders() for path in folder.iterdir())


def install(progress: Progress, source: Path | None = None, adapter: Path = ADAPTER) -> None:
    """Takes the base from the folder `source`, or else fetches what is lacking, and builds the model."""
    from filelock import FileLock

    if source:
        base.check_base(source)
    home().mkdir(parents=True, exist_ok=True)
    with FileLock(home() / "installing.lock"):
        if source:
            _copy_base(source)
        if _is_sound(folder := built_folder(adapter)):
            return
        base.fetch_base(base_folder(), progress)
        progress("Building the reader", None)
        from lastwords.storage.model.building import built  # numpy and onnx are slow to import

        graph, vocabulary = built(base_folder(), adapter)
        files = {GRAPH: graph, VOCABULARY: vocabulary, _CHECKSUM: _checksum(graph, vocabulary)}
        write_together({folder / name: data for name, data in files.items()})


def remove() -> None:
    for folder in _own_folders():
        shutil.rmtree(folder)


def _is_sound(folder: Path) -> bool:
    try:
        *files, checksum = ((folder / name).read_bytes() for name in (GRAPH, VOCABULARY, _CHECKSUM))
    except FileNotFoundError:
        return False
    return _checksum(*files) == checksum


def _checksum(graph: bytes, vocabulary: bytes) -> bytes:
    return hashlib.sha256(graph + vocabulary).hexdigest().encode()


def _own_folders() -> list[Path]:
    """`LASTWORDS_MODEL` may name a folder that holds other things too."""
    patterns = ("base-" + "[0-9a-f]" * 7, "built-[0-9]*-" + "[0-9a-f]" * 12)
    return [folder for pattern in patterns for folder in home().glob(pattern)]


def _copy_base(source: Path) -> None:
    base_folder().mkdir(exist_ok=True)
    for file in base.FILES:
        if not base.is_intact(base_folder() / file.name, file):
            partial = shutil.copyfile(source / file.name, base_folder() / f"{file.name}.part")
            Path(partial).replace(base_folder() / file.name)
