"""SQL for arrangements and house rules."""

from dataclasses import replace

from mcp_server.core import wire
from mcp_server.core.call import Call
from mcp_server.core.store import Database, first, rows
from mcp_server.core.table_policy import Before
from mcp_server.features import calendar
from mcp_server.features.frontdesk.model.arrangement import Arrangement
from mcp_server.features.frontdesk.model.rules import HouseRules

DORMANT_SECONDS = 24 * 3600
"""A booking whose event is gone is kept until this long after its time, in case the removal is undone."""


def arrangements(call: Call) -> list[Arrangement]:
    """Those that are not over, soonest first."""
    current = (_as_in_the_calendar(call, each) for each in _stored(call))
    return sorted((each for each in current if each and call.now < each.over_at), key=lambda each: each.start)


def arrangement(call: Call, id_: int | None) -> Arrangement | None:
    return next((each for each in arrangements(call) if each.id == id_), None)


def save(db: Database, each: Arrangement) -> Arrangement:
    """One with the id 0 is new."""
    id_ = first(
        db,
        "INSERT INTO desk_arrangements VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET "
        "phone = ?4, starts_at = ?5, on_its_way = ?6, code = ?7 RETURNING id",
        *(each.id, each.kind, each.business, each.phone, each.start.timestamp()),
        *(each.on_its_way, each.code, each.link_key, each.event),
    )
    return replace(each, id=id_)


def remove(db: Database, id_: int) -> None:
    db.execute("DELETE FROM desk_arrangements WHERE id = ?", (id_,))


def sweep(call: Call) -> list[float]:
    """Remove what is over. Returns when the rest will be."""
    live = {each.id: each.over_at.timestamp() for each in arrangements(call)}
    for each in _stored(call):
        kept_until = each.over_at.timestamp() if each.kind == "delivery" else each.start.timestamp() + DORMANT_SECONDS
        if each.id not in live and kept_until <= call.steady_instant:
            remove(call.db, each.id)
    return list(live.values())


def house_rules(db: Database) -> HouseRules:
    return rules_in(first(db, "SELECT rules FROM desk_rules"))


def rules_in(stored: str | None) -> HouseRules:
    return wire.loads(HouseRules, stored) if stored else HouseRules()


def save_rules(db: Database, rules: HouseRules) -> None:
    sql = "INSERT INTO desk_rules VALUES (1, ?) ON CONFLICT DO UPDATE SET rules = excluded.rules"
    db.execute(sql, (wire.dumps(rules),))


def _stored(call: Call) -> list[Arrangement]:
    return [
        Arrangement(id_, kind, business, phone, call.local(starts_at), None, bool(on_its_way), *rest)
        for id_, kind, business, phone, starts_at, on_its_way, *rest in rows(call.db, "SELECT * FROM desk_arrangements")
    ]


def _as_in_the_calendar(call: Call, each: Arrangement) -> Arrangement | None:
    if each.event is None:
        return each
    event = calendar.wherever_now(call, each.event)
    return replace(each, start=event.start, end=event.end, occurrence=event.id) if event else None


def revive_no_code(db: Database, before: Before) -> None:
    """After a restore, a rider's link and code work only if they did just before it."""
    live = dict(before("SELECT link_key, code FROM desk_arrangements WHERE link_key != ''"))
    for id_, key in rows(db, "SELECT id, link_key FROM desk_arrangements"):
        kept = (key, live[key]) if key in live else ("", "")
        db.execute("UPDATE desk_arrangements SET link_key = ?, code = ? WHERE id = ?", (*kept, id_))
