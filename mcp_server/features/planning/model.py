"""A dinner plan, as it stands between two steps of the team's work."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, Literal

Member = Literal["lead", "scout", "planner", "keeper"]
Stage = Literal[Member, "ready", "failed"]
TEAM: tuple[Member, ...] = ("lead", "scout", "planner", "keeper")


@dataclass(frozen=True)
class Brief:
    """What the household asked for."""

    first: date
    last: date
    groceries: bool
    count: int | None = None
    wishes: str = ""
    most_minutes: int | None = None


@dataclass(frozen=True)
class Candidate:
    recipe_id: str
    name: str
    minutes: int | None
    staple: str
    """What would make two dinners feel alike: "chicken", "pasta"."""
    fit: float = 0
    expiring: tuple[str, ...] = ()


@dataclass(frozen=True)
class Note:
    member: Member
    text: str
    trouble: bool = False
    """It is said aloud with the result."""


@dataclass(frozen=True)
class Plan:
    brief: Brief
    stage: Stage = "lead"
    days: tuple[date, ...] = ()
    """Those that want a dinner."""
    room: dict[date, int] = field(default_factory=dict)
    """Minutes free for cooking, on the days for which the scout could tell."""
    candidates: tuple[Candidate, ...] = ()
    draft: dict[date, str] = field(default_factory=dict)
    sent_back: tuple[tuple[date | None, str], ...] = ()
    """A recipe that will not do on this day, or on any."""
    drafts: int = 0
    notes: tuple[Note, ...] = ()
    proposal_id: str = ""
    swapped: date | None = None
    """The day for which a person last wanted another dish."""
    offered: dict[date, str] = field(default_factory=dict)
    """The draft as it was last put to the household, so that every change since can be told."""

    @property
    def is_working(self) -> bool:
        return self.stage in TEAM

    def then(self, stage: Stage, *notes: Note, **changes: Any) -> "Plan":
        return replace(self, stage=stage, notes=(*self.notes, *notes), **changes)

    def sending_back(self, dinners: dict[date, str], *, for_good: frozenset[str] = frozenset()) -> "Plan":
        refused = ((None if recipe in for_good else day, recipe) for day, recipe in dinners.items())
        draft = {day: recipe for day, recipe in self.draft.items() if day not in dinners}
        return replace(self, stage="planner", draft=draft, sent_back=(*self.sent_back, *refused), proposal_id="")
