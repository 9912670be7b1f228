"""The network address that limits are counted against."""

from ipaddress import IPv6Address, IPv6Network, ip_address

from django.http import HttpRequest
from django.utils.crypto import salted_hmac


def client_address(request: HttpRequest) -> str:
    """A request's address, as a keyed hash. Trusted proxies were looked through on the way in."""
    return address_key(request.META.get("REMOTE_ADDR", ""))


def address_key(host: str) -> str:
    """Hashed, so that neither the database nor the cache ever holds a player's address."""
    try:
        address = ip_address(host)
    except ValueError:
        pass
    else:
        if isinstance(address, IPv6Address):
            # One subscriber has a whole /64 to pick addresses from.
            host = str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return salted_hmac("address", host, algorithm="sha256").hexdigest()[:16]
