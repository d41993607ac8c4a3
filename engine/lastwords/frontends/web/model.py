"""The reader's model, as an export carries it."""

import gzip
from pathlib import Path

from lastwords.frontends.web.modules import Files
from lastwords.frontends.web.parts import RUNTIME_CODE, RUNTIME_WASM, Progress, has_runtime, require_runtime
from lastwords.storage.model import installing, is_switched_off
from lastwords.storage.packs.format import StoredPack
from lastwords.storage.readers import judge_for


def carries_model(pack: StoredPack) -> bool:
    """A story that is only better with the model carries it if this machine has it."""
    return pack.uses_model and not is_switched_off() and (pack.needs_model or installing.is_installed())


def model_files(pack: StoredPack, parts: Path, progress: Progress) -> Files:
    """Packed here, since few hosts compress these and a browser can unpack them."""
    if not carries_model(pack) or not (pack.needs_model or has_runtime(parts)):
        return {}
    require_runtime(parts)
    judge_for(pack)  # builds the model, or says how to get it
    built = installing.built_folder()
    sources = {
        "runtime.bin": parts / RUNTIME_WASM,
        "graph.bin": built / installing.GRAPH,
        "vocabulary.bin": built / installing.VOCABULARY,
    }
    progress("Packing the reader", None)
    files = {name: gzip.compress(path.read_bytes(), 4, mtime=0) for name, path in sources.items()}
    return files | {"runtime.js": (parts / RUNTIME_CODE).read_bytes()}
