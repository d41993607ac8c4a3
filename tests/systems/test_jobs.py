import hashlib

import pytest

from lastwords.game import events
from lastwords.window.workers import Job

LOG = "boot ok\nERROR disk 91\nretry\nerror fan\n"
KEYS = {
    "files": {"app.log": LOG},
    "facts": {"disk": {"match": ["disk 91"]}},
    "jobs": {
        "scan": {"kind": "search", "file": "app.log", "pattern": "disk", "minutes": 30},
        "tally": {"kind": "count", "file": "app.log", "pattern": "error", "minutes": 5},
        "instant": {"kind": "count", "file": "app.log", "minutes": 0},
        "absent": {"kind": "digest", "file": "gone.log"},
    },
}
EVENTS = {"result": "arrived", "orphan": "orphaned"}
KNOTS = """
    * [On] -> END
    == arrived
    arrived
    -> DONE
    == orphaned
    orphaned
    -> DONE
"""
STATE = '{job_state("scan")} {knows("disk")} ({job_result("scan")})'


@pytest.fixture
def working(play):
    def start(*steps, **episode):
        script = "".join(f"    {step}\n" for step in steps) + KNOTS
        return play(script, episode={"events": EVENTS, **episode}, **KEYS)

    return start


@pytest.mark.parametrize(
    ("kind", "pattern", "text", "result"),
    [
        ("search", "Error", LOG, "ERROR disk 91\nerror fan"),
        ("search", ".*", LOG, "no match"),
        ("search", "x", "x\n" * 11, "x\n" * 8 + "(3 more)"),
        ("search", "red", "\x1b[31mred", "␛[31mred"),
        ("count", "error", LOG, "2"),
        ("count", "", "one\x0cline\u2028still\n\nlast", "3"),
        ("count", "", "", "0"),
        ("digest", "", LOG, f"sha256 {hashlib.sha256(LOG.encode()).hexdigest()[:12]}, 4 lines"),
    ],
)
def test_a_worker_does_a_real_job(kind, pattern, text, result):
    assert Job(kind, "app.log", pattern).run(text) == result


def test_an_awaited_result_arrives_when_it_is_due(working):
    player = working(STATE, '~ start_job("scan")', "~ pass_time(29)", STATE, "~ pass_time(1)", STATE)
    assert player.narration == [
        "none false ()",
        "running false ()",
        "arrived",
        "delivered true (ERROR disk 91)",
    ]
    assert [each.state for each in player.all(events.JobChanged)] == ["running", "delivered"]
    assert "Job scan (30 minutes) delivered its result" in player.plain


def test_an_awaited_job_dies_with_its_caller_and_is_paid_for_again(working):
    again = (
        '~ start_job("scan")',
        '~ wait_for("scan")',
        '{job_runs("scan")} {minutes_paid()} {story_time()}',
    )
    player = working('~ start_job("scan")', "~ fork()", '~ wait_for("scan")', STATE, *again)
    player.keep("waiting for job 1").type("done")
    assert player.narration == ["orphaned", "orphaned false ()", "arrived", "2 60 60"]
    assert "nobody is waiting" in player.plain


def test_compacting_away_the_call_orphans_the_job_too(working):
    talk = ("YOU: a", "AI: b", "YOU: c", '~ compact("prune")')
    player = working("YOU: Go.", '~ start_job("scan")', *talk, '~ wait_for("scan")', STATE)
    assert player.narration == ["orphaned", "orphaned false ()"]


def test_a_posted_job_outlives_its_caller_and_costs_tokens_to_read(working):
    read = ('{read_mail("scan")}', STATE)
    player = working('~ post_job("scan")', "~ fork()", *read, '~ wait_for("scan")', STATE, *read).type("done")
    assert player.narration == [
        "false",
        "pending false ()",
        "completed false ()",
        "true",
        "completed true (ERROR disk 91)",
    ]
    (mail,) = [line for line in player.all(events.Line) if "result" in line.text]
    assert player.prompt.used == 3 + mail.tokens


def test_mail_crosses_into_the_next_episode(play):
    second = f'~ wait_for("scan")\n~ read_mail("scan")\n{STATE} {{story_time()}}\n* [On] -> END'
    player = play('~ post_job("scan")\n~ pass_time(10)\n-> END', second, **KEYS).type("done")
    assert player.narration == ["completed true (ERROR disk 91) 30"]


def test_results_arrive_in_the_order_in_which_they_fall_due(working):
    player = working(
        '~ start_job("scan")', '~ start_job("tally")', "~ pass_time(60)", '{job_result("tally")}'
    )
    assert [each.name for each in player.all(events.JobChanged)][2:] == ["tally", "scan"]
    assert player.narration == ["arrived", "arrived", "2"]


def test_a_result_that_does_not_fit_kills_and_orphans_the_next(working):
    player = working('~ start_job("scan")', '~ start_job("tally")', "~ pass_time(60)", budget=42)
    assert player.all(events.Death)[0].speaker == "WORKER"
    assert [each.state for each in player.session.status().jobs] == ["orphaned", "delivered"]


def test_a_call_that_is_cut_off_starts_the_job_and_takes_no_delivery(working):
    player = working("YOU: " + "word " * 20, '~ start_job("scan")', '~ wait_for("scan")', STATE, budget=40)
    assert player.type("done").narration == ["orphaned", "orphaned false ()"]


def test_a_result_is_held_for_the_role_that_called_for_it(working):
    away = ('~ become("planner")', '~ wait_for("scan")', STATE, '~ become("main")', STATE)
    player = working('~ start_job("scan")', *away)
    assert player.narration == ["running false ()", "arrived", "delivered true (ERROR disk 91)"]


def test_a_job_of_no_minutes_is_done_at_once(working):
    assert working('~ start_job("instant")', '{job_result("instant")}').narration == ["arrived", "4"]


def test_time_does_not_run_backwards(working):
    steps = (
        '~ post_job("tally")',
        "~ pass_time(9)",
        '~ wait_for("tally")',
        '~ wait_for("scan")',
        "~ pass_time(-4)",
    )
    assert working(*steps, "{story_time()}").narration == ["9"]


def test_the_dead_start_nothing_and_read_nothing(play):
    script = """
        ~ post_job("scan")
        ~ fork()
        -> END
        == over
        ~ start_job("tally")
        ~ pass_time(30)
        {read_mail("scan")} {job_state("scan")} {job_state("tally")}
        -> DONE
    """
    assert play(script, episode={"events": {"fork": "over"}}, **KEYS).narration == ["false completed none"]


def test_a_missing_file_is_named_with_the_line_that_wants_it(working):
    fault = working('~ post_job("absent")').fault
    assert "1.ink:2" in fault and "gone.log: there is no such file" in fault
