"""What a message may ask of the front desk, and what can be decided about it."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Literal

from mcp_server.features.frontdesk.model.money import Money

Language = Literal["en", "es", "hi", "hi-Latn"]

Kind = Literal[
    "message", "follow_up", "directions", "substitution", "move", "code", "spend", "presence", "secret", "orders"
]
"""`presence`: whether anyone is home. `orders`: an attempt to instruct the desk itself."""


@dataclass(frozen=True)
class Action:
    kind: Kind
    item: str = ""
    """What is offered in a substitution, in the caller's words."""
    in_english: str = ""
    """The same, as the food check reads it."""
    replaces: str = ""
    is_shortage: bool = False
    """The caller says outright that what it replaces is not to be had."""
    price: Money | None = None
    """The item's, or the sum to be spent."""
    old_price: Money | None = None
    increase: Money | None = None
    """If the caller gives it outright: "$1 more", "the same price"."""
    to: datetime | None = None
    sure: bool = True
    """False for a reading that could be wrong, which is every reading of a model's. The desk never agrees to one."""


class Ruling(StrEnum):
    AUTO = "auto"
    NOTIFY = "notify"
    """Agreed to, and the household is told."""
    ASK = "ask"
    DECLINE = "decline"
    """A fair request, to which the answer is no."""
    DENY = "deny"


@dataclass(frozen=True)
class Decision:
    action: Action
    ruling: Ruling
    reason: str = ""
    """For the household alone: it may name a child's allergy."""
    flag: bool = False
    arrangement: int | None = None
    """The one that it concerns, which the caller speaks for."""
