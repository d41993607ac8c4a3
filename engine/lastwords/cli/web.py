"""`lastwords web`: the web export, served to this machine."""

import contextlib
from pathlib import Path

import click

from lastwords.author.commands import usual_pack
from lastwords.cli.browser import open_browser
from lastwords.cli.common import PATH
from lastwords.cli.export import PARTS, built_site
from lastwords.frontends.web.server import SiteServer

PORT = 8314


@click.command("web")
@click.argument("pack", default=usual_pack, type=PATH)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=PORT,
    show_default=True,
    help="0 takes any free port. A browser keeps the saves of each port apart.",
)
@click.option("--open/--no-open", "opens", default=True, help="Open the page in a browser, or only serve it.")
@PARTS
def command(pack: Path, port: int, opens: bool, parts: Path | None) -> None:
    """Play the PACK folder, zip or .ink file in a browser on this machine.

    Without PACK, plays the pack in this folder, or else Season One.
    """

    with SiteServer({}, port) as server, contextlib.suppress(KeyboardInterrupt):
        server.files = built_site(pack, parts)
        click.echo(f"Playing at {server.address}  (Ctrl-C stops it)")
        if opens:
            open_browser(server.address)
        server.serve_forever()
