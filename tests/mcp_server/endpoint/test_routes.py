"""What a feature can add to the endpoint, and the limits that hold for all of it."""

import pytest
from mcp import MCPError

from mcp_server.auth import COURIER_CALLS, COURIER_REQUESTS
from mcp_server.core.call import Call
from mcp_server.core.callers import VISITOR, Role
from mcp_server.core.feature import Feature
from mcp_server.core.prompts import Argument, Prompt
from mcp_server.core.replies import Refusal, Reply, Step
from mcp_server.core.routes import Page, Route
from mcp_server.core.tools import Text, tool
from mcp_server.endpoint.request_guard import WRONG_TOKENS
from tests.kit.endpoint import open_endpoint

pytestmark = pytest.mark.anyio


@tool("Knock", "reads", roles=frozenset({Role.COURIER}))
def knock(call: Call, text: Text = "") -> Reply:
    """Say who is there."""
    return Reply(f"{call.caller.name}/{call.caller.business}/{text}")


@pytest.fixture
async def endpoint(tmp_path):
    (tmp_path / "page.html").write_text("<p>$said</p>")

    async def hook(visit):
        return Page.from_result(await visit.call(Step("knock", visit.fields)))

    async def link(visit):
        if visit.path["key"] != "right":
            raise Refusal("No such link.", code="not_found")
        return Page.from_file(tmp_path / "page.html", said=(await visit.call(Step("knock", visit.fields))).speech)

    arguments = {"what": Argument("What to brew."), "who": Argument("For whom.", "me")}
    feature = Feature(
        tmp_path / "porch",
        tools=[knock],
        prompts=[Prompt("brew", "Brew", "Make a drink.", "Brew {what} for {who}.", arguments)],
        routes=[Route("/knock", hook), Route("/porch/{key}", link, ("GET", "POST"), open=True)],
    )
    async with open_endpoint(tmp_path / "home", feature) as endpoint:
        yield endpoint


async def test_a_prompt_is_filled_in_for_the_household_alone(endpoint):
    async with endpoint.client("assistant") as client:
        (prompt,) = [each for each in (await client.list_prompts()).prompts if each.name == "brew"]
        assert [(each.name, each.required) for each in prompt.arguments] == [("what", True), ("who", False)]
        assert (await client.get_prompt("brew", {"what": "{tea}"})).messages[0].content.text == "Brew {tea} for me."
        with pytest.raises(MCPError, match="I need a value for what"):
            await client.get_prompt("brew")
    async with endpoint.client("courier") as client:
        assert (await client.list_prompts()).prompts == []
        with pytest.raises(MCPError, match="no prompt called brew"):
            await client.get_prompt("brew", {"what": "tea"})


async def test_a_couriers_business_reaches_the_tool_by_mcp_json_and_form(endpoint):
    created = await endpoint.call("create_token", name="van", role="courier", business="Fresh Co")
    endpoint.tokens["van"] = created.data["token"]
    async with endpoint.client("van") as client, endpoint.http("van") as http:
        assert (await client.call_tool("knock", {"text": "é"})).content[0].text == "van/Fresh Co/é"
        for body in ({"json": {"text": "é"}}, {"data": {"text": "é"}}, {"content": '{"text": "é"}'}):
            assert (await http.post("/knock", **body)).json()["speech"] == "van/Fresh Co/é"
    refused = await endpoint.call("create_token", name="x", role="member", business="Fresh Co")
    assert refused.speech == "Only a courier's token speaks for a business."


async def test_a_hook_refuses_what_a_tool_call_would_and_bad_bodies(endpoint):
    async with endpoint.http() as nobody, endpoint.http("member") as member, endpoint.http("courier") as courier:
        assert (await nobody.post("/knock", json={})).status_code == 401
        assert (await member.post("/knock", json={})).status_code == 403
        assert (await courier.get("/knock")).status_code == 405
        assert (await courier.post("/knock", content=b"x" * 70_000)).status_code == 413
        for body in (b"[1]", b"{", b"\xff", b'{"txt": 1}', b'{"text": "\\ud800"}', b"[" * 50_000):
            assert (await courier.post("/knock", content=body)).status_code == 400, body


async def test_an_open_route_keeps_text_as_text_and_checks_names(endpoint):
    await endpoint.call("set_setting", name="public_address", value="https://Door.Example:443/")
    async with endpoint.http() as http:
        public = {"Host": "door.example", "Origin": "https://door.example"}
        page = await http.post("/porch/right", data={"text": "<b>"}, headers=public)
        assert page.text == "<p>visitor//&lt;b&gt;</p>"
        assert "default-src 'none'" in page.headers["Content-Security-Policy"]
        assert (await http.get("/porch/wrong")).status_code == 404
        for host in ("rebound.example", "localhost.rebound.example", "localhost:80@rebound.example"):
            assert (await http.get("/porch/right", headers={"Host": host})).status_code == 421
        for origin in ("https://rebound.example", "null", "", "file://localhost"):
            assert (await http.post("/porch/right", headers={"Origin": origin})).status_code == 403


async def test_a_courier_has_one_limit_by_either_way_in_and_it_recovers(endpoint):
    async with endpoint.client("courier") as client, endpoint.http("courier") as http:
        assert {(await http.post("/knock")).status_code for _ in range(COURIER_CALLS.burst)} == {200}
        refused = await http.post("/knock")
        assert (refused.status_code, refused.headers["Retry-After"]) == (429, "6")
        assert (await client.call_tool("knock")).content[0].text == "Too many messages. Try again in 6 seconds."
        assert await endpoint.status(endpoint.tokens["member"]) == 200
        endpoint.wait(6)
        assert [(await http.post("/knock")).status_code for _ in range(2)] == [200, 429]


async def test_a_courier_holds_no_session(endpoint):
    opened = [await endpoint.hello(endpoint.tokens[role]) for role in ("courier", "member")]
    assert ["Mcp-Session-Id" in each.headers for each in opened] == [False, True]
    async with endpoint.client("courier", "legacy") as client:
        assert not (await client.call_tool("knock")).is_error
        assert all("model" in tool.meta["ui"]["visibility"] for tool in (await client.list_tools()).tools)


async def test_guessing_links_is_limited(endpoint):
    for _ in range(COURIER_REQUESTS.burst - 1):
        endpoint.server.auth.count_request(VISITOR, "127.0.0.1")
    async with endpoint.http() as http:
        assert [(await http.get("/porch/wrong")).status_code for _ in range(2)] == [404, 429]
        assert (await http.get("/porch/wrong", headers={"X-Forwarded-For": "192.0.2.1"})).status_code == 404


async def test_wrong_tokens_are_limited_without_shutting_out_a_good_one(endpoint):
    statuses = [await endpoint.status("wrong") for _ in range(WRONG_TOKENS.burst + 1)]
    assert statuses == [401] * WRONG_TOKENS.burst + [429]
    assert await endpoint.status(endpoint.tokens["member"]) == 200
