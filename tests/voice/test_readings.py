import pytest

from voice import Rival
from voice.asr.readings import Reading, alternatives, is_wake_word, only_adds, openings, repaired, without_wake_word


@pytest.mark.parametrize(
    "opening",
    [
        "Hey Jarvis,",
        "Jarvis",
        "Hey, Jervis.",
        "Hi Travis,",
        "Hey Jar Vis,",
        "A Charvis!",
        "Hey Javas,",
        "Hey Jarvis, Jarvis.",
        "So anyway, hey Jarvis,",
    ],
)
def test_the_wake_word_goes_however_it_is_spelt(opening):
    assert without_wake_word(f" {opening} add milk.", "Hey Jarvis", just_said=True) == "add milk."


@pytest.mark.parametrize(
    "text",
    [
        "Travis is allergic to nuts.",
        "Jars of jam.",
        "A jar is fine.",
        "Hey, add jars.",
        "Service the boiler.",
        "-5 degrees",
    ],
)
def test_words_that_are_merely_like_it_stay(text):
    assert without_wake_word(text, "Hey Jarvis") == text
    assert without_wake_word(f"Hey Jarvis, {text}", "Hey Jarvis", just_said=True) == text


def test_it_goes_from_the_end_too():
    assert without_wake_word("Stop, Jarvis.", "Hey Jarvis") == "Stop."


def test_each_place_goes_to_its_best_rival_if_that_beats_what_was_written():
    rivals = [Rival(4, 11, "paneer", 5), Rival(4, 11, "penne", 5), Rival(16, 21, "cumin", 5), Rival(0, 3, "Ed", 2)]
    assert repaired("Add penneer and human.", rivals, [-1, -3, -4, -3]) == "Add paneer and cumin."


@pytest.mark.parametrize(("text", "end", "name"), [("Add ten limes.", 7, "tinned"), ("I'm not free.", 7, "nut")])
def test_no_rival_replaces_a_number_or_a_negation(text, end, name):
    assert repaired(text, [Rival(4, end, name, 9)], [9]) == text


def test_another_reading_must_be_close_and_keep_the_numbers_and_negations():
    first = Reading("Don't wait me at fifteen.", -0.5)
    others = ["Don't wake me at 15.", "Don't wake me at 50.", "Wake me at fifteen.", "Don't wait me at fifteen!"]
    readings = [*(Reading(text, -0.55) for text in others), Reading("Don't make me at fifteen.", -1.2)]
    assert alternatives(first, readings) == others[:1]


@pytest.mark.parametrize(
    ("heard", "other"),
    [
        ("Jo cannot eat nuts.", "Jo can eat nuts."),
        ("Pasta without cheese.", "Pasta with cheese."),
        ("On the 5th.", "On the 6th."),
        ("Twice a day.", "Once a day."),
        ("At 6 am.", "At 6 pm."),
    ],
)
def test_no_other_reading_turns_a_denial_a_date_or_a_time_round(heard, other):
    assert alternatives(Reading(heard, -0.3), [Reading(other, -0.35)]) == []


@pytest.mark.parametrize(
    "reading",
    [
        Reading("...", -0.1),
        Reading("You", -0.3),
        Reading("Thanks for watching!", -0.3),
        Reading("go go go", -0.1, ran_on=True),
        Reading("Bye.", -1.2, no_speech=0.8),
    ],
)
def test_what_whisper_makes_of_noise_is_not_speech(reading):
    assert not reading.is_speech


def test_an_echo_of_the_answer_adds_nothing_to_the_command():
    assert only_adds("Add milk. Added milk to", "Add milk.", "Added milk to the list.")
    assert not only_adds("Add milk and eggs.", "Add milk.", "Added milk to the list.")
    assert not only_adds("Stop the pasta timer.", "", "The pasta timer is done.")


def test_the_first_sentence_of_talk_that_was_cut_off_may_be_the_command():
    assert openings("Set a timer for 2.5 minutes. In other news, it rained.") == ["Set a timer for 2.5 minutes."]
    assert openings("It rained.") == []


def test_a_reading_that_begins_again_is_suspect_but_a_word_said_twice_is_not():
    assert Reading("Pause the timer. Pause the", -0.2).repeats_itself
    assert not Reading("Stop, stop.", -0.2).repeats_itself
    assert not Reading("Add milk and add eggs.", -0.2).repeats_itself


@pytest.mark.parametrize(
    ("text", "own", "wake", "wakes"),
    [
        ("And then, Jarvis, what", -6, -20, True),
        ("Job is", -1.3, -5.9, True),
        ("Nervous.", -1.1, -8.2, False),
        ("", -8.6, -14.0, False),
    ],
)
def test_the_wake_word_must_be_written_or_be_nearly_as_likely_as_what_was(text, own, wake, wakes):
    assert is_wake_word(text, "Hey Jarvis", own, wake) is wakes
