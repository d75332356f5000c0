from functools import partial

import pytest
from piper import SynthesisConfig

from tests.voice.kitchen import piper


@pytest.fixture(scope="module")
def steady_voice():
    """Piper says a thing the same way each time, and so its echo is the same. The benchmarks let it vary."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("voice.tts.synthesiser.SynthesisConfig", partial(SynthesisConfig, noise_scale=0, noise_w_scale=0))
        piper.cache_clear()
        yield
    piper.cache_clear()
