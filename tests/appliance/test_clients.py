"""Real clients against the real daemon: OAuth over TLS, and stdio, each across a restart."""

import asyncio
import json
import os
import re
import socket
import ssl
import subprocess
from contextlib import ExitStack
from urllib.parse import parse_qsl, urlsplit

import httpx2
import pytest
import trustme
from mcp import Client, StdioServerParameters, types
from mcp.client.auth import AuthorizationCodeResult, OAuthClientProvider
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.auth import OAuthClientMetadata

from appliance.stdio.bridge import Bridge, Destination
from tests.kit.daemon import TRIVET, daemon
from tests.kit.endpoint import open_endpoint
from tests.kit.phone import owner_of

pytestmark = pytest.mark.anyio


class Storage:
    tokens = client = None

    async def get_tokens(self):
        return self.tokens

    async def set_tokens(self, tokens):
        self.tokens = tokens

    async def get_client_info(self):
        return self.client

    async def set_client_info(self, client):
        self.client = client


def over_stdio(home, *flags, **options):
    arguments = ["stdio", "--home", str(home), *flags]
    return Client(StdioServerParameters(command=str(TRIVET), args=arguments, env=dict(os.environ)), **options)


async def test_the_sdks_client_signs_in_over_tls_and_neither_it_nor_stdio_minds_a_restart(tmp_path):
    authority, trust, storage = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT), Storage()
    authority.configure_trust(trust)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(tmp_path / "trivet.pem")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    origin, home, running = f"https://127.0.0.1:{port}", tmp_path / "home", ExitStack()
    settings = {"PUBLIC_ADDRESS": origin, "HTTPS_PORT": str(port), "TLS_CERTIFICATE": str(tmp_path / "trivet.pem")}
    came_back = []

    def restart():
        running.close()
        env = {f"TRIVET_{name}": value for name, value in settings.items()}
        return running.enter_context(daemon(home, "--no-audio", env=env | {"SSL_CERT_FILE": str(tmp_path / "ca.pem")}))

    async def browse(address):
        async with httpx2.AsyncClient(verify=trust, trust_env=False, timeout=60) as browser:
            waiting_at = origin + (await browser.get(address)).headers["Location"]
            number = re.search(r">(\d{4})<", (await browser.get(waiting_at)).text)[1]
            assert owner("allow_connection", number=number)["speech"] == "Notes may now connect."
            came_back.append(dict(parse_qsl(urlsplit((await browser.get(waiting_at)).headers["Location"]).query)))

    async def callback():
        return AuthorizationCodeResult(**came_back[-1])

    async def add(item):
        async with (
            httpx2.AsyncClient(auth=oauth, verify=trust, trust_env=False, timeout=60) as http,
            Client(streamable_http_client(f"{origin}/mcp", http_client=http)) as client,
        ):
            assert not (await client.call_tool("add_to_list", {"items": [item]})).is_error

    metadata = OAuthClientMetadata(client_name="Notes", redirect_uris=["http://localhost/back"])
    oauth = OAuthClientProvider(f"{origin}/mcp", metadata, storage, browse, callback)
    with running:
        owner = owner_of(trivet := restart())
        assert "leads here" in owner("check_public_address")["speech"]
        async with over_stdio(home, mode="legacy") as stdio:
            await add("milk")
            first = storage.tokens
            assert "resolve_proposal" not in [tool.name for tool in (await stdio.list_tools()).tools]
            trivet = await asyncio.to_thread(restart)
            await add("eggs")
            oauth.context.token_expiry_time = 1
            await add("rice")
            assert (len(came_back), storage.tokens.refresh_token != first.refresh_token) == (1, True)
            assert "milk, eggs and rice" in (await stdio.call_tool("get_list")).content[0].text.lower()
        assert trivet.log == ""


async def test_stdio_stands_in_for_a_daemon_relays_a_form_and_gives_way(tmp_path):
    async def person(context, form):
        return types.ElicitResult(action="accept", content={"value": "9 minutes"})

    async with over_stdio(tmp_path, "--role", "member", mode="2026-07-28", elicitation_callback=person) as client:
        assert (await client.call_tool("start_timer", {"name": "crème"})).content[0].text == "Crème timer, 9 minutes."
        with ExitStack() as running:
            trivet = await asyncio.to_thread(running.enter_context, daemon(tmp_path, "--no-audio"))
            assert "crème" in (await client.call_tool("get_timers")).content[0].text.lower()
            assert trivet.log == ""


async def test_the_bridge_answers_every_fault_in_words(tmp_path):
    hello = {"protocolVersion": "2025-03-26", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}

    async def said(url, token, *lines):
        async def typed():
            for line in lines or [json.dumps({"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello})]:
                yield line

        answers = []
        await Bridge(Destination(url, {"Authorization": f"Bearer {token}"}).locate, answers.append).run(typed())
        return " ".join(answer["error"]["message"] for answer in answers)

    async with open_endpoint(tmp_path) as endpoint:
        assert "unknown, expired or revoked" in await said(endpoint.url, "wrong")
        assert "Is that its MCP address?" in await said(f"{endpoint.origin}/other", "wrong")
        assert await said(endpoint.url, "", "{", "", "[]") == "That line is not JSON. Send one JSON-RPC message a line."


async def test_the_settings_to_paste_hold_the_address_and_the_token(tmp_path):
    async with open_endpoint(tmp_path) as endpoint:
        await endpoint.call("set_setting", name="public_address", value="https://trivet.example")
        created = (await endpoint.call("create_token", name="laptop", role="assistant")).data
    code, editor, desktop = (setup["text"] for setup in created["setups"])
    url, bearer = "https://trivet.example/mcp", f"Bearer {created['token']}"
    words = await asyncio.to_thread(subprocess.check_output, f"printf '%s\\n' {code}", shell=True, text=True)
    assert words.splitlines()[-3:] == [url, "--header", f"Authorization: {bearer}"]
    assert json.loads(editor)["servers"]["trivet"] == {"type": "http", "url": url, "headers": {"Authorization": bearer}}
    assert json.loads(desktop)["mcpServers"]["trivet"]["env"] == {"TRIVET_TOKEN": created["token"]}
