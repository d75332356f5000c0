"""`trivet doctor`: a list of checks. Each says what it found, and for a fault, the fix."""

from argparse import Namespace
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from appliance import speed
from appliance.home import open_household
from mcp_server.core.household import Household
from mcp_server.features.model import OPENAI_MODEL, OPENAI_URL, config_of, over_cap
from mcp_server.llm import SUGGESTED_BEDROCK_MODEL, Bedrock, Config, OpenAi, Unavailable, aside, attempt, aws, bedrock


@dataclass(frozen=True)
class Finding:
    subject: str
    state: Literal["ok", "off", "FAULT"]
    detail: str
    fix: str = ""


Check = Callable[[Household], AsyncIterator[Finding]]


async def run(arguments: Namespace) -> int:
    if arguments.speed:
        return await speed.report(arguments.home)
    faults = 0
    async with open_household(arguments.home, scratch=True) as household:  # a copy, so it works beside the daemon
        for check in CHECKS:
            async for finding in check(household):
                faults += finding.state == "FAULT"
                print(f"{finding.state:<6}{finding.subject}: {finding.detail}", flush=True)
                if finding.fix:
                    print(f"{'':<6}{'Fix: ' if finding.state == 'FAULT' else ''}{finding.fix}", flush=True)
    return 1 if faults else 0


async def check_bedrock(household: Household) -> AsyncIterator[Finding]:
    config = await household.transact(lambda call: config_of(call.db))
    engine = next((each for each in config.engines if isinstance(each, Bedrock)), None)
    if engine is None:
        fix = f"To use it, run `trivet settings set bedrock_model {SUGGESTED_BEDROCK_MODEL}`."
        yield Finding("Bedrock", "off", "No model is set.", fix)
        return
    findings = [
        await _looked_up("AWS credentials", partial(aws.credentials_source, engine.access, bedrock.api_key(engine))),
        await _looked_up("AWS region", partial(aws.region, engine.access)),
    ]
    for finding in findings:
        yield finding
    if all(finding.state == "ok" for finding in findings):
        yield await _probed("Bedrock model", engine, config)


async def check_model_server(household: Household) -> AsyncIterator[Finding]:
    config = await household.transact(lambda call: config_of(call.db))
    unset = await household.transact(lambda call: [s.name for s in (OPENAI_URL, OPENAI_MODEL) if not s.get(call.db)])
    if engine := next((each for each in config.engines if isinstance(each, OpenAi)), None):
        yield await _probed("Model server", engine, config)
    elif len(unset) == 1:
        yield Finding("Model server", "FAULT", f"{unset[0]} is not set.", f"Run `trivet settings set {unset[0]} ...`.")
    else:
        yield Finding("Model server", "off", "None is set.", f"To use one, set {' and '.join(unset)}.")


async def check_daily_cap(household: Household) -> AsyncIterator[Finding]:
    if capped := await household.transact(lambda call: over_cap(call) if config_of(call.db).engines else None):
        yield _fault("Daily cap", capped)


CHECKS: tuple[Check, ...] = (check_bedrock, check_model_server, check_daily_cap)


async def _looked_up(subject: str, look_up: Callable[[], str]) -> Finding:
    try:
        return Finding(subject, "ok", f"{await aside(look_up)}.")
    except Unavailable as failure:
        return _fault(subject, failure)


async def _probed(subject: str, engine: Bedrock | OpenAi, config: Config) -> Finding:
    try:
        await aside(partial(attempt.load, engine, config))
        await attempt.probe(engine, config)
    except Unavailable as failure:
        return _fault(subject, failure)
    return Finding(subject, "ok", f"{engine.model} answered in time.")


def _fault(subject: str, failure: Unavailable) -> Finding:
    return Finding(subject, "FAULT", failure.reason, failure.fix)
