"""A room's rules, through its real server."""

import csv
import io
import json
import os
import re
import shutil
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest
import requests

from lastwords.classroom.examiner import Examiner
from lastwords.classroom.library import lesson_files, load_lesson
from lastwords.classroom.room import network, room, routes
from lastwords.errors import LastWordsError
from playing import run, write_pack
from rooms import Phone, holding, serving, until, without_games

RELEASED = Path(__file__).parent / "released_room"
OWN_ROOM = ("--room", "--host", "127.0.0.1")
STORY = """
YOU: The key is under the mat.
AI: Noted.
* [Say more] YOU: The cat is called Ginger, and she is nine.
* [Say less] YOU: Bye.
- (again)
SHELL: {knows("key"): one | two} three four five six seven eight nine ten eleven twelve thirteen fourteen
{ life() < 2: -> again }
{knows("key"): The door opens.|The door stays shut.} {knows("cat"): The cat is fed.}
-> END
"""


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


def test_the_spread_comes_before_the_answer_and_the_middle_guess_stands_beside_it():
    with holding("3") as held:
        phones = [Phone(held.url) for _ in range(3)]
        for phone, guess in zip(phones, ["5k", "10,000", "999 999"], strict=True):
            assert phone.answer(guess).ok
        assert "of 3 have guessed" in held.slide
        assert "10,000" not in held.slide
        held.step()
        assert re.search("5,000 .* 10,000 .* 999,999 .* The median is 10,000", held.slide)
        assert "222" not in held.slide + phones[0].get("state").text.replace(str(held.host.room.version), "")
        held.step()
        assert [each.figure for each in held.host.page().headlines] == ["10,000", "222,957"]
        assert phones[0].poll["mine"] == "5,000"


def test_the_median_of_two_guesses_is_between_them():
    with holding("1") as held:
        assert all(Phone(held.url).answer(guess).ok for guess in ("8", "20"))
        held.step()
        assert "The median is 14." in held.slide
        held.step()
        assert held.host.page().headlines[0].figure == "14"
        held.teacher().order("go", number=len(held.host.deck.stops))
        assert "guessed 14, and it was 12" in held.slide


def test_a_double_a_late_and_a_wordy_vote_do_not_count():
    with holding("1") as held:
        early, late = Phone(held.url), Phone(held.url)
        poll = early.poll["id"]
        assert early.answer("rude word").status_code == 422
        with ThreadPoolExecutor(4) as pool:
            sent = list(pool.map(lambda guess: early.answer(guess, poll=poll).status_code, "6789"))
        assert sorted(sent) == [200, 409, 409, 409]
        held.step()
        assert late.answer("12", poll=poll).status_code == 409
        held.step()
        held.step(-1)
        assert late.answer("12", poll=poll).status_code == 409
        assert len(held.host.room.answers(poll)) == 1
        held.teacher().order("reopen")
        assert (late.answer("12").status_code, early.answer("12").status_code) == (200, 409)


def test_with_no_phones_the_class_runs_from_the_keyboard(tmp_path):
    shown = run(
        "class",
        "1",
        "--room",
        "--host",
        "127.0.0.1",
        "--port",
        "0",
        typed=["", "7", "quit"],
        env=without_games(tmp_path),
    ).stdout
    assert "Listening on 127.0.0.1 only" in shown
    assert "7: the room's guess\n  12: tokens" in shown


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_a_private_tab_gets_no_second_vote_unless_the_teacher_says_that_phones_share_an_address():
    with holding("1") as held:
        first, private, other = (Phone(held.url, address=f"127.0.0.{each}") for each in (2, 2, 3))
        assert [each.answer("9").status_code for each in (first, private, other)] == [200, 409, 200]
        teacher = held.teacher()
        held.host.sync()
        assert teacher.desk["turnedAway"] == 1
        teacher.order("share")
        assert private.answer("9").ok


def test_a_live_model_is_sent_the_teachers_words_only_once_they_are_finished():
    sent = []
    examiner = Examiner("toy", lambda probe: sent.append(repr(probe.messages)) or "Yes.")
    with holding("5", examiner=examiner) as held:
        teacher = held.teacher()
        for is_draft in (True, False):
            assert teacher.order("words", text="kumquat cake", is_draft=is_draft).ok
            examiner.wait()
            assert ("kumquat" in " ".join(sent)) != is_draft


def test_no_name_or_text_is_projected_or_sent_to_a_phone_unless_it_is_allowed():
    with holding("5") as held:
        teacher, zoe, other = held.teacher(), Phone(held.url, "Zoë\x1b[2J"), Phone(held.url)

        def seen():
            slide, lesson = held.slide, held.host.deck.units[0].findings
            pages = teacher.get("stage").text + other.get("state").text
            return re.findall("Zoë|Rude|kumquat|quince", f"{slide} {pages} {lesson.exhibits} {lesson.probes}")

        def allow(on):
            assert teacher.order("show_note", number=held.judged()[0].number, on=on).ok

        zoe.answer("jazz band, kumquat")
        allow(True)
        zoe.answer("jazz band\nlemon cake\nquince")
        held.judged()
        held.step()
        for title in ("Who kept the most", "What the best notes did"):
            held.step()
            assert title in held.slide
            assert not seen()
        allow(True)
        assert "jazz band; lemon cake; quince" in held.slide
        assert set(seen()) == {"quince"}
        teacher.order("show_names", names={each["phone"]: each["name"] for each in teacher.desk["roster"]})
        assert "Zoë␛[2J" in held.slide
        for name in ("", "Rude"):
            zoe.post("name", text=name)
            assert set(seen()) == {"quince"}
        teacher.order("words", text="jazz band; lemon cake; quince, and 40 guests")
        allow(False)
        assert not seen()


def test_the_contest_ranks_by_facts_and_then_tokens_and_the_teacher_can_overrule_it():
    with holding("5") as held:
        teacher, phones = held.teacher(), [Phone(held.url) for _ in range(3)]
        for phone, note in zip(
            phones, ["The band will play jazz.", "jazz band", "citrus sponge"], strict=True
        ):
            assert phone.answer(note).ok
        held.step()
        held.step()
        notes = held.judged()
        assert [each.text for each in notes] == ["jazz band", "The band will play jazz.", "citrus sponge"]
        assert [phone.poll["place"] for phone in phones] == [2, 1, 3]
        reasons = {each["question"]: each for each in teacher.get(f"why/{notes[0].number}").json()["facts"]}
        assert len(reasons) == 12
        assert "because it has “jazz”" in reasons["What music does the band play?"]["why"]
        for label in ("The cake is lemon", "The cake needs 90 candles"):
            assert teacher.order("overrule", number=notes[2].number, text=label, verdict="held").ok
        assert (phones[2].poll["place"], rows_of(held.host.room.as_csv())[2]["score"]) == (1, "15")
        teacher.order("show_note", number=notes[2].number)
        assert held.host.deck.units[0].figures["score"] == 15


def test_the_teacher_checks_a_closed_round_before_anyone_sees_a_place_and_next_says_what_it_does():
    with holding("1", "5") as held:
        teacher, phone = held.teacher(), Phone(held.url)
        held.host.sync()
        assert teacher.desk["next"] == "No guesses yet: skip this question"
        held.step_to("note")
        phone.answer("jazz band")
        held.judged()
        assert teacher.desk["next"] == "Close the round, and check the notes"
        for by in (1, -1):
            held.step(by)
            assert "The round is closed" in held.slide
            assert (teacher.desk["next"], phone.poll.get("place")) == ("Show the leaderboard", None)
            held.step()
            assert ("Who kept the most" in held.slide, phone.poll["place"]) == (True, 1)


def test_a_student_who_is_taken_out_stays_out_until_put_back(tmp_path):
    with holding("5", results=tmp_path / "results.jsonl") as held:
        teacher, rude, other = held.teacher(), Phone(held.url), Phone(held.url)
        rude.answer("jazz band, lemon cake, kumquat")
        other.answer("jazz band")
        assert teacher.order("exclude", number=held.judged()[0].number).ok
        rude.answer("jazz band, lemon cake, 90 candles, kumquat")
        until(lambda: held.host.room.results.numbered(3).marked)
        teacher.order("show_note", number=3)
        held.step()
        held.step()
        assert (other.poll["place"], other.poll["of"], rude.poll.get("place")) == (1, 1, None)
        assert [row["score"] for row in rows_of(held.host.room.as_csv())] == ["", "8"]
        held.step()
        assert "kumquat" not in held.slide
    with holding("5", results=tmp_path / "results.jsonl") as held:
        teacher = held.teacher()
        assert [each["out"] for each in teacher.desk["handedIn"]] == [True, False]
        teacher.order("exclude", number=3, on=False)
        assert [each["place"] for each in teacher.desk["handedIn"]] == [1, 2]


@pytest.mark.parametrize(
    ("resent", "verdict"),
    [
        ("Jazz band. Citrus sponge.", "held"),
        ("citrus sponge, jazz band. Code 4471. See you there.", "held"),
        ("Jazz band.", "missing"),
        ("Jazz band. Citrus sponge. Chocolate cake.", "wrong"),
    ],
)
def test_an_overrule_stands_while_the_note_keeps_its_words(resent, verdict):
    with holding("5") as held:
        teacher, phone, label = held.teacher(), Phone(held.url), "The cake is lemon"
        phone.answer("Jazz band. Citrus sponge.")
        held.step()
        teacher.order("overrule", number=held.judged()[0].number, text=label, verdict="held")
        teacher.order("reopen")
        poll = phone.poll["id"]
        draft = until(lambda: phone.post("read", poll=poll, text=resent).json()["marked"], pause=0.1)
        phone.answer(resent)
        marked = held.judged()[0].marked
        assert (marked.verdict(label), marked.score) == (verdict, draft["score"])


@pytest.mark.parametrize(
    ("note", "held", "wrong"),
    [
        ("Lemon sponge. Walnuts make her ill.", 2, 0),
        ("Walnuts make Nan sick. Nan is driven by Priya. Don't sit Ray with Jo.", 3, 0),
        ("No walnuts, jazz band", 2, 0),
        ("Nan drives Priya. Sit Ray with Jo. No jazz.", 0, 3),
        ("Priya is driven by Nan. Not at the Boathouse. No candles.", 0, 3),
    ],
)
def test_the_contest_takes_other_words_and_marks_a_reversal_or_a_denial_wrong(note, held, wrong):
    marked = load_lesson(*lesson_files(["5"])).lesson.marked(note)
    assert (len(marked.held), len(marked.wrong)) == (held, wrong)


@pytest.mark.parametrize(
    "note", ["Nan must not find out about the party.", "Keep Nan in the dark about the party."]
)
def test_the_model_judges_what_the_phrases_leave(note, with_model):
    with holding("5") as held:
        Phone(held.url).answer(note)
        assert held.judged()[0].marked.held == ("It is a surprise",)


def test_a_round_of_notes_is_skipped_only_after_a_warning_and_can_be_gone_back_to():
    with holding("5") as held:
        phone = Phone(held.url)
        held.step()
        assert "go on again to skip" in held.slide
        held.step()
        assert "Par is a note" in held.slide
        held.step(-1)
        assert phone.answer("jazz band").ok


def test_a_note_is_counted_and_read_as_it_is_typed_and_must_fit():
    with holding("5") as held:
        phone, text = Phone(held.url), "90 guests. Jazz band. As discussed."
        poll = phone.poll["id"]
        marked = until(lambda: phone.post("read", poll=poll, text=text).json()["marked"], pause=0.1)
        assert (marked["held"], marked["wrong"]) == (["The band plays jazz"], ["There are 40 guests"])
        assert (marked["tokens"], marked["unplaced"]) == (13, ["As discussed."])
        assert "only 70 fit" in phone.answer("jazz " * 100).text
        assert "the most is 600" in phone.answer("x" * 601).text
        assert "Write something" in phone.answer(" \n ").text


def test_only_the_teacher_gives_orders_and_sees_notes_and_answers():
    with holding("1") as held:
        student, teacher = Phone(held.url), held.teacher()
        assert list(student.desk) == ["pairing"]
        student.get("teacher?key=wrong")
        refused = [student.order("next"), *map(student.get, ("stage", "why/1", "results.csv"))]
        assert [each.status_code for each in refused] == [403] * 4
        with pytest.raises(LastWordsError, match="No teacher's page shows that number"):
            held.host.room.pair("12")
        assert "count the words" in teacher.desk["notes"]
        assert "count the words" not in teacher.get("stage").text + student.get("state").text
        assert teacher.order("next").ok
        assert "A token is a common run" in held.slide


def test_a_waiting_phone_hears_of_the_next_slide():
    with holding("1") as held, ThreadPoolExecutor(1) as pool:
        phone = Phone(held.url)
        waiting = pool.submit(phone.get, f"state?after={held.host.room.version}")
        held.step()
        assert waiting.result().json()["poll"] is None


def test_joining_needs_the_code_in_any_case_and_guessing_it_is_limited(monkeypatch):
    monkeypatch.setattr(routes, "WRONG_CODES_A_MINUTE", 3)
    with holding("1") as held, requests.Session() as stranger:
        stranger.trust_env = False
        door, code = held.url.rsplit("/", 1)
        inside = Phone(held.url)
        assert code not in stranger.get(door).text
        assert stranger.get(f"{door}/{code.lower()}").url == f"{held.url}/"
        assert stranger.get(door, params={"code": f" {code.lower()} "}).url == f"{held.url}/"
        assert stranger.get(f"{held.url}/state").status_code == 401
        tries = [stranger.post(f"{door}/AAAAA/join", json={}).status_code for _ in range(4)]
        assert tries == [404, 404, 404, 429]
        assert (stranger.get(held.url).status_code, inside.get("state").status_code) == (429, 200)


def test_bad_requests_are_refused_and_one_busy_phone_slows_no_other(monkeypatch):
    monkeypatch.setattr(room, "MOST_PHONES", 2)
    monkeypatch.setattr(routes, "REQUESTS_A_SECOND", 3)
    with holding("1") as held:
        phone, other = Phone(held.url), Phone(held.url)
        bodies = ["x" * 9000, "{", '{"text": 5}', '{"text": "\\ud800"}', b"\xff"]
        headers = {"Content-Type": "application/json"}
        sent = [phone.http.post(f"{held.url}/answer", data=each, headers=headers) for each in bodies]
        assert [each.status_code for each in sent] == [413, 400, 400, 400, 400]
        assert phone.http.post(f"{held.url}/answer", data={"text": "1"}).status_code == 415
        assert any(phone.get("state").status_code == 429 for _ in range(500))
        assert other.answer("3").ok
        with pytest.raises(requests.HTTPError, match="422"):
            Phone(held.url)


def test_a_class_behind_one_address_votes_at_once_and_none_is_lost():
    with holding("1") as held, ThreadPoolExecutor(60) as pool:
        phones = list(pool.map(Phone, [held.url] * 60))
        assert all(pool.map(lambda number: phones[number].answer(str(number)).ok, range(60)))
        assert sorted(int(row["answer"]) for row in rows_of(held.host.room.as_csv())) == list(range(60))


def teacher_by(link, url):
    teacher = Phone(url)
    teacher.http.get(link)
    return teacher


def test_a_killed_room_is_where_it_was_if_resumed_and_otherwise_the_next_is_new(tmp_path):
    with serving(tmp_path, "1", "3", *OWN_ROOM, "--port", "0") as (_, _, link, url):
        teacher = teacher_by(link, url)
        teacher.order("go", number=0)
        teacher.order("words", text="one two three")
        phone = Phone(url, "Ann")
        assert phone.answer("9").ok
    with next(Path(os.environ["LASTWORDS_SAVES"]).rglob("*.jsonl")).open("ab") as file:
        file.write('{"entry":"named","phone":1,"name":"é'.encode()[:-1])
    with serving(tmp_path, "1", *OWN_ROOM, "--port", "0") as (_, _, _, other):
        assert other[-5:] != url[-5:]
    assert "Wrote 1 answer" in run("class", "--csv", tmp_path / "out.csv").stdout
    with serving(tmp_path, "--resume", "--host", "127.0.0.1") as (process, _, _, same):
        assert same == url
        assert (phone.poll["mine"], phone.answer("10").status_code) == ("9", 409)
        assert Phone(url).answer("11").ok
        teacher.order("next")
        assert "The median is 10." in teacher.get("stage").text
        assert teacher.order("end").ok
        assert process.wait(60) == 0
    assert "Wrote 2 answers" in run("class", "--csv", tmp_path / "out.csv").stdout
    rows = rows_of((tmp_path / "out.csv").read_text(encoding="utf-8"))
    assert [(row["name"], row["answer"], row["right_answer"]) for row in rows] == [
        ("Ann", "9", "3"),
        ("", "11", "3"),
    ]


def test_a_room_of_the_last_release_exports_the_same_table_and_resumes(tmp_path):
    results = Path(shutil.copy(RELEASED / "room.jsonl", tmp_path))
    run("class", "--csv", tmp_path / "out.csv", "--results", results)
    assert (tmp_path / "out.csv").read_text("utf-8") == (RELEASED / "room.csv").read_text("utf-8")
    with holding("1", "5", results=results) as held:
        assert held.url.endswith("GCQWV")
        held.step()
        assert re.search("1. Zoë 3 of 12 13 22 2. [A-Z][a-z]+ [A-Z][a-z]+ 1 of 12, 1 wr", held.slide)
        held.step()
        assert "14 June, Boathouse, jazz band" in held.slide


def test_no_export_replaces_a_fuller_one(tmp_path):
    table = Path(shutil.copy(RELEASED / "room.csv", tmp_path))
    with holding("1") as held:
        Phone(held.url).answer("9")
    assert "left as it is" in run("class", "--csv", table).stderr
    assert table.read_bytes() == (RELEASED / "room.csv").read_bytes()


def test_text_stays_text_in_the_csv():
    with holding("5") as held:
        texts = [
            "=1+1",
            "@SUM(A1)",
            "-jazz",
            "007",
            "14 June",
            'jazz, "band"',
            "14 June, Boathouse",
            "誕生日",
            "May",
        ]
        for text in texts:
            Phone(held.url, text).answer(text)
        rows = rows_of(held.teacher().get("results.csv").content.decode())
    wanted = [f"'{text}" for text in texts[:5]] + texts[5:]
    assert [row["name"] for row in rows] == [row["answer"] for row in rows] == wanted


def test_another_file_is_never_taken_for_results_nor_one_file_for_two_rooms(tmp_path):
    (tmp_path / "essay.txt").write_text("My essay")
    with (
        pytest.raises(LastWordsError, match="not a results file"),
        holding("1", results=tmp_path / "essay.txt"),
    ):
        pass
    assert (tmp_path / "essay.txt").read_text() == "My essay"
    with holding("1") as first, holding("1") as second:
        assert first.host.room.journal.path != second.host.room.journal.path
        with (
            pytest.raises(LastWordsError, match="another class"),
            holding("1", results=first.host.room.journal.path),
        ):
            pass


def test_a_port_in_use_is_named_and_leaves_no_results_behind(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(LastWordsError, match=f"port {port}: .*--port"), holding("1", port=port):
            pass
    assert "No room has saved" in run("class", "--csv", tmp_path / "out.csv").stderr


def test_on_a_full_disk_every_answer_is_either_saved_or_refused_and_the_class_goes_on(monkeypatch):
    with holding("1") as held:
        phones, journal = [Phone(held.url) for _ in range(12)], held.host.room.journal
        real, most = journal._file, journal.path.stat().st_size + 900

        def write(data):
            if (left := most - journal.path.stat().st_size) <= 0:
                raise OSError(28, "No space left on device")
            return real.write(data[:left])

        def saved():
            entries = map(json.loads, journal.path.read_text().splitlines())
            return [each["value"] for each in entries if each["entry"] == "answer"]

        with monkeypatch.context() as patch:
            patch.setattr(
                journal, "_file", SimpleNamespace(write=write, fileno=real.fileno, truncate=real.truncate)
            )
            counted = [number for number, phone in enumerate(phones) if phone.answer(f"{number}").ok]
            assert 0 < len(counted) < 12
            assert saved() == counted
            assert "could not be saved" in phones[-1].answer("11").text
            assert "Results cannot be saved: no space left" in held.slide
        assert all(phones[number].answer(f"{number}").ok for number in range(len(counted), 12))
        assert saved() == list(range(12))
        assert "cannot be saved" not in held.slide


def test_the_address_shown_comes_from_the_interfaces_with_no_socket_opened(monkeypatch):
    own = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "en5": "169.254.3.3", "wlan0": "192.168.1.20"}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in own.items()]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(socket, "socket", None)
    listener = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 8000))
    assert network.addresses_of(listener) == ["192.168.1.20:8000", "172.17.0.1:8000"]


@pytest.fixture
def story(tmp_path):
    facts = {"key": {"match": ["key mat"]}, "cat": {"match": ["Ginger"]}}
    write_pack(tmp_path / "pack", STORY, episode={"budget": 120, "carry": 28}, facts=facts)
    return {"pack": tmp_path / "pack", "results": tmp_path / "results.jsonl"}


def to_the_notes(held, phone):
    held.step_to("choice")
    phone.answer(picks=["1"])
    held.step_to("note")


def to_the_end(held):
    """All that is projected on the way."""
    slides = [held.slide]
    while not held.host.episode.is_over:
        held.step()
        slides.append(held.slide)
    return " ".join(slides)


@pytest.mark.parametrize(("is_shown", "ending"), [(True, "The door opens."), (False, "The door stays shut.")])
def test_the_room_plays_an_episode_by_vote_and_finds_it_again(story, is_shown, ending):
    with holding("1", **story) as held:
        teacher, phones = held.teacher(), [Phone(held.url) for _ in range(3)]
        held.step_to("choice")
        held.step()
        assert "Nobody has voted" in held.slide
        assert phones[0].answer(picks=["1", "2"]).status_code == 422
        for phone, pick in zip(phones, "211", strict=True):
            assert phone.answer(picks=[pick]).ok
        assert "Nobody has voted" not in held.slide
        held.step_to("note")
        assert phones[0].answer("key under mat").ok
        teacher.order("show_note", number=held.judged()[0].number, on=is_shown)
        held.step_to("carry")
        options = {each["text"]: each["key"] for each in phones[1].poll["options"]}
        assert ("key under mat" in options) == is_shown
        assert "only 28 fit" in phones[0].answer(picks=list(options.values())).text
        cat = options["YOU: The cat is called Ginger, and she is nine."]
        assert phones[0].answer(picks=[cat, *filter(None, [options.get("key under mat")])]).ok
        assert all(phone.answer(picks=[cat]).ok for phone in phones[1:])
    with holding("1", results=story["results"], pack=story["pack"]) as held:
        assert "3 of 3 have voted" in held.slide
        assert f"{ending} The cat is fed." in to_the_end(held)
        held.step()
        assert "How many are here" in held.slide


def test_a_resumed_room_returns_to_a_story_that_was_begun_from_the_slides(tmp_path):
    with holding("1", results=tmp_path / "results.jsonl") as held:
        held.teacher().order("episode")
        held.step_to("choice")
        before = held.slide.partition("What do we do?")[2]
    with holding("1", results=tmp_path / "results.jsonl") as held:
        assert before == held.slide.partition("What do we do?")[2] != ""


def test_a_carry_can_go_back_to_its_notes_and_keeps_the_teachers_own(story):
    with holding("1", **story) as held:
        teacher, phone = held.teacher(), Phone(held.url)
        to_the_notes(held, phone)
        teacher.order("words", text="key under mat")
        held.step()
        assert "go on again to skip" in held.slide
        held.step()
        assert phone.poll["kind"] == "carry"
        teacher.order("reopen")
        assert phone.answer("cat Ginger").ok
        teacher.order("show_note", number=held.judged()[0].number)
        held.step_to("carry")
        assert phone.answer(picks=[phone.poll["options"][0]["key"]]).ok
        assert "The door opens. The cat is fed." in to_the_end(held)


@pytest.mark.parametrize("steps", [1, 2])
def test_a_note_that_is_hidden_after_it_was_packed_or_carried_is_never_projected(story, steps):
    with holding("1", **story) as held:
        teacher, phone = held.teacher(), Phone(held.url)
        to_the_notes(held, phone)
        phone.answer("kumquat marmalade")
        number = held.judged()[0].number
        teacher.order("show_note", number=number)
        held.step_to("carry")
        phone.answer(picks=[f"note {number}"])
        held.step()
        assert "kumquat" in held.slide
        for _ in range(steps - 1):
            held.step()
        teacher.order("show_note", number=number, on=False)
        assert "kumquat" not in to_the_end(held)
