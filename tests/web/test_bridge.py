"""The Python behind the page, without a browser: a seeded player makes every kind of call on each example."""

import json
import random

import pytest

from lastwords.frontends.web.worker.bridge import Bridge
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.vocabularies import load_tokenizer
from playing import ROOT, write_pack

PACKS = [
    *sorted(path.parents[1] for path in ROOT.glob("examples/*/story/story.yaml")),
    ROOT / "tests/fixtures/format-1/pack",
]
LINES = ["Where is it?", "page 212 salt", "\u200b", "😀 " * 400, "<b>"]


def caller(pack):
    bridge = Bridge(load_pack(pack), load_tokenizer, has_nights=False)
    text = b""

    def call(name, /, **fields):
        """A save is put together as page/engine.js does it, in UTF-16."""
        nonlocal text
        answer = json.loads(bridge.answer(name, json.dumps(fields)))
        if isinstance(answer, dict) and (save := answer.get("save")):
            text = b"".join(
                part.encode("utf-16-le") if isinstance(part, str) else text[2 * part[0] : 2 * part[1]]
                for part in save["parts"]
            )
            save["text"] = text.decode("utf-16-le")
        return answer

    return call


def any_command(prompt, dice):
    line = dice.choice(LINES)
    match prompt and prompt["kind"]:
        case "choices":
            choose = [("choose", str(dice.choice(prompt["choices"])["id"]))] * 6
            return dice.choice([*choose, ("say", line), ("save", ""), ("undo", "")])
        case "ask":
            return "answer", line
        case "carry":
            items = [("keep", str(item["id"])) for group in prompt["groups"] for item in group["items"]]
            written = [(each["kind"], line) for each in prompt["kinds"]]
            return dice.choice([*items[:3], *written, ("done", ""), ("done", "")])
    return dice.choice([("rewind", "1"), ("undo", "")])


@pytest.mark.parametrize("pack", PACKS, ids=lambda path: path.name)
def test_the_page_stays_in_step_with_the_game(pack):
    call, dice = caller(pack), random.Random(1)
    scene = call("open", game="story", seed=1)
    shown, save = scene["news"], scene["save"]
    for _ in range(80):
        verb, text = any_command(scene["prompt"], dice)
        call("preview", text=text)
        if "refusal" in (answer := call("send", verb=verb, text=text)):
            assert answer.get("save") is None
            continue
        scene, save = answer, answer["save"] or save
        shown = (shown if scene["past"] is None else scene["past"]) + scene["news"]
        assert [each["index"] - shown[0]["index"] for each in shown] == list(range(len(shown)))
        messages = [each for section in call("window")["sections"] for each in section["messages"]]
        assert sum(scene["gauge"]["segments"].values()) == 3 + sum(each["tokens"] for each in messages)
        for line in (each for each in scene["news"] if each.get("code")):
            assert "".join(text for _, text in call("colours", index=line["index"])) == line["code"]
        assert call("gauges") and call("lost_lines")["told"]
    assert caller(pack)("open", game="story", save=save["text"])["prompt"] == scene["prompt"]


def test_a_fault_in_the_script_is_shown_and_can_be_undone(small_pack):
    call = caller(small_pack("VAR zero = 0\n* [Divide] {1 / zero}\n- -> END"))
    call("open", game="story")
    broken = call("send", verb="choose", text="1")
    assert (broken["prompt"], broken["news"][-1]["kind"]) == (None, "fault")
    assert call("send", verb="undo")["prompt"]["choices"][0]["text"] == "Divide"


def test_a_stored_save_that_cannot_be_read_is_refused_and_a_new_game_is_not(small_pack):
    call = caller(small_pack())
    assert "refusal" in call("open", game="story", save="memory: [")
    assert call("open", game="story", save="memory: [", new=True)["keeps_copy"]


def test_a_move_in_a_long_game_sends_little_of_its_save(tmp_path):
    call = caller(write_pack(tmp_path, "- (top) Round {top} 🧊\n+ [Again] -> top"))
    call("open", game="story")
    for verb in ["choose"] * 210 + ["undo"] * 20 + ["choose"]:
        save = call("send", verb=verb, text="1")["save"]
    assert sum(len(part) for part in save["parts"] if isinstance(part, str)) < len(save["text"]) / 10
    assert caller(tmp_path)("open", game="story", save=save["text"])["past"][-1]["text"] == "Round 192 🧊"


def test_a_carry_says_what_the_ais_own_jottings_take(tmp_path):
    call = caller(write_pack(tmp_path, "AI: Port 8443. # jot\n* [Close]\n- ~ fork()\nDone.\n-> END"))
    call("open", game="story")
    prompt = call("send", verb="choose", text="1")["prompt"]
    assert f"ticked below, and takes {prompt['draft']['spent']} tokens" in prompt["lesson"]
