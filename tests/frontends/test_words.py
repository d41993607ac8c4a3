import re
import tomllib

from lastwords.catalogue import texts_of
from playing import ROOT

PACKAGE = ROOT / "engine" / "lastwords"


def test_every_key_that_the_front_ends_name_is_in_the_catalogue():
    known = {key.removesuffix(".other") for key in texts_of("en")}
    own = tomllib.loads((PACKAGE / "catalogue/en/screen.toml").read_text("utf-8"))
    prefixes = "|".join({key.partition(".")[0] for key in own})
    files = [
        *PACKAGE.glob("tui/*.py"),
        *PACKAGE.glob("present/*.py"),
        *PACKAGE.glob("frontends/*.py"),
        *PACKAGE.glob("frontends/screen/*.py"),
    ]
    named = {
        key
        for file in files
        for key in re.findall(rf"""["']((?:{prefixes})\.[a-z_.]+)["']""", file.read_text("utf-8"))
    }
    assert len(named) > 100
    assert named - known == set()
