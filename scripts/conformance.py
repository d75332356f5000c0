"""Run the official conformance suite and the Inspector against a real daemon. `.ci/mcp` installs them and runs this."""

import asyncio
import json
import os
import socket
import sys
import tempfile
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import aiohttp
from aiohttp import web

from tests.kit.daemon import daemon

# The rest need a server that has the suite's own test tools, or capabilities that Trivet does not declare.
SINCE_2025_11_25 = (
    "dns-rebinding-protection",
    "prompts-list",
    "resources-list",
    "server-sse-multiple-streams",
    "tools-list",
)
SCENARIOS = {
    "2025-03-26": ("server-session-lifecycle",),
    "2025-11-25": (*SINCE_2025_11_25, "ping", "server-initialize", "server-session-lifecycle"),
    "2026-07-28": (
        *SINCE_2025_11_25,
        "caching",
        "http-header-validation",
        "input-required-result-unsupported-methods",
        "sep-2164-resource-not-found",
        "server-stateless",
    ),
}
SKILLS = ("sep-2640-skills-enumeration", "sep-2640-skills-manifest")
NEED_TEST_TOOLS = (
    "sep-2575-missing-capability-http-400",
    "sep-2575-server-rejects-undeclared-capability",
    "sep-2575-server-sends-prompts-list-changed-on-subscription",
    "sep-2575-server-sends-tools-list-changed-on-subscription",
)
"""Checks within a scenario that otherwise applies."""
BAD = ("FAILURE", "WARNING")
HOP_BY_HOP = ("connection", "content-length", "transfer-encoding", "keep-alive")


@asynccontextmanager
async def adding_token(url, token):
    """The suite can send no token, so it goes through this proxy, which changes nothing else. Yields its address."""

    def passed_on(headers):
        return [(name, value) for name, value in headers.items() if name.lower() not in HOP_BY_HOP]

    async def relay(request):
        headers = [*passed_on(request.headers), ("Authorization", f"Bearer {token}")]
        async with onward.request(request.method, url, headers=headers, data=await request.read()) as answer:
            response = web.StreamResponse(status=answer.status, headers=passed_on(answer.headers))
            with suppress(ConnectionError):
                await response.prepare(request)
                async for chunk in answer.content.iter_any():
                    await response.write(chunk)
            return response

    app = web.Application()
    app.router.add_route("*", "/mcp", relay)
    runner = web.AppRunner(app, handler_cancellation=True)
    await runner.setup()
    async with aiohttp.ClientSession(skip_auto_headers=("Accept", "Content-Type")) as onward:
        with socket.create_server(("127.0.0.1", 0)) as listener:
            await web.SockSite(runner, listener).start()
            try:
                yield f"http://127.0.0.1:{listener.getsockname()[1]}/mcp"
            finally:
                await runner.cleanup()


async def run(*command, home):
    """Its exit status, and what it printed."""
    process = await asyncio.create_subprocess_exec(
        *command,
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        env=os.environ | {"HOME": str(home)},
    )
    output, _ = await process.communicate()
    return process.returncode, output.decode()


async def suite(url, label, scenarios, folder):
    """One run of everything is quicker than a run of each. What does not apply fails, and is not looked at."""
    chosen = ("--scenario", label) if label in SKILLS else ("--suite", "all", "--spec-version", label)
    _, output = await run("conformance", "server", "--url", url, *chosen, "-o", folder / label, home=folder)
    faults = []
    for scenario in scenarios:
        files = (folder / label).glob(f"server-{scenario}-2*/checks.json")
        checks = [check for file in files for check in json.loads(file.read_text())]
        checks = [check for check in checks if check["id"] not in NEED_TEST_TOOLS]
        faults += [f"{scenario}: {each['id']}: {each.get('errorMessage')}" for each in checks if each["status"] in BAD]
        passed = sum(check["status"] == "SUCCESS" for check in checks)
        if not passed:
            faults.append(f"{scenario} passed no check. The suite said:\n{output[-1000:]}")
        print(f"{label}: {scenario}: {passed} checks passed")
    return faults


async def inspect(url, token, folder, *method):
    header = f"Authorization: Bearer {token}"
    command = ("mcp-inspector", "--cli", url, "--header", header, "--stored-auth-only", "--method", *method)
    status, output = await run(*command, "--output", folder / f"{'-'.join(method).replace('/', '-')}.json", home=folder)
    is_clean = status == 0 and "Warning:" not in output
    print(f"Inspector: {' '.join(method)}: {'passed' if is_clean else 'failed'}")
    return [] if is_clean else [output[:3000]]


async def main():
    with tempfile.TemporaryDirectory() as scratch, daemon(Path(scratch, "home"), "--no-audio") as trivet:
        folder, token = Path(scratch), trivet.command("token", "create", "conformance", "--role", "owner")
        async with adding_token(trivet.mcp, token) as url:
            found = await asyncio.gather(
                *(suite(url, version, scenarios, folder) for version, scenarios in SCENARIOS.items()),
                *(suite(url, scenario, [scenario], folder) for scenario in SKILLS),
                inspect(trivet.mcp, token, folder, "tools/list", "--strict", "--protocol-era", "legacy"),
                inspect(trivet.mcp, token, folder, "tools/list", "--strict", "--protocol-era", "modern"),
            )
    return "\n".join(fault for faults in found for fault in faults) or None


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
