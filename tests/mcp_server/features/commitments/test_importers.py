from base64 import b64encode
from datetime import date

from mcp_server.backup import exports
from mcp_server.catalogue import CATALOGUE
from mcp_server.features import commitments
from mcp_server.features.commitments import Promise
from tests.kit.household import OWNER, Home


def imported(home, content):
    assert home.call("import_file", OWNER, name="lists.csv", content_base64=b64encode(content).decode()).status == "ok"
    return home.transact(lambda call: [each.promise for each in commitments.everything(call.db)])


def test_a_to_do_keeps_its_day_and_person_through_a_table(home, tmp_path):
    promise = Promise("return the ladder", date(2027, 3, 12), "Sam", important=True)
    home.transact(lambda call: commitments.note(call, promise))
    exports.export(home.folder / "trivet.db", table := tmp_path / "lists.csv", CATALOGUE, "lists")
    assert "to-do,return the ladder,,,no,2027-03-12,Sam,yes" in table.read_text()
    with Home(tmp_path / "new") as new:
        assert imported(new, table.read_bytes()) == [promise]


def test_a_file_adds_to_what_is_known_and_an_unreadable_day_costs_no_task(home):
    home.transact(lambda call: commitments.note(call, Promise("call the bank", date(2027, 3, 12))))
    assert imported(home, b"task,due,person\ncall the bank,2027-03-01,Sam\nfix the tap,soon,\n") == [
        Promise("call the bank", date(2027, 3, 12), "Sam"),
        Promise("fix the tap"),
    ]
