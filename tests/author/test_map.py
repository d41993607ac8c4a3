"""`lastwords map`."""

import os
import re

import pytest

from playing import run, write_pack

SCRIPT = """-> hall
=== hall
# scene
* [Down] -> aside -> cellar
* [Wait] -> hall
= reentry
-> cellar
=== aside
->->
=== cellar
Out. # ending: out
-> END
=== attic
-> END
=== waking
-> resume
=== function unseen()
~ return 1"""


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path, SCRIPT, episode={"events": {"wake": "waking"}}, endings={"out": "Daylight"})


def test_the_terminal_map(pack):
    assert run("map", cwd=pack).stdout.splitlines()[2:] == [
        "        (start)",
        "  ╭────  → hall",
        "  ├───▶ hall  scene, 2 choices",
        "╭─╰─╭──  → aside (tunnel), cellar, hall",
        "│   ╰─▶ aside",
        "╰─────▶ cellar",
        "  ╭────  → ending: out",
        "  │     attic  nothing leads here",
        "╭─│────  → (end)",
        "│ │     waking  on wake",
        "│ │ ╭──  → resume",
        "│ │ ╰─▶ resume  to the scene's reentry, or the next scene",
        "│ ╰───▶ ending: out  Daylight",
        "╰─────▶ (end)",
    ]


def edges(text, node, edge):
    names = dict(re.findall(node, text))
    return {(names[source], names[target]) for source, target in re.findall(edge, text)}


def test_mermaid_and_dot_draw_the_same_graph(pack):
    mermaid, dot = (run("map", pack, "--stitches", "--format", name).stdout for name in ("mermaid", "dot"))
    drawn = edges(dot, r'(\w+) \[label="([^"\\]+)', r"(\w+) -> (\w+)")
    assert drawn == edges(mermaid, r'(e\d\w+)[(\[{]+"([^"<]+)', r"(e\d\w+) -.*> (\w+)\n")
    assert drawn == {
        ("(start)", "hall"),
        ("hall", "aside"),
        ("hall", "cellar"),
        ("hall", "hall"),
        ("hall", "hall.reentry"),
        ("hall.reentry", "cellar"),
        ("cellar", "ending: out"),
        ("attic", "(end)"),
        ("waking", "resume"),
    }


def test_episodes_are_joined_and_names_stay_text(tmp_path):
    title = '"];\x1b[2J<b>[red]\\'
    pack = write_pack(tmp_path, "-> end\n=== end\n-> END", "-> 猫\n=== 猫\n-> END", episode={"title": title})
    text, mermaid, dot = (run("map", pack, "--format", name).stdout for name in ("text", "mermaid", "dot"))
    assert '2. "];␛[2J<b>[red]\\\n' in text
    assert '["#34;];␛[2J#60;b#62;[red]#92;"]' in mermaid
    assert 'label="\\"];␛[2J<b>[red]\\\\";' in dot
    assert '("end")' in mermaid
    assert "e1n2 ==> e2n0" in mermaid
    assert 'label="猫"' in dot


def test_a_console_without_unicode(pack):
    assert "'---> ending: out" in run("map", pack, env=os.environ | {"PYTHONIOENCODING": "ascii"}).stdout
