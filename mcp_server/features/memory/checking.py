""" "Can Mia eat satay?", answered from the food table."""

import re
from dataclasses import replace

from mcp_server.core.call import Call
from mcp_server.core.replies import Refusal, Reply, Step, sentences
from mcp_server.core.tools import Name, Text, tool
from mcp_server.features import food, people, recipes
from mcp_server.features.memory.grammar import said_back
from mcp_server.features.memory.showing import view
from mcp_server.spoken.lists import read_items, write_list
from mcp_server.spoken.when import read_period
from mcp_server.spoken.words import capitalised, fold, key

_ANYONE = ("i", "me", "we", "us", "we all", "everyone", "everybody", "all of us", "anyone", "the kids", "the family")


@tool("Check a food", "reads", card="memory")
def check_food(call: Call, dish: Text, person: Name = "", avoiding: Name = "") -> Reply:
    """Check a food or dish against saved allergies and diets, hidden allergens included. Repeat its answer exactly.

    Args:
        dish: A food, a dish, or ingredients with commas between them.
        person: Who would eat it. Leave it out for the whole household.
        avoiding: In place of a person: an allergen or diet to check for ("nuts", "vegan"), or "any" to list allergens.
    """
    meal = _planned(call, dish)
    dish = meal.dish if meal else dish
    lines = [dish] if food.find_food(dish) else read_items(dish)
    recipe = meal.recipe if meal else _own_recipe(call, dish)
    if recipe:  # "lantern curry" says less than its ingredients do
        lines = [each.food for each in recipe.ingredients] if avoiding else list(recipe.lines)
    if avoiding:
        speech = _allergens_in(dish, lines) if avoiding == "any" else _looking_for(avoiding, dish, lines)
        return Reply(speech, view=view())
    names = [] if fold(person) in _ANYONE else read_items(person)
    found = {name: people.find_person(call.db, name) for name in names}
    eaters = [each.eater for each in found.values() if each] if names else list(people.eaters(call.db))
    # Whoever gave no name might be the very person asked about, and a name that I don't know may be anyone's, misheard.
    perhaps = [each for each in people.eaters(call.db) if each.name == people.SOMEONE or None in found.values()]
    eaters += [each for each in perhaps if each not in eaters and food.check(lines, [each]).ruled_out]
    verdict = food.check(lines, eaters)
    if recipe:
        verdict = replace(verdict, unread=recipes.check_dish(call.db, recipe).unread)
    strangers = [said_back(name) if " " in name else capitalised(name) for name, each in found.items() if not each]
    speech = sentences(
        "No." if verdict.ruled_out and not strangers and len(eaters) == len(names) == 1 else "",
        food.word_verdict(verdict) if eaters else "",
        f"I can't tell for {write_list(strangers, 'or')}, as I have no allergies or diet saved." if strangers else "",
        "I have nobody's allergies or diet saved." if not eaters and not strangers else "",
        "" if eaters else _allergens_in(dish, lines),
    )
    data = {"ruled_out": verdict.ruled_out, "cant_tell": verdict.cant_tell or bool(strangers) or not eaters}
    return Reply(speech, data | {"conflicts": verdict.conflicts}, view=view(person=names[0] if len(names) == 1 else ""))


def _planned(call: Call, words: str) -> recipes.Meal | None:
    """ "Tonight's dinner", "dinner on Friday" and plain "dinner" are whatever is planned."""
    day, is_dinner = re.subn(r"('s |^(the|our) )?\b(dinner|supper|meal)\b", " ", words.lower())
    period = read_period(day.strip() or "today", call.now) if is_dinner else None
    return recipes.meal_on(call, period.first) if period else None


def _own_recipe(call: Call, dish: str) -> recipes.Recipe | None:
    """Only the household's own count: the book's pad thai says nothing of a restaurant's."""
    try:
        found = call.run(Step("get_recipe", {"recipe": dish})).data.get("recipe") if dish else None
    except Refusal:
        return None
    is_meant = found and found["own"] and (key(found["name"]) == key(dish) or not food.find_food(dish))
    return recipes.recipe_by_id(call.db, found["id"]) if found and is_meant else None


def _allergens_in(dish: str, lines: list[str]) -> str:
    readings = [food.foods_in(line) for line in lines]
    certain = [name for name in food.ALLERGENS if any(name in each.contains for each in readings)]
    often = [name for name in food.ALLERGENS if name not in certain and any(name in each.often for each in readings)]
    has = [f"has {write_list(certain)}"] * bool(certain) + [f"often has {write_list(often)}"] * bool(often)
    found = f"By my table, {dish} {', and '.join(has)}." if has else ""
    if not readings or not all(each.is_read for each in readings):
        return sentences(found, f"I can't tell what{' else' * bool(has)} is in {dish}. Check the label.")
    return sentences(found or f"I found no listed allergen in {dish}.", "Brands vary, so check the label.")


def _looking_for(avoiding: str, dish: str, lines: list[str]) -> str:
    diet = food.read_diet(avoiding)
    verdict = food.check(lines, [food.Eater("", diets=(diet,)) if diet else food.Eater("", (avoiding,))])
    if hits := [each for each in verdict.conflicts if not each.akin]:
        certain = [each.found for each in hits if each.certain]
        found = write_list(dict.fromkeys(certain or [each.found for each in hits]))
        if diet and certain:
            return f"By my table, that's not {avoiding}" + ("." if fold(found) == fold(dish) else f": it has {found}.")
        return f"By my table, {dish} {'has' if certain else 'often has'} {found}." + " Check the label." * (not certain)
    if verdict.cant_tell or verdict.unchecked:
        return f"I can't tell: I don't know {dish if verdict.cant_tell else avoiding} well enough. Check the label."
    nothing = f"nothing in {dish} against that diet" if diet else f"no {avoiding} listed for {dish}"
    akin = [f"It has {each.food}, though." for each in verdict.conflicts[:1]]
    return sentences(f"I found {nothing}.", *akin, "Brands vary, so check the label.")
