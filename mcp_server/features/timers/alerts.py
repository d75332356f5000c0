"""Alerts for timers that have ended, and the tick that keeps their deadlines right."""

from collections.abc import Iterator

from mcp_server.core import alert_state
from mcp_server.core.alerts import Alert, Urgency
from mcp_server.core.call import Call
from mcp_server.core.replies import Context, Step
from mcp_server.features.timers import store
from mcp_server.features.timers.model import Timer
from mcp_server.spoken.durations import write_duration

RING_SECONDS = 600
DRIFT_SECONDS = 5
VIEW = Step("get_timers")
RINGING = Context("ringing_timer")


def missed(call: Call, timer: Timer) -> bool:
    """It ended while Trivet was not there to ring."""
    since = -timer.left(call.moment)
    unheard = alert_state.spoken_at(call, _key("ringing", timer)) is None
    return timer.interrupted(call.moment) or (unheard and since > min(call.moment.uptime_seconds, RING_SECONDS))


def timer_alerts(call: Call) -> Iterator[Alert]:
    for timer in store.all_timers(call.db):
        if not timer.ended(call.moment):
            continue
        stop = Step("change_timer", {"action": "cancel", "timer_id": timer.id})
        if missed(call, timer):
            since = -timer.left(call.moment)
            ago = write_duration(60 * round(since / 60) or max(1, round(since)))
            speech = f"I missed your {timer.label} while I was off. It ended {ago} ago."
            if timer.interrupted(call.moment):
                speech = f"Your {timer.label} was interrupted, and I can't tell how long I was off."
            yield Alert(_key("missed", timer), speech, Urgency.ALWAYS, view=VIEW, acknowledge=stop)
        else:
            speech = f"Your {timer.label} is done."
            key = _key("ringing", timer)
            yield Alert(key, speech, Urgency.ALWAYS, view=VIEW, acknowledge=stop, rings=True, context=RINGING)


def tick(call: Call) -> Iterator[float]:
    now = call.moment
    for timer in store.all_timers(call.db):
        left = timer.left(now)
        if timer.paused:
            continue
        if left > 0:
            # After a reboot, or a correction of the wall clock, the two deadlines are made to agree again.
            if timer.boot != now.boot or abs(timer.ends_at - now.instant - left) > DRIFT_SECONDS:
                store.save(call.db, timer.running_with(left, now))
            yield now.instant + left
            continue
        said_at = alert_state.spoken_at(call, _key("missed" if missed(call, timer) else "ringing", timer))
        if said_at is None:
            continue  # none goes without a word
        # By its own count too, which no jump of the clock can hurry.
        if now.instant >= said_at + RING_SECONDS and (-left >= RING_SECONDS or timer.boot != now.boot):
            store.remove(call.db, timer)
        else:
            yield max(said_at, now.instant + left) + RING_SECONDS


def _key(kind: str, timer: Timer) -> str:
    return f"timer:{kind}:{timer.id}:{timer.ends_at}"
