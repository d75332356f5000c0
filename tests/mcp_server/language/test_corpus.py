"""The corpus, and the encoder that was trained on it."""

import json
import os
from pathlib import Path

import pytest

from mcp_server.catalogue import CATALOGUE
from mcp_server.language import corpus
from mcp_server.language.corpus import Example
from mcp_server.language.understander import MODEL
from mcp_server.language.words import wording
from scripts.training.check import faults, sentences_under
from tests.kit.household import understanding

FILES = CATALOGUE.understander.files
EXAMPLES = [example for path in FILES for example in corpus.examples_in(path)]
TRAINED = json.loads((MODEL / "encoder.json").read_bytes())


def test_the_encoder_was_trained_on_this_corpus():
    assert TRAINED["corpus"] == corpus.digest(FILES), "run `make train`"


def test_the_corpus_is_large_and_the_model_small():
    assert len({wording(example.text) for example in EXAMPLES}) >= 25_000
    assert sum(path.stat().st_size for path in MODEL.iterdir()) <= 25_000_000


def test_every_example_makes_a_call_that_its_tool_admits():
    assert [(example.line, fault) for _, example, fault in faults(understanding(), FILES, set())] == []


def test_every_label_has_examples_and_names_only_what_exists():
    learned = understanding().learned
    yielded_to = {label for intent in learned.values() for label in intent.yields_to}
    assert learned.keys() == (TRAINED["labels"].keys() | yielded_to) - {"same"}
    for intent in learned.values():
        slots = [slot for filling in intent.fillings.values() for slot in filling.slots] + [intent.subject]
        assert {slot.reader for slot in slots if slot} <= CATALOGUE.readers.keys(), intent.label
        assert {*intent.yields_to, *intent.like} <= learned.keys(), intent.label


def test_no_sentence_that_it_is_measured_on_is_an_example():
    """In the public data, or in the conversations that lie beside it."""
    if not (data := os.environ.get("TRIVET_TEST_DATA")):
        pytest.skip("TRIVET_TEST_DATA does not name the public data")
    measured_on = sentences_under(Path(data).resolve().parent)
    assert measured_on
    assert [example.line for example in EXAMPLES if wording(example.text) in measured_on] == []


def test_a_line_holds_several_requests_with_their_spans():
    line = "{x two, no,} {duration three minutes} for {person Mia}'s egg | list.add follow-up: and add {item salt}"
    example = Example(line, "timer.start")
    timer, listing = example.frames
    assert example.text == "two, no, three minutes for Mia's egg and add salt"
    assert (timer.text, timer.values) == (
        "three minutes for Mia's egg",
        [("duration", "three minutes"), ("person", "Mia")],
    )
    assert (listing.label, listing.act, listing.said("item")) == ("list.add", "follow-up", ["salt"])


def test_an_example_with_no_heading_is_named(tmp_path):
    (path := tmp_path / "pets.txt").write_text("# a comment\nfeed the dog\n")
    with pytest.raises(ValueError, match=r"pets\.txt:2 needs a heading"):
        list(corpus.examples_in(path))
