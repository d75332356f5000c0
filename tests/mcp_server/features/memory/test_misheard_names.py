"""No person, drug or allergen is saved under a misheard name without a question."""

import pytest

from mcp_server.core.store import rows
from tests.kit.household import ASSISTANT, OWNER


def look(home, tool):
    """As another caller, so that the kitchen's question stays open."""
    return home.call(tool, OWNER).data


def allergies(home):
    return {each["name"]: each["allergies"] for each in look(home, "get_memory")["people"]}


def medicines(home):
    return [each["label"] for each in look(home, "get_medicines")["medicines"]]


def hearings(home):
    sql = "SELECT heard FROM person_hearings UNION ALL SELECT heard FROM drug_hearings"
    return [heard for (heard,) in home.transact(lambda call: rows(call.db, sql))]


@pytest.fixture
def maya(home):
    home.call("edit_person", name="Maya", allergies=["eggs"])
    return home


@pytest.mark.parametrize(
    "words",
    [
        *("Meyer is allergic to cashews", "Meyer is vegetarian", "Meyer hates peas", "Meyer is diabetic"),
        *("Meyer's inhaler is in the hall drawer", "Meyer takes cetirizine at 8 am", "I gave Meyer Calpol"),
        "Remind me to give Meyer her cetirizine at 6 pm",
        "Add judo to Meyer's calendar on Friday at 6 pm",
    ],
)
@pytest.mark.parametrize("way", ["say", "hear"])
def test_a_name_like_a_known_one_is_asked_about_once(maya, words, way):
    tell, before = getattr(maya, way), look(maya, "get_memory")
    assert tell(words) == "Did you mean Maya, or is Meyer someone new?"
    assert (look(maya, "get_memory"), medicines(maya)) == (before, [])
    assert "Maya" in tell("Maya")
    maya.restart()
    assert tell("Meyer is allergic to fish").startswith("Saved. Maya is allergic to eggs")
    assert list(allergies(maya)) == ["Maya"]


@pytest.mark.parametrize("answer", ["someone new", "she's new", "no", "Meyer"])
def test_a_typed_name_is_new_after_one_answer(maya, answer):
    maya.say("Meyer is allergic to cashews", answer)
    assert allergies(maya) == {"Maya": ["eggs"], "Meyer": ["cashews"]}


def test_a_common_name_is_taken_as_typed_but_not_as_heard(maya):
    assert maya.hear("Mia is allergic to fish") == "Did you mean Maya, or is Mia someone new?"
    assert maya.say("Mia is allergic to fish") == "Saved. Mia is allergic to fish."


def test_an_answer_that_is_misheard_the_same_way_settles_nothing(maya):
    assert "M-A-Y-A: yes or no?" in maya.hear("Meyer is allergic to cashews", "Meyer.")
    maya.hear("Yes.")
    assert allergies(maya) == {"Maya": ["eggs", "cashews"]}


def test_a_client_answers_with_the_call_that_the_question_gives(maya):
    asked = maya.call("remember", ASSISTANT, sentence="Meyer is allergic to cashews")
    assert asked.status == "needs_input"
    answer = asked.question.option("someone new").call
    assert maya.call(answer.tool, ASSISTANT, **answer.arguments).status == "ok"
    assert allergies(maya) == {"Maya": ["eggs"], "Meyer": ["cashews"]}


def test_an_approval_keeps_the_answer_about_a_name(maya):
    assert maya.call("record_dose", ASSISTANT, person="Meyer", drug="Calpol").status == "needs_input"
    proposal = maya.call("record_dose", ASSISTANT, person="Meyer", drug="Calpol", meant=["Meyer=Maya"])
    assert (
        "Maya's Calpol" in maya.call("resolve_proposal", proposal_id=proposal.data["proposal_id"], approve=True).speech
    )


def test_an_unfamiliar_name_is_spelt_back_before_it_is_saved(home):
    assert home.hear("Meyer is allergic to cashews") == "Meyer is new to me. Shall I save it, spelt M-E-Y-E-R?"
    assert allergies(home) == {}
    assert "M-A-Y-A" in home.hear("No.", "M. A. Y. A.")
    assert (allergies(home), hearings(home)) == ({"Maya": ["cashews"]}, ["Meyer"])


@pytest.mark.parametrize(
    "correction",
    [["No, it's spelt R-A-V-I."], ["That's R A V I"], ["I said Ravi"], ["His name is Ravi"], ["No", "Ravi"]],
)
def test_a_new_name_is_spelt_and_can_be_corrected(home, correction):
    assert home.hear("Robbie is allergic to eggs").endswith("R-O-B-B-I-E. Is that right?")
    assert "R-A-V-I" in home.hear(*correction)
    assert home.hear("Robbie is allergic to milk") == "Saved. Ravi is allergic to eggs and milk."
    assert home.hear("spell it") == "Ravi is spelt R-A-V-I."


def test_a_common_name_that_was_once_a_mishearing_is_asked_about_when_typed(home):
    home.hear("Robbie is allergic to eggs", "No, it's spelt R-A-V-I")
    assert home.say("Robbie is allergic to fish") == "Did you mean Ravi, or is Robbie someone new?"


def test_a_correction_of_something_else_renames_nobody(home):
    home.hear("Leo hates mushrooms", "No, I said olives")
    assert [(each["name"], each["dislikes"]) for each in look(home, "get_memory")["people"]] == [("Leo", ["olives"])]


def test_a_correction_leaves_the_offer_of_reminders_open(home):
    assert home.hear("Robbie takes cetirizine at 8 am", "No, it's spelt R-A-V-I").endswith("just list it?")
    assert "Ravi's cetirizine" in home.hear("yes")


def test_two_people_become_one_with_all_that_either_had(maya):
    maya.say("Maya takes ibuprofen at 8 am", "yes", "Meyer is allergic to eggs and aspirin", "someone new")
    maya.say("Meyer takes cetirizine at 9 am", "yes", "Meyer's inhaler is in the hall drawer")
    assert maya.call("edit_person", name="Meyer", new_name="Maya").speech.endswith("Meyer and Maya one person?")
    assert "Careful: Maya takes ibuprofen" in maya.say("yes")
    assert allergies(maya) == {"Maya": ["eggs", "aspirin"]}
    assert medicines(maya) == ["Maya's ibuprofen", "Maya's cetirizine"]
    assert "hall drawer" in maya.say("where is Maya's inhaler?")
    maya.say("undo", "yes")
    assert allergies(maya) == {"Maya": ["eggs"], "Meyer": ["eggs", "aspirin"]}


def test_a_question_takes_the_nearest_name_and_says_so(maya):
    maya.say("Maya takes amoxicillin at 8 am", "yes")
    assert maya.hear("Can Meyer have an omelette?").startswith("I took Meyer to mean Maya. No.")
    assert maya.hear("What is Meyer allergic to?") == "I took Meyer to mean Maya. Maya is allergic to eggs."
    said = maya.call("get_doses", person="Meyer", drug="amics a sillon").speech
    assert said.startswith("I took Meyer to mean Maya. I took amics a sillon to mean amoxicillin.")
    assert hearings(maya) == []


def test_a_hearing_gives_way_to_a_person_of_that_name(maya):
    maya.say("Meyer is vegan", "Maya")
    maya.call("edit_person", name="Meyer", meant=["Meyer=Meyer"])
    assert maya.say("Meyer is allergic to fish") == "Saved. Meyer is allergic to fish."
    assert hearings(maya) == []


def test_hearings_are_forgotten_with_their_person(maya):
    maya.hear("Meyer takes met foreman at 8 am", "yes", "yes", "yes")
    assert hearings(maya) == ["Meyer", "met foreman"]
    maya.say("forget Maya", "yes")
    assert hearings(maya) == []
    assert "meyer" not in str(maya.transact(lambda call: rows(call.db, "SELECT * FROM ledger_wording"))).lower()


@pytest.mark.parametrize(
    "words",
    [
        *("Remind me to give theohizamics a sillon at 6 pm", "Remind me to give Theo his amics a sillon at 6 pm"),
        "I gave Theo his amoxy sillin",
    ],
)
def test_a_misheard_drug_is_asked_about(home, words):
    home.say("Theo takes amoxicillin at 8 am", "yes")
    assert "amoxicillin, or" in home.hear(words)
    assert "Theo's amoxicillin" in home.hear("yes")


def test_an_errand_that_is_no_medicine_needs_no_question(home):
    home.say("Theo takes amoxicillin at 8 am", "yes")
    for errand in ("give Theo a bath", "take the recycling out", "give Theo his lunch money", "take the car in"):
        assert home.hear(f"remind me to {errand} at 7 pm").endswith(f"{errand}.")


def test_one_real_drug_never_comes_to_stand_for_another(home):
    home.say("Nana takes hydroxyzine at 9 pm", "yes")
    assert home.hear("Nana took her hydralazine").startswith("Did you mean hydroxyzine, or is hydralazine")
    assert "hydroxyzine" in home.hear("yes")
    assert hearings(home) == []
    assert "Recorded as taken: Nana's hydralazine" in home.say("Nana took her hydralazine")


def test_a_drug_in_no_table_is_spelt_back_and_can_be_corrected(home):
    assert home.hear("Nana takes quozzlebrin at 9 am").endswith("Shall I save it, spelt Q-U-O-Z-Z-L-E-B-R-I-N?")
    assert medicines(home) == []
    home.hear("yes", "No, it's spelt Q-U-O-S-L-E-B-R-I-N", "yes")
    assert "Recorded as taken: Nana's quoslebrin" in home.hear("Nana took her quozzlebrin")


def test_a_drug_that_is_renamed_by_touch_is_checked_against_allergies(home):
    home.say("Theo is allergic to penicillin")
    added = home.call("add_medicine", person="Theo", drug="pink medicine", schedule="at 8 am")
    assert "Careful" in home.call("correct_name", medicine_id=added.data["medicines"][0]["id"], to="amoxicillin").speech


@pytest.mark.parametrize(
    ("heard", "meant"), [("cash shoes", "cashews"), ("pen a sillin", "penicillin"), ("sesamy", "sesame")]
)
def test_a_misheard_allergen_is_asked_about(maya, heard, meant):
    assert maya.hear(f"Maya is allergic to {heard}").startswith(f"Did you mean {meant}, or")
    assert allergies(maya) == {"Maya": ["eggs"]}
    maya.hear("yes")
    assert allergies(maya) == {"Maya": ["eggs", meant]}


def test_letters_that_were_asked_for_do_not_rename_whoever_was_saved_just_before(home):
    home.say("Maya is allergic to walnuts")
    assert "How is it spelt?" in home.hear("Myra is allergic to sesame", "no", "no")
    home.hear("M I R A")
    assert allergies(home) == {"Maya": ["walnuts"], "Mira": ["sesame"]}


def test_letters_for_a_name_that_was_chosen_go_to_that_name(maya):
    maya.say("Tom is allergic to walnuts")
    assert maya.say("change Maya's name") == "How is the name spelt?"
    maya.say("M A I A")
    assert allergies(maya) == {"Maia": ["eggs"], "Tom": ["walnuts"]}
