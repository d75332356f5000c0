"""What is in the house, what was bought, and when the staples will run out."""

from collections.abc import Iterator
from pathlib import Path

from mcp_server.core.call import Call
from mcp_server.core.feature import Feature
from mcp_server.core.ui.tiles import MenuEntry
from mcp_server.features import lists
from mcp_server.features.pantry import shelf, shopping, warning
from mcp_server.features.pantry.changing import offer_pantry_update, update_pantry
from mcp_server.features.pantry.demo import seed
from mcp_server.features.pantry.forecast import Usual
from mcp_server.features.pantry.keeping import mark_ordered, mark_out, set_usual_product, use, usual_purchases
from mcp_server.features.pantry.naming import family_of, identity, is_food, same_thing
from mcp_server.features.pantry.readers import READERS
from mcp_server.features.pantry.reading import VIEW, get_pantry
from mcp_server.features.pantry.shelf import holds_anything, stock
from mcp_server.features.pantry.spreadsheets import IMPORTERS
from mcp_server.features.pantry.things import Level, Stock, Thing, still_good
from mcp_server.features.pantry.tile import tiles
from mcp_server.features.pantry.warning import RunOut, run_out_alerts, running_out

__all__ = [
    "FEATURE",
    "Level",
    "RunOut",
    "Stock",
    "Thing",
    "Usual",
    "family_of",
    "holds_anything",
    "identity",
    "mark_ordered",
    "mark_out",
    "run_out_alerts",
    "running_out",
    "same_thing",
    "set_usual_product",
    "still_good",
    "stock",
    "use",
    "usual_purchases",
]

MOST_VOCABULARY = 200


def _vocabulary(call: Call) -> Iterator[tuple[str, str]]:
    """Only the names that the food table lacks need learning."""
    return (("pantry", name) for name in shelf.recent_names(call.db, MOST_VOCABULARY) if not is_food(name))


FEATURE = Feature(
    Path(__file__).parent,
    tools=(get_pantry, update_pantry, offer_pantry_update),
    help="keep track of the pantry",
    readers=READERS,
    vocabulary=_vocabulary,
    alerts=run_out_alerts,
    briefing=warning.briefing,
    tick=warning.note_warnings,
    importers=IMPORTERS,
    resources={"trivet://pantry": VIEW},
    demo=seed,
    handlers={lists.ItemsTicked: shopping.on_ticked, lists.ItemsUnticked: shopping.on_unticked},
    tiles=tiles,
    menu=(MenuEntry("Pantry", "jar", VIEW),),
)
