"""The lines that `--plain` writes for what is neither a line of the story nor a prompt."""

from collections.abc import Iterator, Sequence

from lastwords.catalogue import Words
from lastwords.game import events
from lastwords.game.view import Story
from lastwords.present import credits, happenings, reckoning, status
from lastwords.present.phrases import listed, shortened

_LOST_LINES_LISTED = 15
_LONGEST_LOST_LINE = 200


def report(event: events.Event, words: Words) -> list[str]:
    match event:
        case events.Picture():
            return [f"[{happenings.picture(event, words)}]"]
        case events.Clear():
            return [""]
        case events.Death():
            return ["", happenings.death(event, words), ""]
        case events.Wake():
            return ["", f"--- {happenings.wake(event, words)} ---", ""]
        case events.Compacted():
            return [f"[{line}]" for line in happenings.receipt(event, words)]
        case events.JobChanged():
            return [f"[{happenings.job(event, words)}]"]
        case events.FeatureChanged():
            return [f"[{happenings.feature(event, words)}]"]
        case events.RoleChanged():
            return [f"[{happenings.role(event, words)}]"]
        case events.Reckoning() if event.tests:
            return list(_reckoning("reckoning.title", event.tests, words))
        case events.WindowShown():
            messages = (f"  {each.role} ({each.tokens}): {each.content.rstrip()}" for each in event.messages)
            return [words("plain.window", used=event.used, budget=event.budget), *messages]
        case events.StatusShown():
            return [f"{heading}: {text}" for heading, text in status.sentences(event, words)]
        case events.Forgotten():
            return list(_forgotten(event, words))
        case events.Debug():
            return list(_debug(event, words))
        case events.Error():
            return [event.message if event.fatal else words("plain.error", message=event.message)]
        case events.Notice():
            return [f"[{event.message}]"]
    return []


def ending(end: events.End, story: Story | None, words: Words) -> Iterator[str]:
    name = f"{end.title} ({end.ending})" if end.title else end.ending
    yield from ("", f"=== {': '.join(filter(None, [words('credits.end'), name]))} ===")
    if story and (byline := credits.byline(story, words)):
        yield f"{story.title} · {byline}"
    yield from credits.score(end, words)
    yield from (f"{heading}: {text}" for heading, text in credits.figures(end, words))
    if not credits.has_credits(end):
        return
    if end.tests:
        yield f"{words('reckoning.whole')}: {reckoning.tally(end.tests, words)}."
        if story and len(story.episodes) > 1:  # otherwise it has only just been told
            for outcome in ("lost", "wrong"):
                labels = [test.label for test in end.tests if test.outcome == outcome]
                yield from listed(words(f"reckoning.{outcome}").capitalize(), labels)
    if end.notes:
        yield from _heading(words("credits.notes"))
        for number, heading, episode, lines in credits.letters(end, words):
            yield f"{number}. {heading} ({episode})" if episode else f"{number}. {heading}"
            yield from (f"   {line.mark}: {line.text}" if line.mark else f"   {line.text}" for line in lines)
        yield words("plain.rewind")
    if len(places := credits.places(end, words)) > 1:
        yield from _heading(words("credits.score"))
        for place in places:
            yield f"{place.name}: {words.number(place.score)}"
            yield from (f"   {note}" for note in place.notes)
    if end.endings > 1 and end.score is None:
        yield from _heading(words("credits.endings.found", found=end.found, count=end.endings))
        yield from (f"{words('credits.endings.unfound')}: {hint}" for hint in end.hints)
    if story:
        yield from _heading(words("credits.share"))
        yield from credits.share(end, story, words)


def _heading(text: str) -> tuple[str, str]:
    return "", f"--- {text} ---"


def _reckoning(title: str, tests: Sequence[events.FactTest], words: Words) -> Iterator[str]:
    yield from _heading(f"{words(title)}: {reckoning.tally(tests, words)}")
    for asked, outcome, answer, consequence in reckoning.accounts(tests, words):
        yield f"{outcome.capitalize()}: {asked.text}"
        yield from (f"   {text}" for text in (answer, consequence) if text)


def _forgotten(event: events.Forgotten, words: Words) -> Iterator[str]:
    if not event.lines:
        yield words("plain.repeat.none")
        return
    for line in event.lines[-_LOST_LINES_LISTED:]:
        yield f"  {line.id}. {line.speaker}: {shortened(line.text, _LONGEST_LOST_LINE)} ({line.tokens})"
    if len(event.lines) > _LOST_LINES_LISTED:
        yield words("plain.repeat.more", shown=_LOST_LINES_LISTED, count=len(event.lines))
    yield words("plain.repeat", count=event.repeats)


def _debug(event: events.Debug, words: Words) -> Iterator[str]:
    yield f"{words('panel.source')}: {event.source or words('panel.no_line')} {event.text}".rstrip()
    for belief in ("known", "wrong", "unknown"):
        names = [name for name, each in event.facts.items() if each == belief]
        yield from listed(f"{words('panel.facts')} ({words(f'panel.{belief}')})", names)
    yield from listed(
        words("panel.variables"), [f"{name} = {value}" for name, value in event.variables.items()]
    )
    yield from listed(words("panel.knots"), event.knots)
    yield words("plain.debug")
