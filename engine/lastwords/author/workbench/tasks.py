"""The work that takes a while. Each public method is a call, and `progress` is asked for while one runs."""

import contextlib
import re
import threading
from collections.abc import Callable, Iterator
from typing import Literal

import msgspec

from lastwords.author.check import Progress, check
from lastwords.author.findings import Finding
from lastwords.author.proof import export_proof
from lastwords.author.replays import Shown
from lastwords.author.search.pool import Effort, cores
from lastwords.author.tests import suite
from lastwords.author.workbench import reading_model
from lastwords.author.workbench.editing import Data
from lastwords.author.workbench.folder import PUBLISHED, PackFolder
from lastwords.author.workbench.loading import Loader
from lastwords.author.workbench.preview import Preview
from lastwords.errors import LastWordsError
from lastwords.frontends.web.modules import Files
from lastwords.frontends.web.site import build_site, check_target, fetch_parts_for, shortcomings, write_site
from lastwords.storage.model import base, installing
from lastwords.storage.packs.loading import PackOnDisk
from lastwords.storage.packs.publishing import export_pack, freeze_edition, pack_zip, what_is_published

Form = Literal["web folder", "web zip", "pack", "proof"]

_SUFFIXES: dict[Form, str] = {
    "web folder": "-web",
    "web zip": "-web.zip",
    "pack": ".zip",
    "proof": "-proof.html",
}


class Tasks:
    """`serve` puts a web export at an address of its own, which it returns."""

    def __init__(
        self, loader: Loader, folder: PackFolder, preview: Preview, serve: Callable[[Files], str]
    ) -> None:
        self._loader, self._folder, self._preview, self._serve = loader, folder, preview, serve
        self._running: dict[str, tuple[str, float | None]] = {}
        self._stops: dict[str, threading.Event] = {}

    def progress(self, task: str) -> tuple[str, float | None] | None:
        """What it is doing, and how much of that is done."""
        return self._running.get(task)

    def stop(self, task: str) -> None:
        """A check or a run of tests then gives what it has so far."""
        if stop := self._stops.get(task):
            stop.set()

    def check(self) -> Data:
        def keep(_: PackOnDisk, shown: Shown) -> list[Finding]:
            self._preview.replays = [game for _, game in shown]
            return [
                msgspec.structs.replace(each, replay=str(number)) for number, (each, _) in enumerate(shown)
            ]

        with self._task("check", "Reading the story") as (report, stop):

            def show(now: Progress) -> None:
                done = max(now.spent, now.reached / max(now.total, 1) * 0.9)
                report(f"Playing: {now.reached:,} of {now.total:,} lines and choices reached", done)

            reading_model.require(self._loader.load().pack)
            effort = Effort(processes=cores())
            checked = check(
                self._folder.root, effort, interrupted=stop.is_set, progress=show, keep_replays=keep
            )
        findings = [
            msgspec.structs.replace(
                each, file=self._from_top(each.file), message=self._from_top(each.message)
            )
            for each in checked.diagnostics
        ]
        cut_off = [
            msgspec.structs.replace(each, file=self._from_top(each.file)) for each in checked.at_other_budgets
        ]
        return msgspec.structs.asdict(checked) | {"diagnostics": findings, "at_other_budgets": cut_off}

    def test(self) -> Data:
        with self._task("test", "Reading the story") as (report, stop):
            pack = self._loader.load().pack
            reading_model.require(pack)
            for number in range(1, len(pack.spec.episodes) + 1):
                pack.script(number)  # a script's mistakes are told once, not by each route
            paths, results = suite.files_to_run(pack), []
            for index, path in enumerate(paths):
                if stop.is_set():
                    break
                report(path, index / len(paths))
                result = suite.run_file(pack, path)
                failures = [failure._asdict() for failure in result.failures]
                results.append({"file": path, "size": result.size, "failures": failures})
        return {"results": results, "not_run": len(paths) - len(results)}

    def publish(self, form: Form) -> Data:
        """Into the pack's folder `published`."""
        with self._task("publish", "Reading the story") as (report, _):
            root, pack = self._folder.root, self._loader.load().pack
            name = "-".join(re.findall(r"\w+", pack.spec.title.lower()))[:60] or "story"
            path = f"{PUBLISHED}/{name}{_SUFFIXES[form]}"
            target, address, notices = self._folder.inside(path), None, []
            if form == "proof":
                notices = export_proof(root, target)
            elif form == "pack":
                export_pack(root, target)
            else:
                reading_model.require(pack)
                check_target(target, pack)
                story, parts = pack_zip(root), fetch_parts_for(pack, report)
                files = build_site(story, parts, report)
                notices = write_site(files, target, pack) + shortcomings(pack, parts)
                address = self._serve(files)
            contents = [] if form == "proof" else what_is_published(root)
        return {
            "path": path,
            "place": str(target),
            "address": address,
            "notices": notices,
            "contents": contents,
        }

    def freeze(self) -> str:
        return self._from_top(str(freeze_edition(self._folder.root)))

    def reader_size(self) -> int:
        return base.DOWNLOAD_SIZE

    def fetch_reader(self) -> None:
        with self._task("fetch_reader", "Fetching the reader") as (report, _):
            installing.install(report)

    @contextlib.contextmanager
    def _task(
        self, name: str, doing: str
    ) -> Iterator[tuple[Callable[[str, float | None], None], threading.Event]]:
        stop = threading.Event()
        if self._stops.setdefault(name, stop) is not stop:
            raise LastWordsError("That is running already, perhaps in another tab.")

        def report(what: str, done: float | None) -> None:
            self._running[name] = what, done

        report(doing, None)
        try:
            yield report, stop
        finally:
            del self._running[name], self._stops[name]

    def _from_top(self, text: str) -> str:
        """With its paths as the workbench lists them."""
        root = self._folder.root
        for top in (f"{root.as_posix()}/", f"{root}\\"):
            text = text.replace(top, "")
        return text
