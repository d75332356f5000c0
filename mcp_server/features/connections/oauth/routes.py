"""What an app asks of the OAuth server: its metadata, registration, tokens and revocation."""

import base64
from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal
from urllib.parse import unquote

from pydantic import BaseModel, Field, ValidationError

from mcp_server.core import wire
from mcp_server.core.call import Call
from mcp_server.core.callers import Role
from mcp_server.core.network.routes import PUBLIC_ADDRESS, Page, Route, Visit
from mcp_server.features.connections.oauth import OAuthError, browser, clients, grants
from mcp_server.features.connections.oauth.clients import Client
from mcp_server.spoken.names import printable

RESOURCE_METADATA = "/.well-known/oauth-protected-resource"
AUTH_METHODS = ("client_secret_basic", "client_secret_post", "none")
GRANT_TYPES = ("authorization_code", "refresh_token")
LONGEST_NAME = 40


class Registration(BaseModel):
    """What Trivet uses of RFC 7591. It answers with the grant types and scope that it gives, whatever was asked."""

    redirect_uris: Annotated[list[str], Field(min_length=1, max_length=clients.MOST_REDIRECTS)]
    client_name: str | None = None
    token_endpoint_auth_method: Literal["client_secret_basic", "client_secret_post", "none"] | None = None


def challenge(issuer: str) -> list[str]:
    """What a 401 tells a client, so that it can find the way in."""
    return [f'resource_metadata="{issuer}{RESOURCE_METADATA}/mcp"', f'scope="{Role.ASSISTANT}"'] if issuer else []


def _resource_metadata(call: Call, issuer: str, fields: Mapping[str, str]) -> Page:
    return _json(
        {
            "resource": f"{issuer}/mcp",
            "resource_name": "Trivet",
            "authorization_servers": [issuer],
            "scopes_supported": [Role.ASSISTANT],
            "bearer_methods_supported": ["header"],
        }
    )


def _server_metadata(call: Call, issuer: str, fields: Mapping[str, str]) -> Page:
    return _json(
        {
            "issuer": issuer,
            "authorization_endpoint": f"{issuer}/oauth/authorize",
            "token_endpoint": f"{issuer}/oauth/token",
            "registration_endpoint": f"{issuer}/oauth/register",
            "revocation_endpoint": f"{issuer}/oauth/revoke",
            "scopes_supported": [Role.ASSISTANT],
            "response_types_supported": ["code"],
            "grant_types_supported": GRANT_TYPES,
            "code_challenge_methods_supported": ["S256"],
            "token_endpoint_auth_methods_supported": AUTH_METHODS,
            "revocation_endpoint_auth_methods_supported": AUTH_METHODS,
            "authorization_response_iss_parameter_supported": True,
        }
    )


def _register(call: Call, issuer: str, fields: Mapping[str, Any]) -> Page:
    try:
        asked = Registration.model_validate(fields)
    except ValidationError as error:
        fault = error.errors()[0]
        raise OAuthError("invalid_client_metadata", f"{fault['loc'][0]}: {fault['msg']}.") from None
    method = asked.token_endpoint_auth_method or "client_secret_basic"
    name = printable(asked.client_name or "", LONGEST_NAME) or "Unnamed app"
    client, secret = clients.add(call.db, name, asked.redirect_uris, has_secret=method != "none")
    registered = {
        "client_id": client.id,
        "client_id_issued_at": int(call.instant),
        "client_name": client.name,
        "redirect_uris": client.redirect_uris,
        "token_endpoint_auth_method": method,
        "grant_types": GRANT_TYPES,
        "response_types": ["code"],
        "scope": client.role,
    }
    return _json(registered | ({"client_secret": secret, "client_secret_expires_at": 0} if secret else {}), 201)


def _token(call: Call, issuer: str, fields: Mapping[str, str]) -> Page:
    client = _client(call, fields)
    browser.check_resource(issuer, fields)
    match _needed(fields, "grant_type"):
        case "authorization_code":
            proof = fields.get("code_verifier", ""), fields.get("redirect_uri", "")
            issued = grants.exchange(call, client, _needed(fields, "code"), *proof)
        case "refresh_token":
            issued = grants.refresh(call, client, _needed(fields, "refresh_token"))
        case _:
            raise OAuthError("unsupported_grant_type", f"The grant_type must be {' or '.join(GRANT_TYPES)}.")
    return _refused(issued) if isinstance(issued, OAuthError) else _json(issued)


def _revoke(call: Call, issuer: str, fields: Mapping[str, str]) -> Page:
    grants.give_up(call.db, _client(call, fields), _needed(fields, "token"))
    return _json({})


def _client(call: Call, fields: Mapping[str, str]) -> Client:
    if not all(isinstance(value, str) for value in fields.values()):
        raise OAuthError("invalid_request", "Send the parameters as a form.")
    return clients.authenticated(call.db, fields.get("client_id", ""), fields.get("client_secret", ""))


def _needed(fields: Mapping[str, str], name: str) -> str:
    if name not in fields:
        raise OAuthError("invalid_request", f"The {name} is missing.")
    return fields[name]


def _basic_credentials(authorization: str) -> dict[str, str]:
    scheme, _, encoded = authorization.partition(" ")
    if scheme.lower() != "basic":
        return {}
    try:
        client_id, _, secret = base64.b64decode(encoded).decode().partition(":")
    except ValueError:
        raise OAuthError("invalid_client", "The Authorization header cannot be read.") from None
    return {"client_id": unquote(client_id), "client_secret": unquote(secret)}


def _json(value: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Page:
    return Page(wire.dumps(value), "application/json", status, headers or {})


def _refused(error: OAuthError) -> Page:
    body = {"error": error.code, "error_description": error.speech}
    if error.code == "invalid_client":
        return _json(body, 401, {"WWW-Authenticate": 'Basic realm="trivet"'})
    return _json(body, 404 if error.code == "not_found" else 400)


def _route(method: str, path: str, work: Callable[[Call, str, Mapping[str, Any]], Page]) -> Route:
    def in_transaction(call: Call, visit: Visit) -> Page:
        if not (issuer := PUBLIC_ADDRESS.get(call.db)):
            raise OAuthError("not_found", "OAuth is off until public_address is set. Use a bearer token.")
        given = {name: value for name, value in visit.fields.items() if value != ""}  # as RFC 6749 asks
        return work(call, issuer, {**given, **_basic_credentials(visit.authorization), **visit.path})

    async def answer(visit: Visit) -> Page:
        try:
            return await visit.transact(lambda call: in_transaction(call, visit))
        except OAuthError as error:
            return _refused(error)

    return Route(path, answer, (method,), open=True)


ROUTES = (
    _route("GET", RESOURCE_METADATA, _resource_metadata),
    _route("GET", f"{RESOURCE_METADATA}/mcp", _resource_metadata),
    _route("GET", "/.well-known/oauth-authorization-server", _server_metadata),
    _route("POST", "/oauth/register", _register),
    _route("GET", "/oauth/authorize", browser.authorize),
    _route("GET", "/oauth/signin/{key}", browser.follow),
    _route("POST", "/oauth/token", _token),
    _route("POST", "/oauth/revoke", _revoke),
)
