"""The scheduler: runs features' ticks and jobs at the instants that they name, after every write, and each minute."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

import apsw

from mcp_server.core import alert_state, quiet
from mcp_server.core.alerts import Alert, Urgency
from mcp_server.core.call import Call
from mcp_server.core.feature import Background, Feature, Job
from mcp_server.core.household import Household, settle
from mcp_server.core.store import DISK_FAULTS, StoreError, atomic, why

log = logging.getLogger(__name__)

CHECK_SECONDS = 60.0
RETRY_SECONDS = 1.0


class Scheduler:
    def __init__(self, household: Household, interject: Callable[[Alert], None] = lambda alert: None) -> None:
        """`interject` is given each timer and reminder that falls due when not even a look in memory works."""
        self._household = household
        self._interject = interject
        self._running: dict[Job, asyncio.Task[None]] = {}
        self._resting_until: dict[Job, float] = {}
        self._trouble = ""
        self._interjected: set[str] = set()

    async def run(self, after_each_look: Callable[[], None]) -> None:
        """Keep up with the real clock until cancelled."""
        written = asyncio.Event()
        try:
            with self._household.watching(written.set):
                while True:
                    try:
                        next_look = await self._look()
                    except Exception as error:  # a read-only file, say: all must go on once that is put right
                        if await self._make_do(error):
                            after_each_look()
                        await asyncio.sleep(RETRY_SECONDS)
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
        except (apsw.Error, StoreError) as error:  # a read-only file, say: that is for the reply to a command to tell
            await self._make_do(error)
            return None
        return next_look

    async def _look(self) -> float | None:
        await self._household.recover()
        try:
            next_look, jobs = await self._household.transact(lambda call: (_tick(call), _due_jobs(call)))
        except DISK_FAULTS as error:  # a full disk, say, must not stop the time
            self._complain(error)
            return await self._household.hold(_tick)
        if self._household.storage_trouble:
            return next_look  # a job could not note what it had done, and would do it again
        self._trouble = ""
        now = self._household.clock.read().monotonic
        for job in jobs:
            if job not in self._running and now >= self._resting_until.get(job, now):
                self._running[job] = asyncio.create_task(self._run_job(job))
        return next_look

    async def _make_do(self, error: Exception) -> bool:
        """After a look that failed. Returns whether there is news: of the trouble, or of something that is due."""
        is_new = self._complain(error)
        try:
            due = await self._household.rehearse(_due_aloud)
        except Exception:  # nor can anything be read
            return is_new
        unsaid = [alert for alert in due if alert.key not in self._interjected]
        self._interjected = {alert.key for alert in due}
        for alert in unsaid:
            self._interject(alert)
        return is_new or bool(unsaid)

    def _complain(self, error: Exception) -> bool:
        """Once for each trouble. Returns whether this one is new."""
        is_new, self._trouble = why(error) != self._trouble, why(error)
        if is_new:
            trace = None if isinstance(error, (apsw.Error, StoreError)) else error
            log.error("The scheduler cannot save its work, and will keep trying: %s", self._trouble, exc_info=trace)
        return is_new

    async def _run_job(self, job: Job) -> None:
        try:
            await job.run(self._household.errand())
        except Exception:
            log.exception("A background job failed, and will be tried again in a minute")
            # It is still due, and whatever it wrote first would have it started again at once.
            self._resting_until[job] = self._household.clock.read().monotonic + CHECK_SECONDS
        finally:
            del self._running[job]


def _tick(call: Call) -> float | None:
    instants: list[float] = []
    for feature in call.catalogue.all(Feature):
        try:
            with atomic(call.db):
                instants += feature.tick(call)
        except apsw.ReadOnlyError:  # no fault of the feature's: the whole look is made again, in memory
            raise
        except Exception:  # a fault in one feature must not stop the others' time
            log.exception("%s could not keep up with the time", feature.name)
    instants += settle(call)
    return min((instant for instant in instants if instant > call.instant), default=None)


def _due_aloud(call: Call) -> list[Alert]:
    _tick(call)
    now = quiet.circumstances(call)
    sayable = [each.alert for each in alert_state.standing(call) if quiet.may_speak(each, now)]
    return [alert for alert in sayable if alert.urgency >= Urgency.APPOINTED]


def _due_jobs(call: Call) -> list[Job]:
    return [job for feature in call.catalogue.all(Background) for job in feature.jobs if _is_due(job, call)]


def _is_due(job: Job, call: Call) -> bool:
    try:
        return job.due(call)
    except Exception:  # it would take the whole look down with it, and with that every timer
        log.exception("A background job could not tell whether it is due")
        return False
