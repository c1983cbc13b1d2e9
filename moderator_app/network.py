"""Where phones can reach this machine."""

import re
import socket
from ipaddress import IPv4Address, IPv4Network, ip_address

# Linux and macOS give an adapter's short name, and Windows its description.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lx[cd]br|podman|cni|vmnet|vbox|vnic|bridge\d{3}|feth|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|virtualbox|vmware|parallels|hyper-v|vpn|wireguard|wintun|tailscale|zerotier|hamachi|nordlynx"
    r"|anyconnect|fortinet|pangp|tunnel",
    re.IGNORECASE,
)
# VirtualBox's default, whatever its adapter is called.
_HOST_ONLY = IPv4Network("192.168.56.0/24")
# Reserved for documentation, so only the default route leads there.
_ELSEWHERE = ("203.0.113.1", 9)


def lan_addresses() -> list[str]:
    """All of this machine's IPv4 addresses that a phone might reach, the likeliest first."""
    # Not at the top: the pocket edition has no adapters, and leaves the library out.
    import ifaddr

    virtual = {}
    for adapter in ifaddr.get_adapters():
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not (address.is_loopback or address.is_link_local):
                virtual[address] = bool(_VIRTUAL.search(adapter.nice_name))
    routed = _default_routes_address() if len(virtual) > 1 else None

    def rank(address: IPv4Address) -> tuple[bool, ...]:
        # A VPN takes the default route, and still no phone can reach it.
        unlikely = address in _HOST_ONLY, not address.is_private, address.packed[0] != 192
        return virtual[address], str(address) != routed, *unlikely

    return [str(address) for address in sorted(sorted(virtual), key=rank)]


def _default_routes_address() -> str | None:
    """Connecting a UDP socket only looks up a route. Nothing is sent."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_ELSEWHERE)
            return str(probe.getsockname()[0])
    except OSError:
        return None


def is_local(host: str) -> bool:
    """Whether this name means "this machine" to whoever uses it."""
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified
