"""Where the room listens, and the address to show for it. Nothing here sends anything."""

import contextlib
import errno
import ipaddress
import re
import socket
import sys

import ifaddr

from lastwords.errors import LastWordsError
from lastwords.storage.files import reason

EVERYWHERE = "0.0.0.0"
LOOPBACK = "127.0.0.1"
FIRST_PORT = 8000

_PORTS_TRIED = 20
_BACKLOG = 1024
_OPEN_FILES = 8192
_VIRTUAL = re.compile(
    r"docker|^br-|bridge|veth|vbox|virtual|vmnet|vmware|virbr|tun|tap|^wg|tailscale|vpn|wsl", re.I
)


def listen(host: str, port: int | None, before: int | None = None) -> socket.socket:
    """With no `port`: the one used `before`, so that phones find the room again, or else the first free."""
    ports = [port] if port is not None else list(range(FIRST_PORT, FIRST_PORT + _PORTS_TRIED))
    if port is None and before:
        ports.insert(0, before)
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    _allow_many_connections()
    for each in ports:
        try:
            return socket.create_server((host, each), family=family, backlog=_BACKLOG)
        except (OSError, TypeError, UnicodeError) as error:
            if getattr(error, "errno", None) not in (errno.EADDRINUSE, errno.EACCES):
                own = ", ".join([*own_addresses(), LOOPBACK])
                raise LastWordsError(
                    f"--host {host[:80]}: the room cannot listen there. Try one of: {own}."
                ) from None
            why = reason(error).partition(" (")[0]
    raise LastWordsError(f"The room cannot listen on port {ports[-1]}: {why}. Choose another with --port.")


def addresses_of(listener: socket.socket) -> list[str]:
    """Each `host:port` at which it may be reached, the likeliest first."""
    host, port = listener.getsockname()[:2]
    if host == EVERYWHERE:
        hosts = own_addresses() or [LOOPBACK]
    elif host == "::":
        hosts = own_addresses(6) or ["::1"]
    else:
        hosts = [host]
    return [_address(each, port) for each in hosts]


def own_address_of(listener: socket.socket) -> str:
    """Where this machine reaches it, whatever becomes of the network."""
    host, port = listener.getsockname()[:2]
    return _address({EVERYWHERE: LOOPBACK, "::": "::1"}.get(host, host), port)


def is_loopback(address: str) -> bool:
    return address.startswith(("127.", "[::1]"))


def own_addresses(version: int = 4) -> list[str]:
    """From the system's list of interfaces. Those of containers and tunnels come last."""
    found = []
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            address = ipaddress.ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
            if address.version == version and not address.is_loopback and not address.is_link_local:
                found.append((bool(_VIRTUAL.search(adapter.nice_name)), not address.is_private, str(address)))
    return [address for *_, address in sorted(found, key=lambda each: each[:2])]


def _address(host: str, port: int) -> str:
    return (f"[{host}]" if ":" in host else host) + ("" if port == 80 else f":{port}")


def _allow_many_connections() -> None:
    """macOS starts a program with room for 256 open files, and each phone holds two."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        if 0 <= soft < wanted:
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
