"""Games recorded on the releases, through their own code alone. Never edit or regenerate them."""

import json
import lzma
import zipfile

from playing import ROOT

RELEASED = ROOT / "tests/fixtures/released"


def saves_of(format):
    """Each has its `pack`, its `text`, and the `events` that its release showed on opening it."""
    return json.loads(lzma.decompress((RELEASED / f"format-{format}.json.xz").read_bytes()))


def unpack_packs(folder):
    """A save's `pack` is then a path in the folder, unless it is Season One or Night Shift."""
    with zipfile.ZipFile(RELEASED / "packs.zip") as files:
        files.extractall(folder)
    return folder
