"""A game is saved, its story is edited at random, and it is opened again.

EDITS=500 tries that many on each story, and -s prints the figures.
"""

import os
import random
from collections import Counter
from difflib import SequenceMatcher

import pytest
from msgspec.structs import replace

from editing import EDITS, Script
from ink_players import INTERCEPT, needs_samples
from lastwords.errors import LastWordsError
from lastwords.game import events
from lastwords.game.commands import Command
from lastwords.game.pack import Pack
from lastwords.game.record import new_record
from lastwords.game.session import Session
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.saves.format import read_save
from lastwords.storage.saves.writer import SaveWriter
from lastwords.storage.vocabularies import load_tokenizer
from playing import ROOT

COUNT = int(os.environ.get("EDITS", "30"))
EDITS_OF_ONE_SAVE = 2
NOTES = ["rink on feeder 14", "never rank by complaints", "You are called Pilot."]


def games_at_a_choice(pack, dice):
    """Random games without end, each time some moves further on."""
    while True:
        session = Session(
            pack, load_tokenizer(pack.spec.tokenizer), new_record(pack, seed=dice.randrange(999))
        )
        while session.game.waiting:
            if session.game.waiting == "ask":
                session.send(Command("answer", "Pilot"), priced=False)
            elif session.game.waiting == "carry":
                session.send(Command("note", dice.choice(NOTES)))
                session.send(Command("done"), priced=False)
            else:
                if session.game.stop == "choices" and dice.random() < 0.15:
                    yield session
                session.advance(dice.choice(session.game.choices()))


def places_of(session):
    """The file and the line of each choice on offer."""
    marks = session.game.director.script.compiled.marks
    return [marks[each.mark].position for each in session.game.options() if each.mark is not None]


def edited(session, kind, dice):
    """The pack after one edit to the file that the game is in, or None if that would break it."""
    pack, compiled = session.pack, session.game.director.script.compiled
    offered = places_of(session)
    file = dice.choice(offered).file
    files = {name.removeprefix(f"{pack.folder}/"): text for name, text in compiled.sources.items()}
    shown = [
        each for each in (session.game.director.runtime.position, *offered) if each and each.file == file
    ]
    near = [each.line - 1 - dice.choice([0, 0, 1, 3, 10, 30]) for each in shown]
    script, spec = Script(files, file.removeprefix(f"{pack.folder}/"), near, dice), pack.spec
    if kind == "change_fact":
        name = dice.choice([*session.game.chat.mind.beliefs, *spec.facts][:5] or [None])
        if name not in spec.facts:
            return None
        fact = replace(spec.facts[name], match=("moth lamp",), says="", whole="")
        spec = replace(spec, facts=spec.facts | {name: fact})
    elif not getattr(script, kind)():
        return None
    texts = script.text()
    changed = Pack(spec, lambda path: texts[path] if path in texts else pack.read(path), pack.folder)
    try:
        changed.script(session.game.config.number)
    except LastWordsError:
        return None
    removed = [each.file == file and each.line - 1 in (script.removed or ()) for each in offered]
    return None if all(removed) else (changed, script, removed)


def is_same_question(before, after, script, removed):
    """Each choice is still there, in the same or nearly the same words, and none has come back."""
    old = [each.text for each, is_gone in zip(before.game.options(), removed, strict=True) if not is_gone]
    new = [each.text for each in after.game.options() if each.text != script.added]
    gone, come = (
        list((Counter(old) - Counter(new)).elements()),
        list((Counter(new) - Counter(old)).elements()),
    )
    if script.reworded is not None and len(gone) == len(come) == 1:
        return SequenceMatcher(None, gone[0], come[0]).ratio() > 0.3
    return not gone and not come


@pytest.mark.parametrize(
    "story", [ROOT, pytest.param(INTERCEPT, marks=needs_samples)], ids=["season", "intercept"]
)
def test_the_past_is_always_kept_and_the_place_nearly_always(story):
    dice, tried, lost = random.Random(int(os.environ.get("SEED", "1"))), Counter(), []
    for before in games_at_a_choice(load_pack(story), dice):
        record = read_save(SaveWriter().text_of(before.record), "game.yaml").record
        for kind in dice.sample([*EDITS, "change_fact"], EDITS_OF_ONE_SAVE):
            if not (edit := edited(before, kind, dice)):
                continue
            after = Session(edit[0], before.tokenizer, record)
            tried[kind] += 1
            assert after.transcript[: len(before.transcript)] == before.transcript
            assert after.record.current.moves == record.current.moves
            if after.history.has_gone_back or not is_same_question(before, after, *edit[1:]):
                lost.append((kind, places_of(before), before.game.options(), after.game.options()))
                continue
            assert (after.transcript, after.window()) == (before.transcript, before.window())
            assert after.game.chat.mind.beliefs == before.game.chat.mind.beliefs
            assert after.game.director.variables().items() >= before.game.director.variables().items()
            assert isinstance(after.prompt(), events.Choices)
        if tried.total() >= COUNT:
            break
    print(f"{tried.total() - len(lost)} of {tried.total()} places kept: {dict(tried)}", *lost, sep="\n")
    assert len(lost) <= tried.total() * 0.02, lost
