"""`lastwords export`: a pack as a web page, as one zip, or as a proof to read."""

import shutil
from pathlib import Path

import click

from lastwords.author.commands import usual_pack
from lastwords.author.proof import export_proof
from lastwords.cli.common import PATH, say
from lastwords.cli.fetching import prepare_model
from lastwords.cli.progress import progress_bar
from lastwords.frontends.web.parts import parts_at_hand
from lastwords.frontends.web.site import build_site, check_target, fetch_parts_for, shortcomings, write_site
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.packs.publishing import check_outside_pack, export_pack, pack_zip, what_is_published

PARTS = click.option(
    "--parts",
    type=PATH,
    metavar="DIR",
    help="Take Pyodide, msgspec's wheel and onnxruntime-web from this folder, and fetch nothing.",
)


@click.command("export")
@click.argument("pack", default=usual_pack, type=PATH)
@click.option(
    "--web", type=PATH, metavar="DIR|FILE.zip", help="Write a page that plays from any static host."
)
@click.option("--pack", "archive", type=PATH, metavar="FILE.zip", help="Write one file that `play` opens.")
@click.option(
    "--proof",
    type=PATH,
    metavar="FILE.html",
    help="Write the whole script as one page to proofread, with prices.",
)
@PARTS
def command(
    pack: Path, web: Path | None, archive: Path | None, proof: Path | None, parts: Path | None
) -> None:
    """Publish the PACK folder, zip or .ink file.

    Without PACK, exports the pack in this folder, or else Season One.
    """

    targets = [each.resolve() for each in (web, archive, proof) if each]
    if not targets:
        raise click.UsageError("Say what to write: --web, --pack or --proof.")
    if len(set(targets)) < len(targets):
        raise click.UsageError("Give each export a name of its own.")
    if archive:
        export_pack(pack, archive)
        click.echo(f"Wrote {archive}. `lastwords play` opens it as it is.")
    if proof:
        say(*export_proof(pack, proof))
        click.echo(f"Wrote {proof}. Open it in a browser, or print it.")
    if web:
        _export_web(pack, web, parts)
    if archive or web:
        say(*what_is_published(pack))


def built_site(pack: Path, parts: Path | None) -> dict[str, bytes]:
    """Shows its progress. The pack is read first, so that a mistake in it waits for no download."""

    story, loaded = pack_zip(pack), load_pack(pack)
    prepare_model(loaded)
    with progress_bar() as progress:
        cache = parts_at_hand(parts) if parts else fetch_parts_for(loaded, progress)
        files = build_site(story, cache, progress)
    say(*shortcomings(loaded, cache), err=True)
    return files


def _export_web(pack: Path, target: Path, parts: Path | None) -> None:

    story = load_pack(pack)
    check_outside_pack(pack, target)
    check_target(target, story)
    say(*write_site(built_site(pack, parts), target, story))
    if not shutil.which("node"):
        click.echo("With Node installed, an export makes a page that starts sooner.", err=True)
    if target.is_dir():
        click.echo(f"Wrote {target}. Put the whole folder on any static host; `lastwords web` tries it here.")
    else:
        click.echo(f"Wrote {target} ({target.stat().st_size / 1e6:.1f} MB). Upload it as an HTML game.")
