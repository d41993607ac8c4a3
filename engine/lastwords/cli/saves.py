"""`lastwords saves`: list, copy and remove saved games."""

from datetime import datetime
from pathlib import Path

import click

from lastwords.cli.common import say
from lastwords.cli.streams import has_keyboard
from lastwords.errors import LastWordsError
from lastwords.storage.saves.slots import DamagedSave, Slot, named_slot, saves_folder
from lastwords.text import plural, printable


@click.group("saves", invoke_without_command=True)
@click.option("--folder", type=click.Path(path_type=Path, file_okay=False), help="Look here for saves.")
@click.pass_context
def command(context: click.Context, folder: Path | None) -> None:
    """List the saved games. A SLOT below is a name from the list, or the path of a save."""

    context.obj = folder or saves_folder()
    if context.invoked_subcommand is None:
        _list(context.obj)


@command.command()
@click.argument("slot")
@click.argument("copy_slot", metavar="NEW_SLOT")
@click.pass_obj
def copy(folder: Path, slot: str, copy_slot: str) -> None:
    """Copy a save to a new slot."""

    target = named_slot(folder, copy_slot)
    named_slot(folder, slot).copy_to(target)
    say(f"Copied to {target.path}. Play it by giving that path to --save.")


@command.command()
@click.argument("slot")
@click.option("--yes", "-y", is_flag=True, help="Do not ask first.")
@click.pass_obj
def remove(folder: Path, slot: str, yes: bool) -> None:
    """Remove a save, with its backup and its own folder."""

    doomed = named_slot(folder, slot)
    doomed.require()
    if not yes and has_keyboard():
        click.confirm(printable(f"Remove {doomed.path} for good?"), abort=True)
    doomed.remove()
    say(f"Removed {doomed.path}.")


def _list(folder: Path) -> None:

    paths = sorted(
        (path for path in folder.glob("*.yaml") if path.is_file()), key=lambda p: -p.stat().st_mtime
    )
    say(f"{plural(len(paths), 'save')} in {folder}")
    for path in paths:
        when = datetime.fromtimestamp(path.stat().st_mtime)
        say(f"\n  {path.stem}\n    {when:%Y-%m-%d %H:%M}  {_summary(path)}")


def _summary(path: Path) -> str:

    try:
        saved = Slot(path).read()
    except DamagedSave as damage:
        return "damaged; --restore goes back to its backup" if damage.has_backup else "damaged"
    except LastWordsError:
        return "from a newer version of Last Words"
    if saved is None:
        return "empty"
    record = saved.record
    life = record.current.start.ledger.life + sum(move.verb == "carry" for move in record.current.moves)
    title = f"{record.pack}, edition {record.edition}" if record.edition > 1 or record.newest else record.pack
    endings = f", {plural(len(record.endings), 'ending')} found" if record.endings else ""
    return f"{title}: episode {record.current.start.episode}, life {life}{endings}"
