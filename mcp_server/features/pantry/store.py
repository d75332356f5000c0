"""SQL for the pantry's things and purchases, what is on order, and the warnings given."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import lru_cache
from typing import Any

from mcp_server.core import wire
from mcp_server.core.call import Call
from mcp_server.core.importers import Cell
from mcp_server.core.region import has_imperial_pints
from mcp_server.core.replies import Refusal
from mcp_server.core.store import Database, Value, first, rows
from mcp_server.features.pantry.model.forecast import HABIT_PURCHASES, Forecast, forecast
from mcp_server.features.pantry.model.lots import Lot
from mcp_server.features.pantry.model.things import Level, Purchase, Stock, Thing

MOST_THINGS = 5000
_COLUMNS = "name, level, amount, unit, known_on, expires, volunteered, usual_product, lots, id"
PURCHASES = ("purchase date", "item", "quantity", "unit", "product")


def everything(db: Database) -> Stock:
    return _stock(tuple(rows(db, f"SELECT {_COLUMNS} FROM pantry_things ORDER BY id"))).copy()


def stock(call: Call) -> Stock:
    """Each thing that is known to be in stock, low or out."""
    sql = f"SELECT {_COLUMNS} FROM pantry_things WHERE level != 'unknown' ORDER BY id"
    return _stock(tuple(rows(call.db, sql))).copy()


def is_named(db: Database, name: str) -> bool:
    return bool(first(db, "SELECT 1 FROM pantry_things WHERE name = ?", name))


def recent_names(db: Database, most: int) -> list[str]:
    return [name for (name,) in rows(db, "SELECT name FROM pantry_things ORDER BY known_on DESC LIMIT ?", most)]


def expiring(db: Database, first_day: date, last_day: date) -> list[tuple[Thing, Lot]]:
    """Each lot that expires on one of these days, the soonest first."""
    sql = f"SELECT {_COLUMNS} FROM pantry_things WHERE expires <= ?2 AND (expires >= ?1 OR lots != '[]') ORDER BY +id"
    things = map(_thing, rows(db, sql, first_day.isoformat(), last_day.isoformat()))
    found = [(thing, lot) for thing in things for lot in thing.all_lots]
    found = [(thing, lot) for thing, lot in found if lot.expires and first_day <= lot.expires <= last_day]
    return sorted(found, key=lambda each: each[1].expires or date.max)


def save(call: Call, thing: Thing, bought: Iterable[Purchase] = (), *, imperial: bool | None = None) -> Thing:
    """Write a thing with any new purchases of it, and bring its forecast up to date.

    Whoever saves many can look up `imperial` once for them all.
    """
    db, imperial = call.db, has_imperial_pints(call) if imperial is None else imperial
    thing_id = first(
        db,
        f"INSERT INTO pantry_things ({_COLUMNS}) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) "
        f"ON CONFLICT (id) DO UPDATE SET ({_COLUMNS.removesuffix(', id')}) = (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) "
        "RETURNING id",
        *(thing.name, thing.level.value, thing.amount, thing.unit, _iso(thing.known_on), _iso(thing.expires)),
        *(thing.volunteered, thing.usual_product, wire.dumps(thing.lots) if thing.lots else "[]", thing.id),
    )
    if thing.id is None and first(db, "SELECT count(*) FROM pantry_things") > MOST_THINGS:
        raise Refusal(f"The pantry holds {MOST_THINGS:,} different things at most, so I've added nothing.")
    saved = replace(thing, id=thing_id)
    db.executemany(
        "INSERT INTO pantry_purchases VALUES (NULL, ?, ?, ?, ?, ?)",
        [(thing_id, each.day.isoformat(), each.amount, each.unit, each.product) for each in bought],
    )
    db.execute("DELETE FROM pantry_forecasts WHERE thing_id = ?", (thing_id,))
    if expected := forecast(saved, purchases(db, saved), imperial=imperial):
        db.execute(
            "INSERT INTO pantry_forecasts VALUES (?, ?, ?, ?)",
            (thing_id, _iso(expected.warn_from), _iso(expected.habit.lapses_on), wire.dumps(expected)),
        )
    return saved


def purchases(db: Database, thing: Thing, most: int = HABIT_PURCHASES) -> list[Purchase]:
    """The latest, the earliest of them first."""
    return _purchases(db, "thing_id = ? ORDER BY day DESC, id DESC LIMIT ?", thing.id, most)[::-1]


def bought_between(db: Database, first_day: date, last_day: date) -> list[str]:
    sql = (
        "SELECT name FROM pantry_things t WHERE EXISTS "
        "(SELECT 1 FROM pantry_purchases WHERE thing_id = t.id AND day BETWEEN ? AND ?) ORDER BY id"
    )
    return [name for (name,) in rows(db, sql, first_day.isoformat(), last_day.isoformat())]


def purchases_since(db: Database, thing: Thing, day: date) -> list[Purchase]:
    return _purchases(db, "thing_id = ? AND day >= ? ORDER BY day, id", thing.id, _iso(day))


def staples(db: Database, today: date, *, warned_by: date = date.max) -> list[tuple[Thing, Forecast]]:
    """What is still being bought regularly, with its forecast."""
    sql = (
        f"SELECT {_COLUMNS}, forecast FROM pantry_forecasts JOIN pantry_things ON id = thing_id "
        "WHERE lapses_on > ? AND warn_from <= ? ORDER BY id"
    )
    return [(_thing(row[:-1]), _forecast(row[-1])) for row in rows(db, sql, _iso(today), _iso(warned_by))]


def forecast_of(db: Database, thing: Thing) -> Forecast | None:
    text = first(db, "SELECT forecast FROM pantry_forecasts WHERE thing_id = ?", thing.id)
    return _forecast(text) if text else None


def holds_anything(db: Database) -> bool:
    return bool(first(db, "SELECT 1 FROM pantry_things WHERE level IN ('in_stock', 'low') LIMIT 1"))


def note_tick(db: Database, item_id: int, was: Thing, became: Thing) -> None:
    """Remember that the purchase just saved came of ticking this item."""
    db.execute("DELETE FROM pantry_ticks WHERE thing_id = ?", (became.id,))
    db.execute(
        "INSERT INTO pantry_ticks SELECT ?1, ?2, max(id), ?3, ?4 FROM pantry_purchases",
        (became.id, item_id, wire.dumps(was if was.id else replace(was, id=became.id)), wire.dumps(became)),
    )


def last_tick(db: Database, thing: Thing) -> tuple[int, Purchase] | None:
    """The list item whose tick last bought this thing, and that purchase."""
    sql = (
        "SELECT item_id, day, amount, unit FROM pantry_ticks JOIN pantry_purchases ON id = purchase_id "
        "WHERE pantry_ticks.thing_id = ?"
    )
    found = rows(db, sql, thing.id)
    return next(((item_id, Purchase(date.fromisoformat(day), *size)) for item_id, day, *size in found), None)


def take_back_tick(call: Call, thing: Thing) -> Thing:
    """Drop the last tick's purchase. The stock goes back too, unless someone has said something newer of it."""
    sql = "DELETE FROM pantry_ticks WHERE thing_id = ? RETURNING purchase_id, was, became"
    ((purchase_id, was, became),) = rows(call.db, sql, thing.id)
    call.db.execute("DELETE FROM pantry_purchases WHERE id = ?", (purchase_id,))
    return save(call, wire.loads(Thing, was) if wire.loads(Thing, became) == thing else thing)


def _purchases(db: Database, where: str, *bindings: Value) -> list[Purchase]:
    found = rows(db, f"SELECT day, amount, unit, product FROM pantry_purchases WHERE {where}", *bindings)
    return list(map(_purchase, found))


@lru_cache(maxsize=4096)  # a shop's staples, which an order reads several times over
def _purchase(row: Any) -> Purchase:
    return Purchase(date.fromisoformat(row[0]), *row[1:])


@lru_cache(maxsize=1024)  # every look at the alerts reads the same few
def _forecast(text: str) -> Forecast:
    return wire.loads(Forecast, text)


@lru_cache(maxsize=4)  # one call on an order reads the same pantry a dozen times
def _stock(found: tuple[Any, ...]) -> Stock:
    return Stock(map(_thing, found))


@lru_cache(maxsize=2 * MOST_THINGS)
def _thing(row: Any) -> Thing:
    name, level, amount, unit, known_on, expires, volunteered, product, lots, thing_id = row
    days, apart = (_day(known_on), _day(expires)), tuple(wire.typed(Lot, each) for each in json.loads(lots))
    return Thing(name, Level(level), amount, unit, *days, bool(volunteered), product, thing_id, apart)


def _iso(day: date | None) -> str | None:
    return day.isoformat() if day else None


def _day(text: str | None) -> date | None:
    return date.fromisoformat(text) if text else None


def purchase_rows(db: Database) -> Iterator[Sequence[Cell]]:
    yield PURCHASES
    sql = (
        "SELECT day, name, bought.amount, bought.unit, product FROM pantry_purchases bought "
        "JOIN pantry_things things ON things.id = thing_id ORDER BY day, name, bought.id"
    )
    yield from ((date.fromisoformat(day), *rest) for day, *rest in db.execute(sql))


def mark_ordered(call: Call, names: Iterable[str], until: date) -> None:
    """Stop warning of these until that day, or until they are bought. Stock and forecast stay as they are."""
    known = everything(call.db)
    marks = [(thing.id, str(call.now.date()), str(until)) for name in names if (thing := known.find(name))]
    call.db.executemany("INSERT OR REPLACE INTO pantry_ordered VALUES (?, ?, ?)", marks)


def on_order(call: Call) -> dict[int | None, str]:
    """By thing, the day on which it was ordered."""
    return dict(rows(call.db, "SELECT thing_id, ordered_on FROM pantry_ordered WHERE until > ?", str(call.now.date())))


def warnings(db: Database) -> list[tuple[int | None, str]]:
    """Each thing that is warned of, with its alert's key."""
    return rows(db, "SELECT thing_id, alert_key FROM pantry_warnings")


def set_warnings(db: Database, wanted: set[tuple[int | None, str]]) -> None:
    noted = set(warnings(db))
    db.executemany("DELETE FROM pantry_warnings WHERE thing_id = ? AND alert_key = ?", list(noted - wanted))
    db.executemany("INSERT INTO pantry_warnings VALUES (?, ?)", list(wanted - noted))


def retire_warning(db: Database, alert_key: str, said_on: date) -> None:
    db.execute("DELETE FROM pantry_warnings WHERE alert_key = ?", (alert_key,))
    db.execute("INSERT INTO pantry_warned VALUES (1, ?1) ON CONFLICT DO UPDATE SET day = max(day, ?1)", (str(said_on),))


def warned_through(db: Database) -> str:
    return first(db, "SELECT day FROM pantry_warned") or ""
