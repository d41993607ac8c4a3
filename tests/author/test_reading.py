"""What `check` finds without playing."""

import pytest

from lastwords.author.lint.pack import Reading
from lastwords.storage.packs.loading import find_pack
from lastwords.storage.vocabularies import load_tokenizer
from playing import write_pack

PORT = {"port": {"match": ["port 8443"], "wrong": ["port 8080"]}}
TEACHES = 'YOU: It is port 8443.\n{knows("port"): Good.}\n'


def told(checked, *kinds):
    return [(each.severity, each.line, each.message) for each in checked.diagnostics if each.kind in kinds]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('{knows("prot"): Yes.}', 'knows(): there is no fact "prot". Did you mean "port"?'),
        ('CONST F = "pot"\n{misremembers(F): Yes.}', 'no fact "pot". Did you mean "port"?'),
        ('~ compact("sumary")', 'no strategy "sumary". Did you mean "summary"?'),
        ('~ start_job("scna")', 'no job "scna". Did you mean "scan"?'),
        ('{has_trait("drry"): Yes.}', 'no trait "drry". Did you mean "dry"?'),
        ('~ work_on("logn")', 'no feature "logn". Did you mean "login"?'),
        ('~ pass_time("ten")', "needs a number"),
        (
            "AII: Hello.",
            'no speaker "AII", so this is narration, which the AI does not hear. Did you mean "AI"?',
        ),
        ("{true: SHEL: ls}", 'Did you mean "SHELL"?'),
        ("SHELL: cat # atach: a.log", 'no tag "atach". Did you mean "attach"?'),
        ("SHELL: cat # attach a.log", 'Did you mean "# attach: a.log"?'),
        ("SHELL: cat # attach: b.log", "b.log: there is no such file"),
        ("SHELL: cat # attach: ../../secret", "outside the pack"),
        ("SHELL: cat # attach", "needs a value"),
        ("A poem. # poem: none.py", "none.py: there is no such file"),
        ("VAR used = 0\nA poem. # poem: poem.py", 'no variable "usde". Did you mean "used"?'),
        ("VAR name = 0\nWho? # ask: nmae", 'no variable "nmae". Did you mean "name"?'),
        ("The end. # ending: kpet", 'no ending "kpet". Did you mean "kept"?'),
        ("EXTERNAL nows(x)", 'no function "nows". Did you mean "knows"?'),
        ("-> nowere\n=== nowhere", "Did you mean 'nowhere'?"),
    ],
)
def test_a_name_that_does_not_exist_is_an_error_on_its_line(checking, line, words):
    checked = checking(
        f"{TEACHES}{line}\n-> END",
        moves=30,
        facts=PORT,
        endings={"kept": "Kept"},
        jobs={"scan": {"kind": "count", "file": "a.log"}},
        engram={"traits": {"dry": "You are dry."}},
        episode={"clipboard": {"features": [{"id": "login", "check": "ok"}]}},
        files={"a.log": "one\n", "poem.py": "x = {{usde}}"},
    )
    [error] = [each for each in checked.diagnostics if each.severity == "error"]
    assert words in error.message
    assert (error.file[-5:], error.line) == ("1.ink", 4 + line.startswith(("VAR", "CONST")))


def test_a_wrong_name_is_found_where_play_never_goes(checking):
    checked = checking(f'{TEACHES}-> END\n=== unused\n{{knows("prot"): Yes.}}\n-> END', facts=PORT)
    assert [line for _, line, _ in told(checked, "name")] == [6]


def test_an_external_with_the_wrong_arity_is_told_once(checking, tmp_path):
    checking("Hello.", moves=1)
    script = tmp_path / "pack/episodes/2.ink"
    script.write_text("EXTERNAL knows(a, b)\n{knows(1, 2)}\n")
    checked = checking("Hello.", moves=9, episodes=[{"file": "2.ink"}])
    assert [(each.line, each.message) for each in checked.diagnostics] == [
        (1, "the engine's function is `knows(fact)`. Declare and call it so.")
    ]


def test_story_yaml_is_checked_against_the_files(checking, tmp_path):
    checked = checking(
        "Hello.\n-> END\n=== dying\nOh.\n-> DONE",
        episodes=[{"file": "1.ink", "events": {"death": "dieing"}}, {"file": "absent.ink"}],
        jobs={"scan": {"kind": "count", "file": "absent.log"}},
    )
    lines = (tmp_path / "pack/story/story.yaml").read_text().split("\n")
    found = {lines[line - 1].strip(" -"): message for _, line, message in told(checked, "name")}
    assert found.keys() == {"death: dieing", "file: absent.ink", "file: absent.log"}
    assert 'Did you mean "dying"?' in found["death: dieing"]


def test_facts_that_nothing_teaches_or_asks_for(checking):
    facts = {name: {"match": [f"{name} here"]} for name in ("said", "pasted", "narrated", "absent", "idle")}
    facts["built"] = {"match": ["built 12"]}
    asks = "".join(f'{{knows("{name}")}}' for name in facts if name != "idle")
    script = (
        f"YOU: said here; idle here\nSHELL: # attach: a\nIt is narrated here.\nYOU: built {{3 * 4}}\n{asks}"
    )
    messages = [
        message for *_, message in told(checking(script, facts=facts, files={"a": "pasted here"}), "fact")
    ]
    assert [message.split(":")[0].split(". ")[0] for message in messages] == [
        'no line teaches the fact "narrated"',
        'no line teaches the fact "absent"',
        'no scene asks for the fact "idle"',
    ]
    assert "only narration" in messages[0]


def test_phrases_that_cannot_work(checking):
    facts = {"port": {"match": ["port 8443", "!!", "{nmae}"], "wrong": ["8443 ports"]}}
    found = told(checking(f'VAR name = ""\n{TEACHES}', facts=facts), "fact", "name")
    assert [severity for severity, *_ in found] == ["warning", "error", "warning"]


@pytest.mark.parametrize(
    ("episode", "severity", "words"),
    [
        ({"budget": 12, "carry": 0}, "error", "a budget of 12 cannot work: the rules take 11 tokens"),
        ({"budget": 100, "carry": 100}, "error", "room to carry 81 at most"),
        ({"carry": 4}, "warning", "a note of one word costs 5"),
        ({"carry": 40, "quicksave": {"allowance": 20}}, "warning", "nobody gains by saving"),
    ],
)
def test_budgets_and_allowances_that_cannot_work(checking, episode, severity, words):
    [(found, _, message)] = told(checking("Hello.", episode=episode, system="Be very brief."), "budget")
    assert found == severity
    assert words in message


@pytest.mark.parametrize(
    ("line", "lost"),
    [
        (r"AI: Look in C:\temp for it.", r"\temp"),
        (r"The path is C:\Users.", r"\Users"),
        ("AI: Use n // 2 here.", "// 2 here."),
        ("AI: return (low + high) // 2", "// 2"),
        ("AI: Try total // count", "// count"),
        ("The note says n // 2", "// 2"),
        ("YOU: See https://example.org/a.", "//example.org/a."),
        ("* YOU: It is at http://example.org", "//example.org"),
        ("YOU: That is issue #12.", "#12."),
        ("YOU: That was PR #7, I think.", "#7, I think."),
        ("AI: It is written in C# now.", "# now."),
        ("AI: Add #include at the top.", "#include at the top."),
        ("SHELL: cp logs/*.txt old/*/", "/*"),
        ('SHELL: It sent {"port": 1} back.', "braces"),
        ("AI: In SQL, a <> b.", "<>"),
        ("* YOU: It is a list[int] now.", "[int]"),
    ],
)
def test_text_that_ink_would_damage(checking, line, lost):
    checked = checking(f"{line}\n- -> END", moves=1)
    [(severity, number, message)] = told(checked, "damage", "name")
    assert (severity, number) == ("warning", 2)
    assert lost in message


@pytest.mark.parametrize(
    "line",
    [
        "AI: That is all. // 2 lines were cut here",
        "AI: Is it? // said gently",
        "AI: Well // TODO finish this",
        "The door shuts // rain from here on",
        "// AI: n // 2",
        "* [Wait] // the long way round",
        "* YOU: Go on -> END // for now",
        "~ temp half = 4 / 2 // 2",
        r"AI: Use n /\/ 2 in C:\\temp, for issue \#12.",
        "AI: Perhaps. # guess",
        "AI: Perhaps #guess",
        "AI: Hello. /* softly */",
        '* YOU: I am fine[."], I say.',
        "AI: It is <>",
        "Nine o'clock: nobody comes.",
        "Note: the door is open.",
    ],
)
def test_ordinary_ink_is_left_alone(checking, line):
    assert told(checking(f"{line}\n- -> END", moves=1), "damage", "name", "ink") == []


def test_other_peoples_tags_and_speakers_are_warned_of_once(checking):
    script = "One. # MOOD: end\nTwo. # MOOD: big\nHARRIS: Well?\nHARRIS: Well?"
    assert [found[:2] for found in told(checking(script), "name")] == [("warning", 2), ("warning", 4)]


def test_an_empty_script(checking):
    assert told(checking(""), "ink") == [("warning", 1, "this script is empty. Write a line.")]


def reading(folder, *scripts, **keys):
    return Reading(find_pack(write_pack(folder, *scripts, **keys)), load_tokenizer())


def messages(read):
    return [each.message for each in (*read.findings, *read.idle_facts(()))]


@pytest.mark.parametrize(
    ("script", "keys", "words"),
    [
        (TEACHES + "{knows(port): Yes.}\n-> END\n=== port\n-> END", {"facts": PORT}, 'as in knows("port")'),
        (TEACHES + "VAR port = 0\n{knows(port): Yes.}", {"facts": PORT}, 'as in knows("port")'),
        (TEACHES + "Up. # test: prot", {"facts": PORT}, 'no fact "prot". Did you mean "port"?'),
        (TEACHES + "Up. # test: {true:port|prot}", {"facts": PORT}, 'no fact "prot"'),
        (TEACHES + "Up. # test: port # points: ten", {"facts": PORT}, "needs a whole number"),
        ("Up. # consequence: It held.", {}, "does nothing without a `# test:`"),
        ("Hi.", {"endings": {"kept": "Kept"}, "hints": {"kpet": "Try."}}, 'Did you mean "kept"?'),
        ("Hi.", {"episodes": [{"file": "1.ink"}, {"file": "1.ink"}]}, "Give it an `id` of its own"),
        (TEACHES, {"facts": {"port": {"match": ["port 8443", "*"]}}}, "never matches"),
    ],
)
def test_a_mistake_is_told_once_with_its_cause(tmp_path, script, keys, words):
    [message] = messages(reading(tmp_path, script, **keys))
    assert words in message


@pytest.mark.parametrize(
    "script",
    [
        "# title: The Relay\n# author: A. Writer\n# format: 2\n" + TEACHES,
        "YOU\uff1aIt is port 8443.\nUp. # test: port # points: 2",
        "YOU: It is port 8443.\n# test: port\nUp. # points: 2",
        'VAR end = "rt"\nYOU: It is port 8443.\n{knows("po{end}"): Up.}',
        'VAR port = "port"\nYOU: It is port 8443.\n{knows(port): Up.} # test: {port}',
    ],
)
def test_a_script_as_it_is_meant_to_be_written(tmp_path, script):
    facts = {"port": {"match": ["port|socket (number) 8443", "-wine"], "wrong": ["port *"]}}
    assert messages(reading(tmp_path, script, facts=facts)) == []


@pytest.mark.parametrize(
    ("last", "waking", "is_warned"),
    [
        ("AI: Bye.", "resume", True),
        ("-> coda\n=== coda\nAI: Bye.", "resume", True),
        ("AI: Bye.\n-> END\n= reentry", "resume", False),
        ("Only narration.", "resume", False),
        ("AI: Bye.", "pick_up", False),
    ],
)
def test_a_last_scene_that_a_death_would_cut_short(tmp_path, last, waking, is_warned):
    script = f"-> last\n=== last\n# scene\n{last}\n-> END\n=== waking\n-> {waking}"
    found = reading(tmp_path, script, episode={"events": {"wake": "waking"}}).findings
    assert [(each.kind, each.line) for each in found] == [("scene", 3)] * is_warned


def test_a_variable_spelt_another_way_in_a_later_episode(tmp_path):
    scripts = [f"VAR {name} = 0\nHi." for name in ("trust", "other", "Trust", "trust")]
    [finding] = reading(tmp_path, *scripts).findings
    assert finding.file.endswith("3.ink")
    assert 'episode 1 has "trust"' in finding.message


def test_a_language_that_we_lack_and_a_packs_own_words(tmp_path):
    assert messages(reading(tmp_path, "Hallo.", language="de")) == []
    (tmp_path / "story/words.toml").write_text(
        '[reply]\nnothing = "Nada."\nnothng = "Nada."\n[told]\nundone = "{x}"'
    )
    reader, texts, key, field = reading(tmp_path, "Hola.", language="es").findings
    assert "words.negations" in reader.message
    assert "said in English" in texts.message
    assert (key.line, field.line) == (3, 5)
    assert 'Did you mean "reply.nothing"?' in key.message
