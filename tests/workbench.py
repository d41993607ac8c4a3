"""The workbench on a pack: its server in this process, and its page in a real browser."""

import contextlib
import http.client
import json
import threading
import time

from lastwords.author.workbench.server import Workbench

PATIENCE = 90  # seconds
EDITOR = """async () => (await import(document.querySelector("script[type=module]").src)).editor"""


@contextlib.contextmanager
def serving(root, port=0):
    server = Workbench(root, port)
    threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    try:
        yield server
    finally:
        server.shutdown()
        server.server_close()


def request(server, method, path, body=None, **headers):
    """The status and the body. A header's name has `_` for `-`."""
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", server.server_port)) as connection:
        connection.request(
            method, path, body, {name.replace("_", "-"): each for name, each in headers.items()}
        )
        response = connection.getresponse()
        return response.status, response.read()


def answer(server, call, /, **fields):
    body = json.dumps(fields).encode()
    return json.loads(
        request(server, "POST", f"/{server.key}/{call}", body, Content_Type="application/json")[1]
    )


def call(server, name, /, **fields):
    answered = answer(server, name, **fields)
    assert "refusal" not in answered, answered
    return answered["result"]


class Desk:
    """A tab of the workbench. `errors` are those that its scripts did not catch."""

    def __init__(self, context, address):
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE * 1000)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.goto(address)
        self.page.locator(".file-name").wait_for()
        self.preview = self.page.frame_locator("iframe")
        self._editor = self.page.evaluate_handle(EDITOR)
        self.settle()

    def __call__(self, selector, text=None):
        return self.page.locator(selector, has_text=text)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.click()

    def choose(self, text):
        self.preview.get_by_role("button", name=text).last.click()

    def shows(self, text):
        """Waits for a line of the preview, and returns it."""
        line = self.preview.locator(".entry", has_text=text).last
        line.wait_for()
        return line

    @property
    def text(self):
        return self._editor.evaluate("(editor) => editor.view.state.doc.toString()")

    @property
    def line(self):
        return self._editor.evaluate("(editor) => editor.view.state.doc.line(editor.line).text")

    def select(self, text):
        """Its first place in the open file."""
        self._editor.evaluate(
            """({view}, text) => {
                const anchor = view.state.doc.toString().indexOf(text);
                view.dispatch({selection: {anchor, head: anchor + text.length}, scrollIntoView: true});
                view.focus();
            }""",
            text,
        )

    def put_cursor(self, at):
        self._editor.evaluate(
            """({view}, anchor) => {
                view.dispatch({selection: {anchor}, scrollIntoView: true});
                view.focus();
                return new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
            }""",
            at,
        )

    def replace(self, old, new):
        """As by pasting."""
        self.until(lambda: old in self.text)
        self.select(old)
        self.page.keyboard.insert_text(new)

    def open(self, name):
        self(".file-list .item", name).first.click()
        self(".file-name", name).wait_for()

    def settle(self):
        self.page.wait_for_selector("body:not([aria-busy]):has(.saving.saved)")

    def until(self, holds):
        deadline = time.monotonic() + PATIENCE
        while not holds():
            assert time.monotonic() < deadline, "this never came true"
            self.page.wait_for_timeout(50)
