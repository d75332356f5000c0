"""An MCP client of the household, in this process or over the daemon's control socket."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from functools import partial
from typing import Any, cast

import httpx2
from mcp import Client, MCPError, types
from mcp.client.extension import advertise
from mcp.client.streamable_http import streamable_http_client
from mcp.server.apps import APP_MIME_TYPE, EXTENSION_ID

from appliance.client.glance_cache import GlanceCache
from appliance.errors import CommandError
from mcp_server.core import wire
from mcp_server.core.callers import ORIGIN_META_KEY, Caller, Origin
from mcp_server.core.replies import Refusal, Step
from mcp_server.core.results import Result
from mcp_server.core.situation import Situation
from mcp_server.server import TrivetServer, acting_as

GLANCE = Origin(engine="screen", glance=True)
SHOWS_CARDS = (advertise(EXTENSION_ID, {"mimeTypes": [APP_MIME_TYPE]}),)
GONE = "The running Trivet has stopped or restarted. Check whether the last thing was done, then try again."


class Link:
    def __init__(self, client: Client, caller: Caller, cache: GlanceCache | None = None) -> None:
        self._client = client
        self._caller = caller
        self._cache = cache

    @classmethod
    @asynccontextmanager
    async def in_process(cls, server: TrivetServer, caller: Caller) -> AsyncIterator["Link"]:
        cache = GlanceCache(server.household)
        with server.household.watching(cache.clear):
            async with Client(server, validate_tool_results=False, cache=None, extensions=SHOWS_CARDS) as client:
                yield cls(client, caller, cache)

    @classmethod
    @asynccontextmanager
    async def over_socket(cls, path: str, token: str, caller: Caller) -> AsyncIterator["Link"]:
        transport = httpx2.AsyncHTTPTransport(uds=path)
        headers = {"Authorization": f"Bearer {token}"}
        try:
            async with (
                httpx2.AsyncClient(transport=transport, headers=headers, timeout=60, trust_env=False) as http,
                Client(
                    streamable_http_client("http://localhost/mcp", http_client=http), cache=None, extensions=SHOWS_CARDS
                ) as client,
            ):
                yield cls(client, caller)
        except ExceptionGroup as errors:
            if not errors.subgroup((httpx2.TransportError, MCPError)):
                raise
            raise CommandError(GONE) from None

    def as_(self, caller: Caller) -> "Link":
        """The same in-process client, for another caller. Over a socket only the token counts."""
        return Link(self._client, caller, self._cache)

    async def call(self, step: Step, origin: Origin) -> Result:
        meta = cast(types.RequestParamsMeta, {ORIGIN_META_KEY: wire.plain(origin)})
        with acting_as(self._caller):
            result = await self._client.call_tool(step.tool, wire.plain(dict(step.arguments)), meta=meta)
        return Result.from_structured(result.structured_content)

    async def glance(self, step: Step) -> Result:
        """Read without leaving a ledger line or closing the open question."""
        return await self.call(step, GLANCE)

    async def situation(self, *, afresh: bool = False) -> Situation:
        """`afresh` also sees what no write has told of, such as a disk that has just filled."""
        if afresh and self._cache:
            self._cache.clear()
        return wire.typed(Situation, await self._cached("get_situation"))

    async def settings(self) -> dict[str, Any]:
        described = (await self._cached("get_settings"))["settings"]
        return {name: setting["value"] for name, setting in described.items()}

    async def tools(self) -> list[types.Tool]:
        with acting_as(self._caller):
            return (await self._client.list_tools()).tools

    async def resources(self) -> list[types.Resource]:
        with acting_as(self._caller):
            return (await self._client.list_resources()).resources

    async def read_resource(self, uri: str) -> types.ReadResourceResult:
        with acting_as(self._caller):
            return await self._client.read_resource(uri)

    async def _cached(self, tool: str) -> Mapping[str, Any]:
        glance = partial(self.glance, Step(tool))
        return succeeded(await (self._cache.get((self._caller, tool), glance) if self._cache else glance())).data


def succeeded(result: Result) -> Result:
    if result.status == "error":
        raise Refusal(result.speech, code=result.data["error"])
    return result
