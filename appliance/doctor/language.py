"""The language models that are set up, and only those. Each is asked to say one word."""

from collections.abc import AsyncIterator, Callable
from functools import partial

from appliance.doctor.finding import Finding, Installation
from mcp_server.core.household import Household
from mcp_server.features.model import OPENAI_MODEL, OPENAI_URL, config_of, over_cap
from mcp_server.llm import SUGGESTED_BEDROCK_MODEL, Bedrock, Config, OpenAi, Unavailable, aside, attempt, aws, bedrock


async def check(installation: Installation) -> AsyncIterator[Finding]:
    for part in (_bedrock, _model_server, _daily_cap):
        async for finding in part(installation.household):
            yield finding


async def _bedrock(household: Household) -> AsyncIterator[Finding]:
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


async def _model_server(household: Household) -> AsyncIterator[Finding]:
    config = await household.transact(lambda call: config_of(call.db))
    unset = await household.transact(lambda call: [s.name for s in (OPENAI_URL, OPENAI_MODEL) if not s.get(call.db)])
    if engine := next((each for each in config.engines if isinstance(each, OpenAi)), None):
        yield await _probed("Model server", engine, config)
    elif len(unset) == 1:
        yield Finding("Model server", "FAULT", f"{unset[0]} is not set.", f"Run `trivet settings set {unset[0]} ...`.")
    else:
        yield Finding("Model server", "off", "None is set.", f"To use one, set {' and '.join(unset)}.")


async def _daily_cap(household: Household) -> AsyncIterator[Finding]:
    if capped := await household.transact(lambda call: over_cap(call) if config_of(call.db).engines else None):
        yield _fault("Daily cap", capped)


async def _looked_up(subject: str, look_up: Callable[[], str]) -> Finding:
    try:
        return Finding(subject, "ok", f"{await aside(look_up)}.")
    except Unavailable as failure:
        return _fault(subject, failure)


async def _probed(subject: str, engine: Bedrock | OpenAi, config: Config) -> Finding:
    try:
        await attempt.check(engine, config)
    except Unavailable as failure:
        return _fault(subject, failure)
    return Finding(subject, "ok", f"{engine.model} answered in time.")


def _fault(subject: str, failure: Unavailable) -> Finding:
    return Finding(subject, "FAULT", failure.reason, failure.fix)
