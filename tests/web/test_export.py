"""`export --web` and `web`, and what an export holds."""

import os
import re
import subprocess
import urllib.error
import urllib.request
import zipfile

import pytest

from lastwords.catalogue import texts_of
from lastwords.errors import LastWordsError
from lastwords.frontends.web import parts
from lastwords.frontends.web.modules import unzipped
from lastwords.frontends.web.server import SiteServer
from lastwords.frontends.web.site import PAGE, build_site, keys_in_use, write_site
from lastwords.storage.outputs import MANIFEST
from lastwords.storage.packs.files import zipped
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.packs.publishing import pack_zip
from playing import LASTWORDS
from web_pages import exported, hosting


def run(*words, **environment):
    command = [*LASTWORDS, *map(str, words)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=os.environ | environment)


def files_in(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def test_season_one_is_at_most_12_megabytes():
    assert len(zipped(exported())) <= 12_000_000


def test_every_word_of_the_page_is_in_both_languages():
    assert keys_in_use() <= texts_of("en").keys() & texts_of("de").keys()


def test_the_page_never_reads_text_as_markup():
    for path in PAGE.glob("*.js"):
        assert not re.search(
            r"innerHTML|outerHTML|insertAdjacentHTML|document\.write", path.read_text("utf-8")
        )


def test_the_command_writes_a_zip_with_the_page_at_its_top(small_pack, pump, tmp_path):
    done = run("export", small_pack(), "--web", tmp_path / "new/game.zip", "--pack", tmp_path / "pack.zip")
    assert done.returncode == 0, done.stderr
    assert unzipped((tmp_path / "new/game.zip").read_bytes()) == pump
    assert "story/story.yaml" in zipfile.ZipFile(tmp_path / "pack.zip").namelist()


def test_a_new_export_replaces_the_old_and_leaves_other_files(small_pack, pump, tmp_path):
    story = load_pack(small_pack())
    write_site(pump, tmp_path, story)
    (tmp_path / "CNAME").write_bytes(b"mine")
    newer = exported(small_pack(version="2"))
    write_site(newer, tmp_path, story)
    (tmp_path / MANIFEST).unlink()
    assert files_in(tmp_path) == newer | {"CNAME": b"mine"}
    assert [name.partition("-")[0] for name in newer.keys() - pump.keys()] == ["story"]


def test_bad_targets_and_packs_are_refused_before_anything_is_fetched(small_pack, tmp_path):
    pack, nowhere = small_pack(), tmp_path / "parts"
    (tmp_path / "index.html").write_text("<h1>My blog</h1>")
    refusals = {
        (pack, "--web", tmp_path): "not an earlier export",
        (pack, "--web", tmp_path / "index.html"): "this is a file",
        (pack, "--web", pack / "episodes/out"): "pack's own files",
        (small_pack("-> nowhere"), "--web", tmp_path / "out"): "1.ink:2",
        (pack, "--web", tmp_path / "out", "--parts", nowhere): "no such folder",
        (pack,): "Say what to write",
    }
    for words, told in refusals.items():
        done = run("export", *words, LASTWORDS_PARTS=str(nowhere))
        assert done.returncode and told in done.stderr, done.stderr
    assert files_in(tmp_path) == {"index.html": b"<h1>My blog</h1>"}


def test_without_node_the_engine_goes_as_source(small_pack, pump, tmp_path, monkeypatch):
    fetched = parts.parts_at_hand()
    monkeypatch.setenv("LASTWORDS_PARTS", str(tmp_path))
    monkeypatch.setenv("PATH", "")
    site = build_site(pack_zip(small_pack()), parts.parts_at_hand(fetched))
    engine = next(unzipped(data) for name, data in site.items() if name.startswith("engine-"))
    assert "lastwords/game/session.py" in engine


def test_web_serves_the_export_and_nothing_else(small_pack, pump):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with subprocess.Popen(
        [*LASTWORDS, "web", small_pack(), "--port", "0"], stdout=subprocess.PIPE, text=True
    ) as web:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", web.stdout.readline())[0]
            assert direct.open(address).read() == pump["index.html"]
            with pytest.raises(urllib.error.HTTPError, match="404"):
                direct.open(f"{address}story/story.yaml")
        finally:
            web.terminate()


def test_a_port_in_use_is_named():
    with hosting({}) as host, pytest.raises(LastWordsError, match=f"Port {host.server_port} is in use"):
        SiteServer({}, host.server_port)
