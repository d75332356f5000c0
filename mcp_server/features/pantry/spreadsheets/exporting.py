"""The pantry and its purchases as the rows of a table."""

from collections.abc import Iterator, Sequence
from datetime import date

from mcp_server.core.documents import Cell
from mcp_server.core.store import Database
from mcp_server.features.pantry import shelf
from mcp_server.features.pantry.lots import Lot
from mcp_server.features.pantry.things import Level

PANTRY = ("item", "quantity", "unit", "status", "expires", "usual product", "counted on")
PURCHASES = ("purchase date", "item", "quantity", "unit", "product")


def pantry_rows(db: Database) -> Iterator[Sequence[Cell]]:
    yield PANTRY
    for thing in sorted(shelf.everything(db), key=lambda thing: thing.name.casefold()):
        if thing.level != Level.UNKNOWN or thing.usual_product:
            status = thing.level.value.replace("_", " ")
            for lot in [lot for lot in thing.all_lots if lot.amount != 0] or [Lot()]:
                yield thing.name, lot.amount, lot.unit, status, lot.expires, thing.usual_product, thing.known_on


def purchase_rows(db: Database) -> Iterator[Sequence[Cell]]:
    yield PURCHASES
    sql = (
        "SELECT day, name, bought.amount, bought.unit, product FROM pantry_purchases bought "
        "JOIN pantry_things things ON things.id = thing_id ORDER BY day, name, bought.id"
    )
    yield from ((date.fromisoformat(day), *rest) for day, *rest in db.execute(sql))
