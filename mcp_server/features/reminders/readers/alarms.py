"""The time and the name of a new alarm."""

import re

from mcp_server.core.readers import Reader, Scene, read_name
from mcp_server.features.reminders.matching import says_something
from mcp_server.features.reminders.readers.spans import NEXT_COMMAND, OTHER_ALARMS, Slots, slots_of, time_or_delay
from mcp_server.spoken.when import When, find_when, read_when
from mcp_server.spoken.words import caseless, fold

_ALARM_NAME = caseless(
    r"^(?:(?:to remind (?:me|us)|and|that|(?:call|name|label) it|called|named|labell?ed|titled"
    r"|for|the|my|me|set|with the label)\b ?)+"
)
_ALARM_VERB = caseless(
    r"\b(?:(?:that|which) )?(?:to |will )?(?:go(?:es)? off|rings?|sounds?|repeats?|wakes? (?:me|us)(?: up)?)\b"
)
_LED_REQUEST = caseless(r"(.+?),? (?:please )?(?:wake (?:me|us)(?: up)?|set (?:an|the|my) alarm) (?:at|for) (.+)")
_ANOTHER = caseless(r",? (?:and|&) (?:(?:another|one|a second)(?: one| alarm)? )?|, (?:one )?")


def _alarm_time(words: str, scene: Scene) -> Slots | None:
    if when := time_or_delay(re.sub(r"(?i)^by ", "at ", words), scene, "morning"):
        return slots_of(when)
    times = [read_when(part.removeprefix("for "), scene.now, lean="morning") for part in _ANOTHER.split(words)]
    found = [when for when in times if when and when.time and not when.repeat]
    if len(found) < len(times):
        return None
    # "At 6 and 7 tomorrow" says the day once for both.
    day = next((when.day for when in found if when.day_said), None)
    first, *rest = [(when if when.day_said or not day else When(day, when.time)).iso() for when in found]
    return {"when": first, "also": rest}


def _alarm_details(words: str, scene: Scene) -> Slots | None:
    """All that follows "set an alarm": its time, its name, or both."""
    words = " ".join(_ALARM_VERB.sub("", words).split())
    if not words or NEXT_COMMAND.search(words):
        return None if words else {}
    if slots := _alarm_time(words, scene) or _alarm_time(re.sub(r"(?i)^(for|to|on) ", "", words), scene):
        return slots
    found = find_when(words, scene.now, lean="morning")
    if found is None and not re.match(r"(?i)(for|to|called|named|labell?ed) ", words):
        return None
    name = _ALARM_NAME.sub("", found[1] if found else words)
    return (slots_of(found[0]) if found else {}) | ({"text": name} if says_something(name) else {})


def _alarm_name(words: str, scene: Scene) -> Slots | None:
    """What stands before "alarm": a time, or a name."""
    if slots := _alarm_time(words, scene):
        is_clock = re.search(
            r"\d|\b(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|noon|minute|hour)", words
        )
        return slots if is_clock else None
    if OTHER_ALARMS.search(f"{words} alarm") or re.search(
        r"\b(set|up|new|an?|alarms?|timer|daily|weekday|weekend|off|is)\b", fold(words)
    ):
        return None
    return {"text": words} if read_name(words, scene) and says_something(words) else None


def _rhythmic_alarm(words: str, scene: Scene) -> Slots | None:
    """ "Weekday alarm for 6:45", whose rule and time must be read together."""
    found = re.fullmatch(
        r"(?i)(daily|weekday|weekend|weekly|\w+day|morning|repeating|recurring) alarm (?:for |at )?(.+)", words
    )
    if found is None:
        return None
    rhythms = {"daily": "every day", "repeating": "every day", "recurring": "every day", "weekly": "every week"}
    rhythms |= {"weekday": "every weekday", "weekend": "every weekend"}
    rhythm = rhythms.get(found[1].lower(), found[1])
    return (
        _alarm_time(f"{rhythm} at {found[2]}", scene)
        or _alarm_time(f"{rhythm} {found[2]}", scene)
        or _alarm_time(found[2], scene)
    )


def _led_alarm(words: str, scene: Scene) -> Slots | None:
    """The day first and the time last: "on Friday, wake me at 7"."""
    found = _LED_REQUEST.fullmatch(words)
    return _alarm_time(f"{found[1]} at {found[2]}", scene) if found else None


READERS = {
    "led_alarm": Reader(_led_alarm, max_words=20),
    "alarm_time": Reader(_alarm_time, max_words=20),
    "alarm_details": Reader(_alarm_details, strict=False, max_words=30),
    "alarm_name": Reader(_alarm_name, strict=False, max_words=4),
    "rhythmic_alarm": Reader(_rhythmic_alarm, max_words=14),
}
