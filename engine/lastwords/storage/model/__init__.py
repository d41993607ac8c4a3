"""The reader's model on this machine: fetching it, building it and running it."""

import os
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from lastwords.storage.model.installing import built_folder, install, is_built, is_installed

if TYPE_CHECKING:
    from lastwords.reader.model import Judge

__all__ = ["is_installed", "is_switched_off", "open_judge"]


def is_switched_off() -> bool:
    return os.environ.get("LASTWORDS_READER", "").strip().lower() == "off"


def open_judge() -> "Judge | None":
    """None if the model is not installed, or is switched off."""
    if is_switched_off() or not is_installed():
        return None
    if not is_built():
        install(lambda what, done: None)
    return _judge_in(built_folder())


@cache
def _judge_in(folder: Path) -> "Judge":
    from lastwords.reader.model import Judge
    from lastwords.storage.model.runtime import OnnxScorer

    return Judge(OnnxScorer(folder))
