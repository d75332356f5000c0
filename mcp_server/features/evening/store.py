"""SQL for each day's cook, and for the dinners that have been judged."""

from datetime import date

from mcp_server.core.call import Call
from mcp_server.core.store import Database, first
from mcp_server.features.evening.model import Evening
from mcp_server.features.evening.settings import COOK


def cook_on(call: Call, day: date) -> str:
    return str(first(call.db, "SELECT name FROM evening_cooks WHERE day = ?", str(day)) or COOK.get(call.db))


def set_cook_on(db: Database, day: date, name: str) -> None:
    db.execute("INSERT INTO evening_cooks VALUES (?1, ?2) ON CONFLICT DO UPDATE SET name = ?2", (str(day), name))


def drop_cooks_through(db: Database, day: date) -> None:
    db.execute("DELETE FROM evening_cooks WHERE day <= ?", (str(day),))


def is_settled(call: Call, evening: Evening) -> bool:
    return bool(first(call.db, "SELECT 1 FROM evening_settled WHERE cause = ?", evening.cause))


def settle(call: Call, evening: Evening) -> None:
    assert evening.recipe is not None
    call.db.execute("DELETE FROM evening_settled WHERE day < ?", (str(evening.day),))
    row = (evening.cause, str(evening.day), evening.recipe.id, bool(evening.fits))
    call.db.execute("INSERT OR IGNORE INTO evening_settled VALUES (?, ?, ?, ?)", row)


def once_fitted(db: Database, day: date, recipe_id: str) -> bool:
    sql = "SELECT 1 FROM evening_settled WHERE day = ? AND recipe_id = ? AND fitted"
    return bool(first(db, sql, str(day), recipe_id))
