"""Grocery orders: drafted from what the household needs, approved by a person, and handed off with links."""

from pathlib import Path

from mcp_server.core.feature import Feature
from mcp_server.core.replies import Step
from mcp_server.core.ui.sections import Section
from mcp_server.core.ui.tiles import MenuEntry
from mcp_server.features import lists
from mcp_server.features.orders import offering
from mcp_server.features.orders.changing import choose_shop, decline_order, draft_order
from mcp_server.features.orders.handing_off import hand_off_order, on_ticked, receive_order
from mcp_server.features.orders.readers import READERS
from mcp_server.features.orders.reading import get_order
from mcp_server.features.orders.shops import SHOP

__all__ = ["FEATURE"]

FEATURE = Feature(
    Path(__file__).parent,
    tools=(draft_order, get_order, decline_order, hand_off_order, receive_order, choose_shop),
    sections=(Section("Meals", settings=(SHOP,)),),
    settings=(SHOP,),
    help="draft the grocery order",
    readers=READERS,
    alerts=offering.alerts,
    handlers={lists.ItemsTicked: on_ticked},
    menu=(MenuEntry("Order", "cart", Step("get_order")),),
)
