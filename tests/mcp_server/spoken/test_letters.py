import pytest

from mcp_server.spoken.letters import read_correction, write_letters


@pytest.mark.parametrize(
    "words",
    [
        *("M-A-Y-A", "M A Y A", "M. A. Y. A.", "m, a, y, a", "No, it's spelt M-A-Y-A.", "It's spelled MAYA."),
        *("that's M A Y A", "Her name is spelt em ay why ay", "Maya, M-A-Y-A", "no, it's Maya, spelled M-A-Y-A"),
        *("M as in Mike, A, Y for yellow, A", "capital M, A, Y, A", "You spell it MA-YA", "M-A-Y-A, not Meyer"),
    ],
)
def test_letters_are_read_however_they_are_written(words):
    told = read_correction(words)
    assert (told.name, told.is_spelt) == ("maya", True)


def test_doubles_and_spaces():
    assert read_correction("it's spelt J O space A double N").name == "jo ann"
    assert read_correction("it's spelt O double you E N").name == "owen"


@pytest.mark.parametrize("words", ["oh I see", "are you okay", "see you", "OK", "a tea", "no, I said Maya"])
def test_words_that_are_also_letters_are_words_unless_a_spelling_was_announced(words):
    assert not read_correction(words).is_spelt


def test_a_name_is_written_a_word_at_a_time():
    assert write_letters("Aunt Zoë") == "A-U-N-T, Z-O-Ë"
