"""Bringing recipes in, and taking them out."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import chain, count
from typing import Annotated

from pydantic import StringConstraints

from mcp_server.core.call import Call, Commit, Errand
from mcp_server.core.callers import PEOPLE
from mcp_server.core.documents import Document, Importer
from mcp_server.core.documents.records import is_json
from mcp_server.core.documents.skips import write_faults
from mcp_server.core.network import web
from mcp_server.core.replies import Question, Refusal, Reply, ask, sentences, yes_or_no
from mcp_server.core.tools import Name, tool
from mcp_server.features.recipes import meals, shelf
from mcp_server.features.recipes.checking import check_dish, warning
from mcp_server.features.recipes.choosing import choose, spoken_of
from mcp_server.features.recipes.finding import recipe_view
from mcp_server.features.recipes.formats import markup, pages, records, text
from mcp_server.features.recipes.formats.fields import LONGEST_NAME
from mcp_server.features.recipes.recipe import Recipe, name_words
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
    document = await _fetched(errand, address) if address else Document.decode("", text.encode(errors="replace"))
    return await asyncio.to_thread(_read, document, address)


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
    shelf.remove(call.db, chosen)
    occasions = write_list(meals.write_occasion(meal.day, meal.mealtime, today) for meal in upcoming[:3])
    still = f"It is still planned for {occasions}." if upcoming else ""
    return Reply(sentences(f"Removed the recipe for {chosen.dish}.", still), did=f"removing {chosen.dish}")


@tool("Restore Trivet's recipes", "changes", roles=PEOPLE, only_adds=True, idempotent=True)
def restore_recipes(call: Call) -> Reply:
    """Bring back those of Trivet's own recipes that were removed."""
    if count := shelf.restore_book(call.db):
        return Reply(f"Brought back {counted(count, 'recipe')}.", did="bringing back the recipes")
    return Reply("None of my own recipes has been removed.")


async def _fetched(errand: Errand, address: str) -> Document:
    page = await web.fetch(address, errand.caller)
    return Document.decode(web.host_of(address), page.content, page.charset or "")


def _recognises(document: Document) -> bool:
    if is_json(document):
        return records.has_recipes(document)
    return markup.is_page(document) or text.looks_like_recipe(document.text)


def _read(document: Document, address: str = "") -> Commit:
    skipped: list[str] = []
    if is_json(document):
        recipes, skipped = records.read_recipes(document)
    elif markup.is_page(document):
        page, saved_from = markup.page_in(document)
        recipes = [pages.read_page(page, address or saved_from)]
    else:
        recipes = [text.read_text(document.text, "" if address else document.title.capitalize())]
    source = address.partition("#")[0] or document.name
    return partial(_save_all, recipes=[replace(recipe, source=source) for recipe in recipes], skipped=skipped)


def _save_all(call: Call, recipes: Sequence[Recipe], skipped: Sequence[str]) -> Reply:
    just_saved: set[str] = set()
    saved: list[tuple[Recipe, str]] = []
    for recipe in recipes:
        saved.append(_save(call, recipe, just_saved))
        just_saved.add(saved[-1][0].id)
    new = sum(bool(outcome) for _, outcome in saved)
    data = {"imported": new, "recipe_ids": [recipe.id for recipe, _ in saved], "skipped": skipped}
    if len(saved) > 1:
        barred = [recipe.dish for recipe, _ in saved if check_dish(call.db, recipe).ruled_out]
        named = write_list([*barred[:3], counted(len(barred) - 3, "other")] if len(barred) > 3 else barred)
        vague = [recipe.dish for recipe, outcome in saved if outcome and recipe.vague_yield]
        unscalable = write_list(vague) if len(vague) <= 3 else counted(len(vague), "recipe")
        speech = sentences(
            f"Imported {counted(new, 'recipe')}." if new else "",
            f"You already had {len(saved) - new}." if new < len(saved) else "",
            f"The household's allergies or diets rule out {named}." if barred else "",
            f"The yield is no whole number in {unscalable}, so I kept it as written." if vague else "",
            write_faults(skipped, "recipe"),
        )
        return Reply(speech, data, did=f"importing {counted(new, 'recipe')}")
    ((recipe, outcome),) = saved
    steps = counted(len(recipe.steps), "step") if recipe.steps else "no steps"
    size = f"{counted(len(recipe.lines), 'ingredient')} and {steps}"
    facts = f"{recipe.facts}, {size}" if recipe.facts else size
    headline = f"{outcome} {recipe.dish}: {facts}." if outcome else f"You already have {recipe.dish}."
    unscalable = "That yield is no whole number, so I can't scale it by servings." if recipe.vague_yield else ""
    speech = sentences(
        headline, unscalable if outcome else "", write_faults(skipped, "recipe"), warning(check_dish(call.db, recipe))
    )
    return Reply(
        speech, data, view=recipe_view(recipe), context=spoken_of(call, recipe), did=f"importing {recipe.dish}"
    )


def _save(call: Call, recipe: Recipe, just_saved: set[str]) -> tuple[Recipe, str]:
    """A changed recipe from the same file or address is an update. A namesake from elsewhere is numbered."""
    numbered = (f"{recipe.name[: LONGEST_NAME - 5]} {number}" for number in count(2))
    for name in chain([recipe.name], numbered):
        there, named = shelf.own_called(call.db, name), replace(recipe, name=name)
        if there and replace(there, id="", source=recipe.source, name=name) == named:
            return there, ""
        is_revised = there and (
            there.lines == recipe.lines or (recipe.source and there.source.lower() == recipe.source.lower())
        )
        if there is None or (is_revised and there.id not in just_saved):
            break
    return shelf.save(call.db, named), "Updated" if there else "Imported"


IMPORTER = Importer("recipe", _recognises, lambda document, now: _read(document))
