"""Days that stand near a promise and are not its own. The benchmark holds those that are."""

from datetime import UTC, datetime

import pytest

from mcp_server.features.commitments import promises_in


@pytest.mark.parametrize(
    "entry",
    [
        "On Monday I agreed to write the notes.",
        "On Monday, I told Felix that I would send the slides.",
        "I promised Nina on Sunday to lend her the tent.",
        "Long day today, I need to buy milk.",
        "I need to ring the vet because the dog was sick on Sunday.",
        "Mum came round on Sunday so I need to wash the sheets.",
        "I need to call the bank. Tomorrow, I'm going to mow the lawn.",
        "I need to call the bank. The rent's due Friday so I have to move some money.",
        "The rent is due on Friday. Anyway, I need to buy milk.",
    ],
)
def test_a_past_day_or_one_that_belongs_to_something_else_is_no_deadline(entry):
    assert promises_in(entry, datetime(2027, 3, 9, 20, tzinfo=UTC))[0].due is None
