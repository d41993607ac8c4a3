"""The parts of the page that are not ours: Pyodide, msgspec and onnxruntime. Fetched once, and cached."""

import contextlib
import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import platformdirs

from lastwords.errors import LastWordsError

PYODIDE = "314.0.8"
MSGSPEC = "0.23.0"
PYODIDE_DOWNLOAD = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE}/full/"
WHEEL = f"msgspec-{MSGSPEC}-cp314-cp314-pyemscripten_2026_0_wasm32.whl"
SHA256 = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    WHEEL: "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831",
}

# Only a page that carries the reader's model has these.
RUNTIME = "1.31.1"
RUNTIME_DOWNLOAD = f"https://cdn.jsdelivr.net/npm/onnxruntime-web@{RUNTIME}/dist/"
RUNTIME_CODE, RUNTIME_WASM = "ort-wasm-simd-threaded.mjs", "ort-wasm-simd-threaded.wasm"
RUNTIME_SHA256 = {
    RUNTIME_CODE: "30ed0b5cd1182ede931fea448afb567d4dc705ec957af09f108a2be5f770dac3",
    RUNTIME_WASM: "4b884c203b0fa48d057be3332c65513ff85aa3c5bddd6946acc0fab7ecda001d",
}

_PYODIDE_PACKAGE, _RUNTIME_PACKAGE = f"pyodide@{PYODIDE}", f"onnxruntime-web@{RUNTIME}"
_PIP_DOWNLOAD = [
    *("download", "--no-deps", "--only-binary", ":all:", "--platform", "pyemscripten_2026_0_wasm32"),
    *("--python-version", "3.14", f"msgspec=={MSGSPEC}"),
]
_PATIENCE = 600  # seconds
_LARGEST_PART = 32 * 1024 * 1024
_BY_HAND = (
    "Try again with a network; or, on a machine that has one, run these in an empty folder, "
    f"and name a copy of it with --parts:\n  npm pack {_PYODIDE_PACKAGE} {_RUNTIME_PACKAGE}\n"
    f"  pip {' '.join(_PIP_DOWNLOAD)}"
)

Progress = Callable[[str, float | None], None]
"""Is told what is going on, and how much of it is done, from 0 to 1, if that can be known."""


class MissingParts(LastWordsError):
    pass


class _FailedFetch(Exception):
    pass


def quietly(what: str, done: float | None) -> None:
    pass


def cache_folder() -> Path:
    named = os.environ.get("LASTWORDS_PARTS")
    return Path(named) if named else platformdirs.user_cache_path("lastwords", appauthor=False) / "web"


def parts_at_hand(folder: Path | None = None) -> Path:
    """The cache, once it has taken what it lacks from `folder`. It never downloads."""
    cache = cache_folder()
    if folder and not folder.is_dir():
        raise MissingParts(f"{folder}: there is no such folder of parts.")
    spoilt = _take_from(folder, cache) if folder and _lacking(cache, SHA256 | RUNTIME_SHA256) else []
    if not (lacking := _lacking(cache, SHA256)):
        return cache
    if folder is None:
        raise MissingParts(
            "The parts of the web page have not been fetched. Run `lastwords web` once, with a network."
        )
    named = (
        f"{name} (it has another version, or a damaged copy)" if name in spoilt else name for name in lacking
    )
    raise MissingParts(f"{folder}: this folder lacks {', '.join(named)}. {_BY_HAND}")


def fetch_parts(progress: Progress = quietly, download: str = PYODIDE_DOWNLOAD) -> Path:
    """The cache, with whatever it lacked fetched. Without npm, Pyodide comes from `download`."""
    cache = cache_folder()
    lacking = set(_lacking(cache, SHA256))
    _fetch_package(f"Pyodide {PYODIDE}", _PYODIDE_PACKAGE, download, lacking - {WHEEL}, progress)
    if WHEEL in lacking:
        _fetch(f"msgspec {MSGSPEC}", {WHEEL}, {"pip": lambda into: _with_pip(into, progress)}, cache)
    return cache


def fetch_runtime(progress: Progress = quietly, download: str = RUNTIME_DOWNLOAD) -> None:
    lacking = set(_lacking(cache_folder(), RUNTIME_SHA256))
    _fetch_package(f"onnxruntime-web {RUNTIME}", _RUNTIME_PACKAGE, download, lacking, progress)


def has_runtime(parts: Path) -> bool:
    return not _lacking(parts, RUNTIME_SHA256)


def require_runtime(parts: Path) -> None:
    if not has_runtime(parts):
        raise MissingParts(f"This story's page needs onnxruntime-web, to run the reader's model. {_BY_HAND}")


def keep(path: Path, data: bytes) -> None:
    """Whole or not at all, though two exports run at once."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.write_bytes(data)
    draft.replace(path)


def _fetch_package(what: str, package: str, download: str, names: set[str], progress: Progress) -> None:
    ways = {
        "npm": lambda into: _with_npm(what, package, into, progress),
        download: lambda into: _download(download, sorted(names), into, progress),
    }
    if names:
        _fetch(what, names, ways, cache_folder())


def _fetch(what: str, names: set[str], ways: dict[str, Callable[[Path], None]], cache: Path) -> None:
    failures = ""
    for source, way in ways.items():
        with tempfile.TemporaryDirectory() as into:
            try:
                way(Path(into))
            except _FailedFetch as failure:
                failures += f"  {source}: {failure}\n"
                continue
            _take_from(Path(into), cache)
        if not (wrong := _lacking(cache, sorted(names))):
            return
        failures += f"  {source}: what came as {wrong[0]} does not have the pinned hash, and was not kept\n"
    raise MissingParts(f"{what} could not be fetched.\n{failures}{_BY_HAND}")


def _with_npm(what: str, package: str, into: Path, progress: Progress) -> None:
    if not (npm := shutil.which("npm")):
        raise _FailedFetch("it is not installed")
    progress(f"Fetching {what.split()[0]} with npm", None)
    _run([npm, "pack", package, "--loglevel=error", "--fetch-retries=0"], into)


def _with_pip(into: Path, progress: Progress) -> None:
    if importlib.util.find_spec("pip"):
        pip = [sys.executable, "-m", "pip"]
    elif found := shutil.which("pip3") or shutil.which("pip"):
        pip = [found]
    elif uvx := shutil.which("uvx"):  # uv's environments have no pip
        pip = [uvx, "pip"]
    else:
        raise _FailedFetch("it is not installed")
    progress("Fetching msgspec with pip", None)
    _run([*pip, *_PIP_DOWNLOAD, "--dest", ".", "--quiet", "--retries=1", "--no-input"], into)


def _run(command: list[str], folder: Path) -> None:
    try:
        done = subprocess.run(
            command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, timeout=_PATIENCE
        )
    except subprocess.TimeoutExpired:
        raise _FailedFetch(f"it did not finish in {_PATIENCE // 60} minutes") from None
    except OSError as error:
        raise _FailedFetch(f"it cannot be run ({error.strerror})") from None
    if done.returncode:
        said = done.stderr.decode(errors="replace").splitlines()
        errors = (line for line in said if line.lower().startswith(("error", "npm err")))
        raise _FailedFetch(next(errors, said[-1] if said else "it failed").strip()[:300])


def _download(address: str, names: list[str], into: Path, progress: Progress) -> None:
    import httpx  # slow to import

    for name in names:
        try:
            with httpx.stream("GET", address + name, follow_redirects=True, timeout=30) as response:
                if not response.is_success:
                    raise _FailedFetch(f"it answered {response.status_code} for {name}")
                size, data = response.headers.get("Content-Length", ""), bytearray()
                for chunk in response.iter_bytes(64 * 1024):
                    data += chunk
                    if len(data) > _LARGEST_PART:
                        break
                    known = int(size) if size.isdecimal() else 0
                    progress(f"Downloading {name}", response.num_bytes_downloaded / known if known else None)
        except (httpx.HTTPError, httpx.InvalidURL):
            raise _FailedFetch("it cannot be reached, or the download broke off") from None
        (into / name).write_bytes(data)


def _lacking(cache: Path, names: Iterable[str]) -> list[str]:
    return [
        name
        for name in names
        if not ((cache / name).is_file() and _is_pinned(name, (cache / name).read_bytes()))
    ]


def _is_pinned(name: str, data: bytes) -> bool:
    return hashlib.sha256(data).hexdigest() == (SHA256 | RUNTIME_SHA256)[name]


def _take_from(folder: Path, cache: Path) -> list[str]:
    """Returns the names of files that were there with the wrong hash."""
    spoilt = []
    for name, data in _found_in(folder):
        if _is_pinned(name, data):
            keep(cache / name, data)
        else:
            spoilt.append(name)
    return spoilt


def _found_in(folder: Path) -> Iterator[tuple[str, bytes]]:
    """Loose files, or those in npm's or Pyodide's own archive, down to `node_modules/pyodide/`."""
    wanted = SHA256 | RUNTIME_SHA256
    for path in (path for depth in ("*", "*/*", "*/*/*") for path in folder.glob(depth) if path.is_file()):
        if path.name in wanted:
            yield path.name, path.read_bytes()
        elif any(map(path.match, ("pyodide*.tgz", "pyodide*.tar.*", "onnxruntime-web*.tgz"))):
            with contextlib.suppress(tarfile.TarError, EOFError, OSError), tarfile.open(path) as archive:
                for member in archive:
                    name = member.name.rpartition("/")[2]
                    if name in wanted and member.isfile() and (file := archive.extractfile(member)):
                        yield name, file.read(_LARGEST_PART)
