"""The job that runs the team. Each step is committed before the next, so a restart takes up where it left off."""

import logging
from functools import partial

from mcp_server.core.call import Call, Errand
from mcp_server.core.feature import Job
from mcp_server.features.planning.model import Note, Plan
from mcp_server.features.planning.service import keeper, lead, planner, scout
from mcp_server.features.planning.service.proposal import propose
from mcp_server.features.planning.store import current, save

log = logging.getLogger(__name__)

_STEPS = {"lead": lead.split, "scout": scout.gather, "keeper": keeper.check}


def _is_due(call: Call) -> bool:
    plan = current(call.db)
    return plan is not None and plan.is_working


async def _work(errand: Errand) -> None:
    while (plan := await errand.transact(lambda call: current(call.db))) and plan.is_working:
        try:
            drafted = await planner.draft(errand, plan) if plan.stage == "planner" else None
            await errand.transact(partial(_advance, plan=plan, to=drafted))
        except Exception:
            log.exception("The %s's step failed", plan.stage)
            note = Note("lead", f"The {plan.stage}'s step failed, so I have no plan to offer.", trouble=True)
            await errand.transact(partial(_advance, plan=plan, to=plan.then("failed", note)))


def _advance(call: Call, plan: Plan, to: Plan | None) -> None:
    if current(call.db) == plan:  # or else someone has changed or cancelled it meanwhile
        after = to or _STEPS[plan.stage](call, plan)
        save(call.db, after)
        if after.stage == "ready" and after.draft:
            propose(call)


WORK = Job(_is_due, _work)
