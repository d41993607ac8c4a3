"""The pretrained model that our adapter tunes: fetching it from the hub, and checking it."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from lastwords.errors import LastWordsError

NAME = "cross-encoder/nli-deberta-v3-xsmall"
REVISION = "a150876415327c80daeff35ca6f68f5ed8cf5c24"

Progress = Callable[[str, float | None], None]
"""Is told what is going on, and how much of it is done, from 0 to 1, if that can be known."""


class BaseFile(NamedTuple):
    name: str
    size: int
    sha256: str


WEIGHTS = BaseFile(
    "model.safetensors", 283_353_172, "4e4fc4977f8d29d2a164255c8f69b9d6c158deeb309bb5e70445b94666ccd9e9"
)
TOKENIZER = BaseFile(
    "tokenizer.json", 8_656_624, "5124ef2ead1a10a717703bc436de7f353da76d6340e4587719b42b1693707964"
)
FILES = (TOKENIZER, WEIGHTS)
DOWNLOAD_SIZE = sum(file.size for file in FILES)

_WHERE = f"{WEIGHTS.name} and {TOKENIZER.name} from https://huggingface.co/{NAME}/tree/{REVISION[:7]}"
WAYS_TO_INSTALL = (
    "`lastwords reader --fetch` downloads it, and `lastwords reader --from FOLDER` takes it from a folder. "
    "LASTWORDS_READER=off plays without it, and understands far fewer notes."
)
_ATTEMPTS = 3


class MissingModel(LastWordsError):
    code = "missing_model"


def fetch_base(folder: Path, progress: Progress) -> None:
    """`HF_ENDPOINT` names a mirror of the hub, as it does for the hub's own client."""
    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    for file in FILES:
        download(f"{hub}/{NAME}/resolve/{REVISION}/{file.name}", file, folder, progress)


def check_base(folder: Path) -> None:
    if not folder.is_dir():
        raise MissingModel(f"{folder}: there is no such folder. Name one that holds {_WHERE}.")
    for file in FILES:
        path = folder / file.name
        if not path.is_file():
            raise MissingModel(f"{folder}: this folder has no {file.name}. It needs {_WHERE}.")
        if not is_intact(path, file):
            raise MissingModel(
                f"{path}: this is another version, or a damaged copy. The reader needs {_WHERE}."
            )


def is_intact(path: Path, file: BaseFile) -> bool:
    if not path.is_file() or path.stat().st_size != file.size:
        return False
    with path.open("rb") as opened:
        return hashlib.file_digest(opened, "sha256").hexdigest() == file.sha256


def download(address: str, file: BaseFile, folder: Path, progress: Progress) -> None:
    """Goes on from what an earlier run left, which huggingface_hub does not."""
    import httpx  # slow to import

    path, partial = folder / file.name, folder / f"{file.name}.part"
    if is_intact(path, file):
        return
    folder.mkdir(parents=True, exist_ok=True)
    partial.touch()
    cause = "the download broke off"
    for _ in range(_ATTEMPTS):
        try:
            if partial.stat().st_size < file.size:
                _continue_download(address, file, partial, progress)
        except httpx.HTTPStatusError as error:
            cause = f"{error.request.url.host} answered {error.response.status_code}"
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            cause = f"{error.request.url.host} cannot be reached ({error})"
        except (httpx.UnsupportedProtocol, httpx.InvalidURL):
            cause = "HF_ENDPOINT is not a web address"
        except httpx.HTTPError:
            cause = "the download broke off"
        if is_intact(partial, file):
            partial.replace(path)
            return
        if partial.stat().st_size >= file.size:
            partial.write_bytes(b"")
            cause = f"what came as {file.name} does not have the pinned checksum"
    raise MissingModel(
        f"The reader's model could not be fetched: {cause}.\n"
        "With a network, `lastwords reader --fetch` goes on from where this stopped. Without one, copy "
        f"{_WHERE} into a folder, and run `lastwords reader --from FOLDER`."
    )


def _continue_download(address: str, file: BaseFile, partial: Path, progress: Progress) -> None:
    import httpx

    headers = {"Range": f"bytes={partial.stat().st_size}-", "Accept-Encoding": "identity"}
    with httpx.stream("GET", address, headers=headers, follow_redirects=True, timeout=30) as response:
        response.raise_for_status()
        is_resumed = response.status_code == httpx.codes.PARTIAL_CONTENT
        with partial.open("ab" if is_resumed else "wb") as opened:
            for chunk in response.iter_bytes():
                opened.write(chunk)
                if opened.tell() > file.size:
                    return
                progress(f"Downloading {file.name}", opened.tell() / file.size)
