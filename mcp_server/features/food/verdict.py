"""The one check: a dish's ingredients against the people who will eat it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from mcp_server.features.food.allergies import allergens_named, is_not_eaten, kin_of, read_allergen
from mcp_server.features.food.diets import Diet, find_diet
from mcp_server.features.food.foods import words_of
from mcp_server.features.food.reading import Reading, foods_in

Kind = Literal["allergy", "diet", "dislike"]
_KINDS: tuple[Kind, ...] = ("allergy", "diet", "dislike")
MEAT_WITH_MILK = "meat with milk"


@dataclass(frozen=True)
class Eater:
    name: str
    allergies: tuple[str, ...] = ()
    diets: tuple[str, ...] = ()
    dislikes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Conflict:
    person: str
    ingredient: str  # the line, as it was given
    kind: Kind
    what: str  # the person's allergy, diet or dislike: "cashew", "vegetarian"
    certain: bool  # False for "often contains", and for a food akin to the one that the person is allergic to
    found: str  # what the ingredient holds: "tree nuts", "meat"
    food: str  # the food in the line that holds it
    rules_out: bool
    akin: bool = False


@dataclass(frozen=True)
class Verdict:
    eaters: tuple[Eater, ...] = ()
    conflicts: tuple[Conflict, ...] = ()  # the gravest first
    unread: tuple[str, ...] = ()  # ingredient lines
    unchecked: tuple[tuple[str, str], ...] = ()  # a person, and an allergy or diet of theirs that the table lacks

    @property
    def ruled_out(self) -> bool:
        """Any allergen, even "often"; what a diet certainly forbids; or what a diet kept for health often does."""
        return any(conflict.rules_out for conflict in self.conflicts)

    @property
    def cant_tell(self) -> bool:
        return bool(self.unread)

    @property
    def clear(self) -> bool:
        """Everything was read and checked, and nothing came up but dislikes. Not a promise of safety."""
        return not (self.unread or self.unchecked) and all(conflict.kind == "dislike" for conflict in self.conflicts)


def check(ingredients: Iterable[str], eaters: Iterable[Eater]) -> Verdict:
    """Check ingredient lines, product names or a dish's name against each eater."""
    given = [ingredients] if isinstance(ingredients, str) else ingredients
    lines = {line: foods_in(line) for line in given if line.strip()}
    people = tuple(eaters)
    conflicts: list[Conflict] = []
    unchecked: list[tuple[str, str]] = []
    for eater in people:
        for allergy in (name for said in eater.allergies for name in read_allergen(said)):
            conflicts.extend(_avoiding(eater.name, "allergy", allergy, lines))
            named, unknown = allergens_named(words_of(allergy))
            if (unknown or not named) and not is_not_eaten(allergy):
                unchecked.append((eater.name, allergy))
        for said in eater.diets:
            if diet := find_diet(said):
                conflicts.extend(_keeping(eater.name, diet, lines))
            else:
                unchecked.append((eater.name, said))
        for dislike in (name for said in eater.dislikes for name in read_allergen(said)):
            conflicts.extend(found for found in _avoiding(eater.name, "dislike", dislike, lines) if found.certain)
    conflicts.sort(key=lambda conflict: (not conflict.rules_out, _KINDS.index(conflict.kind), not conflict.certain))
    # Knowing no ingredients is not knowing that there is nothing in it.
    unread = tuple(line for line, reading in lines.items() if not reading.is_read) if lines else ("the ingredients",)
    return Verdict(people, tuple(dict.fromkeys(conflicts)), unread, tuple(unchecked))


def _avoiding(person: str, kind: Kind, what: str, lines: dict[str, Reading]) -> Iterator[Conflict]:
    words = words_of(what)
    named, unknown = allergens_named(words)
    grave = kind == "allergy"
    kin = [group for name in named if grave and (group := kin_of(name))]
    for line, reading in lines.items():
        if unknown and f" {' '.join(words)} " in f" {' '.join(words_of(line))} ":
            yield Conflict(person, line, kind, what, True, what, what, grave)
        elif unknown and not grave:
            continue
        elif hit := _first(named, reading):
            found, food, certain = hit
            yield Conflict(person, line, kind, what, certain, found, food, grave)
        elif hit := _first(kin, reading):
            found, food, certain = hit
            yield Conflict(person, line, kind, what, False, found, food, grave, akin=certain)


def _keeping(person: str, diet: Diet, lines: dict[str, Reading]) -> Iterator[Conflict]:
    has_milk = any("milk" in reading.contains for reading in lines.values())
    for line, reading in lines.items():
        hit = _first(diet.avoids, reading)
        if diet.name == "kosher" and has_milk and "meat" in reading.contains and not (hit and hit[2]):
            yield Conflict(person, line, "diet", diet.name, True, MEAT_WITH_MILK, MEAT_WITH_MILK, True)
        elif hit:
            found, food, certain = hit
            yield Conflict(person, line, "diet", diet.name, certain, found, food, certain or diet.strict)


def _first(names: Iterable[str], reading: Reading) -> tuple[str, str, bool] | None:
    """The first of the names that the line holds, the food that holds it, and whether it certainly does."""
    hits = [
        (name, food.name, name in food.contains)
        for name in names
        for food in reading.foods
        if name in food.contains or name in food.often
    ]
    return max(hits, key=lambda hit: hit[2], default=None)
