"""The slots of commitment sentences."""

import re
from typing import Any

from mcp_server.core.readers import Reader, Scene
from mcp_server.features.commitments.hearing import clauses_of, promises_in
from mcp_server.features.commitments.likeness import is_denied, tasks_meant
from mcp_server.features.commitments.words import ERRANDS, base_of, is_past
from mcp_server.spoken.when import read_period


def _on_the_list(words: str, scene: Scene) -> str | None:
    return words if tasks_meant(words, scene.vocabulary.get("task", ()))[1] else None


def _is_only_a_deed(words: str) -> bool:
    goes_on = re.search(r"(?i)\b(remind|need|want|help|set (a|the)|how|what)\b", words)
    return not goes_on and not is_denied(words) and len(clauses_of(words)) == 1


def _deed(words: str, scene: Scene) -> str | None:
    """An errand in the past tense: "rang the vet"."""
    verb, _, rest = words.partition(" ")
    is_errand = is_past(verb.lower()) and base_of(verb) in ERRANDS and rest
    return words if is_errand and _is_only_a_deed(words) else None


def _listed_deed(words: str, scene: Scene) -> str | None:
    is_deed = is_past(words.split()[0].lower()) and _is_only_a_deed(words)
    return words if is_deed and tasks_meant(words, scene.vocabulary.get("task", ()))[0] else None


def _told_deed(words: str, scene: Scene) -> str | None:
    """With no "I", it must surely be on the list: "sent Priya the invoice", "the boiler's been looked at"."""
    if passive := re.fullmatch(r"(?i)(.+?)(?:['’]s| has| have) (?:just |now |finally )?been (\w+)(.*)", words):
        thing, verb, rest = passive.groups()
        words = f"took {thing} {verb}{rest}" if verb == "to" else f"{verb}{rest} {thing}"
    verb = words.split()[0].lower()
    if verb in ("did", "had", "was", "were"):  # with no subject before it, that opens a question
        return None
    is_deed = is_past(verb) and base_of(verb) not in (None, verb) and " " in words and _is_only_a_deed(words)
    return _on_the_list(words, scene) if is_deed else None


def _promise(words: str, scene: Scene) -> dict[str, Any] | None:
    """One short sentence that is a promise and no more."""
    is_a_request = re.search(r"(?i)\b(you|remind|know)\b|\?", words)
    if is_a_request or not re.match(r"(?i)(\w+ ){0,2}(i|we)\b", words) or len(clauses_of(words)) > 2:
        return None
    promises = promises_in(words, scene.now)
    if len(promises) != 1:
        return None
    (promise,) = promises
    given = {"due": promise.due and promise.due.isoformat(), "person": promise.person, "important": promise.important}
    return {"task": promise.task} | {name: value for name, value in given.items() if value}


def _pledge(words: str, scene: Scene) -> dict[str, Any] | None:
    slots = _promise(words, scene) if re.search(r"(?i)\b(promised|told|said|agreed)\b", words) else None
    return slots if slots and "person" in slots else None


def _duty(words: str, scene: Scene) -> dict[str, Any] | None:
    """With no day, "I need to book a flight" is as likely a request for help. "I have to ring the vet" is not."""
    slots = _promise(words, scene) if re.search(r"(?i)\b(need to|have to|got to|gotta|must)\b", words) else None
    if not slots or "person" in slots:
        return None
    is_brief = len(words.split()) <= 8 and not re.search(r"(?i)\bneed to\b", words)
    return slots if "due" in slots or (is_brief and slots["task"].split()[0].lower() in ERRANDS) else None


def _by_when(words: str, scene: Scene) -> str | None:
    by, _, days = words.partition(" ")
    return words if by.lower() in ("by", "before") and read_period(days, scene.now) else None


READERS = {
    "by_when": Reader(_by_when, max_words=8),
    "listed_task": Reader(_on_the_list, strict=False, max_words=12),
    "deed": Reader(_deed, strict=False, max_words=14),
    "listed_deed": Reader(_listed_deed, strict=False, max_words=14),
    "told_deed": Reader(_told_deed, strict=False, max_words=14),
    "pledge": Reader(_pledge, strict=False, max_words=24),
    "duty": Reader(_duty, max_words=20),
}
