"""What went wrong with a server, in words that say what to do about it."""

import re
import socket
import ssl
from collections.abc import Mapping

import httpx

from lastwords.catalogue import ENGLISH
from lastwords.errors import LastWordsError
from lastwords.live.address import Key
from lastwords.live.limits import Limit
from lastwords.text import printable

_LONGEST_QUOTE = 300
_SMALLEST_CONTEXT = 128
_NO_CREDIT = re.compile(r"insufficient[ _](quota|balance|credit|funds)|credit balance", re.IGNORECASE)
_NO_MODEL = re.compile(
    r"model\b.{0,80}\b(retired|deprecated|decommissioned|not found|not exist|no longer)"
    r"|(invalid|not a valid|unknown) model",
    re.IGNORECASE,
)
_ABOUT_KEY = re.compile(r"key|auth|token|credential", re.IGNORECASE)
_OVERFLOW = re.compile(
    r"context[ _](length|size|window)|max(imum)?[ _-]model[ _-]len|(prompt|input) is too long"
    r"|exceeds? the (model's )?max(imum)?\b.{0,30}\b(length|tokens)",
    re.IGNORECASE,
)


class ModelError(LastWordsError):
    """The server gave no whole reply."""


class ServerOverflow(ModelError):
    """The server's own context is too small for the messages."""


def is_overflow(status: int | None, complaint: str) -> bool:
    if status in (401, 402, 403, 429) or "per minute" in complaint:
        return False
    return status == 413 or bool(_OVERFLOW.search(complaint))


class Faults:
    """Every quotation of the server passes through here, so that none shows the key."""

    def __init__(self, address: str, model: str, key: Key, timeout: float) -> None:
        self._address = address
        self._model = model
        self._key = key
        self._timeout = timeout

    def unreachable(self, error: BaseException) -> ModelError:
        causes = _causes(error)

        def is_a(*kinds: type[BaseException]) -> bool:
            return any(isinstance(each, kinds) for each in causes)

        if is_a(httpx.TimeoutException):
            return self.timed_out()
        if is_a(ConnectionRefusedError):
            why = "the connection was refused. Start the server, or check the port in --url"
        elif is_a(socket.gaierror):
            why = "there is no host of that name. Check --url and the network"
        elif is_a(ssl.SSLCertVerificationError):
            why = "its certificate is not trusted. Name the file of its authority in SSL_CERT_FILE"
        elif is_a(ssl.SSLError):
            why = "the secure connection failed. A server on this machine usually wants http://"
        elif is_a(ConnectionError) or "disconnected" in str(error):
            why = "it closed the connection without answering. Look at its log"
        else:
            why = "there was no HTTP answer. Check --url and the network"
        return self._error(f"Could not reach {self._address}: {why}.")

    def timed_out(self) -> ModelError:
        return self._error(
            f"The request timed out: no words came from {self._address} for {self._timeout:g} s. "
            "Check --url, or raise --timeout if the model is slow to load."
        )

    def empty(self, prompt: int, longest_answered: int) -> ModelError:
        if prompt <= max(longest_answered, _SMALLEST_CONTEXT):
            return self._error(
                "The model's reply was empty, though the prompt is not too long for it. Try other words. If "
                "it goes on, check that this is a chat model, and the server's chat template and stop words."
            )
        return ServerOverflow(
            f"The model's reply was empty. The prompt, of about {prompt:,} tokens, may be longer than the "
            "context that the model was loaded with. Load it with a larger one (in LM Studio, Context "
            "Length), or start again with a smaller --budget."
        )

    def only_reasoning(self, limit: Limit | None) -> ModelError:
        """`limit` is the one that stopped it, if any did."""
        if limit is None:
            return self._error(
                "The model's reply was empty: it stopped after its reasoning. If that goes on, the server "
                "may be taking the answer for reasoning, so check its reasoning parser."
            )
        return self._error(
            f"The model's reply was empty: it spent up to {limit.tokens:,} tokens on reasoning. "
            f"{ENGLISH(f'live.limit.{limit.cause}')} Or try a model that does not reason."
        )

    def garbled(self) -> ModelError:
        return self._error(f"What {self._address} sent is not an OpenAI-style chat completion. Check --url.")

    def reported(self, complaint: str) -> ModelError:
        if is_overflow(None, complaint):
            return self._overflow(complaint)
        return self._error("The server reported an error.", complaint)

    def refused(self, status: int, complaint: str, headers: Mapping[str, str]) -> ModelError:
        if is_overflow(status, complaint):
            return self._overflow(complaint)
        if 300 <= status < 400:
            target = headers.get("Location", "").partition("?")[0]
            problem = f"The server redirects (HTTP {status}), and only the address in --url is contacted."
            return self._error(problem, target)
        return self._error(self._advice(status, complaint, headers), complaint)

    def _advice(self, status: int, complaint: str, headers: Mapping[str, str]) -> str:
        if status == 402 or _NO_CREDIT.search(complaint):
            return f"The account has too little credit (HTTP {status}). Add some, or use a cheaper --model."
        if status == 403 and self._key and complaint and not _ABOUT_KEY.search(complaint):
            return "The server forbids this request (HTTP 403). Check the account, or try another --model."
        if status in (401, 403) and self._key:
            return f"The server refused the API key in {self._key.variable} (HTTP {status}). Check it."
        if status in (401, 403):
            return f"The server wants an API key (HTTP {status}). Put one in {self._key.variable}."
        if status == 404:
            return (
                f'There is no model "{self._model}" at {self._address}, or no such address (HTTP 404). '
                "Check --model and --url."
            )
        if _NO_MODEL.search(complaint):
            return f'The server does not offer "{self._model}" (HTTP {status}). Give another --model.'
        if status == 413 or "request too large" in complaint.lower():
            return (
                f"The prompt alone passes the account's rate limit (HTTP {status}). "
                "Start again with a smaller --budget."
            )
        if status == 429:
            seconds = headers.get("Retry-After", "")
            wait = f"{seconds} s" if re.fullmatch(r"[0-9]{1,6}", seconds) else "a little"
            return f"The server's rate limit or quota is reached (HTTP 429). Wait {wait}."
        if status >= 500:
            return f"The server failed, or is still loading (HTTP {status})."
        return f"The server refused the request (HTTP {status})."

    def _overflow(self, complaint: str) -> ModelError:
        problem = (
            "The server's own context window overflowed before the game's did. "
            "Give the server a larger context, or start again with a smaller --budget."
        )
        return ServerOverflow(*self._error(problem, complaint).args)

    def _error(self, problem: str, complaint: str = "") -> ModelError:
        quote = self._key.hidden_in_error(" ".join(complaint.split()))
        quote = quote if len(quote) <= _LONGEST_QUOTE else f"{quote[:_LONGEST_QUOTE]}..."
        problem = self._key.hidden_in_reply(problem)
        return ModelError(printable(f'{problem} It said: "{quote}"' if quote else problem))


def _causes(error: BaseException | None) -> list[BaseException]:
    causes: list[BaseException] = []
    while error is not None and error not in causes:
        causes.append(error)
        error = error.__cause__ or error.__context__
    return causes
