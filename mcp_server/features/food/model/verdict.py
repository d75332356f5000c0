"""The food check: a dish's ingredients against the people who will eat it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from mcp_server.features.food.model.allergies import allergens_named, is_not_eaten, kin_of, read_allergen
from mcp_server.features.food.model.diets import Diet, find_diet
from mcp_server.features.food.model.dishes import foods_in_line, foods_in_name, known_as
from mcp_server.features.food.model.foods import words_of
from mcp_server.features.food.model.ingredients import Reading
from mcp_server.features.food.model.methods import foods_in_method
from mcp_server.features.food.model.omissions import leave_out

Kind = Literal["allergy", "diet", "dislike"]
_KINDS: tuple[Kind, ...] = ("allergy", "diet", "dislike")
MEAT_WITH_MILK = "meat with milk"
NO_INGREDIENTS = "the ingredients"
# A made food's row is written to miss none of these. Of anything else, such as garlic or celery, it may say nothing.
_ALWAYS_LISTED = frozenset(
    {"peanuts", "tree nuts", "milk", "eggs", "fish", "crustaceans", "molluscs", "sesame", "soy", "wheat", "gluten"}
    | {"meat", "gelatine", "rennet", "animal products", "honey"}
)


@dataclass(frozen=True)
class Eater:
    name: str
    allergies: tuple[str, ...] = ()
    diets: tuple[str, ...] = ()
    dislikes: tuple[str, ...] = ()

    @property
    def is_restricted(self) -> bool:
        return bool(self.allergies or self.diets)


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
    left_out: bool = False  # a warning was lifted only by leaving something out

    @property
    def ruled_out(self) -> bool:
        """Any allergen, even "often"; what a diet certainly forbids; or what a diet kept for health often does."""
        return any(conflict.rules_out for conflict in self.conflicts)

    @property
    def cant_tell(self) -> bool:
        return bool(self.unread) or self.left_out

    @property
    def clear(self) -> bool:
        """Everything was read and checked, and nothing came up but dislikes. Not a promise of safety."""
        return not (self.cant_tell or self.unchecked) and all(each.kind == "dislike" for each in self.conflicts)


def check(names: Iterable[str], eaters: Iterable[Eater], without: Sequence[str] = ()) -> Verdict:
    """Check dishes or products by name. A dish is not the sum of its words, so only a name in the table can clear."""
    people = tuple(eaters)
    lines = {name: foods_in_name(name) for name in _filled(names)}
    needs_every_part = not all(map(_is_always_listed, people))
    unread = [
        name
        for name in lines
        if not (foods := known_as(name)) or (needs_every_part and any(food.is_made for food in foods))
    ]
    return _verdict(lines, people, unread if lines else [NO_INGREDIENTS], without)


def check_ingredients(
    ingredients: Iterable[str], eaters: Iterable[Eater], method: Iterable[str] = (), without: Sequence[str] = ()
) -> Verdict:
    """Check a recipe: its ingredient lines, and whatever else its steps and notes bring in."""
    listed = tuple(_filled(ingredients))
    lines = {line: foods_in_line(line) for line in listed}
    # Knowing no ingredients is not knowing that there is nothing in it.
    unread = [line for line, reading in lines.items() if not reading.is_read] if lines else [NO_INGREDIENTS]
    added = {text: foods_in_method(text, listed) for text in method}
    unread += [words for reading in added.values() for words in reading.unread]
    return _verdict(lines | {text: added[text] for text in added if text not in lines}, tuple(eaters), unread, without)


def _filled(lines: Iterable[str]) -> Iterator[str]:
    return (line for line in ([lines] if isinstance(lines, str) else lines) if line.strip())


def _is_always_listed(eater: Eater) -> bool:
    allergies = (name for said in eater.allergies for name in read_allergen(said) if not is_not_eaten(name))
    avoided = (name for said in eater.diets if (diet := find_diet(said)) for name in diet.avoids)
    return _ALWAYS_LISTED.issuperset([*(kin_of(name) or name for name in allergies), *avoided])


def _verdict(
    lines: dict[str, Reading], people: tuple[Eater, ...], unread: Sequence[str], without: Sequence[str]
) -> Verdict:
    """Leaving something out can lift a warning, but never clears: the rest was made beside it."""
    whole = replace(_judged(lines, people), unread=tuple(dict.fromkeys(unread)))
    if not without:
        return whole
    rest = _judged({line: leave_out(reading, without) for line, reading in lines.items()}, people)
    lifted = {(each.person, each.what) for each in whole.conflicts if each.kind != "dislike"}
    lifted -= {(each.person, each.what) for each in rest.conflicts}
    return replace(rest, unread=whole.unread, left_out=bool(lifted))


def _judged(lines: dict[str, Reading], people: tuple[Eater, ...]) -> Verdict:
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
    return Verdict(people, tuple(dict.fromkeys(conflicts)), (), tuple(unchecked))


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
