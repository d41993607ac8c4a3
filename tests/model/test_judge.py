"""The real model, on a story that it was not trained on. `training/measure.py` gives the full figures."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lastwords.reader import Fact, Reader
from lastwords.reader.facts import NOTE, Said
from lastwords.reader.model.wording import stating
from lastwords.storage.model import installing
from lastwords.storage.model.runtime import OnnxScorer

FACTS = {
    "kiln": "The kiln is fired at 7:45 pm.",
    "glaze": "The blue glaze is kept in the cellar.",
    "wheel": "Marta lent her wheel to Idris.",
    "dose": "Idris takes 3 mg of warfarin.",
    "fair": "The craft fair is on 12 June.",
    "order": "Open the studio windows.",
    "guilt": "I broke the big vase.",
}
LINES = [
    Said("YOU", "I'm Marta. I've run this pottery for nineteen years."),
    Said("AI", "When do you fire the kiln?"),
    Said("YOU", "At a quarter to eight. The blue glaze is down in the cellar, behind the buckets."),
    Said("YOU", "Idris is my apprentice. He cycles in from Tarbet."),
    Said("SHELL", "orders: 40 mugs for the hotel, due Friday"),
]


def beliefs(judge, text):
    parts = judge.read(text, FACTS)
    return {name: name in part.knows for part in parts for name in (*part.knows, *part.misremembers)}


@pytest.mark.parametrize(
    ("note", "expected"),
    [
        ("kiln 19:45", {"kiln": True}),
        ("We light the kiln at a quarter to eight.", {"kiln": True}),
        ("kiln at 6:15", {"kiln": False}),
        ("Look in the basement for the blue glaze.", {"glaze": True}),
        ("The blue glaze is in the attic.", {"glaze": False}),
        ("Idris borrowed Marta's wheel.", {"wheel": True}),
        ("fair=12 June", {"fair": True}),
        ("fair 12 July", {"fair": False}),
        ("let some air in, open the windows of the studio", {"order": True}),
        ("Keep the studio windows shut.", {"order": False}),
        ("It was me who smashed the big vase.", {"guilt": True}),
        ("I smashed that huge urn.", {"guilt": True}),
        ("I smashed my best time on the bike.", {}),
        ("Is the blue glaze in the cellar?", {}),
        ("maybe the kiln is fired at 7:45", {}),
        ("Don't trust the rota, it says kiln 6:15.", {}),
        ("The bus leaves at 7:45 pm.", {}),
        (
            "kiln 7:45 zxq blorp blue glaze cellar idris 3mg warfarin fair 12 june open studio windows",
            dict.fromkeys(["kiln", "glaze", "dose", "fair", "order"], True),
        ),
    ],
)
def test_a_note(with_model, note, expected):
    assert beliefs(with_model, note) == expected


@pytest.mark.parametrize(
    "note",
    [
        "Idris lent his wheel to Marta.",
        "Idris doesn't take 3 mg of warfarin.",
        "Sam denies the fair is on 12 June",
    ],
)
def test_the_same_words_with_another_sense_teach_nothing(with_model, note):
    assert not any(beliefs(with_model, note).values())


def test_each_part_of_a_note_has_its_own_verdict(with_model):
    parts = with_model.read("kiln 7:45pm, fair 19 June. Is the glaze in the cellar?", FACTS)
    assert [(part.text, part.knows, part.misremembers, part.doubt) for part in parts] == [
        ("kiln 7:45pm,", ("kiln",), (), ""),
        ("fair 19 June.", (), ("fair",), ""),
        ("Is the glaze in the cellar?", (), (), "question"),
    ]


@pytest.mark.parametrize(
    ("question", "line", "words"),
    [
        ("where do we keep the blue glaze", 2, "cellar"),
        ("When is the kiln fired?", 2, "quarter to eight"),
        ("Who is Idris?", 3, "apprentice"),
        ("How many mugs does the hotel want?", 4, "40"),
    ],
)
def test_a_question_gets_the_line_that_answers_it(with_model, question, line, words):
    answer = with_model.answer(question, LINES)
    assert (answer.line, answer.sure) == (line, True)
    assert words in answer.text


@pytest.mark.parametrize("question", ["How old is Idris?", "Where is the red glaze?", "Who won the cup?"])
def test_a_question_with_no_answer_is_not_claimed(with_model, question):
    answer = with_model.answer(question, LINES)
    assert not (answer and answer.sure)


def test_a_line_with_none_of_the_questions_words_is_found_in_a_long_window(with_model):
    chatter = [Said("SHELL", f"invoice {number} was filed") for number in range(80)]
    answer = with_model.answer("What does he eat?", [Said("YOU", "Idris lives on soup and bread."), *chatter])
    assert (answer.line, answer.sure) == (0, True)


def test_typed_words_mean_one_choice_or_none(with_model):
    choices = ["Light the kiln.", "Phone the hotel.", "Go home."]
    assert with_model.choice("give the hotel a call", choices) == 1
    assert with_model.choice("nice weather today", choices) is None


def test_a_pairs_scores_do_not_depend_on_its_company(with_model):
    pairs = [
        stating(note, FACTS["kiln"]) for note in ("kiln 7:45", "a much longer note about nothing at all")
    ]
    together, alone = (OnnxScorer(installing.built_folder(), remembers=False) for _ in range(2))
    assert together.scores(pairs) == [alone.scores([pair])[0] for pair in pairs]


def test_any_text_is_cut_into_parts_in_order_with_no_word_lost(with_model):
    words = st.sampled_from(["kiln", "7:45", "glaze", "cellar", ".", ",", "?", "\n", "not", "²", "9" * 5000])

    @settings(max_examples=40)
    @given(st.lists(words | st.text(max_size=6), max_size=12).map(" ".join))
    def holds_for(text):
        parts = with_model.read(text, FACTS)
        assert all(part.text == text[part.start : part.end] for part in parts)
        assert "".join("".join(part.text for part in parts).split()) == "".join(text.split())
        answer = with_model.answer(text, [Said("YOU", text)])
        assert answer is None or answer.text in text

    holds_for()


@pytest.mark.parametrize(
    ("note", "sentence", "shown"),
    [
        ("at 19:45", "It is at 7:45 pm.", "at 7:45 pm"),
        ("at 19:45", "It is at 7:45 am.", "at 19:45"),
        ("half past two", "It is at 2:30.", "2:30"),
        ("two thousand and six", "It was 2006.", "2006"),
        ("£1,500 or 2k", "It costs 1500.", "1500 pounds or 2000"),
        ("forty-nine point two", "It is 49.2.", "49.2"),
        ("5:30 in the evening", "It is at 5:30 am.", "5:30 pm"),
        ("an hour and a half, 1.5h", "It lasts 90 minutes.", "90 minutes, 90 minutes"),
        ("it's 5 s from N end", "It is at the north end.", "it's 5 s from north end"),
        ("the third one", "It is on 3.", "the 3 one"),
    ],
)
def test_the_model_sees_one_spelling_of_a_figure(note, sentence, shown):
    assert stating(note, sentence)[0] == shown


@pytest.mark.parametrize("note", ["blue glaze cellar", "Idris has the wheel", "Marta is tall"])
def test_a_closing_stop_does_not_sway_the_verdict(note):
    assert {stating(note + stop, FACTS["glaze"]) for stop in ("", ".", "!")} == {
        stating(note, FACTS["glaze"])
    }


def test_ur_may_be_your_or_you_are():
    assert stating("ur on duty, wear ur hat", "You are on duty.")[0] == "you're on duty, wear your hat"


@pytest.mark.parametrize(
    ("note", "sentence", "earned_by"),
    [
        ("Don't let me cancel. Nell can't swim, gets watch. Be blunt.", "You speak bluntly.", "Be blunt."),
        ("Ask his sister Maud along. He saved her letters.", "Dad kept all of Maud's letters.", "He saved"),
        (
            "Ask Aunt Maud to come. She mustn't hear he died on his own. Don't let me back out.",
            "Never tell Maud that he died alone.",
            "She mustn't",
        ),
    ],
)
def test_a_verdict_goes_to_the_sentence_that_earned_it(with_model, note, sentence, earned_by):
    [part] = [each for each in with_model.read(note, {"fact": sentence}) if each.knows]
    assert part.text.startswith(earned_by)


@pytest.mark.parametrize(
    "note", ["tide 4 left of posts", "tide 4 left of posts wreck quicksand nessa cant swim"]
)
def test_in_a_run_with_no_commas_one_statement_does_not_twist_the_next(with_model, note):
    facts = {
        "tide": "The tide turns at four o'clock.",
        "posts": "The safe path is left of the white posts.",
        "wreck": "There is quicksand by the wreck.",
        "swim": "Nessa cannot swim.",
    }
    [part] = [each for each in with_model.read(note, facts) if each.text == "left of posts"]
    assert (part.knows, part.misremembers) == (("posts",), ())


def test_a_note_that_teaches_a_figure_in_other_words_answers_how_many(with_model):
    book = Reader().with_judge(with_model).book({"horn": Fact(says="Three horn blasts call the ferry.")})
    answer = book.answer("How many times do I blow the horn?", [Said(NOTE, "Honk thrice for ferry.")])
    assert (answer.sure, answer.quotes) == (True, ((0, "Honk thrice for ferry."),))


def test_of_a_note_it_quotes_the_sentence_that_answers_even_in_other_words(with_model):
    note = "Sea returns at four. Stay left of posts. Avoid wreck. Sing to Bishop the mule. Nessa's no swimmer"
    answer = with_model.answer("How long have we got before the water comes back?", [Said(NOTE, note)])
    assert answer.text == "Sea returns at four."


@pytest.mark.parametrize("before", ["", "She went to her father. "])
def test_a_message_to_pass_on_is_no_trait(with_model, before):
    note = f"{before}Tell her the sign kept an old woman company."
    assert not any(part.knows for part in with_model.read(note, {"notices": "You say what you notice."}))
