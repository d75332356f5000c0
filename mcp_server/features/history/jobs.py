"""The job that sweeps an upgraded or restored ledger, once, for codes, passwords and imported files."""

from mcp_server.core.call import Errand
from mcp_server.core.feature import Job
from mcp_server.features.history import store


async def _run(errand: Errand) -> None:
    await errand.transact(store.sweep)
    await errand.custodian.scrub()


SWEEP = Job(store.is_sweep_due, _run)
