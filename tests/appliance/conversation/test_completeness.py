import pytest

from appliance.conversation.completeness import Completeness, completeness
from tests.kit.household import understanding

HEARD = {
    Completeness.COMPLETE: ["Set a timer for ten minutes.", "add milk", "what time is it", "turn the timer off", "yes"],
    Completeness.UNFINISHED: ["Add milk and...", "Set a timer for", "remind me to", "add milk to the", "add milk, um"],
    Completeness.UNKNOWN: ["", "the cat sat on the mat", "ten minutes"],
}


def test_a_pause_is_judged_by_the_words_before_it(home):
    situation = home.situation
    for expected, texts in HEARD.items():
        assert [text for text in texts if completeness(understanding(), text, situation) != expected] == []


@pytest.mark.parametrize(
    ("answer", "expected"), [("ten minutes", Completeness.COMPLETE), ("ten minutes and", Completeness.UNFINISHED)]
)
def test_an_answer_to_the_open_question_can_be_complete(home, answer, expected):
    home.say("set a timer")
    assert completeness(understanding(), answer, home.situation) == expected
