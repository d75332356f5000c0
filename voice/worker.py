"""A thread for one model's slow work, so that the main loop never misses a frame."""

import os
import threading
import time
import traceback
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

Result = TypeVar("Result")
Inbox = SimpleQueue[Callable[[], None]]
"""What other threads want done on the main one."""

STUCK_SECONDS = 90  # the longest speech, on the largest model and the slowest board


class Worker:
    def __init__(self, name: str, inbox: Inbox) -> None:
        self._inbox = inbox
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Callable[[Any], None]]] = SimpleQueue()
        self._busy_since: float | None = None
        threading.Thread(target=self._work, name=name, daemon=True).start()

    def run(self, job: Callable[[], Result], then: Callable[[Result], None]) -> None:
        """Do the job after those before it, and hand its result to `then` on the main thread."""
        self._jobs.put((job, then))

    def is_stuck(self, now: float) -> bool:
        since = self._busy_since
        return since is not None and now - since > STUCK_SECONDS

    def _work(self) -> None:
        try:
            while True:
                self._do(*self._jobs.get())
        except BaseException:
            # Someone is waiting for that result. Dying has the parent settle it and start afresh.
            traceback.print_exc()
            os._exit(1)

    def _do(self, job: Callable[[], Result], then: Callable[[Result], None]) -> None:
        self._busy_since = time.monotonic()
        self._inbox.put(partial(then, job()))
        self._busy_since = None
