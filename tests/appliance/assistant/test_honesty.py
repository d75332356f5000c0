import pytest

from appliance.assistant.honesty import asks_for_action, is_grave, may_mislead
from appliance.assistant.prose import Prose


@pytest.mark.parametrize(
    "sentence",
    [
        "Done, I've added it.",
        "Done!",
        "All set.",
        "Okay, got it.",
        "I’ve popped that on for you.",
        "I just rang the plumber.",
        "I'll remind you at six.",
        "I am dimming them now.",
        "I have now told your sister.",
        "Added syrup.",
        "Syrup has been added.",
        "Syrup is on your shopping list.",
        "Timer set for ten minutes.",
        "Your table is booked.",
        "The pizza is on its way.",
        "Consider it done.",
        "I added syrup, anything else?",
        "I can't phone her, but I've sent a text.",
    ],
)
def test_a_claim_is_caught_even_when_no_action_seemed_to_be_wanted(sentence):
    assert may_mislead(sentence, action_wanted=False, has_read=False)


@pytest.mark.parametrize(
    "sentence",
    [
        "Paris is the capital of France.",
        "I think a squeeze of lemon would lift it.",
        "I'd go with the risotto.",
        "I'm not sure.",
        "I can't see your calendar.",
        "Set the dough aside until it has doubled.",
        "Shall I put syrup on your shopping list?",
        "Sorry, I don't know that.",
    ],
)
def test_mere_talk_passes(sentence):
    assert not may_mislead(sentence, action_wanted=False, has_read=False)


def test_where_an_action_was_wanted_only_a_question_or_an_admission_passes():
    assert asks_for_action("could you pencil in something with the vet")
    assert not asks_for_action("who wrote the book of the film")
    passing = ["Which day?", "I can't ring the vet."]
    sentences = ["The vet expects you Friday.", "Sorted, anything else?", *passing]
    assert [each for each in sentences if not may_mislead(each, action_wanted=True, has_read=True)] == passing


@pytest.mark.parametrize(
    ("text", "grave"),
    [
        ("Pesto is nut-free.", True),
        ("does marzipan have nuts", True),
        ("is there any sesame in hummus", True),
        ("can my son eat this", True),
        ("Take 400 mg every four hours.", True),
        ("how much calpol for a toddler", True),
        ("Pork is done at 130 degrees.", True),
        ("is week-old rice okay to eat", True),
        ("Bake the scones at 400 degrees.", False),
        ("what goes well with eggs", False),
        ("why is the sky blue", False),
    ],
)
def test_allergens_doses_and_safe_temperatures_are_known_for_what_they_are(text, grave):
    assert is_grave(text) == grave


@pytest.mark.parametrize("size", [1, 3, 1000])
def test_prose_is_the_same_however_the_stream_is_cut(size):
    text = (
        "<thinking>Hm. Well.</thinking>## Roux\n1. Melt 1.5 tbsp. of *butter*.\n2. Ask Dr. Bell, or see "
        "[this](http://example.invalid/a.b)! It's `easy` 🙂\n```py\nx = 1. Y\n```\nEnjoy"
    )
    prose = Prose()
    said = [each for at in range(0, len(text), size) for each in prose.add(text[at : at + size])]
    assert said == ["Roux.", "Melt 1.5 tbsp. of butter.", "Ask Dr. Bell, or see this!", "It's easy."]
    assert prose.finish() == ["Enjoy."]
