"""Keeping state outside the window: the gauge, the mailbox and the clipboard, each with and without."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from msgspec import Meta

from lastwords.classroom.exhibits import Bar, Bars, Cell, Checklist, Exhibit, Pair, mark_of
from lastwords.classroom.experiments.chats import (
    ChatLesson,
    Conversation,
    Details,
    detail_problems,
    lines_of,
    say,
)
from lastwords.classroom.lesson import Figures, Findings, Problem, Trial, percent
from lastwords.game import work
from lastwords.game.carrying import draft_of
from lastwords.game.chat import Chat
from lastwords.game.spec import ClipboardSpec, GaugeSpec, Keys, Percent, Tokens
from lastwords.reader.facts import known
from lastwords.text import plural
from lastwords.window.clipboard import Feature, mark_text, next_feature
from lastwords.window.gauge import Method, estimate, stated_percent
from lastwords.window.mailbox import result_in
from lastwords.window.workers import Job

_JOB = "job"


class Errand(Keys, frozen=True):
    """A worker searches `text`, the file named `file`, for `pattern`."""

    file: str
    text: str
    pattern: str
    minutes: Annotated[int, Meta(ge=1, le=100_000)]


class Attempt(NamedTuple):
    figure: int
    story: list[Cell]


class OutsideLesson(ChatLesson, frozen=True, kw_only=True):
    """`tasks` gives, for each item on the clipboard, the tool output that doing it puts in the window."""

    conversation: Conversation
    facts: Details
    errand: Errand
    tasks: Annotated[
        dict[Annotated[str, Meta(pattern=r"^[^\n]+\Z", description="a name on one line")], str],
        Meta(min_length=1, max_length=20),
    ]
    warn_at: Percent = "75%"
    allowance: Tokens = 120
    lives: Annotated[int, Meta(ge=1, le=8)] = 3

    def problems(self) -> Iterator[Problem]:
        yield from detail_problems(self.facts)

    def run(self, trial: Trial) -> Findings:
        budget = trial.budget
        blind, warned, misled = (self._gauge(trial, method) for method in (None, "exact", "characters"))
        waited, posted = (self._mailbox(budget, posted=each) for each in (False, True))
        (forgetful, repeats), (listed, _) = (self._clipboard(budget, loaded=each) for each in (False, True))
        chat = self.chat(budget)
        figures: Figures = {
            "facts": len(self.facts),
            "warn_at": self.warn_at,
            "talk_fits": not self._talked_to_death(chat),
            "gauge_without": blind.figure,
            "gauge_with": warned.figure,
            "gauge_estimated": misled.figure,
            "minutes": self.errand.minutes,
            "mailbox_without": waited.figure,
            "mailbox_with": posted.figure,
            "tasks": len(self.tasks),
            "lives": self.lives,
            "tasks_fit": forgetful.figure == len(self.tasks),
            "clipboard_without": forgetful.figure,
            "clipboard_with": listed.figure,
            "clipboard_no_help": listed.figure <= forgetful.figure,
            "first_task": next(iter(self.tasks)),
            "first_task_done": repeats,
        }
        overview = [
            *_compared("Gauge", blind, warned, f"of {plural(len(self.facts), 'fact')} kept"),
            *_compared("Mailbox", waited, posted, "minutes paid for"),
            *_compared("Clipboard", forgetful, listed, f"of {plural(len(self.tasks), 'job')} done"),
        ]
        exhibits: dict[str, Exhibit] = {
            "facts": Checklist([Cell(each.label) for each in self.facts]),
            "tasks": Checklist([Cell(name) for name in self.tasks]),
            "gauge": Pair({"Without a gauge": blind.story, "With a gauge": warned.story}),
            "estimate": Pair({"Estimating from letters": misled.story, "Counting tokens": warned.story}),
            "mailbox": Pair({"Waiting for it": waited.story, "With a mailbox": posted.story}),
            "clipboard": Pair({"Without a clipboard": forgetful.story, "With a clipboard": listed.story}),
            "overview": Bars(overview),
        }
        return Findings(figures, exhibits)

    def _gauge(self, trial: Trial, method: Method | None) -> Attempt:
        """Facts known afterwards. Once warned, the AI notes what its window holds, or the room's words."""
        gauge = GaugeSpec(self.warn_at, method) if method else None
        chat = self.chat(trial.budget, self.facts, gauge=gauge, carry=self.allowance)
        story = []
        for line in lines_of(self.conversation):
            say(chat, line)
            if stated_percent(chat.window.messages) is not None and not chat.jotted and not chat.dead:
                held = (
                    chat.book.example(each.label) for each in self.facts if chat.mind.beliefs.get(each.label)
                )
                note = trial.words or ", ".join(held) or "Nothing to note."
                story.append(Cell(f'Told "{chat.window.messages[-1].content}"'))
                chat.say("AI", "assistant", note, typed=bool(trial.words))
                chat.jotted += (note,)
                story.append(Cell("Cut off while writing", "no") if chat.dead else Cell(f'Writes "{note}"'))
            if chat.dead:
                break
        if method and not story:
            reading = percent(estimate(chat.window, method), trial.budget)
            story.append(Cell(f"Reads {reading} at a true {chat.window.percent}%."))
        if not chat.jotted:
            story.append(Cell("No warning comes."))
        if chat.dead:
            chat.wake(draft_of(chat, closing=False).memory)
            story.append(Cell(f"Dies. Carries {plural(chat.ledger.carried, 'token')}."))
        kept = len(known(chat.mind.beliefs))
        return Attempt(
            kept, [*story, Cell(f"Knows {kept} of {len(self.facts)}", mark_of(kept == len(self.facts)))]
        )

    def _mailbox(self, budget: int, *, posted: bool) -> Attempt:
        """Minutes of work paid for. The talk goes on while the job runs."""
        errand = self.errand
        job = Job("search", errand.file, errand.pattern, errand.minutes)
        chat = self.chat(budget, jobs={_JOB: job}, files={errand.file: errand.text})
        work.start_job(chat, _JOB, posted=posted)
        story = [Cell(f"{'Posts' if posted else 'Starts'} the search.")]
        if self._talked_to_death(chat):
            chat.wake(())
            story.append(Cell("Dies. A new chat opens."))
        work.wait_for(chat, _JOB)
        if work.read_mail(chat, _JOB):
            story.append(Cell("The result is in the mail", "yes"))
        elif chat.mailbox.runs[-1].state == "orphaned":
            story += [Cell("Nobody gets the result", "no"), Cell("Starts the search again.")]
            work.start_job(chat, _JOB, posted=False)
            work.wait_for(chat, _JOB)
        result = "" if chat.dead else result_in(chat.window.messages, _JOB, job)
        story.append(Cell(f'"{result}"') if result else Cell("The result does not fit", "no"))
        return Attempt(chat.mailbox.minutes_paid, story)

    def _clipboard(self, budget: int, *, loaded: bool) -> tuple[Attempt, int]:
        """Tasks done, and how often the first was. Each life takes the next task as its window has it."""
        features = tuple(Feature(name, check="done") for name in self.tasks)
        chat = self.chat(budget, clipboard=ClipboardSpec(features))
        done: Counter[str] = Counter()
        story = []
        for life in range(1, self.lives + 1):
            if loaded:
                work.load_clipboard(chat)
            names = []
            while not chat.dead and (name := next_feature(features, chat.window.messages)):
                work.work_on(chat, name)
                say(chat, ("TOOL", self.tasks[name].strip()))
                if not chat.dead:
                    names.append(name)
                    chat.clipboard = chat.clipboard.marked(name, "passed")
                    chat.say("CLIPBOARD", "tool", mark_text(name, "passed"))
            again = any(name in done for name in names)
            text = f"Chat {life}: {', '.join(names) or 'nothing'}{' AGAIN' if again else ''}"
            story.append(Cell(text, mark_of(bool(names) and not again)))
            done.update(names)
            if not chat.dead or (loaded and len(done) == len(features)):
                break
            chat.wake(())
        return Attempt(len(done), story), done[features[0].id]

    def _talked_to_death(self, chat: Chat) -> bool:
        for line in lines_of(self.conversation):
            say(chat, line)
        return chat.dead


def _compared(system: str, without: Attempt, using: Attempt, unit: str) -> list[Bar]:
    """Each system has a unit of its own, and so a scale of its own."""
    top = max(without.figure, using.figure, 1)
    return [
        Bar("without", without.figure / top, f"{without.figure:,} {unit}", 1, system),
        Bar("with", using.figure / top, f"{using.figure:,} {unit}", 0, system),
    ]
