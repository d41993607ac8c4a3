"""`lastwords` alone."""

from lastwords.bundled import SEASON
from lastwords.tui.support import has_screen


def open_title_screen() -> None:
    """Where there is no screen, it plays Season One in plain text."""
    if not has_screen():
        from lastwords.cli import play

        play.command.main([str(SEASON)], standalone_mode=False)
        return

    from lastwords.cli.fetching import suggest_model
    from lastwords.frontends.screen.title import show_title

    suggest_model()
    while True:
        wants_classroom = show_title(SEASON)
        if not wants_classroom or not _give_class():
            return


def _give_class() -> bool:
    """False if it was broken off, and the whole program is to end."""
    from lastwords.classroom.deck import Deck
    from lastwords.classroom.library import lesson_files, load_lesson
    from lastwords.classroom.room.host import Host
    from lastwords.classroom.screen import present

    host = Host(Deck([load_lesson(file) for file in lesson_files()]))
    present(host)
    return host.ended.is_set()
