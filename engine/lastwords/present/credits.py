"""The credits: the game in figures, the player's notes in order, the score, and a few lines to share."""

from typing import NamedTuple

from lastwords.catalogue import Words
from lastwords.game import events
from lastwords.game.view import Story
from lastwords.present import reckoning
from lastwords.present.carry import name_of
from lastwords.present.phrases import Phrase, quoted, tokens
from lastwords.present.status import Sentence


class Letter(NamedTuple):
    """One carry. `number` is what `rewind` takes. In `lines`, a kept line has its speaker as its mark."""

    number: int
    heading: str
    episode: str
    lines: tuple[Phrase, ...]


class Place(NamedTuple):
    """A row of the table of scores."""

    name: str
    score: int
    is_yours: bool = False
    notes: tuple[str, ...] = ()


def byline(story: Story, words: Words) -> str:
    parts = [words("credits.by", author=story.author)] if story.author else []
    parts += [words("credits.version", version=story.version)] if story.version else []
    return " · ".join(parts)


def has_credits(end: events.End) -> bool:
    """Whether there is more to show than the figures."""
    return bool(end.notes or end.tests or end.endings or end.score is not None)


def figures(end: events.End, words: Words) -> list[Sentence]:
    lines, lives = words("screen.lines", count=end.lines), words("screen.lives", count=end.lives)
    cost = words("status.bill.cost", cost=end.cost) if end.cost else ""
    told = {
        "said": words("credits.said.told", lines=lines, tokens=tokens(end.tokens, words), lives=lives),
        "reread": f"{tokens(end.reread, words)}{cost}.",
    }
    if end.lives > 1 and (end.carried or end.lost) and end.score is None:
        since = (
            words("credits.since.life", label=each.label, life=each.since_life)
            for each in end.carried
            if each.since_life > 1
        )
        lists = {
            "always": [each.label for each in end.carried if each.since_life == 1]
            or [words("screen.nothing")],
            "since": list(since),
            "lost_first": list(end.lost[:1]),
        }
        told |= {name: f"{'; '.join(labels)}." for name, labels in lists.items() if labels}
    return [Sentence(words(f"credits.{name}"), text) for name, text in told.items()]


def letters(end: events.End, words: Words) -> list[Letter]:
    def lines(carry: events.PastCarry) -> tuple[Phrase, ...]:
        found = tuple(
            Phrase(each.text, "carried")
            if each.kind == "note"
            else Phrase(each.text, "", name_of(each, words))
            for each in carry.memory
        )
        return found or (Phrase(words("credits.note.empty"), "quiet"),)

    return [
        Letter(each.number, words("credits.note", life=each.life + 1), each.title, lines(each))
        for each in end.notes
    ]


def endings(end: events.End) -> list[Phrase]:
    """This one, and a hint for each that has not been found."""
    found = [Phrase(end.title, "carried", "✓")] if end.title else []
    return found + [Phrase(hint, "quiet", "?") for hint in end.hints]


def score(end: events.End, words: Words) -> list[str]:
    """The score and how it stands to par; nothing if the story is not scored."""
    if end.score is None:
        return []
    if end.par is None:
        told = [f"{words('credits.score')}: {words.number(end.score)}."]
    else:
        verdict = "over" if end.score > end.par else "level" if end.score == end.par else "under"
        told = [
            f"{words('credits.score')}: {words('credits.score.of', score=end.score, par=end.par)}.",
            words(f"credits.score.{verdict}", count=end.par - end.score),
            *_ladder(end, words),
        ]
    return [*told, words("credits.score.practice")] if end.practice else told


def _ladder(end: events.End, words: Words) -> list[str]:
    """How far up the machines the player has come, and how the next one does it."""
    machines = [each for each in end.rivals if each.name != "sent"]
    if not machines:
        return []
    ahead = [each for each in machines if each.score > (end.score or 0)]
    told = [words("shift.ladder", passed=len(machines) - len(ahead), count=len(machines))]
    if ahead:
        nearest = min(ahead, key=lambda each: each.score)
        told.append(words("shift.next_rung", name=nearest.label or nearest.name, score=nearest.score))
        told.append(words(f"shift.method.{nearest.name}"))
    return told


def places(end: events.End, words: Words) -> list[Place]:
    """The player, par and the rivals, best first. A tie goes to the player."""
    if end.score is None:
        return []
    found = [Place(words("credits.you"), end.score, is_yours=True)]
    found += [Place(words("credits.par"), end.par, notes=end.par_notes)] if end.par is not None else []
    found += [Place(each.label or each.name, each.score, notes=each.notes) for each in end.rivals]
    return sorted(found, key=lambda place: -place.score)


def share(end: events.End, story: Story, words: Words) -> list[str]:
    if end.share:
        return list(end.share)
    lives = words("screen.lives", count=end.lives)
    lines = [
        f"{story.title}: {end.title}" if end.title else story.title,
        words("credits.share.lives", lives=lives, tokens=tokens(end.tokens, words)),
        *score(end, words)[:1],
    ]
    if end.tests:
        lines.append(f"{reckoning.marks(end.tests)} {reckoning.tally(end.tests, words)}")
    if notes := [each.text for carry in end.notes for each in carry.memory if each.kind == "note"]:
        lines.append(words("credits.share.note", note=quoted(notes[-1], words, 140)))
    return lines
