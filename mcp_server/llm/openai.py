"""OpenAI's streamed chat completions, as Ollama, llama.cpp and vLLM serve them too."""

import json
from collections.abc import Generator, Iterable, Iterator
from typing import Any

import httpx2

from mcp_server.llm import failures
from mcp_server.llm.config import OpenAi
from mcp_server.llm.failures import Unavailable
from mcp_server.llm.messages import Answer, Message, Request, ToolUse, json_object

WHO = "The model server"
ACCESS_FIX = "Check openai_api_key."
MODEL_FIX = "Check that openai_url ends in /v1, and that openai_model names a model there which can call tools."


def stream(engine: OpenAi, request: Request, seconds: float) -> Generator[str | Answer, None, None]:
    """Text as it comes, "" for any other sign of life, and last the whole answer."""
    address = f"{engine.address.rstrip('/').removesuffix('/chat/completions')}/chat/completions"
    headers = {"Authorization": f"Bearer {engine.api_key}"} if engine.api_key else {}
    try:
        with (
            httpx2.Client(timeout=seconds, trust_env=False) as http,
            http.stream("POST", address, json=_body(engine, request), headers=headers) as response,
        ):
            if response.status_code != 200:
                message = _complaint(json_object(response.read().decode(errors="replace")) or {})
                raise failures.of_status(WHO, response.status_code, message, access_fix=ACCESS_FIX, model_fix=MODEL_FIX)
            yield from _read(response.iter_lines())
    except (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.InvalidURL):
        fix = "Check openai_url, and that the server is running and listens on the network."
        raise Unavailable("unreachable", f"{WHO} can't be reached.", fix) from None


def _read(lines: Iterable[str]) -> Generator[str | Answer, None, None]:
    text, stop = "", None
    usage: dict[str, int] = {}
    uses: list[list[str]] = []
    for line in lines:
        if not line.startswith("data:"):
            continue
        if (data := line.removeprefix("data:").strip()) == "[DONE]":
            break
        chunk = json.loads(data)
        if chunk.get("error"):
            raise failures.of_status(WHO, 500, _complaint(chunk), access_fix=ACCESS_FIX, model_fix=MODEL_FIX)
        usage = chunk.get("usage") or usage
        for choice in (chunk.get("choices") or [])[:1]:
            delta, stop = choice.get("delta") or {}, choice.get("finish_reason") or stop
            for call in delta.get("tool_calls") or ():
                _extend(uses, call)
            text += delta.get("content") or ""
            if any(value for name, value in delta.items() if name != "role"):
                yield delta.get("content") or ""
    if stop is None:
        raise failures.cut(WHO)
    yield Answer(
        OpenAi.name,
        text,
        tuple(ToolUse.read(id_ or f"call_{place}", name, written) for place, (id_, name, written) in enumerate(uses)),
        int(usage.get("prompt_tokens") or 0),
        int(usage.get("completion_tokens") or 0),
        whole=stop in ("stop", "tool_calls"),
    )


def _extend(uses: list[list[str]], call: dict[str, Any]) -> None:
    """Servers disagree about `index`, but a call begins with its name, and its arguments follow."""
    function, id_ = call.get("function") or {}, call.get("id") or ""
    if function.get("name") and not (uses and id_ and uses[-1][0] == id_):
        uses.append([id_, function["name"], ""])
    written = function.get("arguments") or ""
    uses[-1][2] += written if isinstance(written, str) else json.dumps(written)


def _complaint(body: dict[str, Any]) -> str:
    error = body.get("error", "")
    return str(error.get("message", "") if isinstance(error, dict) else error)


def _body(engine: OpenAi, request: Request) -> dict[str, Any]:
    system = [{"role": "system", "content": request.system}] if request.system else []
    body: dict[str, Any] = {
        "model": engine.model,
        "messages": [*system, *(each for message in request.messages for each in _messages(message))],
        "max_tokens": request.most_tokens,
        "temperature": 0,
        "stream": True,
        "stream_options": {"include_usage": True},
    }
    if request.tools:
        specs = [{"name": t.name, "description": t.description, "parameters": dict(t.schema)} for t in request.tools]
        body["tools"] = [{"type": "function", "function": spec} for spec in specs]
    if request.must_use:
        body["tool_choice"] = {"type": "function", "function": {"name": request.must_use}}
    return body


def _messages(message: Message) -> Iterator[dict[str, Any]]:
    for result in message.results:
        yield {"role": "tool", "tool_call_id": result.id, "content": result.content}
    calls = [
        {"id": use.id, "type": "function", "function": {"name": use.name, "arguments": json.dumps(use.arguments or {})}}
        for use in message.uses
    ]
    if message.text or calls:
        yield {"role": message.role, "content": message.text, **({"tool_calls": calls} if calls else {})}
