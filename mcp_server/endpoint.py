"""The MCP endpoint: Streamable HTTP at `/mcp`, on sockets that the caller has opened."""

import asyncio
import socket
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager

import uvicorn
from mcp.server.transport_security import TransportSecuritySettings

from mcp_server.core.documents import MOST_BYTES
from mcp_server.server import TrivetServer

MAX_REQUEST_BYTES = MOST_BYTES * 3 // 2
"""Room for the largest file, in base64."""


class _Uvicorn(uvicorn.Server):
    """One server among others in the daemon's loop."""

    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self.ready = asyncio.Event()

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        try:
            await super().startup(sockets)
        finally:
            self.ready.set()


@asynccontextmanager
async def serving(server: TrivetServer, sockets: Sequence[socket.socket], hosts: Iterable[str]) -> AsyncIterator[None]:
    """Answer only to these host names, so that a web page cannot rebind its own name to this machine."""
    names = [name for host in hosts for name in (host, f"{host}:*")]
    security = TransportSecuritySettings(allowed_hosts=names, allowed_origins=[f"http://{name}" for name in names])
    app = server.streamable_http_app(transport_security=security, max_request_body_size=MAX_REQUEST_BYTES)
    runner = _Uvicorn(uvicorn.Config(app, log_config=None, access_log=False, ws="none", timeout_graceful_shutdown=1))
    task = asyncio.create_task(runner.serve(list(sockets)))
    await runner.ready.wait()
    try:
        yield
    finally:
        runner.should_exit = True
        await task
