import pytest

from tests.soak import parsers


@pytest.mark.parametrize("name", parsers.PROPERTIES)
def test_a_property_holds_on_a_few_examples(name):
    parsers.verify(name, examples=25)
