import pytest

from mcp_server.spoken.hesitation import fluent


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("Remember, um, Joe is, uh, allergic to eggs.", "Remember Joe is allergic to eggs."),
        ("add milk, um, eggs and, er, bread", "add milk, eggs and bread"),
        ("a timer for 10 minutes, no, 15", "a timer for 15 minutes"),
        ("remind me at five, sorry, at 6.30 p.m. to eat", "remind me at 6.30 p.m. to eat"),
    ],
)
def test_hesitations_and_slips_are_taken_out(said, meant):
    assert fluent(said) == meant


@pytest.mark.parametrize("said", ["uh huh", "uh-oh it burnt", "drive to the ER now", "um", "at 5 ring number 6"])
def test_other_words_are_left_alone(said):
    assert fluent(said) == said
