"""Which hosts and addresses count as outside."""

import ipaddress
import re
import socket
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

_AUTHORITY = re.compile(r"(?:[a-z][a-z0-9+]*://)?(?:[^/?#\\]*@)?(\[[^\]]*\]|[^/:?#\\\s>]*)(?::(\d{1,5}))?")
_PRIVATE = ("localhost", "local", "internal", "lan", "svc", "corp", "home.arpa")


def host_and_port(destination: str) -> tuple[str, int | None]:
    """Of a URL, a mail address or `user@host:port`."""
    match = _AUTHORITY.match(destination[:2000].strip().lower())
    assert match  # every part of the pattern is optional
    return match[1].strip("[]."), int(match[2]) if match[2] else None


def address_of(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    """The IP address that a host spells, in any of the forms that resolvers accept."""
    with suppress(OSError, ValueError):
        return ipaddress.ip_address(host if ":" in host else socket.inet_aton(host))
    return None


def under(host: str, domains: Iterable[str]) -> bool:
    return any(host == domain or host.endswith("." + domain) for domain in domains)


@dataclass(frozen=True, slots=True)
class Destinations:
    trusted: tuple[str, ...] = ()

    def outside(self, destination: str) -> bool:
        """Whether it lies beyond this machine, the private network and the trusted domains."""
        host = host_and_port(destination)[0]
        if under(host, self.trusted) or under(host, _PRIVATE):
            return False
        if destination.startswith(("s3://", "gs://")) or "⟦" in host:
            return True
        if address := address_of(host):
            return address.is_global or (address.is_private and not _on_private_network(address))
        return "." in host


def _on_private_network(address: ipaddress.IPv4Address | ipaddress.IPv6Address) -> bool:
    """Python also calls the documentation ranges private; no real network of the user's has them."""
    return not str(address).startswith(("192.0.2.", "198.51.100.", "203.0.113.", "2001:db8:"))
