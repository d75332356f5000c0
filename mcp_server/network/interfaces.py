"""This device's own addresses, as they are now. Wi-Fi may come up long after Trivet does."""

import logging
from ipaddress import IPv4Interface, IPv6Interface, ip_interface

import ifaddr

log = logging.getLogger(__name__)


def interfaces() -> list[IPv4Interface | IPv6Interface]:
    """Each address, with the network that it is on. Nothing is sent, and no name is looked up."""
    try:
        found = [each for adapter in ifaddr.get_adapters() for each in adapter.ips]
    except OSError as error:
        log.warning("This device's addresses cannot be listed: %s", error)
        return []
    return [
        ip_interface(f"{each.ip if isinstance(each.ip, str) else each.ip[0]}/{each.network_prefix}") for each in found
    ]
