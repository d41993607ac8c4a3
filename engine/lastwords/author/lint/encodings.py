"""Files in an encoding from before Unicode, which can only be guessed."""

import contextlib
from collections.abc import Iterator

from lastwords.author.findings import Finding
from lastwords.errors import LastWordsError
from lastwords.storage.packs.contents import contents_of
from lastwords.storage.packs.format import StoredPack
from lastwords.storage.packs.media import MEDIA
from lastwords.text import encoding_of


def findings(pack: StoredPack) -> Iterator[Finding]:
    with contextlib.suppress(LastWordsError):  # a script that does not compile has its own finding
        for path, data in contents_of(pack).items():
            if path.lower().endswith(MEDIA):
                continue
            encoding = encoding_of(data)
            if encoding != "ascii" and not encoding.startswith("utf"):
                lines = enumerate(data.splitlines(), 1)
                line = next((number for number, text in lines if not text.isascii()), 1)
                problem = (
                    f"this file is not UTF-8, so its letters are a guess ({encoding}). "
                    "See that they read rightly, and save it as UTF-8."
                )
                yield Finding("warning", pack.files.name(path), line, problem, "encoding")
