import numpy as np
import soxr

from tests.voice.kitchen import BLOCK, Air
from voice.mixer import Clip, Mixer
from voice.own_sound import OwnSound
from voice.sound import FRAME_SAMPLES, FRAME_SECONDS, HEARING_RATE, SPEAKING_RATE, energy

CHANCE = np.random.default_rng(0)


def test_an_echo_goes_and_a_person_stays_though_the_clocks_drift_and_the_times_jitter():
    mixer, air = Mixer(volume=10), Air(1, 0.08, lively=True)
    own_sound, blocks, left, stood_out = OwnSound(mixer), 0, [], []
    hum = soxr.resample(CHANCE.normal(0, 0.1, 8 * 6000).astype(np.float32), 6000, SPEAKING_RATE)
    mixer.play(Clip(hum, words="hum"))
    person = (0.11 * np.sin(np.arange(FRAME_SAMPLES) * 2 * np.pi * 500 / HEARING_RATE)).astype(np.float32)
    for count in range(1, 241):
        now = count * FRAME_SECONDS
        while (heard_at := blocks * BLOCK / SPEAKING_RATE) < now + 0.1:
            air.play(mixer.render(BLOCK, heard_at + CHANCE.uniform(-0.01, 0.01)))
            blocks += 1
        echo = air.next_frame()
        voice = person * (count > 230)
        left.append(energy(own_sound.remove(echo + voice, now) - voice) / (energy(echo) + 1e-12))
        stood_out.append(own_sound.is_spoken_over(now))
    assert np.mean(left[180:]) < 0.03
    assert not any(stood_out[:230])
    assert stood_out[-1]
