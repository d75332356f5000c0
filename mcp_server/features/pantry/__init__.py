"""What is in the house, what was bought, and when the staples will run out."""

from pathlib import Path

from mcp_server.core.feature import Feature
from mcp_server.features import lists
from mcp_server.features.pantry import shopping, warning
from mcp_server.features.pantry.forecast import Usual
from mcp_server.features.pantry.keeping import mark_out, set_usual_product, use, usual_purchase
from mcp_server.features.pantry.naming import same_thing
from mcp_server.features.pantry.shelf import stock
from mcp_server.features.pantry.things import Level, Stock, Thing
from mcp_server.features.pantry.warning import RunOut, running_out

__all__ = [
    "FEATURE",
    "Level",
    "RunOut",
    "Stock",
    "Thing",
    "Usual",
    "mark_out",
    "running_out",
    "same_thing",
    "set_usual_product",
    "stock",
    "use",
    "usual_purchase",
]

FEATURE = Feature(
    Path(__file__).parent,
    briefing=warning.briefing,
    handlers={lists.ItemsTicked: shopping.on_ticked},
)
