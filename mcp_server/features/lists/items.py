"""Lists and their items, and the rules for naming and finding them. Pure."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from difflib import SequenceMatcher

from mcp_server.spoken.numbers import read_number
from mcp_server.spoken.quantities import Quantity, read_quantity, write_quantity
from mcp_server.spoken.words import key

_OTHER_NAMES = {
    **dict.fromkeys(("grocery", "shop", "food shopping", "grocery shopping", "supermarket", "to buy"), "shopping"),
    **dict.fromkeys(("big shop", "thing to buy"), "shopping"),
    **dict.fromkeys(("todo", "to dos", "task", "thing to do", "2 do", "two do", "to due"), "to do"),
}
_SMALL_WORDS = frozenset({"a", "an", "the", "my", "our", "to", "of", "and", "for", "up", "out"})


@dataclass(frozen=True)
class Checklist:
    id: int
    name: str

    @property
    def title(self) -> str:
        return f"the {self.name} list"

    def read(self, words: str) -> Quantity:
        """A task is kept word for word: "2 pm dentist" is not two of anything."""
        quantity = read_quantity(words)
        return Quantity(None, "", words) if self == TO_DO or not quantity.thing else quantity


SHOPPING = Checklist(1, "shopping")
TO_DO = Checklist(2, "to-do")


@dataclass(frozen=True)
class Item:
    id: int
    list: Checklist
    quantity: Quantity
    ticked: bool

    @property
    def text(self) -> str:
        return write_quantity(self.quantity)


@dataclass(frozen=True)
class Addition:
    """What came of adding a quantity to a list."""

    quantity: Quantity
    item: Item
    had: Quantity | None = None
    """What the list held of the thing before."""
    is_apart: bool = False
    """Their units cannot be added, so each is an item."""

    @property
    def remark(self) -> str:
        """What must be said beside "added"."""
        if self.had and self.is_apart:
            return f"I can't add {self.item.text} to {write_quantity(self.had)}, so both are listed."
        return f"That makes {self.item.text}." if self.had and self.had.amount and self.quantity.amount else ""


@dataclass(frozen=True)
class ItemsTicked:
    """An event: these were bought, or done."""

    items: tuple[Item, ...]


@dataclass(frozen=True)
class ItemsUnticked:
    """An event: those ticks were a slip."""

    items: tuple[Item, ...]


@dataclass(frozen=True)
class ItemsRemoved:
    """An event: someone took these off a list."""

    items: tuple[Item, ...]


@dataclass(frozen=True)
class TasksAdded:
    """An event: someone asked for these on the to-do list."""

    new: tuple[Item, ...]
    already_there: tuple[Item, ...]
    due: date | None


@dataclass(frozen=True)
class TaskImported:
    """An event: a file said this of an item on the to-do list."""

    item: Item
    due: date | None
    person: str
    important: bool


def list_name(words: str) -> str:
    """ "my Camping list" is "Camping"."""
    return re.sub(r"^(the|my|our)\s+|(^|\s+)list$", "", words.strip(), flags=re.IGNORECASE)


def list_key(words: str) -> str:
    """With no name, "the list" is the shopping list."""
    name = key(list_name(words)) or "shopping"
    return _OTHER_NAMES.get(name, name)


def same_as(items: Sequence[Item], words: str) -> list[Item]:
    """The items that are this very thing, in any case, number or amount. "Butter" is not "peanut butter"."""
    return [item for item in items if key(item.quantity.thing) in (key(words), key(read_quantity(words).thing))]


def in_place_of(item: Item, words: str) -> Quantity:
    """ "Three" and "1 kilo" change only the amount, and "oat milk" for milk only the kind."""
    had, said = item.quantity, read_quantity(words)
    if item.list == TO_DO:
        return item.list.read(words)
    if number := read_number(words):
        return replace(had, amount=number)
    if not said.thing:
        return replace(said, thing=had.thing)
    is_a_kind = said.amount is None and key(said.thing).endswith(f" {key(had.thing)}")
    return replace(had, thing=said.thing) if is_a_kind else said


def left_after(item: Item, words: str) -> Quantity | None:
    """What is still wanted when only some is taken off, as by "one apple" from 5 apples."""
    had, taken = item.quantity, read_quantity(words)
    is_some = had.amount and taken.amount and taken.unit == had.unit and taken.amount < had.amount
    return replace(had, amount=had.amount - taken.amount) if is_some and had.amount and taken.amount else None


def resembling(items: Sequence[Item], words: str) -> list[Item]:
    """Items worth asking about when none is the thing itself: "fix the gate" for "the gate" or "fixing the gate"."""
    wanted = _stems(words)
    return [
        item
        for item in items
        if (wanted and wanted <= _stems(item.quantity.thing)) or sounds_like(words, item.quantity.thing)
    ]


def sounds_like(one: str, other: str) -> bool:
    return SequenceMatcher(None, key(one), key(other)).ratio() >= 0.8


def _stems(words: str) -> set[str]:
    return {re.sub(r"(ing|ed|e)$", "", word) or word for word in key(words).split() if word not in _SMALL_WORDS}
