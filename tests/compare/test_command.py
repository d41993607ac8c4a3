import json
import os
import shutil
import subprocess
from html.parser import HTMLParser

import pytest
from click.testing import CliRunner

from lastwords.cli.compare import command
from lastwords.compare import example
from lastwords.compare.page import render_page
from playing import LASTWORDS, run
from transcripts import SAMPLES, chat, compared

PLAIN = str(SAMPLES / "plain.txt")
MARKUP = '<script>x</script>"><img src=x> [/tmp/x] :smile: {{7*7}} \x1b[2J\0 \ud83d'
ODD_CHAT = {"model": MARKUP, "messages": [{"role": "user", "name": MARKUP, "content": MARKUP * 3}]}


def invoke(*arguments, **options):
    return CliRunner().invoke(command, list(map(str, arguments)), **options)


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes |= dict(attributes).keys()

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize(
    "arguments",
    [
        [PLAIN, "--keep", "port 8443", "café"],
        [PLAIN, "--keep", "port 8443", "--keep", "café"],
        ["--keep=port 8443", "cafe\u0301", "café", "--budget", "30", PLAIN],
        ["--keep", "port 8443", "café", PLAIN],
        ["--keep", "port 8443", "café", "--", PLAIN],
        ["--keep", "port 8443", "--keep", "café", "-"],
    ],
)
def test_ways_to_give_phrases(arguments):
    result = json.loads(invoke("--json", *arguments, input=(SAMPLES / "plain.txt").read_bytes()).output)
    assert (result["messages"], result["strategies"][-1]["kept"]) == (5, ["port 8443", "café"])


@pytest.mark.parametrize("arguments", [["--budget", "0"], ["--keep", " "], ["--role", "Ann"], ["--keep"]])
def test_bad_options_are_refused(arguments):
    result = invoke(*arguments)
    assert result.exit_code == 2 and arguments[0] in result.output


def test_a_mistyped_transcript_is_not_taken_for_a_phrase():
    assert "chta.json: there is no such file" in str(invoke("--keep", "a", "chta.json").exception)


def test_listing():
    assert invoke(SAMPLES / "conversations.json", "--list").output.splitlines() == [
        "   1  2023-11-14  Soup",
        "   2  2025-06-15  The café's port",
    ]


@pytest.mark.parametrize("columns", [40, 80])
def test_the_example_fits_the_terminal(columns):
    report = invoke(env={"COLUMNS": str(columns)}).output
    assert max(map(len, report.splitlines())) <= columns
    for words in ("it dies in message", "<CUT>", "What took the room", "never drop loans", "bundled example"):
        assert words in " ".join(report.split())


@pytest.mark.parametrize("columns", [40, 72])
def test_a_narrow_terminal_cuts_no_figure_short(columns):
    text = f"User: {'1 ' * 600_000}\nAI: Yes."
    report = invoke("-", "--keep", "yes", input=text, env={"COLUMNS": str(columns)}).output
    tokens = compared(text).tokens
    assert f"{tokens - 8192:,} over" in " ".join(report.split()) and f"{tokens * 10:,}" in report


def test_a_pipe_in_and_a_cp1252_console_out():
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = run(
        "compare",
        "-",
        "--budget",
        12,
        typed=["Ann: 日本語 is a language that I am learning"],
        env=environment,
    )
    assert done.returncode == 0 and "dies in message 1 of 1" in done.stdout and "####" in done.stdout


def test_the_users_text_stays_text_in_the_terminal():
    report = invoke("-", "--budget", 40, "--keep", MARKUP, input=json.dumps(ODD_CHAT)).output
    assert "[/tmp/x] :smile: {{7*7}} ␛[2J␀" in " ".join(report.split())
    assert "\x1b" not in report and "\0" not in report


def test_the_users_text_stays_text_on_the_page():
    page = Page(render_page(compared(ODD_CHAT, 40, [MARKUP, "<img src=x>"])))
    assert not {"script", "img", "link", "a"} & set(page.tags)
    assert not {"src", "href"} & page.attributes
    assert '<script>x</script>"><img src=x> [/tmp/x] :smile: {{7*7}} ␛[2J␀' in page.text


def test_the_page_has_the_figures_and_stays_small():
    comparison = compared(chat(*[("user", "Port 8443."), ("assistant", "Yes.")] * 3000), 5000, ["port 8443"])
    html = render_page(comparison)
    assert len(html) < 100_000 and "url(" not in html and "svg" in Page(html).tags
    for tokens in (comparison.tokens, *(each.tokens for each in comparison.outcomes)):
        assert f"{tokens:,}" in Page(html).text


def test_json_and_a_page_together_and_again(tmp_path):
    for budget in (500, 600):
        assert json.loads(invoke("--json", "--html", tmp_path / "out", "--budget", budget).output)
        assert f"At {budget} tokens" in (tmp_path / "out").read_text("utf-8")


def test_the_page_never_replaces_a_transcript(tmp_path):
    own, other, link = tmp_path / "chat.html", tmp_path / "chat.txt", tmp_path / "link.html"
    shutil.copy(example.PATH, own)
    shutil.copy(example.PATH, other)
    link.hardlink_to(own)
    for arguments in ([own, "--html", own], [own, "--html", link], ["--html", other]):
        assert "left as it is" in str(invoke(*arguments).exception)
    with own.open("rb") as piped:
        done = subprocess.run([*LASTWORDS, "compare", "-", "--html", own], stdin=piped, capture_output=True)
    assert done.returncode == 1 and b"left as it is" in done.stderr
    assert own.read_bytes() == other.read_bytes() == example.PATH.read_bytes()


def test_a_page_that_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    assert "could not be written" in str(invoke("--html", tmp_path / "file" / "out.html").exception)
    assert "the name of a file" in str(invoke("--html", tmp_path).exception)
