import numpy as np
import pytest

from appliance.models import models_folder
from tests.voice.kitchen import piper
from voice import VoiceConfig
from voice.runtime import onnx_session
from voice.sound import SPEAKING_RATE
from voice.tts.onnx_split import split
from voice.tts.synthesiser import SEAM_COLUMNS, SHORTEST_HEAD_COLUMNS, seams

SENTENCE = "There is milk on the list."


def test_the_three_stages_of_a_voice_make_the_sound_of_the_whole():
    model = VoiceConfig(models_folder()).piper_model()
    weights = (model.folder / model.files[0]).read_bytes()
    phonemes = np.array([[1, 0, 20, 0, 59, 0, 24, 0, 27, 0, 2]])
    without_noise = {"input": phonemes, "input_lengths": np.array([11]), "scales": np.array([0, 1, 0], np.float32)}
    (whole,) = onnx_session(weights).run(None, without_noise)
    writer, flow, vocoder = map(onnx_session, split(weights))
    (prior,) = writer.run(None, without_noise)
    (score,) = flow.run(None, {flow.get_inputs()[0].name: prior, flow.get_inputs()[1].name: np.ones_like(prior[:, :1])})
    (joined,) = vocoder.run(None, {vocoder.get_inputs()[0].name: score})
    assert np.abs(whole).max() > 0.01
    assert joined == pytest.approx(whole, abs=1e-4)


def test_an_opening_joins_without_a_seam_and_is_kept(monkeypatch):
    score = piper()._write(SENTENCE, 1.0)  # Piper never says a thing the same way twice
    monkeypatch.setattr(piper(), "_write", lambda sentence, rate: score)
    monkeypatch.setattr(piper(), "_effort", 0.1)
    opening = piper().open(SENTENCE, 1.01)
    stretches = [make() for make in opening]
    monkeypatch.setattr("voice.tts.synthesiser.MOST_VOCODED_COLUMNS", 10_000)
    assert all(len(each) > SPEAKING_RATE / 10 for each in stretches)
    assert np.concatenate(stretches) == pytest.approx(piper().speak(SENTENCE), abs=0.002)
    assert piper().open(SENTENCE, 1.01) is opening


def test_a_long_sentence_sounds_the_same_made_a_little_at_a_time(monkeypatch):
    score = piper()._write(SENTENCE, 1.0)
    monkeypatch.setattr("voice.tts.synthesiser.MOST_VOCODED_COLUMNS", 10_000)
    whole = piper()._perform(score)
    monkeypatch.setattr("voice.tts.synthesiser.MOST_VOCODED_COLUMNS", 40)
    assert piper()._perform(score) == pytest.approx(whole, abs=1e-4)


@pytest.mark.parametrize("effort", [0.01, 0.15, 0.5, 1.5, 6])
@pytest.mark.parametrize("columns", [5, 21, 60, 200, 900])
def test_each_stretch_of_an_opening_is_made_before_those_before_it_have_played(columns, effort):
    first, second = (min(seam, columns) for seam in seams(columns, effort))
    assert min(columns, SHORTEST_HEAD_COLUMNS) <= first <= second
    made_at = 0
    for start, stop in ((first, second), (second, columns)):
        made_at += effort * (stop - start + SEAM_COLUMNS) if stop > start else 0
        assert made_at <= start


@pytest.mark.parametrize("sentence", ["No.", SENTENCE])
def test_speech_is_loud_but_never_clipped(sentence):
    assert 0.3 < np.abs(piper().speak(sentence)).max() < 1
