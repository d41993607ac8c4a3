import inspect
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tiktoken_ext import openai_public

from lastwords.errors import LastWordsError
from lastwords.storage.vocabularies import check_vocabulary, load_tokenizer
from lastwords.window import tokens
from lastwords.window.tokens import VOCABULARIES

texts = st.text(
    st.one_of(st.sampled_from("ab 1,\n🧊語é"), st.characters(exclude_categories=["Cs"])), max_size=40
)


@pytest.mark.parametrize("name", VOCABULARIES)
def test_the_bundled_vocabularies_are_the_ones_that_tiktoken_would_download(name, monkeypatch):
    define = getattr(openai_public, name)
    monkeypatch.setattr(openai_public, "load_tiktoken_bpe", lambda *_, **__: {})
    assert VOCABULARIES[name].pattern == define()["pat_str"]
    assert VOCABULARIES[name].sha256 in inspect.getsource(define)
    assert load_tokenizer(name).name == name  # loading checks the file against that hash


def test_known_token_ids():
    assert load_tokenizer("o200k_base").encode("hello world") == [24912, 2375]
    assert load_tokenizer("cl100k_base").encode("hello world") == [15339, 1917]


def test_a_damaged_vocabulary_is_refused():
    with pytest.raises(LastWordsError, match="Reinstall"):
        check_vocabulary("o200k_base", b"IQ== 0\n")


def test_a_special_token_is_only_text():
    assert load_tokenizer().count("<|endoftext|>") == 7


def test_a_million_spaces_can_be_counted():
    assert 0 < load_tokenizer().count(" " * 1_000_000 + "x") < 20_000


@given(texts)
def test_pieces_are_the_whole_text_and_all_its_tokens(text):
    pieces = load_tokenizer().pieces(text)
    assert "".join(piece.text for piece in pieces) == text
    assert [token for piece in pieces for token in piece.ids] == load_tokenizer().encode(text)


@given(texts, st.integers(-2, 30))
def test_a_cut_is_the_longest_run_of_whole_pieces_that_fits(text, limit):
    tokenizer = load_tokenizer()
    pieces = tokenizer.pieces(text)
    starts = [pieces[:n] for n in range(len(pieces) + 1)]
    texts_within = [
        "".join(p.text for p in start) for start in starts if sum(len(p.ids) for p in start) <= limit
    ]
    fitting = [start for start in texts_within if tokenizer.count(start) <= limit]
    assert tokenizer.cut(text, limit) == (fitting[-1] if fitting else "")


@pytest.mark.parametrize("name", VOCABULARIES)
def test_stretches_count_and_cut_as_the_whole_does(name, monkeypatch):
    tokenizer = load_tokenizer(name)
    chance = random.Random(name)
    bits = ["a", "Word", "'s", "  ", "\n\n", "日本", "1234", *' \n\t,."。，é\u0301🙂/_½']
    cases = [
        ("".join(chance.choices(bits, k=chance.randrange(30))), chance.randrange(-1, 25)) for _ in range(3000)
    ]
    whole = [(len(tokenizer.encode(text)), tokenizer.cut(text, limit)) for text, limit in cases]
    monkeypatch.setattr(tokens, "_STRETCH", 3)
    for (text, limit), expected in zip(cases, whole, strict=True):
        assert (tokenizer.count(text), tokenizer.cut(text, limit)) == expected, (text, limit)
