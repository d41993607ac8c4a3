"""The game's side of the mailbox on disk."""

import contextlib
import json

import pytest

from lastwords.errors import LastWordsError
from lastwords.storage.mailbox.task_folder import TaskFolder
from lastwords.storage.mailbox.watcher import Watcher, find_tasks
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.saves.games import open_game
from lastwords.storage.saves.opening import OpenOptions
from lastwords.storage.saves.slots import Slot
from playing import write_pack

SCRIPT = """
    -> desk
    == desk
    + [Post]
        ~ post_job("../scan: café")
    + [Wait]
        ~ pass_time(30)
        ~ read_mail("../scan: café")
    + [Await]
        ~ start_job("../scan: café")
    + [Close] -> END
    - -> desk
"""
POST, WAIT, AWAIT, CLOSE = range(1, 5)
JOBS = {"../scan: café": {"kind": "search", "file": "app.log", "pattern": "café", "minutes": 30}}
LOG = "boot\nCafé is full\n"


class Desk:
    def __init__(self, folder):
        self.pack = write_pack(folder / "pack", SCRIPT, SCRIPT, files={"app.log": LOG}, jobs=JOBS)
        self.save = folder / "game.yaml"
        self.tasks = folder / "game.yaml.files" / "tasks"

    @contextlib.contextmanager
    def open(self, **options):
        with Slot(self.save) as slot:
            yield open_game(slot, load_pack(self.pack), OpenOptions(**options))

    def type(self, *commands, **options):
        with self.open(**options) as session:
            for command in commands:
                self.watch() if command == "watch" else session.send(str(command))
                assert session.unsaved is None
            return session

    def watch(self):
        return list(Watcher(find_tasks(self.save)).sweep())

    def files(self, folder):
        return {path.name: path.read_bytes() for path in self.tasks.glob(f"{folder}/*")}

    def counts(self):
        return tuple(len(self.files(folder)) for folder in ("pending", "completed", "inputs"))


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


def test_a_game_that_posts_nothing_makes_no_mailbox(desk):
    desk.type(AWAIT, WAIT)
    assert not desk.tasks.exists()


def test_a_posted_job_is_a_manifest_and_then_a_result(desk):
    desk.type(POST)
    ((name, manifest),) = desk.files("pending").items()
    job = json.loads(manifest)
    assert name.startswith("001-scan-caf-")
    assert (job["kind"], job["pattern"]) == ("search", "café")
    assert (desk.tasks / job["file"]).read_text(encoding="utf-8") == LOG
    desk.type(WAIT)
    assert desk.counts() == (0, 1, 1)
    assert json.loads(desk.files("completed")[name]) == job | {"result": "Café is full"}


@pytest.mark.parametrize("watched", [[], ["watch"]])
def test_the_files_follow_undo_and_a_new_game(desk, watched):
    desk.type(POST, *watched, WAIT, "undo")
    assert desk.counts() == (1, 0, 1)
    desk.type(*watched, "undo")
    assert desk.counts() == (0, 0, 0)
    desk.type(POST, WAIT, POST, *watched)
    desk.type(new=True)
    assert desk.counts() == (0, 0, 0)


def test_a_watchers_result_stays_through_a_load_and_is_not_read_early(desk):
    desk.type(POST, "watch")
    session = desk.type(POST)
    assert desk.counts() == (1, 1, 1)
    assert [job.state for job in session.status().jobs] == ["pending", "pending"]


def test_the_story_and_the_results_are_the_same_with_a_watcher_and_without(tmp_path):
    moves = [POST, POST, "undo", WAIT, POST, CLOSE, "done", POST, WAIT]
    alone, watched = Desk(tmp_path / "alone"), Desk(tmp_path / "watched")
    story = alone.type(*moves).transcript
    assert watched.type(*(step for move in moves for step in (move, "watch"))).transcript == story
    assert watched.files("completed") == alone.files("completed")
    assert watched.save.read_bytes() == alone.save.read_bytes()
    assert watched.counts() == (0, 3, 1)


def test_what_others_put_there_is_left_alone(desk):
    desk.type(POST)
    ((name, manifest),) = desk.files("pending").items()
    theirs = [
        "pending/mine.json",
        f"pending/{name.replace('001', '002')}",
        "completed/old.json",
        "inputs/a.log",
    ]
    for path in theirs:
        (desk.tasks / path).write_bytes(manifest)
    desk.type(WAIT, "undo", "undo")
    desk.type(new=True)
    assert sorted(path.relative_to(desk.tasks).as_posix() for path in desk.tasks.glob("*/*")) == sorted(
        theirs
    )


def test_loading_mends_files_that_were_lost_or_forged(desk):
    desk.type(POST, WAIT, POST)
    whole = desk.files("*")
    for path in desk.tasks.glob("*/*"):
        path.write_text('{"result": "forged"}') if path.parent.name == "completed" else path.unlink()
    (desk.tasks / ".posted.json").write_text("[" * 100_000)
    assert not any("forged" in each.content for each in desk.type().window().messages)
    assert desk.files("*") == whole


@pytest.mark.parametrize("change", [lambda path: path.write_text("changed"), lambda path: path.unlink()])
def test_a_job_from_a_finished_episode_keeps_its_result_when_the_pack_changes(desk, change):
    desk.type(POST, CLOSE, "done")
    change(desk.pack / "episodes" / "app.log")
    desk.type("watch")
    assert [json.loads(each)["result"] for each in desk.files("completed").values()] == ["Café is full"]


def test_a_move_that_changes_no_job_does_not_touch_the_folder(desk):
    with desk.open() as session:
        session.send(str(POST))
        desk.tasks.rename(desk.tasks.with_name("away"))
        session.send(str(CLOSE))
    assert not desk.tasks.exists()


def test_a_suspended_watcher_does_not_stop_play(desk, monkeypatch):
    monkeypatch.setattr("lastwords.storage.mailbox.postings._PATIENCE", 0.05)
    desk.type(POST)
    with desk.open() as session:
        with TaskFolder(desk.tasks.parent).lock:
            session.send(str(WAIT))
            assert (session.unsaved, desk.counts()) == (None, (1, 0, 1))
        session.send(str(CLOSE))
    assert desk.counts() == (0, 1, 1)


def test_the_game_does_not_write_through_a_link(desk, tmp_path, link):
    desk.type(POST)
    (tmp_path / "elsewhere").mkdir()
    (desk.tasks / "completed").rmdir()
    link(desk.tasks / "completed", tmp_path / "elsewhere")
    with pytest.raises(LastWordsError, match="Make it a real folder"):
        desk.type(WAIT)
    assert not list((tmp_path / "elsewhere").iterdir())
