"""The second origin, on which cards run. It serves one fixed page and knows nothing of the household."""

import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp import web

PROXY = Path(__file__).with_name("sandbox.html")

# The default policy of MCP Apps, less 'self'. A host may refuse the domains that a card declares, and this one does.
CARD_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; media-src data:; "
    "connect-src 'none'; frame-src 'none'; object-src 'none'; base-uri 'none'; form-action 'none'"
)


@asynccontextmanager
async def running(app: web.Application, listener: socket.socket) -> AsyncIterator[None]:
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        yield
    finally:
        await runner.cleanup()


@asynccontextmanager
async def sandbox(page_origins: Sequence[str]) -> AsyncIterator[str]:
    """Serve the proxy on a loopback port of its own, for these pages to frame. Gives its origin."""
    ancestors = " ".join(origin for origin in page_origins if "[" not in origin)  # a policy cannot name IPv6 hosts
    headers = {"Content-Security-Policy": f"{CARD_POLICY}; frame-ancestors {ancestors}", "Cache-Control": "no-store"}
    page = PROXY.read_text(encoding="utf-8")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        host = f"127.0.0.1:{listener.getsockname()[1]}"

        async def proxy(request: web.Request) -> web.Response:
            if request.headers.get("Host") != host:
                raise web.HTTPMisdirectedRequest(text="Trivet does not answer to that name.")
            return web.Response(text=page, content_type="text/html", headers=headers)

        app = web.Application()
        app.router.add_get("/", proxy)
        async with running(app, listener):
            yield f"http://{host}"
