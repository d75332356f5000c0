import pytest

from mcp_server.spoken.phonetics import NEAR, SoundIndex, distance, sound_alike, sounds_same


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


@pytest.mark.parametrize(
    "pair",
    [
        *("Meyer/Maya", "Myr/Maya", "Myr/Meyer", "Mya/Maya", "chicken quarma/chicken korma", "penneer/paneer"),
        *("amics a sillon/amoxicillin", "bin honors/bananas", "vitamin be 12/vitamin b twelve"),
    ],
)
def test_a_mishearing_is_near_whichever_way_it_is_measured(pair):
    heard, meant = pair.split("/")
    assert distance(heard, meant) == distance(meant, heard) <= NEAR


@pytest.mark.parametrize("pair", ["Maya/Theo", "Sam/Priya", "milk/bread", "aspirin/warfarin"])
def test_other_names_are_far(pair):
    assert NEAR < distance(*pair.split("/")) <= 1


@pytest.mark.parametrize(
    "pair", ["fifteen/fifty", "no nuts/doughnuts", "not/nut", "omega 3/omega 6", "李明/王芳", "/Maya"]
)
def test_numbers_negations_and_what_cannot_be_said_are_as_far_as_can_be(pair):
    assert distance(*pair.split("/")) == 1
    assert not sounds_same(*pair.split("/"))


def test_an_index_gives_what_measuring_each_name_gives():
    names = ["Maya", "Mia", "Amaya", "Theo", "Maria", "May", "Grandma Josephine", "Al"]
    measured = sorted((distance("Meyer", name), name) for name in names)
    found = SoundIndex(names).nearest("Meyer", most=9)
    assert sorted((far, name) for name, far in found) == [each for each in measured if each[0] <= NEAR]
    assert SoundIndex(names).nearest("Meyer", most=2) == found[:2]
    assert SoundIndex([]).nearest("Meyer") == []
