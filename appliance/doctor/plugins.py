"""Plugins that could not be loaded."""

from collections.abc import AsyncIterator

from appliance.doctor.finding import Finding, Installation
from mcp_server.catalogue import LEFT_OUT


async def check(installation: Installation) -> AsyncIterator[Finding]:
    for package, reason in LEFT_OUT.items():
        yield Finding("Plugin", "FAULT", f"{package} was left out. {reason}", "Upgrade it, or remove it with pip.")
