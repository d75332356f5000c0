"""boto3's clients, made to fail fast, and its errors in words. All of it blocks, so call it off the event loop."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from mcp_server.llm import failures
from mcp_server.llm.config import AwsAccess
from mcp_server.llm.failures import Unavailable

API_KEY_VARIABLE = "AWS_BEARER_TOKEN_BEDROCK"
CONNECT_SECONDS = 5
CREDENTIALS_FIX = (
    "Set bedrock_api_key, or aws_access_key_id and aws_secret_access_key, or aws_profile, in the settings."
)
REGION_FIX = "Set aws_region, in the settings, to where you use the model, such as us-east-1."

_building = threading.Lock()
"""A boto3 session is not safe between threads, though its clients are."""


def client(service: str, access: AwsAccess, read_seconds: float, api_key: str = "") -> Any:
    variables = tuple(sorted(item for item in os.environ.items() if item[0].startswith("AWS_")))
    with _building:
        return _client(service, access, read_seconds, api_key, variables)


def region(access: AwsAccess) -> str:
    with _building, explained("AWS"):
        return _region(_session(access))


def credentials_source(access: AwsAccess, api_key: str = "") -> str:
    """Where the credentials come from, in words."""
    with _building, explained("AWS"):
        return "a Bedrock API key" if api_key else f"keys ({_credentials(_session(access)).method})"


@contextmanager
def explained(who: str, *, access_fix: str = CREDENTIALS_FIX, model_fix: str = "") -> Iterator[None]:
    from botocore import exceptions as boto

    try:
        yield
    except Unavailable:
        raise
    except boto.ClientError as error:
        status, said = _status(error), error.response.get("Error", {})
        message = said.get("Message") or said.get("Code") or ""
        raise failures.of_status(who, status, message, access_fix=access_fix, model_fix=model_fix) from None
    except boto.SSLError:
        fix = "Check this machine's clock and certificates."
        raise Unavailable("unreachable", f"The secure connection to {who} failed.", fix) from None
    except boto.ConnectionError:
        raise Unavailable("unreachable", f"{who} can't be reached.", "Check the network and the region.") from None
    except boto.HTTPClientError:
        raise failures.cut(who) from None
    except boto.InvalidRegionError as error:
        raise Unavailable("region", str(error), REGION_FIX) from None
    except ValueError as error:  # how botocore refuses an endpoint's address
        if not str(error).startswith("Invalid endpoint"):
            raise
        raise Unavailable("unreachable", f"{who}'s address is not valid.", "Check AWS_ENDPOINT_URL.") from None
    except boto.ParamValidationError:  # its message would repeat what was to be sent
        raise Unavailable("rejected", f"The request did not fit {who}'s format.", model_fix) from None
    except boto.BotoCoreError as error:
        raise Unavailable("credentials", f"{str(error).rstrip('.')}.", CREDENTIALS_FIX) from None


def _status(error: Any) -> int:
    """An error inside a stream comes after a 200, and has only a name."""
    named = {"throttlingException": 429, "validationException": 400}
    status: int = error.response.get("ResponseMetadata", {}).get("HTTPStatusCode", 200)
    return status if status >= 300 else named.get(error.response.get("Error", {}).get("Code"), 500)


@lru_cache(maxsize=4)
def _client(service: str, access: AwsAccess, read_seconds: float, api_key: str, variables: object) -> Any:
    from botocore.config import Config

    session = _session(access, api_key)
    if not api_key:
        _credentials(session)
    config = Config(
        connect_timeout=CONNECT_SECONDS,
        read_timeout=read_seconds,
        retries={"total_max_attempts": 1},  # `max_attempts` counts the retries, so 1 there would send two
        signature_version="bearer" if api_key else "v4",
    )
    return session.client(service, region_name=_region(session), config=config)


def _session(access: AwsAccess, api_key: str = "") -> Any:
    os.environ["AWS_EC2_METADATA_DISABLED"] = "true"  # or the search for credentials would end on the network
    import boto3
    import botocore.session
    from botocore.tokens import ScopedEnvTokenProvider

    if bool(access.key_id) != bool(access.secret_key):
        reason = "Only one of aws_access_key_id and aws_secret_access_key is set."
        raise Unavailable("credentials", reason, "Set both, or neither.")
    core = botocore.session.get_session()
    if api_key:  # boto3 takes one only from the environment, where child processes would inherit it
        core.register_component("token_provider", ScopedEnvTokenProvider(core, {API_KEY_VARIABLE: api_key}))
    return boto3.Session(
        aws_access_key_id=access.key_id or None,
        aws_secret_access_key=access.secret_key or None,
        region_name=access.region or os.environ.get("AWS_REGION") or None,
        profile_name=access.profile or None,
        botocore_session=core,
    )


def _credentials(session: Any) -> Any:
    if credentials := session.get_credentials():
        return credentials
    raise Unavailable("credentials", "There are no AWS credentials.", CREDENTIALS_FIX)


def _region(session: Any) -> str:
    if session.region_name:
        return str(session.region_name)
    raise Unavailable("region", "No AWS region is set.", REGION_FIX)
