"""Recipes in JSON: schema.org's, and the plainer kind that apps and scripts write."""

import html
import re
from collections.abc import Iterator, Mapping
from typing import Any

from mcp_server.core.importers import Document
from mcp_server.core.replies import Refusal
from mcp_server.documents.json_reader import is_json, read_json
from mcp_server.features.recipes.model.formats.fields import finished, read_minutes, read_yield, vague_yield
from mcp_server.features.recipes.model.recipe import Recipe

MOST_RECIPES = 500

_INGREDIENTS = ("recipeingredient", "recipeingredients", "ingredients")
_STEPS = ("recipeinstructions", "instructionslist", "instructions", "steps", "directions", "method")
_NOTES = ("description", "notes", "note", "recipenotes", "tips", "toserve", "garnish", "toppings", "variations")
_MARKS = re.compile(r'"(recipe_?)?ingredients?"\s*:|"@type"\s*:[^{}\n]{0,200}?["/:]recipe"', re.IGNORECASE)
_BREAK = re.compile(r"<(?:br|/p|/li)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][^<>]*>", re.IGNORECASE)


def has_recipes(document: Document) -> bool:
    return is_json(document) and bool(_MARKS.search(document.text))


def read_recipes(document: Document) -> tuple[list[Recipe], list[str]]:
    """The recipes, and what is wrong with each of the rest. With none to keep, the first fault is the refusal."""
    nodes = list(_recipe_nodes(read_json(document)))
    if not nodes:
        raise Refusal("That JSON holds no recipe: nothing in it has ingredients.", code="invalid")
    if len(nodes) > MOST_RECIPES:
        raise Refusal(f"I can import {MOST_RECIPES} recipes at a time, and that has {len(nodes)}.", code="too_big")
    recipes, refusals = [], {}
    for number, node in enumerate(nodes, 1):
        try:
            recipes.append(finished(_recipe(node)))
        except Refusal as refusal:
            refusals[number] = refusal
    if not recipes:
        raise refusals[1]
    return recipes, [
        f"number {number} ({refusal.speech.partition('. ')[0].rstrip('.')})" for number, refusal in refusals.items()
    ]


def _recipe_nodes(value: object) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        node = {re.sub("[ _-]", "", name): inner for name, inner in value.items()}
        types = " ".join(_lines(node.get("@type"))).lower()
        if any(name in node for name in _INGREDIENTS) or re.search(r"\brecipe\b", types):
            yield node
            return
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _recipe_nodes(inner)


def _recipe(node: Mapping[str, Any]) -> Recipe:
    def lines(*names: str) -> list[str]:
        return next((found for name in names if (found := list(_lines(node.get(name))))), [])

    def minutes(*names: str) -> int:
        return read_minutes("".join(lines(*names)[:1])) or 0

    # "24" and "24 cookies" may both be given, and the second says more.
    yields = lines("recipeyield", "yields", "yield", "servings", "serves")
    size = max(yields, key=lambda words: (bool(read_yield(words)[0]), len(words)), default="")
    servings, makes = read_yield(size)
    # A second list, under another of the names, is a later part of the recipe.
    unused = [line for name in (*_INGREDIENTS, *_STEPS) for line in lines(name)]
    used = {*lines(*_INGREDIENTS), *lines(*_STEPS)}
    notes = [*(line for line in unused if line not in used), *(line for name in _NOTES for line in lines(name))]
    return Recipe(
        " ".join(lines("name", "title", "headline")),
        tuple(lines(*_INGREDIENTS)),
        tuple(lines(*_STEPS)),
        minutes("totaltime", "time", "minutes") or minutes("preptime") + minutes("cooktime") or None,
        servings,
        makes,
        ",".join(lines("recipecategory", "category", "course"))[:200],
        tuple(filter(None, map(str.strip, ",".join(lines("recipecuisine", "cuisine"))[:200].split(",")))),
        notes=tuple(notes),
        vague_yield=vague_yield(size),
    )


def _lines(value: object) -> Iterator[str]:
    """The lines of a list or its sections, without the titles, which would be read out as steps."""
    match value:
        case bool() | None:
            pass
        case int() | float():
            yield str(value).removesuffix(".0")
        case str():
            plain = _TAG.sub("", _BREAK.sub("\n", html.unescape(html.unescape(value))))
            yield from filter(None, map(str.strip, plain.splitlines()))
        case list():
            for inner in value:
                yield from _lines(inner)
        case dict():
            yield from _lines_of_object(value)


def _lines_of_object(value: Mapping[str, Any]) -> Iterator[str]:
    for name in ("itemlistelement", "items", *_INGREDIENTS, *_STEPS, "text", "original", "maxvalue", "@value"):
        if value.get(name):
            yield from _lines(value[name])
            return
    # An ingredient in parts. Every part is kept, the unknown ones last: an allergen could be in any.
    order = ("amount", "quantity", "qty", "value", "unit", "units", "unittext", "name", "item", "food", "ingredient")
    rest = [name for name in value if name not in order and not re.search(r"^@|(^|_)id$|^(url|image|position)$", name)]
    if words := [word for name in (*order, *rest) for word in _lines(value.get(name))]:
        yield " ".join(words)
