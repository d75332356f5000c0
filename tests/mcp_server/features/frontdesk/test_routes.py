"""The desk over real HTTP: MCP, the hook and a rider's link."""

import json

import pytest
from mcp import types

from tests.kit.endpoint import open_endpoint

pytestmark = pytest.mark.anyio

THE_WAY = {"from": "+12025550143", "text": "How do I find the door?"}


@pytest.fixture
async def endpoint(tmp_path):
    async with open_endpoint(tmp_path) as endpoint:
        await endpoint.call("set_house_rules", directions="use the <side> gate")
        await endpoint.call("expect_arrangement", business="Green Basket", phone="202 555 0143")
        yield endpoint


async def test_a_courier_has_one_tool_whose_result_holds_only_the_reply(endpoint):
    async with endpoint.client("courier") as client:
        (tool,) = (await client.list_tools()).tools
        result = (await client.call_tool(tool.name, THE_WAY)).structured_content
    assert (tool.name, tool.input_schema["required"]) == ("handle_inbound_contact", ["from", "text"])
    assert {name for name, value in result.items() if value} == {"status", "engine", "speech", "reply", "language"}
    assert result["reply"] == result["speech"] == "Here are the directions: use the <side> gate."


async def test_the_hook_takes_a_gateways_fields_and_a_token_speaks_only_for_its_business(endpoint):
    for business in ("green-basket", "Swift Post"):
        created = await endpoint.call("create_token", name=business, role="courier", business=business)
        endpoint.tokens[business] = created.data["token"]
    form = {"From": "12025550143", "Body": "which door?", "MessageSid": "SM1"}
    async with endpoint.http("green-basket") as own, endpoint.http("Swift Post") as other, endpoint.http() as nobody:
        assert "gate" in (await own.post("/contact", data=form)).json()["reply"]
        assert "gate" not in (await other.post("/contact", json=THE_WAY)).text
        assert (await nobody.post("/contact", json=THE_WAY)).status_code == 401
        assert (await own.post("/contact", json={"from": "1"})).json()["speech"] == "I need a value for text."
        assert [(await other.post("/contact", json={})).status_code for _ in range(30)][-1] == 429


async def test_a_riders_link_works_until_the_delivery_is_over(endpoint):
    assert (await endpoint.call("get_front_desk")).data["expected"][0]["link"] is None
    await endpoint.call("set_setting", name="public_address", value="https://trivet.example.net")
    path = (
        (await endpoint.call("get_front_desk")).data["expected"][0]["link"].removeprefix("https://trivet.example.net")
    )
    async with endpoint.http() as rider:
        assert "Su mensaje" in (await rider.get(path, headers={"Accept-Language": "es-MX,en"})).text
        page = (await rider.post(path, data={"text": "<b>which door?"})).text
        assert "use the &lt;side&gt; gate" in page
        assert "<b>" not in page
        assert (await rider.get(f"{path}é")).status_code == 404
        await endpoint.call("change_arrangement", action="arrived")
        assert (await rider.post(path, data={"text": "which door?"})).status_code == 404


async def test_an_assistant_gets_the_prompts_the_brief_and_the_ledger_but_no_link(endpoint):
    await endpoint.call("set_setting", name="public_address", value="https://trivet.example.net")
    await endpoint.call("handle_inbound_contact", **THE_WAY)
    async with endpoint.client("assistant") as client:
        assert {"heads-down", "what-did-i-miss"} <= {each.name for each in (await client.list_prompts()).prompts}
        brief, ledger = [
            json.loads((await client.read_resource(f"trivet://front-desk/{name}")).contents[0].text)
            for name in ("brief", "ledger")
        ]
    assert [(each["business"], each["link"]) for each in brief["expected"]] == [("Green Basket", None)]
    assert ledger["contacts"][0]["text"] == THE_WAY["text"]


async def test_a_move_is_elicited_from_a_person_whose_host_can(endpoint):
    await endpoint.call("expect_arrangement", kind="booking", business="Olive Court", when="7 pm", phone="2025550172")
    await endpoint.call("handle_inbound_contact", **{"from": "+12025550172", "text": "Can we move you to 10 pm?"})
    asked = []

    async def agree(context, params):
        asked.append(params.message)
        ((name, field),) = params.requested_schema["properties"].items()
        return types.ElicitResult(action="accept", content={name: True if field["type"] == "boolean" else "yes"})

    async with endpoint.client("member", elicitation_callback=agree) as client:
        result = await client.call_tool("get_digest")
    assert "Olive Court asked to change the time to 10 pm" in asked[0]
    assert "the Olive Court booking is now 10 pm" in result.structured_content["speech"]
