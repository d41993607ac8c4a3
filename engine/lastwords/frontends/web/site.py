"""Putting an export together, and writing it to a folder or a zip.

Every file but index.html and offline.js has a hash in its path, so no cache can mix two exports.
"""

import hashlib
import json
import re
from pathlib import Path

import jinja2

from lastwords.bundled import SEASON
from lastwords.errors import LastWordsError
from lastwords.frontends.web import vocabulary
from lastwords.frontends.web.bytecode import as_bytecode, with_standard_bytecode
from lastwords.frontends.web.look import Look, in_layer, without_media
from lastwords.frontends.web.model import carries_model, model_files
from lastwords.frontends.web.modules import Files, engine_files, library_files, licences
from lastwords.frontends.web.parts import (
    PYODIDE,
    RUNTIME,
    MissingParts,
    Progress,
    fetch_parts,
    fetch_runtime,
    has_runtime,
    parts_at_hand,
    quietly,
)
from lastwords.frontends.web.worker.nights import shift_pack
from lastwords.frontends.web.worker.plain import Data, plain
from lastwords.game.view import story_of
from lastwords.present.lobby import lobby_of
from lastwords.present.pacing import UNSKIPPABLE
from lastwords.storage.outputs import check_zip, existing, foreign, write_folder, write_zip
from lastwords.storage.packs.files import zipped
from lastwords.storage.packs.format import StoredPack, read_zip
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.packs.publishing import pack_zip, story_name

PAGE = Path(__file__).with_name("page")

_GENERATOR = "Last Words"
_MODEL = "reader"
_SERVICE_WORKER = "offline.js"
_RIGHT_TO_LEFT = ("ar", "fa", "he", "ur", "yi")
_WORDS_CALLED_FOR = re.compile(r"""\bwords\(\s*["']([\w.]+)["']""")


def site_at_hand() -> Files:
    """Season One with Night Shift, by path. It never downloads, and may raise `MissingParts`."""
    return build_site(pack_zip(SEASON), parts_at_hand())


def fetch_parts_for(pack: StoredPack, progress: Progress) -> Path:
    """The cache, with all that this story's page takes. A story with phrases can do without the model."""
    cache = fetch_parts(progress)
    try:
        if carries_model(pack):
            fetch_runtime(progress)
    except MissingParts:
        if pack.needs_model:
            raise
    return cache


def shortcomings(pack: StoredPack, parts: Path) -> list[str]:
    """Notices for the author, of what the page lacks."""
    if carries_model(pack) and not has_runtime(parts):
        return ["onnxruntime-web is not at hand, so this page reads notes by their phrases alone."]
    return []


def build_site(story: bytes, parts: Path, progress: Progress = quietly) -> Files:
    """`story` is a pack's zip."""
    pack = read_zip(story, "")
    has_nights = _is_season_one(pack)
    model = _in_hashed_folder(_MODEL, model_files(pack, parts, progress))
    pyodide = _in_hashed_folder("pyodide", _pyodide_files(parts, progress))
    python = _python_files(pack, parts, progress, has_nights=has_nights) | {"story.zip": without_media(story)}
    names = {name: name.replace(".", f"-{_hash({name: data})}.") for name, data in python.items()}
    engine = pyodide | {names[name]: data for name, data in python.items()}
    addresses: Data = {
        "pyodide": f"{_folder_of(pyodide)}/",
        "python": {f"/{name}": hashed for name, hashed in names.items()},
        "bytes": sum(len(data) for name, data in engine.items() if not name.endswith(".js")),
    }
    if model:
        size = sum(map(len, model.values()))
        addresses["model"] = {"folder": f"{_folder_of(model)}/", "bytes": size, "is_needed": pack.needs_model}
    own_files = {"notices.txt": _notices(parts, has_model=bool(model))}
    return page_around(pack, engine | model, addresses, own_files, has_nights=has_nights)


def page_around(
    pack: StoredPack, engine: Files, addresses: Data, own_files: Files, *, has_nights: bool
) -> Files:
    """The page, with the `engine` that its worker finds at `addresses`.

    `own_files` are added to the page's, or take their place: the workbench gives it another worker.js.
    """
    look = Look(pack)
    page = _in_hashed_folder("page", _page_files() | {"theme.css": look.stylesheet.encode()} | own_files)
    files = page | look.files | engine
    site = {
        "title": pack.spec.title,
        "ifid": pack.spec.ifid.strip().upper(),
        "episodes": len(pack.spec.episodes),
        "nights": has_nights,
        "lobby": plain(lobby_of(story_of(pack), None, pack.words)),
        "words": {key: pack.words(key) for key in sorted(keys_in_use())},
        "unskippable": UNSKIPPABLE,
        "media": look.addresses,
        "sound": look.has_sound,
        "files": addresses,
    }
    template = (PAGE / "index.html").read_text(encoding="utf-8")
    version = _hash(files | {"index.html": (template + json.dumps(site)).encode()})
    own = [name.partition("/")[2] for name in page]
    index = jinja2.Template(template, autoescape=True).render(
        site=site,
        lobby=site["lobby"],
        words=pack.words,
        look=look,
        cover=pack.cover,
        language=pack.spec.language.replace("_", "-"),
        is_right_to_left=pack.words.language in _RIGHT_TO_LEFT,
        generator=_GENERATOR,
        version=version,
        page=_folder_of(page),
        modules=[name for name in own if name.endswith(".js") and name not in ("main.js", "worker.js")],
    )
    offline = (PAGE / _SERVICE_WORKER).read_text(encoding="utf-8")
    optional = [name for name in files if name.startswith(f"{_MODEL}-") and not pack.needs_model]
    kept = {"version": version, "files": list(files), "optional": optional}
    offline = offline.replace("= EXPORT;", f"= {json.dumps(kept)};")
    return files | {_SERVICE_WORKER: offline.encode(), "index.html": index.encode()}


def keys_in_use() -> set[str]:
    """The catalogue's keys that the page's own code names."""
    sources = (path.read_text(encoding="utf-8") for path in (*PAGE.glob("*.js"), PAGE / "index.html"))
    return {key for source in sources for key in _WORDS_CALLED_FOR.findall(source)}


def check_target(target: Path, pack: StoredPack) -> None:
    """Refuse, before any download, a place that holds something other than an earlier export."""
    if _is_zip(target):
        check_zip(target, f"web export of {story_name(pack)}")
    elif target.exists() and not target.is_dir():
        raise LastWordsError(f"{target}: this is a file. Name a folder, or a file that ends in .zip.")
    elif existing(target / "index.html") and not _is_an_export(target):
        raise foreign(target / "index.html", "export")


def write_site(files: Files, target: Path, pack: StoredPack) -> list[str]:
    """Returns notices. index.html comes last, so that a host serves one whole export or the other."""
    if not _is_zip(target):
        return write_folder(target, files, is_earlier_export=_is_an_export(target))
    write_zip(target, zipped(files), f"web export of {story_name(pack)}")
    return []


def _is_zip(target: Path) -> bool:
    return target.suffix.lower() == ".zip"


def _is_an_export(folder: Path) -> bool:
    return f'content="{_GENERATOR} '.encode() in existing(folder / "index.html")


def _is_season_one(pack: StoredPack) -> bool:
    season = load_pack(SEASON).spec
    return (pack.spec.title, pack.spec.ifid) == (season.title, season.ifid)


def _page_files() -> Files:
    paths = (path for path in PAGE.iterdir() if path.suffix in (".js", ".css", ".svg"))
    files = {path.name: path.read_bytes() for path in sorted(paths) if path.name != _SERVICE_WORKER}
    return files | {
        name: in_layer(data.decode()).encode() for name, data in files.items() if name.endswith(".css")
    }


def _notices(parts: Path, *, has_model: bool) -> bytes:
    notices = jinja2.Template((PAGE / "notices.txt").read_text(encoding="utf-8"))
    text: str = notices.render(pyodide=PYODIDE, runtime=has_model and RUNTIME, licences=licences(parts))
    return text.encode("utf-8-sig")


def _pyodide_files(parts: Path, progress: Progress) -> Files:
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
    files = {name.replace(".mjs", ".js"): (parts / name).read_bytes() for name in names}
    if standard := with_standard_bytecode(parts, progress):
        files["python_stdlib.zip"] = zipped(standard)
    return files


def _python_files(pack: StoredPack, parts: Path, progress: Progress, *, has_nights: bool) -> Files:
    packs = [pack, *map(pack.edition, pack.earlier), *([shift_pack()] if has_nights else [])]
    attachments = [path for each in packs for path in each.files.under("episodes")]
    modules = {
        "engine.zip": engine_files(parts, has_nights=has_nights),
        "libraries.zip": library_files(attachments),
    }
    files = {name: zipped(as_bytecode(each, parts, progress) or each) for name, each in modules.items()}
    return files | {f"{each.spec.tokenizer}.bin": vocabulary.packed(each.spec.tokenizer) for each in packs}


def _hash(files: Files) -> str:
    digest = hashlib.sha256()
    for name, data in sorted(files.items()):
        digest.update(f"{name} {len(data)} ".encode() + data)
    return digest.hexdigest()[:10]


def _in_hashed_folder(name: str, files: Files) -> Files:
    folder = f"{name}-{_hash(files)}"
    return {f"{folder}/{path}": data for path, data in files.items()}


def _folder_of(files: Files) -> str:
    return next(iter(files)).partition("/")[0]
