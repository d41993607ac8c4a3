"""Why a long chat gets dear: every reply re-reads the whole window."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle, pairwise
from typing import Annotated, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from lastwords.classroom.exhibits import Bar, Bars, Columns, Exhibit, Spoken, Talk
from lastwords.classroom.experiments.chats import ChatLesson, Conversation, Line, cost_of_line, lines_of, say
from lastwords.classroom.lesson import Figures, Findings, Problem, Trial, Words, percent
from lastwords.game.spec import CompactionSpec
from lastwords.window.bill import Bill, Price

Turns = Annotated[int, Meta(ge=1, le=1000)]


class Billed(NamedTuple):
    """The bill after each reply; all tokens said; and how many replies re-read the greeting."""

    bills: list[Bill]
    said: int
    greeting_read: int


class BillLesson(ChatLesson, frozen=True, kw_only=True):
    """`conversation` is said over and over, after `greeting`, until the AI has replied `turns` times."""

    conversation: Conversation
    greeting: Words
    price: Price
    turns: Turns = 100
    fresh_every: Turns = 10

    def problems(self) -> Iterator[Problem]:
        if not any("AI" in line for line in self.conversation):
            yield ("conversation",), "only replies are billed, so the AI needs at least one line."

    def run(self, trial: Trial) -> Findings:
        greeting = trial.words or self.greeting
        long = self._billed(trial.budget, greeting, self.turns)
        fresh = self._billed(trial.budget, greeting, self.fresh_every).bills[-1]
        price, total = replace(self.price, cached=None), long.bills[-1]
        money = partial(price.show, fewest_places=2)
        dear, cheap = total.amount(price), total.amount(self.price)
        costs = [b.amount(price) - a.amount(price) for a, b in pairwise([Bill(), *long.bills])]
        reads = [bill.last for bill in long.bills]
        figures: Figures = {
            "turns": self.turns,
            "said": long.said,
            "reread": total.reread,
            "times": round(total.reread / max(long.said, 1)),
            "first_read": reads[0],
            "last_read": reads[-1],
            "filled": any(later <= earlier for earlier, later in pairwise(reads)),
            "cost": money(dear),
            "cached_cost": money(cheap),
            "cached_share": percent(total.cached, total.reread),
            "cached_saving": percent(dear - cheap, dear),
            "cached_price": money(price.input if self.price.cached is None else self.price.cached),
            "no_saving": cheap >= dear,
            "first_cost": money(costs[0]),
            "last_cost": money(costs[-1]),
            "dearer": f"{costs[-1] / costs[0] if costs[0] else 1:.1f}",
            "input_price": money(price.input),
            "output_price": money(price.output),
            "greeting": greeting,
            "greeting_tokens": cost_of_line(("YOU", greeting)),
            "greeting_read": long.greeting_read,
            "greeting_total": long.greeting_read * cost_of_line(("YOU", greeting)),
            "fresh_every": self.fresh_every,
            "fresh_share": percent(fresh.amount(price), dear),
            "fresh_cached_share": percent(fresh.amount(self.price), cheap),
        }
        ways = {"One long chat": total, f"New chat every {self.fresh_every}": fresh}
        start: list[Line] = [("YOU", greeting), *lines_of(self.conversation)[:2]]
        exhibits: dict[str, Exhibit] = {
            "start": Talk([Spoken(*line, cost_of_line(line)) for line in start]),
            "reread": Columns(
                [Bar(f"turn {turn}", read, f"{read:,}") for turn, read in enumerate(reads, 1)],
                "tokens read for each reply",
            ),
            "cost": Columns(
                [Bar(f"turn {turn}", cost, money(cost)) for turn, cost in enumerate(costs, 1)],
                "cost of each reply",
            ),
            "caching": Bars(
                [Bar("Without a cache", dear, money(dear)), Bar("With one", cheap, money(cheap), 1)]
            ),
            "fresh": Bars(
                [
                    Bar(way, bill.amount(price), money(bill.amount(price)), series)
                    for series, (way, bill) in enumerate(ways.items())
                ]
            ),
        }
        return Findings(figures, exhibits)

    def _billed(self, budget: int, greeting: str, turns_a_chat: int) -> Billed:
        """A nearly full window drops its oldest messages, and one that overflows starts afresh."""
        chat = self.chat(budget, price=self.price, compaction=CompactionSpec("window", "90%"))
        first = len(chat.window.messages)
        say(chat, ("YOU", greeting))
        greeted = chat.window.messages[first : first + 1]
        bills: list[Bill] = []
        greeting_read = 0
        for line in cycle(lines_of(self.conversation)):
            if chat.dead:
                chat.wake(())
            held = any(each is mine for each in chat.window.messages[: first + 1] for mine in greeted)
            say(chat, line)
            if line[0] == "AI":
                greeting_read += held
                bills.append(chat.ledger.bill)
                if len(bills) == self.turns:
                    break
                if len(bills) % turns_a_chat == 0:
                    chat.end_life("fork")
        return Billed(bills, chat.ledger.tokens, greeting_read)
