"""A terminal story engine in which an AI's real token budget drives the plot. docs/api.md has the API."""

from typing import TYPE_CHECKING

from lastwords.errors import LastWordsError

if TYPE_CHECKING:
    from os import PathLike

    from lastwords.game.session import Session

__all__ = ["LastWordsError", "start"]


def start(
    pack: "str | PathLike[str] | None" = None, *, seed: int = 0, episode: int = 1, budget: int | None = None
) -> "Session":
    """A new game of a pack, an .ink file or Season One. It lives in memory, and writes no file."""
    from pathlib import Path  # here, so that importing any one part does not import them all

    from lastwords.bundled import SEASON
    from lastwords.game.record import new_record
    from lastwords.game.session import Session
    from lastwords.storage.packs.loading import load_pack
    from lastwords.storage.vocabularies import load_tokenizer

    loaded = load_pack(SEASON if pack is None else Path(pack))
    record = new_record(loaded, episode=episode, seed=seed, budget=budget)
    return Session(loaded, load_tokenizer(loaded.spec.tokenizer), record)
