"""Installed outside the checkout, Last Words carries all that it needs."""

import os
import shutil
import subprocess
import sys

import pytest

from playing import ROOT

PARTS = ("engine", "assets", "story", "episodes", "pyproject.toml", "README.md", "LICENSE")
NO_CACHES = shutil.ignore_patterns("__pycache__")


def call(*command, **options):
    done = subprocess.run([*map(str, command)], capture_output=True, encoding="utf-8", input="", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def as_wheel(source):
    call(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", source.parent, source)
    return next(source.parent.glob("*.whl"))


def as_git_url(source):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false")
    for arguments in (("init",), ("add", "."), (*identity, "commit", "-m", "All")):
        call("git", *arguments, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.skipif(not os.environ.get("CI"), reason="building needs a package index; set CI=1 to run it")
@pytest.mark.parametrize("packaged", [as_wheel, as_git_url])
def test_every_command_works_from_an_installed_copy(tmp_path, packaged):
    source, site = tmp_path / "source", tmp_path / "site"
    source.mkdir()
    for name in PARTS:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, source / name, ignore=NO_CACHES)
        else:
            shutil.copy(ROOT / name, source)
    call(sys.executable, "-m", "pip", "install", "--no-deps", "--target", site, packaged(source))
    source.rename(tmp_path / "gone")

    def installed(*arguments):
        environment = os.environ | {"PYTHONPATH": str(site), "PYTHONUTF8": "1"}
        return call(sys.executable, *arguments, cwd=tmp_path, env=environment)

    assert installed("-c", "from lastwords.bundled import SEASON; print(SEASON)").startswith(str(site))
    assert "Episode 1: Context Window" in installed("-m", "lastwords")
    assert "o200k_base" in installed("-m", "lastwords", "tokens", "hello")
    assert "token" in installed("-m", "lastwords", "class", "1")
    assert "summary" in installed("-m", "lastwords", "compare")
    installed("-m", "lastwords", "new", "mine")
    installed("-m", "lastwords", "check", "mine")
