"""The page's tokenizer gives tiktoken's tokens."""

import random
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lastwords.bundled import SEASON
from lastwords.frontends.web.vocabulary import packed
from lastwords.frontends.web.worker.bpe import PlainEncoding
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.window.tokens import VOCABULARIES

pytestmark = pytest.mark.parametrize("name", VOCABULARIES)

AWKWARD = [
    *" \t\n\r\x0b\x1c\x1f\x85\xa0\u2028\u3000\ufeff\u200b\u200d\0",
    *"/'’.sSſtTKǅʰ日é\u0301İß٣²Ⅷ1😀\ud83d\ude00§ª¨Ää",
    *("'ll", "'RE", "'Ve", "hello", "World", "HTTP", "2026", "<|endoftext|>", "\r\n", "    "),
]


@cache
def plain(name):
    return PlainEncoding(name, packed(name))


def agree(name, text):
    return plain(name).encode(text) == load_tokenizer(name).encode(text)


@settings(max_examples=600, derandomize=True, deadline=None)
@given(text=st.text() | st.lists(st.sampled_from(AWKWARD), max_size=12).map("".join))
def test_any_text(name, text):
    assert agree(name, text)


def test_every_file_of_the_season(name):
    for path in (SEASON / "episodes").rglob("*.*"):
        assert agree(name, path.read_text(encoding="utf-8")), path


def test_characters_from_all_of_unicode_beside_each_kind_of_neighbour(name):
    codes = random.Random(1).sample(range(0x80, 0x32000), 6000)
    assert agree(name, "".join(f"a{c}B {c}{c}'s1{c}.{c}\n" for c in map(chr, codes)))


@pytest.mark.parametrize("unit", [" ", "a", "ab", "=", "日", "\n"])
def test_a_long_run(name, unit):
    assert agree(name, unit * 20_001)


def test_every_token_has_its_bytes(name):
    theirs = load_tokenizer(name)._encoding
    everything = range(theirs.n_vocab)
    assert list(map(plain(name).decode_single_token_bytes, everything)) == theirs.decode_tokens_bytes(
        everything
    )
