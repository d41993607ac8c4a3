"""Where the requests go, and the key that goes with them."""

import ipaddress
import os
import re
from typing import NamedTuple
from urllib.parse import urlsplit

from lastwords.catalogue import ENGLISH
from lastwords.errors import LastWordsError

KEY_VARIABLES = ("LASTWORDS_API_KEY", "OPENAI_API_KEY")
HIDDEN = "[key]"

_ENDPOINT = "/chat/completions"
_AZURE = "/openai/deployments/"
_OPENAI = "api.openai.com"
_EXAMPLE = "as in http://localhost:11434/v1"
# Local servers take a dummy key such as "x" or "EMPTY", which a reply may hold by chance.
_SHORTEST_SECRET = 8


class Address(NamedTuple):
    """`shown` leaves out the query, where some services put a secret."""

    full: str
    shown: str

    @property
    def host(self) -> str:
        return urlsplit(self.shown).hostname or ""

    @property
    def is_local(self) -> bool:
        try:
            return ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            return self.host == "localhost"


def address_of(url: str) -> Address:
    """The chat endpoint of a server that is given with or without `/v1`, or in full."""
    try:
        parts = urlsplit(url.strip())
        is_usable = parts.hostname and parts.port != 0 and not re.search(r"\s", url.strip())
    except ValueError:
        is_usable = False
    if not is_usable or parts.scheme not in ("http", "https"):
        raise LastWordsError(f"--url needs http:// or https:// and the server's address, {_EXAMPLE}.")
    if "@" in parts.netloc:
        raise LastWordsError(f"--url cannot hold a name or password. Put the key in {KEY_VARIABLES[0]}.")
    path = parts.path.rstrip("/")
    if not path.endswith(_ENDPOINT):
        path += _ENDPOINT if re.search(r"/v\d", path) or _AZURE in path else f"/v1{_ENDPOINT}"
    shown = f"{parts.scheme}://{parts.netloc}{path}"
    return Address(f"{shown}?{parts.query}" if parts.query else shown, shown)


class Key:
    """The first of `KEY_VARIABLES` that is set. Set to nothing, it means that no key is sent."""

    def __init__(self) -> None:
        self.variable = next((name for name in KEY_VARIABLES if name in os.environ), KEY_VARIABLES[0])
        self._secret = os.environ.get(self.variable, "").strip()
        if not re.fullmatch(r"[ -~]*", self._secret):
            raise LastWordsError(f"{self.variable} holds a character that no key has. Set it again.")

    def __bool__(self) -> bool:
        return bool(self._secret)

    def headers(self, address: Address) -> dict[str, str]:
        if not self:
            return {}
        for_azure = {"api-key": self._secret} if _AZURE in address.shown else {}
        return {"Authorization": f"Bearer {self._secret}", **for_azure}

    def warning(self, address: Address) -> str:
        """What the key's owner may not expect of sending it there, if anything."""
        is_astray = self.variable == "OPENAI_API_KEY" and not f".{address.host}".endswith(f".{_OPENAI}")
        is_plain = address.shown.startswith("http:") and (is_astray or not address.is_local)
        if not self or not (is_astray or is_plain):
            return ""
        case = "astray" if is_astray else "plain"
        if is_astray and is_plain:
            case = "astray_and_plain"
        return ENGLISH(f"key.{case}", variable=self.variable, host=address.host)

    def hidden_in_error(self, text: str) -> str:
        """Also hides a key that the server has shortened or starred out."""

        def hidden(match: re.Match[str]) -> str:
            word, size = match.group(), _SHORTEST_SECRET
            shares = any(word[at : at + size] in self._secret for at in range(len(word) - size + 1))
            return HIDDEN if shares or word.rstrip(".") == self._secret or "***" in word else word

        return re.sub(r"[\w*.+/=-]+", hidden, self.hidden_in_reply(text)) if self else text

    def hidden_in_reply(self, text: str) -> str:
        return text.replace(self._secret, HIDDEN) if len(self._secret) >= _SHORTEST_SECRET else text

    def unfinished_in(self, text: str) -> int:
        """How many characters at the end of a growing text could be the start of the key."""
        if len(self._secret) < _SHORTEST_SECRET:
            return 0
        sizes = range(min(len(text), len(self._secret) - 1), 0, -1)
        return next((size for size in sizes if self._secret.startswith(text[-size:])), 0)
