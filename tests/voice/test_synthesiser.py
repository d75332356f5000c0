import numpy as np
import pytest

from appliance.models import models_folder
from tests.voice.kitchen import piper
from voice import VoiceConfig
from voice.halves import halves
from voice.runtime import onnx_session
from voice.sound import SPEAKING_RATE

SENTENCE = "There is milk on the list."


def test_the_two_halves_of_a_voice_make_the_sound_of_the_whole():
    model = VoiceConfig(models_folder()).piper_model()
    weights = (model.folder / model.files[0]).read_bytes()
    phonemes = np.array([[1, 0, 20, 0, 59, 0, 24, 0, 27, 0, 2]])
    without_noise = {"input": phonemes, "input_lengths": np.array([11]), "scales": np.array([0, 1, 0], np.float32)}
    (whole,) = onnx_session(weights).run(None, without_noise)
    writer, performer = map(onnx_session, halves(weights))
    (score,) = writer.run(None, without_noise)
    (joined,) = performer.run(None, {performer.get_inputs()[0].name: score})
    assert np.abs(whole).max() > 0.01
    assert joined == pytest.approx(whole, abs=1e-4)


def test_an_opening_joins_without_a_seam_and_is_kept(monkeypatch):
    score = piper()._write(SENTENCE, 1.0)  # Piper never says a thing the same way twice
    monkeypatch.setattr(piper(), "_write", lambda sentence, rate: score)
    opening, whole = piper().open(SENTENCE, 1.01), piper().speak(SENTENCE)
    assert SPEAKING_RATE / 10 < len(opening.head) < len(whole)
    assert np.concatenate([opening.head, opening.tail()]) == pytest.approx(whole, abs=0.002)
    assert piper().open(SENTENCE, 1.01) is opening


@pytest.mark.parametrize("sentence", ["No.", SENTENCE])
def test_speech_is_loud_but_never_clipped(sentence):
    assert 0.3 < np.abs(piper().speak(sentence)).max() < 1
