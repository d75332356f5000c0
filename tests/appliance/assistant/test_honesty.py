import pytest

from appliance.assistant.honesty import Wish, is_grave, may_mislead, wish_in
from appliance.assistant.sentence_splitter import SentenceSplitter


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
        "Okay, syrup added.",
        "Message sent.",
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
    assert may_mislead(sentence, Wish.ANSWER, has_read=False)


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
    assert not may_mislead(sentence, Wish.ANSWER, has_read=False)


def test_where_an_action_was_wanted_only_a_question_or_an_admission_passes():
    assert wish_in("could you pencil in something with the vet") == Wish.ACTION
    assert wish_in("who wrote the book of the film") == Wish.ANSWER
    passing = ["Which day?", "I can't ring the vet."]
    sentences = ["The vet expects you Friday.", "Sorted, anything else?", *passing]
    assert [each for each in sentences if not may_mislead(each, Wish.ACTION, has_read=True)] == passing


def test_after_a_remark_sympathy_passes_and_what_sounds_like_news_does_not():
    wish = wish_in("my sister still thinks we eat at six")
    sentences = ["Sure thing!", "She will get the message.", "The lights are off.", "That sounds tiring."]
    assert [each for each in sentences if not may_mislead(each, wish, has_read=False)] == ["That sounds tiring."]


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
        ("Satay is fine for Mia.", True),
        ("Give two teaspoons every four hours.", True),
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
    prose = SentenceSplitter()
    said = [each for at in range(0, len(text), size) for each in prose.add(text[at : at + size])]
    assert said == ["Roux.", "Melt 1.5 tbsp. of butter.", "Ask Dr. Bell, or see this!", "It's easy."]
    assert prose.finish() == ["Enjoy."]
