import base64

import pytest

from tests.kit.traces import traces

CARD = "4111111111111111"


@pytest.mark.parametrize("rows", [1, 40])
def test_a_column_that_an_import_ignores_is_in_no_file(home, rows):
    table = "date,item,quantity,card\n" + "".join(f"2027-03-01,milk,{n + 1},{CARD}\n" for n in range(rows))
    content = base64.b64encode(f"{table}someday,eggs,1,{CARD}\n".encode()).decode()
    assert "Imported" in home.call("import_file", name="receipts.csv", content_base64=content).speech
    home.call("back_up")
    assert traces(home, CARD, content[:60]) == []
