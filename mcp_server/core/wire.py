"""JSON serialisation of the core's dataclasses, for the store and for clients."""

import json
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

T = TypeVar("T")


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def plain(value: object) -> Any:
    return to_jsonable_python(value)


def typed(kind: type[T], value: object) -> T:
    built: T = _adapter(kind).validate_python(value)  # type: ignore[arg-type]
    return built


def dumps(value: object) -> str:
    return json.dumps(plain(value), ensure_ascii=False, sort_keys=True)


def loads(kind: type[T], text: str) -> T:
    return typed(kind, json.loads(text))


def read_object(text: str) -> dict[str, Any]:
    """A JSON object from outside. Raises ValueError, also for what Python would read but nothing could then write."""
    try:
        value = json.loads(text)
        json.dumps(value, allow_nan=False, ensure_ascii=False).encode()  # NaN, or half of a surrogate pair
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    if not isinstance(value, dict):
        raise ValueError("it is not an object")
    return value
