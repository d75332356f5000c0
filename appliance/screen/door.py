"""Who may use the screen. The page acts as a member of the household, so only this device's own browser may."""

import ipaddress
import secrets
from collections.abc import Sequence

from aiohttp import web

HEALTH = "/health"
PROTOCOL = "trivet"


class Door:
    def __init__(self, hosts: Sequence[str], port: int) -> None:
        self._hosts = [host.lower() if port == 80 else f"{host.lower()}:{port}" for host in hosts]
        self.token = secrets.token_urlsafe(32)
        """Written into the page. Not a cookie, which a browser would also send from pages on other ports."""

    @property
    def origins(self) -> list[str]:
        return [f"http://{host}" for host in self._hosts]

    def admit(self, request: web.BaseRequest) -> None:
        host = request.headers.get("Host", "").lower()
        if host not in self._hosts:  # a web page may have pointed its own name at this machine
            raise web.HTTPMisdirectedRequest(text="Trivet does not answer to that name.")
        if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            raise web.HTTPForbidden(text="Other pages may not use Trivet's screen.")
        if request.path != HEALTH and not _is_from_this_device(request):
            raise web.HTTPForbidden(text="Trivet's screen opens only on the device itself.")

    def admit_line(self, request: web.BaseRequest) -> None:
        """A browser can set no header on a WebSocket but its protocols, so the token travels as one."""
        offered = [each.strip() for each in request.headers.get("Sec-WebSocket-Protocol", "").split(",")]
        has_token = any(each.isascii() and secrets.compare_digest(each, self.token) for each in offered)
        if "Origin" not in request.headers or not has_token:
            raise web.HTTPForbidden(text="Only Trivet's own page may connect. Reload it.")


def _is_from_this_device(request: web.BaseRequest) -> bool:
    if "Forwarded" in request.headers or "X-Forwarded-For" in request.headers:
        return False  # a proxy on this device, speaking for someone who is not
    return bool(request.remote) and ipaddress.ip_address(request.remote or "").is_loopback
