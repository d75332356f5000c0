import pytest

from mcp_server.features import pantry
from mcp_server.features.recipes.model.steps import waits_in
from tests.kit.household import ASSISTANT


@pytest.fixture
def cooking(home, stocked):
    home.say("let's cook attic dumplings")


def test_steps_go_forward_back_and_by_number(home, cooking):
    assert "Knead" in home.say("next")
    assert "Drain" in home.say("go to step three")
    assert "Boil" in home.say("go back")
    assert "has 3 steps" in home.say("go to step 9")
    assert "Boil" in home.say("repeat")


def test_a_step_offers_its_timer_and_next_still_works(home, cooking):
    assert "timer for 8 minutes?" in home.say("step 2")
    assert "Drain" in home.say("next")
    assert home.say("back", "set the timer") == "Dumplings timer, 8 minutes."
    assert "Drain" in home.say("next")


def test_the_place_and_the_scale_survive_a_restart(home, cooking):
    home.say("scale it to 8 people", "next")
    home.restart("15:30")
    assert "Knead" in home.say("repeat that")
    assert home.say("how much flour") == "400 grams (14 ounces) of flour."
    assert home.say("repeat that") == "400 grams (14 ounces) of flour."


def test_scaling_starts_from_the_recipes_own_yield(home, cooking):
    home.say("triple it", "make it for two")
    assert home.say("how much tahini") == "1/2 to 1 tablespoon of tahini."
    assert "don't see sugar" in home.say("how much sugar")
    assert "1 to 200" in home.say("scale it to 0 people")


def test_each_step_keeps_listening_and_renews_the_context(home, cooking):
    home.at("17:30")
    assert home.call("move_in_recipe", to="next").context.listen_seconds > 0
    home.at("20:00")
    assert "Boil" in home.say("next")


def test_finishing_offers_to_update_the_pantry_at_the_scale_that_was_cooked(home, cooking):
    assert "cooked it" in home.say("double it", "go to step 3", "next")
    home.say("yes")
    assert home.transact(lambda call: pantry.stock(call).find("eggs").amount) == 2
    assert "already" in home.say("we cooked it")
    assert not home.situation.pinned


@pytest.mark.parametrize("leaving", ["stop cooking", "/at 23:00"])
def test_a_bare_next_outside_cook_mode_does_nothing(home, cooking, leaving):
    home.say(leaving)
    assert "Knead" not in home.say("next")
    assert "cooking" not in [context.name for context in home.situation.contexts]


def test_cook_mode_is_for_people(home, cooking):
    assert home.call("move_in_recipe", ASSISTANT, to="next").status == "error"


@pytest.mark.parametrize(
    ("step", "minutes"),
    [
        ("Bake for 25-30 minutes.", [25]),
        ("Simmer for twenty-five minutes.", [25]),
        ("Braise for 1½ hours, turning every 20 minutes.", [90]),
        ("Prove for 45 minutes to 1 hour.", [45]),
        ("Fry for 2 mins, then rest for half an hour.", [2, 30]),
        ("Add a second egg.", []),
    ],
)
def test_the_waits_of_a_step_are_found(step, minutes):
    assert waits_in(step) == tuple(60 * each for each in minutes)


@pytest.mark.parametrize(
    ("words", "speech"),
    [
        ("How much flower in cups?", "200 grams (7 ounces) of flour is about 1 5/8 cups."),
        ("How many eggs in grams?", "2 eggs. I don't know what that is in grams."),
        ("How long does this take?", "The recipe takes 15 minutes and serves 4."),
        ("How long do I boil them?", "Step 2 says: Boil the dumplings for 8-10 minutes."),
    ],
)
def test_a_cook_may_ask_in_other_units_and_about_times(home, dumplings, words, speech):
    assert home.say("let's cook attic dumplings", "next", words) == speech


def test_a_step_can_be_timed_after_the_offer_has_passed(home, dumplings):
    assert "8 minutes" in home.say("let's cook attic dumplings", "step 2", "no", "set a timer for that")


def test_the_cook_asks_what_is_hidden_in_it_and_hears_the_whole_method(home):
    home.say("let's cook spaghetti carbonara")
    assert home.say("is there dairy in this") == "Yes, it has parmesan."
    assert home.say("does it have sesame in it").startswith("I found no sesame listed")
    home.say("remember Mia is allergic to eggs", "double it")
    eggs = home.say("how many eggs")
    assert home.say("can Mia eat this").startswith("No. Mia is allergic to eggs")
    assert home.say("show me the recipe", "how many eggs") == eggs
    assert home.say("read me the whole recipe").count("Step ") == home.call("get_cooking").data["cooking"]["steps"]
    assert ", the last." in home.say("what's the last step")
