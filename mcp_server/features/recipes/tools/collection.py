"""Tools that bring recipes in, take them out, and restore Trivet's book."""

import asyncio
from datetime import date
from typing import Annotated

from pydantic import StringConstraints

from mcp_server.core.call import Call, Commit, Errand
from mcp_server.core.callers import PEOPLE
from mcp_server.core.importers import Document
from mcp_server.core.replies import Question, Refusal, Reply, ask, sentences, yes_or_no
from mcp_server.core.tools import Name, tool
from mcp_server.documents import decode_document
from mcp_server.features.recipes.importers import read_document
from mcp_server.features.recipes.model.recipe import name_words
from mcp_server.features.recipes.service.matches import choose
from mcp_server.features.recipes.speech import write_occasion
from mcp_server.features.recipes.store import meals, recipes
from mcp_server.network import web
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.words import counted

Address = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)]
Pasted = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2_000_000)]


@tool("Import a recipe", "changes", card="recipe", idempotent=True)
async def import_recipe(errand: Errand, address: Address = "", text: Pasted = "") -> Commit:
    """Save a recipe from a web address, or from its text. Importing one twice adds nothing.

    Args:
        address: The page that has the recipe.
        text: Or the recipe itself: a title, "Serves 4", "Time: 30 minutes", then "Ingredients" and "Steps" with one
            to a line. HTML and JSON-LD do as well.
    """
    if bool(address) == bool(text):
        raise Refusal("Give me either the recipe's web address or its text.", code="invalid")
    if text.startswith(("http://", "https://")) and len(text.split()) == 1:
        address = text
    document = await _fetched(errand, address) if address else decode_document("", text.encode(errors="replace"))
    return await asyncio.to_thread(read_document, document, address)


@tool("Remove a recipe", "changes", roles=PEOPLE)
def remove_recipe(call: Call, recipe: Name = "") -> Reply:
    """Remove one of the household's recipes, or hide one of Trivet's."""
    if not recipe:
        raise Refusal("Tell me which: say remove the recipe for, and its name.", code="invalid")
    chosen = choose(call, recipe)
    if isinstance(chosen, Question):
        return ask(chosen)
    if recipe != chosen.id and name_words(recipe) != name_words(chosen.name):
        return ask(yes_or_no(f"Do you mean {chosen.dish}?", call.step.with_(recipe=chosen.id)))
    today = call.now.date()
    upcoming = [meal for meal in meals.planned(call, today, date.max) if meal.recipe == chosen and not meal.cooked]
    recipes.remove(call.db, chosen)
    occasions = write_list(write_occasion(meal.day, meal.mealtime, today) for meal in upcoming[:3])
    still = f"It is still planned for {occasions}." if upcoming else ""
    return Reply(sentences(f"Removed the recipe for {chosen.dish}.", still), did=f"removing {chosen.dish}")


@tool("Restore Trivet's recipes", "changes", roles=PEOPLE, only_adds=True, idempotent=True)
def restore_recipes(call: Call) -> Reply:
    """Bring back those of Trivet's own recipes that were removed."""
    if count := recipes.restore_book(call.db):
        return Reply(f"Brought back {counted(count, 'recipe')}.", did="bringing back the recipes")
    return Reply("None of my own recipes has been removed.")


async def _fetched(errand: Errand, address: str) -> Document:
    page = await web.fetch(address, errand.caller)
    return decode_document(web.host_of(address), page.content, page.charset or "")
