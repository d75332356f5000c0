"""Amazon Bedrock's ConverseStream."""

import os
from collections.abc import Generator, Iterable
from contextlib import closing
from typing import Any

from mcp_server.llm import aws, failures
from mcp_server.llm.config import SUGGESTED_BEDROCK_MODEL, Bedrock
from mcp_server.llm.failures import Unavailable
from mcp_server.llm.messages import Answer, Message, Request, ToolUse

WHO = "Bedrock"
ACCESS_FIX = (
    "Check that the credentials are current, and that their IAM policy allows "
    "bedrock:InvokeModelWithResponseStream on this model (docs/running/models.md has one)."
)
MODEL_FIX = f"Check that bedrock_model names a model that this region offers, such as {SUGGESTED_BEDROCK_MODEL}."


def api_key(engine: Bedrock) -> str:
    return engine.api_key or os.environ.get(aws.API_KEY_VARIABLE, "")


def connect(engine: Bedrock, seconds: float) -> Any:
    """Loads boto3, which takes seconds on a Pi. Sends nothing."""
    with aws.explained(WHO):
        return aws.client("bedrock-runtime", engine.access, seconds, api_key(engine))


def stream(engine: Bedrock, request: Request, seconds: float) -> Generator[str | Answer, None, None]:
    """Text as it comes, "" for any other sign of life, and last the whole answer."""
    client = connect(engine, seconds)
    with aws.explained(WHO, access_fix=ACCESS_FIX, model_fix=MODEL_FIX):
        response = client.converse_stream(modelId=engine.model, **_body(request))
        with closing(response["stream"]) as events:
            yield from _read(events)


def _read(events: Iterable[dict[str, Any]]) -> Generator[str | Answer, None, None]:
    text, stop, usage = "", None, {}
    uses: dict[int, list[str]] = {}
    for event in events:
        match event:
            case {"contentBlockStart": {"start": {"toolUse": use}, "contentBlockIndex": index}}:
                uses[index] = [use["toolUseId"], use["name"], ""]
                yield ""
            case {"contentBlockDelta": {"delta": {"toolUse": {"input": more}}, "contentBlockIndex": index}}:
                uses[index][2] += more
                yield ""
            case {"contentBlockDelta": {"delta": delta}}:
                text += delta.get("text", "")
                yield delta.get("text", "")
            case {"messageStop": {"stopReason": reason}}:
                stop = reason
            case {"metadata": {"usage": counts}}:
                usage = counts
                if stop:
                    break
    if stop is None:  # a stream that ends early raises nothing
        raise failures.cut(WHO)
    if stop.startswith("malformed"):
        raise Unavailable("malformed", "The model's answer was malformed.")
    yield Answer(
        Bedrock.name,
        text,
        tuple(ToolUse.read(*use) for use in uses.values()),
        usage.get("inputTokens", 0),
        usage.get("outputTokens", 0),
        whole=stop in ("end_turn", "tool_use", "stop_sequence"),
    )


def _body(request: Request) -> dict[str, Any]:
    body: dict[str, Any] = {
        "messages": [{"role": message.role, "content": _content(message)} for message in request.messages],
        "inferenceConfig": {"maxTokens": request.most_tokens, "temperature": 0},
    }
    if request.system:
        body["system"] = [{"text": request.system}]
    if request.tools:
        specs = [
            {"name": tool.name, "description": tool.description, "inputSchema": {"json": dict(tool.schema)}}
            for tool in request.tools
        ]
        choice = {"toolChoice": {"tool": {"name": request.must_use}}} if request.must_use else {}
        body["toolConfig"] = {"tools": [{"toolSpec": spec} for spec in specs], **choice}
    return body


def _content(message: Message) -> list[dict[str, Any]]:
    results = [
        {"toolUseId": each.id, "content": [{"text": each.content}], **({"status": "error"} if each.failed else {})}
        for each in message.results
    ]
    uses = [{"toolUseId": use.id, "name": use.name, "input": use.arguments or {}} for use in message.uses]
    return [
        *({"toolResult": result} for result in results),
        *([{"text": message.text}] if message.text.strip() else []),  # a blank block has the request refused
        *({"toolUse": use} for use in uses),
    ]
