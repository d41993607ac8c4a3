import codecs
import io
import json
import unicodedata
import zipfile

import pytest

from lastwords.compare import transcript
from lastwords.compare.readers import sources
from lastwords.errors import LastWordsError
from transcripts import SAMPLES, chat, figures, lines, read

RULES, QUESTION, ANSWER = (
    ("system", "Be brief."),
    ("user", "Which port does the café use?"),
    ("assistant", "Port 8443."),
)
CALL, RESULT = ("assistant", 'I will look.\nread({"path":"site.conf"})'), ("tool", "listen 8443")
EXPECTED = {
    "openai.json": [RULES, QUESTION, CALL, RESULT, ANSWER],
    "anthropic.json": [RULES, QUESTION, CALL, RESULT, ANSWER],
    "messages.jsonl": [RULES, QUESTION, CALL, RESULT, ANSWER],
    "tuning.jsonl": [RULES, QUESTION, CALL, RESULT, ANSWER],
    "responses.json": [
        RULES,
        QUESTION,
        *(("assistant", part) for part in CALL[1].split("\n")),
        RESULT,
        ANSWER,
    ],
    "claude-code.jsonl": [("user", "Caveat: local commands follow."), QUESTION, CALL, RESULT, ANSWER],
    "conversations.json": [RULES, QUESTION, ("assistant", "print(conf)"), RESULT, ANSWER],
    "plain.txt": [
        RULES,
        QUESTION,
        ("assistant", "I will look.\nNote: it may take a moment.\n\n```yaml\nUser: www\n```"),
        RESULT,
        ANSWER,
    ],
}
EXPORT = (SAMPLES / "conversations.json").read_text("utf-8")


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


def refusal(given, **options):
    with pytest.raises(LastWordsError) as raised:
        read(given, **options)
    return str(raised.value)


@pytest.mark.parametrize("name", EXPECTED)
def test_each_format_however_it_was_saved(name):
    assert lines(SAMPLES / name) == EXPECTED[name]
    text = (SAMPLES / name).read_text("utf-8")
    for saved in (
        codecs.BOM_UTF8 + text.encode(),
        text.replace("\n", "\r\n").encode("utf-16"),
        text.encode("cp1252"),
        f"\n\n{text.rstrip()}",
    ):
        assert lines(saved) == EXPECTED[name]


@pytest.mark.parametrize("name", sorted(EXPECTED.keys() - {"plain.txt"}))
def test_calls_and_images_are_tallied_and_results_named(name):
    found = read(SAMPLES / name)
    assert (found.tool_calls, found.uncounted["image"]) == (1, 1)
    assert found.said[-2].speaker in ("read", "python")


def test_json_as_programs_write_it():
    pretty = "\n".join(json.dumps(each, indent=2) for each in chat(QUESTION, ANSWER))
    assert lines(pretty) == lines(f"```json\n{pretty}\n```\n") == [QUESTION, ANSWER]
    assert lines(chat(("user", "cafe\u0301 \ud83d"))) == [("user", "cafe\u0301 \ud83d")]
    assert lines({"custom_id": "1", "body": {"messages": chat(QUESTION)}}) == [QUESTION]
    assert lines([*chat(QUESTION), {"choices": [{"message": chat(ANSWER)[0]}]}]) == [QUESTION, ANSWER]
    assert lines({"input": QUESTION[1], "output": chat(ANSWER)}) == [QUESTION, ANSWER]


def test_older_and_rarer_openai_messages():
    assert lines(
        [
            {"role": "assistant", "content": None, "function_call": {"name": "f", "arguments": "{}"}},
            {"role": "function", "name": "f", "content": {"ok": True}},
            {"role": "assistant", "tool_calls": [{"type": "custom", "custom": {"name": "g", "input": "x"}}]},
            {"role": "assistant", "content": None, "refusal": "No."},
            {"role": "user", "content": ""},
            {"type": "mcp_call", "id": "1", "name": "h", "arguments": "{}", "output": "done"},
        ]
    ) == [
        ("assistant", "f({})"),
        ("tool", '{"ok":true}'),
        ("assistant", "g(x)"),
        ("assistant", "No."),
        ("user", ""),
        ("assistant", "h({})"),
        ("tool", "done"),
    ]


def test_tool_definitions_take_room_and_are_not_working_memory():
    first = read({"tools": [{"name": "read"}], "messages": chat(QUESTION)}).said[0]
    assert (first.text, first.segment) == ('[{"name":"read"}]', "tools")


def test_anthropic_results_are_messages_apart_from_what_the_user_adds():
    results = [{"type": "tool_result", "tool_use_id": "1", "content": text} for text in "ab"]
    paper = {"type": "document", "source": {"type": "text", "data": "Minutes"}}
    pdf = {"type": "document", "source": {"type": "base64", "data": "AAAA"}}
    found = read(chat(("user", [*results, paper, pdf])))
    assert [(said.role, said.text) for said in found.said] == [
        ("tool", "a"),
        ("tool", "b"),
        ("user", "Minutes"),
    ]
    assert found.uncounted == {"attached file": 1}


def test_claude_code_says_what_it_left_out():
    found = read(SAMPLES / "claude-code.jsonl")
    assert found.title == "Finding the port"
    assert found.omissions() == [
        "Left out: 2 rewound messages, 1 compaction recap, 1 notice, 1 subagent message."
    ]
    assert [said.usage.prompt for said in found.said if said.usage][-1] == 15_003


def test_a_subagents_own_log_and_a_log_that_opens_with_a_recap():
    entry = {"type": "user", "uuid": "1", "message": {"role": "user", "content": "Search."}}
    assert lines([entry | {"isSidechain": True}]) == [("user", "Search.")]
    assert lines([entry | {"isCompactSummary": True}] * 2) == [("user", "Search.")]


def test_choosing_a_conversation():
    assert "conversation 2 of 2, the latest" in read(EXPORT).remarks[0]
    for wanted in ("1", "soup", "OU"):
        assert lines(EXPORT, conversation=wanted) == [("user", "A soup?"), ("assistant", "Leek.")]
    assert lines(SAMPLES / "tuning.jsonl", conversation="another")[0] == ("user", "Another chat")
    assert read(EXPORT.replace("1750000000.5", "1750000000500")).title == "The café's port"
    assert "fits 2 conversations" in refusal(EXPORT, conversation="o")
    assert "--list" in refusal(EXPORT, conversation="3")
    assert "single conversation" in refusal("A: b", conversation="2")


def test_an_export_zipped_in_parts_or_unzipped(tmp_path):
    parts = {f"conversations-00{n}.json": json.dumps([each]) for n, each in enumerate(json.loads(EXPORT))}
    for name, text in parts.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "export.zip").write_bytes(zipped(parts | {"user.json": "{}"}))
    for given in (tmp_path, tmp_path / "export.zip", zipped({"export/conversations.json": EXPORT})):
        assert lines(given) == EXPECTED["conversations.json"]


def test_an_export_as_a_manifest_and_zips_or_as_zips_in_a_zip(tmp_path):
    parts = {
        f"conversations-00{n}.zip": zipped({"conversations.json": json.dumps([each])})
        for n, each in enumerate(json.loads(EXPORT))
    }
    manifest = tmp_path / "manifest-1.json"
    files = [{"filename": name, "export_url": "https://x.test/a"} for name in (*parts, "projects-000.zip")]
    manifest.write_text(json.dumps({"data_files": files}))
    for name, data in parts.items():
        assert f"lists {name}, which is not beside it" in refusal(manifest)
        (tmp_path / name).write_bytes(data)
    nested = zipped({f"Activity/Conversations__me-{n}.zip": data for n, data in enumerate(parts.values())})
    for given in (manifest, tmp_path, nested, zipped({"mine.json": EXPORT})):
        assert lines(given) == EXPECTED["conversations.json"]


@pytest.mark.parametrize("text", ['[{"role": "user", "content": "%s"}]', "Zoë: %s"])
def test_text_is_counted_as_it_was_written(text):
    composed = text % "déjà réglé"
    apart = unicodedata.normalize("NFD", composed)
    assert lines(apart) == [("user", "de\u0301ja\u0300 re\u0301gle\u0301")]
    result = figures(apart, keep=["réglé"])
    assert result["tokens"] > figures(composed)["tokens"] and not result["absent"]


def test_a_chatgpt_tree_without_a_current_node_follows_its_newest_leaf():
    assert lines(json.loads(EXPORT)[1] | {"current_node": None})[-1] == ("assistant", "Port 8080.")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Zoë: hi\nHAL 9000: hello\nDr. Lee: hm", "user:hi|assistant:hello|user:hm"),
        ("ann: hi\nbob: hello\nthe plan is: go", "user:hi|assistant:hello\nthe plan is: go"),
        ("YOU: hi\nAI: see\nhttps://x.test\nSHELL: ok", "user:hi|assistant:see\nhttps://x.test|tool:ok"),
        ("You said:\nhi\nChatGPT said:\nhello", "user:hi|assistant:hello"),
        ("**User:** hi\n**Claude**: hello", "user:hi|assistant:hello"),
        ("[10:32] Ann: hi\nBob (10:33): hello", "user:hi|assistant:hello"),
        ("田中：はい\n助手：どうぞ", "user:はい|assistant:どうぞ"),
        ("User:\thi\nAI\u00a0:\u00a0hello", "user:hi|assistant:hello"),
        ("  User: hi\n  AI: a\n      User: root", "user:hi|assistant:a\n      User: root"),
        ("User: hi\nAI: so\nAnswer: 4\nColour: red", "user:hi|assistant:so\nAnswer: 4\nColour: red"),
        ("Ann: hi\nValueError: x\nStep 1: y\nBob: z", "user:hi\nValueError: x\nStep 1: y|assistant:z"),
        ("User: ```py\nAI: x\n```\nAI: y", "user:```py\nAI: x\n```|assistant:y"),
        ("User: a\n```\nnever closed\nAI: y", "user:a\n```\nnever closed|assistant:y"),
        ("\x1b[32mUser:\x1b[0m a\u00a0b\n\x1b[1;33mAI: c", "user:a\u00a0b|assistant:c"),
        ("Q: one\nA: two", "user:one|assistant:two"),
        ("My chat\n\nUser: hi", "user:hi"),
    ],
)
def test_plain_text(text, expected):
    assert "|".join(map(":".join, lines(text))) == expected


def test_guessed_roles_are_told_and_can_be_changed():
    text = "Bob: hello\nAnn: hi\nPlan: none"
    assert "Bob as user, Ann as assistant" in read(text).remarks[0]
    assert read("User: hi\nAI: hello\nBob: hm").remarks[0].startswith("Read Bob as text.")
    cast = {"bob": "assistant", "Plan": None}
    assert lines(text, cast=cast) == [("assistant", "hello"), ("user", "hi\nPlan: none")]
    assert 'Did you mean "Bob"' in refusal(text, cast={"Bobb": "user"})


GOOD = '{"role": "user", "content": "Hi"}'


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("", "chat: there are no messages"),
        ("[]", "chat: there are no messages"),
        ("\nJust prose.", "chat:2: no line starts with a speaker"),
        (f"{GOOD}\n{GOOD[:-1]}\n{GOOD}", "chat:2: this line's JSON stops short"),
        (f"{GOOD}\n{GOOD[:-3]}\n{GOOD}", "chat:2: this line's JSON stops short"),
        (f"{GOOD}\n{GOOD[:-3]}", "chat:2: the JSON stops short"),
        (f"[\n{GOOD},\n", "chat:2: the list is never closed"),
        ("[\n{'role': 1}]", "chat:2: this is not JSON"),
        (f'[{GOOD},\n"Hi"]', "chat:2: expected a message"),
        (f'{GOOD}\n{{"content": "Hi"}}', 'chat:2: this has no "role"'),
        (f'{GOOD}\n{{"role": "user", "text": "Hi"}}', 'chat:2: this message has no "content"'),
        (
            {"messages": chat(QUESTION, ("asistant", ""))},
            'in messages[1], there is no role "asistant". Did you',
        ),
        (chat(("user", 7)), '"content" should be text or a list of parts, not a number'),
        ({"mapping": {"a": {"parent": "a"}}, "current_node": "a"}, "its own ancestor"),
        pytest.param("[" * 100_000, "chat:1: this is nested more than", id="deep"),
        pytest.param(f'{{"role": {"9" * 5000}}}', "chat:1: a number", id="long number"),
        (f"{GOOD}\n// later", "chat:2: JSON has no comments"),
        (f"```json\n{GOOD[:-1]},}}\n```", "chat:2: JSON allows no comma"),
        (f'{{"messages": [\n{GOOD},\n{{"role": "user"}}]}}', "chat:3: in messages[1], this message has no"),
        (b"%PDF-1.7", "this is a PDF"),
        (b"PK\x03\x04 cut short", "the zip cannot be read"),
        pytest.param(zipped({"word/document.xml": ""}), "no conversations.json", id="another zip"),
    ],
)
def test_bad_input_is_named(given, expected):
    assert expected in refusal(given)


def test_nesting_within_the_limit_is_read():
    assert lines('{"role": "user", "content": ' + "[" * 199 + '"Hi"' + "]" * 199 + "}") == [("user", "Hi")]


def test_size_limits(monkeypatch, tmp_path):
    with (tmp_path / "vast.json").open("wb") as file:
        file.truncate(sources.LARGEST + 1)
    assert "over the limit of 512 MB" in refusal(tmp_path / "vast.json")
    monkeypatch.setattr(sources, "LARGEST", 2**20)
    assert "over the limit of 1 MB" in refusal(" " * 2**21)
    assert "over the limit of 1 MB" in refusal(zipped({"conversations.json": " " * 2**21}))
    monkeypatch.setattr(transcript, "MOST_MESSAGES", 2)
    assert "can have 2 messages" in refusal(chat(QUESTION, ANSWER, QUESTION))
