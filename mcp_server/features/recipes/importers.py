"""The importer for recipes, from a web page, JSON or plain text."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, count

from mcp_server.core.call import Call, Commit
from mcp_server.core.importers import Document, Importer
from mcp_server.core.replies import Reply, sentences
from mcp_server.documents.json_reader import is_json
from mcp_server.documents.skips import write_faults
from mcp_server.features.recipes.model.checks import warning
from mcp_server.features.recipes.model.formats import markup, pages, records, text
from mcp_server.features.recipes.model.formats.fields import LONGEST_NAME
from mcp_server.features.recipes.model.recipe import Recipe
from mcp_server.features.recipes.service.matches import recipe_view, spoken_of
from mcp_server.features.recipes.service.meals import check_dish
from mcp_server.features.recipes.store import recipes
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.words import counted


def _recognises(document: Document) -> bool:
    if is_json(document):
        return records.has_recipes(document)
    return markup.is_page(document) or text.looks_like_recipe(document.text)


def read_document(document: Document, address: str = "") -> Commit:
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
        there, named = recipes.own_called(call.db, name), replace(recipe, name=name)
        if there and replace(there, id="", source=recipe.source, name=name) == named:
            return there, ""
        is_revised = there and (
            there.lines == recipe.lines or (recipe.source and there.source.lower() == recipe.source.lower())
        )
        if there is None or (is_revised and there.id not in just_saved):
            break
    return recipes.save(call.db, named), "Updated" if there else "Imported"


IMPORTER = Importer("recipe", _recognises, lambda document, now: read_document(document))
