"""Alerts for staples that are about to run out: once for each thing, and in one breath."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from mcp_server.core import dialogue, quiet
from mcp_server.core.alert_state import spoken_at
from mcp_server.core.alerts import Alert, Urgency
from mcp_server.core.call import Call
from mcp_server.core.feature import BriefingLine, Rank
from mcp_server.core.replies import Context, Step, sentences
from mcp_server.features.pantry import store
from mcp_server.features.pantry.model.forecast import Confidence, Forecast
from mcp_server.features.pantry.model.lots import Lot
from mcp_server.features.pantry.model.names import identity
from mcp_server.features.pantry.model.things import Thing
from mcp_server.features.pantry.speech import lot_expiry, reasoning
from mcp_server.spoken.lists import write_some
from mcp_server.spoken.words import capitalised

EXPIRY_NOTICE_DAYS = 2
MOST_NAMED = 3
STANDS_SECONDS = 7 * 24 * 3600
"""How long an alert stays up once it has been said. The briefing and the order go on counting its things."""
TOPIC = "the pantry"


@dataclass(frozen=True)
class RunOut:
    thing: Thing
    forecast: Forecast
    today: date

    @property
    def name(self) -> str:
        return self.thing.name

    @property
    def is_out(self) -> bool:
        """Known to be gone, and not just overdue."""
        return self.forecast.basis == "out"

    @property
    def is_overdue(self) -> bool:
        return not self.is_out and self.forecast.days_left(self.today - timedelta(1)) == 0

    @property
    def days_left(self) -> float:
        return self.forecast.days_left(self.today)

    @property
    def confidence(self) -> Confidence:
        return "high" if self.is_out else self.forecast.habit.confidence

    @property
    def reasoning(self) -> str:
        return reasoning(self.thing, self.forecast, self.today)


def running_out(call: Call) -> list[RunOut]:
    """The staples that are out or have two days or less, soonest first."""
    today = call.now.date()
    found = [RunOut(*staple, today) for staple in store.staples(call.db, today, warned_by=today)]
    return sorted(found, key=lambda each: (not each.is_out, each.days_left))


def headline(run_outs: Sequence[RunOut], most: int = MOST_NAMED) -> str:
    """ "You're out of eggs, and the milk will probably run out tomorrow." """
    out = [each.name for each in run_outs if each.is_out]
    overdue = [each.name for each in run_outs if each.is_overdue]
    soon = [each for each in run_outs if not each.is_out and not each.is_overdue]
    clauses = [f"you're out of {write_some(out, most)}"] if out else []
    if overdue:
        clauses.append(f"you've probably run out of {write_some(overdue, most)}")
    if soon:
        days = {round(each.days_left) for each in soon}
        when = ("today", "tomorrow", "in 2 days")[max(days)]
        when = when if len(days) == 1 else "by tomorrow" if max(days) == 1 else "within 2 days"
        clauses.append(f"the {write_some([each.name for each in soon], most)} will probably run out {when}")
    return f"{capitalised(', and '.join(clauses))}." if clauses else ""


def run_out_alerts(call: Call) -> Iterator[Alert]:
    for alert_key, batch in _batches(call).items():
        topic = f"the {batch[0].name}" if len(batch) == 1 else TOPIC
        context, view = _open_to_why(call, alert_key, batch), Step("get_pantry")
        yield Alert(alert_key, headline(batch), Urgency.NOTICE, view=view, context=context, topic=topic, order=30)


def note_warnings(call: Call) -> tuple[()]:
    """Write down which alert names each thing, so that it keeps that alert when another thing runs out."""
    for alert_key in {alert_key for _, alert_key in store.warnings(call.db)}:
        said_at = spoken_at(call, alert_key)
        if said_at is not None and call.steady_instant - said_at >= STANDS_SECONDS:
            store.retire_warning(call.db, alert_key, call.local(said_at).date())
    store.set_warnings(call.db, {(each.thing.id, key) for key, batch in _batches(call).items() for each in batch})
    return ()


def briefing(call: Call) -> Iterator[BriefingLine]:
    today, hushed = call.now.date(), quiet.hushed_topics(call)
    if short := [each for each in _not_on_order(call) if not _is_hushed(hushed, each.name)]:
        yield BriefingLine(Rank.OTHER, headline(short))
    going_off = store.expiring(call.db, today - timedelta(1), today + timedelta(EXPIRY_NOTICE_DAYS))
    if going_off := [(thing, lot) for thing, lot in going_off if not _is_hushed(hushed, thing.name)]:
        yield BriefingLine(Rank.DUE, expiries(going_off, today, MOST_NAMED))


def expiries(lots: Sequence[tuple[Thing, Lot]], today: date, most: int) -> str:
    said = [f"{capitalised(lot_expiry(thing, lot, lot.expires, today))}." for thing, lot in lots[:most] if lot.expires]
    rest = list(dict.fromkeys(thing.name for thing, _ in lots[most:]))
    return sentences(*said, f"Check the {write_some(rest, most)} too." if rest else "")


def _not_on_order(call: Call) -> list[RunOut]:
    ordered_on = store.on_order(call)
    return [each for each in running_out(call) if ordered_on.get(each.thing.id, "") < str(each.forecast.habit.last)]


def _batches(call: Call) -> dict[str, list[RunOut]]:
    """By alert key. What has been said keeps the key under which it was said; all the rest share a new one."""
    news = [
        each for each in _not_on_order(call) if not each.thing.volunteered and each.forecast.habit.last < each.today
    ]
    if not news:
        return {}
    hushed = quiet.hushed_topics(call)
    noted = dict(store.warnings(call.db))
    said = {alert_key for alert_key in set(noted.values()) if spoken_at(call, alert_key) is not None}
    batches: dict[str, list[RunOut]] = {}
    unsaid, said_through = [], store.warned_through(call.db)
    for each in news:
        if noted.get(each.thing.id) in said:
            batches.setdefault(noted[each.thing.id], []).append(each)
        elif str(each.forecast.warn_from) > said_through and not _is_hushed(hushed, each.name):
            unsaid.append(each)
    if unsaid:
        batches[f"pantry:{','.join(sorted(str(each.thing.id) for each in unsaid))}"] = unsaid
    return batches


def _is_hushed(hushed: frozenset[str], name: str) -> bool:
    return quiet.covers(hushed, name) or quiet.covers(hushed, TOPIC) or identity(name) in map(identity, hushed)


def _open_to_why(call: Call, alert_key: str, batch: Sequence[RunOut]) -> Context | None:
    """A bare "why?" is about this alert only just after it was said, and not once another forecast was asked for."""
    context = why_context([each.name for each in batch])
    said_at = spoken_at(call, alert_key)
    if said_at is None or call.instant - said_at >= context.lasts_seconds:
        return None
    return None if any(each.name == context.name for each in dialogue.contexts(call)) else context


def why_context(names: Sequence[str]) -> Context:
    return Context("run_out", arguments={"items": list(names[:MOST_NAMED])})
