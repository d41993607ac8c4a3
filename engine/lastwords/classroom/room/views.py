"""What each browser is sent: a phone, the projector, and the teacher's page.

Only the teacher's page gets the teacher's notes, right answers, and words that have not been allowed.
"""

import time
from typing import Any

from lastwords.classroom.deck import Deck
from lastwords.classroom.marks import Marked, cost_of_note
from lastwords.classroom.page import as_data
from lastwords.classroom.room import tallies
from lastwords.classroom.room.aliases import alias_of
from lastwords.classroom.room.entries import Answer
from lastwords.classroom.room.host import Host, tally_pages
from lastwords.classroom.room.polls import LONGEST_NOTE, Poll
from lastwords.classroom.room.room import Room
from lastwords.errors import LastWordsError
from lastwords.storage.readers import reader_here

Data = dict[str, Any]

_MOST_NAMES_PROJECTED = 40
_DOOR_NOTES = (
    "Students scan the code on the projector, or type its address. Press Next when most are in: "
    "the address stays in the corner for anyone who is late."
)


class Views:
    """`refresh` needs the host's lock. The rest do not, so no browser waits for a slide to be worked out."""

    def __init__(self, host: Host) -> None:
        self._host, self._room = host, host.room
        self._has_model = reader_here().judge is not None
        self._stage: Data = {}
        self._desk: Data = {}
        self._phone_page: tuple[object, object] = (None, {})
        self._outline: tuple[object, list[Data]] = (None, [])
        self.version = host.room.version
        self.refresh()

    def refresh(self) -> None:
        host = self._host
        stage = _stage(host)
        trials = (host.deck.extras, [unit.trial for unit in host.deck.units])
        if trials != self._outline[0]:
            self._outline = (trials, _outline(host.deck))
        desk = stage | _desk(host) | {"outline": self._outline[1], "hasModel": self._has_model}
        if desk != self._desk:
            self._stage, self._desk = stage, desk
            self.version += 1

    def for_projector(self) -> Data:
        return {"version": self.version, "seconds": self._seconds()} | self._stage

    def for_teacher(self) -> Data:
        return {"version": self.version, "seconds": self._seconds()} | self._desk

    def for_phone(self, phone: int) -> Data:
        room = self._room
        with room.lock:
            if self._phone_page[0] != room.page:
                self._phone_page = (room.page, as_data(room.page))
            return {
                "version": room.version,
                "page": self._phone_page[1],
                "seconds": self._seconds(),
                "name": room.results.names.get(phone, ""),
                "alias": alias_of(phone),
                "poll": room.poll and _ballot(room, room.poll, phone),
                "links": room.links,
                "ended": self._host.ended.is_set(),
            }

    def reasons(self, answer: int) -> Data:
        """Each verdict on one note, with the reader's reason."""
        room = self._room
        with room.lock:
            note, marking = room.results.numbered(answer), room.notes and room.notes.marking
        if not (note and note.marked and marking):
            raise LastWordsError("That note has not been judged yet, or its writer has replaced it.")
        marked = note.marked
        facts = [
            {
                "label": label,
                "question": marking.questions.get(label, ""),
                "verdict": marked.verdict(label),
                "why": marked.why.get(label, "The reader found nothing in the note that states this."),
                "overruled": label in marked.overruled,
            }
            for label in marking.labels(marked)
        ]
        unplaced = [{"text": text, "why": marked.why.get(text, "")} for text in marked.unplaced]
        return {"facts": facts, "unplaced": unplaced}

    def _seconds(self) -> float | None:
        deadline = self._host.deadline
        return None if deadline is None else round(max(deadline - time.monotonic(), 0), 1)


def _ballot(room: Room, poll: Poll, phone: int) -> Data:
    mine, is_closed = room.results.answers[poll.id].get(phone), room.is_closed(poll.id)
    ballot = {
        "id": poll.id,
        "kind": poll.question.kind,
        "unit": poll.question.unit,
        "options": [each._asdict() for each in poll.options],
        "allowance": poll.allowance,
        "facts": list(poll.marking.questions) if poll.marking else [],
        "longest": LONGEST_NOTE,
        "open": not is_closed,
        "mine": mine and mine.text,
        "frame": cost_of_note("", poll.marking.tokenizer) if poll.marking else 0,
        "rulings": [each.verdict for each in room.results.rulings[poll.id, phone].values()],
        "out": bool(mine and room.results.is_out(mine)),
    }
    if mine and mine.marked and is_closed and not room.hides_places and not ballot["out"]:
        marks = [each.marked for each in room.answers(poll.id)]
        ahead = sum(1 for each in marks if each and each.rank < mine.marked.rank)
        ballot |= {"marked": mine.marked, "place": ahead + 1 if all(marks) else None, "of": len(marks)}
    return ballot


def _stage(host: Host) -> Data:
    deck, room, stop, doorway = host.deck, host.room, host.stop, host.doorway
    students, route, lesson = room.students(), deck.route(), host.experiment
    door = {
        "address": doorway.short,
        "others": len(doorway.addresses) > 1,
        "print": list(doorway.small_print()),
        "names": [room.results.projected_name(phone) for phone in students[-_MOST_NAMES_PROJECTED:]],
    }
    return {
        "ended": host.ended.is_set(),
        "door": door if host.has_phones else None,
        "atDoor": host.shows_doorway and not host.counting,
        "page": as_data(host.page()._replace(notes="")),
        "students": len(students),
        "answers": _answers(host) if students and not host.counting else None,
        "deadline": host.deadline,
        "progress": sum(deck.stops.index(each) < deck.at for each in route) / max(len(route), 1),
        "extras": deck.extras,
        "atContents": host.shows_deck and deck.at_contents,
        "isChanged": bool(lesson and lesson.trial != lesson.first_trial),
        "playing": host.episode is not None,
        "choices": host.episode.choices if host.episode and not host.shows_doorway else [],
        "invite": host.episode.invite if host.episode else lesson and lesson.lesson.invite,
        "words": lesson.trial.words if lesson else "",
        "budget": lesson and lesson.trial.budget,
        "guessing": bool(stop and stop.slide.predict and not host.tally),
        "withdrawals": host.withdrawals,
    }


def _answers(host: Host) -> Data | None:
    if (poll := host.poll) is None:
        return None
    given, is_open = host.room.answers(poll.id), not host.room.is_closed(poll.id)
    chart = tallies.so_far(host.room, poll) if is_open and not host.episode else None
    return {
        "poll": poll.id,
        "open": is_open,
        "count": len(given),
        "judged": sum(1 for each in given if each.marked) if poll.marking else None,
        "chart": as_data(chart),
    }


def _desk(host: Host) -> Data:
    deck, room, poll = host.deck, host.room, host.poll
    with room.lock:
        names = room.results.names
        roster = [
            {"phone": phone, "name": names[phone], "shown": room.results.is_name_allowed(phone)}
            for phone in room.students()
            if names.get(phone)
        ]
        places = tallies.places_in(room, room.notes.id) if room.notes else {}
        sent = room.answers(room.notes.id, with_excluded=True) if room.notes else []
        notes = [_note(room, each, places) for each in sent]
    on_slide = not (host.shows_doorway or host.counting)
    return {
        "notes": host.page().notes if on_slide else _DOOR_NOTES if host.shows_doorway else "",
        "isRound": bool(poll and room.notes and poll.id == room.notes.id),
        "truth": poll.question.truth if poll and on_slide else "",
        "next": _next_step(host),
        "at": deck.at,
        "canReopen": host.can_reopen and on_slide,
        "roster": roster,
        "round": room.notes
        and f"{room.notes.id} {room.is_closed(room.notes.id)} {all(each.marked for each in sent)}",
        "handedIn": notes,
        "turnedAway": 0 if room.results.is_shared else len(room.turned_away),
        "modelFailed": bool(deck.examiner and deck.examiner.failure),
        "noGames": room.no_games,
    }


def _note(room: Room, note: Answer, places: dict[int, int]) -> Data:
    marked = note.marked or Marked(note.tokens)
    return {
        "number": note.number,
        "phone": note.phone,
        "alias": alias_of(note.phone),
        "name": room.results.names.get(note.phone, ""),
        "nameShown": room.results.is_name_allowed(note.phone),
        "text": note.text,
        "shown": bool(room.results.projected(note)),
        "out": room.results.is_out(note),
        "judged": note.marked is not None,
        "place": places.get(note.number),
        "tokens": marked.tokens,
        "held": len(marked.held),
        "wrong": len(marked.wrong),
        "score": marked.score,
    }


def _next_step(host: Host) -> str:
    """What a step forward will do."""
    poll, deck = host.poll, host.deck
    if host.counting or host.shows_doorway:
        return "Go to the slides" if not host.episode else "Go to the story"
    if host.warning and poll and poll.marking:
        return "Skip this round"
    if host.episode:
        return host.episode.next_step
    if poll and host.tally < tally_pages(poll) and host.room.answers(poll.id):
        if host.tally:
            return "What the best notes did"
        if host.is_closed:
            return "Show the leaderboard" if poll.marking else "Show the guesses"
        return "Close the round, and check the notes" if poll.marking else "Close, and show the guesses"
    if poll and not host.is_closed and host.room.students():
        return "No notes yet: skip this round" if poll.marking else "No guesses yet: skip this question"
    if deck.at_end:
        return ""
    following = next((each for each in deck.route() if deck.stops.index(each) > deck.at), None)
    return deck.page_at(following).title if following else "The closing page"


def _outline(deck: Deck) -> list[Data]:
    return [
        {
            "at": at,
            "section": stop.unit.heading,
            "title": deck.page_at(stop).title,
            "contest": stop.is_writing,
        }
        for at, stop in enumerate(deck.stops)
        if deck.extras or not stop.slide.extra
    ]
