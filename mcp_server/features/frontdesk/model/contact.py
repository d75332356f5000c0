"""A caller's message, and each request in it with its outcome."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Literal

from mcp_server.features.frontdesk.model.actions import Decision, Language

Outcome = Literal["settled", "waiting", "approved", "declined", "lapsed"]
"""`settled`: it was never put to a person."""


class Seen(IntEnum):
    NO = 0
    ANNOUNCED = 1
    """Trivet has said it unasked, perhaps to an empty room."""
    REVIEWED = 2
    """Someone has asked what they missed."""


@dataclass(frozen=True)
class Contact:
    id: int
    at: float
    address: str
    business: str
    """Empty unless the caller was verified."""
    text: str
    reply: str
    language: Language
    engine: str
    seen: int


@dataclass(frozen=True)
class Request:
    id: int
    contact: Contact
    decision: Decision
    proposal: str
    outcome: Outcome
