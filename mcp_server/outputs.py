"""Each tool's output schema: the fields that every reply has, and those that its feature's `outputs.yaml` describes."""

from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import BaseModel

from mcp_server.core import wire
from mcp_server.core.results import OUTPUT_SCHEMA

_TYPES = {f"{kind}s": {"type": "array", "items": {"type": kind}} for kind in ("object", "string")}
_ERROR = {"type": "string", "description": "With status `error`: a short code for the cause."}


class Output(BaseModel, extra="forbid"):
    """A field of some tools' data. It is never required: a question or an error has none."""

    kind: Literal["objects", "object", "strings", "string", "integer", "boolean"]
    tools: list[str]
    about: str

    @property
    def schema_(self) -> dict[str, Any]:
        return {"anyOf": [_TYPES.get(self.kind, {"type": self.kind}), {"type": "null"}], "description": self.about}


@cache
def outputs_in(folder: Path) -> dict[str, Output]:
    path = folder / "outputs.yaml"
    return wire.typed(dict[str, Output], yaml.safe_load(path.read_text(encoding="utf-8"))) if path.exists() else {}


@cache
def output_schema(folder: Path, tool: str) -> dict[str, Any]:
    own = {name: output.schema_ for name, output in outputs_in(folder).items() if tool in output.tools}
    return {**OUTPUT_SCHEMA, "properties": {**OUTPUT_SCHEMA["properties"], "error": _ERROR, **own}}
