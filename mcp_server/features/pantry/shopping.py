"""Where the pantry meets the shopping list: what runs out goes on it, and what is ticked off it has been bought."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date

from mcp_server.core.call import Call
from mcp_server.core.region import has_imperial_pints
from mcp_server.features import lists
from mcp_server.features.pantry import shelf
from mcp_server.features.pantry.leftovers import RATE_PURCHASES, left_over
from mcp_server.features.pantry.lots import Lot
from mcp_server.features.pantry.naming import same_thing
from mcp_server.features.pantry.things import MOST_AMOUNT, Purchase, Thing, restocked
from mcp_server.spoken.quantities import Quantity


@dataclass(frozen=True)
class Bought:
    was: Thing
    became: Thing
    ticked: bool
    """It was on the shopping list."""


def list_for_shopping(call: Call, names: Iterable[str]) -> list[lists.Item]:
    """Returns the items that were not there already."""
    return [lists.put(call, lists.SHOPPING, Quantity(None, "", name)) for name in names if not _listed(call, name)]


def buy(call: Call, name: str, purchase: Purchase, expires: date | None = None) -> Bought:
    """Record a purchase that someone reports, as a lot of its own if its date or its unit sets it apart."""
    if listed := sorted(_listed(call, name), key=lambda item: item.quantity.unit != purchase.unit)[:1]:
        lists.tick(call, listed)
    thing = shelf.everything(call.db).find(name) or Thing(name)
    # A tick today, just now or in the shop, was this same purchase.
    if (tick := shelf.last_tick(call.db, thing)) and tick[1].day == call.now.date():
        thing = shelf.take_back_tick(call, thing)
        if purchase.amount is None:
            purchase = replace(purchase, amount=tick[1].amount, unit=tick[1].unit)
    return Bought(thing, _stock_up(call, thing, purchase, has_imperial_pints(call), expires), bool(listed))


def on_ticked(call: Call, event: lists.ItemsTicked) -> None:
    known, imperial = shelf.everything(call.db), has_imperial_pints(call)
    for item in event.items:
        if item.list == lists.SHOPPING:
            name, amount = item.quantity.thing, item.quantity.amount
            size = (float(amount), item.quantity.unit) if amount and amount <= MOST_AMOUNT else (None, "")
            was = known.find(name) or Thing(name)
            known.put(became := _stock_up(call, was, Purchase(call.now.date(), *size), imperial))
            shelf.note_tick(call.db, item.id, was, became)


def on_unticked(call: Call, event: lists.ItemsUnticked) -> None:
    known = shelf.everything(call.db)
    for item in event.items:
        thing = known.find(item.quantity.thing)
        if thing and (tick := shelf.last_tick(call.db, thing)) and tick[0] == item.id:
            known.put(shelf.take_back_tick(call, thing))


def _stock_up(call: Call, thing: Thing, purchase: Purchase, imperial: bool, expires: date | None = None) -> Thing:
    earlier = shelf.purchases(call.db, thing, RATE_PURCHASES)
    day, lot = purchase.day, Lot(purchase.amount, purchase.unit, expires)
    if not thing.known_on or thing.known_on <= day:
        lots = [*left_over(thing, earlier, shelf.forecast_of(call.db, thing), day, imperial=imperial), lot]
    elif thing.on_hand and earlier and earlier[-1].day == thing.known_on:  # only added to since, not counted
        day, lots = thing.known_on, [lot, *thing.all_lots]
    else:  # the stock has been seen since, with this in it
        return shelf.save(call, thing, [purchase])
    return shelf.save(call, restocked(thing, day, lots, imperial=imperial), [purchase], imperial=imperial)


def _listed(call: Call, name: str) -> list[lists.Item]:
    return [item for item in lists.open_items(call.db, lists.SHOPPING) if same_thing(item.quantity.thing, name)]
