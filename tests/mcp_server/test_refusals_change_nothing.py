"""A property of every question: a no, a cancel or an expiry leaves the household as it was."""

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mcp_server.backup.secret_filter import tables_of
from mcp_server.core.store import rows
from mcp_server.core.undo import BOOKKEEPING
from tests.kit.household import Home

HOUSEHOLD = (
    "Mia is allergic to peanuts",
    "remember the spare key is in the blue jar",
    "remember the gate code is 2580",
    "add pesto and capers to the list",
    "add rope and pegs to the camping list",
    "dear diary, we saw a heron by the canal",
    "plan a weekend in Napa for two, March 20 to 21",
)
ORDER = "order the groceries"
REQUESTS = (
    ("book the first hotel for the Napa trip",),
    ("book the second hotel for the Napa trip",),
    ("book the second hotel for the Napa trip", "book the third hotel"),
    (ORDER, "I'd like the Green Hill one", "any"),
    (ORDER, "any", "skip it"),
    ("forget Mia",),
    ("Mia isn't allergic to peanuts any more",),
    ("forget where the spare key is",),
    ("forget the gate code",),
    ("I keep forgetting that the wifi password is quincejam",),
    ("clear the camping list",),
    ("erase my whole diary",),
    ("The ferry was late again that morning, so I missed my audition, and then I saw a pelican on the way home.",),
)
ENDINGS = ("no", "never mind", "cancel", "expiry")
DRAFTS = {"orders", "order_changes", "order_products", "order_declined"}
"""A no keeps the draft, and says so. It is thrown away below, after which nothing of it may show."""
MACHINERY = {*BOOKKEEPING, "backup_state", "clock_watch", "setup_watch"}


def contents(home, leaving_out):
    def read(call):
        return {name: rows(call.db, f'SELECT * FROM "{name}"') for name in set(tables_of(call.db)) - leaving_out}

    return home.transact(read)


def refuse(home, request, ending):
    assert [home.turn(line) for line in request][-1].listening, request
    if ending == "expiry":
        home.at(home.transact(lambda call: call.local(call.instant + 11 * 60)).strftime("%Y-%m-%dT%H:%M"))
        home.say("yes")
    else:
        home.say(ending)


def check(home, refusals):
    home.say(*HOUSEHOLD)
    before = contents(home, MACHINERY | {"order_declined"})
    for request, ending in refusals:
        refuse(home, request, ending)
        assert contents(home, MACHINERY | DRAFTS).items() <= before.items(), (request, ending)
        home.call("decline_order", discard=True)
        assert contents(home, MACHINERY | {"order_declined"}) == before, (request, ending)


def test_a_no_to_each_request_changes_nothing(home):
    check(home, [(request, "no") for request in REQUESTS])


@settings(max_examples=10, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.tuples(st.sampled_from(REQUESTS), st.sampled_from(ENDINGS)), min_size=3, max_size=8))
def test_any_run_of_noes_cancels_and_expiries_changes_nothing(tmp_path_factory, refusals):
    with Home(tmp_path_factory.mktemp("home")) as home:
        check(home, refusals)
