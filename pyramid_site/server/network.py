"""The socket that the server listens on, and the addresses at which it can be reached."""

import errno
import socket
from ipaddress import ip_address

import ifaddr

EVERYWHERE = ("0.0.0.0", "::")
# Bridges and tunnels, which a phone on the same Wi-Fi cannot reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale")


def listen(host: str, port: int) -> socket.socket:
    """Raises ``ValueError`` with one line that says why it cannot be done."""
    if not 0 <= port <= 65535:
        raise ValueError(f"There is no port {port}; choose one from 1 to 65535.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=host == "::"
        )
    except OSError as fault:
        if fault.errno == errno.EADDRINUSE:
            raise ValueError(
                f"Port {port} is already in use; choose another with --port."
            ) from None
        cause = (fault.strerror or str(fault)).split(" (while")[0]
        raise ValueError(f"Cannot listen on {host} port {port}: {cause}.") from None


def reachable_hosts(host: str) -> list[str]:
    """The hosts that lead here, as written in a link, with the best one to share first."""
    if host not in EVERYWHERE:
        return [f"[{host}]" if ":" in host else host]
    found = [
        (adapter.nice_name.startswith(_VIRTUAL), not each.ip.startswith("192.168."), each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and _is_shared(each.ip)
    ]
    name = socket.gethostname().lower()
    return [*(address for *_, address in sorted(found)), "127.0.0.1", name, f"{name}.local"]


def _is_shared(address: str) -> bool:
    return not (ip_address(address).is_loopback or ip_address(address).is_link_local)
