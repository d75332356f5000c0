"""Where recipes are kept: Trivet's book in files, and the household's own in the store."""

from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from mcp_server.core import wire
from mcp_server.core.store import Database, first, rows
from mcp_server.features.recipes.formats.text import read_text
from mcp_server.features.recipes.recipe import OWN, Recipe
from mcp_server.spoken.words import key


@cache
def book() -> dict[str, Recipe]:
    """Plans point at these by file name, so a file may be improved but never renamed."""
    paths = sorted(Path(__file__).with_name("book").glob("*.txt"))
    return {path.stem: replace(read_text(path.read_text(encoding="utf-8")), id=path.stem) for path in paths}


def own_recipes(db: Database) -> list[Recipe]:
    return [_recipe(*row) for row in rows(db, "SELECT id, content FROM recipes ORDER BY id DESC")]


def own_names(db: Database) -> list[str]:
    return [name for (name,) in rows(db, "SELECT name FROM recipes ORDER BY id DESC")]


def all_recipes(db: Database) -> list[Recipe]:
    """The household's own come first, and stand in for any of the book's that have the same name."""
    own = own_recipes(db)
    names = {key(recipe.name) for recipe in own}
    hidden = {recipe_id for (recipe_id,) in rows(db, "SELECT recipe_id FROM hidden_recipes")}
    return own + [recipe for recipe in book().values() if recipe.id not in hidden and key(recipe.name) not in names]


def recipe_by_id(db: Database, recipe_id: str) -> Recipe | None:
    if not recipe_id.startswith(OWN):
        return book().get(recipe_id)
    found = rows(db, "SELECT id, content FROM recipes WHERE id = ?", recipe_id.removeprefix(OWN))
    return _recipe(*found[0]) if found else None


def save(db: Database, recipe: Recipe) -> Recipe:
    """In place of the household's recipe of the same name, if there is one."""
    number = first(
        db,
        "INSERT INTO recipes VALUES (NULL, ?, ?, ?) "
        "ON CONFLICT (key) DO UPDATE SET name = excluded.name, content = excluded.content RETURNING id",
        *(recipe.name, key(recipe.name), wire.dumps(replace(recipe, id=""))),
    )
    return replace(recipe, id=f"{OWN}{number}")


def remove(db: Database, recipe: Recipe) -> None:
    if recipe.is_own:
        db.execute("DELETE FROM recipes WHERE id = ?", (recipe.id.removeprefix(OWN),))
    else:
        db.execute("INSERT OR IGNORE INTO hidden_recipes VALUES (?)", (recipe.id,))


def restore_book(db: Database) -> int:
    return len(rows(db, "DELETE FROM hidden_recipes RETURNING recipe_id"))


@lru_cache(maxsize=2048)
def _recipe(number: int, content: str) -> Recipe:
    return replace(wire.loads(Recipe, content), id=f"{OWN}{number}")
