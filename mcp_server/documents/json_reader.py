"""A lenient JSON reader: one value or several, with comments, trailing commas or a chat's words around it. Pure."""

import json
import re
from typing import Any

from mcp_server.core.importers import Document
from mcp_server.core.replies import Refusal
from mcp_server.written.text import cleaned

MOST_DEPTH = 100
MOST_VALUES = 2_000_000

_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_ASIDE = r"//[^\n]*+|```\w*+|/\*.*?(?:\*/|\Z)"
_ASIDES = re.compile(rf"({_STRING})|{_ASIDE}", re.DOTALL)
_TRAILING_COMMAS = re.compile(rf"({_STRING})|,(?=\s*+[\]}}])", re.DOTALL)
_OPENING = re.compile(rf"(?:\s|(?>{_ASIDE}))*+(\{{|\[\s*+[\[{{\]])", re.DOTALL)
_TITLE = re.compile(r'[^<{]{1,2000}?\n(?=[ \t]*+(?:\[\s*+)?\{\s*+")')
_VALUE = re.compile(r"\S")


def is_json(document: Document) -> bool:
    """It begins as an object or a list of them does. "[Draft] Pea soup" does not."""
    return bool(_OPENING.match(document.text[:10_000]) or _TITLE.match(document.text[:10_000]))


def read_json(document: Document) -> list[Any]:
    """Each value in the file. Keys are in lower case, so that theirs does not matter."""
    name, text = document.name or "That", document.text
    if sum(map(text.count, "[{,:\n")) > MOST_VALUES:
        raise Refusal(f"{name} holds over {MOST_VALUES:,} values. Split it.", code="too_big")
    try:
        try:
            values = _values(text)
        except json.JSONDecodeError:
            values = _values(_bare(text))
        return [_evened(value, 1) for value in values]
    except RecursionError:
        raise Refusal(f"{name} is nested too deeply: the most is {MOST_DEPTH} levels.", code="too_big") from None
    except json.JSONDecodeError as error:
        fault = f"its JSON breaks at line {error.lineno} ({error.msg.lower().removesuffix(' at')})"
        raise Refusal(f"{name} is damaged or cut off: {fault}.", code="invalid") from None
    except ValueError:
        raise Refusal(f"{name} has a number that is thousands of digits long.", code="too_big") from None


def _bare(text: str) -> str:
    """Without what is no JSON. Line numbers stay as they were."""
    if not _OPENING.match(text[:10_000]) and (title := _TITLE.match(text[:10_000])):
        text = "\n" * title[0].count("\n") + text[title.end() :]
    before, fence, after = text.rpartition("\n```")
    text = before if fence and "{" not in after else text
    text = _ASIDES.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)
    return _TRAILING_COMMAS.sub(r"\1", text)


def _values(text: str) -> list[Any]:
    decoder, at = json.JSONDecoder(strict=False), 0
    values: list[Any] = []
    while start := _VALUE.search(text, at):
        if start[0] not in "[{":
            raise json.JSONDecodeError("Expecting an object", text, start.start())
        value, at = decoder.raw_decode(text, start.start())
        values.append(value)
    return values


def _evened(value: Any, depth: int) -> Any:
    """An escape can bring back what decoding took out, even half of a surrogate pair, which could not be stored."""
    if isinstance(value, str):
        return cleaned(value)
    if not isinstance(value, dict | list):
        return value
    if depth > MOST_DEPTH:
        raise RecursionError
    if isinstance(value, dict):
        return {cleaned(key).strip().lower(): _evened(inner, depth + 1) for key, inner in value.items()}
    for at, inner in enumerate(value):
        value[at] = _evened(inner, depth + 1)
    return value
