from datetime import datetime

import pytest

from appliance.client.link import Link
from appliance.home.lifecycle import open_household
from mcp_server.core.callers import CHAT, KITCHEN, Origin
from mcp_server.core.replies import Step
from mcp_server.server import TrivetServer

pytestmark = pytest.mark.anyio


@pytest.fixture
async def household(tmp_path):
    async with open_household(tmp_path, datetime(2027, 3, 9, 15)) as household:
        yield household


@pytest.fixture
async def link(household):
    async with Link.in_process(TrivetServer(household), KITCHEN) as link:
        yield link


async def test_the_situation_is_worked_out_once_while_nothing_changes(household, link, monkeypatch):
    steps, call = [], household.call
    monkeypatch.setattr(
        household, "call", lambda caller, step, origin: steps.append(step) or call(caller, step, origin)
    )
    assert await link.situation() == await link.situation()
    assert len(steps) == 1
    await link.situation(afresh=True)
    assert len(steps) == 2


async def test_a_change_from_elsewhere_and_the_passing_of_time_are_seen_at_once(household, link):
    before, _ = await link.situation(), await link.settings()
    await household.call(CHAT, Step("set_setting", {"name": "volume", "value": "2"}))
    await household.call(CHAT, Step("start_timer", {"seconds": 60}))
    assert (await link.settings())["volume"] == 2
    assert (await link.situation()).pinned != before.pinned
    household.clock.advance_to(before.instant + 1)
    assert (await link.situation()).instant == before.instant + 1


async def test_each_caller_has_a_situation_of_its_own(link):
    await link.call(Step("start_timer"), Origin())
    assert (await link.situation()).open_question
    assert (await link.as_(CHAT).situation()).open_question is None
