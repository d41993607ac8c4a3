"""Telling a command from talk. Only a slash and one word is a command, so `/etc/hosts is empty` is talk."""

import re

from lastwords.game.game import Refused

COMMANDS = ("window", "status", "retry", "undo", "help", "quit")
HELP = f"Type a line to the model, or: {', '.join(f'/{name}' for name in COMMANDS)}."


def command_in(typed: str) -> str | None:
    match = re.fullmatch(r"/([A-Za-z]{1,20})", typed.strip())
    if match and match[1].lower() not in COMMANDS:
        raise Refused(f'"{match[0]}" is not a command; /{match[0]} says it to the model. {HELP}')
    return match[1].lower() if match else None


def talk_in(typed: str) -> str:
    return re.sub(r"^//(?=[A-Za-z]{1,20}$)", "/", typed.strip())
