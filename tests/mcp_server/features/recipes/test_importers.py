import json
import os
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from mcp_server.core.importers import Document
from mcp_server.core.replies import Refusal
from mcp_server.features.recipes.model.formats.pages import read_page
from mcp_server.features.recipes.model.formats.records import read_recipes
from mcp_server.features.recipes.model.formats.text import looks_like_recipe, read_text
from mcp_server.features.recipes.store.recipes import own_names
from tests.kit.household import ASSISTANT

TOAST = {
    "@type": "Recipe",
    "name": "Purée on toast",
    "prepTime": "PT5M",
    "cookTime": "PT10M",
    "recipeYield": "2 servings",
    "recipeIngredient": ["2 slices bread", "½ cup peas"],
    "recipeInstructions": [
        {
            "@type": "HowToSection",
            "name": "Peas",
            "itemListElement": [{"@type": "HowToStep", "text": "Mash the peas."}],
        },
        {"@type": "HowToStep", "text": "Spread."},
    ],
}


@pytest.fixture
def site():
    script = json.dumps({"@context": "https://schema.org", **TOAST}, ensure_ascii=False)

    class Site(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200 if self.path == "/toast" else 404)
            self.send_header("Content-Type", "text/html; charset=iso-8859-1")
            self.end_headers()
            self.wfile.write(f'<html><script type="application/ld+json">{script}</script></html>'.encode("latin-1"))

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Site) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def names(home):
    return home.transact(lambda call: own_names(call.db))


def test_json_ld_may_be_pasted_with_its_code_fence(home):
    assert "Imported" in home.call("import_recipe", text=f"```json\n// mine\n{json.dumps(TOAST)}\n```").speech


def test_json_ld_is_found_in_a_graph_and_its_sections_are_no_steps():
    (recipe,), _ = read_recipes(Document("", json.dumps({"@graph": [{"@type": "WebPage"}, TOAST]})))
    assert (recipe.name, recipe.minutes, recipe.servings) == ("Purée on toast", 15, 2)
    assert recipe.steps == ("Mash the peas.", "Spread.")


@pytest.mark.parametrize(
    "text",
    [
        "# Pea soup\n**Serves 2** | Prep: 5 min | Cook: 10 min\n## Ingredients\n* 2 cups peas\n* Salt\n"
        "## Method\n1. Boil the\npeas.\n2. Blend.\nNotes\nIt freezes.",
        "Pea soup\nServes 2, 15 minutes\n\n2 cups peas\nSalt\n\nBoil the peas. Blend.",
        "Title: Pea soup\nYield: 2\nTotal time: 15\nIngredients: 2 cups peas, Salt\nDirections: Boil the peas. Blend.",
    ],
)
def test_plain_text_is_read_however_it_is_laid_out(text):
    recipe = read_text(text)
    assert (recipe.name, recipe.minutes, recipe.servings) == ("Pea soup", 15, 2)
    assert (recipe.lines, recipe.steps) == (("2 cups peas", "Salt"), ("Boil the peas.", "Blend."))


def test_a_page_with_no_markup_for_recipes_is_read_by_its_headings():
    page = "<html><h1>Peas</h1><h2>Ingredients</h2><li>2 cups <b>peas</b></li><h2>Method</h2><p>Boil them.</p></html>"
    assert read_page(page).lines == ("2 cups peas",)
    with pytest.raises(Refusal, match="no recipe on that page"):
        read_page("<html><h1>News</h1></html>")


@pytest.mark.parametrize("text", ["item,quantity\nrice,2\nbeans,3", "Dear Sam,\nWe had 2 guests today.\nLove, Jo"])
def test_other_files_are_not_taken_for_recipes(text):
    assert not looks_like_recipe(text)


def test_an_address_is_imported_once(home, site):
    assert "Imported purée on toast" in home.call("import_recipe", address=f"{site}/toast").speech
    assert "already have" in home.call("import_recipe", address=f"{site}/toast").speech
    assert "404" in home.call("import_recipe", address=f"{site}/gone").speech
    assert names(home) == ["Purée on toast"]


def test_an_assistant_may_paste_a_recipe_but_not_fetch_from_the_home_network(home, site):
    assert home.call("import_recipe", ASSISTANT, address=f"{site}/toast").data["error"] == "forbidden"
    assert home.call("import_recipe", ASSISTANT, text=json.dumps(TOAST)).status == "ok"


def test_an_edited_file_updates_its_recipe_and_a_namesake_is_kept_beside_it(home, tmp_path):
    for name, peas, said in (("a", 1, "Imported"), ("a", 2, "Updated"), ("b", 3, "toast 2"), ("c", 3, "already")):
        path = tmp_path / f"{name}.json"
        path.write_text(json.dumps({**TOAST, "recipeIngredient": [f"{peas} cups peas"]}))
        assert said in home.bring(path)
    assert len(names(home)) == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"@type": "Recipe",\n"name": }', "line 2"),
        (json.dumps({"@type": "Recipe", "name": "Air"}), "no ingredients in Air"),
        ("Ingredients\n2 eggs", "no name"),
    ],
)
def test_a_bad_recipe_is_refused_with_its_cause_and_nothing_is_saved(home, text, cause):
    assert cause in home.call("import_recipe", text=text).speech
    assert names(home) == []


def test_a_removed_recipe_leaves_its_name_on_the_plan_and_undo_brings_it_back(home, dumplings):
    home.say("plan attic dumplings for dinner tomorrow")
    assert "still planned" in home.say("delete the attic dumplings recipe")
    assert names(home) == []
    home.say("undo that")
    assert "15 minutes" in home.say("what's for dinner tomorrow")


def test_a_recipe_of_the_book_can_be_removed_and_restored(home):
    assert "no recipe" in home.say("remove the shakshuka recipe", "find a shakshuka recipe")
    assert "25 minutes" in home.say("bring back your recipes", "find a shakshuka recipe")


@pytest.mark.skipif("TRIVET_TEST_DATA" not in os.environ, reason="TRIVET_TEST_DATA is not set")
def test_public_pages_give_their_expected_values():
    paths = sorted(Path(os.environ["TRIVET_TEST_DATA"], "recipes").glob("*.html"))
    assert paths
    for path in paths:
        recipe, expected = read_page(path.read_text()), json.loads(path.with_suffix(".json").read_text())
        assert (recipe.name, recipe.minutes) == (expected["title"], expected.get("total_time"))
        assert (list(recipe.lines), list(recipe.steps)) == (expected["ingredients"], expected["instructions_list"])
        assert recipe.servings == int(expected["yields"].split()[0])


def test_a_page_with_only_microdata_keeps_ingredients_under_either_name(home, tmp_path):
    page = tmp_path / "saved.html"
    page.write_text(
        '<html><body><div itemscope itemtype="http://schema.org/Recipe"><h1 itemprop="name">Loft toast</h1>'
        '<li itemprop="recipeIngredient">2 slices bread</li><li itemprop="ingredients">1 tbsp tahini</li>'
        '<p itemprop="recipeInstructions">Spread it.</p></div></body></html>'
    )
    home.bring(page)
    assert "1 tablespoon of tahini" in home.say("what are the ingredients for loft toast")
