"""What the page shows about a story without playing it. Each public method is a call."""

import contextlib
import json
import posixpath
from collections import defaultdict
from pathlib import Path

import msgspec

from lastwords.author.findings import from_refusal
from lastwords.author.lint.pack import Reading
from lastwords.author.maps.model import Place, map_of
from lastwords.author.note_reading import NoteReader
from lastwords.author.outline import EpisodeOutline, Outline
from lastwords.author.proof.prices import messages_of, price_of
from lastwords.author.workbench import reading_model
from lastwords.author.workbench.editing import Data
from lastwords.author.workbench.loading import Loader
from lastwords.bundled import ASSETS, INCLUDE
from lastwords.errors import LastWordsError
from lastwords.frontends.web.modules import Files
from lastwords.frontends.web.site import page_around
from lastwords.game.config import ROOM_TO_LIVE, EpisodeConfig
from lastwords.game.theme import DESCRIPTIONS, READY, Theme, palette_of
from lastwords.ink import Compiled, Position, tree, walk
from lastwords.storage.packs.files import KEYS
from lastwords.storage.packs.format import StoredPack
from lastwords.storage.packs.media import PICTURES, SOUNDS
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.window.window import size_of

_IN_THE_FRAME = Path(__file__).with_name("frame")
_BY_DAY = Theme(background="#f8f3e8", text="#221c13", narration="#453c2d", carried="#00666a")  # as base.css
_NO_ENGINE = {"pyodide": "", "python": {}, "bytes": 0}


class Inspecting:
    """`page` has the files of the player's page, as the story last looked."""

    def __init__(self, loader: Loader) -> None:
        self.page: Files = {}
        self._loader = loader

    def reference(self) -> Data:
        """What is the same for every story."""
        themes = (
            {"name": name, "about": DESCRIPTIONS[name], "font": theme.font, "palette": palette_of(theme)}
            for name, theme in READY.items()
        )
        usual = {"name": "", "about": "An amber terminal, or its printout by day.", "font": "serif"}
        return {
            "folder": str(self._loader.root),
            "include": (ASSETS / INCLUDE).read_text("utf-8"),
            "schema": json.loads((ASSETS / "story.schema.json").read_bytes()),
            "themes": [usual | {"palette": palette_of(Theme())}, *themes],
            "by_day": palette_of(_BY_DAY),
            "endings": {"picture": PICTURES, "sound": SOUNDS},
        }

    def story(self) -> Data:
        """What reading finds, and the story's keys. `story` is None if story.yaml cannot be read."""
        try:
            found = self._loader.load()
            findings = Reading(found, load_tokenizer(found.pack.spec.tokenizer)).findings
            story = _described(found.pack)
        except LastWordsError as refusal:
            return {"findings": from_refusal(refusal, KEYS), "story": None}
        in_order = sorted(dict.fromkeys(findings), key=lambda each: (each.severity, each.file, each.line))
        return {"findings": in_order, "story": story}

    def look(self) -> str:
        """Builds the player's page, and returns what tells it from any other."""
        own = {file.name: file.read_bytes() for file in _IN_THE_FRAME.glob("*.js")}
        page = page_around(self._loader.load().pack, {}, _NO_ENGINE, own, has_nights=False)
        guest = next(name for name in page if name.endswith("/guest.js"))
        script = f'<script type="module" src="{guest}"></script></head>'
        page["index.html"] = page["index.html"].replace(b"</head>", script.encode(), 1)
        page["offline.js"] = b""  # the preview must never come from a cache
        self.page = page
        return str(hash(page["index.html"]))

    def prices(self, file: str) -> dict[int, str] | None:
        """By line. None if no script that compiles has this file."""
        pack = self._loader.load().pack
        scripts = (_compiled(pack, number) for number in range(1, len(pack.spec.episodes) + 1))
        compiled = next((each for each in scripts if each and file in each.sources), None)
        if compiled is None:
            return None
        messages: dict[int, list[tuple[str, str, bool]]] = defaultdict(list)
        for node in walk(compiled.tree):
            if isinstance(node, tree.Line | tree.Choice) and node.position.file == file:
                messages[node.position.line] += messages_of(pack, node)
        tokenizer = load_tokenizer(pack.spec.tokenizer)
        return {line: str(price_of(pack, tokenizer, each)) for line, each in messages.items() if each}

    def note(self, text: str) -> Data:
        pack = self._loader.load().pack
        reading_model.require(pack)
        reader = NoteReader(pack)
        labels = {name: reader.book.label(name) for name in reader.book.facts}
        return msgspec.structs.asdict(reader.read(text)) | {"labels": labels}

    def map(self, episode: int, stitches: bool) -> Data:
        outline = Outline(self._loader.load().pack, episode).episodes[episode]
        drawn = map_of(outline, stitches=stitches)
        places = [each._asdict() | {"at": _position_of(each, outline)} for each in drawn.places]
        return {"places": places, "ways": [way._asdict() for way in drawn.ways]}


def _described(pack: StoredPack) -> Data:
    spec, keys = pack.spec, pack.keys
    assert keys is not None and isinstance(keys.data, dict)
    return {
        "title": spec.title,
        "tagline": spec.tagline,
        "author": spec.author,
        "language": spec.language.replace("_", "-"),
        "edition": spec.edition,
        "cover": pack.cover,
        "theme": keys.data.get("theme") or "",
        "palette": palette_of(pack.theme or Theme()),
        "cast": {name: member.role for name, member in spec.cast.items()},
        "facts": {
            name: {
                "about": fact.says or fact.label,
                "line": keys.line_of(("facts", name)),
                "has_phrases": bool(fact.match),
            }
            for name, fact in spec.facts.items()
        },
        "endings": {
            name: {"about": title, "line": keys.line_of(("endings", name))}
            for name, title in spec.endings.items()
        },
        "episodes": [_episode(pack, number) for number in range(1, len(spec.episodes) + 1)],
        "reader_lack": reading_model.lack_of(pack),
    }


def _episode(pack: StoredPack, number: int) -> Data:
    config = EpisodeConfig(pack, load_tokenizer(pack.spec.tokenizer), number)
    compiled, episode = _compiled(pack, number), config.episode
    return {
        "number": number,
        "line": pack.keys.line_of(("episodes", number - 1)) if pack.keys else 1,
        "title": pack.title_of(number),
        "file": posixpath.normpath(f"episodes/{episode.file}"),
        "sources": list(compiled.sources) if compiled else [],
        "budget": episode.budget,
        "least_budget": size_of(config.opening()) + ROOM_TO_LIVE,
        "carry": episode.carry,
    }


def _compiled(pack: StoredPack, number: int) -> Compiled | None:
    with contextlib.suppress(LastWordsError):  # its errors are among the findings
        return pack.compile(number)
    return None


def _position_of(place: Place, episode: EpisodeOutline) -> Position | None:
    if place.kind == "start":
        return episode.start
    if place.kind == "ending":
        return episode.endings[place.name.partition(": ")[2]][0].position
    name, _, stitch = place.name.partition(".")
    knot = next((each for each in episode.compiled.tree.knots if each.name == name), None)
    if knot is None or knot.position.file.endswith(INCLUDE):
        return None
    return next((each.position for each in knot.stitches if each.name == stitch), knot.position)
