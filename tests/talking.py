"""A live conversation with the small local server, through the loop of `--plain` and `--json`."""

import io
import json

from lastwords.frontends.live_typed import LiveJsonPrinter, LivePlainPrinter, talk_typed
from lastwords.live.client import Model
from lastwords.live.opening import Terms, open_live
from lastwords.live.responder import Responder
from lastwords.storage.saves.slots import Slot
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.window.window import message
from model_server import ModelServer

SMALL = Terms(budget=80, carry=30, system="Be brief.")


class Talk:
    """One run of the command."""

    def __init__(self, save, answers, typed, terms=SMALL, *, new=False, plain=False):
        out = io.StringIO()
        printer = LivePlainPrinter(out, save) if plain else LiveJsonPrinter(out)
        with ModelServer(*answers) as self.server, Slot(save) as slot:
            self.session = open_live(slot, terms, new=new)
            talk_typed(self.session, Responder(Model(self.server.url, "tiny")), printer, typed)
        self.text = out.getvalue()
        self.sent = [request.messages for request in self.server.requests]
        self.window = [each.content for each in self.session.window().messages][1:]

    def all(self, kind):
        return [each for each in map(json.loads, self.text.splitlines()) if each["event"] == kind]


def size_of(sent):
    tokenizer = load_tokenizer("o200k_base")
    return 3 + sum(message(tokenizer, each["role"], each["content"]).cost for each in sent)
