"""`lastwords test`: play a pack's routes and read its lists of notes, or record a route."""

import json
import sys
from pathlib import Path

import click

from lastwords.author.commands import command_line, usual_pack
from lastwords.author.tests import suite
from lastwords.author.tests.recording import record_route
from lastwords.author.tests.suite import FOLDER, NOTES, ROUTE, Result, kind_of
from lastwords.cli.common import PATH, say
from lastwords.cli.fetching import prepare_model
from lastwords.errors import LastWordsError
from lastwords.storage.files import read_text
from lastwords.storage.outputs import write_new
from lastwords.storage.packs.format import LARGEST_FILE
from lastwords.storage.packs.loading import PackOnDisk, find_pack, pack_around
from lastwords.storage.saves.opening import OpenOptions, open_session
from lastwords.storage.saves.places import slot_for
from lastwords.storage.saves.slots import Slot
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.text import plural, printable


@click.command("test")
@click.argument("paths", nargs=-1, type=PATH, metavar="[PACK] [FILE]...")
@click.option("--record", metavar="NAME", help="Write your saved game as the route tests/NAME.route.")
@click.option("--save", type=PATH, metavar="FILE", help="The save to record. Default: the pack's own.")
@click.option("--json", "as_json", is_flag=True, help="Write one JSON object, for editors and CI.")
def command(paths: tuple[Path, ...], record: str | None, save: Path | None, as_json: bool) -> None:
    """Run the .route and .notes files in PACK's tests/ folder, or only each FILE. Exits 1 if any fails.

    Without PACK, tests the pack in this folder, or else Season One.
    """

    files = [file for path in paths for file in _test_files(path)]
    packs = [path for path in paths if not _test_files(path)]
    if len(packs) > 1:
        raise click.UsageError("Name one pack. A test file ends in .route or .notes.")
    if save and record is None:
        raise click.UsageError("--save goes with --record NAME.")
    found = find_pack(
        packs[0] if packs else (pack_around(files[0].parent) if files else None) or usual_pack()
    )
    prepare_model(found.pack)
    if record is not None:
        _record(found, record, save)
        return
    pack, own = found.pack, suite.files_to_run(found.pack)
    if not (files or own) and found.keys and not found.root.is_dir():
        raise LastWordsError(f"{found.root}: this zip holds no tests. Name their files after it.")
    if not (files or own):
        raise LastWordsError(
            f"{pack.files.name(FOLDER)}: there is no .route or .notes file here. Play the story, "
            f"and then record your game: {command_line('test', found.root, '--record', 'first')}"
        )
    # A script's mistakes are told once, not by each route.
    for number in range(1, len(pack.spec.episodes) + 1):
        pack.script(number)
    named = (suite.run_text(pack, str(file), read_text(file, LARGEST_FILE)) for file in files)
    results = []
    if not as_json:
        click.secho(printable(pack.spec.title), bold=True)
    for result in named if files else (suite.run_file(pack, path) for path in own):
        results.append(result)
        if not as_json:
            _show(result)
    failed = sum(bool(result.failures) for result in results)
    passed = len(results) - failed
    if as_json:
        tests = [
            {"file": each.file, "failures": [failure._asdict() for failure in each.failures]}
            for each in results
        ]
        click.echo(json.dumps({"passed": passed, "failed": failed, "tests": tests}))
    else:
        click.echo(f"\n{passed} passed, {failed} failed." if failed else f"\n{passed} passed.")
    sys.exit(1 if failed else 0)


def _test_files(path: Path) -> list[Path]:
    """Itself, or those in it if it is a folder of a pack's tests. None if it names a pack."""

    if not path.is_dir():
        return [path] if kind_of(path.name) else []
    root = pack_around(path)
    if root is None or not path.resolve().is_relative_to((root / FOLDER).resolve()):
        return []
    return sorted(file for file in path.rglob("[!.]*") if kind_of(file.name) and file.is_file())


def _show(result: Result) -> None:

    if not result.failures:
        size = plural(result.size, "note" if kind_of(result.file) == NOTES else "step")
        click.echo(f"{click.style('ok', fg='green')}    {printable(result.file)} ({size})")
        return
    click.echo(f"{click.style('FAIL', fg='red', bold=True)}  {printable(result.file)}")
    for line, message in result.failures:
        say(f"{result.file}:{line}: {message}".replace("\n", "\n  "))


def _record(found: PackOnDisk, name: str, save: Path | None) -> None:

    if not Path(name).stem.strip(". "):
        raise click.UsageError("Give the route a name, as in --record first.")
    if Path(name).name != name:
        target = Path(name.removesuffix(ROUTE) + ROUTE)
    elif found.keys and not found.root.is_dir():
        raise LastWordsError(
            f"{found.root}: a zip cannot take a route. Give a path, as in --record ./{name}."
        )
    else:
        target = Path(found.pack.files.name(f"{FOLDER}/{name.removesuffix(ROUTE)}{ROUTE}"))
    slot = Slot(save) if save else slot_for(found.pack)
    if (saved := slot.read()) is None:
        play = command_line("play", found.root)
        raise LastWordsError(f"{slot.path}: there is no saved game to record. Play one first: {play}")
    session = open_session(found.pack, saved, OpenOptions(), load_tokenizer, str(slot.path)).session
    text, caveats = record_route(found.pack, session)
    write_new({target: text.encode()})
    say(f"Wrote {target}.", *caveats)
