"""The formats of other people's tools, each from a small file of the same exchange."""

import codecs
import json

import pytest

from lastwords.compare import transcript
from lastwords.compare.windows import window_of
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
    "cursor.jsonl": ("Cursor transcript", [QUESTION, CALL, ANSWER]),
    "sillytavern.jsonl": ("SillyTavern chat", [LOOK, QUESTION, READ, RESULT, ANSWER]),
    "lm-studio.json": ("LM Studio chat", [RULES, QUESTION, CALL, RESULT, ANSWER]),
    "langchain.jsonl": ("LangChain messages", [RULES, QUESTION, CALL, RESULT, ANSWER]),
    "langchain-state.json": ("LangChain messages", [RULES, QUESTION, CALL, RESULT, ANSWER]),
    "openhands-events.jsonl": ("OpenHands events", [RULES, QUESTION, CALL, RESULT, ANSWER]),
    "gemini-page.md": ("Gemini page", [QUESTION, ANSWER]),
    "claude-page.txt": ("Claude.ai page", [QUESTION, ANSWER]),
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
    "name",
    [
        "codex.jsonl",
        "gemini-cli.jsonl",
        "ai-studio.json",
        "openhands.json",
        "aider.md",
        "lm-studio.json",
        "langchain.jsonl",
        "langchain-state.json",
        "openhands-events.jsonl",
    ],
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


@pytest.mark.parametrize(
    ("name", "note"),
    [
        ("sillytavern.jsonl", "Left out: 1 hidden message, 1 unchosen swipe."),
        ("lm-studio.json", "Left out: 1 unselected version."),
        ("gemini-cli.jsonl", "Left out: 1 rewound message, 1 notice."),
    ],
)
def test_a_reader_says_what_it_passed_over(name, note):
    assert note in figures(SAMPLES / name)["notes"]


def test_openhands_events_as_a_folder_with_the_counts_in_its_state(tmp_path):
    *events, update = (SAMPLES / "openhands-events.jsonl").read_text("utf-8").splitlines()
    (tmp_path / "events").mkdir()
    for number, event in enumerate([*events[:3], events[2], *events[3:]], 99_997):
        (tmp_path / "events" / f"event-{number}-ab.json").write_text(event, "utf-8")
    (tmp_path / "base_state.json").write_text(json.dumps({"stats": json.loads(update)["value"]}))
    assert lines(tmp_path) == [RULES, QUESTION, ("assistant", f"{CALL[1]}\n{CALL[1]}"), RESULT, ANSWER]
    assert figures(tmp_path)["reread"] == 10_100


@pytest.mark.parametrize(
    "matter", ["---\ntitle: Tea\nuser: ann\ntags:\n  - a\n---\n", '+++\ntitle = "Tea"\n+++\n']
)
@pytest.mark.parametrize(
    "text",
    [
        "Ann: hi\nBob: hello",
        "## User\nhi\n## Assistant\nhello",
        "# Tea\n\n> $ aider tea.py\n\n#### hi\n\nhello",
        "You said\n\nhi\n\nhello",
        "You said\nhi\nGemini said\nhello",
    ],
)
def test_front_matter_is_no_part_of_any_chat(matter, text):
    assert lines(matter + text) == lines(text) == [("user", "hi"), ("assistant", "hello")]
    assert read(matter + text).title == "Tea"


def test_a_chat_that_opens_with_a_rule_has_no_front_matter():
    assert len(lines("---\nUser: hi\n---\nAI: hello")) == 2


@pytest.mark.parametrize(
    ("text", "roles"),
    [
        ("Cook: *stirs* Hungry?\n\nPip: Very.\n\nCook: Sit.\n\n", "aua"),
        ("Cook: The soup is on, come in.\n\nPip: Thanks.\n\nMaid: Mind the step.\n\n", "aua"),
        ("Pip: Soup?\n\nCook: It is on, come in.\n\nPip: Thanks.\n\n", "uau"),
    ],
)
def test_in_a_role_play_the_character_speaks_first(text, roles):
    assert "".join(role[0] for role, _ in lines(text)) == roles


def test_a_models_window_is_found_however_its_name_is_dressed():
    for name in ("gpt-4o", "OpenRouter/OpenAI/GPT-4o", "gpt-4o-2099-01-01", "gpt-4o:free"):
        assert window_of(name) == 128_000
    assert window_of("gpt-4-of-my-own") is None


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


@pytest.mark.parametrize(
    "given",
    [
        "You said Which port does…\n\nWhich port does the café use?\n\nPort 8443.",
        "Which port does the café use?\n\n9:10 AM\nClaude responded: Port 8443.\nPort 8443.",
        [{"name": "You", "mes": QUESTION[1]}, {"name": "Innkeeper", "mes": ANSWER[1]}],
        [{"role": "user", "content": QUESTION[1]}, {"role": "bot", "content": ANSWER[1]}],
        [
            {"type": kind, "content": text}
            for kind, text in [RULES, ("human", QUESTION[1]), ("ai", ANSWER[1])]
        ],
    ],
)
def test_a_format_as_copying_or_a_converter_leaves_it(given):
    assert [each for each in lines(given) if each != RULES] == [QUESTION, ANSWER]


def test_a_page_that_marks_only_the_replies_is_called_a_guess():
    page = "Hi\n\n9:10 AM\nClaude responded: Yes?\nYes?\n\nBye\n\n9:11 AM\nClaude responded: Bye.\nBye."
    assert [text for _, text in lines(page)] == ["Hi", "Yes?", "Bye", "Bye."] and read(page).guess


@pytest.mark.parametrize("name", ["aider.md", "claude-page.txt", "gemini-page.md"])
def test_colours_and_hard_spaces_move_no_speaker(name):
    text = (SAMPLES / name).read_text("utf-8")
    line = next(each for each in text.split("\n") if QUESTION[1] in each)
    for copied in (
        f"\x1b[32m{line}\x1b[0m",
        line.rstrip().replace(" ", "\u00a0") + line[len(line.rstrip()) :],
    ):
        role, said = lines(text.replace(line, copied, 1))[0]
        assert (role, " ".join(said.split())) == QUESTION


def test_a_reply_that_quotes_the_user_starts_no_turn():
    page = "You said\nIs it open?\n\nYes.\nYou said it was shut, but it is open.\nSo go in."
    assert [role for role, _ in lines(page)] == ["user", "assistant"]


def test_each_character_of_a_group_chat_reads_the_window():
    names = ["You", "Innkeeper", "Cook"]
    assert (
        figures([{"name": name, "is_user": name == "You", "mes": "Hello."} for name in names])["replies"] == 2
    )


@pytest.mark.parametrize("reasoning", ["", "► **THINKING**\n\nHm.\n\n► **ANSWER**\n\n"])
def test_aiders_editor_has_a_window_of_its_own(reasoning):
    result = figures(
        "# aider chat started at 2026-01-05 10:00:00\n\n#### /architect Move the port.  \n\n"
        f"{reasoning}Change it\nto 8443.\n\n> Tokens: 9.0k sent, 20 received.  \n\n"
        "#### Change it  \n#### to 8443.  \n\nlisten 8443\n\n> Tokens: 2.0k sent, 9 received.  \n\n"
        "#### Thanks.  \n\nWelcome.\n\n> Tokens: 9.1k sent, 3 received.  \n"
    )
    assert (result["messages"], result["reread"], result["compactions"]) == (4, 18_100, [])
    assert "It read 2,000 tokens" in " ".join(result["notes"])
