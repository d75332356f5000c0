"""Using and buying things, for tools and other features, and keeping the shopping list in step."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from fractions import Fraction

from mcp_server.core.call import Call
from mcp_server.core.region import has_imperial_pints
from mcp_server.features import lists
from mcp_server.features.food import aisle_of
from mcp_server.features.pantry import store
from mcp_server.features.pantry.model.forecast import RATE_PURCHASES, RECENT_PURCHASES, Usual, left_over, usual
from mcp_server.features.pantry.model.lots import Lot
from mcp_server.features.pantry.model.names import same_thing
from mcp_server.features.pantry.model.things import MOST_AMOUNT, Level, Purchase, Thing, drawn_on, restocked, seen
from mcp_server.spoken.lists import write_some
from mcp_server.spoken.quantities import Quantity, read_unit


@dataclass(frozen=True)
class Bought:
    was: Thing
    became: Thing
    ticked: bool
    """It was on the shopping list."""


def use(call: Call, ingredients: Iterable[tuple[str, float | Fraction | None, str]]) -> list[str]:
    """Take a cooked meal's ingredients, each a name, amount and unit, out of the pantry. Returns what to say of it."""
    known = store.everything(call.db)
    today, imperial = call.now.date(), has_imperial_pints(call)
    finished, unmeasured = [], []
    for name, amount, unit in ingredients:
        thing = known.supply(name)
        if thing is None or not any(lot.amount for lot in thing.all_lots) or not amount:
            continue
        after = drawn_on(thing, float(amount), read_unit(unit) or unit, today, imperial=imperial)
        if after is None:
            unmeasured.append(thing.name)
            continue
        known.put(store.save(call, replace(after, volunteered=after.volunteered or not after.on_hand)))
        if not after.on_hand:
            finished.append(thing.name)
    remarks = [f"That was the last of the {write_some(finished, 4)}."] if finished else []
    if unmeasured:
        remarks.append(f"I couldn't work out how much {write_some(unmeasured, 3)} that took, so my count stands.")
    return remarks


def mark_out(call: Call, names: Iterable[str], *, level: Level = Level.OUT) -> list[lists.Item]:
    """Someone says that these are gone, or low. Returns the items that this added to the shopping list."""
    known = store.everything(call.db)
    wanted = list(names)
    for name in wanted:
        # Out of cheese is out of cheddar too, but out of basil is not out of dried basil.
        kinds = [kind for kind in known.kinds_of(name) if level == Level.OUT and aisle_of(kind.name) == aisle_of(name)]
        for thing in dict.fromkeys([known.meant_by(name), *kinds]):
            known.put(store.save(call, replace(seen(thing, call.now.date(), level), volunteered=True)))
    return list_for_shopping(call, wanted)


def usual_purchases(call: Call, names: Iterable[str]) -> dict[str, Usual | None]:
    """By name. None if it has never been bought, and no product has been chosen for it."""
    known = store.everything(call.db)
    things = {name: known.find(name) for name in names}
    return {name: _usual(call, thing) if thing else None for name, thing in things.items()}


def _usual(call: Call, thing: Thing) -> Usual | None:
    """The last few purchases settle it, unless some of them name no product or no amount."""
    latest = store.purchases(call.db, thing, RECENT_PURCHASES)
    is_enough = all(each.amount and (each.product or thing.usual_product) for each in latest)
    return usual(thing, latest if is_enough else store.purchases(call.db, thing))


def set_usual_product(call: Call, name: str, product: str) -> None:
    thing = store.everything(call.db).find(name) or Thing(name)
    store.save(call, replace(thing, usual_product=product))


def list_for_shopping(call: Call, names: Iterable[str]) -> list[lists.Item]:
    """Returns the items that were not there already."""
    return [lists.put(call, lists.SHOPPING, Quantity(None, "", name)) for name in names if not _listed(call, name)]


def buy(call: Call, name: str, purchase: Purchase, expires: date | None = None) -> Bought:
    """Record a purchase that someone reports, as a lot of its own if its date or its unit sets it apart."""
    if listed := sorted(_listed(call, name), key=lambda item: item.quantity.unit != purchase.unit)[:1]:
        lists.tick(call, listed)
    thing = store.everything(call.db).find(name) or Thing(name)
    # A tick today, just now or in the shop, was this same purchase.
    if (tick := store.last_tick(call.db, thing)) and tick[1].day == call.now.date():
        thing = store.take_back_tick(call, thing)
        if purchase.amount is None:
            purchase = replace(purchase, amount=tick[1].amount, unit=tick[1].unit)
    return Bought(thing, _stock_up(call, thing, purchase, has_imperial_pints(call), expires), bool(listed))


def on_ticked(call: Call, event: lists.ItemsTicked) -> None:
    known, imperial = store.everything(call.db), has_imperial_pints(call)
    for item in event.items:
        if item.list == lists.SHOPPING:
            name, amount = item.quantity.thing, item.quantity.amount
            size = (float(amount), item.quantity.unit) if amount and amount <= MOST_AMOUNT else (None, "")
            was = known.find(name) or Thing(name)
            known.put(became := _stock_up(call, was, Purchase(call.now.date(), *size), imperial))
            store.note_tick(call.db, item.id, was, became)


def on_unticked(call: Call, event: lists.ItemsUnticked) -> None:
    known = store.everything(call.db)
    for item in event.items:
        thing = known.find(item.quantity.thing)
        if thing and (tick := store.last_tick(call.db, thing)) and tick[0] == item.id:
            known.put(store.take_back_tick(call, thing))


def _stock_up(call: Call, thing: Thing, purchase: Purchase, imperial: bool, expires: date | None = None) -> Thing:
    earlier = store.purchases(call.db, thing, RATE_PURCHASES)
    day, lot = purchase.day, Lot(purchase.amount, purchase.unit, expires)
    if not thing.known_on or thing.known_on <= day:
        lots = [*left_over(thing, earlier, store.forecast_of(call.db, thing), day, imperial=imperial), lot]
    elif thing.on_hand and earlier and earlier[-1].day == thing.known_on:  # only added to since, not counted
        day, lots = thing.known_on, [lot, *thing.all_lots]
    else:  # the stock has been seen since, with this in it
        return store.save(call, thing, [purchase])
    return store.save(call, restocked(thing, day, lots, imperial=imperial), [purchase], imperial=imperial)


def _listed(call: Call, name: str) -> list[lists.Item]:
    return [item for item in lists.open_items(call.db, lists.SHOPPING) if same_thing(item.quantity.thing, name)]
