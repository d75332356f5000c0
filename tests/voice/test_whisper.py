import numpy as np
import pytest
from faster_whisper.feature_extractor import FeatureExtractor

from tests.kit.soundcard import speech, whisper
from tests.voice.kitchen import pause
from voice import Rival, Verdict
from voice.asr.spectrogram import spectrogram


def said(text):
    return np.concatenate([pause(0.4), speech(text), pause(0.1)])


def test_the_spectrogram_is_the_one_that_whisper_was_trained_on():
    sound = said("Good morning.")
    assert spectrogram(sound) == pytest.approx(FeatureExtractor()(sound, padding=0), abs=1e-4)


@pytest.mark.parametrize("name", ["Kathryn", "Catherine"])
def test_a_name_is_spelt_as_the_household_spells_it(name):
    assert name in whisper().transcribe(said("Can Catherine have some toast?"), ["Bilal", name])[0]


def test_a_name_that_was_not_said_is_not_heard():
    (text,) = whisper().transcribe(said("Can Robert have some toast?"), ["Bilal", "Rosie", "warfarin"])
    assert "Robert" in text


def test_a_rival_wins_only_if_it_fits_the_sound():
    text, rescore = "We need some flour.", whisper().read(said("We need some flour.")).rescore
    assert rescore(text, Verdict(rivals=(Rival(13, 18, "cheddar", 6),))) == (text, True)
    assert rescore(text, Verdict(rivals=(Rival(13, 18, "flower", 15),))) == ("We need some flower.", True)


@pytest.mark.parametrize(("name", "is_confirmed"), [("Robert", True), ("Rupert", False)])
def test_a_vital_name_is_confirmed_only_if_it_is_also_heard_unprompted(name, is_confirmed):
    rescore = whisper().read(said("Robert is allergic to eggs."), [name]).rescore
    assert rescore(f"{name} is allergic to eggs.", Verdict(vital=(name,)))[1] is is_confirmed


UNRELEASED = pytest.mark.xfail(reason="This voice hardly sounds a last k, and Whisper writes Stop")


@pytest.mark.parametrize("word", ["Stuff.", "Top.", pytest.param("Stock.", marks=UNRELEASED)])
def test_a_word_that_is_like_stop_is_not_taken_for_it(word):
    assert "stop" not in "".join(whisper().transcribe(said(word))).lower()
