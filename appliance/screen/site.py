"""The screen's web server: the page and its files, its WebSocket, and `/health`."""

import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path
from string import Template

from aiohttp import web
from aiohttp.typedefs import Handler

from appliance.conversation.turn import ENGINE
from appliance.kitchen import Kitchen
from appliance.screen.door import HEALTH, Door
from appliance.screen.line import Lines
from appliance.screen.sandbox import running, sandbox
from mcp_server.core.cards import SHARED
from mcp_server.core.replies import Step
from mcp_server.llm import OFFLINE

PAGE = Path(__file__).with_name("page")
KINDS = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


@asynccontextmanager
async def showing(kitchen: Kitchen, listener: socket.socket, hosts: Sequence[str]) -> AsyncIterator[None]:
    """Serve the screen on this socket, under these host names."""
    door = Door(hosts, listener.getsockname()[1])
    async with sandbox(door.origins) as sandbox_origin, running(_site(kitchen, door, sandbox_origin), listener):
        yield


def _site(kitchen: Kitchen, door: Door, sandbox_origin: str) -> web.Application:
    lines = Lines(kitchen)
    release = version("trivet")

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        door.admit(request)
        return await handler(request)

    async def protect(request: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(_protections(sandbox_origin))

    async def health(request: web.Request) -> web.Response:
        voice = kitchen.board.now.voice
        model = (await kitchen.link.glance(Step("get_model_status"))).data.get("model", {})
        engine = ENGINE if model.get("engine", OFFLINE) == OFFLINE else model["engine"]
        # Anyone may read this, and the far end's own words can name an account. `trivet doctor` shows them.
        reason = model.get("reason", "").partition(":")[0]
        return web.json_response(
            {"status": "ok", "version": release, "voice": voice, "engine": engine, "reason": reason}
        )

    async def line(request: web.Request) -> web.WebSocketResponse:
        door.admit_line(request)
        return await lines.hold(request)

    app = web.Application(middlewares=[guard])
    app.on_response_prepare.append(protect)
    app.on_shutdown.append(lambda _: lines.close())
    page = Template((PAGE / "index.html").read_text(encoding="utf-8"))
    app.router.add_get("/", _fixed(page.substitute(token=door.token, sandbox=sandbox_origin), "text/html"))
    app.router.add_get(HEALTH, health)
    app.router.add_get("/line", line)
    for path in (*PAGE.iterdir(), SHARED / "tokens.css"):
        if path.suffix in KINDS:
            app.router.add_get(f"/{path.name}", _fixed(path.read_text(encoding="utf-8"), KINDS[path.suffix]))
    return app


def _fixed(text: str, kind: str) -> Handler:
    async def serve(request: web.Request) -> web.Response:
        return web.Response(text=text, content_type=kind)

    return serve


def _protections(sandbox_origin: str) -> dict[str, str]:
    return {
        "Content-Security-Policy": (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
            f"frame-src {sandbox_origin}; frame-ancestors 'none'; base-uri 'none'; form-action 'none'"
        ),
        "Cache-Control": "no-store",
        "Cross-Origin-Opener-Policy": "same-origin",
        "Cross-Origin-Resource-Policy": "same-origin",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
        "X-Frame-Options": "DENY",
    }
