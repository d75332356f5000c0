"""What is planned, against what is known of the household today."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta

from mcp_server.core.call import Call
from mcp_server.core.feature import BriefingLine, Rank
from mcp_server.core.replies import sentences
from mcp_server.features import food, people
from mcp_server.features.recipes import bookmark, meals
from mcp_server.features.recipes.checking import check_recipe, is_barred
from mcp_server.features.recipes.meals import Meal
from mcp_server.features.recipes.planning import objection, write_meal
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.words import capitalised, counted

MOST_NAMED = 3


def on_restriction_learnt(call: Call, event: people.RestrictionLearnt) -> str | None:
    eaters = [replace(event.person.eater, dislikes=())]
    remarks = []
    place = bookmark.current(call)
    if place and is_barred(verdict := check_recipe(place.recipe, eaters)):
        remarks.append(f"You're cooking {place.recipe.dish}. {food.word_verdict(verdict)}")
    verdicts = [
        (meal, check_recipe(meal.recipe, eaters) if meal.recipe else food.check([meal.dish], eaters))
        for meal in meals.planned(call, call.now.date(), date.max)
        if not meal.cooked and not (place and meal.recipe == place.recipe)
    ]
    barred = sorted((each for each in verdicts if is_barred(each[1])), key=lambda each: not each[1].ruled_out)
    if barred:
        (meal, verdict), others = barred[0], [meal.dish for meal, _ in barred[1:]]
        remarks.append(f"{_planned(call, meal)} {food.word_verdict(verdict)}")
        named = write_list(dict.fromkeys(others)) if len(others) <= MOST_NAMED else counted(len(others), "other meal")
        remarks.append(f"Also check {named} on the plan." if others else "")
    return sentences(*remarks) or None


def briefing(call: Call) -> Iterator[BriefingLine]:
    today = call.now.date()
    for meal in meals.planned(call, today, today + timedelta(days=31)):
        if reason := objection(call, meal):
            yield BriefingLine(Rank.HEALTH, f"{_planned(call, meal)} {reason}")
        elif (meal.day, meal.mealtime, meal.cooked) == (today, "dinner", False):
            yield BriefingLine(Rank.OTHER, write_meal(meal, today))


def _planned(call: Call, meal: Meal) -> str:
    return f"{capitalised(meal.dish)} is planned for {meals.write_occasion(meal.day, meal.mealtime, call.now.date())}."
