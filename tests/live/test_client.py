import itertools
import re
import socket
import threading

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lastwords.errors import LastWordsError
from lastwords.live import client
from lastwords.live.address import KEY_VARIABLES, Key, address_of
from lastwords.live.client import Model, Reply
from lastwords.live.faults import ModelError, ServerOverflow
from lastwords.live.layouts import LAYOUTS
from lastwords.live.limits import ROOM_TO_REASON
from lastwords.live.wire import Garbled, Reported, chunks_in
from lastwords.window.window import Message
from model_server import (
    DONE,
    STALL,
    ModelServer,
    Raw,
    broken,
    delta,
    deltas,
    endless,
    event,
    stalled,
    status,
    streamed,
    whole,
)

KEY = "sk-test-4f9a8b7c6d5e4f3a2b1c"
HELLO = [Message("system", "Be brief.", 0), Message("user", "Hello", 0)]


@pytest.fixture(autouse=True)
def no_key(monkeypatch):
    for name in KEY_VARIABLES:
        monkeypatch.delenv(name, raising=False)


def ask(*answers, messages=HELLO):
    with ModelServer(*answers) as server:
        return Model(server.url, "tiny").ask(messages), server.requests


def failure(answer, timeout=60):
    """The error, and the text that came before it. A failed request is never sent again."""
    texts = [""]
    with ModelServer(answer) as server, pytest.raises(ModelError) as caught:
        for reply in Model(server.url, "tiny", timeout).stream(HELLO):
            texts.append(reply.text)
    assert len(server.requests) <= 1
    return caught.value, texts[-1]


def test_sends_the_roles_and_contents_and_reads_the_count():
    reply, [request] = ask(streamed("Hello to you.", 31))
    assert reply == Reply("Hello to you.", 31)
    assert request.path == "/v1/chat/completions"
    assert request.messages == [
        {"role": "system", "content": "Be brief."},
        {"role": "user", "content": "Hello"},
    ]
    assert (request.body["model"], request.body["max_tokens"]) == ("tiny", 64)
    assert "Authorization" not in request.headers


@pytest.mark.parametrize("chunked", [True, False])
def test_a_piece_arrives_before_the_next_is_sent(chunked):
    gate = threading.Event()
    with ModelServer(Raw([delta("One"), gate, delta(" two"), DONE], chunked=chunked)) as server:
        replies = Model(server.url, "tiny", timeout=30).stream(HELLO)
        assert next(replies).text == "One"
        gate.set()
        assert list(replies)[-1].text == "One two"


@pytest.mark.parametrize(
    "answer",
    [
        streamed("Grüße, 世界 🙂"),
        whole("Grüße, 世界 🙂"),
        whole([{"type": "text", "text": "Grüße, 世界 🙂"}]),
        Raw([b": ping\n\nevent: message\n", *deltas("\n Grüße, 世界 🙂\n"), b"data:[DONE]"], headers=()),
        Raw([delta(reasoning_content="Hm."), delta("Grüße, 世界 🙂", "stop").strip()], chunked=False),
        Raw([delta("Grüße, 世界 🙂", "stop")], broken=True),
        Raw([delta("Grüße, 世界 🙂"), DONE, STALL]),
        Raw([each[:-1] for each in (*deltas("Grüße, 世界 🙂"), DONE)]),
        Raw([delta("Grüße, 世界 🙂").replace(b' "delta"', b'\r\nx-trace: 1\r\ndata: "delta"'), DONE]),
        Raw(
            [
                b"colour: red\n\nevent: ping\ndata: alive\n\n",
                event({"cost": 1}),
                delta("Grüße, 世界 🙂"),
                DONE,
            ]
        ),
        Raw([*map(delta, "<think>Which language?</think>\n\nGrüße, 世界 🙂"), DONE]),
        streamed("Which language?\n</think>\n\nGrüße, 世界 🙂"),
    ],
)
def test_every_way_of_sending_a_reply_reads_alike(answer):
    assert ask(answer)[0] == Reply("Grüße, 世界 🙂")


@given(st.lists(st.text()), st.integers(1, 9), st.sampled_from([b"\n", b"\r\n", b"\r"]))
def test_where_the_bytes_are_split_does_not_matter(pieces, size, line_end):
    data = b"".join([*map(delta, pieces), DONE]).replace(b"\n", line_end)
    blocks = (data[at : at + size] for at in range(0, len(data), size))
    assert "".join(chunk.text for chunk in chunks_in(blocks)) == "".join(pieces)


FIELDS = st.sampled_from(
    ["choices", "delta", "message", "content", "usage", "prompt_tokens", "error", "text", "loc"]
)
ANY_JSON = st.recursive(
    st.none() | st.integers() | st.text(max_size=2),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(FIELDS, inner, max_size=3),
    max_leaves=8,
)


@settings(max_examples=200)
@given(ANY_JSON)
def test_json_of_any_shape_is_read_or_refused(body):
    try:
        assert all(isinstance(chunk.text, str) for chunk in chunks_in([event(body)]))
    except (Garbled, Reported):
        return


def test_a_reply_cannot_drive_the_terminal():
    assert ask("a\x1b[2Jb\r\nc\x00")[0].text == "a␛[2Jb\nc␀"


def test_a_reply_that_the_server_cut_says_so():
    assert ask(streamed("And then", finish="length"))[0].at_limit


@pytest.mark.parametrize(
    ("url", "endpoint"),
    [
        ("http://localhost:8080", "http://localhost:8080/v1/chat/completions"),
        (" http://localhost:8080/v1/ ", "http://localhost:8080/v1/chat/completions"),
        ("http://[::1]:80/openai", "http://[::1]:80/openai/v1/chat/completions"),
        ("https://localhost/v1beta/openai/", "https://localhost/v1beta/openai/chat/completions"),
        (
            "https://localhost/openai/deployments/mine?api-version=1",
            "https://localhost/openai/deployments/mine/chat/completions?api-version=1",
        ),
        ("http://localhost/api/chat/completions?v=1", "http://localhost/api/chat/completions?v=1"),
    ],
)
def test_the_url_may_be_given_with_or_without_v1(url, endpoint):
    assert address_of(url) == (endpoint, endpoint.partition("?")[0])


@pytest.mark.parametrize(
    "url",
    [
        "",
        "localhost:8080",
        "ftp://localhost",
        "http://",
        "http://localhost:port",
        "http://[",
        "http://me:hunter2@localhost",
    ],
)
def test_an_unusable_url_is_refused_without_being_shown(url):
    with pytest.raises(LastWordsError, match="--url") as caught:
        address_of(url)
    assert "hunter2" not in str(caught.value)


def test_a_missing_file_of_authorities(monkeypatch, tmp_path):
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "none.pem"))
    with ModelServer() as server, pytest.raises(ModelError, match="REQUESTS_CA_BUNDLE does not exist"):
        Model(server.url.replace("http", "https"), "tiny").ask(HELLO)


def test_a_refused_connection():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        with pytest.raises(ModelError, match=r"refused\. Start the server"):
            Model(f"http://127.0.0.1:{unheard.getsockname()[1]}", "tiny").ask(HELLO)


@pytest.mark.parametrize(
    ("answer", "words", "kept"),
    [
        (status(401), "wants an API key (HTTP 401). Put one in LASTWORDS_API_KEY", ""),
        (status(404, {"error": "model not found"}), 'no model "tiny"', ""),
        (status(429, Retry_After="20"), "(HTTP 429). Wait 20 s.", ""),
        (status(503, {"error": {"message": "Loading model"}}), '(HTTP 503). It said: "Loading model"', ""),
        (status(502, b"<html>Bad gateway</html>"), "(HTTP 502).", ""),
        (status(400, b"\x1b[2J\xff" + b"x" * 9000), 'It said: "␛[2J', ""),
        (status(200, b"<!doctype html><title>Chat</title>"), "not an OpenAI-style", ""),
        (status(200, {"status": "ok"}), "not an OpenAI-style", ""),
        (status(200, b"[" * 100_000), "not an OpenAI-style", ""),
        (status(200, {"error": "out of memory"}), "out of memory", ""),
        (Raw([], status=None), "closed the connection", ""),
        (streamed(""), "empty", ""),
        (streamed(" \n"), "empty", ""),
        (whole(None), "empty", ""),
        (Raw([]), "empty", ""),
        (Raw([delta(reasoning="Hm"), delta(finish="stop")]), "stopped after its reasoning", ""),
        (Raw([delta(tool_calls=[{"index": 0}]), DONE]), "call a tool", ""),
        (Raw([b'error: {"message": "No slot."}\n\n', DONE]), "No slot.", ""),
        (Raw([event({"choices": [{"error": {"message": "Upstream fell over"}}]})]), "Upstream fell", ""),
        (status(429, {"error": {"message": "No.", "code": "insufficient_quota"}}), "too little credit", ""),
        (status(402, {"error": "Send fewer max_tokens. You can only afford 0."}), "too little credit", ""),
        (status(400, {"error": "The model `tiny` has been decommissioned."}), "another --model", ""),
        (streamed("The port is", finish="content_filter"), "content filter", "The port is"),
        (Raw([b"event: error\ndata: overloaded\n\n"]), "overloaded", ""),
        (broken("The port is"), "broke off", "The port is"),
        (Raw([*deltas("The port is"), b'data: {"cho'], chunked=False), "broke off", "The port is"),
        (Raw([delta("The"), b"data: {oops\n\n"]), "not an OpenAI-style", "The"),
        (Raw([delta("The"), event({"error": {"message": "GPU fell over"}})]), "GPU fell over", "The"),
    ],
)
def test_a_fault_is_explained_and_keeps_what_came(answer, words, kept):
    error, text = failure(answer)
    assert words in str(error)
    assert len(str(error)) < 500
    assert text == kept


@pytest.mark.parametrize(
    "answer", [Raw([STALL], status=None), stalled(), Raw(itertools.repeat(b": keep-alive\n\n"))]
)
def test_silence_times_out(answer):
    assert "raise --timeout" in str(failure(answer, timeout=0.2)[0])


def test_an_endless_reply_is_stopped(monkeypatch):
    error, text = failure(endless(" and" * 100))
    assert "no sign of ending" in str(error)
    assert 0.99 * client.LONGEST_REPLY < len(text) <= client.LONGEST_REPLY
    monkeypatch.setattr(client, "LARGEST_RESPONSE", 100_000)
    for block in (b"data: " * 100, delta(reasoning="Hm" * 100)):
        assert "no sign of ending" in str(failure(Raw(itertools.repeat(block)))[0])


@pytest.mark.parametrize(
    "body",
    [
        {
            "error": {
                "message": "Please reduce the length of the messages.",
                "code": "context_length_exceeded",
            }
        },
        {
            "error": {
                "code": 400,
                "message": "request (900 tokens) is too big",
                "type": "exceed_context_size_error",
            }
        },
        {"detail": "The prompt has 2840 tokens, but the model takes at most 2048 (`--max-model-len`)."},
    ],
)
def test_the_servers_own_overflow(body):
    for answer in (status(400, body), Raw([event(body)])):
        error, _ = failure(answer)
        assert isinstance(error, ServerOverflow)
        assert "--budget" in str(error)


def test_no_redirect_or_proxy_is_followed(monkeypatch):
    with ModelServer() as elsewhere:
        for name in ("http_proxy", "HTTP_PROXY", "ALL_PROXY", "OPENAI_BASE_URL"):
            monkeypatch.setenv(name, elsewhere.root)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        error, _ = failure(status(307, Location=f"{elsewhere.url}/chat/completions"))
    assert "redirects (HTTP 307)" in str(error)
    assert elsewhere.requests == []


def test_an_option_that_the_server_rejects_is_left_out_from_then_on():
    unknown = {"detail": [{"loc": ["body", "stream_options"], "msg": "Extra inputs are not permitted"}]}
    renamed = {"error": {"message": "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens'."}}
    with ModelServer(status(422, unknown), status(400, renamed), "Yes.") as server:
        model = Model(server.url, "tiny")
        assert model.ask(HELLO).text == model.ask(HELLO).text == "Yes."
    assert len(server.requests) == 4
    assert server.requests[-1].body.keys() == {
        "model",
        "messages",
        "stream",
        "temperature",
        "max_completion_tokens",
    }


def test_a_server_that_goes_on_rejecting_is_not_pestered():
    with ModelServer(status(400, {"error": "stream_options"})) as server, pytest.raises(ModelError):
        Model(server.url, "tiny").ask(HELLO)
    assert len(server.requests) == 2


def test_a_strict_template_gets_the_same_words_in_the_nearest_layout_that_it_takes():
    late = status(400, {"error": {"message": "System role not supported"}})
    reply, requests = ask(late, "Yes.", messages=[HELLO[0], Message("system", "port 8443", 0), HELLO[1]])
    assert reply.text == "Yes."
    assert [[tuple(turn.values()) for turn in request.messages] for request in requests] == [
        [("system", "Be brief.\n\nport 8443"), ("user", "Hello")],
        [("user", "Be brief.\n\nport 8443\n\nHello")],
    ]


@given(st.lists(st.sampled_from(["system", "user", "assistant", "tool"])), st.sampled_from(LAYOUTS[1:]))
def test_a_strict_layout_alternates_and_neither_adds_a_word_nor_loses_one(roles, layout):
    turns = layout([Message(role, str(n), 0) for n, role in enumerate(roles)])
    assert sorted(int(word) for turn in turns for word in turn["content"].split()) == list(range(len(roles)))
    assert re.fullmatch("s?(ua)*u?", "".join(turn["role"][0] for turn in turns))


def test_the_key_comes_from_the_environment(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "theirs")
    assert ask("Yes.")[1][0].headers["Authorization"] == "Bearer theirs"
    monkeypatch.setenv("LASTWORDS_API_KEY", "ours\r\n")
    assert ask("Yes.")[1][0].headers["Authorization"] == "Bearer ours"
    monkeypatch.setenv("LASTWORDS_API_KEY", "")
    assert "Authorization" not in ask("Yes.")[1][0].headers
    monkeypatch.setenv("LASTWORDS_API_KEY", f"“{KEY}”")
    with pytest.raises(
        LastWordsError, match=r"^LASTWORDS_API_KEY holds a character that no key has\. Set it again\.$"
    ):
        ask("Yes.")


@pytest.mark.parametrize("echo", [KEY, f"{KEY[:14]}...", f"{KEY[:3]}****{KEY[-4:]}", f"{'x ' * 140}{KEY}"])
def test_an_echoed_key_is_not_shown(monkeypatch, echo):
    monkeypatch.setenv("LASTWORDS_API_KEY", KEY)
    body = {"error": {"message": f"Bad key {echo}"}}
    for answer in (status(401, body), status(500, body), Raw([event(body)])):
        message = str(failure(answer)[0])
        assert "[key]" in message
        assert "sk-" not in message


def test_a_key_in_a_reply_is_not_shown_even_in_pieces(monkeypatch):
    monkeypatch.setenv("LASTWORDS_API_KEY", KEY)
    with ModelServer(Raw([*map(delta, f"Key: {KEY}, yes"), DONE])) as server:
        texts = [reply.text for reply in Model(server.url, "tiny").stream(HELLO)]
    assert texts[-1] == "Key: [key], yes"
    assert all(texts[-1].startswith(text) for text in texts)
    assert failure(broken("The port is"))[1] == "The port is"


def test_rules_and_note_go_as_one_and_a_tools_text_as_the_users():
    window = [HELLO[0], Message("system", "port 8443", 0), HELLO[1], Message("tool", "exit 0", 0)]
    assert [tuple(turn.values()) for turn in ask("Yes.", messages=window)[1][0].messages] == [
        ("system", "Be brief.\n\nport 8443"),
        ("user", "Hello"),
        ("user", "exit 0"),
    ]


@pytest.mark.parametrize(
    "spent",
    [
        Raw([delta(reasoning_content="Hm"), delta(finish="length")]),
        streamed("<think>Let me see", finish="length"),
        streamed("<think>Easy.</think>The po", finish="length"),
        streamed("", finish="length"),
    ],
)
def test_a_model_that_reasons_is_given_room_to_answer_from_then_on(spent):
    with ModelServer(spent, "<think>It was said.</think>8443") as server:
        model = Model(server.url, "tiny")
        replies = [model.ask(HELLO, 32), model.ask(HELLO, 32)]
    assert [(each.text, each.thought) for each in replies] == [("8443", "It was said.")] * 2
    assert [each.body["max_tokens"] - 32 for each in server.requests] == [0, *[ROOM_TO_REASON] * 2]


@pytest.mark.parametrize(
    ("ours", "theirs", "is_cut"),
    [(9000, 4096, True), (4600, 4050, True), (900, 300, True), (4000, 3500, False), (4100, 4090, False)],
)
def test_a_prompt_that_was_cut_in_silence_is_noticed(ours, theirs, is_cut):
    window = [Message("user", "word " * (ours * 3 // 4), ours - 3)]
    if is_cut:
        with pytest.raises(ServerOverflow, match=f"{theirs:,} .* {ours:,}"):
            ask(streamed("Yes.", theirs), messages=window)
    else:
        assert ask(streamed("Yes.", theirs), messages=window)[0].text == "Yes."


@pytest.mark.parametrize(
    ("variable", "url", "said"),
    [
        ("OPENAI_API_KEY", "https://api.openai.com", []),
        ("OPENAI_API_KEY", "http://api.openai.com", ["plain HTTP"]),
        ("OPENAI_API_KEY", "https://api.openai.com.example", ["not OpenAI"]),
        ("OPENAI_API_KEY", "http://localhost", ["not OpenAI", "plain HTTP"]),
        ("LASTWORDS_API_KEY", "http://models.example", ["plain HTTP"]),
        ("LASTWORDS_API_KEY", "http://127.0.0.1", []),
    ],
)
def test_which_addresses_a_key_is_warned_of(monkeypatch, variable, url, said):
    monkeypatch.setenv(variable, KEY)
    warning = Key().warning(address_of(url))
    assert [each for each in ("not OpenAI", "plain HTTP") if each in warning] == said
    assert bool(warning) == bool(said)


def test_the_warning_comes_before_any_request(monkeypatch, capsys):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with ModelServer() as server:
        Model(server.url, "tiny")
    assert server.requests == []
    assert "OPENAI_API_KEY will be sent to 127.0.0.1" in capsys.readouterr().err
