"""What the page may do to a pack's files. Each public method is a call."""

import contextlib
import posixpath
import re
from collections.abc import Callable
from typing import Literal

from lastwords.author.starter import new_ifid
from lastwords.author.workbench import keys
from lastwords.author.workbench.folder import Entry, PackFolder
from lastwords.author.workbench.mentions import check_name, renamed_in_script, renamed_in_stylesheet
from lastwords.bundled import ASSETS, INCLUDE
from lastwords.errors import LastWordsError
from lastwords.storage.packs.files import KEYS
from lastwords.storage.packs.media import STYLESHEET
from lastwords.storage.yaml_text import parse_yaml
from lastwords.text import normalized

Data = dict[str, object]

_NEW_EPISODE = f"INCLUDE {INCLUDE}\n\nThe chat opens again.\n-> END\n"
_BLANK, _BLANK_SCRIPT = ASSETS / "blank", "episodes/story.ink"
_LONGEST_FOUND = 2000
_UNFIT_FOR_A_TAG = re.compile(r"[^\w-]+")


class Editing:
    def __init__(self, folder: PackFolder) -> None:
        self._folder = folder

    def entries(self) -> list[Entry]:
        return self._folder.entries()

    def read(self, path: str) -> Data:
        return self._folder.read(path)._asdict()

    def save(self, path: str, text: str, version: str) -> Data:
        version, is_converted = self._folder.save(path, text, version)
        return {"version": version, "is_converted": is_converted}

    def keep_copy(self, path: str, text: str) -> str:
        """For what was typed into a file that another program has changed or removed. Returns its path."""
        copy = self._folder.free_name(path, "typed")
        self._folder.add(copy, text.encode())
        return copy

    def keep_overwritten(self, path: str, text: str) -> str:
        """For saved typing that another program has replaced. Returns its path among the deleted files."""
        return self._folder.add_to_deleted(path, text.encode())

    def add(self, path: str, text: str) -> None:
        self._folder.add(path, text.encode())

    def upload(self, folder: Literal["story", "episodes"], name: str, data: bytes) -> str:
        """Returns its path, under a name that a tag can hold. The same file twice is kept once."""
        stem, suffix = posixpath.splitext(name)
        stem = _UNFIT_FOR_A_TAG.sub("-", normalized(stem, "NFC")).strip("-") or "file"
        name = f"{stem}{suffix.lower()}"
        namesakes = (f"{each}/{name}" for each in (folder, "episodes", "story"))
        known = next((path for path in namesakes if self._folder.inside(path).is_file()), None)
        if known and self._folder.bytes_of(known) == data:
            return known
        path = self._folder.free_name(f"{folder}/{name}")
        self._folder.add(path, data)
        return path

    def add_test(self, name: str, text: str) -> str:
        """Returns its path. A name that is taken gets a number."""
        path = self._folder.free_name(f"tests/{name}")
        self._folder.add(path, text.encode())
        return path

    def add_script(self, path: str, role: Literal["episode", "part"], to: str = "") -> None:
        """As the story's last episode, or as a part that the script `to` includes."""
        check_name(path)
        if role == "episode":
            file = posixpath.relpath(path, "episodes")
            keys.with_episode(self._folder.read(KEYS).text, file)  # if this fails, no file is left behind
            self._folder.add(path, _NEW_EPISODE.encode())
            self._change(KEYS, lambda text: keys.with_episode(text, file))
        else:
            self._folder.add(path, f"// A part of {posixpath.basename(to)}. Divert to its knots.\n".encode())
            include = f"INCLUDE {posixpath.relpath(path, posixpath.dirname(to))}\n"
            self._change(to, lambda text: include + text)

    def append(self, path: str, text: str) -> None:
        if self._folder.inside(path).exists():
            self._change(path, lambda old: f"{old.rstrip()}\n\n{text}")
        else:
            self._folder.add(path, text.encode())

    def rename(self, path: str, to: str) -> None:
        """The scripts, story.yaml and theme.css follow it to its new name."""
        check_name(to)
        top = path.partition("/")[0]
        old, new = posixpath.relpath(path, top), posixpath.relpath(to, top)
        for other in {"story", "episodes"} - {top}:  # a tag's name is looked for in both
            if top != "tests" and self._folder.inside(f"{other}/{new}").exists():
                raise LastWordsError(f"There is a file called {other}/{new} already. Choose another name.")
        self._folder.rename(path, to)
        for entry in self._folder.entries():
            with contextlib.suppress(LastWordsError):  # the old name is then shown as an error, in place
                if entry.path == STYLESHEET:
                    self._change(entry.path, lambda text: renamed_in_stylesheet(text, top, old, new))
                elif entry.path == KEYS or entry.path.endswith(".ink"):
                    self._change(entry.path, lambda text: renamed_in_script(text, top, old, new))

    def delete(self, path: str) -> str:
        return self._folder.delete(path)

    def restore(self, kept: str, path: str) -> None:
        self._folder.restore(kept, path)

    def set_key(self, path: tuple[str | int, ...], value: keys.Value) -> None:
        self._change(KEYS, lambda text: keys.with_key(text, path, value))

    def accept_wording(self, fact: str, words: str) -> None:
        """From now on, a note that says this teaches the fact. An order is declared under its sentence."""
        words = " ".join(re.sub(r"[{}]", " ", words).split()).strip(",; ")

        def changed(text: str) -> str:
            facts = parse_yaml(text, KEYS).data.get("facts", {})
            written = facts.get(fact)
            if isinstance(written, dict) and written.get("also"):
                return keys.with_word(text, ("facts", fact, "also"), words)
            if isinstance(written, dict):
                return keys.with_key(text, ("facts", fact, "also"), [words])
            if written:
                return keys.with_key(text, ("facts", fact), {"says": written, "also": [words]})
            order = {"says": fact, "optional": "true", "also": [words]}
            if facts:
                return keys.with_key(text, ("facts", fact), order)
            return keys.with_key(text, ("facts",), {fact: order})

        self._change(KEYS, changed)

    def start_afresh(self, title: str) -> None:
        """A blank story, with an identity of its own. The old one goes among the deleted files, whole."""
        title = title.strip() or "Untitled"
        blank = keys.with_key((_BLANK / KEYS).read_text("utf-8"), ("title",), title)
        blank = keys.with_key(blank, ("episodes", 0, "title"), title)
        blank = keys.with_key(blank, ("ifid",), new_ifid())
        self._folder.delete_all()
        self._folder.add(KEYS, blank.encode())
        self._folder.add(_BLANK_SCRIPT, (_BLANK / _BLANK_SCRIPT).read_bytes())

    def search(self, words: str) -> list[Data]:
        """The lines that hold these words, in any capitals."""
        found: list[Data] = []
        for path in (entry.path for entry in self._folder.entries() if entry.kind == "text"):
            with contextlib.suppress(LastWordsError):  # it is no text after all
                lines = enumerate(self._folder.read(path).text.split("\n"), 1)
                found += (
                    {"file": path, "line": number, "text": line.strip()[:_LONGEST_FOUND]}
                    for number, line in lines
                    if words.casefold() in line.casefold()
                )
        return found

    def _change(self, path: str, change: Callable[[str], str]) -> None:
        text, version = self._folder.read(path)
        if (changed := change(text)) != text:
            self._folder.save(path, changed, version)
