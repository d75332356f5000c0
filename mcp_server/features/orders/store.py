"""SQL for drafts, orders that were handed off, and usual products."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from mcp_server.core import wire
from mcp_server.core.call import Call
from mcp_server.core.store import Database, first, rows
from mcp_server.features import pantry
from mcp_server.features.orders.model import Change, Line
from mcp_server.spoken.words import key

DRAFT_SECONDS = 24 * 3600
"""A draft that nobody has touched for this long is forgotten, with its changes."""
ON_ORDER_SECONDS = 3 * 24 * 3600


@dataclass(frozen=True)
class HandOff:
    id: int
    at: float
    shop: str
    """The setting as it then was."""
    message_id: str
    lines: tuple[Line, ...]


def draft_id(call: Call, within_seconds: float = DRAFT_SECONDS) -> int | None:
    sql = "SELECT id FROM orders WHERE handed_off_at IS NULL AND touched_at > ?"
    found: int | None = first(call.db, sql, call.instant - within_seconds)
    return found


def open_draft(call: Call) -> int:
    if order_id := draft_id(call):
        call.db.execute("UPDATE orders SET touched_at = ? WHERE id = ?", (call.instant, order_id))
        return order_id
    discard_draft(call.db)
    return int(first(call.db, "INSERT INTO orders (touched_at) VALUES (?) RETURNING id", call.instant))


def discard_draft(db: Database) -> None:
    db.execute("DELETE FROM orders WHERE handed_off_at IS NULL")


def changes(db: Database, order_id: int) -> list[Change]:
    found = rows(db, "SELECT change FROM order_changes WHERE order_id = ? ORDER BY id", order_id)
    return [wire.loads(Change, text) for (text,) in found]


def note_change(db: Database, order_id: int, change: Change) -> None:
    """In place of whatever was said of the same thing."""
    same = (each.name for each in changes(db, order_id) if pantry.same_thing(each.name, change.name))
    db.execute(
        "INSERT INTO order_changes VALUES (NULL, ?, ?, ?) ON CONFLICT DO UPDATE SET change = excluded.change",
        (order_id, next(same, change.name), wire.dumps(change)),
    )


def products(db: Database, order_id: int) -> dict[str, str]:
    """By thing, the product chosen for this draft alone. Empty: any will do."""
    return dict(rows(db, "SELECT name, product FROM order_products WHERE order_id = ?", order_id))


def note_product(db: Database, order_id: int, name: str, product: str) -> None:
    same = (each for each in products(db, order_id) if pantry.same_thing(each, name))
    sql = "INSERT INTO order_products VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET product = excluded.product"
    db.execute(sql, (order_id, next(same, name), product))


def any_will_do(db: Database) -> list[str]:
    return [name for (name,) in rows(db, "SELECT name FROM order_any_product")]


def note_any_will_do(db: Database, names: Iterable[str]) -> None:
    db.executemany("INSERT OR IGNORE INTO order_any_product VALUES (?, ?)", [(key(name), name) for name in names])


def record(db: Database, order: HandOff) -> None:
    sql = "UPDATE orders SET handed_off_at = ?, shop = ?, message_id = ? WHERE id = ?"
    db.execute(sql, (order.at, order.shop, order.message_id, order.id))
    db.execute("DELETE FROM order_changes WHERE order_id = ?", (order.id,))
    db.execute("DELETE FROM order_products WHERE order_id = ?", (order.id,))
    db.executemany(
        "INSERT INTO order_lines (order_id, name, line) VALUES (?, ?, ?)",
        [(order.id, line.name, wire.dumps(line)) for line in order.lines],
    )


def last_hand_off(db: Database) -> HandOff | None:
    sql = "SELECT id, handed_off_at, shop, message_id FROM orders WHERE handed_off_at IS NOT NULL ORDER BY id DESC"
    for order_id, at, shop, message_id in rows(db, f"{sql} LIMIT 1"):
        lines = rows(db, "SELECT line FROM order_lines WHERE order_id = ? ORDER BY id", order_id)
        return HandOff(order_id, at, shop, message_id, tuple(wire.loads(Line, text) for (text,) in lines))
    return None


def on_order(call: Call, within_seconds: float = ON_ORDER_SECONDS) -> dict[int, Line]:
    """By id, the lines that were handed off lately and are not known to have come."""
    sql = (
        "SELECT order_lines.id, line FROM orders CROSS JOIN order_lines ON order_id = orders.id "
        "WHERE handed_off_at > ? AND NOT arrived ORDER BY order_lines.id"
    )
    return {line_id: _line(text) for line_id, text in rows(call.db, sql, call.instant - within_seconds)}


@lru_cache(maxsize=1024)  # each draft, and each look at the alerts, reads the same ones
def _line(text: str) -> Line:
    return wire.loads(Line, text)


def note_arrived(db: Database, line_ids: Iterable[int]) -> None:
    db.executemany("UPDATE order_lines SET arrived = 1 WHERE id = ?", [(line_id,) for line_id in line_ids])


def declined_at(db: Database) -> float:
    return float(first(db, "SELECT at FROM order_declined") or 0)


def note_declined(call: Call) -> None:
    call.db.execute("INSERT INTO order_declined VALUES (1, ?1) ON CONFLICT DO UPDATE SET at = ?1", (call.instant,))
