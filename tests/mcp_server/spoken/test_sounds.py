import pytest

from mcp_server.spoken.sounds import sound_alike


@pytest.mark.parametrize("pair", ["pastor/pasta", "T/tea", "Paul's/pause", "stake/steak", "Sara/Sarah", "rise/rice"])
def test_spellings_of_one_sound_are_alike(pair):
    heard, meant = pair.split("/")
    assert sound_alike(heard, ["bread", meant]) == meant


@pytest.mark.parametrize(
    "pair", ["ice/rice", "butter/batter", "Mia/Maya", "peas/pies", "for/four", "ate/eight", "2/too"]
)
def test_near_misses_and_numbers_are_not(pair):
    heard, other = pair.split("/")
    assert sound_alike(heard, [other]) is None


def test_of_two_that_sound_the_same_neither_is_chosen():
    assert sound_alike("Katy", ["Katie", "Katey"]) is None
