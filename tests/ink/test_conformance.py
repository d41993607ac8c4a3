"""Other people's stories, and generated ones, against their transcripts and against inkjs."""

import json

from ink_players import CASES, INTERCEPT, inkjs, needs_inkjs, needs_samples, transcript
from ink_programs import program
from lastwords.ink import compile_ink


def layout(story_json):
    """Every instruction by its path, with the differences that are only spelling taken out."""
    found = {}

    def spelled(key, value, path):
        if key in ("->", "*", "f()", "->t->", "CNT?", "^->") and value.startswith("."):
            steps = list(path)
            for step in value[1:].split("."):
                steps = steps[:-1] if step == "^" else [*steps, step]
            return key, ".".join(steps)
        if key in ("temp=", "VAR=", "VAR?", "^var"):
            return key.replace("temp", "VAR"), value.removeprefix("&")
        return key, value

    def visit(container, path):
        *code, named = container
        for index, item in enumerate(code):
            if isinstance(item, list):
                visit(item, (*path, (item[-1] or {}).get("#n", str(index))))
            elif isinstance(item, dict):
                here = (*path, str(index))
                found[here] = dict(spelled(key, value, here) for key, value in item.items())
            else:
                found[*path, str(index)] = item
        for name, item in (named or {}).items():
            if isinstance(item, list):
                visit(item, (*path, name))
            else:
                found[*path, name] = item

    visit(json.loads(story_json)["root"], ())
    return found


@needs_samples
def test_every_ink_proof_case_gives_its_transcript():
    assert len(CASES) == 130
    for case in CASES:

        def read(name, case=case):
            return (case / name).read_text("utf-8")

        compiled = compile_ink(read("story.ink"), loader=read)
        shown = transcript(compiled.json, map(int, read("input.txt").split()))
        assert shown.rstrip() == read("transcript.txt").rstrip(), case.name


@needs_samples
@needs_inkjs
def test_the_intercept_plays_in_inkjs_as_its_own_build_does():
    source = INTERCEPT.read_text("utf-8")
    builds = [compile_ink(source).json, inkjs([{"source": source}])[0]["json"]]
    assert layout(builds[0]) == layout(builds[1])
    ours, theirs = inkjs([{"json": build, "seeds": list(range(200)), "steps": 2000} for build in builds])
    assert ours == theirs
    assert len({json.dumps(each) for each in ours}) > 190


@needs_inkjs
def test_generated_programs_compile_and_play_as_with_inkjs():
    sources = [program(seed) for seed in range(25)]
    ours = [compile_ink(source).json for source in sources]
    theirs = [result["json"] for result in inkjs([{"source": source} for source in sources])]
    for seed, (our, their) in enumerate(zip(ours, theirs, strict=True)):
        assert layout(our) == layout(their), seed
    plays = inkjs([{"json": build, "seeds": [1, 2, 3], "steps": 500} for build in ours + theirs])
    assert plays[: len(ours)] == plays[len(ours) :]
    assert sum(each[-1] == ["The end.\n", []] for seeds in plays for each in seeds) > len(plays)
