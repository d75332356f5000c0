"""A one-time sweep of an upgraded or restored ledger for codes, passwords and imported files."""

from mcp_server.core import ledger
from mcp_server.core.call import Call, Errand
from mcp_server.core.feature import Job
from mcp_server.core.store import first


def _sweep(call: Call) -> None:
    ledger.erase_secrets(call)
    call.db.execute("UPDATE ledger_sweep SET due = false")


async def _run(errand: Errand) -> None:
    await errand.transact(_sweep)
    await errand.custodian.scrub()


SWEEP = Job(lambda call: bool(first(call.db, "SELECT due FROM ledger_sweep")), _run)
