"""The game's runtime gives the lines, tags and choices that bink and inkjs give."""

import re
from functools import partial

import pytest
from msgspec.structs import replace

from ink_players import (
    INTERCEPT,
    SAMPLES,
    as_shown,
    in_plain_ink,
    in_the_game,
    inkjs,
    needs_inkjs,
    needs_samples,
)
from ink_programs import program
from lastwords.ink import compile_ink

SCRIPTS = {
    "glue in a fallback": "- (top) Knock\n* [wait] -> top\n+ ->\n  <> knock.\n- -> END",
    "glue at a fallback's gather": "- (top) Knock\n* [wait] -> top\n* ->\n- <> knock.\n* [go] -> END",
    "glue after fallbacks used as a switch": """
        She thinks.
        -> decide ->
        <> Then she nods.
        * [go] -> END
        == decide
        + {RANDOM(1, 2) == 1} ->
        + ->
        - ->->
    """,
    "emptied lists remember their kind": """
        LIST deck = (ace), king
        VAR hand = ()
        ~ deck -= ace
        ~ hand += king
        One
        ~ hand = ()
        Two
        {LIST_ALL(deck)}; {LIST_INVERT(hand)}
    """,
    "threads between lines, counted": """
        - (top)
        <- side
        One {top}
        <- side
        Two
        + {CHOICE_COUNT() < 2} [{~p|q|r} {RANDOM(1, 99)}] -> END
        == side
        * side {&1|2|3} {CHOICE_COUNT()} -> top
    """,
    "a tunnel as a thread": """
        - (top)
        <- ask(-> top)
        Well?
        * -> END
        == ask(-> back)
        -> topic -> back
        == topic
        * Tea?
        * Rain?
        - ->->
    """,
}


def compare(source, seeds, loader=None):
    compiled = compile_ink(source, loader=loader)
    for seed in range(seeds):
        expected = in_plain_ink(compiled.json, seed)
        for reloading in (False, True):
            assert in_the_game(compiled, seed, reloading=reloading) == expected, (seed, source)


@pytest.mark.parametrize("source", SCRIPTS.values(), ids=SCRIPTS)
def test_idioms(source):
    compare(source, 4)


def test_generated_programs():
    for seed in range(200, 225):
        compare(program(seed), 2)


@needs_samples
def test_ink_proof():
    cases = [case.parent for case in SAMPLES.glob("ink-proof/*/story.ink")]
    assert len(cases) >= 130
    for case in cases:

        def read(name, case=case):
            return (case / name).read_text("utf-8")

        compare(read("story.ink"), 1, read)


@needs_samples
def test_the_intercept():
    compiled = compile_ink(INTERCEPT.read_text("utf-8"))
    for seed in range(20):
        assert in_the_game(compiled, seed, steps=2000) == in_plain_ink(compiled.json, seed, 2000)


def compare_with_inkjs(sources, seeds):
    """The machine plays our build, and inkjs's own, as inkjs plays that."""
    builds = [result["json"] for result in inkjs([{"source": source} for source in sources])]
    plays = inkjs([{"json": build, "seeds": seeds, "steps": 2000} for build in builds])
    for source, build, by_seed in zip(sources, builds, plays, strict=True):
        ours = compile_ink(source)
        theirs = partial(replace, ours.whole(), json=build)
        for compiled in (ours, replace(ours, whole=theirs)):
            for seed, play in zip(seeds, by_seed, strict=True):
                seen = in_the_game(compiled, seed, steps=2000)
                expected = [step for step in map(as_shown, play) if step != ("", [])]
                # inkjs throws before it gives the line that leads to a dead end.
                assert expected in (seen, [*seen[:-2], "fault"] if seen[-1] == "fault" else seen), seed


@needs_samples
@needs_inkjs
def test_the_intercept_in_inkjs():
    compare_with_inkjs([INTERCEPT.read_text("utf-8")], list(range(40)))


@needs_inkjs
def test_generated_programs_in_inkjs():
    def without_dice(source):  # inkjs rolls others, and rounds a negative quotient down
        source = source.replace("RANDOM(1, 6)", "4").replace("{~", "{&").replace("/ LIMIT", "* 2")
        return re.sub(r"shuffle( once| stopping)?", lambda kind: kind[1] or "cycle", source)

    compare_with_inkjs([without_dice(program(seed)) for seed in range(300, 312)], [1, 2])
