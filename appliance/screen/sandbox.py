"""The second origin, on which cards run. It serves one fixed page and knows nothing of the household."""

import socket
import ssl
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated

from aiohttp import web
from pydantic import BaseModel, ConfigDict, StringConstraints, ValidationError
from pydantic.alias_generators import to_camel

PROXY = Path(__file__).with_name("sandbox.html")

# An origin and no more: a space, a semicolon or a quote would be a further rule.
Origin = Annotated[str, StringConstraints(pattern=r"^(https?|wss?)://(\*\.)?[\w-]+(\.[\w-]+)*(:\d{1,5})?/?$")]


class Declared(BaseModel):
    """A card's `_meta.ui.csp`. Trivet's own cards declare nothing."""

    model_config = ConfigDict(alias_generator=to_camel)

    connect_domains: list[Origin] = []
    resource_domains: list[Origin] = []
    frame_domains: list[Origin] = []
    base_uri_domains: list[Origin] = []

    @property
    def policy(self) -> str:
        """That of MCP Apps, less 'self'."""
        rules = {
            "default-src": [],
            "script-src": ["'unsafe-inline'", *self.resource_domains],
            "style-src": ["'unsafe-inline'", *self.resource_domains],
            "img-src": ["data:", *self.resource_domains],
            "media-src": ["data:", *self.resource_domains],
            "font-src": self.resource_domains,
            "connect-src": self.connect_domains,
            "frame-src": self.frame_domains,
            "object-src": [],
            "base-uri": self.base_uri_domains,
            "form-action": [],
        }
        return "; ".join(" ".join([name, *(sources or ["'none'"])]) for name, sources in rules.items())


CARD_POLICY = Declared().policy


@asynccontextmanager
async def running(
    app: web.Application, listener: socket.socket, tls: ssl.SSLContext | None = None
) -> AsyncIterator[None]:
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.SockSite(runner, listener, ssl_context=tls).start()
        yield
    finally:
        await runner.cleanup()


@asynccontextmanager
async def sandbox(page_origins: Sequence[str]) -> AsyncIterator[str]:
    """Serve the proxy on a loopback port of its own, for these pages to frame. Gives its origin."""
    ancestors = " ".join(origin for origin in page_origins if "[" not in origin)  # a policy cannot name IPv6 hosts
    page = PROXY.read_text(encoding="utf-8")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        host = f"127.0.0.1:{listener.getsockname()[1]}"

        async def proxy(request: web.Request) -> web.Response:
            if request.headers.get("Host") != host:
                raise web.HTTPMisdirectedRequest(text="Trivet does not answer to that name.")
            try:
                policy = Declared.model_validate_json(request.query.get("csp", "{}")).policy
            except ValidationError:
                raise web.HTTPBadRequest(text="A card may declare only origins, such as https://example.org.") from None
            headers = {"Content-Security-Policy": f"{policy}; frame-ancestors {ancestors}", "Cache-Control": "no-store"}
            return web.Response(text=page, content_type="text/html", headers=headers)

        app = web.Application()
        app.router.add_get("/", proxy)
        async with running(app, listener):
            yield f"http://{host}"
