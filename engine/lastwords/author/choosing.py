"""Which pack a tool works on when it is given none."""

from pathlib import Path

from lastwords.bundled import SEASON


def usual_pack() -> Path:
    """The pack that the current folder is, or is a part of; failing that, Season One."""
    return next((each for each in (Path(), Path("..")) if (each / "story" / "story.yaml").is_file()), SEASON)
