"""The endpoint as a client on the network meets it."""

import json

import pytest
from mcp import Client, MCPError

from appliance.client.link import SHOWS_CARDS
from mcp_server.catalogue import CATALOGUE
from mcp_server.core.callers import COMMAND_LINE
from mcp_server.core.replies import Step
from mcp_server.server import TrivetServer
from tests.kit.endpoint import open_endpoint

pytestmark = pytest.mark.anyio


@pytest.fixture
async def endpoint(tmp_path):
    async with open_endpoint(tmp_path) as endpoint:
        yield endpoint


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_a_client_calls_a_tool_and_reads_its_card(endpoint, mode):
    async with endpoint.client("assistant", mode) as client:
        result = await client.call_tool("start_timer", {"seconds": 540, "name": "pasta"})
        (page,) = (await client.read_resource(result.structured_content["card"])).contents
    assert result.content[0].text == result.structured_content["speech"] == "Pasta timer, 9 minutes."
    assert page.mime_type == "text/html;profile=mcp-app"


async def test_no_token_a_wrong_one_and_a_revoked_one_get_nothing(endpoint):
    token = endpoint.tokens["member"]
    assert [await endpoint.status(each) for each in (token, None, token + "x")] == [200, 401, 401]
    await endpoint.household.call(COMMAND_LINE, Step("revoke_token", {"name": "a member"}))
    assert await endpoint.status(token) == 401


async def test_tokens_are_stored_hashed(endpoint, tmp_path):
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert b"a member" in stored
    assert not any(token.encode() in stored for token in endpoint.tokens.values())


async def test_a_foreign_host_or_origin_is_refused(endpoint):
    assert await endpoint.status(endpoint.tokens["owner"], Host="rebound.example") == 421
    assert await endpoint.status(endpoint.tokens["owner"], Origin="http://rebound.example") == 403


@pytest.mark.parametrize("mode", ["auto", "legacy"])
@pytest.mark.parametrize(
    ("role", "tool", "arguments"),
    [
        ("member", "create_token", {"name": "x", "role": "owner"}),
        ("assistant", "resolve_proposal", {"proposal_id": "1", "approve": True}),
        ("assistant", "set_setting", {"name": "volume", "value": 1}),
        ("courier", "get_list", {}),
    ],
)
async def test_what_a_role_may_not_use_is_neither_offered_nor_run(endpoint, mode, role, tool, arguments):
    async with endpoint.client(role, mode, extensions=SHOWS_CARDS) as client:
        assert tool not in [each.name for each in (await client.list_tools()).tools]
        result = await client.call_tool(tool, arguments)
    assert (result.is_error, result.structured_content["error"]) == (True, "forbidden")


async def test_network_settings_are_the_owners(endpoint):
    for role, refused in (("member", True), ("owner", False)):
        async with endpoint.client(role) as client:
            assert (await client.call_tool("set_setting", {"name": "lan", "value": False})).is_error == refused


async def test_a_courier_sees_no_resource(endpoint):
    async with endpoint.client("courier") as client:
        assert (await client.list_resources()).resources == []
        with pytest.raises(MCPError):
            await client.read_resource("ui://trivet/lists")


async def test_in_process_with_no_identity_there_is_no_access(endpoint):
    async with Client(TrivetServer(endpoint.household)) as client:
        with pytest.raises(MCPError, match="no identity"):
            await client.call_tool("get_time")


async def test_every_card_that_a_tool_names_exists():
    assert {tool.card for tool in CATALOGUE.tools.values()} - {None} <= CATALOGUE.cards.keys()


@pytest.mark.parametrize(
    ("tool", "arguments", "speech"),
    [
        ("start_timer", {"minutes": 5}, "There is no argument called minutes."),
        ("change_timer", {}, "I need a value for action."),
        ("start_timer", {"seconds": 5, "name": "x" * 81}, "That is too long for the name: the most is 80 characters."),
        ("make_tea", {}, "There is no tool called make_tea."),
    ],
)
async def test_bad_arguments_get_an_error_in_words(endpoint, tool, arguments, speech):
    async with endpoint.client("assistant") as client:
        result = await client.call_tool(tool, arguments)
    assert (result.is_error, result.content[0].text) == (True, speech)


async def test_every_tool_has_a_title_a_description_and_all_four_hints(endpoint):
    async with endpoint.client("owner", extensions=SHOWS_CARDS) as client:
        tools = {tool.name: tool for tool in (await client.list_tools()).tools}
    assert all(tool.title and tool.description and tool.output_schema for tool in tools.values())

    def hints(name):
        given = tools[name].annotations.model_dump(exclude={"title"})
        assert None not in given.values()
        return {hint.removesuffix("_hint") for hint, holds in given.items() if holds}

    assert hints("get_list") == {"read_only", "idempotent"}
    assert hints("start_timer") == set()
    assert hints("forget") == {"destructive"}
    assert hints("send_to_phone") == {"open_world"}
    assert hints("get_weather") == {"read_only", "idempotent", "open_world"}


async def test_content_repeats_the_data_as_json_and_withholds_what_that_does(endpoint):
    await endpoint.call("add_to_list", items=["crème fraîche", "the gate code is 4821"])
    async with endpoint.client("assistant") as client:
        result = await client.call_tool("get_list")
    speech, data = (block.text for block in result.content)
    assert json.loads(data) == result.structured_content
    assert "crème fraîche" in data
    assert "4821" not in speech + data
