"""Subprocesses: run a system program, with a timeout and errors in words."""

import asyncio
import os
from asyncio.subprocess import PIPE

from mcp_server.core.replies import Refusal


async def run(program: str, *arguments: str, given: str = "", seconds: float = 20) -> str:
    """Returns what it printed. There is no shell, and a secret goes in `given`, where `ps` cannot see it."""
    try:
        process = await asyncio.create_subprocess_exec(
            program, *arguments, stdin=PIPE, stdout=PIPE, stderr=PIPE, env={**os.environ, "LC_ALL": "C.UTF-8"}
        )
    except OSError:
        raise Refusal(f"This device has no {program}, so that must be done in its own settings.") from None
    try:
        async with asyncio.timeout(seconds):
            output, complaint = await process.communicate(given.encode())
    except TimeoutError:
        raise Refusal(f"The system's {program} did not answer in {seconds:.0f} seconds.") from None
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    if process.returncode:
        lines = complaint.decode(errors="replace").strip().split("\n")
        error = next((line for line in lines if line.startswith("Error: ")), lines[-1])  # a hint may follow it
        reason = error.removeprefix("Error: ").rstrip(".")
        raise Refusal(f"The system refused: {reason[:200] or f'{program} failed'}.")
    return output.decode(errors="replace")
