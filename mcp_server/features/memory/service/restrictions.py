"""Changes to people's allergies, diets and dislikes from what was said, and their read-back."""

from collections.abc import Sequence

from mcp_server.core.call import Call
from mcp_server.features import people
from mcp_server.features.memory.model.claims import Claim, can_be_checked, is_a_liking
from mcp_server.features.memory.service import removals
from mcp_server.features.memory.service.removals import Lifting
from mcp_server.features.people import MEDICAL, SOMEONE, Person, Restriction
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.words import capitalised, key

_ONE_AT_A_TIME = frozenset({"vegetarian", "lacto-vegetarian", "ovo-vegetarian", "vegan", "pescatarian"})


def add(call: Call, claims: Sequence[Claim]) -> list[str]:
    """Store the claims that hold. Returns the sentences to say."""
    said = []
    for who in dict.fromkeys(claim.who for claim in claims if claim.holds):
        theirs = [Restriction(claim.kinds[0], claim.what) for claim in claims if claim.holds and claim.who == who]
        said += restrict(call, people.meet(call.db, who.name, who.relation), theirs)
    return said


def restrict(call: Call, before: Person, restrictions: Sequence[Restriction]) -> list[str]:
    new = [each for each in restrictions if not _has(before, each)]
    for each in new:
        people.restrict(call, before, each)
    person = people.reread(call.db, before.id)
    # Every allergy is read back, old and new, so that nobody takes a second one to have replaced the first.
    kinds = {each.kind for each in restrictions} & set(MEDICAL)
    named = {(each.kind, each.covers) for each in restrictions}
    stored = [each for each in person.restrictions if each.kind in kinds or (each.kind, each.covers) in named]
    said = [f"{people.describe(person.name, stored)}."] if stored else []
    if unknown := [each.what for each in new if each.kind in MEDICAL and not can_be_checked(each.what)]:
        said.append(f"I don't know {write_list(unknown, 'or')} as a food, so I can only spot it by name.")
    if any(each.kind != "dislike" for each in new):
        said += call.emit(people.RestrictionLearnt(person))
    return said


def loosen(call: Call, claims: Sequence[Claim]) -> list[str]:
    """Take away what the claims deny or supersede, with approval where that is needed."""
    lifted: list[Lifting] = []
    said = []
    for claim in claims:
        person = people.find_person(call.db, claim.who.name)
        found = _contradicted(person, claim) if person else []
        affirmed = {(c.kinds[0], c.what) for c in claims if c.holds and c.who == claim.who}
        lifted += [e for e in found if e.leaving or (e.restriction.kind, e.restriction.what) not in affirmed]
        if not (claim.holds or found or is_a_liking(claim) or any(c.holds for c in claims if c.who == claim.who)):
            said.append(_nothing_to_lift(claim, person))
    lifted = list(dict.fromkeys(lifted))
    removals.lift(call, lifted)
    if lifted:
        said.append(f"I've removed {write_list(each.name for each in lifted)}.")
    for person_id in dict.fromkeys(each.person.id for each in lifted if each.restriction.kind in MEDICAL):
        person = people.reread(call.db, person_id)
        if left := person.having(*MEDICAL):
            said.append(f"{people.describe(person.name, left)}.")
    return said


def name_the_speaker(call: Call, claims: Sequence[Claim]) -> None:
    """These claims are now stored under a name, so the nameless copies can go."""
    if someone := people.find_person(call.db, SOMEONE):
        for claim in claims:
            people.lift(call.db, someone, Restriction(claim.kinds[0], claim.what))
        if not people.reread(call.db, someone.id).restrictions:
            people.remove(call.db, someone)


def _has(person: Person, restriction: Restriction) -> bool:
    return any(key(each.what) == key(restriction.what) for each in person.having(restriction.kind))


def _contradicted(person: Person, claim: Claim) -> list[Lifting]:
    if not claim.holds:
        return removals.liftings(person, claim.kinds, claim.what)
    if claim.kinds == ("diet",) and claim.what in _ONE_AT_A_TIME:
        return [Lifting(person, each) for each in person.having("diet") if each.what in _ONE_AT_A_TIME - {claim.what}]
    return []


def _nothing_to_lift(claim: Claim, person: Person | None) -> str:
    name = "you" if claim.who.name == SOMEONE else claim.who.name
    if person and claim.what and (others := removals.liftings(person, people.KINDS, claim.what)):
        return f"I've changed nothing: {people.describe(person.name, [each.restriction for each in others])}."
    return capitalised(f"I had no such {claim.kinds[0]} saved for {name}, so nothing has changed.")
