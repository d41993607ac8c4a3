"""A name of our own for each phone, which is safe to project."""

_ADJECTIVES = (
    "Amber Brave Bright Calm Clever Copper Coral Crimson Daring Eager Emerald Gentle Glad Golden Indigo Jade "
    "Jolly Keen Kind Lively Lucky Merry Mighty Nimble Noble Polar Quick Ruby Silver Sunny Swift Violet"
)
_ANIMALS = (
    "Otter Heron Badger Falcon Lynx Puffin Panda Gecko Dolphin Raven Koala Tiger Wren Fox Owl Seal "
    "Lemur Robin Bison Crane Finch Hare Ibis Jaguar Kestrel Llama Marten Newt Orca Penguin Swan Zebra"
)


def alias_of(phone: int) -> str:
    """No two of a room's phones share one, and neighbours share neither word."""
    adjectives, animals = _ADJECTIVES.split(), _ANIMALS.split()
    lap, place = divmod(phone, len(animals))
    return f"{adjectives[(place * 7 + lap) % len(adjectives)]} {animals[place]}"
