import asyncio

import pytest

from mcp_server.network import priority
from mcp_server.network.priority import RightOfWay

pytestmark = pytest.mark.anyio


async def test_the_network_waits_until_the_kitchen_has_finished(monkeypatch):
    monkeypatch.setattr(priority, "TRICKLE_SECONDS", 3600)
    way = RightOfWay()
    await way.wait()
    way.give_to_kitchen(True)
    requests = asyncio.gather(way.wait(), way.wait())
    for _ in range(10):
        await asyncio.sleep(0)
    assert not requests.done()
    way.give_to_kitchen(False)
    await requests


async def test_a_kitchen_that_never_stops_talking_shuts_nobody_out(monkeypatch):
    monkeypatch.setattr(priority, "TRICKLE_SECONDS", 0)
    way = RightOfWay()
    way.give_to_kitchen(True)
    assert await asyncio.gather(way.wait(), way.wait()) == [None, None]
