"""What the person's browser meets: it arrives, shows a number until someone consents, and goes back to the app."""

import re
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import urlsplit

from mcp_server.core.call import Call
from mcp_server.core.network.routes import Page
from mcp_server.features.connections.oauth import OAuthError, clients, redirects, signins
from mcp_server.features.connections.oauth.clients import Client

PAGE = Path(__file__).with_name("signin.html")
LOOK_AGAIN_SECONDS = 2
LONGEST_STATE = 4000


def authorize(call: Call, issuer: str, fields: Mapping[str, str]) -> Page:
    client = clients.find(call.db, fields.get("client_id", ""))
    if client is None:
        return _stopped("Trivet doesn't know this app. Remove Trivet from the app, and add it again.")
    only = client.redirect_uris[0] if len(client.redirect_uris) == 1 else ""
    if not redirects.is_among(uri := fields.get("redirect_uri", only), client.redirect_uris):
        return _stopped("The app wants you sent back to an address that it did not register.")
    state = fields.get("state")
    try:
        _check(client, issuer, fields)
    except OAuthError as error:
        # Anyone can register a site, so going there unasked would make Trivet an open redirector.
        if not client.is_static and not redirects.is_loopback(uri):
            return _stopped(f"The app's request is faulty. {error.speech}")
        return _back(uri, issuer, state, error=error.code, error_description=error.speech)
    key = signins.begin(call, client, uri, state, fields.get("code_challenge", ""))
    return Page("", status=303, headers={"Location": f"/oauth/signin/{key}"})


def follow(call: Call, issuer: str, fields: Mapping[str, str]) -> Page:
    signin = signins.by_key(call, fields["key"])
    if signin is None:
        return _stopped("This sign-in is too old. Start again from the app.", 404)
    match signin.stage:
        case "allowed":
            return _back(signin.redirect_uri, issuer, signin.state, code=signins.send_code(call, signin))
        case "declined":
            return _back(signin.redirect_uri, issuer, signin.state, error="access_denied")
        case "waiting":
            text = "Enter this number on Trivet's kitchen screen, or on a paired phone. Tell it to nobody else."
            page = Page.from_file(PAGE, title=f"Connect {signin.client.name}", number=signin.number, text=text)
            return Page(page.body, headers={"Refresh": str(LOOK_AGAIN_SECONDS)})
    return Page.from_file(PAGE, title="Allowed", number="", text="You can close this page.")


def check_resource(issuer: str, fields: Mapping[str, str]) -> None:
    """A token that is meant for another server must not be good here (RFC 8707)."""
    wanted = fields.get("resource", issuer).lower().rstrip("/").removesuffix("/mcp")
    if wanted != issuer and (wanted != f"{issuer}:443" or urlsplit(issuer).port):
        raise OAuthError("invalid_target", f"The only resource here is {issuer}/mcp.")


def _check(client: Client, issuer: str, fields: Mapping[str, str]) -> None:
    if fields.get("response_type") != "code":
        raise OAuthError("unsupported_response_type", "The response_type must be code.")
    challenge = fields.get("code_challenge", "")
    is_pkce = fields.get("code_challenge_method") == "S256" and re.fullmatch(r"[\w-]{43}", challenge, re.ASCII)
    if not is_pkce and (challenge or client.needs_pkce):
        raise OAuthError("invalid_request", "PKCE is required, with code_challenge_method S256.")
    if len(fields.get("state", "")) > LONGEST_STATE:
        raise OAuthError("invalid_request", f"The state is over {LONGEST_STATE} characters.")
    check_resource(issuer, fields)


def _back(uri: str, issuer: str, state: str | None, **fields: str) -> Page:
    address = redirects.with_query(uri, {**fields, "state": state, "iss": issuer})
    return Page("", status=303, headers={"Location": address})


def _stopped(text: str, status: int = 400) -> Page:
    return Page.from_file(PAGE, status, title="Not connected", number="", text=text)
