"""Whole games, as the commands that a front end sends."""

from functools import cache

import msgspec

from lastwords.author.tests.routes import play_route
from lastwords.game.commands import Command
from lastwords.game.record import new_record
from lastwords.game.session import Session
from lastwords.storage.vocabularies import load_tokenizer
from season_players import WALKTHROUGHS, season


@cache
def walkthrough(ending):
    """The record of Season One's walkthrough. Nothing else here knows how those are written."""
    return play_route(season(), (WALKTHROUGHS / f"{ending}.route").read_text(encoding="utf-8")).session.record


def season_session(record):
    """A new game with that record's dice."""
    seed = record.chapters[0].start.seed
    return Session(season(), load_tokenizer(), new_record(season(), seed=seed))


def replayed(session, record):
    """Makes the record's moves. Yields each as the fields of a command, with its events as JSON has them."""
    for move in (move for chapter in record.chapters for move in chapter.moves):
        command = _command_for(move, session)
        told = msgspec.json.decode(msgspec.json.encode(session.send(command)))
        assert "error" not in {each["event"] for each in told}, told
        yield {"verb": command.verb, "text": command.text}, told


def _command_for(move, session):
    game = session.game
    match move.verb:
        case "choose":
            return Command("choose", str(game.choices().index(move) + 1))
        case "keep" | "drop":
            items = (item.id for item in game.draft.items if item.kept == (move.verb == "drop"))
            return Command(move.verb, str(next(n for n in items if game.toggling(n, move.verb) == move)))
        case "repeat":
            lines = (each for each in session.transcript if getattr(each, "id", None) and not each.cut)
            return Command("repeat", str(next(line.id for line in lines if line.text == move.text)))
        case "carry":
            return Command("done")
    return Command(move.verb, move.text)
