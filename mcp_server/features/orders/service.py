"""Working out the draft: what is wanted, less what is on order, with what people have changed."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import timedelta
from fractions import Fraction
from functools import lru_cache

from mcp_server.core.call import Call
from mcp_server.core.region import has_imperial_pints
from mcp_server.features import food, lists, pantry, people, recipes
from mcp_server.features.orders import store
from mcp_server.features.orders.model import Draft, Want, line_for
from mcp_server.spoken.quantities import Quantity

MEAL_DAYS = 7
ASKED_FOR = "asked for"
ARRIVES_WITHIN_SECONDS = 14 * 24 * 3600


class Names:
    """Names of things, to look up by any other name of the same thing."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self._by_identity: dict[str, list[str]] = {}
        for name in names:
            self.add(name)

    def __contains__(self, name: str) -> bool:
        return self.find(name) is not None

    def add(self, name: str) -> str:
        self._by_identity.setdefault(pantry.identity(name), []).append(name)
        return name

    def find(self, name: str) -> str | None:
        alike = self._by_identity.get(pantry.identity(name), ())
        return next((each for each in alike if pantry.same_thing(each, name)), None)


def work_out(call: Call, order_id: int) -> Draft:
    changes = store.changes(call.db, order_id)
    asked = [Want(Quantity(Fraction(it.amount) if it.amount else None, it.unit, it.name), ASKED_FOR) for it in changes]
    ordered = Names(line.name for line in store.on_order(call).values())
    chosen, stock = store.products(call.db, order_id), pantry.stock(call)
    specified, familiar = Names(chosen), Names([*chosen, *store.any_will_do(call.db)])
    eaters, imperial = people.eaters(call.db), has_imperial_pints(call)
    lines, left_out, on_order = [], [], []
    wanted = _by_thing([*_wants(call), *asked])
    usuals = pantry.usual_purchases(call, wanted)
    for name, wants in wanted.items():
        change = next((each for each in changes if pantry.same_thing(each.name, name)), None)
        if change and change.left_out:
            left_out.append(name)
        elif not change and name in ordered:
            on_order.append(name)
        else:
            usual = usuals[name]
            if product := chosen.get(specified.find(name) or ""):
                usual = replace(usual, product=product) if usual else pantry.Usual(product, None, "")
            counted = [want for want in wants if want.reason == ASKED_FOR] if change and change.amount else wants
            line = line_for(name, counted, usual, imperial=imperial)
            if change and change.packs:
                line = replace(line, packs=change.packs)
            is_new = usual is None and name not in familiar and not ((thing := stock.find(name)) and thing.on_hand)
            # A brand's name is never in the food table, so words that were not read are no warning.
            warning = _warning(line.label, tuple(eaters))
            lines.append(replace(line, is_new=is_new, warning=warning))
    matters = any(eater.allergies for eater in eaters)
    unchecked = [line.name for line in lines if matters and not line.warning and not food.foods_in(line.name).is_read]
    return Draft(order_id, tuple(lines), tuple(left_out), tuple(on_order), tuple(unchecked))


@lru_cache(maxsize=2048)  # one call works the same draft out several times
def _warning(label: str, eaters: tuple[food.Eater, ...]) -> str:
    return food.word_conflicts(food.check([label], eaters))


def _wants(call: Call) -> Iterator[Want]:
    for each in pantry.running_out(call):
        yield Want(Quantity(None, "", each.name), "out" if each.is_out else "running out")
    for item in lists.open_items(call.db, lists.SHOPPING):
        yield Want(item.quantity, "on the list")
    today = call.now.date()
    planned = recipes.batches_of(recipes.planned(call, today, today + timedelta(MEAL_DAYS - 1)))
    for lack in recipes.lacks(call, planned):
        yield Want(lack.unlisted or Quantity(None, "", lack.name), "for the meal plan", for_recipe=True)


def _by_thing(wants: Iterable[Want]) -> dict[str, list[Want]]:
    grouped: dict[str, list[Want]] = {}
    names = Names()
    for want in wants:
        thing = want.quantity.thing
        grouped.setdefault(names.find(thing) or names.add(thing), []).append(want)
    return grouped


def on_ticked(call: Call, event: lists.ItemsTicked) -> None:
    """What has been bought is no longer on its way, so it can be ordered again."""
    bought = Names(item.quantity.thing for item in event.items if item.list == lists.SHOPPING)
    waiting = store.on_order(call, ARRIVES_WITHIN_SECONDS)
    store.note_arrived(call.db, [line_id for line_id, line in waiting.items() if line.name in bought])
