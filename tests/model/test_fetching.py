"""Getting the model: from a stand-in for the hub on this machine, from a folder, or not at all."""

import hashlib
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import lastwords
from lastwords.storage.model import base, installing
from lastwords.storage.model.base import BaseFile, MissingModel, download
from lastwords.storage.model.runtime import OnnxScorer
from playing import run, write_pack
from terminal import Terminal

DATA = bytes(range(256)) * 2000
FILE = BaseFile("weights", len(DATA), hashlib.sha256(DATA).hexdigest())


class Hub(BaseHTTPRequestHandler):
    """It hangs up after `most` bytes. `starts` is where each request asked it to begin."""

    def do_GET(self):
        hub, start = self.server, int(self.headers["Range"].removeprefix("bytes=").rstrip("-"))
        hub.starts.append(start)
        if (data := hub.files.get(self.path.rpartition("/")[2])) is None:
            return self.send_error(404)
        body = memoryview(data)[start if hub.resumes else 0 :]
        self.send_response(206 if hub.resumes else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return self.wfile.write(body[: hub.most])

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as hub:
        hub.files, hub.starts, hub.most, hub.resumes = {FILE.name: DATA}, [], None, True
        hub.address = f"http://127.0.0.1:{hub.server_port}"
        monkeypatch.setenv("HF_ENDPOINT", hub.address)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=hub.serve_forever, args=[0.01], daemon=True).start()
        yield hub
        hub.shutdown()


@pytest.fixture
def no_model(hub, tmp_path, monkeypatch):
    monkeypatch.setenv("LASTWORDS_MODEL", str(tmp_path / "model"))
    monkeypatch.delenv("LASTWORDS_READER", raising=False)
    return tmp_path / "model"


@pytest.fixture
def story(tmp_path):
    script = "YOU: Hello.\n+ YOU: Goodbye.\n- -> END"
    return write_pack(tmp_path / "story", script, facts={"pump": "The pump is on circuit 3."})


def fetch(hub, folder):
    download(f"{hub.address}/{FILE.name}", FILE, folder, lambda what, done: None)
    return (folder / FILE.name).read_bytes()


def test_a_broken_download_goes_on_from_where_it_stopped_even_in_another_run(hub, tmp_path):
    hub.most = 100_000
    with pytest.raises(MissingModel, match="the download broke off"):
        fetch(hub, tmp_path)
    assert fetch(hub, tmp_path) == DATA
    assert hub.starts == list(range(0, len(DATA), 100_000))


def test_a_mirror_that_cannot_resume_is_read_from_the_start(hub, tmp_path):
    (tmp_path / "weights.part").write_bytes(DATA[:1000])
    hub.resumes = False
    assert fetch(hub, tmp_path) == DATA


@pytest.mark.parametrize("served", [DATA[::-1], DATA * 2], ids=["changed", "longer"])
def test_another_file_than_the_pinned_one_is_not_kept(hub, tmp_path, served):
    hub.files[FILE.name] = served
    with pytest.raises(MissingModel, match="pinned checksum"):
        fetch(hub, tmp_path)
    assert not (tmp_path / FILE.name).exists()


@pytest.mark.parametrize("command", ["play", "read", "check", "test", "tune"])
def test_with_no_network_a_command_names_the_cause_and_the_way_out(no_model, story, monkeypatch, command):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        done = run(command, story)
    assert done.returncode == 1
    assert "127.0.0.1 cannot be reached" in done.stderr
    assert "lastwords reader --from FOLDER" in done.stderr


def test_at_a_terminal_it_asks_first(no_model, story, hub):
    with Terminal("play", story) as terminal:
        terminal.wait_for("[Y/n]")
        terminal.type("n\n")
        terminal.wait_for("The model was not fetched")
        assert terminal.exit_status() == 1
    assert hub.starts == []


def test_a_program_is_refused_rather_than_given_worse_verdicts(no_model, story, monkeypatch):
    with pytest.raises(lastwords.LastWordsError, match="lastwords reader --fetch"):
        lastwords.start(story)
    monkeypatch.setenv("LASTWORDS_READER", "off")
    assert lastwords.start(story).view().prompt


def test_season_one_plays_with_no_model_and_fetches_nothing(no_model, hub):
    done = run("play", "--plain", typed=["1"])
    assert (done.returncode, done.stderr, hub.starts) == (0, "", [])
    assert not no_model.exists()


def test_a_folder_with_the_wrong_files_is_refused(no_model, tmp_path):
    assert "has no tokenizer.json" in run("reader", "--from", tmp_path).stderr
    (tmp_path / "tokenizer.json").write_text("{}")
    done = run("reader", "--from", tmp_path)
    assert done.returncode == 1
    assert "another version, or a damaged copy" in done.stderr
    assert "is not here" in run("reader").stdout


def test_with_no_terminal_it_fetches_and_says_so_and_can_be_removed(with_model, story, hub, request):
    hub.files = {file.name: (installing.base_folder() / file.name).read_bytes() for file in base.FILES}
    checksum = (installing.built_folder() / "checksum").read_text()
    home = request.getfixturevalue("no_model")
    done = run("read", story, "The pump runs off the third circuit.")
    assert "Fetching it once from Hugging Face" in done.stderr
    assert "knows pump" in done.stdout
    assert (installing.built_folder() / "checksum").read_text() == checksum
    assert str(home) in run("reader").stdout

    (home / "thesis.txt").write_text("mine")
    assert "Removed" in run("reader", "--remove").stdout
    assert not installing.is_installed()
    assert (home / "thesis.txt").read_text() == "mine"


def test_a_damaged_model_names_the_repair_and_a_damaged_cache_is_done_without(with_model, tmp_path):
    pairs = [("pump on 3", "the pump is on 3.")]
    for name in (installing.GRAPH, installing.VOCABULARY):
        (tmp_path / name).write_bytes((installing.built_folder() / name).read_bytes())
    (tmp_path / "scores.sqlite").write_bytes(DATA)
    assert OnnxScorer(tmp_path).scores(pairs) == with_model.scorer.scores(pairs)
    (tmp_path / installing.GRAPH).write_bytes(DATA)
    with pytest.raises(MissingModel, match="reader --fetch` builds it again"):
        OnnxScorer(tmp_path).scores(pairs)


def test_a_pair_is_scored_once_and_its_words_are_not_stored(with_model, tmp_path):
    pairs = [("my secret is marzipan", "the pump is on 3.")]
    for name in (installing.GRAPH, installing.VOCABULARY):
        (tmp_path / name).write_bytes((installing.built_folder() / name).read_bytes())
    scores = OnnxScorer(tmp_path).scores(pairs)
    (tmp_path / installing.GRAPH).unlink()
    assert OnnxScorer(tmp_path).scores(pairs) == scores
    assert b"marzipan" not in (tmp_path / "scores.sqlite").read_bytes()
