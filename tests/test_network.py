"""On made-up adapters and a made-up routing table. No socket is opened."""

from unittest.mock import MagicMock

import ifaddr
import pytest

from moderator_app import network


@pytest.fixture
def machine(monkeypatch):
    def addresses(adapters, routed=None):
        found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
        monkeypatch.setattr(network, "socket", MagicMock())
        addresses.probe = probe = network.socket.socket.return_value.__enter__.return_value
        network.socket.socket.return_value.__exit__.return_value = False
        probe.connect.side_effect = None if routed else OSError("Network is unreachable")
        probe.getsockname.return_value = (routed, 50000)
        return network.lan_addresses()

    return addresses


def test_the_default_routes_address_comes_first_and_nothing_is_sent(machine):
    assert machine({"eth0": "192.168.0.5", "wlan0": "10.0.0.7"}, "10.0.0.7") == ["10.0.0.7", "192.168.0.5"]
    assert [call[0] for call in machine.probe.method_calls] == ["connect", "getsockname"]
    network.socket.socket.assert_called_once_with(network.socket.AF_INET, network.socket.SOCK_DGRAM)


@pytest.mark.parametrize("routed", [None, "192.168.0.1"], ids=["no route", "it has the default route"])
@pytest.mark.parametrize(
    "name",
    [
        "VirtualBox Host-Only Ethernet Adapter",
        "VMware Virtual Ethernet Adapter for VMnet8",
        "Hyper-V Virtual Ethernet Adapter",
        "TAP-Windows Adapter V9",
        "WireGuard Tunnel",
        "Cisco AnyConnect Secure Mobility Client Virtual Miniport Adapter for Windows x64",
        *("bridge100", "vmnet8", "vboxnet0", "utun4", "tun0", "wg0", "docker0", "tailscale0"),
    ],
)
def test_a_virtual_adapter_is_offered_last(machine, name, routed):
    adapters = {name: "192.168.0.1", "Intel(R) Wi-Fi 6 AX201 160MHz": "10.0.0.7"}
    assert machine(adapters, routed) == ["10.0.0.7", "192.168.0.1"]


def test_with_no_route_a_home_network_is_the_likeliest(machine):
    adapters = {"Ethernet 2": "192.168.56.1", "eth0": "100.64.0.9", "eth1": "10.0.0.7", "en0": "192.168.80.4"}
    assert machine(adapters) == ["192.168.80.4", "10.0.0.7", "100.64.0.9", "192.168.56.1"]


def test_addresses_that_no_phone_can_use_are_left_out(machine):
    assert machine({"lo": "127.0.0.1", "en5": "169.254.3.3", "en0": ("fe80::1", 0, 0)}) == []
