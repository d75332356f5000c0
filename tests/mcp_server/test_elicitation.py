"""Questions and approvals, answered in the client's own window."""

import json

import pytest
from mcp import types

from tests.kit.endpoint import open_endpoint

pytestmark = pytest.mark.anyio
CLEAR = {"action": "clear"}
MODES = pytest.mark.parametrize("mode", ["auto", "legacy"])


@pytest.fixture
async def endpoint(tmp_path):
    async with open_endpoint(tmp_path) as endpoint:
        await endpoint.call("add_to_list", items=["milk", "eggs", "rice"])
        yield endpoint


async def answered(endpoint, role, mode, tool, arguments, *answers):
    """The result, and the forms that were shown."""
    forms = []

    async def person(context, form):
        forms.append(form)
        answer = answers[len(forms) - 1]
        if isinstance(answer, str):
            return types.ElicitResult(action=answer)
        return types.ElicitResult(action="accept", content=answer)

    async with endpoint.client(role, mode, elicitation_callback=person) as client:
        return (await client.call_tool(tool, arguments)).structured_content, forms


@MODES
async def test_only_a_plain_yes_approves(endpoint, mode):
    for answer, left_waiting in (
        ("cancel", 1),
        ({}, 1),
        ({"confirm": "yes"}, 1),
        ("decline", 0),
        ({"confirm": False}, 0),
    ):
        await answered(endpoint, "member", mode, "change_list", CLEAR, answer)
        assert "milk" in (await endpoint.call("get_list")).speech
        assert len((await endpoint.call("get_proposals")).data["proposals"]) == left_waiting
    result, (form,) = await answered(endpoint, "member", mode, "change_list", CLEAR, {"confirm": True})
    assert form.message.startswith("Shall I clear")
    assert "- milk" in form.message.lower()
    assert result["status"] == "ok"
    assert "milk" not in (await endpoint.call("get_list")).speech


@MODES
async def test_an_assistant_is_never_asked(endpoint, mode):
    result, forms = await answered(endpoint, "assistant", mode, "change_list", CLEAR, {"confirm": True})
    assert (result["status"], forms) == ("needs_approval", [])


@MODES
async def test_a_pin_is_never_asked_for_in_a_form(endpoint, mode):
    choosing, forms = await answered(endpoint, "owner", mode, "set_pin", {})
    assert (choosing["status"], forms) == ("needs_input", [])
    await endpoint.call("set_pin", pin="2468")
    guarded, forms = await answered(endpoint, "member", mode, "get_diary", {})
    assert (guarded["status"], forms) == ("needs_input", [])


@MODES
async def test_a_missing_value_and_a_choice_are_asked_for(endpoint, mode):
    unread, _ = await answered(endpoint, "owner", mode, "start_timer", {"name": "pasta"}, {"value": "purple"})
    assert unread["status"] == "needs_input"
    started, _ = await answered(endpoint, "owner", mode, "start_timer", {"name": "pasta"}, {"value": "nine minutes"})
    assert started["speech"] == "Pasta timer, 9 minutes."
    await endpoint.call("start_timer", seconds=60, name="rice")
    _, (form,) = await answered(endpoint, "owner", mode, "change_timer", {"action": "cancel"}, "cancel")
    (rice,) = [each for each in form.requested_schema["properties"]["choice"]["enum"] if "rice" in each]
    await answered(endpoint, "owner", mode, "change_timer", {"action": "cancel"}, {"choice": rice})
    assert [each["name"] for each in (await endpoint.call("get_timers")).data["timers"]] == ["pasta"]


@pytest.mark.parametrize("version", ["2025-03-26", "2025-11-25"])
async def test_each_handshake_version_is_spoken_and_asks_on_the_calls_own_stream(endpoint, version):
    def message(**fields):
        return {"jsonrpc": "2.0", **fields}

    async with endpoint.http("member") as http:
        http.headers["Accept"] = "application/json, text/event-stream"
        hello = {"protocolVersion": version, "capabilities": {"elicitation": {}}}
        hello["clientInfo"] = {"name": "test", "version": "1"}
        opened = await http.post("/mcp", json=message(id=1, method="initialize", params=hello))
        assert f'"protocolVersion":"{version}"' in opened.text
        http.headers["Mcp-Session-Id"] = opened.headers["Mcp-Session-Id"]
        await http.post("/mcp", json=message(method="notifications/initialized"))
        call = message(id=2, method="tools/call", params={"name": "change_list", "arguments": CLEAR})
        async with http.stream("POST", "/mcp", json=call) as stream:
            async for line in stream.aiter_lines():
                if line.startswith("data: {") and "method" in (event := json.loads(line[6:])):
                    yes = {"action": "accept", "content": {"confirm": True}}
                    await http.post("/mcp", json=message(id=event["id"], result=yes))
        assert event["result"]["structuredContent"]["status"] == "ok"
        assert "milk" not in (await endpoint.call("get_list")).speech
        other = {"Authorization": f"Bearer {endpoint.tokens['assistant']}"}
        assert (await http.post("/mcp", json=call, headers=other)).status_code == 404
