"""Getting the parts. Small files stand for them, and a server on this machine for Pyodide's own download."""

import hashlib
import io
import sys
import tarfile
import threading

import pytest

from lastwords.frontends.web import parts
from lastwords.frontends.web.parts import WHEEL, MissingParts, fetch_parts, parts_at_hand
from lastwords.frontends.web.server import SiteServer

FILES = {name: f"the bytes of {name}".encode() * 5000 for name in parts.SHA256}
PYODIDE = {name: data for name, data in FILES.items() if name != WHEEL}


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(
        parts, "SHA256", {name: hashlib.sha256(data).hexdigest() for name, data in FILES.items()}
    )
    monkeypatch.setenv("LASTWORDS_PARTS", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    # pip is the real one, with a folder for its index.
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    return tmp_path / "cache"


@pytest.fixture
def host():
    with SiteServer(dict(PYODIDE), 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def write(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return folder


def npm_archive(folder):
    with tarfile.open(folder / "pyodide-1.tgz", "w:gz") as archive:
        for name, data in PYODIDE.items():
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return folder / "pyodide-1.tgz"


def give_npm(tmp_path, script):
    if sys.platform == "win32":
        pytest.skip("the stand-in for npm is a shell script")
    npm = write(tmp_path / "bin", {"npm": f"#!/bin/sh\n{script}\n".encode()}) / "npm"
    npm.chmod(0o755)


def held(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_npm_is_asked_first(tmp_path, cache, host):
    write(cache, {WHEEL: FILES[WHEEL]})
    give_npm(tmp_path, f"/bin/cp '{npm_archive(tmp_path)}' .")
    host.files = {}
    assert held(fetch_parts(download=host.address)) == FILES


def test_without_node_pyodide_is_downloaded_with_progress_and_only_once(cache, host):
    write(cache, {WHEEL: FILES[WHEEL]})
    told = []
    assert held(fetch_parts(lambda *each: told.append(each), host.address)) == FILES
    shares = [done for what, done in told if what == "Downloading pyodide.asm.wasm"]
    assert 0 < shares[0] < shares[-1] == 1
    host.files = {}
    assert fetch_parts(download=host.address) == parts_at_hand() == cache


def test_a_damaged_copy_in_the_cache_is_fetched_again(cache, host):
    write(cache, FILES | {"pyodide.mjs": b""})
    assert held(fetch_parts(download=host.address)) == FILES


def test_a_download_with_another_hash_is_not_kept(cache, host):
    host.files["pyodide.mjs"] = b"<html>Log in to the hotel's network</html>"
    with pytest.raises(MissingParts, match=r"pyodide\.mjs does not have the pinned hash"):
        fetch_parts(download=host.address)
    assert "pyodide.mjs" not in held(cache)


def test_a_failed_fetch_gives_each_cause_and_what_to_do(tmp_path, host):
    give_npm(tmp_path, "echo 'npm error code ENOTFOUND' >&2; exit 1")
    host.files = {}
    with pytest.raises(MissingParts) as refusal:
        fetch_parts(download=host.address)
    for told in ("ENOTFOUND", "answered 404", "--parts", f"npm pack pyodide@{parts.PYODIDE}", "pip download"):
        assert told in str(refusal.value)


def test_pip_that_finds_nothing_is_quoted(cache, host):
    write(cache, PYODIDE)
    with pytest.raises(MissingParts, match=r"(?s)msgspec .* could not be fetched.*pip: "):
        fetch_parts(download=host.address)


def test_a_folder_may_hold_what_npm_and_pip_left(tmp_path):
    folder = write(tmp_path / "stick", {WHEEL: FILES[WHEEL]})
    npm_archive(folder)
    assert held(parts_at_hand(folder)) == FILES


def test_a_folder_may_hold_an_installed_pyodide(tmp_path):
    write(tmp_path / "stick/node_modules/pyodide", PYODIDE)
    assert held(parts_at_hand(write(tmp_path / "stick", {WHEEL: FILES[WHEEL]}))) == FILES


def test_what_a_folder_lacks_is_named(tmp_path):
    folder = write(tmp_path / "stick", PYODIDE | {"pyodide.mjs": b"older", "pyodide-0.tgz": b"cut short"})
    with pytest.raises(MissingParts, match=rf"lacks pyodide\.mjs \(it has another version.*{WHEEL}"):
        parts_at_hand(folder)


def test_parts_at_hand_fetches_nothing():
    with pytest.raises(MissingParts, match="lastwords web"):
        parts_at_hand()
