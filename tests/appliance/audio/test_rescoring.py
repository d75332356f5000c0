from appliance.audio.rescoring import verdict
from tests.kit.household import understanding


def best(home, *readings):
    return readings[verdict(understanding(), readings, home.situation).best]


def rivals(home, text):
    return [rival.put_into(text) for rival in verdict(understanding(), [text], home.situation).rivals]


def test_the_reading_that_makes_most_sense_is_picked_and_else_the_likeliest(home):
    assert best(home, "Canceled all tide moths.", "Cancel all my timers.") == "Cancel all my timers."
    assert best(home, "Add penneer to the list.", "Add paneer to the list.") == "Add paneer to the list."
    assert best(home, "Add pears to the list.", "Add peas to the list.") == "Add pears to the list."
    assert best(home, "Purple elephants.", "Purple elegance.") == "Purple elephants."


def test_plain_talk_is_not_read_as_a_change(home):
    assert best(home, "I had milk with my tea.", "Add milk to my list.") == "I had milk with my tea."


def test_familiar_words_are_not_doubted(home):
    home.say("Maya is allergic to cashews")
    for text in ("Add two limes and some milk.", "Can Maya have pizza?", "Set a pasta timer for 9 minutes."):
        assert rivals(home, text) == []


def test_a_strange_name_has_rivals_from_the_household_and_the_tables(home):
    home.say("Maya is allergic to cashews")
    assert "Add 2 limes and paneer." in rivals(home, "Add 2 limes and penneer.")
    assert "Can Maya have chicken korma?" in rivals(home, "Can Maya have chicken quarma?")
    assert "Can Maya have eggs?" in rivals(home, "Can Meyer have eggs?")
    assert "Remind me to ring Maya at 6." in rivals(home, "Remind me to ring Meyer at 6.")
    assert rivals(home, "Set a Thomas timer for ten minutes.") == []


def test_a_stray_word_may_have_been_the_answer_to_a_question_but_never_an_approval(home):
    assert rivals(home, "Chess.") == []
    home.call("ask_first", tool_name="start_timer", arguments={"seconds": 60})
    assert rivals(home, "Chess.") == ["Yes.", "No."]
    home.say("Sam is allergic to eggs", "Sam is not allergic to eggs")
    assert home.situation.open_question.is_approval
    assert rivals(home, "Chess.") == []


def test_whom_a_change_is_about_is_checked_and_never_repaired(home):
    home.say("Maya is allergic to cashews")
    assert rivals(home, "Meyer is allergic to eggs.") == []
    texts = ("Maya is allergic to eggs.", "Can Maya have eggs?")
    assert [verdict(understanding(), [text], home.situation).vital for text in texts] == [("Maya",), ()]
