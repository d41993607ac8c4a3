"""Each thing that happened, in the words and at the pace that `present` gives it."""

from lastwords.catalogue import Words
from lastwords.frontends.web.worker.plain import Data, plain
from lastwords.game import events
from lastwords.game.view import Story
from lastwords.present import credits, happenings, reckoning
from lastwords.present.emphasis import runs_of
from lastwords.present.highlight import file_name
from lastwords.present.pacing import Entry
from lastwords.present.phrases import capitalized


def worded(entry: Entry, story: Story, words: Words) -> Data:
    match entry:
        case events.Line():
            return _line(entry, words)
        case events.EpisodeStart():
            return {
                "kind": "episode",
                "over": happenings.over_title(entry, story, words),
                "text": entry.title,
            }
        case events.Death(cause="overflow"):
            return {"kind": "exception", "text": happenings.death(entry, words)}
        case events.Death():
            return {"kind": "divider", "tone": "ember", "text": happenings.death(entry, words)}
        case events.Wake():
            life = capitalized(words("screen.life", life=entry.life))
            return {"kind": "waking", "life": life, "text": happenings.wake(entry, words)}
        case events.RoleChanged():
            return {"kind": "divider", "tone": "ember", "text": happenings.role(entry, words)}
        case events.Compacted():
            return _report("danger" if entry.jam else "system", *happenings.receipt(entry, words))
        case events.JobChanged():
            return _report("danger" if entry.state == "orphaned" else "ember", happenings.job(entry, words))
        case events.FeatureChanged():
            return _report("danger" if entry.undone else "ember", happenings.feature(entry, words))
        case events.Picture():
            shown = {"file": entry.file, "alt": entry.alt, "classes": entry.classes}
            return {"kind": "picture", "text": happenings.picture(entry, words), **shown}
        case events.Sound():
            return {"kind": "sound", "file": entry.file, "loop": entry.loop}
        case events.Clear():
            return {"kind": "clear"}
        case events.Reckoning():
            return {"kind": "reckoning", **_reckoning(entry.tests, words)}
        case events.End():
            return _credits(entry, story, words)
        case events.Error(fatal=True):
            return {"kind": "fault", "text": entry.message}
    return _report("danger" if isinstance(entry, events.Error) else "quiet", entry.message)


def letters(end: events.End, words: Words) -> list[Data]:
    """Each carry so far, with the `note` that the player wrote at it."""
    notes = (" ".join(each.text for each in carry.memory if each.kind == "note") for carry in end.notes)
    return [
        plain(each) | {"note": note} for each, note in zip(credits.letters(end, words), notes, strict=True)
    ]


def _line(line: events.Line, words: Words) -> Data:
    text, code = happenings.said_and_code(line)
    runs = runs_of(line, text)
    return {
        "kind": "line",
        "text": "".join(run.text for run in runs),
        "runs": [list(run) for run in runs],
        "classes": line.classes,
        "code": code,
        "file": file_name(line.attachment or ""),
        "speaker": line.speaker,
        "role": line.role,
        "style": line.style,
        "aside": happenings.aside(line, words),
        "tokens": line.tokens,
        "cut": line.cut,
    }


def _report(tone: str, *lines: str) -> Data:
    return {"kind": "report", "tone": tone, "lines": lines}


def _reckoning(tests: tuple[events.FactTest, ...], words: Words) -> Data:
    return {"tally": reckoning.tally(tests, words), "accounts": plain(reckoning.accounts(tests, words))}


def _credits(end: events.End, story: Story, words: Words) -> Data:
    found = words("credits.endings.found", found=end.found, count=end.endings)
    return {
        "kind": "credits",
        "text": end.title or end.ending or "",
        "byline": " · ".join(filter(None, [story.title, credits.byline(story, words)])),
        "figures": plain(credits.figures(end, words)),
        "score": credits.score(end, words),
        "places": plain(credits.places(end, words)),
        "reckoning": _reckoning(end.tests, words),
        "letters": letters(end, words),
        "found": found if end.endings else "",
        "hints": end.hints,
        "share": credits.share(end, story, words),
    }
