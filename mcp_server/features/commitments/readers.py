"""Slot readers for a task, a promise, and the days by which they are due."""

import re

from mcp_server.core.readers import Reader, Scene
from mcp_server.features import lists
from mcp_server.features.commitments.model.likeness import tasks_meant
from mcp_server.spoken.when import read_period, read_when

_MATTERS = re.compile(r"(?i)(?<!not )\b(important|urgent(ly)?|top priority)\b")
_AFTER_A_PERSON = r"(?=$| (the|an?|my|our|some|his|her|their|back|up|to|for|with|about|know|on|at|from|out|move)\b)"


def _meant(words: str, scene: Scene) -> str | None:
    return words if tasks_meant(words, scene.vocabulary.get("task", ()))[0] else None


def _as_listed(words: str, scene: Scene) -> dict[str, object] | None:
    """The to-do list's own words for it: "the plumber" is "call the plumber"."""
    tasks, is_sure = tasks_meant(words, scene.vocabulary.get("task", ()))
    return {"items": tasks, "list_name": lists.TO_DO.name} if is_sure and len(tasks) == 1 else None


def _undertaking(words: str, scene: Scene) -> dict[str, object]:
    """With "her" spelt out, so that it makes sense a week later."""
    task = words.removeprefix("to ")
    if (person := scene.said.get("person")) and not re.search(r"\bthem$", task):
        task, count = re.subn(rf"\b(her|him|them){_AFTER_A_PERSON}", lambda _: person, task, count=1)
        task = task if count else re.sub(r"\b(her|his|their)\b", lambda _: f"{person}'s", task, count=1)
    return {"task": task} | ({"important": True} if _MATTERS.search(scene.said.get("request", "")) else {})


def _deed(words: str, scene: Scene) -> str | None:
    """ "Called Priya?" tells of nothing done."""
    return None if scene.said.get("request") == f"{words}?" else words


def _due_day(words: str, scene: Scene) -> str | None:
    day = re.sub(r"(?i)^(by|before|until|till|no later than|first thing|some ?time) ", "", words)
    if (when := read_when(words, scene.now) or read_when(day, scene.now)) and not when.repeat:
        return when.iso()
    period = read_period(day, scene.now)
    return period.last.isoformat() if period else None


def _due_period(words: str, scene: Scene) -> str | None:
    return words if read_period(re.sub(r"(?i)^(by|before) ", "", words), scene.now) else None


READERS = {
    "known_task": Reader(_meant, max_words=14),
    "task_as_listed": Reader(_as_listed, strict=False, max_words=14),
    "undertaking": Reader(_undertaking, strict=False, max_words=24),
    "deed": Reader(_deed, strict=False, max_words=14),
    "due_day": Reader(_due_day, max_words=8),
    "due_period": Reader(_due_period, max_words=8),
}
