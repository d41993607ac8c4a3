"""The formats of other people's tools, each from a small file of the same exchange."""

import codecs
import json

import pytest

from lastwords.compare import transcript
from lastwords.errors import LastWordsError
from transcripts import SAMPLES, figures, lines, read

RULES, QUESTION = ("system", "Be brief."), ("user", "Which port does the café use?")
LOOK, READ = ("assistant", "I will look."), ("assistant", 'read({"path":"site.conf"})')
CALL, RESULT = ("assistant", f"{LOOK[1]}\n{READ[1]}"), ("tool", "listen 8443")
ANSWER = ("assistant", "Port 8443.")
EXPECTED = {
    "claude-ai.json": ("Claude.ai export", [QUESTION, CALL, RESULT, ANSWER]),
    "codex.jsonl": ("Codex CLI log", [RULES, QUESTION, LOOK, READ, RESULT, ANSWER]),
    "gemini-cli.jsonl": ("Gemini CLI log", [QUESTION, CALL, RESULT, ANSWER]),
    "gemini.json": ("Gemini messages", [QUESTION, CALL, RESULT, ANSWER]),
    "ai-studio.json": ("Google AI Studio chat", [QUESTION, ANSWER]),
    "sharegpt.json": ("ShareGPT", [RULES, QUESTION, ("assistant", "read"), RESULT, ANSWER]),
    "swe-agent.traj": ("SWE-agent trajectory", [RULES, QUESTION, LOOK, RESULT, ANSWER]),
    "openhands.json": ("OpenHands trajectory", [RULES, QUESTION, CALL, RESULT, ANSWER]),
    "items.json": ("OpenAI messages", [QUESTION, READ, RESULT, ANSWER]),
    "aider.md": ("aider history", [QUESTION, ("assistant", "#### Answer\n> Port 8443.")]),
    "export.md": ("Markdown export", [QUESTION, ("assistant", "## Answer\nPort 8443.\n```\n## You\n```")]),
}


@pytest.mark.parametrize("name", EXPECTED)
def test_each_format_however_it_was_saved(name):
    text = (SAMPLES / name).read_text("utf-8")
    for saved in (text, codecs.BOM_UTF8 + text.encode(), text.replace("\n", "\r\n").encode("utf-16")):
        assert (read(saved).format, lines(saved)) == EXPECTED[name]
    assert {said.speaker for said in read(text).said if said.role == "tool"} <= {"read", ""}


@pytest.mark.parametrize(
    "name", ["codex.jsonl", "gemini-cli.jsonl", "ai-studio.json", "openhands.json", "aider.md"]
)
def test_the_size_is_the_last_recorded_prompt_and_its_reply(name):
    result = figures(SAMPLES / name, 5105)
    assert (result["tokens"], result["overflow_at"]) == (5110, result["messages"] - 1)
    assert result["model_window"] in (128_000, 258_400, 1_048_576)


@pytest.mark.parametrize("written", ["5100.0", '"5100"'])
def test_a_count_may_be_written_with_a_point_or_as_text(written):
    assert figures((SAMPLES / "codex.jsonl").read_text("utf-8").replace("5100", written))["tokens"] == 5110


def test_older_codex_logs_give_the_count_before_the_reply():
    entries = [json.loads(line) for line in (SAMPLES / "codex.jsonl").read_text("utf-8").splitlines()]
    older = [entries[n] for n in (0, 2, 8, 5, 6, 7, 11, 10)]
    assert [said.usage.prompt for said in read(older).said if said.usage] == [5000, 5100]


@pytest.mark.parametrize(
    "text",
    [
        "# T\nCreated: today\n## Prompt:\nhi\n## Response:\nhello\nSize: 4",
        "**User**\nhi\n\n**Assistant (gpt-4o)**\nhello\nSize: 4",
        "_**User (2026-03-03 10:00Z)**_\nhi\n\n---\n\n_**Agent (model x)**_\nhello\nSize: 4\n\n---\n",
        "#### You:\nhi\n#### GPT-4o:\nhello\nSize: 4",
        "**User:** Anonymous\n\n## Prompt:\nhi\n## Response:\nhello\nSize: 4",
        "### **Human** - 10:00\nhi\n### **Claude** - 10:01\nhello\nSize: 4",
    ],
)
def test_markdown_speakers(text):
    assert lines(text) == [("user", "hi"), ("assistant", "hello\nSize: 4")]
    assert not read(text).guess


def test_a_replys_own_headings_are_not_speakers():
    reply = "## Question\nWhy?\n## Answer\nSo."
    assert lines(f"User: hi\nAI: see\n{reply}") == [("user", "hi"), ("assistant", f"see\n{reply}")]
    assert lines(f"# User\nhi\n# Assistant\n{reply}") == [("user", "hi"), ("assistant", reply)]


def test_names_under_headings_are_a_guess_that_can_be_corrected():
    text = "## Ann\none\n## Bob\ntwo\n## Ann\nthree"
    assert "Ann as user, Bob as assistant" in read(text).guess
    assert [role for role, _ in lines(text, cast={"Bob": "user"})] == ["assistant", "user", "assistant"]


@pytest.mark.parametrize(
    "given",
    [
        {"name": "app", "dependencies": [{"name": "left-pad"}]},
        {"chat": "Family", "messages": [{"id": 1, "text": "Hi"}]},
        "# Install\nRun it.\n## Usage\nLike so.",
        f"{'Some prose. ' * 40}\nLicence: MIT",
    ],
)
def test_an_unknown_file_is_refused_with_the_formats(given):
    with pytest.raises(LastWordsError, match=r"Codex CLI log.*ShareGPT.*Markdown"):
        read(given)


@pytest.mark.parametrize("line", ["User: a\n", "## User\n", "Step 1: a\n"])
def test_too_many_lines_are_refused_before_any_is_kept(monkeypatch, line):
    monkeypatch.setattr(transcript, "MOST_MESSAGES", 50)
    monkeypatch.delattr(transcript.Transcript, "add")
    with pytest.raises(LastWordsError, match="can have 50 messages"):
        read(line * 60)
