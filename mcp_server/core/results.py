"""A reply as clients receive it: a tool's structured content."""

from dataclasses import dataclass, replace
from typing import Any

from mcp_server.core import wire
from mcp_server.core.replies import Context, Question, Status, Step


@dataclass(frozen=True)
class Result:
    status: Status
    speech: str
    engine: str
    data: dict[str, Any]
    question: Question | None = None
    card: str | None = None
    view: Step | None = None
    context: Context | None = None

    def structured(self) -> dict[str, Any]:
        """The tool's own data lies beside the fields that every reply has."""
        fields: dict[str, Any] = wire.plain(replace(self, data={}))  # the data is plain already, and may be large
        del fields["data"]
        return {**self.data, **fields}

    @classmethod
    def from_structured(cls, content: dict[str, Any]) -> "Result":
        data = {name: value for name, value in content.items() if name not in OUTPUT_SCHEMA["properties"]}
        return wire.typed(cls, {**content, "data": data})


def _or_null(kind: str, description: str) -> dict[str, Any]:
    """Not a list of types, which some model providers refuse."""
    return {"anyOf": [{"type": kind}, {"type": "null"}], "description": description}


OUTPUT_SCHEMA: dict[str, Any] = {
    "type": "object",
    "properties": {
        "status": {
            "type": "string",
            "enum": ["ok", "needs_input", "needs_approval", "error"],
            "description": "Only with `ok` was it done.",
        },
        "speech": {"type": "string", "description": "What to tell the person."},
        "engine": {"type": "string", "description": "What decided on this call."},
        "question": _or_null("object", "The open question, and the call each answer makes."),
        "card": _or_null("string", "The ui:// resource that shows this reply."),
        "view": _or_null("object", "The reading call that brings the card up to date."),
        "context": _or_null("object", "Short sentences that now make sense."),
    },
    "required": ["status", "speech"],
    "additionalProperties": True,
}
