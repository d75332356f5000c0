"""SQL for the terms of the household's own recipes. They choose what to read; no food check rests on them."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from importlib.metadata import version

from mcp_server.core.store import Database, first, rows
from mcp_server.features.recipes.model.recipe import Recipe
from mcp_server.features.recipes.model.terms import NEEDS, terms_of

RELEASE = version("trivet")
_GIVEN = "(SELECT value FROM json_each(?))"


def note(db: Database, number: int, recipe: Recipe) -> None:
    terms = terms_of(recipe)
    db.execute("DELETE FROM recipe_terms WHERE recipe = ?", (number,))
    db.execute("INSERT INTO recipe_terms SELECT value, ? FROM json_each(?)", (number, json.dumps(sorted(terms))))
    needs = sum(term.startswith(NEEDS) for term in terms)
    db.execute("INSERT OR REPLACE INTO recipe_outlines VALUES (?, ?, ?, ?)", (number, recipe.minutes, needs, RELEASE))


def outdated(db: Database, most: int) -> list[int]:
    """Those that another release read."""
    sql = "SELECT recipe FROM recipe_outlines WHERE release < ?1 OR release > ?1 LIMIT ?2"
    return [number for (number,) in rows(db, sql, RELEASE, most)]


def having(db: Database, term: str) -> set[int]:
    return _numbers(db, "recipe_terms WHERE term = ?", term)


def within(db: Database, minutes: int) -> set[int]:
    return _numbers(db, "recipe_outlines WHERE minutes BETWEEN 1 AND ?", minutes)


def needing(db: Database, families: Iterable[str]) -> Counter[int]:
    """By recipe, how many of these families of food it needs."""
    terms = json.dumps([NEEDS + family for family in families])
    return Counter(
        json.loads(first(db, f"SELECT json_group_array(recipe) FROM recipe_terms WHERE term IN {_GIVEN}", terms))
    )


def needs_in_all(db: Database, among: Sequence[int]) -> dict[int, int]:
    sql = f"SELECT json_group_array(recipe), json_group_array(needs) FROM recipe_outlines WHERE recipe IN {_GIVEN}"
    ((numbers, needs),) = rows(db, sql, json.dumps(among))
    return dict(zip(json.loads(numbers), json.loads(needs), strict=True))


def _numbers(db: Database, source: str, value: str | int) -> set[int]:
    """As one array: a row apiece takes five times as long."""
    ((numbers,),) = rows(db, f"SELECT json_group_array(recipe) FROM {source}", value)
    return set(json.loads(numbers))
