"""The screen's web server: the kitchen's page and its WebSocket, the phone's page, and `/health`."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Collection
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from string import Template

import apsw
from aiohttp import web
from aiohttp.typedefs import Handler

from appliance.conversation import Understanding
from appliance.daemon import network
from appliance.daemon.certificate import own_certificate
from appliance.errors import CommandError
from appliance.kitchen import Kitchen
from appliance.screen import phone_files, phone_site
from appliance.screen.access import HEALTH, AccessControl
from appliance.screen.files import PAGE, fixed, served_from
from appliance.screen.health import report
from appliance.screen.phone_api import PhoneApi
from appliance.screen.sandbox import running, sandbox
from appliance.screen.websocket import PageSockets
from mcp_server.core.household import Household
from mcp_server.core.ports import ScreenListening
from mcp_server.core.transfers import Transfers
from mcp_server.core.ui.cards import SHARED
from mcp_server.endpoint import MAX_REQUEST_BYTES

log = logging.getLogger(__name__)

UPKEEP_SECONDS = 20


@asynccontextmanager
async def showing(
    household: Household,
    kitchen: Kitchen,
    understanding: Understanding,
    listener: socket.socket,
    hosts: Collection[str],
) -> AsyncIterator[None]:
    """Serve the screen on this socket, under these host names."""
    port = listener.getsockname()[1]
    secure, transfers = await household.transact(lambda call: (call.setting("phone_address"), Transfers.of(call)))
    access, phones = AccessControl(hosts, port, secure), PhoneApi(household, kitchen, understanding)

    async def keep_up() -> None:
        while True:
            await _note(household, ScreenListening(hosts, port, secure))
            await asyncio.to_thread(transfers.sweep)
            await asyncio.sleep(UPKEEP_SECONDS)

    async with sandbox(access.kiosk_origins) as sandbox_origin:
        app = _site(kitchen, access, sandbox_origin)
        app.add_routes([*phone_site.routes(), *phones.routes(), *phone_files.routes(phones, transfers)])
        app.on_shutdown.append(lambda _: phones.close())
        upkeep = asyncio.create_task(keep_up())
        try:
            with household.watching(phones.stir):
                async with running(app, listener), _over_tls(household, app):
                    yield
        finally:
            upkeep.cancel()
            await _note(household, ScreenListening())


@asynccontextmanager
async def _over_tls(household: Household, app: web.Application) -> AsyncIterator[None]:
    """With the owner's own certificate, a phone needs no proxy."""
    needed = ("phone_address", "phone_https_port", "lan")
    address, port, lan = await household.transact(lambda call: [call.setting(name) for name in needed])
    async with AsyncExitStack() as stack:
        try:
            if address and (tls := await own_certificate(household)):
                listener = network.listen(port, "the setting phone_https_port", lan=lan)
                await stack.enter_async_context(running(app, stack.enter_context(listener), tls))
        except CommandError as error:  # plain HTTP is still there, to mend it by
            log.error("HTTPS is off for phones. %s", error)
        yield


async def _note(household: Household, event: ScreenListening) -> None:
    try:
        await household.transact(lambda call: call.emit(event))
    except apsw.Error as error:
        log.warning("The addresses for pairing could not be noted: %s", error)


def _site(kitchen: Kitchen, access: AccessControl, sandbox_origin: str) -> web.Application:
    lines = PageSockets(kitchen)

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        access.admit(request)
        return await handler(request)

    async def health(request: web.Request) -> web.Response:
        return web.json_response(await report(kitchen))

    async def line(request: web.Request) -> web.WebSocketResponse:
        access.admit_socket(request)
        return await lines.hold(request)

    app = web.Application(middlewares=[guard], client_max_size=MAX_REQUEST_BYTES)
    app.on_response_prepare.append(partial(_protect, sandbox_origin))
    app.on_shutdown.append(lambda _: lines.close())
    page = Template((PAGE / "index.html").read_text(encoding="utf-8"))
    app.router.add_get("/", fixed(page.substitute(token=access.token, sandbox=sandbox_origin).encode(), ".html"))
    app.router.add_get(HEALTH, health)
    app.router.add_get("/line", line)
    for path in (*served_from(PAGE), SHARED / "tokens.css"):
        app.router.add_get(f"/{path.name}", fixed(path.read_bytes(), path.suffix))
    return app


async def _protect(sandbox_origin: str, request: web.Request, response: web.StreamResponse) -> None:
    protections = {
        "Content-Security-Policy": (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
            f"frame-src {sandbox_origin}; frame-ancestors 'none'; base-uri 'none'; form-action 'none'"
        ),
        "Cache-Control": "no-store",
        "Cross-Origin-Resource-Policy": "same-origin",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
        "X-Frame-Options": "DENY",
    }
    # A browser takes it only from a secure origin, which a phone's seldom is.
    if request.path == "/" and response.status == 200:
        protections["Cross-Origin-Opener-Policy"] = "same-origin"
    for name, value in protections.items():
        response.headers.setdefault(name, value)
