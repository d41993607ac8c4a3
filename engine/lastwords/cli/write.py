"""`lastwords write`: the author's workbench, in a browser."""

import contextlib
import gc
from pathlib import Path

import click

from lastwords.author.starter import create_pack
from lastwords.author.workbench.server import Workbench, usual_port
from lastwords.cli.browser import open_browser
from lastwords.cli.common import PATH, say
from lastwords.errors import LastWordsError
from lastwords.storage.packs.loading import pack_around

FIRST_STORY = Path("my-story")
_OBJECTS_BETWEEN_COLLECTIONS = 2_000_000


@click.command("write")
@click.argument("pack", required=False, type=PATH)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="Default: one that the story keeps from day to day. 0 takes any free port.",
)
@click.option("--open/--no-open", "opens", default=True, help="Open the page in a browser, or only serve it.")
def command(pack: Path | None, port: int | None, opens: bool) -> None:
    """Write, play, test and publish the story in the folder PACK, in a browser on this machine.

    A new or empty folder gets a small story to start from. Without PACK, opens the pack in this folder, or
    else the one in ./my-story.
    """

    root = _pack_at(pack)
    try:
        server = Workbench(root, usual_port(root) if port is None else port)
    except LastWordsError:
        if port is not None:
            raise
        server = Workbench(root, 0)
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, 1, 1)  # the server collects in the pauses
    with server, contextlib.suppress(KeyboardInterrupt):
        say(f"Writing {root} at {server.address}  (Ctrl-C stops it)")
        if opens:
            open_browser(server.address)
        server.serve_forever()


def _pack_at(path: Path | None) -> Path:

    path = path or pack_around(Path()) or FIRST_STORY
    if path.exists() and (root := pack_around(path if path.is_dir() else path.parent)):
        return root
    if path.is_file() or path.suffix in (".ink", ".zip"):
        raise LastWordsError(
            f"{path}: the workbench opens a pack's folder. Unpack a zip first. For a script, name a new "
            "folder, and drop the script on the workbench."
        )
    create_pack(path)
    say(f"Made a story to start from in {path}.")
    return path
