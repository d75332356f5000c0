"""An order that waits for a yes is not worked out again for calls that cannot change it."""

from itertools import count

import pytest

from mcp_server.core import approvals


def steps(home, line):
    """Of SQLite's machine, which no load can change."""
    beats = count()
    home.transact(lambda call: call.db.set_progress_handler(lambda: next(beats) < 0, 10))
    home.say(line)
    return next(beats)


@pytest.fixture
def ordered(home):
    home.call("add_to_list", items=[f"brand{number} soap" for number in range(100)])
    return lambda: home.call("draft_order", any_product=True).data["proposal_id"]


@pytest.mark.parametrize("line", ["/call get_timers {}", "set a timer for 5 minutes"])
def test_a_waiting_order_adds_little_to_other_calls(home, ordered, line):
    alone = steps(home, line)
    ordered()
    home.say("")
    assert steps(home, line) < 1.3 * alone


@pytest.mark.parametrize("line", ["add figs to the shopping list", "we shop at Tesco", "take brand7 soap off the list"])
def test_it_still_dies_at_once_when_it_would_change(home, ordered, line):
    proposal = ordered()
    home.say("", "set a timer for 5 minutes", line)
    assert home.transact(lambda call: approvals.state(call, proposal)) == "altered"
