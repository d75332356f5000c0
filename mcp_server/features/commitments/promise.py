"""Something that a person has undertaken to do. Pure."""

from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True)
class Promise:
    task: str
    due: date | None = None
    person: str = ""
    """To whom it was promised."""
    important: bool = False


def merged(first: Promise, again: Promise) -> Promise:
    """A promise made twice keeps its words, and learns what is new."""
    return Promise(first.task, again.due or first.due, first.person or again.person, first.important or again.important)
