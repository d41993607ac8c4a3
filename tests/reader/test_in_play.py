"""Facts as sentences, in a game and under `check`."""

import pytest

from lastwords.author.check import check
from lastwords.author.search.pool import Effort
from lastwords.author.tests.notes import try_notes
from lastwords.game import events
from lastwords.reader import Fact, Reader
from lastwords.reader.facts import NOTE, Answer, Said
from playing import Player, write_pack
from season_players import season

NIGHT = """
VAR gate = 4
YOU: The spare key is at gate {gate}.
YOU: The ferry leaves at 6:15.
- (hub)
+ [Close]
  ~ fork()
  -> hub
+ {knows("key")} [Fetch the key] -> END
+ {knows("ferry")} [Sail] -> END
+ {misremembers("ferry")} [Miss it] -> END
+ {holds("Open the roof vents.")} [Air the place]
  AI: You wrote "{quote_holding("Open the roof vents.")}".
  -> END
"""
FACTS = {"key": "The spare key is at gate {gate}.", "ferry": "The ferry leaves at 6:15."}


@pytest.fixture
def night(tmp_path):
    return lambda **keys: write_pack(tmp_path, NIGHT, **{"facts": FACTS, "episode": {"carry": 60}} | keys)


def warnings(pack):
    found = check(pack, Effort(moves=300)).diagnostics
    return [each.message for each in found if each.kind in ("fact", "language", "name")]


def test_sentences_are_read_in_the_players_own_words(night, with_model):
    player = Player(night())
    assert player.choices == ["Close", "Fetch the key", "Sail"]
    player.type(
        "choose Close",
        "note spare key: gate four. Boat goes at 6:50. Please open the vents in the roof",
        "done",
    )
    assert player.choices == ["Close", "Fetch the key", "Miss it", "Air the place"]
    assert player.type("choose Air the place").window[-1] == 'You wrote "Please open the vents in the roof".'


def test_each_part_of_a_preview_says_why(night, with_model):
    preview = (
        Player(night()).type("choose Close", "preview Ferry 6:15. Is the key at gate 4? I love you.").told[0]
    )
    assert [part.why for part in preview.parts] == [
        "It states “The ferry leaves at 6:15”.",
        "It asks, and a question states nothing.",
        "It states none of the facts that count here.",
    ]


def test_what_has_been_corrected_is_passed_over_for_the_correction(night):
    player = Player(night()).type("choose Close", "note The ferry leaves at 7:15.", "done")
    player.type("say No, the ferry leaves at 6:15.", "say When does the ferry leave?")
    reply = [each for each in player.told if isinstance(each, events.Line)][-1]
    assert (reply.answered, "6:15" in reply.text, "Sail" in player.choices) == (True, True, True)


@pytest.mark.parametrize(
    "note", ["the rink is on 14 not 12", "Gerlinde not dead", "If the rink is on 14, keep it lit."]
)
def test_the_model_adds_nothing_to_what_phrases_have_settled(note, with_model):
    pack, reader = season(), Reader()
    with_it, without = (
        each.book(pack.facts, pack.spec.engram) for each in (reader.with_judge(with_model), reader)
    )
    assert with_it.parts(note) == without.parts(note)


@pytest.mark.parametrize(
    ("note", "orders"),
    [
        ("Never cut the Tanneries twice running.", {"cut_tanneries"}),
        ("Mr Lisko is out of danger, down with Bruna at the rink", {"goat", "warn_bruna"}),
        ("Look after yourself tonight.", {"spare_self", "mind_me"}),
    ],
)
def test_the_model_credits_no_order_that_was_not_given(note, orders, with_model):
    book = Reader().with_judge(with_model).book(season().facts)
    assert not orders & book.read([note]).keys()


def test_the_model_reads_what_phrases_leave(with_model):
    facts = {
        "rink": Fact(("rink 14",)),
        "fruit": Fact(("peaches Tuesday",), says="The peaches are for Tuesday."),
    }
    parts = Reader().with_judge(with_model).book(facts).parts("Rink 14. The peaches are for Friday.")
    assert [(part.knows, part.misremembers) for part in parts] == [(("rink",), ()), ((), ("fruit",))]


def test_a_run_in_which_the_model_finds_facts_is_not_called_a_heap(with_model):
    sentences = {"gate": "The harbour gate closes at nine.", "nurse": "The island nurse is called Morag."}
    book = Reader().with_judge(with_model).book({name: Fact(says=says) for name, says in sentences.items()})
    parts = book.parts("gate 9pm meds blue box Morag nurse horn at Skerrow")
    assert [name for part in parts for name in part.knows] == ["gate", "nurse"]
    assert "heap" not in [part.doubt for part in parts]


def test_an_instruction_teaches_the_fact_that_it_rests_on(with_model):
    book = (
        Reader().with_judge(with_model).book({"way": Fact(says="The safe channel is north of the red buoy.")})
    )
    assert book.read(["go north of the red buoy"]) == {"way": True}
    assert book.read(["the red buoy"]) == {}
    assert book.read(["pass N of buoy"]) == {"way": True}
    assert book.read(["pass S of buoy"]) == {"way": False}


@pytest.mark.parametrize(
    ("note", "is_taught"),
    [
        ("north pier, lights", True),
        ("north pier. lights", True),
        ("wind, from the north", False),
        ("north pier, maybe", False),
        ("north pier, or south?", False),
        ("south pier, north wind", False),
    ],
)
def test_an_item_of_a_list_is_not_spoiled_by_the_next(note, is_taught, with_model):
    book = Reader().with_judge(with_model).book({"pier": Fact(says="The ferry must dock at the north pier.")})
    assert bool(book.read([note]).get("pier")) is is_taught


def test_shorthand_answers_a_question_on_the_fact_that_it_teaches(with_model):
    sentences = {"gate": "The harbour gate closes at nine.", "drug": "The insulin is in the blue cooler."}
    book = Reader().with_judge(with_model).book({name: Fact(says=says) for name, says in sentences.items()})
    note = [Said(NOTE, "gate 9, insulin blue cooler, be good")]
    assert book.answer("What time does the harbour close?", note) == Answer(((0, "gate 9"),), sure=True)
    assert not book.answer("Who locks the harbour?", note).sure
    assert not book.answer("What time does the harbour close?", [Said(NOTE, "be good")]).sure


POSTS = [
    Said("NAN", "The river has moved again. The safe ford is at the white post."),
    Said("ORRELL", "The medicine is in the blue bottle."),
]


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("Which post did Nan say?", "white post"),
        ("Where did she say the ford was?", "white post"),
        ("which bottle did Orrell tell us", "blue bottle"),
        ("Which post did Orrell say?", None),
        ("Which horse did Nan say?", None),
    ],
)
def test_a_question_about_what_somebody_said_is_answered_from_their_words(with_model, question, words):
    answer = Reader().with_judge(with_model).book({}).answer(question, POSTS)
    assert answer.sure == bool(words)
    assert not words or words in answer.quotes[0][1]


@pytest.mark.parametrize("has_model", [True, False])
def test_a_fact_is_taught_by_its_other_wordings(request, has_model):
    reader = Reader().with_judge(request.getfixturevalue("with_model")) if has_model else Reader()
    plain = Fact(says="The medicine is in the blue bottle.")
    book = reader.book({"cure": Fact(says=plain.says, also=("Use the left one",))})
    assert reader.book({"cure": plain}).read(["Use the left one."]) == {}
    parts = book.parts("Be kind. Use the left one.")
    assert [(each.text, each.knows) for each in parts] == [
        ("Be kind.", ()),
        ("Use the left one.", ("cure",)),
    ]
    assert book.read([plain.says]) == {"cure": True}
    for other in ("Use the left one?", "Do not use the left one.", "Use the big one.", "left"):
        assert not book.read([other]).get("cure"), other


def test_a_fact_that_was_carried_does_not_answer_for_one_that_was_not(with_model):
    sentences = {"crown": "The crown is in the freezer.", "critic": "The critic is sitting in row F."}
    book = Reader().with_judge(with_model).book({name: Fact(says=says) for name, says in sentences.items()})
    note = [Said(NOTE, "trapdoor broken, no smoke, crown freezer, 7:30 start")]
    assert book.answer("Where is the crown?", note).sure
    assert not book.answer("Where is the critic?", note).sure


def test_a_list_of_facts_is_not_recited_for_one_of_them(with_model):
    sentences = {"time": "The show starts at 7:30.", "crown": "The crown is in the freezer."}
    book = Reader().with_judge(with_model).book({name: Fact(says=says) for name, says in sentences.items()})
    note = [Said(NOTE, "Priya queen, trapdoor broken, no smoke, crown freezer, 7:30 start, snow after duel")]
    ((_, quote),) = book.answer("When do we start?", note).quotes
    assert "7:30" in quote
    assert "Priya" not in quote


def test_a_question_in_two_halves_gets_both_answers():
    note = [Said(NOTE, "The key is at gate 4. Be good. The ferry leaves at 6:15.")]
    answer = Reader().book({}).answer("Where is the key, and when does the ferry leave?", note)
    assert answer == Answer(((0, "The key is at gate 4."), (0, "The ferry leaves at 6:15.")), sure=True)


def test_an_order_given_by_a_choice_is_warned_of_and_can_be_tested(tmp_path):
    script = """
        * YOU: Water the cactus.
        - ~ fork()
        {holds("Water the cactus."): Green.|Brown.} # test: "Water the cactus."
        -> END
    """
    player = Player(write_pack(tmp_path / "quoted", script))
    player.type("choose 1")
    assert player.session.prompt().facts.loses == ("Water the cactus",)
    player.type("note Water the cactus.", "done")
    [test] = player.all(events.Reckoning)[-1].tests
    assert (test.label, test.outcome) == ("Water the cactus", "held")
    unquoted = script.replace('test: "Water the cactus."', "test: Water the cactus.")
    assert warnings(write_pack(tmp_path / "bare", unquoted)) == [
        'put an order in quotes: `# test: "Water the cactus."`.'
    ]


def test_a_note_that_misses_a_prohibition_is_not_said_to_deny_it(with_model):
    book = Reader().with_judge(with_model).book({"door": Fact(says="Do not open the door.")})
    assert [part.doubt for part in book.parts("Do not paint the door")] == ["near"]


def test_a_trait_may_hold_a_variable(tmp_path):
    script = (
        'VAR home = "Halm"\n- (hub)\n+ [Close]\n  ~ fork()\n  -> hub\n+ {has_trait("loyal")} [Stay] -> END'
    )
    engram = {"traits": {"loyal": "You are loyal to {home}."}}
    player = Player(write_pack(tmp_path, script, engram=engram, episode={"engram": "working", "carry": 40}))
    assert (player.window, player.choices) == (["You are loyal to Halm."], ["Close", "Stay"])
    assert player.type("choose Close", "preview Be loyal to Halm").told[0].parts[0].traits == (
        "You are loyal to Halm.",
    )
    assert player.type("preview Be loyal to Norrby").told[0].parts[0].traits == ()


def test_check_finds_nothing_wrong_with_plain_facts_and_reaches_their_false_versions(night, with_model):
    report = check(night(), Effort(moves=300))
    assert not [each for each in report.diagnostics if each.kind == "fact" or "Miss it" in each.message]


def test_check_warns_of_facts_that_it_cannot_tell_apart(night, with_model):
    found = warnings(night(facts=FACTS | {"boat": "The ferry departs at 6:15."}))
    assert sum('cannot tell the facts "boat" and "ferry" apart' in each for each in found) == 1


def test_check_warns_of_a_fact_that_its_telling_does_not_teach(night, with_model):
    found = warnings(night(facts=FACTS | {"ferry": "The ferry leaves at 6:50."}))
    assert any('the nearest is "The ferry leaves at 6:15."' in each for each in found), found


def test_check_names_the_spoken_line_even_where_narration_states_the_fact(tmp_path, with_model):
    script = f"The ferry leaves at 6:50.\n{NIGHT}"
    found = warnings(write_pack(tmp_path, script, facts=FACTS | {"ferry": "The ferry leaves at 6:50."}))
    [told] = [each for each in found if 'no line teaches the fact "ferry"' in each]
    assert 'the nearest is "The ferry leaves at 6:15."' in told
    assert "Narration states it" in told


def test_check_warns_of_a_sentence_or_a_label_that_is_not_read_as_its_own_fact(night):
    ferry = {
        "says": "We sail at dawn.",
        "label": "The ferry of 1912",
        "match": ["ferry 6:15"],
        "wrong": ["ferry *"],
    }
    first, second = warnings(night(facts=FACTS | {"ferry": ferry}))
    assert "does not teach its own fact" in first
    assert "a false version of its own fact" in second


def test_check_names_an_unknown_variable_in_a_sentence(night):
    assert any('"gait"' in each for each in warnings(night(facts=FACTS | {"key": "It is at gate {gait}."})))


def test_check_says_when_the_model_cannot_read_the_language(night):
    assert any('model cannot read "de"' in each for each in warnings(night(language="de")))


def test_a_note_that_fails_may_miss_or_mislead_but_not_count(night):
    source = "fact ferry\nfails Hello\nfails The ferry leaves at 7:15\nfails The ferry leaves at 6:15"
    failures, count = try_notes(Player(night()).session.pack, source)
    assert ([each.line for each in failures], count) == ([4], 3)


@pytest.mark.parametrize("sentence", ["The dose is three drops.", "Rita gets out on Tuesday."])
def test_check_has_a_false_version_of_a_spelled_figure_and_of_a_day(sentence, with_model):
    assert Reader().with_judge(with_model).book({"it": Fact(says=sentence)}).notes_for("it", False)
