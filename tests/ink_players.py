"""Players of compiled ink: our own, and as oracles bink, and inkjs where it is installed."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from bink.story import Story

from lastwords.ink import compile_ink
from lastwords.ink.faults import PlayError
from lastwords.ink.runtime import Runtime

SAMPLES = Path(os.environ.get("INK_SAMPLES") or Path(__file__).parents[2] / "shared" / "ink-samples")
INTERCEPT = SAMPLES / "the-intercept" / "TheIntercept.ink"
CASES = [
    case.parent
    for case in sorted(SAMPLES.glob("ink-proof/*/metadata.json"))
    if not json.loads(case.read_text("utf-8")).get("hide")
]
STEPS = 150

needs_samples = pytest.mark.skipif(not SAMPLES.is_dir(), reason="needs INK_SAMPLES, or ../shared/ink-samples")
needs_inkjs = pytest.mark.skipif(
    not (os.environ.get("INKJS") and shutil.which("node")),
    reason="needs Node, and INKJS naming a folder that holds node_modules/inkjs",
)


def inkjs(jobs):
    done = subprocess.run(
        ["node", str(Path(__file__).parent / "ink" / "inkjs.js")],
        input=json.dumps(jobs).encode(),
        capture_output=True,
        check=True,
    )
    return json.loads(done.stdout)


def load(story_json, seed=0):
    story = Story(story_json)
    story.set_allow_external_function_fallbacks(True)
    story.load_state(json.dumps({**json.loads(story.save_state()), "storySeed": seed}))
    return story


def play(story_json, seed, steps=2000):
    """Lines and choices, each with the author's tags, over one seeded play. Empty lines are left out."""
    story, seen, errors, luck = load(story_json, seed), [], [], seed
    story.set_error_handler(lambda message, is_error: errors.append(message) if is_error else None)
    while len(seen) < steps and not errors:
        if story.can_continue():
            text, tags = story.cont().removesuffix("\n"), list(story.tags)
            if text or tags:
                seen.append((text, tags))
        elif choices := story.choices:
            seen.append([(text, list(choices.get_tags(i))) for i, text in enumerate(choices)])
            luck = (luck * 75 + 74) % 65537
            story.choose_choice_index(luck % len(choices))
        else:
            break
    return seen + ["dead end" if "ran out" in message else "error" for message in errors]


def transcript(story_json, picks=()):
    """What ink-proof's players print, taking the choices with these numbers."""
    story, picks, shown = load(story_json), list(picks), ""
    while True:
        while story.can_continue():
            shown += story.cont()
            if tags := list(story.tags):
                shown += f"# tags: {', '.join(tags)}\n"
        if not story.choices:
            return shown
        shown += "\n" + "".join(f"{n}: {text}\n" for n, text in enumerate(story.choices, 1)) + "?> "
        if not picks:
            return shown
        story.choose_choice_index(picks.pop(0) - 1)


def run(source, *picks, **options):
    return transcript(compile_ink(source, **options).json, picks)


def as_shown(step):
    """A step of either player, without what the game leaves out."""
    if isinstance(step, str):
        return "fault"
    return (step[0].strip(), step[1]) if isinstance(step[0], str) else [text.strip() for text, _ in step]


def in_plain_ink(story_json, seed, steps=STEPS):
    return [as_shown(step) for step in play(story_json, seed, steps)]


def in_the_game(compiled, seed, *, reloading=False, steps=STEPS):
    runtime, seen, luck = Runtime(compiled, {}, seed), [], seed
    try:
        while len(seen) < steps:
            if reloading:
                runtime.restore(runtime.save())
            if runtime.can_continue():
                step = runtime.step()
                if step.text or step.tags:
                    seen.append((step.text, list(step.tags)))
            elif options := runtime.options():
                seen.append([option.text for option in options])
                luck = (luck * 75 + 74) % 65537
                runtime.choose(options[luck % len(options)])
            else:
                break
    except PlayError:
        seen.append("fault")
    return seen
