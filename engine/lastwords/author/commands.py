"""The paths that the tools take, and the commands that they suggest."""

import os
import shlex
import subprocess
from pathlib import Path

from lastwords.bundled import SEASON
from lastwords.storage.packs.loading import pack_around


def usual_pack() -> Path:
    """The pack that the current folder is, or is a part of; failing that, Season One."""
    return pack_around(Path()) or SEASON


def command_line(*words: str | Path) -> str:
    """A `lastwords` command, quoted so that it can be pasted into this system's shell."""
    texts = [
        f"./{word}" if isinstance(word, Path) and str(word).startswith("-") else str(word) for word in words
    ]
    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)(["lastwords", *texts])
