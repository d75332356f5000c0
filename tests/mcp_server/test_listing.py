"""What `tools/list` gives each role, with and without the Apps extension."""

import re

import pytest

from appliance.client.link import SHOWS_CARDS
from mcp_server.catalogue import CATALOGUE
from mcp_server.core.call import Call
from mcp_server.core.callers import Role
from mcp_server.core.catalogue import Catalogue
from mcp_server.core.feature import Feature
from mcp_server.core.replies import Reply
from mcp_server.core.tools import tool
from mcp_server.listing import listing
from tests.kit.endpoint import open_endpoint

pytestmark = pytest.mark.anyio

LISTED = {name for name, each in CATALOGUE.tools.items() if each.listed}


@pytest.fixture(scope="module")
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="module")
async def endpoint(tmp_path_factory):
    async with open_endpoint(tmp_path_factory.mktemp("home")) as endpoint:
        yield endpoint


async def visibility(endpoint, role, mode, **options):
    async with endpoint.client(role, mode, **options) as client:
        return {each.name: each.meta["ui"]["visibility"] for each in (await client.list_tools()).tools}


@pytest.mark.parametrize("mode", ["auto", "legacy"])
@pytest.mark.parametrize("role", Role)
async def test_only_a_host_that_shows_cards_is_listed_their_tools(endpoint, role, mode):
    plain = await visibility(endpoint, role, mode)
    with_cards = await visibility(endpoint, role, mode, extensions=SHOWS_CARDS)
    assert plain.keys() == ({"handle_inbound_contact"} if role == Role.COURIER else LISTED)
    assert len(plain) <= 64
    assert plain == {name: seen_by for name, seen_by in with_cards.items() if "model" in seen_by}
    assert with_cards.keys() == {name for name, each in CATALOGUE.tools.items() if role in each.roles}


@pytest.mark.parametrize(
    ("role", "name"), [("owner", "get_tokens"), ("member", "get_sound"), ("assistant", "get_focus")]
)
async def test_a_tool_that_is_not_listed_can_still_be_called(endpoint, role, name):
    assert name not in LISTED
    async with endpoint.client(role) as client:
        assert (await client.call_tool(name)).structured_content["status"] == "ok"


def test_a_large_plugin_shares_the_places_and_no_feature_loses_all_of_its_own(tmp_path):
    def numbered(number):
        def function(call: Call) -> Reply:
            return Reply("Done.")

        function.__name__ = f"plugin_{number}"
        return tool("A plugin's tool", "reads")(function)

    catalogue = Catalogue(*CATALOGUE.features, Feature(tmp_path, tools=[*map(numbered, range(30))]))
    names = {each.name for each in listing(catalogue, Role.OWNER, shows_cards=False)}
    assert len(names) == 64
    assert {"plugin_0", "plugin_3", "get_briefing", "get_list", "get_timers"} <= names


def test_a_tool_for_models_has_flat_arguments_and_points_only_to_tools_that_its_reader_has():
    offered = {name: each for name, each in CATALOGUE.tools.items() if each.for_model}
    for name, each in offered.items():
        assert re.fullmatch(r"\w{1,64}", name)
        assert each.input_schema.keys() <= {"type", "properties", "required"}
        assert set(re.findall(r"use `(\w+)`", each.description)) <= (LISTED if each.listed else offered.keys()), name
        for argument in each.input_schema["properties"].values():
            assert argument.get("items", argument)["type"] in ("string", "integer", "number", "boolean"), name
