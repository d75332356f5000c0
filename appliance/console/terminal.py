"""Lines typed at the terminal, without blocking the event loop."""

import asyncio
import os
import threading
from collections.abc import AsyncIterator
from contextlib import suppress

from mcp_server.documents import MOST_BYTES
from mcp_server.written.text import lines_of

STDIN = 0
LONGEST_LINE = 2 * MOST_BYTES
"""Room for a call that carries the largest file. A longer line is cut here, and so refused by whoever reads it."""


async def typed_lines() -> AsyncIterator[str]:
    """Each line of standard input, until it ends. The next is read only once this one has been taken."""
    loop = asyncio.get_running_loop()
    lines: asyncio.Queue[str | None] = asyncio.Queue()
    taken = threading.Semaphore()

    def read() -> None:
        # Not through sys.stdin, whose lock a blocked thread would still hold when the interpreter exits.
        with suppress(RuntimeError):  # the loop has closed
            with suppress(OSError):
                for line in lines_of(iter(lambda: os.read(STDIN, 2**16), b""), LONGEST_LINE):
                    taken.acquire()
                    loop.call_soon_threadsafe(lines.put_nowait, line)
            loop.call_soon_threadsafe(lines.put_nowait, None)

    threading.Thread(target=read, name="terminal", daemon=True).start()
    while (line := await lines.get()) is not None:
        taken.release()
        yield line.strip()


def may_read() -> bool:
    """False for a job in the background, which the terminal would stop if it read."""
    try:
        return not os.isatty(STDIN) or os.tcgetpgrp(STDIN) == os.getpgrp()
    except OSError:
        return False
