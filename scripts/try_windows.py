"""Run Last Words on Windows' own Python, under Wine, and say what works. Not part of CI.

    python scripts/try_windows.py [FOLDER]

Needs x86-64 Linux with micromamba, Debian's wine, wine64 and gcc-mingw-w64-x86-64-win32, and the `test`
extra. It sets itself up in FOLDER, which takes a network and about 2 GB the first time. Wine's console does
not draw the full screen truly, so that is not tried.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
import zipfile
from collections.abc import Callable
from pathlib import Path

import pexpect  # type: ignore[import-untyped]

ROOT = Path(__file__).resolve().parents[1]
PYTHON = "3.11"  # 3.12 calls a function that Wine 8 lacks
TESTS = ("tests/storage", "-k", "not (season or released or test_any_)")  # the rest take long under Wine

# Wheels built with Rust want this function, which Wine 8 lacks.
RANDOM_BYTES = """
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE to, SIZE_T size) { return SystemFunction036(to, size); }
"""

HOLDING_THE_SAVE = """
import sys, threading
from pathlib import Path
from lastwords.storage.saves.games import open_game
from lastwords.storage.saves.opening import OpenOptions
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.saves.slots import Slot
with Slot(Path("held.yaml")) as slot:
    session = open_game(slot, load_pack(Path("talk.ink")), OpenOptions())
    threading.Timer(0.4, slot.path.open("rb").close).start()
    session.send("1")
    print(session.unsaved, len(slot.read().record.current.moves))
"""

# run.py itself, but on the Python that is set up here.
LAUNCHING = """
import runpy, sys
main = runpy.run_path(sys.argv[1])["main"]
main.__globals__.update(prepare=lambda extras: None, PYTHON=sys.executable)
sys.exit(main(sys.argv[2:]))
"""


class Windows:
    def __init__(self, home: Path, desk: Path) -> None:
        self.desk = desk
        self._home = home
        self._python = home / "python"
        self._packages = self._python / "Lib/site-packages"
        self._environment = {
            name: value for name, value in os.environ.items() if not name.startswith("PYTHON")
        }
        self._environment |= {
            "WINEPREFIX": str(home / "prefix"),
            "WINEDEBUG": "-all",
            "WINEPATH": _windows_path(self._python / "Library/bin"),
            "LASTWORDS_SAVES": _windows_path(desk / "saves"),
            "LC_ALL": "C.UTF-8",
        }

    def set_up(self) -> None:
        self._home.mkdir(parents=True, exist_ok=True)
        if not (self._python / "python.exe").exists():
            create = ("micromamba", "create", "-y", "-q", "--platform", "win-64", "-c", "conda-forge")
            self._call(*create, "-p", self._python, f"python={PYTHON}")
        library = self._home / "prefix/drive_c/windows/system32/bcryptprimitives.dll"
        if not library.exists():
            self._call("wine", "winecfg", "-v", "win10")
            (source := self.desk / "random.c").write_text(RANDOM_BYTES)
            self._call("x86_64-w64-mingw32-gcc", "-shared", "-o", library, source, "-ladvapi32")
        project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
        wanted = [*project["dependencies"], "colorama", "hypothesis", "pytest"]
        stamp = self._home / "installed.json"
        if not (stamp.exists() and json.loads(stamp.read_text()) == wanted):
            self._install(*wanted)
            stamp.write_text(json.dumps(wanted))
        self._call(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", self.desk, ROOT)
        self._install("--no-deps", next(self.desk.glob("*.whl")))

    def python(self, *arguments: str | Path, typed: str = "", folder: Path | None = None) -> str:
        """Its output, which must be UTF-8."""
        command = ["wine", self._python / "python.exe", *arguments]
        done = subprocess.run(
            command, input=typed.encode(), capture_output=True, cwd=folder or self.desk, env=self._environment
        )
        assert done.returncode == 0, (done.stdout + done.stderr).decode(errors="replace")[-3000:]
        return done.stdout.decode().replace("\r\n", "\n")

    def lastwords(self, line: str, *more: str, typed: str = "") -> str:
        return self.python("-m", "lastwords", *line.split(), *more, typed=typed)

    def in_console(self, *arguments: str) -> pexpect.spawn:
        command = [str(self._python / "python.exe"), *arguments]
        return pexpect.spawn(
            "wine", command, cwd=self.desk, env=self._environment, encoding="utf-8", timeout=120
        )

    def _install(self, *what: str | Path) -> None:
        platform = ("--platform", "win_amd64", "--python-version", PYTHON, "--only-binary", ":all:")
        pip = (sys.executable, "-m", "pip", "install", "-q", "--upgrade", "--no-compile")
        self._call(*pip, "--target", self._packages, *platform, *what)

    def _call(self, *command: str | Path) -> None:
        subprocess.run(command, check=True, env=self._environment, stdin=subprocess.DEVNULL)


def _windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def play_season_one_in_plain_text_and_resume(windows: Windows) -> None:
    assert "Episode 1" in windows.lastwords("play --plain", typed="1\n1\n1\n")
    assert '"replayed": true' in windows.lastwords("play --json")
    assert "episode 1" in windows.lastwords("saves")


def start_check_and_map_a_pack(windows: Windows) -> None:
    windows.lastwords("new", "mon récit")
    assert "ending" in windows.lastwords("check --seconds 10", "mon récit")
    assert "ending" in windows.lastwords("map", "mon récit")


def export_a_pack_and_play_the_zip(windows: Windows) -> None:
    windows.lastwords("new zipped")
    windows.lastwords("export zipped --pack story.zip")
    assert "story/story.yaml" in zipfile.ZipFile(windows.desk / "story.zip").namelist()
    assert '"waiting": true' in windows.lastwords("play story.zip --json", typed="1\n")


def count_text_that_looks_like_a_path(windows: Windows) -> None:
    shown = windows.lastwords("tokens", "~5 minutes")
    assert "~" in shown and "users" not in shown.lower(), shown


def write_the_class_to_a_file_in_utf_8(windows: Windows) -> None:
    assert any("\u3040" <= each <= "\u9fff" for each in windows.lastwords("class --all"))


def compare_the_example_chat(windows: Windows) -> None:
    assert "summary" in windows.lastwords("compare")


def save_while_a_scanner_holds_the_file(windows: Windows) -> None:
    assert (said := windows.python("-c", HOLDING_THE_SAVE)) == "None 1\n", said


def pass_ctrl_c_from_run_py_to_the_game(windows: Windows) -> None:
    (windows.desk / "launch.py").write_text(LAUNCHING)
    game = windows.in_console("launch.py", _windows_path(ROOT / "run.py"), "play", "talk.ink", "--plain")
    game.expect(">")
    time.sleep(2)  # until it reads the keyboard
    game.sendintr()
    time.sleep(2)
    game.send("\r")  # Wine's console, unlike Windows', does not break off a read
    game.expect(pexpect.EOF)
    assert "Aborted" in game.before and "Traceback" not in game.before, game.before


def run_the_tests_of_saves_and_packs(windows: Windows) -> None:
    print(
        windows.python(
            "-m", "pytest", "-q", "--tb=line", "-p", "no:cacheprovider", *TESTS, folder=ROOT
        ).splitlines()[-1]
    )


TRIALS: list[Callable[[Windows], None]] = [
    play_season_one_in_plain_text_and_resume,
    start_check_and_map_a_pack,
    export_a_pack_and_play_the_zip,
    count_text_that_looks_like_a_path,
    write_the_class_to_a_file_in_utf_8,
    compare_the_example_chat,
    save_while_a_scanner_holds_the_file,
    pass_ctrl_c_from_run_py_to_the_game,
    run_the_tests_of_saves_and_packs,
]


def main(home: Path) -> int:
    if missing := [
        each for each in ("wine", "micromamba", "x86_64-w64-mingw32-gcc") if not shutil.which(each)
    ]:
        sys.exit(f"Not installed: {', '.join(missing)}.\n\n{__doc__}")
    failures = 0
    with tempfile.TemporaryDirectory() as desk:
        windows = Windows(home.resolve(), Path(desk))
        windows.set_up()
        (windows.desk / "talk.ink").write_text("- (top) YOU: Still there?\n+ [Again] -> top\n")
        print(windows.python("-c", "import platform, sys; print(platform.platform(), sys.version)"), end="")
        for trial in TRIALS:
            name = trial.__name__.replace("_", " ")
            try:
                trial(windows)
            except (AssertionError, UnicodeError, pexpect.ExceptionPexpect) as failure:
                failures += 1
                print(f"FAILED  {name}\n{failure}", flush=True)
            else:
                print(f"ok      {name}", flush=True)
    return min(failures, 1)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]) if sys.argv[1:] else Path.home() / ".cache/lastwords-wine"))
