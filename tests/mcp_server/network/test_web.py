import asyncio

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from mcp_server.core.callers import KITCHEN
from mcp_server.core.replies import Refusal
from mcp_server.documents import MOST_BYTES
from mcp_server.network.web import fetch, is_public
from tests.kit.household import ASSISTANT

pytestmark = pytest.mark.anyio


@pytest.fixture
async def site():
    visits = []

    async def answer(request):
        visits.append(request.path)
        match request.path:
            case "/page":
                return web.Response(text="soup")
            case "/big":
                return web.Response(body=bytes(MOST_BYTES + 1))
            case "/loop":
                raise web.HTTPFound("/loop")
            case "/slow":
                await asyncio.Event().wait()
            case "/cut":
                response = web.StreamResponse(headers={"Content-Length": "100"})
                await response.prepare(request)
                await response.write(b"half")
                request.transport.close()
                return response
        raise web.HTTPNotFound

    app = web.Application()
    app.router.add_get("/{path}", answer)
    async with Server(app, host="127.0.0.1") as server:
        yield f"http://127.0.0.1:{server.port}", visits


async def test_a_page_is_fetched_whole(site):
    assert (await fetch(f"{site[0]}/page", KITCHEN)).content == b"soup"


@pytest.mark.parametrize(
    ("path", "cause"), [("big", "over 10 MB"), ("loop", "redirecting"), ("cut", "cut off"), ("secret", "error 404")]
)
async def test_a_failure_names_its_cause_and_not_the_address(site, path, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        await fetch(f"{site[0]}/{path}", KITCHEN)
    assert f"/{path}" not in refused.value.speech


async def test_a_server_that_hangs_is_given_up_on(site):
    with pytest.raises(Refusal, match="too long"):
        await fetch(f"{site[0]}/slow", KITCHEN, seconds=0.1)


async def test_an_assistant_cannot_point_trivet_at_the_home_network(site):
    with pytest.raises(Refusal, match="home network"):
        await fetch(f"{site[0]}/page", ASSISTANT)
    assert site[1] == []


@pytest.mark.parametrize("address", ["ftp://localhost/soup", "soup", "http://", "http://[", "http://localhost:x"])
async def test_only_web_addresses_are_taken(address):
    with pytest.raises(Refusal, match="isn't a web address"):
        await fetch(address, KITCHEN)


def test_private_and_link_local_addresses_are_not_public():
    assert not any(
        map(is_public, ["127.0.0.1", "10.1.2.3", "192.168.1.1", "169.254.0.9", "::ffff:10.0.0.1", "fe80::1%2"])
    )
    assert is_public("2606:4700::1")
