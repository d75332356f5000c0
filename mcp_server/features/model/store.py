"""SQL for each day's calls and tokens."""

from dataclasses import dataclass

from mcp_server.core.call import Call
from mcp_server.core.store import rows


@dataclass(frozen=True)
class Usage:
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0


def today(call: Call) -> Usage:
    found = rows(call.db, "SELECT calls, input_tokens, output_tokens FROM model_days WHERE day = ?", _day(call))
    return Usage(*found[0]) if found else Usage()


def add_usage(call: Call, usage: Usage) -> None:
    call.db.execute(
        "INSERT INTO model_days VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET calls = calls + excluded.calls, "
        "input_tokens = input_tokens + excluded.input_tokens, output_tokens = output_tokens + excluded.output_tokens",
        (_day(call), usage.calls, usage.input_tokens, usage.output_tokens),
    )


def _day(call: Call) -> str:
    return call.now.date().isoformat()
