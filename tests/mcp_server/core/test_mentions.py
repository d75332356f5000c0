import pytest

from mcp_server.core import ledger
from mcp_server.core.mentions import FEW_PHRASES, Phrases


@pytest.mark.parametrize("others", [0, FEW_PHRASES])
@pytest.mark.parametrize(
    ("phrase", "text"),
    [
        ("spare key", "the KEYS, the spare ones"),
        ("strawberry", "two strawberries"),
        ("meatloaf knife", "knives for meatloaves"),
        ("mouse", "we have mice"),
        ("OBrien", "Dr O’Brien"),
        ("creme brulee", "Crème Brûlée at 20°"),
        ("Soren", "Søren"),
        ("salt and vinegar", "salt & vinegar"),
        ("ключ", "где КЛЮЧ"),
        ("4821", "the code is 4821"),
    ],
)
def test_a_phrase_is_found_however_it_is_spelt(phrase, text, others):
    phrases = Phrases([phrase, *(f"thing {number}" for number in range(others))])
    assert phrases.are_in(text)
    assert not phrases.are_in("a monkey with a spare salt mousetrap")


def test_only_the_latest_lines_keep_their_wording(home, monkeypatch):
    monkeypatch.setattr(ledger, "WORDED_LINES", 2)
    monkeypatch.setattr(ledger, "PRUNED_AT_ONCE", 1)
    for _ in range(3):
        home.call("get_timers")
    lines = home.transact(lambda call: ledger.recent(call.db, 3))
    assert [line.speech is not None for line in lines] == [True, True, False]
