"""Playing games in tests, through the same commands that `--plain` and `--json` read."""

import json
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner
from hypothesis import strategies as st

from lastwords.cli.main import lastwords
from lastwords.errors import LastWordsError
from lastwords.game import events
from lastwords.game.record import new_record
from lastwords.game.session import Session
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.vocabularies import load_tokenizer

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
LASTWORDS = [sys.executable, "-m", "lastwords"]

needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the public samples in ../shared are absent")


def write_pack(folder, script, *more_scripts, files=None, episode=None, **keys):
    """A pack with one episode for each script. `episode` holds keys for all of them."""
    (folder / "story").mkdir(parents=True, exist_ok=True)
    (folder / "episodes").mkdir(exist_ok=True)
    scripts = {f"{n}.ink": text for n, text in enumerate((script, *more_scripts), 1)}
    for name, text in scripts.items():
        source = f"INCLUDE lastwords.ink\n{textwrap.dedent(text).lstrip()}"
        (folder / "episodes" / name).write_text(source, encoding="utf-8")
    for name, text in (files or {}).items():
        (folder / "episodes" / name).write_text(text, encoding="utf-8")
    story = {
        "title": "Test",
        "episodes": [{"file": name, **(episode or {})} for name in scripts],
    }
    (folder / "story" / "story.yaml").write_text(
        yaml.safe_dump(story | keys, sort_keys=False), encoding="utf-8"
    )
    return folder


def recount(messages):
    """OpenAI's chat formula, from scratch."""
    encode = load_tokenizer().encode
    return 3 + sum(3 + len(encode(each.role)) + len(encode(each.content)) for each in messages)


@st.composite
def mutations(draw, text):
    """The text with a few runs replaced by what troubles a parser."""
    troubles = st.sampled_from(
        [
            *"[]{}:,-#&*!|>'\"%?\t\n\0 ",
            "",
            "\n  ",
            ": ",
            "null",
            "-1",
            "9" * 30,
            "1e999",
            ".nan",
            "[]",
            "{}",
            "🧊",
        ]
    )
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        line_end = (text + "\n").index("\n", start)
        text = text[:start] + draw(troubles) + text[draw(st.sampled_from([start, start + 1, line_end])) :]
    return text


class Player:
    """A game in memory. `told` is what the last command caused."""

    def __init__(self, pack, *, episode=1, seed=0, budget=None):
        pack = load_pack(pack) if isinstance(pack, Path) else pack
        record = new_record(pack, episode=episode, seed=seed, budget=budget)
        self.session = Session(pack, load_tokenizer(pack.spec.tokenizer), record)
        self.told = list(self.session.happenings)

    def type(self, *commands):
        """Fails the test if a command is refused or breaks the script."""
        for command in commands:
            self.told = self.session.send(str(command))
            assert not self.errors, f"{command!r}: {self.errors[0]}"
        return self

    def refused(self, command):
        self.told = self.session.send(command)
        assert self.errors, f"{command!r} was accepted"
        return self.errors[0]

    def until_carry(self, choice=1):
        for _ in range(500):
            if self.session.game.waiting != "choices":
                break
            self.type(choice)
        assert self.session.game.waiting == "carry"
        return self

    def keep(self, words):
        """Keep the first item of the carry that holds these words."""
        return self.type(f"keep {next(item.id for item in self.prompt.items if words in item.text)}")

    def all(self, kind):
        return [each for each in self.session.transcript if isinstance(each, kind)]

    @property
    def errors(self):
        return [each.message for each in self.told if isinstance(each, events.Error)]

    @property
    def prompt(self):
        return self.session.prompt()

    @property
    def choices(self):
        return [choice.text for choice in self.prompt.choices]

    @property
    def texts(self):
        return [line.text for line in self.all(events.Line)]

    @property
    def window(self):
        return [each.content for each in self.session.window().messages]

    @property
    def ending(self):
        return self.all(events.End)[-1].ending


def run(*arguments, typed=(), **options):
    """Run the real command, typing these lines."""
    text = "".join(f"{line}\n" for line in typed)
    command = [*LASTWORDS, *map(str, arguments)]
    done = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", timeout=300, **options)
    assert "Traceback" not in done.stderr, done.stderr
    return done


def run_json(pack, save, *arguments, typed=()):
    done = run("play", pack, "--json", "--save", save, *arguments, typed=typed)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def play_json(pack, save, *options, typed=()):
    """The events of `play --json`, run in this process. With no `save`, it is in the story's own slot."""
    arguments = ["play", pack, "--json", *(["--save", save] if save else []), *options]
    lines = "".join(f"{line}\n" for line in typed)
    done = CliRunner().invoke(lastwords, list(map(str, arguments)), input=lines)
    if not isinstance(done.exception, LastWordsError | None):  # a refusal is an event too
        raise done.exception
    return [json.loads(line) for line in done.stdout.splitlines()]
