"""The quick versions of `age` and `idle`. They count steps of SQLite's machine and writes, which no load can change."""

from itertools import count

import pytest

from mcp_server.catalogue import CATALOGUE
from mcp_server.spoken.durations import HOUR, MINUTE
from tests.soak.aged import Age, build, lived_in
from tests.soak.every_tool import READ_EVERYTHING
from tests.soak.idle import CountingDisk, idle
from tests.soak.rounds import Rounds

YOUNG, OLD = Age(1, share=0.04), Age(10, share=0.04)
STEPS_A_BEAT = 50
FEW_STEPS = 3000
"""A tenth of a millisecond. Reading each line of the older ledger takes forty times as many."""


def steps_of_a_round(folder, age):
    beats = count()
    with lived_in(build(folder, age), age) as home, Rounds(home, lambda: next(beats) * STEPS_A_BEAT) as rounds:
        home.transact(lambda call: call.db.set_progress_handler(lambda: next(beats) < 0, STEPS_A_BEAT))
        rounds.play()
    return {case: max(costs) for case, costs in rounds.costs.items()}, set(rounds.tools)


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    return [steps_of_a_round(tmp_path_factory.mktemp("aged") / "home", age) for age in (YOUNG, OLD)]


def test_every_tool_has_a_case(played):
    (_, tools), _ = played
    assert CATALOGUE.tools.keys() == tools | {*READ_EVERYTHING}, "Give a new tool its case in every_tool.py"


def test_ten_years_cost_no_call_three_times_the_work_of_one(played):
    """Not twice: at this size, one year has too few purchases to fill what a forecast looks back on."""
    (young, _), (old, _) = played
    assert {case: (young[case], steps) for case, steps in old.items() if steps > 3 * young[case] + FEW_STEPS} == {}


def test_polls_that_find_nothing_new_write_nothing(tmp_path):
    age = Age(1, share=0.002)
    with CountingDisk().counting() as counts, lived_in(build(tmp_path / "home", age), age) as home:
        home.at("23:30")
        home.at("2027-03-10T00:10")
        hour = idle(home, counts, HOUR + MINUTE, stride=5 * MINUTE)
        assert hour["forecasts"] == 1
        assert 1 <= hour["syncs"] <= 2  # the forecast, and perhaps the feed's one in three hours
        assert hour["bytes logged"] == hour["other files written"] == 0
        assert "old" not in home.say("what's on tomorrow")
        home.far_end.unplugged = True
        idle(home, counts, HOUR, stride=5 * MINUTE)
        outage = idle(home, counts, HOUR, stride=5 * MINUTE)
        assert outage["forecasts"] >= 10
        assert outage["syncs"] <= 1
