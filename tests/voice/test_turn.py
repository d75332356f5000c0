from voice.events import LONGEST_SECONDS
from voice.listener.turn import Echo, Turn

STEP = 0.02


def after(turn, *stretches):
    """The turn after stretches of (seconds, speech probability)."""
    probabilities = [probability for seconds, probability in stretches for _ in range(round(seconds / STEP))]
    for count, probability in enumerate(probabilities, 1):
        turn = turn.hear(count * STEP, STEP, probability)
    return turn


def test_a_turn_ends_at_a_long_pause_but_not_at_a_hesitation():
    assert after(Turn("wake"), (1, 0.9), (0.7, 0)).stage == "speaking"
    assert after(Turn("wake"), (1, 0.9), (0.9, 0)).stage == "spoken"


def test_speech_must_begin_by_the_deadline_but_may_run_past_it():
    assert after(Turn("wake", deadline=2), (2.1, 0.4)).stage == "expired"
    assert after(Turn("wake", deadline=2), (1.9, 0), (3, 0.9)).stage == "speaking"


def test_a_click_is_not_speech():
    assert after(Turn("wake"), (0.06, 0.9), (1, 0)).stage == "waiting"


def test_endless_speech_is_capped():
    assert after(Turn("follow_up"), (LONGEST_SECONDS + 0.1, 0.9)).stage == "spoken"
    assert after(Turn("wake"), (LONGEST_SECONDS + 0.1, 0.9)).was_cut_off


def test_a_story_may_stop_to_think_and_runs_for_five_minutes():
    story = Turn("wake", longest_seconds=300)
    assert after(story, (13, 0.9), (2.5, 0), (280, 0.9)).stage == "speaking"
    assert after(story, (13, 0.9), (3.1, 0)).stage == "spoken"
    assert after(Turn("follow_up", pause_seconds=4), (300.1, 0.9)).stage == "spoken"


def test_a_story_that_must_make_way_ends_at_an_ordinary_pause_or_else_at_its_time():
    hurried = Turn("follow_up", pause_seconds=4, end_by=10)
    assert after(hurried, (3, 0.9), (1, 0)).stage == "spoken"
    assert after(hurried, (10.1, 0.9)).stage == "spoken"


def test_long_talk_during_a_ring_is_let_pass():
    assert after(Turn("ringing"), (6, 0.9), (1, 0)).stage == "waiting"


def test_the_end_of_the_wake_word_is_not_taken_for_a_command():
    assert after(Turn.after_wake_word(0), (0.1, 0.9), (1, 0)).may_be_only_wake_word
    assert not after(Turn.after_wake_word(0), (0.5, 0.9), (1, 0)).may_be_only_wake_word


def test_an_echo_lasts_while_speech_runs_on_unbroken_but_not_for_ever():
    def audible_after(probabilities):
        echo = Echo().hear(0, STEP, 1)
        for count, probability in enumerate(probabilities, 1):
            echo = echo.hear(count * STEP, STEP, probability)
        return echo.audible

    assert audible_after([1] * 25)
    assert not audible_after([0] * 5 + [1] * 20)
    assert not audible_after([1] * 50)


def test_the_sound_may_end_before_silero_says_so_but_soft_speech_is_still_speech():
    def quiet_until(seconds):
        turn = after(Turn("wake"), (1, 0.9))
        for count in range(1, round(seconds / STEP)):
            turn = turn.hear(1 + count * STEP, STEP, 0.9, is_quiet=True)
        return turn.last_sound_at

    assert quiet_until(0.2) == 1
    assert quiet_until(0.5) > 1.3


def test_a_soft_sound_after_a_gap_is_the_end_of_the_word():
    turn = after(Turn("wake"), (1, 0.9), (0.1, 0.1))
    assert turn.hear(1.12, STEP, 0.7, is_quiet=True).last_sound_at == 1.12
    assert turn.hear(1.12, STEP, 0.4, is_quiet=True).last_sound_at == 1
