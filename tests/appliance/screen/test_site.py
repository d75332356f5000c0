"""The screen's guards, and its WebSocket, against the real daemon."""

import re
from importlib.metadata import version
from unittest.mock import Mock

import aiohttp
import pytest
from aiohttp import HttpVersion10, HttpVersion11, web
from aiohttp.test_utils import make_mocked_request
from mcp import types

from appliance.screen.access import AccessControl
from appliance.screen.websocket import is_for_apps
from tests.kit.daemon import daemon

pytestmark = pytest.mark.anyio


@pytest.fixture(scope="module")
def trivet(tmp_path_factory):
    with daemon(tmp_path_factory.mktemp("home"), "--no-audio") as trivet:
        yield trivet


@pytest.fixture
async def http(trivet):
    async with aiohttp.ClientSession(trivet.screen) as session:
        yield session


async def from_page(http, name):
    async with http.get("/") as response:
        return re.search(f'data-{name}="([^"]+)"', await response.text())[1]


async def test_health_gives_the_version_voice_and_engine(http):
    async with http.get("/health") as response:
        assert await response.json() == {
            "status": "ok",
            "storage": "ok",
            "version": version("trivet"),
            "voice": "off",
            "engine": "rules",
            "reason": "No model is configured.",
        }


@pytest.mark.parametrize("path", ["/", "/health", "/page.js", "/line"])
@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "elsewhere.example"}, 421),
        ({"Host": "127.0.0.1:1"}, 421),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
async def test_foreign_hosts_and_origins_are_refused(http, path, headers, status):
    async with http.get(path, headers=headers) as response:
        assert response.status == status


async def test_the_page_sets_no_cookie_and_cannot_be_framed(http):
    async with http.get("/") as response:
        assert "Set-Cookie" not in response.headers
        assert "frame-ancestors 'none'" in response.headers["Content-Security-Policy"]


async def test_the_websocket_needs_both_the_token_and_the_pages_own_origin(http, trivet):
    token, sandbox = await from_page(http, "token"), await from_page(http, "sandbox")
    for offered, origin in [("wrong", trivet.screen), ("é", trivet.screen), (token, None), (token, sandbox)]:
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await http.ws_connect("/line", protocols=["trivet", offered], origin=origin)


async def test_bad_requests_get_errors_and_the_line_stays_open(http, trivet):
    token = await from_page(http, "token")
    async with http.ws_connect("/line", protocols=["trivet", token], origin=trivet.screen) as line:

        async def answer():
            while "id" not in (message := await line.receive_json()):
                assert message["method"] == "trivet/display"
            return message

        async def ask(method, **params):
            await line.send_json({"id": 1, "method": method, "params": params})
            return await answer()

        await line.send_str("{")
        assert "Invalid JSON" in (await answer())["error"]["message"]
        assert "no method" in (await ask("tools/list"))["error"]["message"]
        assert "text" in (await ask("trivet/type", text=7))["error"]["message"]
        assert "may not call get_tokens" in (await ask("tools/call", name="get_tokens"))["error"]["message"]
        assert "only ui://" in (await ask("resources/read", uri="trivet://pantry"))["error"]["message"]
        assert "ui://trivet/none" in (await ask("resources/read", uri="ui://trivet/none"))["error"]["message"]
        assert (await ask("tools/call", name="start_timer", arguments={"seconds": 0}))["result"]["isError"]
        [page] = (await ask("resources/read", uri="ui://trivet/timers"))["result"]["contents"]
        assert page["mimeType"] == "text/html;profile=mcp-app"
    assert "Traceback" not in trivet.log


@pytest.mark.parametrize(("peer", "headers"), [("192.0.2.7", {}), ("127.0.0.1", {"X-Forwarded-For": "192.0.2.7"})])
def test_another_device_gets_only_health_and_the_phones_page(peer, headers):
    def request(path):
        transport = Mock(get_extra_info={"peername": (peer, 50000)}.get)
        return make_mocked_request("GET", path, {"Host": "trivet.local:8080", **headers}, transport=transport)

    access = AccessControl(["trivet.local"], 8080)
    access.admit(request("/health"))
    access.admit(request("/phone/"))
    with pytest.raises(web.HTTPFound):
        access.admit(request("/"))
    for path in ("/line", "/page.js"):
        with pytest.raises(web.HTTPForbidden):
            access.admit(request(path))


@pytest.mark.parametrize("sign", [{"version": HttpVersion10}, {"X-Real-IP": "192.0.2.7"}, {"Via": "1.1 proxy"}])
def test_a_proxy_that_rewrites_the_host_does_not_pass_for_the_kiosk(sign):
    def request(version=HttpVersion11, **headers):
        transport = Mock(get_extra_info={"peername": ("127.0.0.1", 50000)}.get)
        headers["Host"] = "127.0.0.1:8080"
        return make_mocked_request("GET", "/line", headers, version=version, transport=transport)

    access = AccessControl(["127.0.0.1"], 8080)
    access.admit(request())
    with pytest.raises(web.HTTPForbidden):
        access.admit(request(**sign))


@pytest.mark.parametrize(
    ("ui", "allowed"), [({}, True), ({"visibility": ["app"]}, True), ({"visibility": ["model"]}, False)]
)
def test_a_card_may_call_only_tools_that_are_visible_to_apps(ui, allowed):
    assert is_for_apps(types.Tool(name="any", input_schema={"type": "object"}, _meta={"ui": ui})) is allowed
