"""Features state what is true now. An alert stands for as long as its feature keeps stating it, and is said once."""

from dataclasses import dataclass
from enum import IntEnum

from mcp_server.core.call import Call
from mcp_server.core.replies import Context, Question, Step
from mcp_server.core.store import first, rows


class Urgency(IntEnum):
    SHOWN = 0
    """On the screen only."""
    NOTICE = 1
    """Can wait for the morning, and for an open question to be answered."""
    SOON = 2
    """Of no use later, but not worth waking the house for."""
    APPOINTED = 3
    """Someone asked for it at this very time, so quiet hours do not hold it."""
    ALWAYS = 4
    """Timers, alarms and medicine: nothing holds it, and it sounds above a minimum volume."""


@dataclass(frozen=True)
class Alert:
    key: str
    """The same cause gives the same key; a new key is said anew. It is stored, so build it from ids, not words."""
    statement: str
    """The reason and the fix."""
    urgency: Urgency = Urgency.NOTICE
    question: Question | None = None
    view: Step | None = None
    acknowledge: Step | None = None
    """The call that "stop", "done" or a tap makes."""
    rings: bool = False
    """It rings until acknowledged, and enables the context `ringing`, in which "stop" does that."""
    context: Context | None = None
    """Holds for as long as the alert stands."""
    topic: str = ""
    """What "stop telling me about ..." would call it."""
    order: int = 0
    """Among alerts of one urgency, the lowest is said first."""
    act_by: float | None = None
    """The instant after which it is too late to act on it. Focus mode does not hold it past that."""
    private: bool = False
    """It holds a secret, so a reply that says it is private."""


@dataclass(frozen=True)
class Standing:
    alert: Alert
    raised_at: float
    prompted: bool
    """It came of something that a person had just said or done."""
    spoken_at: float | None


def standing(call: Call) -> list[Standing]:
    """What is true now, most urgent first."""
    known = {key: rest for key, *rest in rows(call.db, "SELECT key, raised_at, prompted, spoken_at FROM alerts")}
    found = []
    for alert in call.from_all(lambda feature: feature.alerts(call)):
        raised_at, prompted, spoken = known.get(alert.key, (call.instant, False, None))
        found.append(Standing(alert, raised_at, bool(prompted), spoken))
    return sorted(found, key=lambda each: (-each.alert.urgency, each.alert.order, each.raised_at))


def reconcile(call: Call, *, prompted: bool = False) -> None:
    """Raise the alerts that are new, and resolve those whose cause has gone."""
    stated = call.from_each(lambda feature: feature.alerts(call))
    keys = {alert.key: feature for feature, alerts in stated.items() for alert in alerts}
    known = dict(rows(call.db, "SELECT key, feature FROM alerts"))
    for key in known.keys() - keys.keys():
        if known[key] in stated:
            call.db.execute("DELETE FROM alerts WHERE key = ?", (key,))
    for key in keys.keys() - known.keys():
        call.db.execute("INSERT INTO alerts VALUES (?, ?, ?, ?, NULL)", (key, keys[key], call.instant, prompted))


def mark_spoken(call: Call, key: str) -> None:
    call.db.execute("UPDATE alerts SET spoken_at = ? WHERE key = ?", (call.instant, key))


def spoken_at(call: Call, key: str) -> float | None:
    instant: float | None = first(call.db, "SELECT spoken_at FROM alerts WHERE key = ?", key)
    return instant
