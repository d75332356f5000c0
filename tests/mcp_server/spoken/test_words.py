import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mcp_server.spoken.words import capitalised, counted, fold, key, plural, singular

PAIRS = [
    ("tomato", "tomatoes"), ("cookie", "cookies"), ("berry", "berries"), ("loaf", "loaves"), ("olive", "olives"),
    ("peach", "peaches"), ("quiche", "quiches"), ("glass", "glasses"), ("cheese", "cheeses"), ("box", "boxes"),
    ("kiwi", "kiwis"), ("day", "days"), ("pie", "pies"), ("Bay Leaf", "Bay Leaves"), ("person", "people"),
]  # fmt: skip


def test_folding_evens_out_case_accents_and_punctuation():
    assert fold("  Mia’s Crème-Brûlée!") == "mias creme brulee"


@pytest.mark.parametrize("text", ["молоко", "牛奶", "दूध", "우유", "1.5 2% 6:30"])
def test_folding_keeps_other_scripts_and_the_marks_in_numbers(text):
    assert fold(text) == text


@pytest.mark.parametrize(("one", "many"), PAIRS)
def test_singular_and_plural_undo_each_other(one, many):
    assert (singular(many), singular(one), plural(one), plural(many)) == (one, one, many, many)


@pytest.mark.parametrize("word", ["hummus", "asparagus", "molasses", "couscous", "watercress"])
def test_a_word_that_only_looks_plural_survives(word):
    assert key(word) == word


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Tomatoes", "the tomato"),
        ("some more cookies", "cookie"),
        ("Mac & Cheese", "mac n cheese"),
        ("2 percent milk", "2% milk"),
    ],
)
def test_names_for_the_same_thing_share_a_key(one, other):
    assert key(one) == key(other)


@pytest.mark.parametrize(("one", "other"), [("butter", "peanut butter"), ("1% milk", "2% milk"), ("🍎", "🍌")])
def test_different_things_do_not(one, other):
    assert key(one) != key(other)


def test_counts_and_capitals():
    assert [counted(n, "item") for n in (0, 1, 3)] == ["0 items", "1 item", "3 items"]
    assert counted(2, "bag of rice") == "2 bags of rice"
    assert capitalised("the BBQ sauce") == "The BBQ sauce"


@settings(deadline=None)
@given(st.text())
def test_any_text_can_be_compared_and_inflected(text):
    assert key(text) or not text.strip()
    assert all(isinstance(change(text), str) for change in (fold, singular, plural, capitalised))
