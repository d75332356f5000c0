"""Lines typed at the terminal, without blocking the event loop."""

import asyncio
import os
import threading
from collections.abc import AsyncIterator
from contextlib import suppress

STDIN = 0


async def typed_lines() -> AsyncIterator[str]:
    """Each line of standard input, until it ends."""
    loop = asyncio.get_running_loop()
    lines: asyncio.Queue[bytes] = asyncio.Queue()

    def read() -> None:
        # Not through sys.stdin, whose lock a blocked thread would still hold when the interpreter exits.
        with suppress(RuntimeError):  # the loop has closed
            with suppress(OSError), open(STDIN, "rb", closefd=False) as stream:
                for line in stream:
                    loop.call_soon_threadsafe(lines.put_nowait, line)
            loop.call_soon_threadsafe(lines.put_nowait, b"")

    threading.Thread(target=read, name="terminal", daemon=True).start()
    while line := await lines.get():
        yield line.decode("utf-8-sig", errors="replace").strip()


def may_read() -> bool:
    """False for a job in the background, which the terminal would stop if it read."""
    try:
        return not os.isatty(STDIN) or os.tcgetpgrp(STDIN) == os.getpgrp()
    except OSError:
        return False
