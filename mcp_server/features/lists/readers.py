"""The slots of list sentences."""

import re

from mcp_server.core.readers import Reader, Scene, read_name
from mcp_server.features.food import as_food, find_food
from mcp_server.features.lists.goods import is_household_good
from mcp_server.features.lists.items import list_key
from mcp_server.spoken.durations import read_duration
from mcp_server.spoken.lists import read_items
from mcp_server.spoken.numbers import read_number, read_ordinal
from mcp_server.spoken.quantities import read_quantity
from mcp_server.spoken.when import find_when, read_when
from mcp_server.spoken.words import fold

_NO_THING = re.compile(
    r"((a|an|the|this|that|these|those|some|another|one|a few|a couple of|all|all the|all my|every|any) )?(new |more )?"
    r"(items?|things?|stuff|entry|tasks?|something|anything|everything|nothing|it|them|this|that|one|all|me|us|list)"
    r"( else)?"
)
_NOT_AN_ITEM = re.compile(
    r"^(what|whats|who|where|when|why|how|is|are|did|does|can|i|im|we|you|dont|not|no|yes)\b"
    r"|\b(list|my|our|the)$"
)
_CHORE_VERB = (
    "book|bring|buy|call|cancel|change|check|clean|clear|collect|cook|do|drop|email|empty|feed|file|find|finish|fix"
    "|fold|get|go|hang|iron|mail|make|mop|mow|order|organi[sz]e|pack|paint|pay|phone|pick|plan|post|print|put|read"
    "|renew|repair|replace|return|ring|schedule|sell|send|sign|sort|sweep|take|text|tidy|vacuum|visit|walk|wash|water"
    "|write"
)
_NEXT_TASK = re.compile(rf",? (?:and|then|and then) (?=(?:{_CHORE_VERB}) )|, (?:and )?", re.IGNORECASE)
# With no list named, these show that the sentence is about something else.
_NOT_SHOPPING = re.compile(
    r"\b(to|on|in|into|from|at|with|for|by|about|off|up|my|me|your|the|this|that|it|not|is|add|set|remove|delete|put"
    r"|and then|(timer|alarm|reminder|event|meeting|appointment|contact|song|note)s?|time|volume|brightness)\b| one$"
)


def read_things(words: str, scene: Scene) -> list[str] | None:
    items = read_items(words)
    return [_respelt(item, scene) for item in items] if items and all(map(_is_a_thing, items)) else None


def _respelt(item: str, scene: Scene) -> str:
    thing = read_quantity(item).thing
    if scene.known("item", thing) == thing or find_food(thing):
        return item
    return item.removesuffix(thing) + as_food(scene.respelt(thing, "item", "pantry")) if item.endswith(thing) else item


def _is_a_thing(words: str) -> bool:
    folded = fold(words)
    return not (_NO_THING.fullmatch(folded) or _NOT_AN_ITEM.search(folded) or read_duration(words))


def _tasks(words: str, scene: Scene) -> list[str] | None:
    """ "Call mum and dad" is one task and "call mum and fix the gate" two; "wash and iron shirts" is one."""
    tasks: list[str] = []
    for piece in _NEXT_TASK.split(re.sub(r"^to ", "", words)):
        if tasks and re.fullmatch(_CHORE_VERB, tasks[-1], re.IGNORECASE):
            tasks[-1] += f" and {piece}"
        else:
            tasks.append(piece)
    if not re.match(rf"({_CHORE_VERB}) ", tasks[0], re.IGNORECASE) and len(words.split()) <= 3:
        return read_things(words, scene)
    return tasks if all(map(_is_a_thing, tasks)) else None


def read_goods(words: str, scene: Scene) -> list[str] | None:
    """Things that could be bought, for a sentence that names no list."""
    items = read_things(words, scene) or []
    things = [read_quantity(item).thing for item in items]

    def could_be_bought(thing: str) -> bool:
        if find_food(thing):
            return True
        if read_number(thing) is not None or _has_a_time(thing, scene) or scene.known("list", thing):
            return False
        return 0 < len(thing.split()) <= 4 and not _NOT_SHOPPING.search(fold(thing))

    return items if items and all(map(could_be_bought, things)) else None


def read_groceries(words: str, scene: Scene) -> list[str] | None:
    """Things known to come from a supermarket, for a sentence such as "we need ..." that could be about anything."""
    items = read_goods(words, scene) or []

    def is_known(thing: str) -> bool:
        tails = (" ".join(thing.split()[start:]) for start in range(len(thing.split())))
        return any(map(find_food, tails)) or is_household_good(thing)

    return items if items and all(is_known(read_quantity(item).thing) for item in items) else None


def _has_a_time(thing: str, scene: Scene) -> bool:
    """ "Movie night Friday" is for the calendar. "Christmas crackers" and "Sunday paper" are not."""
    found = find_when(thing, scene.now)
    is_at_the_end = found is not None and thing.startswith(found[1]) and (found[0].day_said or " " in thing)
    return is_at_the_end or read_when(thing, scene.now) is not None


def _other_goods(words: str, scene: Scene) -> list[str] | None:
    """With a list in mind and none named, groceries still go on the shopping list, and anything else on that one."""
    return None if read_groceries(words, scene) else read_goods(words, scene)


def _in_its_place(words: str, scene: Scene) -> str | None:
    """One other thing, or another amount of the same."""
    if read_number(words) is not None or not read_quantity(words).thing:
        return words
    items = read_goods(words, scene) or []
    return items[0] if len(items) == 1 else None


def _listed(words: str, scene: Scene) -> list[str] | None:
    """Things of which at least one is on a list now."""
    items = read_things(words, scene) or []
    return items if any(scene.known("item", read_quantity(item).thing) for item in items) else None


def _all_listed(words: str, scene: Scene) -> list[str] | None:
    items = read_things(words, scene) or []
    return items if items and all(scene.known("item", read_quantity(item).thing) for item in items) else None


def _list(words: str, scene: Scene) -> str | None:
    if list_key(words) in ("shopping", "to do"):
        return words if fold(words).split()[0] not in ("the", "my", "our", "a") else None
    is_something_else = re.search(
        r"\b(play|reminders?|alarms?|timers?|contacts?|new|whole|entire|current|list|find)\b", fold(words)
    )
    if is_something_else or re.search(r"\b(to|on|from|my|the)\b", fold(words)):
        return None
    return read_name(scene.respelt(words, "list"), scene)


def _known_list(words: str, scene: Scene) -> str | None:
    is_known = list_key(words) in ("shopping", "to do") or scene.known("list", words)
    return _list(words, scene) if is_known else None


READERS = {
    "items": Reader(read_things, strict=False, max_words=80),
    "tasks": Reader(_tasks, strict=False, max_words=80),
    "goods": Reader(read_goods, strict=False, max_words=80),
    "groceries": Reader(read_groceries, strict=False, max_words=80),
    "other_goods": Reader(_other_goods, strict=False, max_words=80),
    "in_its_place": Reader(_in_its_place, strict=False, max_words=10),
    "place_on_list": Reader(lambda words, scene: -1 if fold(words) == "last" else read_ordinal(words), max_words=2),
    "listed": Reader(_listed, strict=False),
    "all_listed": Reader(_all_listed),
    "list": Reader(_list, strict=False, max_words=4),
    "known_list": Reader(_known_list, max_words=4),
    "the_list": Reader(lambda words, scene: "shopping" if fold(words) in ("list", "groceries") else None, max_words=1),
}
