"""200 simulated phones, behind one address, answer at once, while a projector follows the count."""

import asyncio
import csv
import multiprocessing
import random
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import aiohttp
from aiohttp import web
from measuring import LASTWORDS, Result

from lastwords.storage.readers import reader_here

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
from rooms import serving

PHONES = 200
CLAUSES = [
    ("14 June", "on June 14th", "party is 14/6"),
    ("Boathouse", "held at the boat house", "venue: Boathouse"),
    ("surprise", "Nan must not find out", "keep it quiet"),
    ("40 guests", "forty people coming", "we expect forty"),
    ("arrive 6", "everyone there by six", "starts 6pm"),
    ("code 4471", "4471 opens the door", "door 4417"),
    ("no walnuts", "walnuts make her ill", "remember her allergy"),
    ("lemon cake", "cake: lemon", "chocolate cake"),
    ("90 candles", "ninety candles", "lots of candles"),
    ("jazz band", "music is jazz", "band as discussed"),
    ("Priya drives", "Priya fetches her", "Nan goes in Priya's car"),
    ("Ray away from Jo", "split up Ray and Jo", "Ray and Jo don't get on"),
]


class Browser:
    """Like the page, it always has a request waiting for news."""

    def __init__(self, url: str, follows: str = "state") -> None:
        self.url, self.follows, self.state, self.news = url, follows, {}, asyncio.Event()
        self.http = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))

    async def post(self, path: str, **body: object) -> None:
        async with self.http.post(f"{self.url}/{path}", json=body, raise_for_status=True) as response:
            await response.read()

    async def listen(self) -> None:
        while True:
            async with self.http.get(
                f"{self.url}/{self.follows}?after={self.state.get('version')}"
            ) as response:
                self.state = await response.json()
            self.news.set()

    async def until(self, key: str, condition: Callable[[dict], bool]) -> dict:
        while not ((found := self.state.get(key)) and condition(found)):
            await self.news.wait()
            self.news.clear()
        return found


def notes() -> list[str]:
    """Each phone's is its own, of eight to ten facts in mixed wordings."""
    dice = random.Random(1)
    return [", ".join(map(dice.choice, dice.sample(CLAUSES, dice.randint(8, 10)))) for _ in range(PHONES)]


async def at_once(phones: list[Browser], poll: str, texts: list[str]) -> float:
    """Seconds until the last phone has its reply."""
    start = time.perf_counter()
    await asyncio.gather(
        *(each.post("answer", poll=poll, text=text) for each, text in zip(phones, texts, strict=True))
    )
    return time.perf_counter() - start


def echo(listener: socket.socket) -> None:
    """The peer: the same web server, doing nothing."""

    async def reply(request: web.Request) -> web.Response:
        return web.json_response(await request.json())

    app = web.Application()
    app.router.add_post("/{path}", reply)
    web.run_app(app, sock=listener, backlog=1024, print=None, access_log=None)


async def time_the_peer(port: int) -> float:
    phones = [Browser(f"http://127.0.0.1:{port}") for _ in range(PHONES)]
    await phones[0].post("join")
    seconds = await at_once(phones, "", notes())
    await asyncio.gather(*(each.http.close() for each in phones))
    return seconds


async def hold_class(link: str, url: str) -> dict[str, float]:
    projector, phones = Browser(url, "stage"), [Browser(url) for _ in range(PHONES)]
    (await projector.http.get(link)).close()
    await asyncio.gather(*(phone.post("join") for phone in phones))
    listening = [asyncio.create_task(each.listen()) for each in (projector, *phones)]
    figures, progress = {}, set()
    try:
        for kind, turns, texts in (("guess", 2, list(map(str, range(PHONES)))), ("note", 3, notes())):
            for _ in range(turns):
                await projector.post("order", verb="next")
            polls = await asyncio.gather(
                *(each.until("poll", lambda poll, kind=kind: poll["kind"] == kind) for each in phones)
            )
            start = time.perf_counter()
            figures[f"{kind} replied"] = await at_once(phones, polls[0]["id"], texts)
            await projector.until(
                "answers", lambda now, poll=polls[0]["id"]: (now["poll"], now["count"]) == (poll, PHONES)
            )
            figures[f"{kind} counted"] = time.perf_counter() - start
        await projector.until("answers", lambda now: progress.add(now["judged"]) or now["judged"] == PHONES)
        return figures | {"judged": time.perf_counter() - start, "steps": len(progress)}
    finally:
        for task in listening:
            task.cancel()
        await asyncio.gather(*(each.http.close() for each in (projector, *phones)))


def measure() -> list[Result]:
    with socket.create_server(("127.0.0.1", 0), backlog=1024) as listener:
        (peer := multiprocessing.Process(target=echo, args=[listener])).start()
        bare = asyncio.run(time_the_peer(listener.getsockname()[1]))
        peer.terminate()
    with tempfile.TemporaryDirectory() as folder:
        saved, table = Path(folder, "results.jsonl"), Path(folder, "results.csv")
        room = ["--room", "--host", "127.0.0.1", "--port", "0", "--results", saved]
        with serving(folder, "1", "5", *room) as (
            _,
            link,
            _,
            url,
        ):  # it is killed, so this is what a crash leaves
            took = asyncio.run(hold_class(link, url))
        subprocess.run(
            [*LASTWORDS, "class", "--results", saved, "--csv", table], check=True, capture_output=True
        )
        with table.open(encoding="utf-8-sig", newline="") as file:
            kept = {row["answer"] for row in csv.DictReader(file)}
    sent = {*map(str, range(PHONES)), *notes()}
    reader = "the model" if reader_here().judge else "phrases"
    return [
        Result(f"Room: answers lost, of {len(sent)} from {PHONES} phones", len(sent - kept), 0),
        Result(f"Room: seconds from {PHONES} guesses at once to the slide", took["guess counted"], 1),
        Result(
            f"Room: seconds from {PHONES} notes at once to the last phone's reply", took["note replied"], 1
        ),
        Result(
            "Room: the same, against an aiohttp server that only echoes", took["note replied"] / bare, None
        ),
        Result(f"Room: seconds until all are judged, by {reader}", took["judged"], None),
        Result("Room: steps of progress that the projector was sent meanwhile", took["steps"], None),
    ]
