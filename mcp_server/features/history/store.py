"""SQL for the one-time sweep of the ledger."""

from mcp_server.core import ledger
from mcp_server.core.call import Call
from mcp_server.core.store import first


def sweep(call: Call) -> None:
    ledger.erase_secrets(call)
    call.db.execute("UPDATE ledger_sweep SET due = false")


def is_sweep_due(call: Call) -> bool:
    return bool(first(call.db, "SELECT due FROM ledger_sweep"))
