"""`lastwords export`: a pack as a web page, as one zip, or as a proof to read."""

import shutil
import sys
from pathlib import Path

import click

from lastwords.text import printable

_PATH = click.Path(path_type=Path)

PARTS = click.option(
    "--parts",
    type=_PATH,
    metavar="DIR",
    help="Take Pyodide and msgspec's wheel from this folder, and fetch nothing.",
)


@click.command("export")
@click.argument("pack", required=False, type=_PATH)
@click.option(
    "--web", type=_PATH, metavar="DIR|FILE.zip", help="Write a page that plays from any static host."
)
@click.option("--pack", "archive", type=_PATH, metavar="FILE.zip", help="Write one file that `play` opens.")
@click.option(
    "--proof",
    type=_PATH,
    metavar="FILE.html",
    help="Write the whole script as one page to proofread, with prices.",
)
@PARTS
def command(
    pack: Path | None, web: Path | None, archive: Path | None, proof: Path | None, parts: Path | None
) -> None:
    """Publish the PACK folder, zip or .ink file.

    Without PACK, exports the pack in this folder, or else Season One.
    """
    from lastwords.author.commands import usual_pack
    from lastwords.storage.packs.publishing import export_pack, what_is_published

    targets = [each.resolve() for each in (web, archive, proof) if each]
    if not targets:
        raise click.UsageError("Say what to write: --web, --pack or --proof.")
    if len(set(targets)) < len(targets):
        raise click.UsageError("Give each export a name of its own.")
    pack = pack or usual_pack()
    if archive:
        export_pack(pack, archive)
        click.echo(f"Wrote {archive}. `lastwords play` opens it as it is.")
    if proof:
        from lastwords.author.proof import export_proof

        for notice in export_proof(pack, proof):
            click.echo(printable(notice))
        click.echo(f"Wrote {proof}. Open it in a browser, or print it.")
    if web:
        _export_web(pack, web, parts)
    if archive or web:
        click.echo(printable("\n".join(what_is_published(pack))))


def built_site(pack: Path, parts: Path | None) -> dict[str, bytes]:
    """Shows its progress. The pack is read first, so that a mistake in it waits for no download."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

    from lastwords.frontends.web.parts import fetch_parts, parts_at_hand
    from lastwords.frontends.web.site import build_site
    from lastwords.storage.packs.publishing import pack_zip

    story = pack_zip(pack)
    columns = (TextColumn("{task.description}"), BarColumn(), TaskProgressColumn())
    is_watched = sys.stderr.isatty()
    with Progress(*columns, console=Console(stderr=True), transient=True, disable=not is_watched) as bar:

        def progress(what: str, done: float | None) -> None:
            if not bar.tasks or bar.tasks[0].description != what:
                for task in bar.task_ids:
                    bar.remove_task(task)
                bar.add_task(what, total=None if done is None else 1)
                if not is_watched:
                    click.echo(f"{what}...", err=True)
            bar.update(bar.task_ids[0], completed=done)

        return build_site(story, parts_at_hand(parts) if parts else fetch_parts(progress), progress)


def _export_web(pack: Path, target: Path, parts: Path | None) -> None:
    from lastwords.frontends.web.site import check_target, write_site
    from lastwords.storage.packs.loading import load_pack
    from lastwords.storage.packs.publishing import check_outside_pack

    story = load_pack(pack)
    check_outside_pack(pack, target)
    check_target(target, story)
    for notice in write_site(built_site(pack, parts), target, story):
        click.echo(printable(notice))
    if not shutil.which("node"):
        click.echo("With Node installed, an export makes a page that starts sooner.", err=True)
    if target.is_dir():
        click.echo(f"Wrote {target}. Put the whole folder on any static host; `lastwords web` tries it here.")
    else:
        click.echo(f"Wrote {target} ({target.stat().st_size / 1e6:.1f} MB). Upload it as an HTML game.")
