"""Packs that were written before the engine had all of its functions."""

import pytest

from lastwords.errors import LastWordsError
from playing import Player, write_pack


@pytest.mark.parametrize(
    "script",
    [
        '{noted("a")}\n-> END\n== function noted(x)\n~ return "Mine."',
        'EXTERNAL noted(x, y)\n{noted(1, 2)}\n-> END\n== function noted(x, y)\n~ return "Mine."',
        "-> paraphrased\n== paraphrased\nMine.\n-> END",
        "-> k\n== k\n= noted\nMine.\n-> END",
        'VAR noted = "Mine."\n{noted}\n-> END',
        '~ temp said_kind = "Mine."\n{said_kind}\n-> END',
        "LIST mood = (noted)\n{mood ? noted: Mine.}\n-> END",
        "- (noted) {noted: Mine.}\n-> END",
        '-> k("Mine.")\n== k(noted)\n{noted}\n-> END',
    ],
)
def test_a_scripts_own_name_comes_before_an_engine_function(tmp_path, script):
    assert Player(write_pack(tmp_path, f"{{life()}}\n{script}", format=1)).texts == ["1", "Mine."]


def test_a_variable_that_hides_a_function_in_use_is_an_error(tmp_path):
    with pytest.raises(LastWordsError, match="already the name of"):
        Player(write_pack(tmp_path, "VAR life = 3\n{life()}\n-> END"))


def test_a_packs_old_copy_of_the_include_keeps_its_additions_and_gains_the_new_functions(tmp_path):
    old = 'EXTERNAL life()\nVAR mine = "Mine."\n=== function life()\n~ return 7'
    pack = write_pack(tmp_path, "{mine} {life()} {points_scored()}\n-> END", files={"lastwords.ink": old})
    assert Player(pack).texts == ["Mine. 1 0"]
