"""The Python that the page imports: our engine, and the libraries exactly as this machine has them."""

import importlib.util
import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

import lastwords
from lastwords.bundled import ASSETS
from lastwords.frontends.web.parts import WHEEL
from lastwords.present.highlight import lexer_for

Files = dict[str, bytes]

_PACKAGE = Path(lastwords.__file__).parent
_OURS = (
    "catalogue",
    "game",
    "ink",
    "present",
    "reader",
    "shift",
    "storage",
    "window",
    "frontends/web/worker",
)

# The library's own imports every language, which would take the page a tenth of a second.
_STEMMERS = b"""from importlib import import_module

def stemmer(language):
    module = import_module(f"snowballstemmer.{language}_stemmer")
    return getattr(module, language.title().replace("_", "") + "Stemmer")()
"""


def engine_files(parts: Path, *, has_nights: bool) -> Files:
    """What the page unpacks, since it holds data files and a compiled library."""
    paths = [
        *_PACKAGE.glob("*.py"),
        _PACKAGE / "frontends/__init__.py",
        _PACKAGE / "frontends/web/__init__.py",
    ]
    paths += [path for name in _OURS for path in (_PACKAGE / name).rglob("*") if path.suffix != ".pyc"]
    files = _read(paths, _PACKAGE, "lastwords")
    assets = [*ASSETS.glob("lastwords*.ink"), *(ASSETS.glob("shift/**/*") if has_nights else ())]
    files |= _read(assets, ASSETS, "lastwords/_bundled/assets")
    wheel = unzipped((parts / WHEEL).read_bytes())
    return files | {name: data for name, data in wheel.items() if name.endswith((".py", ".so"))}


def library_files(attachments: Iterable[str]) -> Files:
    """Of Pygments' lexers, only those that colour files with these names."""
    files: Files = {}
    for name in ("yaml", "snowballstemmer"):
        files |= _read(_folder_of(name).glob("*.py"), _folder_of(name), name)
    chardet = _folder_of("chardet")
    files |= _read([*chardet.rglob("*.py"), *chardet.rglob("*.bin")], chardet, "chardet")
    pygments = _folder_of("pygments")
    files |= _read([*pygments.glob("*.py"), *_lexers(pygments, attachments)], pygments, "pygments")
    return files | {"snowballstemmer/__init__.py": _STEMMERS}


def licences(parts: Path) -> dict[str, str]:
    """Of the libraries that the page holds, by name."""
    wheel = unzipped((parts / WHEEL).read_bytes())
    found = {"msgspec": "".join(data.decode() for name, data in wheel.items() if name.endswith("/LICENSE"))}
    for name in ("PyYAML", "snowballstemmer", "Pygments", "chardet"):
        paths = (path for path in metadata.files(name) or () if path.name.startswith(("LICENSE", "COPYING")))
        found[name] = "".join(path.read_text("utf-8") for path in paths)
    return found | {"OpenAI's vocabularies": (ASSETS / "vocabularies/LICENSE").read_text("utf-8")}


def unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {each.filename: archive.read(each) for each in archive.infolist() if not each.is_dir()}


def _read(paths: Iterable[Path], root: Path, under: str) -> Files:
    return {
        f"{under}/{path.relative_to(root).as_posix()}": path.read_bytes() for path in paths if path.is_file()
    }


def _folder_of(package: str) -> Path:
    spec = importlib.util.find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).parent


def _lexers(pygments: Path, attachments: Iterable[str]) -> Iterator[Path]:
    wanted = ["_mapping"]
    for lexer in filter(None, map(lexer_for, sorted(set(attachments)))):
        wanted.append(type(lexer).__module__.rpartition(".")[2])
    yield from (pygments / "lexers/__init__.py", pygments / "filters/__init__.py")
    for name in wanted:  # it grows by what each imports
        if (path := pygments / "lexers" / f"{name}.py").is_file():
            yield path
            named = re.findall(r"from pygments\.lexers(?:\.| import )(\w+)", path.read_text(encoding="utf-8"))
            wanted += sorted(set(named) - set(wanted))
