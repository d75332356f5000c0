"""Lets time act on the household: at the instants that features name, after every write, and once a minute."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

import apsw

from mcp_server.core.call import Call
from mcp_server.core.feature import Job
from mcp_server.core.household import Household, settle
from mcp_server.core.store import atomic

log = logging.getLogger(__name__)

CHECK_SECONDS = 60.0


class Scheduler:
    def __init__(self, household: Household) -> None:
        self._household = household
        self._running: dict[Job, asyncio.Task[None]] = {}

    async def run(self, after_each_look: Callable[[], None]) -> None:
        """Keep up with the real clock until cancelled."""
        written = asyncio.Event()
        try:
            with self._household.watching(written.set):
                while True:
                    try:
                        next_look = await self._look()
                    except Exception:  # a full disk, say: timers must ring again once it has room
                        log.exception("The scheduler could not look at the household")
                        await asyncio.sleep(1)
                        continue
                    written.clear()  # of the look's own writes: the store is serial, so any later one sets it again
                    after_each_look()
                    seconds = CHECK_SECONDS if next_look is None else next_look - self._household.clock.read().instant
                    with suppress(TimeoutError):
                        async with asyncio.timeout(min(seconds, CHECK_SECONDS)):
                            await written.wait()
        finally:
            for task in self._running.values():
                task.cancel()

    async def catch_up(self) -> float | None:
        """Do all that is due now, background jobs included. Returns the next instant that any feature named."""
        try:
            next_look = await self._look()
            if self._running:
                await asyncio.wait(self._running.values())
                next_look = await self._household.transact(_tick)
        except apsw.Error as error:  # a full disk, say: that is for the reply to a command to tell
            log.error("The scheduler could not look at the household: %s", error)
            return None
        return next_look

    async def _look(self) -> float | None:
        next_look, jobs = await self._household.transact(lambda call: (_tick(call), _due_jobs(call)))
        for job in jobs:
            if job not in self._running:
                self._running[job] = asyncio.create_task(self._run_job(job))
        return next_look

    async def _run_job(self, job: Job) -> None:
        try:
            await job.run(self._household.errand())
        except Exception:
            log.exception("A background job failed")
        finally:
            del self._running[job]


def _tick(call: Call) -> float | None:
    instants: list[float] = []
    for feature in call.catalogue.features:
        try:
            with atomic(call.db):
                instants += feature.tick(call)
        except Exception:  # a fault in one feature must not stop the others' time
            log.exception("%s could not keep up with the time", feature.name)
    instants += settle(call)
    return min((instant for instant in instants if instant > call.instant), default=None)


def _due_jobs(call: Call) -> list[Job]:
    return [job for feature in call.catalogue.features for job in feature.jobs if _is_due(job, call)]


def _is_due(job: Job, call: Call) -> bool:
    try:
        return job.due(call)
    except Exception:  # it would take the whole look down with it, and with that every timer
        log.exception("A background job could not tell whether it is due")
        return False
