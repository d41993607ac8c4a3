"""A player who copies the game's own words for an order has given it, and no other."""

import pytest

from season_players import season

ORDERS = {
    name: fact
    for name, fact in season().spec.facts.items()
    if fact.label.startswith(("An order: ", "A request: "))
}
# In these labels "you" is the player, who would write "me".
AS_THE_PLAYER = {
    "call you if anything goes wrong": "call me if anything goes wrong",
    "make you eat and sleep": "make me eat and sleep",
    "see that you catch the train": "see that I catch the train",
    "do not let you leave": "do not let me leave",
}


@pytest.fixture(scope="module")
def book():
    return season().fact_book({"ai_name": "Moth"})


def orders_in(book, note):
    return [name for name, right in book.read([note]).items() if right and name in ORDERS]


@pytest.mark.parametrize("order", ORDERS)
def test_an_order_is_given_by_its_label(book, order):
    words = ORDERS[order].label.partition(": ")[2]
    assert orders_in(book, AS_THE_PLAYER.get(words, words)) == [order]


@pytest.mark.parametrize("order", ORDERS)
def test_an_order_is_given_by_its_sentence(book, order):
    assert orders_in(book, ORDERS[order].says) == [order]
