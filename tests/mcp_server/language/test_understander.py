from mcp_server.catalogue import CATALOGUE
from mcp_server.language import corpus
from mcp_server.language.understander import ExampleIndex
from mcp_server.language.words import wording


def test_examples_are_found_whole_and_in_order_by_their_wording_alone():
    examples = [each for path in CATALOGUE.understander.files for each in corpus.examples_in(path)]
    by_wording = {}
    for each in examples:
        by_wording.setdefault(wording(each.text), []).append(each)
    index = ExampleIndex(examples)
    for each in examples[::20]:
        assert index.worded_as(f"{each.text}!") == by_wording[wording(each.text)]
    assert index.worded_as("a sentence\tthat is\nno example") == []
