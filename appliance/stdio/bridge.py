"""MCP over standard input and output, relayed to the HTTP endpoint message by message, in any protocol version."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import httpx2
from mcp import types
from mcp.shared.inbound import NAME_BEARING_METHODS, encode_header_value

from appliance.errors import CommandError

log = logging.getLogger(__name__)

VERSION_KEY = "io.modelcontextprotocol/protocolVersion"
LAST_ANSWERS_SECONDS = 30
Message = dict[str, Any]


@dataclass(frozen=True)
class Destination:
    url: str
    headers: Mapping[str, str]
    socket: str | None = None

    async def locate(self) -> "Destination":
        """For a bridge to a place that never moves."""
        return self


class _SessionLost(Exception):
    """The daemon has restarted, or let an idle session go. It did not act on the message."""


class Bridge:
    def __init__(self, locate: Callable[[], Awaitable[Destination]], write: Callable[[Message], None]) -> None:
        self._locate = locate
        self._write = write
        self._last_reached: Destination | None = None
        self._clients: dict[str | None, httpx2.AsyncClient] = {}
        self._hello: Message | None = None
        self._session: dict[str, str] = {}
        self._renewing = asyncio.Lock()
        self._under_way: dict[object, tuple[Message, asyncio.Task[None]]] = {}

    async def run(self, lines: AsyncIterator[str]) -> None:
        try:
            async for line in lines:
                if line.strip():
                    await self._take(line)
            if owed := [task for each, task in self._under_way.values() if each["method"] != "subscriptions/listen"]:
                await asyncio.wait(owed, timeout=LAST_ANSWERS_SECONDS)
        finally:
            await self._close()

    async def _take(self, line: str) -> None:
        try:
            message = json.loads(line)
        except (ValueError, RecursionError):
            return self._fail(None, "That line is not JSON.", types.PARSE_ERROR)
        is_sound = isinstance(message, dict) and isinstance(message.get("params") or {}, dict)
        if not is_sound or not isinstance(message.get("id"), str | int | None):
            return self._fail(None, "Send one JSON-RPC message a line.", types.INVALID_REQUEST)
        if message.get("method") == "initialize":
            self._hello, self._session = message, {}
        elif _is_request(message):
            task = asyncio.create_task(self._relay(message))
            self._under_way[message["id"]] = message, task
            task.add_done_callback(lambda _: self._under_way.pop(message["id"], None))
            return None
        elif message.get("method") == "notifications/cancelled" and not self._session:
            for request, task in self._under_way.values():  # with no session, hanging up is how to cancel
                if request["id"] == (message.get("params") or {}).get("requestId"):
                    task.cancel()
            return None
        return await self._relay(message)

    async def _relay(self, message: Message) -> None:
        session = self._session
        try:
            try:
                await self._send(message, self._write)
            except _SessionLost:
                await self._renew(session)
                await self._send(message, self._write)
            return
        except CommandError as error:
            reason = str(error)
        except (httpx2.ConnectError, httpx2.ConnectTimeout) as error:
            reason = f"Cannot reach Trivet ({error or 'no answer'}). Is it running, and is the address right?"
        except (httpx2.HTTPError, ValueError, _SessionLost):
            reason = "The connection to Trivet broke off. Check whether the request took effect."
        log.warning("%s", reason)
        if _is_request(message):
            self._fail(message["id"], reason)

    async def _renew(self, lost: dict[str, str]) -> None:
        """Shake hands again as the client once did, so that it need not know."""
        async with self._renewing:
            if self._hello and self._session is lost:
                await self._send(self._hello, lambda answer: None)
                await self._send({"jsonrpc": "2.0", "method": "notifications/initialized"}, lambda answer: None)

    async def _send(self, message: Message, write: Callable[[Message], None]) -> None:
        there = self._last_reached = await self._locate()
        is_hello = message is self._hello
        session = {} if is_hello else self._session
        headers = {"Accept": "application/json, text/event-stream", **there.headers, **session, **_routing(message)}
        async with self._client(there).stream("POST", there.url, json=message, headers=headers) as response:
            if response.status_code == 404 and session:
                raise _SessionLost
            is_answered = False
            async for answer in _messages(response):
                if "method" not in answer and _is_request(message):
                    is_answered, answer["id"] = True, message["id"]  # a refusal by the transport has none
                    if is_hello and "result" in answer:
                        self._session = {"Mcp-Protocol-Version": answer["result"]["protocolVersion"]}
                        if session_id := response.headers.get("Mcp-Session-Id"):
                            self._session["Mcp-Session-Id"] = session_id
                if "method" in answer or is_answered:
                    write(answer)
            if _is_request(message) and not is_answered:
                raise httpx2.ReadError("no answer")

    def _client(self, there: Destination) -> httpx2.AsyncClient:
        if there.socket not in self._clients:
            transport = httpx2.AsyncHTTPTransport(uds=there.socket)  # which also keeps any proxy out of it
            self._clients[there.socket] = httpx2.AsyncClient(transport=transport, timeout=httpx2.Timeout(10, read=None))
        return self._clients[there.socket]

    def _fail(self, request_id: object, reason: str, code: int = types.INTERNAL_ERROR) -> None:
        self._write({"jsonrpc": "2.0", "id": request_id, "error": {"code": code, "message": reason}})

    async def _close(self) -> None:
        tasks = [task for _, task in self._under_way.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        if self._session and (there := self._last_reached):
            with suppress(httpx2.HTTPError):
                await self._client(there).delete(there.url, headers={**there.headers, **self._session}, timeout=2)
        for client in self._clients.values():
            await client.aclose()


def _is_request(message: Message) -> bool:
    return "method" in message and message.get("id") is not None


def _routing(message: Message) -> dict[str, str]:
    """From 2026-07-28, HTTP repeats in headers what the message says."""
    method, params = str(message.get("method")), message.get("params") or {}
    meta = params.get("_meta")
    if not isinstance(meta, dict) or VERSION_KEY not in meta:
        return {}
    headers = {"Mcp-Protocol-Version": str(meta[VERSION_KEY]), "Mcp-Method": method}
    if isinstance(name := params.get(NAME_BEARING_METHODS.get(method)), str):
        headers["Mcp-Name"] = name
    return {header: encode_header_value(value) for header, value in headers.items()}


async def _messages(response: httpx2.Response) -> AsyncIterator[Message]:
    if response.headers.get("Content-Type", "").startswith("text/event-stream"):
        async for event in httpx2.EventSource(response, max_event_size=None):
            if event.data:
                yield json.loads(event.data)
    elif body := await response.aread():
        try:
            content = dict(json.loads(body))
        except (ValueError, TypeError):
            content = {}
        if "jsonrpc" not in content:
            advice = content.get("error_description", "Is that its MCP address?")
            raise CommandError(f"Trivet answered with error {response.status_code}. {advice}")
        yield content
