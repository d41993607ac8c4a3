"""Save files that show a failure, kept with the saves and not among the pack's sources."""

import itertools
import tempfile
from pathlib import Path

from msgspec.structs import replace

from lastwords.author.commands import command_line
from lastwords.author.findings import Finding
from lastwords.author.search.tally import Failure
from lastwords.errors import LastWordsError
from lastwords.game.history import History
from lastwords.game.pack import Pack
from lastwords.game.record import Chapter, Record, new_record
from lastwords.storage.outputs import write_folder
from lastwords.storage.packs.loading import PackOnDisk
from lastwords.storage.saves.slots import default_save
from lastwords.storage.saves.writer import SaveWriter
from lastwords.storage.vocabularies import load_tokenizer

Shown = list[tuple[Finding, Record]]
"""Each finding with the game that shows it."""


def game_of(pack: Pack, failure: Failure) -> Record:
    """It is stored as it stood before its last move, since the model might read its notes another way."""
    start, moves = failure.play
    script = pack.fingerprint(start.checkpoint.episode)
    before = Chapter(start.checkpoint, moves[:-1])
    record = replace(new_record(pack, budget=start.budget), current=before, script=script)
    if before.moves:
        before = History(pack, load_tokenizer(pack.spec.tokenizer), record).record.current
    return replace(record, current=replace(before, moves=moves))


def write_replays(found: PackOnDisk, shown: Shown) -> list[Finding]:
    """The findings, each with its replay if there is anywhere to write them.

    A pack has one folder of replays. The last check's are removed, but for any that has been played on.
    """
    files: dict[str, bytes] = {}
    for finding, game in shown:
        stem = f"{finding.kind}-{finding.line}"
        names = itertools.chain([f"{stem}.yaml"], (f"{stem}-{number}.yaml" for number in itertools.count(2)))
        files[next(name for name in names if name not in files)] = SaveWriter().text_of(game).encode()
    slot = default_save(found.root)
    folder = slot.parent / "replays" / slot.stem
    try:
        if files or folder.is_dir():
            write_folder(folder, files, is_earlier_export=True)
    except (LastWordsError, OSError):
        try:
            folder = Path(tempfile.mkdtemp(prefix="lastwords-"))
            write_folder(folder, files, is_earlier_export=False)
        except (LastWordsError, OSError):
            return [finding for finding, _ in shown]
    return [
        replace(
            finding, replay=command_line("play", found.root, "--save", folder / name), save=str(folder / name)
        )
        for (finding, _), name in zip(shown, files, strict=True)
    ]
