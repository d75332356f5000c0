"""The features' plain HTTP routes, served."""

from functools import partial
from typing import Any
from urllib.parse import parse_qsl

from starlette import routing
from starlette.requests import Request
from starlette.responses import Response

from mcp_server.auth import Authenticator
from mcp_server.core import wire
from mcp_server.core.callers import VISITOR, Caller, Origin
from mcp_server.core.household import Household
from mcp_server.core.replies import Refusal, Step
from mcp_server.core.results import Result
from mcp_server.core.routes import Page, Route, Visit
from mcp_server.endpoint.request_guard import RequestGuard, TurnedAway, hold_back, peer

MOST_BYTES = 64 * 1024
PROTECTIONS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'; base-uri 'none'"
    ),
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",  # with `no-referrer`, a form's Origin would be null
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}


def served(route: Route, household: Household, auth: Authenticator, guard: RequestGuard) -> routing.Route:
    async def answer(request: Request) -> Response:
        key = peer(request) if route.open else None
        if route.open:
            hold_back("requests", auth.count_request(VISITOR, key))
        visitor = VISITOR if route.open else await guard.identify(request)

        async def call(step: Step, caller: Caller | None = None, /) -> Result:
            return await auth.call(caller or visitor, step, Origin(), key)

        method = "GET" if request.method == "HEAD" else request.method
        transact = partial(household.transact, caller=visitor)
        headers = [request.headers.get(name, "") for name in ("Accept-Language", "Authorization")]
        visit = Visit(method, request.path_params, await fields_of(request), visitor, call, transact, *headers)
        try:
            return response_of(await route.answer(visit))
        except Refusal as refusal:
            return response_of(Page.from_result(Result("error", refusal.speech, "client", {"error": refusal.code})))

    return routing.Route(route.path, answer, methods=route.methods)


def response_of(page: Page) -> Response:
    return Response(page.body, page.status, {**PROTECTIONS, **page.headers}, page.kind)


async def fields_of(request: Request) -> dict[str, Any]:
    """Forwarding apps often send JSON under another content type, so the body itself tells which it is."""
    if request.method != "POST":
        return dict(request.query_params)
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > MOST_BYTES:
            raise TurnedAway(413, "too_big", f"The request is over {MOST_BYTES // 1024} KB.")
    try:
        text = body.decode("utf-8-sig").strip()
        is_json = text.startswith(("{", "[")) or "json" in request.headers.get("Content-Type", "")
        return wire.read_object(text) if is_json else dict(parse_qsl(text, keep_blank_values=True, errors="strict"))
    except ValueError:
        raise TurnedAway(400, "invalid_request", "Send a JSON object or a form, in UTF-8.") from None
