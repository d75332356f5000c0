from mcp_server.core.feature import Rank
from mcp_server.features import pantry, people, recipes
from mcp_server.features.recipes.service.shopping import missing_for
from mcp_server.spoken.quantities import write_quantity
from tests.kit.household import ASSISTANT


def learn(home, kind, what):
    def work(call):
        people.restrict(call, people.meet(call.db, "Leo"), people.Restriction(kind, what))
        return call.emit(people.RestrictionLearnt(people.find_person(call.db, "Leo")))

    return " ".join(home.transact(work))


def suggested(home, minutes=None):
    return [each.recipe.name for each in home.transact(lambda call: recipes.suggestions(call, minutes))]


def eggs(home):
    return home.transact(lambda call: pantry.stock(call).find("eggs").amount)


def test_what_is_on_hand_is_suggested_first_and_can_be_chosen_by_a_word(home, stocked):
    assert "attic dumplings, 15 minutes, with everything on hand" in home.say("what can I make in 20 minutes")
    assert home.say("the dumplings") == "Planned attic dumplings for dinner tonight."
    assert "Attic dumplings" not in suggested(home, 14)


def test_what_is_about_to_expire_outranks_the_households_own_at_equal_stock(home, stocked):
    home.say("I bought butter and cheddar")
    assert suggested(home)[:2] == ["Attic dumplings", "Cheese omelette"]
    home.say("the cheddar expires tomorrow")
    assert suggested(home)[0] == "Cheese omelette"


def test_nothing_is_suggested_that_is_no_main_or_is_ruled_out_or_in_doubt(home, stocked):
    home.call("import_recipe", text="Mystery bowl\nIngredients\n1 cup blorp")
    assert "Mystery bowl" in suggested(home)
    learn(home, "allergy", "sesame")
    assert not {"Mystery bowl", "Attic dumplings", "Hummus and carrot wraps", "Apple crumble"} & {*suggested(home)}


def test_recipes_are_found_by_any_name_of_an_ingredient_and_by_diet(home):
    def found(query):
        return [each["name"] for each in home.call("find_recipes", query=query).data["recipes"]]

    assert "zucchini" in home.say("find a recipe with courgettes")
    assert "Chicken curry" in found("curry")
    assert "Chicken curry" not in found("vegan indian")
    assert "Red lentil dal" in found("vegan indian")


def test_what_is_missing_has_the_amount_that_is_lacking(home, stocked):
    def missing(call):
        return missing_for(call, recipes.recipe_by_id(call.db, "own-1"), servings=18)

    assert list(map(write_quantity, home.transact(missing))) == ["3 eggs"]


def test_missing_ingredients_go_on_the_list_once_and_not_by_the_spoonful(home, dumplings):
    home.say("I bought 1 kg of flour", "add the ingredients for attic dumplings to the shopping list")
    assert "already on the list" in home.say("add the ingredients for attic dumplings to the list")
    assert [item["text"] for item in home.call("get_list").data["items"]] == ["2 eggs", "tahini"]


def test_the_food_check_speaks_on_import_plan_and_start(home, dumplings):
    learn(home, "allergy", "sesame")
    assert "sesame" in home.call("import_recipe", text=dumplings).speech
    assert "sesame" in home.say("plan attic dumplings for Friday")
    assert "sesame" in home.say("let's cook attic dumplings")
    assert "sesame" in home.say("we're having hummus for lunch tomorrow")


def test_a_new_allergy_rechecks_the_plan_and_is_in_the_briefing_while_it_stands(home, dumplings):
    def ranks():
        return [line.rank for line in home.transact(lambda call: list(recipes.FEATURE.briefing(call)))]

    home.say("plan attic dumplings for Friday")
    assert learn(home, "allergy", "fish") == ""
    assert "Attic dumplings is planned for dinner on Friday. Leo is allergic" in learn(home, "allergy", "sesame")
    assert ranks() == [Rank.HEALTH]
    home.say("clear dinner on Friday")
    assert ranks() == []


def test_a_dish_is_planned_as_it_was_said_and_a_recipe_only_offered(home):
    assert "recipe for black bean tacos?" in home.say("plan tacos for dinner on Thursday")
    assert home.say("no", "what's for dinner on Thursday") == "Dinner on Thursday is tacos."


def test_a_plan_survives_a_restart_and_breakfast_leaves_dinner_alone(home):
    home.say("plan beef chili for Saturday", "plan pancakes for breakfast on Saturday")
    home.restart()
    assert home.say("what's the meal plan") == "Saturday for breakfast, pancakes. Saturday, beef chili."
    assert "has passed" in home.say("plan pancakes for dinner yesterday")


def test_a_meal_moved_onto_another_changes_places_with_it(home):
    home.say("plan beef chili for tonight", "plan shakshuka for Friday", "move tonight's dinner to Friday")
    assert home.say("what's the meal plan") == "Today, shakshuka. Friday, beef chili."


def test_an_assistant_plans_with_one_tool_but_cannot_clear_the_week(home):
    for day in ("tomorrow", "Friday"):
        assert home.call("plan_meal", ASSISTANT, day=day, recipe="beef-chili").status == "ok"
    assert home.call("clear_meal", ASSISTANT).status == "needs_approval"
    assert home.call("get_meal_plan", ASSISTANT).speech == "Tomorrow, beef chili. Friday, beef chili."


def test_we_cooked_it_draws_on_the_pantry_once_at_the_planned_size(home, stocked):
    home.say("plan attic dumplings for 8 people for dinner tonight", "we cooked it")
    assert eggs(home) == 2
    assert "already" in home.say("we cooked it")
    home.at("2027-03-10T08:00")
    assert "already" in home.say("we made the attic dumplings last night")
    assert eggs(home) == 2


def test_we_cooked_it_asks_when_nothing_is_planned_and_can_be_undone(home, stocked):
    assert home.say("we cooked it") == "Which dish did you cook?"
    home.say("attic dumplings")
    assert eggs(home) == 4
    home.say("undo that")
    assert eggs(home) == 6


def test_the_demo_has_a_45_minute_curry_tonight(home):
    home.transact(recipes.FEATURE.demo)
    assert [line.speech for line in home.transact(lambda call: list(recipes.FEATURE.briefing(call)))] == [
        "Dinner tonight is chicken curry, 45 minutes."
    ]


def test_a_misheard_name_is_asked_about_before_anything_is_planned(home, dumplings):
    assert home.say("plan addic dumplings for dinner tomorrow") == "Do you mean attic dumplings?"
    assert home.say("yes") == "Planned attic dumplings for dinner tomorrow."


def test_a_name_is_known_in_british_spelling(home):
    assert home.say("plan beef chilli for Friday") == "Planned beef chili for dinner on Friday."
    assert home.say("when are we having beef chilli").startswith("Dinner on Friday is beef chili")


def test_quick_means_twenty_minutes_and_without_leaves_a_food_out(home):
    (quick,) = home.turn("what's quick for dinner").calls
    assert {each["minutes"] <= 20 for each in quick.result.data["recipes"]} == {True}
    names = [each["name"] for each in home.call("find_recipes", query="curry without chicken").data["recipes"]]
    assert sorted(names) == ["Chickpea and spinach curry", "Coconut shrimp curry"]


def test_without_a_food_means_without_what_is_made_of_it(home):
    def ids(query):
        return home.transact(lambda call: recipes.mains(call, None, query))

    assert {"spaghetti-carbonara", "pesto-pasta-with-peas"}.isdisjoint(ids("without dairy"))
    assert ids("without nuts or fish") == ids("without nuts") & ids("without fish") != set()
    assert "pesto-pasta-with-peas" in ids("without fish") - ids("without nuts")
    assert ids("without pasta without rice") == ids("without pasta") & ids("without rice") != set()


def test_suggestions_move_on_to_others_and_to_quicker_ones(home):
    first = home.turn("what should we have for dinner").calls[0].result.data["recipes"]
    assert home.turn("something else").calls[0].result.data["recipes"][0] == first[3]
    quicker = home.turn("something quicker").calls[0].result.data["recipes"]
    assert max(each["minutes"] for each in quicker) < min(each["minutes"] for each in first[3:6])


def test_two_dinners_swap_days_and_one_is_shopped_for_by_its_day(home):
    home.say("remember Mia is allergic to peanuts", "plan shakshuka for tomorrow", "plan beef chili for Thursday")
    assert (
        home.say("swap Wednesday and Thursday's dinners") == "Moved shakshuka to Thursday, and beef chili to tomorrow."
    )
    assert home.say("what do I need to buy for Thursday's dinner").startswith("For shakshuka, as far as I know")
    assert home.say("yes").endswith("to the shopping list for shakshuka.")
    assert home.say("we're eating out tonight").endswith("tonight. With no recipe, I can't tell what's in it.")
