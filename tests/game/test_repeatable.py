"""Any game gives the same events live, resumed, and undone and redone, whatever Python's hash seed."""

import os
import random
import subprocess
import sys

import msgspec

import lastwords
from lastwords.game import events
from lastwords.game.commands import Command
from lastwords.game.session import Session
from lastwords.storage.saves.format import read_save
from lastwords.storage.saves.writer import SaveWriter
from playing import ROOT, write_pack

DICE = """
LIST fruit = (apple = 1), (pear = 1), (plum = 2)
LIST tools = (saw = 1), (awl = 2)
VAR bag = ()
~ bag = fruit + tools
YOU: The port is 8443.
- (hub)
AI: {LIST_MAX(bag)} {LIST_MIN(bag)} {LIST_RANDOM(bag)} {bag} {RANDOM(1, 99)} {~a|b|c|d} {RANDOM(1, 9) / 7.0}
<- aside
+ [Drop the {LIST_MAX(bag)}]
  ~ bag -= LIST_MAX(bag)
+ [Refill]
  ~ bag = LIST_ALL(fruit) + LIST_INVERT(bag)
+ {knows("port")} [Close]
  ~ fork()
- -> hub
=== aside
+ [Look {~up|down}] SHELL: {&one|two}
- -> hub
"""
WORDS = ["port 8443", "Where is the rink?", "rink on 14, hall on 30", "You did well.", "What is your name?"]
MOVES = 70


def command_for(prompt, dice):
    if isinstance(prompt, events.Ask):
        return dice.choice(["Moth", "AI:", ""])
    if isinstance(prompt, events.Carry):
        item = dice.randint(1, len(prompt.items) + 1)
        return dice.choice(["done", "done", f"keep {item}", f"note {dice.choice(WORDS)}"])
    others = [f"say {dice.choice(WORDS)}", f"repeat {dice.randint(1, 9)}", "save"]
    return dice.choice([*[str(dice.randint(1, len(prompt.choices)))] * 9, *others])


def shown(session):
    return msgspec.json.encode([session.transcript, session.prompt(), session.window(), session.status()])


def played(pack, seed):
    """All that a random game showed, checked on the way against resuming and redoing it."""
    dice, session, made = random.Random(seed), lastwords.start(pack, seed=seed), []
    while session.prompt() and len(made) < MOVES:
        command = command_for(session.prompt(), dice)
        if isinstance(session.send(command)[0], events.Error | events.Forgotten):
            continue
        made.append(command)
        now = shown(session)
        if dice.random() < 0.15:
            again = made[-dice.randint(1, 8) :]
            for each in [Command("undo")] * len(again) + again:
                session.send(each)
            assert shown(session) == now, (pack, seed, made)
        if dice.random() < 0.3:
            saved = read_save(SaveWriter().text_of(session.record), "game.yaml")
            session = Session(session.pack, session.tokenizer, saved.record)
            assert shown(session) == now, (pack, seed, made)
    return shown(session)


def test_every_way_of_playing_gives_the_same_events_under_any_hash_seed(tmp_path):
    keys = {"facts": {"port": {"match": ["port 8443"]}}, "episode": {"budget": 200}}
    packs = [ROOT, write_pack(tmp_path, DICE, **keys), *sorted((ROOT / "examples").iterdir())]
    outputs = {
        subprocess.run(
            [sys.executable, __file__, *packs],
            env=os.environ | {"PYTHONHASHSEED": seed, "PYTHONPATH": os.pathsep.join(sys.path)},
            stdout=subprocess.PIPE,
            check=True,
        ).stdout
        for seed in ("1", "2")
    }
    assert len(outputs) == 1
    assert b'"death"' in outputs.pop()


if __name__ == "__main__":
    for path in sys.argv[1:]:
        for number in range(2):
            sys.stdout.buffer.write(played(path, number))
