"""What a carry shows before the player commits: the story's prices, a dream's, and the best lines."""

import io
from pathlib import Path

import pytest

from lastwords.frontends.plain import PlainPrinter
from lastwords.present import carry
from lastwords.storage.packs.loading import load_pack
from playing import Player, play_json, write_pack

SCRIPT = """
    YOU: The relay is on port 8443. The fuse is blue.
    ~ dream_of("It was a long night.")
    ~ dream_of("Somebody was singing.")
    {life() == 1: {set_price("port", "Costs a biscuit")}}
    - (top)
    + [Talk]
      YOU: Remark {top}.
    + [Quote]
      {note_sentence(0)}/{note_sentence(2)}/{note_sentence(3)}/{noted("port")}
    + [Ask]
      {noted_about("heron")}/{quote_own_about("heron")}
    - -> top
"""
FACTS = {"port": {"label": "Port", "match": ["port 8443"]}, "fuse": {"label": "Fuse", "match": ["fuse blue"]}}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    episode = {"budget": 900, "quicksave": {"allowance": 60}}
    return write_pack(tmp_path_factory.mktemp("pack"), SCRIPT, episode=episode, facts=FACTS)


@pytest.fixture
def player(folder):
    return Player(load_pack(folder))


def printed(*answers):
    out = io.StringIO()
    printer = PlainPrinter(out, Path("save"))
    for told in answers:
        out.seek(0)
        out.truncate()
        printer.show(told)
    return out.getvalue()


def test_a_price_stands_beside_the_part_that_incurs_it_before_it_is_written(player):
    preview = player.type("save").session.send("preview Fuse is blue. Port 8443.")[0]
    read = carry.reading(preview.parts, player.session.words)
    assert [[each.text for each in part.verdicts] for part in read] == [["Fuse"], ["Port", "Costs a biscuit"]]


def test_a_price_outlasts_a_reload(folder, tmp_path):
    play_json(folder, tmp_path / "save.yaml", typed=["save"])
    told = play_json(folder, tmp_path / "save.yaml", typed=["note Port 8443."])
    assert told[-1]["items"][-1]["parts"][0]["prices"] == ["Costs a biscuit"]


def test_a_price_ends_with_its_life(player):
    player.type("save").type("done").type("save").type("note Port 8443.")
    assert player.prompt.items[-1].parts[0].prices == ()


def test_a_dream_costs_what_its_label_says(player):
    player.type("save")
    for words in ("long night", "singing"):
        label = next(item.tokens for item in player.prompt.items if words in item.text)
        before = player.prompt.spent
        assert player.keep(words).prompt.spent == before + label


def test_plain_lists_a_few_lines_and_all_of_them_when_asked(player):
    for _ in range(20):
        player.type(1)
    first = player.session.send("save")
    assert printed(first).count("Remark") <= 5
    assert "Type lines to see all" in printed(first)
    assert printed(first, player.session.send("lines")).count("Remark") == 20


def test_a_script_can_quote_each_sentence_and_a_fact_comes_with_its_condition(player):
    player.type("save").type("note Hello. If it rains, use port 8443.").type("done").type(2)
    assert player.texts[-1] == "/If it rains, use port 8443//If it rains, use port 8443"


def test_the_players_own_words_include_what_was_told_and_not_what_was_asked(player):
    assert player.type("say Is there a heron?").type(3).texts[-1] == "/"
    assert player.type("say I saw a heron.").type(3).texts[-1] == "/I saw a heron"
