"""The removal of restrictions. Every route but undo comes through here, and so through the approval gate."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from mcp_server.core import approvals
from mcp_server.core.call import Call
from mcp_server.features import food, people
from mcp_server.features.people import Person, Restriction
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.words import key


@dataclass(frozen=True)
class Lifting:
    person: Person
    restriction: Restriction
    leaving: tuple[str, ...] = ()
    """Lifting "peanuts" from an allergy to "nuts" leaves tree nuts."""

    @property
    def name(self) -> str:
        left = f", leaving {write_list(self.leaving)}" if self.leaving else ""
        return people.name_of(self.person.name, self.restriction) + left


def liftings(person: Person, kinds: Sequence[people.Kind], what: str) -> list[Lifting]:
    """What would go if this person had no such restriction. With no `what`, all of those kinds."""
    found = []
    for held in person.having(*kinds):
        if held.kind == "diet":
            if (
                not what
                or held.what in (what, food.read_diet(what), food.read_diet(f"no {what}"))
                or _rules_out(held, what)
            ):
                found.append(Lifting(person, held))
        elif not what:
            found.append(Lifting(person, held))
        elif held.covers & (denied := Restriction(held.kind, what).covers):
            left = tuple(name for name in food.read_allergen(held.what) if key(name) not in denied)
            found.append(Lifting(person, held, left))
    return found


def _rules_out(diet: Restriction, what: str) -> bool:
    """Whoever "eats meat again" is no longer vegetarian."""
    return what in ("meat", "no meat") and diet.what.endswith(("vegetarian", "vegan", "pescatarian"))


def require(
    call: Call,
    verb: str,
    names: Sequence[str],
    details: Sequence[str] = (),
    *,
    losing: Iterable[Restriction] = (),
    has_secret: bool = False,
) -> None:
    needs_pin = has_secret or any(each.kind in people.MEDICAL for each in losing)
    approvals.require(
        call, approvals.Terms(f"{verb} {write_list(names)}", tuple(details or names), needs_pin=needs_pin)
    )


def lift(call: Call, lifted: Sequence[Lifting]) -> None:
    if any(each.restriction.is_guarded(from_person=call.caller.is_person) for each in lifted):
        require(call, "remove", [each.name for each in lifted], losing=(each.restriction for each in lifted))
    carry_out(call, lifted)


def carry_out(call: Call, lifted: Sequence[Lifting]) -> None:
    """Only after the gate."""
    for each in lifted:
        people.lift(call.db, each.person, each.restriction)
    for each in lifted:
        others = [other for other in lifted if (other.person, other.restriction) == (each.person, each.restriction)]
        for what in each.leaving:
            if all(what in other.leaving for other in others):
                people.restrict(call, each.person, Restriction(each.restriction.kind, what))
