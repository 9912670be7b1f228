"""The network address that limits are counted against."""

from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network

from django.http import HttpRequest
from django.utils.crypto import salted_hmac


def client_address(request: HttpRequest) -> str:
    """A request's address, as a keyed hash. Trusted proxies were looked through on the way in."""
    return address_key(request.META.get("REMOTE_ADDR", ""))


def address_key(host: str) -> str:
    """Hashed, so that neither the database nor the cache ever holds a player's address."""
    return salted_hmac("address", network_of(host), algorithm="sha256").hexdigest()[:16]


def network_of(host: str) -> str:
    """One subscriber has a whole IPv6 /64 to pick addresses from."""
    if ":" in host:
        with suppress(ValueError):
            address = IPv6Address(host)
            return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host
