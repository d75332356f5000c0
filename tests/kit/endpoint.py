"""The real endpoint on a loopback port, in the test's own loop, with a token of each role and a clock that stands."""

import socket
from contextlib import asynccontextmanager
from datetime import datetime

import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from appliance.home.lifecycle import LOOPBACK_NAMES, open_household
from mcp_server.core.callers import COMMAND_LINE, Role
from mcp_server.core.catalogue import Catalogue
from mcp_server.core.replies import Step
from mcp_server.endpoint import serving
from mcp_server.server import TrivetServer


class Endpoint:
    def __init__(self, household, port):
        self.household, self.origin, self.tokens = household, f"http://127.0.0.1:{port}", {}
        self.server = TrivetServer(household)
        self.url = f"{self.origin}/mcp"

    async def call(self, tool, caller=COMMAND_LINE, /, **arguments):
        return await self.household.call(caller, Step(tool, arguments))

    def wait(self, seconds):
        self.household.clock.advance_to(self.household.clock.read().instant + seconds)

    def http(self, role=None):
        """A plain HTTP client, with that role's token. Loading the system's certificates would take most of a test."""
        headers = {"Authorization": f"Bearer {self.tokens[role]}"} if role else {}
        return httpx2.AsyncClient(base_url=self.origin, headers=headers, trust_env=False, verify=False, timeout=60)

    @asynccontextmanager
    async def client(self, role, mode="auto", **options):
        async with (
            self.http(role) as http,
            Client(streamable_http_client(self.url, http_client=http), mode=mode, **options) as client,
        ):
            yield client

    async def hello(self, token, **headers):
        """The response to a handshake."""
        hello = {"protocolVersion": "2025-03-26", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
        headers |= {"Accept": "application/json, text/event-stream"}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        async with self.http() as http:
            body = {"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello}
            return await http.post(self.url, json=body, headers=headers)

    async def status(self, token, **headers):
        return (await self.hello(token, **headers)).status_code


@asynccontextmanager
async def open_endpoint(folder, *further_features, hosts=LOOPBACK_NAMES):
    async with open_household(folder, datetime(2027, 3, 9, 15)) as household:
        if further_features:
            household.catalogue = Catalogue(*household.catalogue.features, *further_features)
        with socket.create_server(("127.0.0.1", 0)) as listener:
            endpoint = Endpoint(household, listener.getsockname()[1])
            for role in Role:
                created = await endpoint.call("create_token", name=f"a {role}", role=role.value)
                endpoint.tokens[role] = created.data.get("token")
            async with serving(endpoint.server, [listener], hosts):
                yield endpoint
