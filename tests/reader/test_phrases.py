import pytest

from lastwords.reader import Fact, Reader

mentions = Reader().mentions

BOOK = Reader().book({"port": Fact(("port 8443", "relay 8443"), wrong=("port 8080", "relay 8080"))})


def belief(*texts):
    return BOOK.read(texts, {}).get("port")


@pytest.mark.parametrize(
    "note",
    [
        "relay is on 8443",
        "8443 = PORT",
        "port, 8443",
        "Which port? 8443",
        "Relay's port: 8443!",
        "pört 8443",
        "po\u0308rt\xa08443",
        "ｐｏｒｔ ８４４３",
        "port8443",
        "relay.example:8443",
        "port 8,443",
        "don't forget port 8443",
        "port is 8443 not 8080",
        "port 8443, not 8080",
        "not 8080 port 8443",
        "not port 8080 but port 8443",
        "port 8443 instead of 8080",
        "port 8443 (was 8080)",
        "8443 is the port (was 8080)",
        "port changed to 8443 from port 8080",
        "no worries port 8443",
        "no rink | port 8443",
        "relay moved from 8080 to 8443",
        "no idea why but the relay is on 8443",
        "do not touch the config and use port 8443",
    ],
)
def test_notes_that_teach(note):
    assert belief(note) is True


@pytest.mark.parametrize(
    "note",
    [
        "as we discussed",
        "8443",
        "port 84430",
        "port 8443.5",
        "airport 8443",
        "not port 8443",
        "port isn't 8443",
        "port isnt 8443",
        "port isn’t 8443",
        "the relay is not on port 8080",
        "relay is no longer on 8080",
        "never use port 8080",
        "port not 80 or 8080",
        "port != 8080",
    ],
)
def test_notes_that_teach_nothing(note):
    assert belief(note) is None


def test_words_in_different_messages_do_not_join():
    assert belief("port", "8443") is None


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (["port 8080"], False),
        (["the port was 8080"], False),
        (["port 8080 (was 8443)"], False),
        (["port 8443", "port 8080"], False),
        (["port 8080", "port 8443"], True),
        (["port 8443, port 8080, port 8443"], True),
        (["port 8443", "not port 8080"], True),
    ],
)
def test_the_latest_statement_wins(texts, expected):
    assert belief(*texts) is expected


@pytest.mark.parametrize(
    ("phrase", "text", "expected"),
    [
        ("3x4 screen", "the screen is 3×4", True),
        ("3×4 screen", "screens: 3 x 4", True),
        ("3x4 screen", "screen 4x3", False),
        ("41 C", "41°C", True),
        ("week nine", "9th week", True),
        ("keep shelter", "shelters kept", True),
        ("use-after-free", "use after free", True),
        ("St. Anne", "go to St. Anne's", True),
        ("never cut Harbour", "Harbour: do not cut", True),
        ("never cut Harbour", "cut Harbour", False),
        ("cut-Harbour", "Don't cut Harbour", False),
        ("cut-Harbour", "No, cut Harbour", True),
        ("no round robin", "round-robin: no", True),
        ("Zoë", "call me ZOE", True),
        ("Straße", "STRASSE", True),
        ("Мост", "старый мост", True),
        ("港口", "新的港口是8443", True),
        ("🦊", "call me 🦊", True),
        ("Al", "all of it", False),
        ("", "anything", False),
    ],
)
def test_mentions(phrase, text, expected):
    assert mentions([text], phrase) is expected


def test_a_verbatim_fact_needs_the_whole_line():
    line = "Two hard things: the heat, and naming it."
    book = Reader().book({"joke": Fact(("hard things heat",), verbatim=True)})
    said = {"joke": (line,)}
    assert book.read([line], said) == {"joke": True}
    assert book.read([f"You said: {line.upper()}"], said) == {"joke": True}
    assert book.read(["hard things heat"], said) == {}
    assert book.read([line[:-8]], said) == {}


@pytest.mark.parametrize(
    ("note", "phrase"),
    [
        ("u run on 30", "you-run 30"),
        ("30 powers u", "30 > powers-you"),
        ("u r on 30", "you-are-on 30"),
        ("ur on 30", "you-are-on 30"),
        ("ur feeder is 30", "your-feeder 30"),
        ("wait til I return", "wait-until"),
        ("btw open 7", "=open-7"),
        ("switch urself off", "switch-yourself-off"),
    ],
)
def test_a_small_word_in_shorthand_matches_as_it_does_in_full(note, phrase):
    assert Reader().book({"fact": Fact((phrase,))}).read([note], {}) == {"fact": True}
