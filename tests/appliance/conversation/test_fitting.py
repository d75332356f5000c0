from concurrent.futures import ThreadPoolExecutor

import pytest
from appliance.conversation.fitting import FOLDER, MOST_KEPT, fitted

from appliance.models import models_folder
from mcp_server.core.embeddings import encoder

TEXTS = ["play some jazz", "put the radio on", "what is the time", "how late is it"]
LABELS = [0, 0, 1, 1]


class Counting:
    """The real sentence model, and a note of which examples it was given."""

    def __init__(self):
        self.encoded = []

    def encode(self, text):
        self.encoded += [text] * (text in (*TEXTS, "got the hour"))
        return encoder(models_folder()).encode(text)


@pytest.fixture
def model():
    return Counting()


def label_of(classifier, text):
    scores = classifier.scores(text, encoder(models_folder()).encode(text))
    return scores.index(max(scores))


def test_a_fit_is_kept_and_a_new_one_encodes_only_the_new_examples(tmp_path, model):
    fitted(tmp_path, model, TEXTS, LABELS)
    assert label_of(fitted(tmp_path, model, TEXTS, LABELS), "tell me the time") == 1
    assert label_of(fitted(tmp_path, model, [*TEXTS, "got the hour"], [1, 1, 0, 0, 0]), "tell me the time") == 0
    assert model.encoded == [*TEXTS, "got the hour"]


def test_a_damaged_fit_is_made_again(tmp_path, model):
    fitted(tmp_path, model, TEXTS, LABELS)
    (path,) = (tmp_path / FOLDER).iterdir()
    whole = path.read_bytes()
    for damage in (b"", b"not numbers", whole[: len(whole) // 2]):
        path.write_bytes(damage)
        assert label_of(fitted(tmp_path, model, TEXTS, LABELS), "play a song") == 0
        assert path.stat().st_size == len(whole)


def test_where_nothing_can_be_written_it_is_fitted_in_memory(tmp_path, model, caplog):
    (tmp_path / FOLDER).write_text("in the way")
    assert label_of(fitted(tmp_path, model, TEXTS, LABELS), "play a song") == 0
    assert "cannot be kept" in caplog.text


def test_many_may_fit_at_once_and_old_fits_are_dropped(tmp_path, model):
    def fit(number):
        return fitted(tmp_path, model, TEXTS, [0, 0, 1, 1 + number // 2])

    with ThreadPoolExecutor(4) as pool:
        assert {label_of(each, "play a song") for each in pool.map(fit, range(3 * MOST_KEPT))} == {0}
    fit(100)
    assert len(list((tmp_path / FOLDER).iterdir())) == MOST_KEPT
