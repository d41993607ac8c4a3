"""`lastwords new`: a copy of the starter pack, with an identity of its own."""

import uuid
from pathlib import Path

from lastwords.bundled import ASSETS, INCLUDE
from lastwords.errors import LastWordsError
from lastwords.storage.outputs import write_new


def create_pack(folder: Path) -> list[Path]:
    """Returns the files made. The folder must be new or empty, but for hidden files such as `.git`."""
    starter = ASSETS / "starter"
    sources = {folder / file.relative_to(starter): file for file in sorted(starter.rglob("*.*"))}
    sources[folder / "episodes" / INCLUDE] = ASSETS / INCLUDE
    sources[folder / "story" / "story.schema.json"] = ASSETS / "story.schema.json"
    ifid = f"ifid: {new_ifid()}".encode()
    if folder.exists() and not folder.is_dir():
        raise LastWordsError(f"{folder}: this is a file, and has been left as it is. Name a new folder.")
    if folder.exists() and any(not each.name.startswith(".") for each in folder.iterdir()):
        raise LastWordsError(
            f"{folder}: this folder is not empty, and has been left as it is. Name a new one."
        )
    write_new(
        {target: source.read_bytes().replace(b'ifid: ""', ifid, 1) for target, source in sources.items()}
    )
    return sorted(sources)


def new_ifid() -> str:
    return str(uuid.uuid4()).upper()
