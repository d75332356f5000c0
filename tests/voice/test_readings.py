import pytest

from voice.readings import Reading, is_wake_word, near_misses, only_adds, openings, rank, without_wake_word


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


def test_a_convincing_hinted_reading_comes_first_and_a_fair_one_second():
    plain = Reading("Paws the time.", -0.9)
    assert rank(plain, Reading("Pause the timer.", -0.2)) == ("Pause the timer.", "Paws the time.")
    assert rank(plain, Reading("Pause the timer.", -0.6)) == ("Paws the time.", "Pause the timer.")


@pytest.mark.parametrize(
    ("plain", "hinted"),
    [
        ("Time for fifteen minutes.", "Timer for 50 minutes."),
        ("Don't stop it.", "Stop it."),
        ("Good evening.", "Cancel my timers."),
    ],
)
def test_a_hint_may_not_change_a_number_drop_a_negation_or_invent(plain, hinted):
    assert rank(Reading(plain, -0.9), Reading(hinted, -0.1)) == (plain,)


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


def test_a_near_miss_of_a_household_word_is_noticed():
    assert near_misses("Cancel the pastor timer.", ["Rice", "Pasta"]) == ["Pasta"]
    assert not near_misses("Cancel the pasta timer.", ["Pasta"])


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


def test_only_a_sure_lone_word_may_replace_a_wild_guess_that_it_does_not_resemble():
    wild = Reading("Thank you.", -1.4)
    assert rank(wild, Reading("Pause.", -0.2)) == ("Pause.", "Thank you.")
    assert rank(wild, Reading("Pause.", -0.6)) == rank(wild, Reading("Cancel my timers.", -0.2)) == ("Thank you.",)
    assert rank(Reading("Thank you.", -0.5), Reading("Pause.", -0.2)) == ("Thank you.",)


@pytest.mark.parametrize(
    ("times", "score", "wakes"), [(1, -0.9, True), (5, -0.2, True), (5, -0.5, False), (0, 0, False)]
)
def test_a_wake_word_that_whisper_parrots_must_score_higher(times, score, wakes):
    assert is_wake_word(Reading("Jarvis. " * times, score), "Hey Jarvis") is wakes
