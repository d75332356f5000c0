"""Words that point at a reminder, an alarm or a person."""

import re
from collections.abc import Callable

from mcp_server.core.readers import Reader, Scene, read_name
from mcp_server.features.reminders.matching import says_something
from mcp_server.features.reminders.readers.spans import NEXT_COMMAND, OTHER_ALARMS, Slots
from mcp_server.spoken.durations import read_duration
from mcp_server.spoken.when import read_period, read_when
from mcp_server.spoken.words import caseless, fold, key

_NOUN = caseless(r"\b(?:(alarm|wake[ -]?up call)|reminder)('?s)?\b(?: clock| list)?")
_EXCEPT = caseless(r",? (?:except(?: for)?|but(?: not| keep| leave)?|apart from|other than|besides) ")
_MISSED = caseless(r"\b(?:miss(?:ed)?|overdue)\b")
_NOT_A_PERSON = caseless(
    r"\b(?:me|us|to|that|about|of|at|in|for|again|later|please|who|what|nobody|no"
    r"|not|never|\w+n't|has|have|just|already)\b"
)


def _mention(*about: str, counts: bool = False) -> Callable[[str, Scene], Slots | None]:
    """Words that hold "alarm" or "reminder" and say which: "my 7 am alarm", "all reminders about the dog"."""

    def read(words: str, scene: Scene) -> Slots | None:
        nouns = list(_NOUN.finditer(words))
        if words.lower().startswith("rid of"):  # "get" alone would ask for them
            return None
        if not nouns or OTHER_ALARMS.search(words) or NEXT_COMMAND.search(words, nouns[0].end()):
            return None
        if counts and (parts := _EXCEPT.split(words, 1))[1:]:
            meant = read(parts[0], scene)
            spare = " ".join(
                re.sub(r"(?i)\bones?$|^the ones? (?:for|at|about|to) ", "", _NOUN.sub(" ", parts[1])).split()
            )
            return meant | {"spare": spare} if meant and meant.get("every") and says_something(spare) else None
        if re.search(r"(?i)\btimers?\b.* and |\band\b.*\btimers?\b", words):
            return None
        kinds = {"alarm" if noun[1] else "reminder" for noun in nouns}
        if ("reminder" if "reminder" in kinds else "alarm") not in about:
            return None
        which = " ".join(_NOUN.sub(" ", re.split(r"(?i) because ", words)[0]).split())
        slots: Slots = {"kind": kinds.pop()} if len(kinds) == 1 else {}
        if not counts and _MISSED.search(which):
            slots["show"], which = "missed", _MISSED.sub("", which).strip()
        if says_something(which):
            slots["which"] = which
        is_plural = nouns[0][2] and not re.search(
            r"(?i)\b(from|off|on|of) (my|the|our) (list of )?$", words[: nouns[0].start()]
        )
        if counts and (is_plural or re.match(r"(?i)(all|both|every)\b", words)):
            slots["every"] = True
        return slots

    return read


def _one_reminder(words: str, scene: Scene) -> Slots | None:
    """It leaves alone the words that say where it is moved to, how long it is snoozed, or what it is to say."""
    parts = fold(words).split()
    if re.search(r"(?<!^the)(?<!^my) (reminder|alarm) to (say|read)\b", " ".join(parts)):
        return None
    for start, word in enumerate(parts):
        tail = " ".join(words.split()[start + 1 :])
        is_target = word in ("to", "until", "till") and read_when(tail, scene.now)
        if is_target or (tail and read_duration(tail) and _NOUN.search(" ".join(parts[: start + 1]))):
            return None
    if parts[:1] in (["on"], ["up"], ["in"], ["to"], ["a"], ["an"]):
        return None
    if parts[-1:] in (["back"], ["forward"], ["earlier"], ["later"], ["instead"]) or parts[:1] == ["back"]:
        return None
    return _mention("reminder", "alarm")(words, scene)


def _person(words: str, scene: Scene) -> str | None:
    if fold(words) in ("i", "we"):
        return "me"
    name = re.sub(r"(?i)^(my|our) ", "", words)
    is_name = read_name(name.removeprefix("the "), scene) and not _NOT_A_PERSON.search(name)
    return scene.known("person", name) or (name if is_name and not read_when(name, scene.now) else None)


def _known_errand(words: str, scene: Scene) -> str | None:
    """Words from a reminder that is set, which let "reminder" itself go unsaid. An event of that name comes first."""
    wanted = set(key(words).split())

    def is_among(kind: str) -> bool:
        return any(wanted <= set(key(text).split()) for text in scene.vocabulary.get(kind, ()))

    return words if read_name(words, scene) and is_among("errand") and not is_among("event") else None


def _errand_on_a_day(words: str, scene: Scene) -> str | None:
    """ "The green bin next week"."""
    parts = words.split()
    splits = ((" ".join(parts[:at]), " ".join(parts[at:])) for at in range(1, len(parts)))
    return words if any(_known_errand(what, scene) and read_period(day, scene.now) for what, day in splits) else None


READERS = {
    "one_reminder": Reader(_one_reminder, max_words=12),
    "reminders_meant": Reader(_mention("reminder", counts=True), max_words=18),
    "reminders_asked": Reader(_mention("reminder"), max_words=24),
    "alarms_meant": Reader(_mention("alarm", counts=True), max_words=18),
    "alarms_asked": Reader(_mention("alarm"), max_words=24),
    "reminded": Reader(_person, strict=False, max_words=2),
    "known_errand": Reader(_known_errand, max_words=6),
    "errand_on_a_day": Reader(_errand_on_a_day, max_words=9),
}
