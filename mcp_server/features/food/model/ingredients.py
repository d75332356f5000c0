"""The foods in an ingredient line or a product's name, and the words there that mean nothing to the table."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from mcp_server.features.food.model.claims import Claim, claims_in
from mcp_server.features.food.model.foods import Food, Words, by_name, text_of, words_of

# No name or claim reaches across these: "coconut, milk" is two foods.
_CLAUSE = re.compile(r"[,;:()\[\]/+\n|]|\.\s|\s[-–—]\s")
_JOINTS = frozenset({"and", "or", "with", "in", "on", "plus", "n", "for", "then"})
_LONGEST_NAME = 6

Table = Callable[[], Mapping[Words, Food]]


@dataclass(frozen=True)
class Reading:
    foods: tuple[Food, ...]  # in the order written, each without what a claim such as "gluten-free" takes from it
    unread: tuple[str, ...]

    @property
    def is_read(self) -> bool:
        """Whether every word is accounted for, and some food says more than "sauce" does."""
        return not self.unread and any(not food.vague for food in self.foods)

    @property
    def contains(self) -> frozenset[str]:
        return frozenset[str]().union(*(food.contains for food in self.foods))

    @property
    def often(self) -> frozenset[str]:
        return frozenset[str]().union(*(food.often for food in self.foods)) - self.contains


@lru_cache(maxsize=4096)
def foods_in(text: str, table: Table = by_name) -> Reading:
    """Every food that the text names, by longest match: "smooth peanut butter" holds no butter."""
    phrases, unread = _read(text, table)
    return Reading(tuple(dict.fromkeys(food for phrase in phrases for food in phrase)), unread)


def aisle_of(text: str) -> str | None:
    """Where a shop keeps it. The last food of a name says what it is: an almond croissant is in the bakery."""
    phrases, _ = _read(text)
    if not phrases:
        return None
    food = phrases[0][-1]
    words = set(words_of(text))
    if "frozen" in words:
        return "frozen"
    if food.aisle in ("produce", "fish", "meat") and words & {"tin", "tinned", "can", "canned", "jar", "jarred"}:
        return "tins and jars"
    if food.aisle == "produce" and words & {"dried", "ground", "powder"}:
        return "baking" if food.contains & {"fruit", "coconut"} else "herbs and spices"
    return food.aisle


def density_of(text: str) -> float | None:
    """Grams in a millilitre, or None unless the text is plainly one food that cooks measure by volume."""
    phrases, _ = _read(text)
    name = next((clause for clause in _CLAUSE.split(text) if _read(clause)[0]), "")
    if not phrases or len(phrases[0]) > 1 or _read(name)[1]:
        return None
    food = phrases[0][0]
    # Cooking, drying or whipping changes the weight of a cup, unless the row is for that very form.
    own = {word for known in (food.name, *food.synonyms) for word in words_of(known)}
    changed = set(words_of(name)) & {"cooked", "boiled", "steamed", "whipped", "powder"}
    if food.aisle == "produce":
        changed |= set(words_of(name)) & {"dried", "ground", "puree", "flake"}
    return None if changed - own else food.density


@lru_cache(maxsize=4096)
def _read(text: str, table: Table = by_name) -> tuple[tuple[tuple[Food, ...], ...], Words]:
    """The foods, grouped by the phrase that they stand in, and the unread words."""
    phrases: list[tuple[Food, ...]] = []
    unread: list[str] = []
    for clause in _CLAUSE.split(text):
        words = words_of(clause)
        claims = claims_in(words)
        found, unknown = _read_clause(words, claims, table)
        # "Pasta (gluten-free)" is a claim; "pasta (or gluten-free)" is only a suggestion.
        if len(phrases) == 1 and len(words) == sum(claim.end - claim.start for claim in claims):
            for claim in claims:
                phrases[0] = tuple(map(claim.applied_to, phrases[0]))
        phrases.extend(found)
        unread.extend(unknown)
    return tuple(phrases), tuple(dict.fromkeys(unread))


def _read_clause(words: Words, claims: list[Claim], table: Table) -> tuple[list[tuple[Food, ...]], list[str]]:
    claimed = {at for claim in claims for at in range(claim.start, claim.end)}
    phrases: list[list[Food]] = [[]]
    unread: list[str] = []
    in_force: list[Claim] = []
    read_to = 0
    for at, word in enumerate(words):
        if at in claimed:
            in_force.extend(claim for claim in claims if claim.start == at)
            continue
        length, food = longest_name(words, at, claimed, table)
        # Names may overlap, and then both count: "coconut milk chocolate" is read both ways.
        if food and at + length > read_to:
            read_to = at + length
            for claim in in_force:
                food = claim.applied_to(food)
            phrases[-1].append(food)
        elif at < read_to:
            continue
        elif word in _JOINTS:
            if phrases[-1]:
                in_force = []
            phrases.append([])
        elif word not in _plain_words():
            unread.append(word)
    # "Creamy" adds nothing to ricotta or peanut butter, but in "creamy polenta" it may hide milk.
    if any("milk" in food.contains or food.name.endswith(" butter") for phrase in phrases for food in phrase):
        unread = [word for word in unread if word != "creamy"]
    return [tuple(phrase) for phrase in phrases if phrase], unread


def longest_name(words: Words, start: int, claimed: set[int], table: Table) -> tuple[int, Food | None]:
    for end in range(min(len(words), start + _LONGEST_NAME), start, -1):
        if claimed.isdisjoint(range(start, end)) and (food := table().get(words[start:end])):
            return end - start, food
    return 0, None


@cache
def _plain_words() -> frozenset[str]:
    lines = text_of("plain_words.txt").splitlines()
    return frozenset(words_of(" ".join(line for line in lines if not line.startswith("#"))))
