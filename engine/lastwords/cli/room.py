"""`lastwords class` with a server: for a room's phones, or for slides in a browser."""

from lastwords.classroom.deck import Deck
from lastwords.classroom.reciting import Commands, help_for, recite
from lastwords.classroom.room.games import offer_games
from lastwords.classroom.room.journal import latest_results, read_results
from lastwords.classroom.room.opening import Settings, open_room
from lastwords.classroom.screen import present
from lastwords.cli.browser import open_browser
from lastwords.cli.common import say
from lastwords.cli.fetching import prepare_model
from lastwords.errors import LastWordsError
from lastwords.frontends.typed import typed_lines


def hold_room(deck: Deck, settings: Settings, *, web: bool, plain: bool, opens: bool) -> None:
    if settings.pack:
        prepare_model(settings.pack)
    last = latest_results(lambda each: each.is_used) if settings.has_phones and not settings.results else None
    with open_room(deck, settings) as (host, server):
        if web:
            say(f"The slides are at {server.link_to('slides')}")
            say(f"The teacher's page is at {server.link_to('teacher')}")
        if journal := host.room.journal:
            say(f"The room is open at {host.doorway.url}", f"Results are saved in {journal.path}")
            offer_games(host.room, server.routes.games)
        if last and not read_results(last).has_ended:
            say("This is a new room. To take up the last one, which was not ended, add --resume.")
        if web:
            say("Ctrl-C stops it.")
            if opens:
                open_browser(server.link_to("slides"))
            while not host.ended.wait(0.5):  # Windows cannot interrupt a wait that has no end
                pass
        elif plain:
            say(help_for(host))
            commands = Commands(host, typed_lines())
            server.on_order = commands.look
            recite(host, commands, say)
        else:
            present(host)
    if not journal:
        return
    say("The room is closed. --resume takes it up again.")
    if journal.fault:
        raise LastWordsError(f"{journal.path}: {journal.fault}")
    if host.room.results.questions:
        say(f'For a spreadsheet: lastwords class --csv results.csv --results "{journal.path}"')
