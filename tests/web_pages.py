"""Exports, a host for them, and a player's hands on the page."""

import contextlib
import re
import threading
from functools import cache

import pytest

from lastwords.bundled import SEASON
from lastwords.frontends.web.parts import MissingParts, parts_at_hand
from lastwords.frontends.web.server import SiteServer
from lastwords.frontends.web.site import build_site
from lastwords.storage.packs.publishing import pack_zip

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 760}}
PATIENCE = 120_000  # ms, since Python may be slow to start on a busy machine


@cache
def exported(pack=SEASON):
    try:
        return build_site(pack_zip(pack), parts_at_hand())
    except MissingParts:
        pytest.skip("needs the page's parts, which `lastwords web` fetches")


def under(folder, files):
    return {f"{folder}/{name}": data for name, data in files.items()}


@contextlib.contextmanager
def hosting(files):
    with SiteServer(files, 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


class Tab:
    """`errors` are what the page threw or logged, and `requests` every address that it asked for."""

    def __init__(self, context, address):
        self.page = self.root = context.new_page()
        self.page.set_default_timeout(PATIENCE)
        self.errors, self.requests = [], []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        context.on("request", lambda request: self.requests.append(request.url))
        self.page.goto(address)

    def __call__(self, selector):
        return self.root.locator(selector)

    def press(self, name):
        """The button whose name starts so, in the sheet if one is open."""
        within = self("dialog") if self("dialog").count() else self.root
        within.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).first.click()

    def start(self, way="New game"):
        """A tab that is reloaded in a game goes on with it unasked."""
        if self("#title").count() and not self.root.evaluate("history.state?.game"):
            self.press(way)
        return self.waiting()

    def waiting(self):
        """What waits once the text has come out: "choices", "ask", "carry" or "end"."""
        shown = {
            "ask": ".saying.asked",
            "choices": ".offers .option",
            "carry": ".offers > .main",
            "end": ".ways",
        }
        self(", ".join(shown.values())).first.wait_for()
        return next(name for name, selector in shown.items() if self(selector).count())

    def back(self):
        self._await_history()
        self.page.go_back()

    def reload(self):
        self._await_history()
        self.page.reload()

    def _await_history(self):
        """A sheet that closes sends the browser back a step, and a test is quick enough to overtake that."""
        self.page.wait_for_function(
            """() => {
                const count = (selector) => document.querySelectorAll(selector).length;
                return (history.state?.depth ?? 0) <= count("#talk, dialog") + 2 * count("#carry");
            }"""
        )

    def move(self, act):
        """Does something that makes a move, and waits for what follows."""
        before = self("#talk .entry[data-index]").last.element_handle()
        act()
        self.root.wait_for_function("last => !last.isConnected || last.nextElementSibling", arg=before)
        return self.waiting()

    def choose(self, number):
        return self.move(self(".offers .option").nth(number - 1).click)

    def say(self, text):
        self(".saying .field").fill(text)
        return self.move(lambda: self(".saying .field").press("Enter"))

    def read_on(self):
        """Scrolls to what waits, since the gauge and the marks keep pace with the reader."""
        self(".offers").evaluate("node => node.scrollIntoView()")
        self(".more").wait_for(state="hidden")

    def play_to_carry(self):
        """Takes the dearest choice each time."""
        waiting = self.waiting()
        while waiting in ("choices", "ask"):
            waiting = self.say("") if waiting == "ask" else self.choose(self.dearest())
        return waiting

    def dearest(self):
        prices = self(".offers .option .figure").all_inner_texts()
        prices = [int("".join(filter(str.isdecimal, price)) or 0) for price in prices]
        return prices.index(max(prices)) + 1

    def wake(self):
        self("#carry .foot .main").click()
        self("dialog .option").first.click()
        return self.waiting()

    def lines(self):
        return self(".line p .words").all_text_contents()

    def engine(self, script, argument=None):
        """Runs a function of the page's own `engine` and `game`, and of the argument."""
        return self.root.evaluate(
            f"async given => ({script})(await import(document.getElementById('main').src), given)",
            argument,
        )
