"""An assistant's address never leads into the home. Names come from a stub, and no socket can be opened but one."""

import asyncio
import socket
from ipaddress import ip_interface
from types import SimpleNamespace

import pytest
from aiohttp import DefaultResolver
from aiohttp import web as server
from aiohttp.test_utils import TestServer as Server

from mcp_server.catalogue import CATALOGUE
from mcp_server.core.callers import KITCHEN, Role
from mcp_server.core.replies import Refusal
from mcp_server.network import web
from tests.kit.household import ASSISTANT

OUTSIDE = "2606:4700::1"
"""Stands for a site on the internet. Its socket is led to the test's own server."""
INSIDE = [
    *("127.0.0.2", "0.0.0.0", "10.0.0.7", "172.16.0.7", "192.168.0.7", "169.254.0.7", "100.64.0.7", "224.0.0.7"),
    *(
        "::1",
        "::",
        "fe80::7",
        "fd00::7",
        "fec0::7",
        "::ffff:10.0.0.7",
        "::10.0.0.7",
        "64:ff9b::10.0.0.7",
        "2002:a00:7::",
    ),
    "2a02:1:2:304::7",  # global, but on this device's own network
]


@pytest.fixture
async def world(monkeypatch):
    """`names` gives each name's answers, one a look-up. `opened` has every address that a socket was asked to reach."""
    world = SimpleNamespace(names={}, opened=[])

    async def resolve(self, host, port=0, family=0):
        return [
            {"hostname": host, "host": each, "port": port, "proto": 0, "flags": 0}
            | {"family": socket.AF_INET6 if ":" in each else socket.AF_INET}
            for each in world.names[host].pop(0)
        ]

    class Led(socket.socket):
        def __init__(self, *_):
            super().__init__()

        def connect(self, peer):
            world.opened.append(peer[0])
            if peer[0] != OUTSIDE:
                raise ConnectionRefusedError
            super().connect(("127.0.0.1", site.port))

    async def answer(request):
        if "to" in request.query:
            raise server.HTTPFound(request.query["to"], headers={"Connection": "close"})
        return server.Response(text="soup")

    async def connect(sock, peer):
        sock.setblocking(True)
        sock.connect(peer)
        sock.setblocking(False)

    app = server.Application()
    app.router.add_get("/", answer)
    async with Server(app, host="127.0.0.1") as site:
        monkeypatch.setattr(asyncio.get_running_loop(), "sock_connect", connect)
        monkeypatch.setattr(DefaultResolver, "resolve", resolve)
        monkeypatch.setattr(web, "socket", SimpleNamespace(socket=Led))
        monkeypatch.setattr(web, "interfaces", lambda: [ip_interface("2a02:1:2:300::9/128")])
        yield world


async def refused(address, caller=ASSISTANT):
    with pytest.raises(Refusal) as refusal:
        await web.fetch(address, caller)
    return refusal.value.code == "forbidden"


@pytest.mark.anyio
async def test_no_name_and_no_redirect_leads_inside(world):
    for inside in INSIDE:
        world.names = {"site.test": [[OUTSIDE]], "inner.test": [[inside], [inside]]}
        assert await refused("http://inner.test/"), inside
        assert await refused("http://site.test/?to=http://inner.test/"), inside
    world.names = {"site.test": [[OUTSIDE]]}
    assert await refused("http://site.test/?to=http://10.0.0.7/")
    assert set(world.opened) == {OUTSIDE}


@pytest.mark.anyio
async def test_a_name_that_changes_or_has_two_answers_does_not(world):
    world.names = {"site.test": [[OUTSIDE], ["10.0.0.7"], ["10.0.0.7", OUTSIDE]]}
    assert await refused("http://site.test/?to=http://site.test:81/")
    assert (await web.fetch("http://site.test/", ASSISTANT)).content == b"soup"
    assert set(world.opened) == {OUTSIDE}


@pytest.mark.anyio
async def test_a_person_may_fetch_from_the_home_but_not_their_model(world):
    world.names = {"nas.test": [["10.0.0.7"], ["10.0.0.7"]]}
    assert await refused("http://nas.test/", KITCHEN.assistant)
    assert not await refused("http://nas.test/", KITCHEN)
    assert world.opened == ["10.0.0.7"]


def test_an_assistant_can_store_no_address_to_be_fetched_later():
    """Refreshes run with a person's rights, so an address that is kept must come from a person."""
    theirs = [tool for tool in CATALOGUE.tools.values() if tool.roles & {Role.ASSISTANT, Role.COURIER}]
    taking = {tool.name for tool in theirs if {"address", "url"} & tool.input_schema["properties"].keys()}
    assert taking == {"import_recipe"}
    assert not {"subscribe_calendar", "connect_calendar", "set_setting"} & {tool.name for tool in theirs}
