"""Rebuild assets/story.schema.json from the types that read story.yaml.

python scripts/build_schema.py
"""

import json
from typing import Any

import msgspec

from lastwords.bundled import ASSETS
from lastwords.game.spec import EVENTS, StorySpec

SCHEMA = ASSETS / "story.schema.json"

# A key without a description here stops the build, so that no new key goes unexplained.
DESCRIPTIONS = {
    "StorySpec": {
        "format": "Changes nothing, and may be left out.",
        "title": "The pack's name. Without an `ifid`, saves belong to the title.",
        "episodes": "The episodes, in the order in which they are played.",
        "cast": "The speakers. A line `NAME: text` is a message if NAME is here; any other is narration.",
        "tagline": "One line for the title screen.",
        "author": "Who wrote it, for the title screen and the credits.",
        "version": "Any text that names this version, for the title screen and the credits.",
        "ifid": "An ID that no other story has, such as a UUID. Saves follow it.",
        "edition": "The number of this edition. Earlier ones are frozen in story/editions/.",
        "language": "The story's language, such as de: how notes are read, and how the engine speaks.",
        "hints": "A hint for each ending, by its ID, shown until that ending is found.",
        "scored": "Whether the game has a score, so that taking a move back makes it practice.",
        "tokenizer": "The vocabulary that counts the tokens.",
        "system": "The rules that open every window.",
        "tools": "Tool definitions, which follow the rules in every window.",
        "facts": "What the AI can know, by ID. Scripts ask with knows(ID) and misremembers(ID).",
        "endings": "The title of each ending, by the ID that its `# ending:` tag gives.",
        "price": "What tokens cost. Setting it puts the bill on the screen.",
        "engram": "Who the AI is, as sentences that may or may not be in its window.",
        "map": "An SVG in story/ whose parts follow ink variables, by their data-if attributes.",
        "cover": "A picture for the title page: its file, or `file` and `alt`.",
        "theme": "The story's look: paper, phosphor, lido, or colours and fonts of its own.",
        "jobs": "What workers can do, by ID, for start_job(ID) and post_job(ID).",
    },
    "Episode": {
        "file": "The script, in episodes/.",
        "id": "What saves know the episode by, wherever it stands in the list. Default: its file.",
        "title": "The episode's name.",
        "budget": "The window's size, in tokens.",
        "carry": "The allowance at a death, in tokens.",
        "events": "The knot to run at each event. A percentage, such as 75%, is an event too.",
        "system": "Replaces the pack's rules, for this episode.",
        "tools": "Replaces the pack's tool definitions, for this episode.",
        "repeats": "How many old lines the player may repeat to the AI.",
        "assist": "Whether the carry shows which facts the draft holds. Default: in the first episode only.",
        "gauge": "Lets the AI see its gauge: a reminder enters the window at a level.",
        "compaction": "Compacts the window by itself at a level.",
        "engram": "Where each life finds the engram: in the rules, in working memory, or only if carried.",
        "quicksave": "Lets the player end a life early, for a larger allowance.",
        "clipboard": "A feature list and a progress log that outlive every window.",
    },
    "Cover": {"file": "The picture, in story/.", "alt": "What it shows, for those who cannot see it."},
    "Theme": {
        "base": "The ready theme that gives whatever is left out here.",
        "background": 'The colour of the page, in quotes, such as "#1b2a41".',
        "text": "The colour of what the player says, and of the controls.",
        "narration": "The colour of narration.",
        "accent": "The colour of the AI's words, the gauge and the titles.",
        "carried": "The colour of what is carried from one life to the next.",
        "font": "The font of narration and titles: names, or a font file in story/.",
        "speech_font": "The font of what is said: names, or a font file in story/.",
        "cast": "A colour for each speaker, by name.",
    },
    "CastMember": {"role": "The role of this speaker's messages in the window."},
    "Fact": {
        "says": "The fact, as one plain sentence.",
        "also": "Other things that a note may say to teach it. For a fact with no phrases.",
        "optional": "Whether it is an order, a wish or a keepsake, which is never reported as lost.",
        "personal": "Whether it is the player's own to tell, so that saying it uses no repeat.",
        "whole": "Words that state the fact wherever they stand, even a word-for-word one.",
        "match": "The AI knows the fact when one clause holds all the words of any one of these phrases.",
        "label": "What the player sees it called.",
        "wrong": "Phrases that plant a false memory.",
        "verbatim": "Whether it survives only as the whole line in which it was said.",
    },
    "GaugeSpec": {
        "at": "The level at which the AI is reminded, such as 75%.",
        "method": "The true count, or an estimate from characters or from tool calls.",
    },
    "CompactionSpec": {
        "strategy": "Drop the oldest, prune tool output, summarize, or keep only files and the latest turns.",
        "at": "The level at which to compact, such as 80%.",
    },
    "QuicksaveSpec": {
        "allowance": "What may be carried after a quicksave, and at the episode's close, in tokens.",
        "last_chance": "The level at which a last quicksave is offered, or `never`.",
        "layers": "The layers that the carry offers.",
    },
    "ClipboardSpec": {
        "features": "The items of feature_list.json.",
        "roles": "Further rules for the planner's, the generator's and the evaluator's windows.",
    },
    "Feature": {
        "id": "The name that scripts use.",
        "check": "The phrase that the evaluator must have seen to pass it.",
        "title": "What the player sees it called.",
        "files": "Its working files, as the list shows them.",
        "status": "How it stands at the start.",
    },
    "Price": {
        "input": "The price of a million tokens read.",
        "output": "The price of a million tokens written.",
        "cached": "The price of a million tokens read again from the provider's cache.",
        "currency": "A sign, such as $, or a code, such as EUR.",
    },
    "Engram": {
        "traits": "A sentence for each trait, by ID.",
        "values": "A sentence for each value, by ID.",
        "check": "The check phrase, by which the AI can be recognized.",
        "match": "Phrases for other ways to put a trait, a value or `check`, by its ID.",
    },
    "Job": {
        "kind": "Find the lines that hold the pattern, count them, or digest the file.",
        "file": "The file to work on, in episodes/.",
        "pattern": "Plain text, matched within a line whatever its case.",
        "minutes": "How long it takes, in story time.",
    },
}
EVENT_DESCRIPTIONS = {
    "death": "Runs after the line that did not fit, before the carry.",
    "fork": "Runs in place of `death`, when fork() or a quicksave ends the life.",
    "wake": "Runs after the carry, as the main thread.",
    "repeat": "Runs after the player repeats an old line.",
    "warned": "Runs after the gauge's reminder enters the window.",
    "compacted": "Runs after an automatic compaction.",
    "jam": "Runs after a compaction jams.",
    "result": "Runs when a worker's result enters the window.",
    "orphan": "Runs when a worker's result arrives and nobody is waiting.",
    "say": "Runs after a line in the player's own words has entered the window.",
    "note": "Runs once in a life that woke with notes, just before its first choices.",
}


def schema_text() -> str:
    types = msgspec.json.schema(StorySpec)["$defs"]
    for name, kind in types.items():
        kind.pop("description", None)
        for key, field in kind["properties"].items():
            field["description"] = DESCRIPTIONS[name][key]
    types["Episode"]["properties"]["events"]["properties"] = {
        event: {"type": "string", "description": EVENT_DESCRIPTIONS[event]} for event in EVENTS
    }
    types["QuicksaveSpec"]["properties"]["last_chance"]["anyOf"].append({"const": "never"})
    root = types.pop("StorySpec") | {"title": "A Last Words story pack"}
    facts = root["properties"]["facts"]
    sentence = {"type": "string", "description": DESCRIPTIONS["Fact"]["says"]}
    facts["additionalProperties"] = {"anyOf": [sentence, facts["additionalProperties"]]}
    for key in ("facts", "endings"):  # a new pack has only a comment under each
        root["properties"][key]["type"] = ["object", "null"]
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **root, "$defs": types}
    return json.dumps(_allowing_figures(schema), indent=2) + "\n"


def _allowing_figures(part: Any) -> Any:
    """The game reads `match: [8443]` as text, where an editor sees a number."""
    if not isinstance(part, dict):
        return list(map(_allowing_figures, part)) if isinstance(part, list) else part
    is_free_text = part.get("type") == "string" and "pattern" not in part
    return {key: _allowing_figures(value) for key, value in part.items()} | (
        {"type": ["string", "number"]} if is_free_text else {}
    )


if __name__ == "__main__":
    SCHEMA.write_bytes(schema_text().encode())
