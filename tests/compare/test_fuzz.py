"""Every input gives a result or a clear error."""

import copy
import json
import random

import pytest

from lastwords.compare.figures import as_json
from lastwords.compare.page import render_page
from lastwords.errors import LastWordsError
from transcripts import SAMPLES, compared

ROUNDS = 200
ODD_VALUES = [
    None,
    True,
    0,
    -1,
    1e308,
    float("nan"),
    10**400,
    "",
    "user",
    "\ud800\x1b",
    [],
    [[]],
    [1],
    {},
    {"type": []},
]
ODD_BYTES = [b"", b"\n", b'"', b"\\", b"{", b"]", b":", b"\0", b"\xff", b"```", b"**", b"\nA:", b"PK\x03\x04"]


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def with_bytes_changed(data, chance):
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(data) + 1)
        data = data[:at] + chance.choice(ODD_BYTES) + data[at + chance.choice((0, 1, 20, 10_000)) :]
    return data


def with_values_changed(data, chance):
    values = [json.loads(each) for each in (data.splitlines() if data.startswith(b'{"') else [data])]
    for _ in range(chance.randint(1, 3)):
        everywhere = list(places(values))
        (holder, key), (other, other_key) = chance.choices(everywhere, k=2)
        holder[key] = copy.deepcopy(chance.choice([*ODD_VALUES, *[other[other_key]] * 8]))
        if isinstance(holder, dict) and chance.random() < 0.2:
            holder[str(other_key)] = holder.pop(key)
    return "\n".join(map(json.dumps, values))


@pytest.mark.parametrize("sample", sorted(SAMPLES.iterdir()), ids=lambda path: path.name)
def test_damaged_samples(sample):
    chance = random.Random(sample.name)
    data = sample.read_bytes()
    results = 0
    for number in range(ROUNDS):
        damage = (
            with_values_changed if number % 3 and sample.suffix not in (".txt", ".md") else with_bytes_changed
        )
        try:
            comparison = compared(damage(data, chance), chance.randint(3, 80), ["port 8443"])
        except LastWordsError as error:
            assert str(error).startswith("chat:")
            continue
        results += 1
        assert json.loads(json.dumps(as_json(comparison), allow_nan=False))["messages"] > 0
        if results % 25 == 0:
            assert b"\x1b" not in render_page(comparison).encode()
    assert results > ROUNDS / 10
