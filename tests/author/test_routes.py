"""`lastwords test`: routes, lists of notes, and recording a save."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lastwords.author.tests.notes import try_notes
from lastwords.author.tests.recording import record_route
from lastwords.author.tests.routes import play_route
from lastwords.author.tests.suite import files_to_run, passing_routes, run_file
from lastwords.game.events import End
from lastwords.storage.packs.loading import load_pack
from playing import ROOT, Player, mutations, run, write_pack
from released import saves_of

FIRST = """
    VAR name = "Nobody"
    VAR trust = 0
    LIST mood = calm, cross
    -> hall
    === hall
    # scene
    YOU: The relay is on port 8443.
    AI: Who am I? # ask: name
    * YOU: Go left, by the "old" stairs.
        ~ trust++
    * YOU: Go right.
    * [Wait]
        The first wait.
    * [Wait]
        The second wait.
    - -> cellar
    === cellar
    # scene
    + YOU: Tell me a very long story about the cellar.
        AI: It was dark, and it went on being dark for a remarkably long time.
        -> cellar
    + [Leave]
        -> END
"""
SECOND = """
    VAR trust = 0
    You roll {RANDOM(1, 1000)}.
    * [Ask]
    - {knows("port"): AI: Port 8443. # ending: up|AI: No idea. # ending: down}
    -> END
"""
TO_THE_CELLAR = "answer Pilot\nchoose Go right.\n"
TO_A_DEATH = TO_THE_CELLAR + "choose Tell me ...\n" * 2
WHOLE = TO_A_DEATH + "note port 8443\ndone\nchoose Leave\nkeep port 8443\ndone\nchoose Ask\n"


def written(folder):
    return write_pack(
        folder,
        FIRST,
        SECOND,
        format=2,
        facts={"port": {"match": ["port 8443"], "wrong": ["port *"]}},
        endings={"up": "Up", "down": "Down"},
        episode={"budget": 90, "carry": 20, "repeats": 2},
    )


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    return load_pack(written(tmp_path_factory.mktemp("pack")))


@pytest.mark.parametrize(
    "route",
    [
        WHOLE + "expect ending up\nexpect ending\nexpect knows port\nexpect line AI: Port 8443",
        TO_A_DEATH + "expect death in cellar\nexpect death\ndone\nexpect lost port\nexpect alive",
        TO_A_DEATH + "note port 80\ndone\nexpect misremembers port\nexpect seen relay ... 8443",
        TO_A_DEATH + "keep YOU: The relay ...\ndone\nexpect knows port",
        TO_A_DEATH + "note hello\n  | port 8443\ndone\nexpect knows port",
        TO_A_DEATH + "done\nrepeat The relay...\nexpect knows port",
        TO_THE_CELLAR + "say Which port?\nexpect line 8443\nexpect var name = Pilot\nexpect unseen dark",
        "answer\nCHOOSE:  YOU: Go left, by the “old” stairs.\nexpect var trust = 1",
        "answer\nchoose (2) Wait\nexpect line The second wait",
        "var trust = 4\nanswer\nchoose Go left…\nexpect var trust = 5",
        "var mood = (cross)\nexpect var mood = (cross)",
        "episode 2\ngiven note: port 8443\nchoose Ask\nexpect ending up",
        "budget 500\n" + TO_A_DEATH + "expect alive",
    ],
)
def test_a_route_that_holds_passes(pack, route):
    assert play_route(pack, route).failures == []


@pytest.mark.parametrize(
    ("route", "words"),
    [
        ("answer\nchoose Turn right.", 'The nearest is "Go right."'),
        ("answer\nchoose Go", 'there is no choice "Go" here'),
        ("answer\nchoose Go ...", "more than one choice"),
        ("answer\nchoose (3) Wait", "there is no choice"),
        ("choose Go right.", 'waits for an `answer` to "AI: Who am I?"'),
        (TO_A_DEATH + "choose Leave", "the AI has died in cellar"),
        (TO_THE_CELLAR + "done", "of 90 tokens used"),
        (WHOLE + "choose Ask", "the story is over"),
        (TO_A_DEATH + "note " + "word " * 40, "20"),
        (TO_A_DEATH + "keep The relay is on port 80.", 'The nearest is "The relay is on port 8443."'),
        (WHOLE + "expect ending down", "the ending is up, not down"),
        (WHOLE + "expect ending upp", 'Did you mean "up"?'),
        (TO_THE_CELLAR + "expect ending up", "no ending yet"),
        (
            TO_THE_CELLAR + "expect lost port",
            'port to be lost, but the AI knows it, from "The relay is on port 8443',
        ),
        (TO_THE_CELLAR + "expect lost prot", 'Did you mean "port"?'),
        (TO_A_DEATH + "done\nexpect knows port", "port to be known, but nothing in the window states it"),
        (TO_A_DEATH + "expect death in hall", "died in cellar, not in hall"),
        (TO_THE_CELLAR + "expect death", "the AI is alive"),
        (TO_THE_CELLAR + "expect line The relay", "write `expect seen`"),
        (TO_THE_CELLAR + "expect unseen relay", "it has been shown"),
        (TO_THE_CELLAR + "expect var trust = 1", "trust is 0, not 1"),
        ("expect knows", "needs something after it"),
        ("expect know port", 'Did you mean "knows"?'),
        ("chose Go right.", 'Did you mean "choose"?'),
        ("answer\nseed 3", "goes above every other step"),
        ("expect alive\nanswer\nmemory note: x", "cannot come here"),
    ],
)
def test_a_stale_step_fails_at_its_line(pack, route, words):
    [failure] = play_route(pack, f"# A comment.\n\n{route}").failures
    assert failure.line == 3 + route.count("\n")
    assert words in failure.message


@pytest.mark.parametrize(
    "opening", ["seed x", "episode 3", "budget 0", "var trst = 1", "given BOB: hi", "edition 4"]
)
def test_a_wrong_opening_fails_at_its_line(pack, opening):
    assert [each.line for each in play_route(pack, f"seed 1\n{opening}\nexpect alive").failures] == [2]


def test_a_file_that_tests_nothing_fails(pack):
    assert play_route(pack, "# To do\nseed 1").failures
    assert try_notes(pack, "fact port")[0]


def test_every_claim_is_tried_but_a_stale_move_stops_the_route(pack):
    route = "expect lost port\nexpect death\nchoose Leave\nexpect death"
    assert [each.line for each in play_route(pack, route).failures] == [1, 2, 3]


def test_a_script_that_breaks_fails_the_route(tmp_path):
    broken = load_pack(write_pack(tmp_path, "VAR n = 0\n* [Divide]\n  {1 / n}\n  -> END"))
    [failure] = play_route(broken, "choose Divide").failures
    assert "1.ink:4" in failure.message


def test_lists_of_notes(pack):
    notes = "fact port\n counts port 8443\n misses port 8443?\n misleads port 80"
    notes += "\n counts port 8443?\n misses port 8443"
    failures, count = try_notes(pack, f"{notes}\nfact prot\ncounts x\ncount y")
    assert (count, [each.line for each in failures]) == (4, [5, 6, 7, 9])
    assert "a question states nothing" in failures[0].message


def state_of(session):
    """Without the credits, which count the endings that an undo has left behind."""
    shown = [each for each in session.transcript if not isinstance(each, End)]
    return shown, session.window(), session.game.draft and session.game.draft.memory


COMMANDS = [
    "1",
    "1",
    "2",
    "4",
    "done",
    "done",
    "keep 1",
    "keep 2",
    "drop 1",
    "note port 8443",
    "note a\nb # c",
]
COMMANDS += ["say Which port?", "say ...", "repeat 1", "undo", "kill", "teach port", "set trust 3"]


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(COMMANDS), min_size=8, max_size=40), st.integers(0, 9))
def test_any_game_is_recorded_as_a_route_that_plays_it_again(pack, commands, seed):
    session = Player(pack, seed=seed).session
    session.debugging = True
    for command in commands:
        session.send(command)
    text, caveats = record_route(pack, session)
    assert caveats == []
    again = play_route(pack, text).session
    assert state_of(again) == state_of(session)


@settings(max_examples=100, deadline=None, derandomize=True)
@given(mutations("seed 3\nvar trust = 1\ngiven note: x\n" + WHOLE + "expect ending up\nexpect var trust = 1"))
def test_a_damaged_file_fails_on_one_of_its_lines(pack, text):
    for failure in (*play_route(pack, text).failures, *try_notes(pack, text)[0]):
        assert 1 <= failure.line <= text.count("\n") + 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_are_found_and_read_as_people_save_them(tmp_path, encoding):
    (tests := written(tmp_path) / "tests" / "deep").mkdir(parents=True)
    route = "answer Zoë \r\n\tchoose\xa0Go right.\r\nexpect var name = Zoë"
    for name in ("a.route", "b.ROUTE.txt", "test_it.py", ".c.route", "a.route~"):
        (tests / name).write_bytes(route.encode(encoding))
    (tests / "stale.route").write_text("choose Nothing")
    pack = load_pack(tmp_path)
    assert [bool(run_file(pack, path).failures) for path in files_to_run(pack)] == [False, False, True]
    assert [len(record.current.moves) for record in passing_routes(pack)] == [2, 2]


def test_the_command_records_a_save_and_fails_once_the_script_moves(tmp_path):
    written(tmp_path)
    assert "--record" in run("test", cwd=tmp_path).stderr
    run("play", "--plain", typed=["Pilot", 2, 1, 1, "note port 80", "done"], cwd=tmp_path)
    assert run("test", "--record", "mine", cwd=tmp_path / "episodes").returncode == 0
    route = (tmp_path / "tests/mine.route").read_text()
    assert "expect death in cellar\nnote port 80\ndone\n\nexpect misremembers port\n" in route
    assert "there already" in run("test", "--record", "mine", cwd=tmp_path).stderr
    for named in ("tests/mine.route", "tests"):
        assert run("test", tmp_path / named).stdout.endswith("1 passed.\n")

    script = tmp_path / "episodes/1.ink"
    script.write_text(script.read_text().replace("Go right.", "Bear right."))
    done = run("test", tmp_path, "--json")
    [failure] = json.loads(done.stdout)["tests"][0]["failures"]
    assert (done.returncode, route.split("\n")[failure["line"] - 1]) == (1, "choose Go right.")
    assert 'The nearest is "Bear right."' in failure["message"]


def test_a_memory_edited_by_hand_is_recorded(tmp_path):
    save, typed = tmp_path / "save.yaml", ["Pilot", 2, 2, "note hello", "done"]
    run("play", written(tmp_path), "--plain", "--save", save, typed=typed)
    before, _, after = save.read_text().partition("hello")
    save.write_text(f"{before}port 8443{after}")
    run("test", tmp_path, "--record", "edited", "--save", save)
    assert "memory note: port 8443\ndone" in (tmp_path / "tests/edited.route").read_text()
    assert run("test", tmp_path).returncode == 0


def test_a_save_of_an_earlier_edition_is_recorded_on_it(tmp_path):
    game = next(each for each in saves_of(1) if each["pack"] == "season")
    (tmp_path / "old.yaml").write_text(game["text"], encoding="utf-8")
    done = run("test", ROOT, "--record", tmp_path / "old", "--save", tmp_path / "old.yaml")
    assert done.stdout == f"Wrote {tmp_path / 'old.route'}.\n"
    assert (tmp_path / "old.route").read_text("utf-8").startswith("edition 1\n")


def test_a_route_may_start_at_a_knot_and_is_recorded_so(tmp_path):
    pack = load_pack(written(tmp_path))
    session, failures, _ = play_route(pack, "start cellar\nexpect unseen The relay\nchoose Tell me ...\n")
    assert failures == []
    assert record_route(pack, session).text.startswith("start cellar\n")
    assert 'Did you mean "cellar"?' in play_route(pack, "start celar\nchoose Leave\n").failures[0].message


ORDERED = """
    YOU: Look after the yard.
    * [Go]
    - ~ fork()
    {holds("Never sell the mare."): She stays.|She goes.}
    * [End]
    - -> END
"""


def test_a_sentence_given_to_holds_can_be_recorded_and_tested(tmp_path):
    pack = load_pack(write_pack(tmp_path, ORDERED))
    player = Player(pack).type(1, "note Never sell the mare.", "done")
    text, caveats = record_route(pack, player.session)
    assert 'expect knows "Never sell the mare."' in text
    assert caveats == []
    notes = 'fact "Never sell the mare."\ncounts never sell mare\nmisses hello'
    assert try_notes(pack, notes) == ([], 2)
