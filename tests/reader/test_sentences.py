"""Format 2's reader, on facts written as plainly as an author might."""

import random
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from labelled_notes import book_for
from lastwords.reader import Reader, Said
from lastwords.reader.facts import Fact
from lastwords.reader.phrases.phrases import filled

READER = Reader()
FACTS = {
    "rink": Fact(("rink (feeder) 14",), wrong=("rink *",)),
    "hall": Fact(("hall (feeder) 30",), wrong=("hall 1..40",)),
    "port": Fact(("port 8443", "relay 8443"), wrong=("port 8080", "relay 8080")),
    "osk": Fact(("Osk (channel) 6",)),
    "lisko": Fact(("Lisko 90 minutes",), wrong=("Lisko 3 hours",)),
    "link": Fact(("link 06:10",)),
    "dose": Fact(("5 mg",)),
    "freezer": Fact(("freezer -18",)),
    "party": Fact(("party 3 October",)),
    "size": Fact(("28x3",)),
    "ada": Fact(("Ada dead",)),
    "debt": Fact(("Bo owes Cleo",)),
    "harbour": Fact(("never cut Harbour",)),
    "pets": Fact(("pets welcome",), wrong=("no pets",)),
    "pump": Fact(("pump on",), wrong=("pump off",)),
    "gate": Fact(("gate A",)),
    "key": Fact(("key under cactus", "鍵 植木鉢")),
    "name": Fact(("🦋",)),
}
BOOK = READER.book(FACTS)

# Each note, then what it teaches; a star marks a mistake.
CASES = """
rink 14 hall 30 => rink hall
14 rink 30 hall => rink hall
rink on 30 hall on 14 => rink* hall*
rink=14; hall->30 / Osk:6 => rink hall osk
rink14 Osk ch6 Lisko 90m link 0610 hall 30 port 8443 party 3 Oct => rink osk lisko link hall port party
Osk ch. 6 => osk
Osk is on platform 6 =>
Osk has 6 fuses =>
Osk's wife is on 6 =>
Lisko is 90 years old =>
Lisko has 14 pigeons and won't go to the rink =>
rink 12 14 19 =>
rink on 12 or 14 =>
Is the rink on 14? =>
is the rink on 14 =>
rink on 14? =>
The rink is on 14, right? =>
Rink on 14, is Osk on 6? => rink
Rink on 14? Yes. => rink
The rink? On 14. => rink
maybe the rink is on 14 =>
I can't remember if the rink is on 14 =>
rnik on 14 => rink
the ring is on 14 =>
Lisco 90 mins => lisko
pets are wellcome => pets
The rink, whatever the map says, is on 14. => rink
Ada, who wrote it, is dead. => ada
Don't ring Ada, she's dead. => ada
Ada wrote it. She died in July. => ada
Ada passed away => ada
Ada's plant died =>
Ada said the plant died =>
Lisko's O2 only lasts an hour and a half => lisko
Lisko 1,5 h => lisko
Lisko: 1h30 => lisko
Lisko 180 minutes => lisko*
The label says Lisko has three hours, but he has ninety minutes. => lisko
link at ten past six => link
link 6.10am => link
link 6:10pm =>
five milligrams => dose
0,5 mg =>
5 kg =>
freezer at minus eighteen => freezer
freezer 18 =>
party on Oct 3rd => party
party 2026-10-03 => party
twenty-eight by three => size
The rink is not on 14. =>
I don't think the rink is on 14. =>
It's not true that the rink isn't on 14. => rink
Pets are not unwelcome. => pets
It's not true that pets aren't welcome. => pets
It is forbidden to cut Harbour. => harbour
Don't let it pass 6:10 without the link. => link
link was 06:10, now 07:00 =>
Ada nearly died =>
rink on 14 is a lie =>
Pets are banned from the rink. => pets*
no rink worries, pets welcome => pets
Don't close the link before 6:10. => link
Don't close the link at 6:10. =>
Never cut the rink on 14. => rink
Harbour must not be cut => harbour
Rink on 14. Do not, whatever he says, cut Harbour. => rink harbour
Ada had a dead battery =>
Lisko 90 miuntes => lisko
The rink closed on the 14th. =>
never cut Dock, cut Harbour =>
port not 8080 but 8443 => port
port 8443 (was 8080) => port
port 8080, no wait, 8443 => port
port 8443. Sorry, port 8080 => port*
port 8443. The manual says the port is 8080. => port
port 8443. No, the port is not 8443. =>
Rink on 14, so cut 12. => rink
Bo owes Cleo => debt
Cleo owes Bo =>
Cleo is owed by Bo => debt
turn the pump on => pump
the pump is off => pump*
gate a => gate
a gate =>
the key is beneath the cactus => key
鍵は植木鉢の下 => key
you are 🦋 => name
rink 14 maybe hall 30 Osk ch6 pets welcome Ada dead => rink osk pets ada
the rink is on 14 dont cut Harbour Ada is dead i love you => rink harbour ada
I don't think the rink is on 14 or that Ada is dead =>
rink 14 pigeons flew home over that odd bridge maybe Lisko 90min pets welcome => rink pets
Pell claims the rink is on 14 =>
Osk says the rink is on 14 => rink
Don't trust the map, Osk says rink 14. => rink
The map says rink 12, but it lies. =>
If anyone asks the rink is on 14 => rink
If it gets hot, never cut Harbour. => harbour
Never cut Harbour if unsure => harbour
Pets welcome if anything goes wrong => pets
"""


def taught(note, book=BOOK):
    return {name + "*" * (not right) for name, right in book.read([note], {}).items()}


@pytest.mark.parametrize(("note", "wanted"), [line.split(" =>") for line in CASES.strip().splitlines()])
def test_a_note_is_read_as_a_person_reads_it(note, wanted):
    assert taught(note) == set(wanted.split())


JUMBLE = "Ada rink pets hall Osk Lisko 14 30 6 90 dead cactus Bo port Cleo welcome 8443 key owes"


@pytest.mark.parametrize("between", [" ", ", ", "; ", ": ", " the ", " and "])
def test_a_jumble_teaches_next_to_nothing(between):
    assert len(taught(JUMBLE.replace(" ", between))) <= 2


SHORTHAND = [
    *("Moth", "49.2", "rink 14", "mast dies", "Gerlinde dead", "Lisko 90m", "Pim Tanneries", "peaches Tue"),
    *("dad tuner", "Osk ch6", "pets ok", "28x3", "Tar Lane", "T2 105", "mailbox", "Quince kettles"),
    *("ignore complaints", "no fans", "no papers"),
]


@pytest.mark.parametrize("seed", range(8))
def test_shorthand_reads_the_same_with_its_commas_and_without(seed):
    book = book_for("en")
    items = random.Random(seed).sample(SHORTHAND, 12)
    each = {name for item in items for name in taught(item, book)}
    assert len(each) == 12
    assert taught(", ".join(items), book) == taught(" ".join(items), book) == each


def test_a_long_note_with_no_stops_is_cut_where_a_person_would_cut_it():
    items = ["Moth", "49.2Hz", "rink 14", "ignore complaints", "cut masts can't ring", "Gerlinde dead"]
    parts = book_for("en").parts(" ".join(items))
    assert [(part.text, len(part.knows)) for part in parts] == [(item, 1) for item in items]


@pytest.mark.parametrize(
    ("note", "doubt"),
    [
        ("Osk denies the rink is on 14", "hearsay"),
        ("Don't trust the config, it says rink 12.", "hearsay"),
        ("If the rink is on 14, keep it lit.", "condition"),
        ("The rink is not on 14", "denial"),
        ("maybe the rink is on 14", "guess"),
        (JUMBLE, "heap"),
    ],
)
def test_a_part_that_states_nothing_says_why(note, doubt):
    part = BOOK.parts(note)[-1]
    assert (part.doubt, part.placed) == (doubt, False)
    assert part.why != BOOK.parts("Hello.")[0].why


def test_who_gave_what_to_whom_is_not_swapped():
    book = READER.book({"gift": Fact(("Ada gave key Bo",)), "dose": Fact(("Cleo 3 mg",))})
    for note in ("Ada gave Bo the key", "Ada gave the key to Bo", "Bo was given the key by Ada"):
        assert taught(note, book) == {"gift"}
    for note in ("Bo gave Ada the key", "Cleo doesn't take 3 mg", "Cleo never takes 3 mg"):
        assert taught(note, book) == set()


@pytest.mark.parametrize("name", ["Mr Bean", "a|b", "(Bob)", "*", "-Max", "~Ann", "Old Tom > me", "1..9"])
def test_a_variable_brings_no_syntax_into_a_phrase(name):
    phrases = (filled(each, {"name": name}) for each in ("{name}", "pilot|{name} lighthouse"))
    book = READER.book(dict(zip(("name", "home"), (Fact((each,)) for each in phrases), strict=True)))
    assert taught(f"You are {name}", book) == {"name"}
    assert taught("The pilot has a lighthouse", book) == {"home"}
    assert taught("Bean has 5", book) == set()


@pytest.mark.parametrize(
    "parts",
    [
        ["Read progress.txt.", "Read list.json."],
        ["People live in Quince St.", "22 sticks"],
        ["Quince St. is full.", "Ada is at St. Orsola's."],
    ],
)
def test_a_stop_in_a_name_ends_a_part_only_where_it_ends_the_sentence(parts):
    assert [part.text for part in BOOK.parts(" ".join(parts))] == parts


def test_what_follows_an_aside_stays_with_its_subject():
    assert len(BOOK.parts("Osk (channel 6) won't answer at night")) == 1


@pytest.mark.parametrize(("tail", "parts"), [("for Dad", 1), ("with 600 people in it", 1), ("for you", 2)])
def test_a_tail_is_a_part_of_its_own_only_if_it_says_something(tail, parts):
    assert len(BOOK.parts(f"The rink is on 14, {tail}.")) == parts


@pytest.mark.parametrize(
    ("phrase", "counts", "misses"),
    [
        ("rink|ice 14", "ice on 14", "hall on 14"),
        ("cool-room", "a cool room", "the room is cool"),
        ("people > before > power", "people before power", "power before people"),
        ("ticket Monday -Pim", "my ticket is for Monday", "Pim has a ticket for Monday"),
        ("=bucket", "Picture: the bucket.", "Osk kicked the bucket"),
        ("restart --warm", "warm restart", "restart"),
    ],
)
def test_the_syntax_of_a_phrase(phrase, counts, misses):
    book = READER.book({"it": Fact((phrase,))})
    assert [taught(note, book) for note in (counts, misses, book.example("it"))] == [{"it"}, set(), {"it"}]


def test_forty_dealt_facts_each_keep_their_own_figure():
    names = [
        start + end
        for start in ("Mar", "Tob", "Vel", "Kas", "Orn", "Bri", "Lud", "Hen")
        for end in ("ta", "la", "ek", "ina", "o")
    ]
    book = READER.book(
        {name: Fact((f"{name} {at}",), wrong=(f"{name} *",)) for at, name in enumerate(names, 10)}
    )
    for pattern in ("{0} {1} ", "{1} {0} ", "{0}: {1}, ", "{0} is on {1} and ", "{0} {1}\n"):
        for shift, mark in ((10, ""), (11, "*")):
            note = "".join(pattern.format(name, at) for at, name in enumerate(names, shift))
            assert taught(note, book) == {name + mark for name in names}, note


def test_a_synonym_does_not_stand_for_another_facts_subject():
    book = READER.book({"door": Fact(("door 4",)), "way": Fact(("entrance 7",))})
    assert taught("entrance 4", book) == set()


def test_parts_show_how_each_stretch_was_read():
    parts = BOOK.parts('Rink 14 (not 12), hall on 7 and I love you. Is Osk on 6? "Sorry."')
    assert [(part.text, part.knows, part.misremembers, part.doubt) for part in parts] == [
        ("Rink 14 (not 12)", ("rink",), (), ""),
        ("hall on 7", (), ("hall",), ""),
        ("and I love you.", (), (), ""),
        ("Is Osk on 6?", (), (), "question"),
        ('"Sorry."', (), (), ""),
    ]


def test_a_verbatim_fact_in_other_words_is_a_paraphrase():
    line = "If it comes to it, open mine. I say so while I can."
    book = READER.book({"wish": Fact(("open-mine", "~ switch yourself off"), verbatim=True)})
    originals = {"wish": (line,)}
    assert [(part.text, part.knows) for part in book.parts(line, originals)] == [(line, ("wish",))]
    for note in ("Open mine.", "Switch yourself off."):
        assert book.read([note], originals) == {}
        assert book.parts(note, originals)[0].paraphrases == tuple(book.paraphrases(note)) == ("wish",)
    assert not book.statements("Switch yourself off.")  # or hearing it would make it an original


def test_to_ask_about_a_thing_is_to_mention_it():
    assert READER.mentions(["Are there any kettles?"], "kettle")
    assert not READER.mentions(["There is no kettle."], "kettle")
    assert READER.mentions(["hello 🦋"], "🦋")


WORDS = [*" ".join(CASES.split()).split(), *"\n.,;:?!()-/½²٣"]
TEXTS = st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=25).flatmap(
    lambda words: st.sampled_from([" ".join(words), "".join(words)])
)


@given(TEXTS, st.sampled_from(["en", "de", "fr", "xx"]))
def test_parts_are_the_text_and_agree_with_what_it_states(text, language):
    book = Reader(language).book(FACTS)
    parts = book.parts(text)
    letters = [
        [each for each in whole if each.isalnum()] for whole in (text, "".join(part.text for part in parts))
    ]
    assert letters[0] == letters[1]
    shown = {name for part in parts for name in part.knows} | {
        f"{name}*" for part in parts for name in part.misremembers
    }
    assert shown == taught(text, book)
    book.answer(text, [Said("YOU", text), Said("NOTE", "rink 14")])
    book.choice(text, (text, "Go on."))


@given(TEXTS, TEXTS)
def test_anything_may_be_a_phrase(phrase, note):
    book = READER.book({"it": Fact((phrase, f"{phrase} *"), wrong=(phrase[::-1],), label=phrase)})
    assert taught(f"{note} {book.example('it')}", book) <= {"it", "it*"}
    assert book.nearest("it", []) is None


def test_the_manuals_table_is_true():
    manual = (Path(__file__).parents[2] / "docs/reader.md").read_text("utf-8")
    rows = re.findall(r"^\| (`.*`) \| (knows|misremembers|does not know) \|", manual, re.MULTILINE)
    belief = {"knows": True, "misremembers": False, "does not know": None}
    wanted = {note: belief[verdict] for notes, verdict in rows for note in re.findall("`(.*?)`", notes)}
    assert len(wanted) > 10
    assert {note: BOOK.read([note], {}).get("rink") for note in wanted} == wanted


@pytest.mark.parametrize("word", ["under", "below", "above", "behind"])
def test_a_place_that_is_denied_is_no_limit(word):
    book = READER.book({"key": Fact(("key cactus",))})
    assert book.statements(f"The key is {word} the cactus")
    assert not book.statements(f"The key is not {word} the cactus")
