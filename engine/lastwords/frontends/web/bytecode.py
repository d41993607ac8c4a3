"""Compiling the page's Python ahead of time, which shortens its start.

Bytecode is only good for the Python that made it, so Pyodide makes it, under Node. Without Node the page
is given source, and plays the same.
"""

import contextlib
import hashlib
import shutil
import subprocess
import tempfile
from pathlib import Path

from lastwords.frontends.web.modules import Files, unzipped
from lastwords.frontends.web.parts import SHA256, Progress, keep
from lastwords.storage.packs.files import zipped

_SCRIPT = Path(__file__).with_name("bytecode.mjs")
_CACHED_BUILDS = 8

# Of the standard library, what Pyodide and the engine import. Any other module stays source.
_STANDARD = """
    __future__ _ast_unparse _collections_abc _compat_pickle _opcode_metadata _py_warnings _pyodide _strptime
    _sysconfigdata__emscripten_wasm32-emscripten _weakrefset _colorize annotationlib ast asyncio base64
    bisect bz2 calendar codeop collections compression concurrent contextlib contextvars copy copyreg
    dataclasses datetime decimal difflib dis enum fnmatch fractions functools glob gzip hashlib heapq
    importlib inspect json keyword linecache locale logging lzma numbers opcode operator pathlib pickle
    platform pyodide random re reprlib selectors shutil signal socket ssl string struct subprocess sysconfig
    tempfile textwrap threading token tokenize tomllib traceback types typing uuid warnings weakref
    webbrowser zipfile encodings/__init__ encodings/aliases encodings/cp437 encodings/utf_8
    encodings/utf_8_sig encodings/utf_16
"""


def with_standard_bytecode(parts: Path, progress: Progress) -> Files | None:
    files, wanted = unzipped((parts / "python_stdlib.zip").read_bytes()), set(_STANDARD.split())
    used = {
        name: data
        for name, data in files.items()
        if wanted & {name.removesuffix(".py"), name.partition("/")[0]}
    }
    made = as_bytecode(used, parts, progress)
    return made and {name: data for name, data in files.items() if name not in used} | made


def as_bytecode(files: Files, parts: Path, progress: Progress) -> Files | None:
    """Each `.py` replaced by its `.pyc`; or None, if there is no Node that can run Pyodide."""
    sources = zipped({name: data for name, data in files.items() if name.endswith(".py")})
    key = hashlib.sha256(sources + _SCRIPT.read_bytes() + SHA256["pyodide.asm.wasm"].encode()).hexdigest()
    cached = parts / "bytecode" / f"{key[:20]}.zip"
    try:
        made = cached.read_bytes()
        with contextlib.suppress(OSError):
            cached.touch()
    except OSError:
        if not (made := _compile(sources, parts, progress)):
            return None
        with contextlib.suppress(OSError):
            keep(cached, made)
            for old in sorted(cached.parent.iterdir(), key=lambda path: -path.stat().st_mtime)[
                _CACHED_BUILDS:
            ]:
                old.unlink()
    return {name: data for name, data in files.items() if not name.endswith(".py")} | unzipped(made)


def _compile(sources: bytes, parts: Path, progress: Progress) -> bytes:
    if not (node := shutil.which("node")):
        return b""
    progress("Compiling Python for the browser", None)
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "modules.zip")
        archive.write_bytes(sources)
        try:
            command = [node, str(_SCRIPT), str(parts.resolve()), str(archive)]
            subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True, timeout=600)
        except (OSError, subprocess.SubprocessError):
            return b""
        return archive.read_bytes()
