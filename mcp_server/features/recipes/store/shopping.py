"""SQL for the dishes that have been shopped for, and their shares of each item on the list."""

from collections.abc import Sequence
from datetime import date, timedelta
from fractions import Fraction

from mcp_server.core.call import Call
from mcp_server.core.store import Database, rows
from mcp_server.features import lists
from mcp_server.features.recipes.model.supplies import Batch
from mcp_server.spoken.quantities import Quantity

UNPLANNED_DAYS = 7
"""A dish that was shopped for but never planned has a claim on the pantry for this long, or until it is cooked."""


def on_ticked(call: Call, event: lists.ItemsTicked) -> None:
    """What was listed for a dish is in the pantry now, and the item may be listed again for something else."""
    call.db.executemany("DELETE FROM shopped_amounts WHERE item_id = ?", [(item.id,) for item in event.items])


def shares(call: Call) -> dict[int, list[tuple[Fraction, str]]]:
    shares: dict[int, list[tuple[Fraction, str]]] = {}
    sql = "SELECT item_id, amount, unit FROM shopped_amounts WHERE until >= ?"
    for item_id, amount, unit in rows(call.db, sql, str(call.now.date())):
        shares.setdefault(item_id, []).append((Fraction(amount), unit))
    return shares


def note_dishes(call: Call, batches: Sequence[Batch]) -> list[str]:
    """Gives the days until which they count as shopped for."""
    for table in ("shopped_dishes", "shopped_amounts"):
        call.db.execute(f"DELETE FROM {table} WHERE until < ?", (str(call.local(call.steady_instant).date()),))
    until = {batch.day: str(batch.day or call.now.date() + timedelta(UNPLANNED_DAYS)) for batch in batches}
    for batch in batches:
        call.db.execute("DELETE FROM shopped_dishes WHERE recipe_id = ? AND day = ''", (batch.recipe.id,))
        row = (batch.recipe.id, str(batch.day or ""), str(batch.factor), until[batch.day])
        call.db.execute("INSERT OR REPLACE INTO shopped_dishes VALUES (?, ?, ?, ?)", row)
    return list(until.values())


def dishes_on(db: Database, day: date) -> list[tuple[str, str, str, str]]:
    return rows(
        db, "SELECT recipe_id, day, factor, until FROM shopped_dishes WHERE until >= ? ORDER BY rowid", str(day)
    )


def note_share(db: Database, item_id: int, share: Quantity, until: str) -> None:
    db.execute("INSERT INTO shopped_amounts VALUES (NULL, ?, ?, ?, ?)", (item_id, str(share.amount), share.unit, until))
