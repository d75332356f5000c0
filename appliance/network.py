"""The sockets that the daemon listens on, and the names that it answers to."""

import errno
import fcntl
import socket
import struct
from contextlib import suppress

from appliance.errors import CommandError
from appliance.home import LOOPBACK_NAMES

_GET_INTERFACE_ADDRESS = 0x8915  # SIOCGIFADDR


def listen(port: int, flag: str, *, lan: bool) -> socket.socket:
    try:
        return socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))
    except OSError as error:
        reason = "another program is using it" if error.errno == errno.EADDRINUSE else error.strerror
        raise CommandError(f"Cannot listen on port {port}: {reason}. Choose another with {flag}.") from None


def host_names(*, lan: bool, further: str) -> list[str]:
    """Found without a name look-up, which could hang with the network down."""
    names = [*LOOPBACK_NAMES, *further.split()]
    if lan:
        own = socket.gethostname()
        names += [own, f"{own.partition('.')[0]}.local", *_own_addresses()]
    return names


def _own_addresses() -> list[str]:
    addresses = []
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
        for _, interface in socket.if_nameindex():
            with suppress(OSError):  # it has no address
                answer = fcntl.ioctl(handle, _GET_INTERFACE_ADDRESS, struct.pack("256s", interface.encode()))
                addresses.append(socket.inet_ntoa(answer[20:24]))
    return addresses
