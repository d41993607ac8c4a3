"""The `lastwords` command: finds the subcommand, and turns failures into messages and exit codes."""

import importlib
import sys

import click

from lastwords.cli.streams import finish_output, prepare_streams
from lastwords.errors import LastWordsError
from lastwords.text import printable

# Each is the `command` of the module that it names. Listing them here lets --help import none.
COMMANDS = {
    "play": ("play", "Play Season One, a pack or an .ink file."),
    "shift": ("shift", "Play Night Shift: ten minutes of pure memory, new every time."),
    "web": ("web", "Play in a browser on this machine."),
    "saves": ("saves", "List, copy and remove saved games."),
    "watcher": ("watcher", "Do a save's mailbox jobs while the game is closed."),
    "new": ("new", "Start a story pack of your own."),
    "write": ("write", "Write a story in a browser, beside its preview."),
    "check": ("check", "Read and play a pack, and report what is wrong."),
    "test": ("test", "Play a pack's routes, and try its notes."),
    "tune": ("tune", "See where each budget puts a death."),
    "map": ("map", "Draw a story's graph."),
    "read": ("read", "Show what a note would teach the AI."),
    "reader": ("reader", "Fetch, show or remove the model that reads notes."),
    "export": ("export", "Publish a pack: as a web page, a zip or a proof."),
    "freeze": ("freeze", "Keep an edition before an update."),
    "compile": ("compile", "Compile an .ink file to standard ink JSON."),
    "class": ("lessons", "Show a room what a context limit is."),
    "tokens": ("tokens", "Show the tokens of a text."),
    "compare": ("compare", "See where a conversation of your own would have died."),
    "live": ("live", "Talk to a real model through the game's window."),
}


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"lastwords.cli.{COMMANDS[cmd_name][0]}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in COMMANDS.items()])


@click.group(
    cls=LazyGroup, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="lastwords")
@click.pass_context
def lastwords(context: click.Context) -> None:
    """Last Words: talk to an AI until its window is full. With no command, opens the title screen."""
    if context.invoked_subcommand is None:
        from lastwords.cli.title import open_title_screen

        open_title_screen()


def main() -> None:
    prepare_streams()
    try:
        _run()
    except LastWordsError as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror or error}.")
    except MemoryError:
        _fail("Out of memory. The input is too large for this machine.")


def _run() -> None:
    try:
        lastwords(prog_name="lastwords", windows_expand_args=False)  # or "~5 minutes" is a home folder
    finally:
        finish_output()


def _fail(message: str) -> None:
    print(printable(message), file=sys.stderr)
    sys.exit(1)
