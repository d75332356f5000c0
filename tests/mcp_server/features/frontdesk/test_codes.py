"""A delivery's code stays out of the ledger, and does not come back with a restore."""

from mcp_server.core.store import rows
from tests.kit.household import OWNER


def test_a_code_is_not_in_the_ledger_when_the_call_ends_in_a_question_or_a_refusal(home):
    assert "not expecting" in home.say("the Green Basket delivery is on its way and the code is 4821")
    assert home.call("expect_arrangement", code="4821").status == "needs_input"
    assert "4821" not in str(home.transact(lambda call: rows(call.db, "SELECT * FROM ledger_wording")))


def test_a_restore_revives_neither_the_code_nor_the_link_of_a_cancelled_delivery(home):
    for business in ("Green Basket", "Parcel Post"):
        home.call("expect_arrangement", business=business, code="4821")
    name = home.call("back_up").data["backups"][0]["name"]
    home.call("change_arrangement", action="cancel", business="Green Basket")
    home.call("restore_backup", OWNER, name=name)
    sql = "SELECT code, link_key != '' FROM desk_arrangements ORDER BY id"
    assert home.transact(lambda call: rows(call.db, sql)) == [("", 0), ("4821", 1)]
