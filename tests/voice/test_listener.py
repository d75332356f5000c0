"""The listener and the playback together, in a room where the microphone hears the speaker."""

import os
from pathlib import Path

import numpy as np
import pytest

from tests.kit.soundcard import speech, utterance, whisper
from tests.voice.kitchen import Kitchen, pause
from voice import Heard, Listening, NothingHeard, Patience, Rival, Transcribing, Verdict
from voice.protocol import Answer, Listen
from voice.sound import HEARING_RATE, read_recording

pytestmark = pytest.mark.usefixtures("steady_voice")


def words(kitchen):
    return [text.lower().replace(",", "").replace(".", "").strip("?!") for text in kitchen.heard]


def loudest(frames, last=0):
    return np.abs(np.concatenate(list(frames)[-last:])).max()


@pytest.mark.parametrize("gap", [0, 0.5, 3])
def test_the_command_follows_the_wake_word_after_any_pause_and_under_the_chime(gap):
    said = np.concatenate([pause(0.5), utterance("Hey Jarvis"), pause(gap), speech("Add apples to the list.")])
    kitchen = Kitchen(echo=1).hear(said, pause(1.5))
    assert words(kitchen) == ["add apples to the list"]
    assert kitchen.events[:-1] == [Listening("wake"), Transcribing()]
    assert kitchen.events[-1].speech_ended_at == pytest.approx(len(said) / HEARING_RATE, abs=0.2)
    assert loudest(kitchen.speaker) > 0.01


def test_the_wake_word_alone_comes_to_nothing():
    kitchen = Kitchen().hear(pause(0.5), utterance("Hey Jarvis"), pause(9))
    assert kitchen.events == [Listening("wake"), NothingHeard("wake")]


def test_noise_gives_no_words():
    kitchen = Kitchen()
    kitchen.listener.wake(0)
    hiss = np.random.default_rng(0).normal(0, 0.1, HEARING_RATE).astype(np.float32)
    kitchen.hear(*[hiss, pause(0.5), hiss[:800] * 4, pause(1.5)] * 3)
    assert kitchen.events == [Listening("wake"), NothingHeard("wake")]


@pytest.mark.parametrize(("gap", "pause_seconds"), [(0.6, None), (1.5, 2.0)])
def test_a_pause_inside_a_command_does_not_end_it(gap, pause_seconds):
    kitchen = Kitchen()
    kitchen.listener.listen(Listen(8, pause_seconds), 0)
    kitchen.hear(pause(0.3), speech("We need some milk"), pause(gap), speech("and some bread."), pause(2.6))
    assert words(kitchen) == ["we need some milk and some bread"]


def test_speech_that_resumes_while_whisper_is_at_work_joins_the_turn():
    kitchen = Kitchen(thinking_seconds=1.3)
    kitchen.listener.wake(0)
    kitchen.hear(pause(0.3), speech("We need some milk"), pause(1.05), speech("and some bread."), pause(2))
    assert words(kitchen) == ["we need some milk and some bread"]


def test_long_speech_is_heard_to_its_end():
    story = speech(
        "Today we went to the market early in the morning, and bought apples, bread and cheese for the weekend, "
        "and then we walked home along the river, because the weather was so good, and made a large pot of soup."
    )
    assert len(story) > 8 * HEARING_RATE
    kitchen = Kitchen()
    kitchen.listener.listen(Listen(8, 1.5), 0)
    (text,) = words(kitchen.hear(pause(0.3), story, pause(2)))
    assert "market" in text
    assert text.endswith("soup")


@pytest.mark.parametrize("echo_seconds", [0.05, 0.4])
def test_trivet_neither_wakes_nor_answers_itself(echo_seconds):
    kitchen = Kitchen(echo=1, echo_seconds=echo_seconds)
    kitchen.playback.say(1, "Just say: Hey Jarvis. Shall I set a timer?", urgent=False)
    kitchen.listener.listen(Listen(2, None), 0)
    answer, *turn = kitchen.hear(pause(10)).events
    assert answer.outcome.finished
    assert turn == [Listening("follow_up"), NothingHeard("follow_up")]


def test_the_wake_word_cuts_speech_off():
    kitchen = Kitchen(echo=0.02)
    kitchen.playback.say(1, "There is milk on the list. " * 5, urgent=False)
    kitchen.hear(pause(1), utterance("Hey Jarvis"), pause(0.8), speech("What time is it?"), pause(1.5))
    assert not kitchen.events[0].outcome.finished
    assert words(kitchen) == ["what time is it"]


def test_speech_waits_for_the_person_to_finish():
    kitchen = Kitchen(echo=1)
    kitchen.listener.wake(0)
    command = speech("Add some apples to the shopping list.")
    kitchen.hear(pause(0.3), command[:8192])
    kitchen.playback.say(1, "The oven is hot.", urgent=True)
    kitchen.hear(command[8192:], pause(4))
    assert words(kitchen) == ["add some apples to the shopping list"]
    assert isinstance(kitchen.events[-1], Answer)


def test_a_wake_word_while_whisper_is_busy_loses_neither_turn():
    kitchen = Kitchen(thinking_seconds=2.5)
    kitchen.listener.wake(0)
    kitchen.hear(speech("What time is it?"), pause(1.6), utterance("Hey Jarvis, cancel the timer."), pause(5))
    assert words(kitchen) == ["what time is it", "cancel the timer"]
    assert [type(event) for event in kitchen.events] == [Listening, Transcribing, Heard] * 2


def test_a_ring_sounds_at_volume_zero_ignores_itself_and_hears_a_bare_command():
    kitchen = Kitchen(echo=1)
    kitchen.mixer.volume = 0
    kitchen.playback.ring("The timer is done.", 0)
    kitchen.hear(pause(29))
    assert loudest(kitchen.speaker) > 0.1
    assert kitchen.mixer.words_since(0) == ""
    kitchen.hear(pause(7))
    assert kitchen.mixer.words_since(0) == "The timer is done."
    assert kitchen.events == []

    kitchen.hear(speech("Stop the timer."), pause(1.5))
    assert [(event.cue, *words(kitchen)) for event in kitchen.events] == [("ringing", "stop the timer")]
    kitchen.playback.ring(None, kitchen.now)
    assert loudest(kitchen.hear(pause(5)).speaker, last=140) == 0


def test_the_wake_word_works_during_a_ring_which_then_keeps_quiet():
    kitchen = Kitchen()
    kitchen.playback.ring("The timer is done.", 0)
    kitchen.hear(pause(1.2), utterance("Hey Jarvis"), pause(5))
    assert loudest(kitchen.speaker, last=130) == 0
    kitchen.hear(speech("Stop the timer."), pause(1.5))
    assert (kitchen.events[-1].cue, words(kitchen)) == ("wake", ["stop the timer"])


@pytest.mark.skipif("TRIVET_TEST_DATA" not in os.environ, reason="TRIVET_TEST_DATA names no folder of recordings")
def test_a_real_kitchen_gives_no_words():
    kitchen = Kitchen()
    kitchen.listener.listen(Listen(600, None), 0)
    kitchen.hear(read_recording(Path(os.environ["TRIVET_TEST_DATA"]) / "speech" / "kitchen.flac"))
    assert kitchen.events == [Listening("follow_up")]


def hurried(readings):
    return Verdict(Patience(pause_seconds=0.2))


def test_it_answers_early_once_it_knows_the_room_and_takes_that_back_if_the_person_goes_on():
    kitchen = Kitchen(echo=0.4, judge=hurried, answer=lambda text: "Added that to the shopping list.", lively=True)

    def delay(*sounds):
        kitchen.listener.wake(kitchen.now)
        ended_at = kitchen.hear(pause(0.4), *sounds).now
        return kitchen.hear(pause(3.5)).heard_at[-1] - ended_at

    assert delay(speech("We need some bread.")) > 0.8
    kitchen.playback.say(None, "There is milk on the list. " * 3, urgent=False)
    kitchen.hear(pause(6)).events.clear()
    assert delay(speech("We need some bread."), pause(0.7), speech("And some apples.")) < 0.6
    assert words(kitchen) == ["we need some bread", "we need some bread and some apples"]
    assert Listening("wake", resumed=True) in kitchen.events
    assert kitchen.events[-1].revises


def test_the_reading_that_the_household_picks_is_what_is_heard(monkeypatch):
    monkeypatch.setattr("voice.asr.readings.CLOSE", 99)
    monkeypatch.setattr("voice.listener.drafts.GOOD_SCORE", 0)
    offered = []
    kitchen = Kitchen(0, judge=lambda readings: offered.append(readings) or Verdict(best=len(readings) - 1))
    kitchen.listener.wake(0)
    kitchen.hear(pause(0.3), speech("We need some flour."), pause(2))
    assert kitchen.heard == [offered[-1][-1]] != [offered[-1][0]]


def test_a_rival_that_wins_is_what_is_heard():
    def judge(readings):
        start = readings[0].find("flour")
        return Verdict(rivals=(Rival(start, start + 5, "flower", 15),) if start >= 0 else ())

    kitchen = Kitchen(0, judge=judge)
    kitchen.listener.wake(0)
    kitchen.hear(pause(0.3), speech("We need some flour."), pause(2))
    assert words(kitchen) == ["we need some flower"]


def test_it_waits_longer_for_a_sentence_that_breaks_off():
    kitchen = Kitchen(judge=lambda readings: Verdict(Patience(pause_seconds=1.5)))
    kitchen.listener.wake(0)
    kitchen.hear(pause(0.3), speech("We need some milk"), pause(1.3), speech("and some bread."), pause(2))
    assert words(kitchen) == ["we need some milk and some bread"]


def test_a_faint_score_wakes_only_if_whisper_hears_the_word_too(monkeypatch):
    monkeypatch.setattr("voice.VoiceConfig.wake_threshold", 1.01)  # out of the detector's reach
    kitchen = Kitchen().hear(pause(0.5), utterance("Hey Jarvis, what time is it?"), pause(1.5))
    assert words(kitchen) == ["what time is it"]
    assert not whisper().hears_wake_word(speech("Hey, Charles."))


@pytest.mark.parametrize(("talk_before", "looks"), [("", 1), ("The children found a boat under the old bridge", 0)])
def test_a_faint_score_in_the_middle_of_talk_gets_no_second_look(monkeypatch, talk_before, looks):
    kitchen = Kitchen().hear(pause(1), speech(talk_before) if talk_before else pause(2))
    monkeypatch.setattr("voice.listener.detectors.WakeDetector.hear", lambda *_, **__: 0.0)
    kitchen.hear(speech("and some bread"))
    monkeypatch.setattr("voice.listener.detectors.WakeDetector.hear", lambda *_, **__: 0.02)
    assert kitchen.hear(pause(0.4)).jobs_run == looks


@pytest.mark.parametrize(("words", "looks"), [("Marvellous.", 1), ("We need some more bread", 0)])
def test_the_faintest_score_gets_a_second_look_only_for_a_word_by_itself(monkeypatch, words, looks):
    monkeypatch.setattr("voice.listener.detectors.WakeDetector.hear", lambda *_, **__: 0.0)
    kitchen = Kitchen().hear(pause(2), speech(words))
    monkeypatch.setattr("voice.listener.detectors.WakeDetector.hear", lambda *_, **__: 0.001)
    assert kitchen.hear(pause(0.8)).jobs_run == looks
    assert kitchen.events == []


def test_a_television_in_the_background_does_not_hold_the_turn_open():
    said = np.concatenate([pause(3), utterance("Hey Jarvis, what time is it?"), pause(1.6)])
    television = np.resize(speech("There is milk on the list."), len(said)) / 6
    (text,) = words(Kitchen().hear(said + television))
    assert text.startswith("what time is it")


def test_a_ring_sounds_while_its_news_is_still_being_made_and_the_news_follows_the_tone():
    kitchen = Kitchen(thinking_seconds=0.6)
    kitchen.playback.ring("The timer is done.", 0)
    kitchen.playback.say(1, "The timer is done.", urgent=True)
    assert loudest(kitchen.hear(pause(0.1)).speaker) > 0.1
    (answer,) = kitchen.hear(pause(3.5)).events
    assert answer.outcome.finished
    assert 1 <= answer.outcome.first_sample_at < 1.3


def test_soon_after_trivet_says_the_wake_word_only_a_person_wakes_it(monkeypatch):
    kitchen = Kitchen()
    kitchen.playback.say(None, "Hey Jarvis.", urgent=False)
    while kitchen.playback.is_busy:
        kitchen.hear(pause(0.032))
    kitchen.hear(pause(1.7))
    with monkeypatch.context() as mistaken:
        mistaken.setattr("voice.listener.wake_word.WakeWord.hear", lambda self, frame, may_look: frame.ended_at)
        assert kitchen.hear(pause(0.032)).events == []
    assert kitchen.hear(utterance("Hey Jarvis"), pause(0.5)).events == [Listening("wake")]
