"""What happens between the lines of a story, in words."""

from lastwords.catalogue import Words
from lastwords.game import events
from lastwords.game.view import Story
from lastwords.present.highlight import file_name
from lastwords.present.phrases import listed, tokens


def over_title(event: events.EpisodeStart, story: Story | None, words: Words) -> str:
    """A scored game in one part is not an episode of anything."""
    if story and story.scored and len(story.episodes) == 1:
        return story.title
    return words("event.episode", number=event.number)


def aside(line: events.Line, words: Words) -> str:
    """What stands between a speaker's name and a line that is not simply said."""
    key = {"repeat": "event.again", "jot": "event.jot"}.get(line.style or "")
    return words(key) if key else ""


def said_and_code(line: events.Line) -> tuple[str, str | None]:
    """The line's own words, and its file unless a death fell before that."""
    if line.attachment is None or (line.cut and line.code_at >= len(line.text)):
        return line.text.rstrip("\n"), None
    return line.text[: line.code_at].rstrip("\n"), line.text[line.code_at :].rstrip("\n")


def picture(event: events.Picture, words: Words) -> str:
    return words("event.picture", alt=event.alt or file_name(event.file))


def death(event: events.Death, words: Words) -> str:
    return words(
        f"event.{event.cause}", life=event.life, used=event.used, budget=event.budget, wanted=event.wanted
    )


def wake(event: events.Wake, words: Words) -> str:
    carried = tokens(event.carried, words) if event.carried else words("screen.nothing")
    return words("event.wake", life=event.life, carried=carried)


def receipt(event: events.Compacted, words: Words) -> list[str]:
    if event.jam:
        reason = words(f"event.jam.{event.jam}")
        return [words("event.jammed", strategy=event.strategy, reason=reason, before=event.before)]
    lines = [words("event.compacted", strategy=event.strategy, before=event.before, after=event.after)]
    if event.summary:
        lines.append(event.summary)
    if event.kept or event.lost:
        lines.append(
            words("event.compacted_facts", kept=len(event.kept), lost=len(event.lost), loss=event.loss)
        )
    return lines + listed(words("event.kept"), event.kept) + listed(words("event.lost"), event.lost)


def job(event: events.JobChanged, words: Words) -> str:
    minutes = words("screen.minutes", count=event.minutes)
    return words("event.job", name=event.name, minutes=minutes, state=words(f"event.job.{event.state}"))


def feature(event: events.FeatureChanged, words: Words) -> str:
    told = words(f"event.feature.{event.status}", title=event.title or event.id)
    return f"{told} {words('event.feature.undone')}" if event.undone else told


def role(event: events.RoleChanged, words: Words) -> str:
    return words("event.role", role=words(f"agent.{event.role}"), tokens=tokens(event.used, words))
