"""Where Season One and the assets are: inside the package in a wheel, at the root of a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent

SEASON = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent.parent
ASSETS = SEASON / "assets"
INCLUDE = "lastwords.ink"  # among the assets; it declares the engine's functions
