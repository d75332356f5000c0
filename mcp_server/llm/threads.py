"""Running blocking work in a thread that can be abandoned.

A read cannot be cancelled, and Python waits at exit for its executors' threads. So each piece of work has a daemon
thread of its own, which stops at its next step once nobody is waiting.
"""

import asyncio
import threading
from collections.abc import AsyncGenerator, Callable, Generator
from contextlib import aclosing, closing, suppress
from typing import TypeVar

T = TypeVar("T")


async def streamed(produce: Callable[[], Generator[T, None, None]]) -> AsyncGenerator[T, None]:
    loop = asyncio.get_running_loop()
    arrived: asyncio.Queue[tuple[T] | Exception | None] = asyncio.Queue()
    abandoned = threading.Event()

    def hand_over(item: tuple[T] | Exception | None) -> None:
        with suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(arrived.put_nowait, item)

    def work() -> None:
        try:
            with closing(produce()) as items:
                for item in items:
                    if abandoned.is_set():
                        return
                    hand_over((item,))
            hand_over(None)
        except Exception as error:
            hand_over(error)

    threading.Thread(target=work, name="model", daemon=True).start()
    try:
        while (item := await arrived.get()) is not None:
            if isinstance(item, Exception):
                raise item
            yield item[0]
    finally:
        abandoned.set()


async def aside(work: Callable[[], T]) -> T:
    def once() -> Generator[T, None, None]:
        yield work()

    async with aclosing(streamed(once)) as outcomes:
        return await anext(outcomes)
