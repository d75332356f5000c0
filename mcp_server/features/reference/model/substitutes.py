"""What to use in place of an ingredient, and who in the household could not eat it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache

from mcp_server.core.replies import sentences
from mcp_server.features import food
from mcp_server.features.food import Eater, Verdict, find_food, foods_in
from mcp_server.features.reference.model.tables import rows_of
from mcp_server.spoken.words import capitalised, key

Check = Callable[[Iterable[str]], Verdict]

MOST_SAID = 2


@dataclass(frozen=True)
class Substitute:
    use: str
    how: str

    def __str__(self) -> str:
        return f"{self.use} ({self.how})" if self.how else self.use


@dataclass(frozen=True)
class Ingredient:
    name: str
    substitutes: tuple[Substitute, ...]


@cache
def ingredients() -> dict[str, Ingredient]:
    """By the key of each of their names."""
    found: dict[str, Ingredient] = {}
    for _, (names, uses) in rows_of("substitutes"):
        parts = (use.removesuffix(")").partition(" (") for use in uses.split("; "))
        substitutes = tuple(Substitute(use, how) for use, _, how in parts)
        found |= {key(name): Ingredient(name, substitutes) for name in names.split(", ")}
    return found


def find_ingredient(text: str) -> Ingredient | None:
    """By any name that the food table has for it, and with words such as "fresh" or "2 cups of" left out."""
    words = key(text).split()
    reading = foods_in(text)
    if exact := ingredients().get(" ".join(words)):
        return exact
    if reading.unread or len(reading.foods) != 1:
        return None
    (named,) = reading.foods
    tails = [tail for start in range(len(words)) if find_food(tail := " ".join(words[start:])) == named]
    names = (*tails, named.name, *named.synonyms)
    return next((found for name in names if (found := ingredients().get(key(name)))), None)


def suggest(missing: str, check: Check, diet: str = "") -> str:
    ingredient = find_ingredient(missing)
    known = [each for each in ingredient.substitutes if _keeps(diet, each)] if ingredient else []
    if not (ingredient and known):
        return f"I don't know {f'any {diet}' if diet else 'a'} substitute for {missing}."
    warnings = {each: _warning(check([each.use])) for each in known}
    usable = [each for each, warning in warnings.items() if not warning][:MOST_SAID]
    best = known[0]
    if not usable:
        return f"The usual substitute for {ingredient.name} is {best}. But {warnings[best]}"
    barred = next((each for each in known[: MOST_SAID + 1] if warnings[each]), None)
    return sentences(
        f"Instead of {ingredient.name}, use {usable[0]}.",
        *(f"Or use {each}." for each in usable[1:]),
        f"Not {barred.use}: {warnings[barred]}" if barred else "",
    )


def judge(missing: str, using: str, check: Check, *, either_way: bool = False) -> str:
    """Whether one thing can stand in for another. People say "swap A for B" in both senses, hence `either_way`."""
    listed = _listed(missing, using)
    if listed is None and either_way and (listed := _listed(using, missing)):
        missing, using = using, missing
    verdict = check([using, listed.use] if listed else [using, missing] if either_way else [using])
    warning = _warning(verdict)
    if listed and warning:
        return f"{capitalised(warning)} For anyone else, use {listed} instead of {missing}."
    if listed:
        is_alone = len(foods_in(listed.use).foods) == 1
        return f"{'Yes' if is_alone else 'Not on its own'}. Instead of {missing}, use {listed}."
    others = suggest(missing, check) if find_ingredient(missing) else ""
    return sentences(capitalised(warning), f"I don't know {using} as a substitute for {missing}.", others)


def _listed(missing: str, using: str) -> Substitute | None:
    ingredient, offered = find_ingredient(missing), foods_in(using)
    if ingredient is None or not offered.is_read:
        return None
    holding = [each for each in ingredient.substitutes if _is_among(offered.foods[0], each)]
    return min(holding, key=lambda each: len(foods_in(each.use).foods), default=None)


def _is_among(offered: food.Food, substitute: Substitute) -> bool:
    """Plain "oil" is whichever oil the table gives."""
    return any(
        each == offered or (offered.name == "oil" and each.name.endswith(" oil"))
        for each in foods_in(substitute.use).foods
    )


def _keeps(diet: str, substitute: Substitute) -> bool:
    return not diet or food.check_ingredients([substitute.use], [Eater("", diets=(diet,))]).clear


def _warning(verdict: Verdict) -> str:
    return food.word_conflicts(verdict, only_grave=True)
