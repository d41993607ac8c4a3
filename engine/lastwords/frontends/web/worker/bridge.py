"""What the page can ask of the engine. `page/types.d.ts` lists the calls."""

import json
import re
from binascii import a2b_base64
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, Literal

import msgspec

from lastwords.bundled import ASSETS
from lastwords.errors import LastWordsError
from lastwords.frontends.web.worker import nights
from lastwords.frontends.web.worker.bpe import PlainEncoding
from lastwords.frontends.web.worker.plain import Data, plain
from lastwords.frontends.web.worker.save_text import SaveText
from lastwords.frontends.web.worker.scenes import Scenes
from lastwords.game.commands import Command
from lastwords.game.session import Session
from lastwords.present.lobby import Progress, lobby_of
from lastwords.shift import bests
from lastwords.shift.night import Challenge, night_of
from lastwords.shift.scoring import Judge
from lastwords.storage.packs.format import StoredPack, read_zip
from lastwords.storage.saves.format import SavedGame, read_save
from lastwords.storage.saves.identity import is_save_of
from lastwords.storage.saves.opening import OpenOptions, open_session
from lastwords.text import decode
from lastwords.window.tokens import Tokenizer

Game = Literal["story", "shift"]


class Bridge:
    """It stores nothing: a save comes in as text, and each change to it goes out."""

    def __init__(self, pack: StoredPack, tokenizer: Callable[[str], Tokenizer], *, has_nights: bool) -> None:
        self._pack = pack
        self._tokenizer = tokenizer
        self._has_nights = has_nights
        self._game: Game = "story"
        self._scores = ""
        self._save: Data | None = None
        self._keeps_copy = False

    def answer(self, name: str, fields: str) -> str:
        """Calls a method of the bridge, or else of the open game's `Scenes`. JSON goes in and comes out.

        What is the player's to mend comes back as a `refusal`.
        """
        call = getattr(self, name, None) or getattr(self._scenes, name)
        try:
            answer = call(**json.loads(fields))
        except LastWordsError as refusal:
            answer = {"refusal": refusal.said_in(self._pack.words), "code": refusal.code}
        return msgspec.json.encode(answer).decode()

    def warm_up(self, episode: int) -> None:
        """The slow parts of starting a game, while the player reads the title."""
        self._tokenizer(self._pack.spec.tokenizer)
        self._pack.script(min(episode, len(self._pack.spec.episodes)))

    def use_model(self, **files: object) -> None:
        """For the games that are opened from now on. The worker has fetched the `files`."""
        from lastwords.frontends.web.worker.model import loaded_judge

        self._pack.use_judge(loaded_judge())

    def open(
        self,
        game: Game,
        save: str | None = None,
        name: str = "save",
        *,
        new: bool = False,
        episode: int | None = None,
        level: int | None = None,
        seed: int | None = None,
        scores: str = "",
        notice: str = "",
        replaces: str | None = None,
        address: str = "",
        to_beat: int | None = None,
    ) -> Data:
        """With `level`, a new night. `keeps_copy` says that the old save must be kept.

        `replaces` is the stored game, where `save` is another. The endings that it has found stay found.
        `address` is the page's own, for the link to a night, and `to_beat` the score that a link held.
        """
        if level is not None:
            session, needs_copy = nights.dealt(self._tokenizer, level, seed), True
            session.notices += bests.replay_notices(scores, session)
        else:
            pack = nights.shift_pack() if game == "shift" else self._pack
            options = OpenOptions(new=new, episode=episode, seed=seed, restart=True, rolls_seed=True)
            saved = _saved_game(save, name, is_needed=not new)
            if saved and (replaced := _saved_game(replaces, name, is_needed=False)):
                endings = tuple(dict.fromkeys((*saved.record.endings, *replaced.record.endings)))
                saved = saved._replace(record=msgspec.structs.replace(saved.record, endings=endings))
            session, _, needs_copy = open_session(pack, saved, options, self._tokenizer, name)
        if game == "shift":
            self._judge = Judge(Challenge(address, to_beat))
            session.use_judge(self._judge)
        if notice:
            session.notices.append(notice)
        self._game, self._scores = game, scores
        return self.show(session) | {"keeps_copy": needs_copy or new}

    def show(self, session: Session) -> Data:
        """Makes this the page's game. The workbench, which keeps a session of its own, comes in here."""
        self._scenes = Scenes(session)
        session.autosave = self._write
        session.keep_copy = self._keep_copy
        self._text = SaveText()
        self._write(session)
        return self._scenes.opening() | {"save": self._save, "keeps_copy": False}

    def send(self, *, with_events: bool = False, **fields: Any) -> Data:
        """`with_events` adds them as `play --json` writes them, to compare the page with the terminal."""
        command, self._save, self._keeps_copy = Command(**fields), None, False
        told = self._scenes.session.send(command)
        scene = self._scenes.after(command, told) | ({"events": told} if with_events else {})
        if self._save and self._game == "shift":
            self._save["scores"] = self._scores = bests.with_result(self._scores, self._scenes.session)
        return scene | {"save": self._save, "keeps_copy": self._keeps_copy}

    def nights(self, scores: str, today: str) -> Data:
        return nights.on_offer(scores, today)

    def play_rival(self) -> bool:
        """One more of those who sit the same night, while the player reads. False if none is left."""
        return self._game == "shift" and self._judge.play_ahead(self._scenes.session)

    def read_file(self, base64: str, name: str) -> Data:
        """A save that the player brings, and which game it is of."""
        text = decode(a2b_base64(base64), name)
        record = read_save(text, name).record
        if is_save_of(self._pack, record):
            return {"text": text, "game": "story"}
        if self._has_nights and is_save_of(nights.shift_pack(), record):
            return {"text": text, "game": "shift"}
        words, title = self._pack.words, self._pack.spec.title
        return {
            "refusal": words("web.other_story", name=name, other=record.pack, title=title),
            "code": "other_story",
        }

    def _keep_copy(self) -> str:
        self._keeps_copy = True
        return self._scenes.session.words("web.copy_kept")

    def _write(self, session: Session) -> None:
        """The title screen shows `lobby` before the engine has loaded."""
        record, view, words = session.record, session.view(), session.words
        night = night_of(record) if self._game == "shift" else None
        life = words("screen.life", life=view.status.life)
        name = f"{record.pack} {night.seed} {night.level}" if night else record.pack
        progress = Progress(view.episode, list(record.reached), record.endings)
        self._save = {
            "game": self._game,
            "parts": self._text.parts_of(session),
            "file": "-".join(re.findall(r"\w+", name.lower()) or ["save"]) + ".yaml",
            "label": nights.label_of(session) if night else f"{view.title} · {life}",
            "episode": view.episode,
            "is_over": view.prompt is None,
            "scores": self._scores,
            "lobby": plain(lobby_of(view.story, progress, words)),
        }


def _saved_game(text: str | None, name: str, *, is_needed: bool) -> SavedGame | None:
    """A new game wants only the endings found, and does without them if the save cannot be read."""
    try:
        return None if text is None else read_save(text, name)
    except LastWordsError:
        if is_needed:
            raise
        return None


def in_worker() -> Callable[[str, str], str]:
    """`page/worker.js` has put the export's files at the root of Pyodide's file system."""

    @cache
    def tokenizer(name: str) -> Tokenizer:
        return Tokenizer(name, PlainEncoding(name, Path(f"/{name}.bin").read_bytes()))

    has_nights = (ASSETS / "shift").is_dir()
    return Bridge(read_zip(Path("/story.zip").read_bytes(), ""), tokenizer, has_nights=has_nights).answer
