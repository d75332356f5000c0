"""What other features may ask of the pantry, and do to it."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from fractions import Fraction

from mcp_server.core.call import Call
from mcp_server.core.region import has_imperial_pints
from mcp_server.features import lists
from mcp_server.features.food import aisle_of
from mcp_server.features.pantry import shelf
from mcp_server.features.pantry.forecast import RECENT_PURCHASES, Usual, usual
from mcp_server.features.pantry.shopping import list_for_shopping
from mcp_server.features.pantry.things import Level, Thing, drawn_on, seen
from mcp_server.spoken.lists import write_some
from mcp_server.spoken.quantities import read_unit


def use(call: Call, ingredients: Iterable[tuple[str, float | Fraction | None, str]]) -> list[str]:
    """Take a cooked meal's ingredients, each a name, amount and unit, out of the pantry. Returns what to say of it."""
    known = shelf.everything(call.db)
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
        known.put(shelf.save(call, replace(after, volunteered=after.volunteered or not after.on_hand)))
        if not after.on_hand:
            finished.append(thing.name)
    remarks = [f"That was the last of the {write_some(finished, 4)}."] if finished else []
    if unmeasured:
        remarks.append(f"I couldn't work out how much {write_some(unmeasured, 3)} that took, so my count stands.")
    return remarks


def mark_out(call: Call, names: Iterable[str], *, level: Level = Level.OUT) -> list[lists.Item]:
    """Someone says that these are gone, or low. Returns the items that this added to the shopping list."""
    known = shelf.everything(call.db)
    wanted = list(names)
    for name in wanted:
        # Out of cheese is out of cheddar too, but out of basil is not out of dried basil.
        kinds = [kind for kind in known.kinds_of(name) if level == Level.OUT and aisle_of(kind.name) == aisle_of(name)]
        for thing in dict.fromkeys([known.meant_by(name), *kinds]):
            known.put(shelf.save(call, replace(seen(thing, call.now.date(), level), volunteered=True)))
    return list_for_shopping(call, wanted)


def mark_ordered(call: Call, names: Iterable[str], until: date) -> None:
    """Stop warning of these until that day, or until they are bought. Stock and forecast stay as they are."""
    known = shelf.everything(call.db)
    marks = [(thing.id, str(call.now.date()), str(until)) for name in names if (thing := known.find(name))]
    call.db.executemany("INSERT OR REPLACE INTO pantry_ordered VALUES (?, ?, ?)", marks)


def usual_purchases(call: Call, names: Iterable[str]) -> dict[str, Usual | None]:
    """By name. None if it has never been bought, and no product has been chosen for it."""
    known = shelf.everything(call.db)
    things = {name: known.find(name) for name in names}
    return {name: _usual(call, thing) if thing else None for name, thing in things.items()}


def _usual(call: Call, thing: Thing) -> Usual | None:
    """The last few purchases settle it, unless some of them name no product or no amount."""
    latest = shelf.purchases(call.db, thing, RECENT_PURCHASES)
    is_enough = all(each.amount and (each.product or thing.usual_product) for each in latest)
    return usual(thing, latest if is_enough else shelf.purchases(call.db, thing))


def set_usual_product(call: Call, name: str, product: str) -> None:
    thing = shelf.everything(call.db).find(name) or Thing(name)
    shelf.save(call, replace(thing, usual_product=product))
