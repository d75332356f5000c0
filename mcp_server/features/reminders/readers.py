"""The slots of sentences about reminders, alarms and medicine."""

import re
from collections.abc import Callable

from mcp_server.core.readers import Reader, Scene, read_name
from mcp_server.features.reminders.matching import says_something
from mcp_server.features.reminders.medicine import medicine_called
from mcp_server.features.reminders.timing import NO_TIME
from mcp_server.spoken.durations import read_duration
from mcp_server.spoken.numbers import read_number
from mcp_server.spoken.when import Lean, When, find_when, read_period, read_when
from mcp_server.spoken.words import fold

Slots = dict[str, object]


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_LEAD_IN = _pattern(
    r"^(?:(?:please|for me|later(?: on)?|again|to|that|about|of|for|saying|called|i need to remember)\b[ ,:]*)+"
)
_QUESTION = _pattern(
    r"(?:again,? |of |about )?(?:what|where|who|how|why|which|whether|when (?:is|was|does|did|my|the))\b"
)
_VAGUE = _pattern(r"(?:do )?(?:something|this|it|that|a thing|this item|me)?")
_UNTIMED = _pattern(
    r"no (?:particular |specific |set |special )?time(?: needed| at all)?|any ?time|whenever|some ?time|none|no date"
    r"|(?:it )?(?:does not|doesnt) matter|(?:i )?dont (?:care|mind|know|need a time)|without a time"
    r"|just (?:save|keep|add) it"
)
_LED_REQUEST = _pattern(r"(.+?),? (?:please |can you |could you )?(?:remind (?:me|us)|set a reminder)\b,? ?(.*)")
_NOUN = _pattern(r"\b(?:(alarm|wake[ -]?up call)|reminder)('?s)?\b(?: clock| list)?")
_MISSED = _pattern(r"\b(?:miss(?:ed)?|overdue)\b")
_NOT_OURS = _pattern(
    r"\b(?:smoke|fire|burglar|car|house|home|security|door|monoxide|false) alarm|\balarm (?:system|code)"
)
_NEXT_COMMAND = _pattern(
    r"(?:[,.;?]|\b(?:and|then)) (?:set|add|start|cancel|delete|remind|wake|put|what|tell|show|make)\b"
)
_ALARM_NAME = _pattern(
    r"^(?:(?:and|that|(?:call|name|label) it|called|named|labell?ed|titled|for|the|my|me|set|with the label)\b ?)+"
)
_ALARM_VERB = _pattern(
    r"\b(?:(?:that|which) )?(?:to |will )?(?:go(?:es)? off|rings?|sounds?|repeats?|wakes? (?:me|us)(?: up)?)\b"
)
_ANOTHER = _pattern(r",? (?:and|&) (?:(?:another|one|a second)(?: one| alarm)? )?|, (?:one )?")
_NOT_A_PERSON = _pattern(
    r"\b(?:me|us|to|that|about|of|at|in|for|again|later|please|who|what|not|never|\w+n't|has|have|just|already)\b"
)


def _slots(when: When) -> Slots:
    return {"when": when.iso()} | ({"repeat": when.repeat.text()} if when.repeat else {})


def _text(words: str, scene: Scene) -> Slots:
    text = _LEAD_IN.sub("", words).strip(" ,")
    return {} if _VAGUE.fullmatch(text) else {"text": text}


def _errand(words: str, scene: Scene) -> Slots | None:
    """All that follows "remind me": what to do and when, in any order."""
    if _QUESTION.match(words) or re.fullmatch(r"(of|about) (all )?(my|the|our) (reminders|alarms)", fold(words)):
        return None
    if found := find_when(words, scene.now):
        return _slots(found[0]) | _text(found[1], scene)
    text, untimed = re.subn(r",? (?:with )?no (?:particular |specific )?time$", "", words, flags=re.IGNORECASE)
    return _text(text, scene) | ({"when": NO_TIME} if untimed else {})


def _led_errand(words: str, scene: Scene) -> Slots | None:
    """ "Tomorrow, remind me to call at 5", and "when I get home remind me to stretch", which has no time."""
    found = _LED_REQUEST.fullmatch(words)
    if found is None or re.search(r"\b(not|never|dont|didnt|you|stop|why)\b", fold(found[1])):
        return None
    lead, rest = found[1], found[2]
    if read_when(lead, scene.now):
        return _errand(f"{lead} {rest}".strip(), scene)
    if re.match(r"(?:the )?(?:when|next time|if|after|before|once)\b", lead, re.IGNORECASE):
        return _errand(f"{rest} {lead[0].lower()}{lead[1:]}", scene)
    return (
        _errand(f"{lead} {rest}", scene)
        if _VAGUE.fullmatch(_LEAD_IN.sub("", rest)) or read_when(rest, scene.now)
        else None
    )


def _time(words: str, scene: Scene, lean: Lean) -> When | None:
    as_delay = f"in {words.removeprefix('for ')}"
    return read_when(words, scene.now, lean=lean) or (
        read_when(as_delay, scene.now) if read_duration(as_delay[3:]) else None
    )


def _reminder_time(words: str, scene: Scene) -> Slots | None:
    if _UNTIMED.fullmatch(fold(words)):
        return {"when": NO_TIME}
    when = _time(words, scene, "next")
    return _slots(when) if when else None


def _time_words(words: str, scene: Scene) -> str | None:
    """Kept as words, since "4:40" and "Friday" each change only half of a time."""
    return words if read_when(words, scene.now) else None


def _alarm_time(words: str, scene: Scene) -> Slots | None:
    if when := _time(words, scene, "morning"):
        return _slots(when)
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
    if not words or _NEXT_COMMAND.search(words):
        return None if words else {}
    if slots := _alarm_time(words, scene) or _alarm_time(re.sub(r"(?i)^(for|to|on) ", "", words), scene):
        return slots
    found = find_when(words, scene.now, lean="morning")
    if found is None and not re.match(r"(?i)(for|to|called|named|labell?ed) ", words):
        return None
    name = _ALARM_NAME.sub("", found[1] if found else words)
    return (_slots(found[0]) if found else {}) | ({"text": name} if says_something(name) else {})


def _alarm_name(words: str, scene: Scene) -> Slots | None:
    """What stands before "alarm": a time, or a name."""
    if slots := _alarm_time(words, scene):
        is_clock = re.search(
            r"\d|\b(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|noon|minute|hour)", words
        )
        return slots if is_clock else None
    if _NOT_OURS.search(f"{words} alarm") or re.search(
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


def _mention(*about: str, counts: bool = False) -> Callable[[str, Scene], Slots | None]:
    """Words that hold "alarm" or "reminder" and say which: "my 7 am alarm", "all reminders about the dog"."""

    def read(words: str, scene: Scene) -> Slots | None:
        nouns = list(_NOUN.finditer(words))
        if not nouns or _NOT_OURS.search(words) or _NEXT_COMMAND.search(words, nouns[0].end()):
            return None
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
    """It leaves alone the words that say where it is moved to, or how long it is snoozed."""
    parts = fold(words).split()
    for start, word in enumerate(parts):
        tail = " ".join(words.split()[start + 1 :])
        is_target = word in ("to", "until", "till") and read_when(tail, scene.now)
        if is_target or (tail and read_duration(tail) and _NOUN.search(" ".join(parts[: start + 1]))):
            return None
    if parts[-1:] in (["back"], ["forward"], ["earlier"], ["later"], ["instead"]) or parts[:1] == ["back"]:
        return None
    return _mention("reminder", "alarm")(words, scene)


def _person(words: str, scene: Scene) -> str | None:
    if fold(words) in ("i", "we"):
        return "me"
    name = re.sub(r"(?i)^(my|our) ", "", words)
    is_name = read_name(name.removeprefix("the "), scene) and not _NOT_A_PERSON.search(name)
    return scene.known("patient", name) or (name if is_name and not read_when(name, scene.now) else None)


def _patient(words: str, scene: Scene) -> Slots | None:
    if fold(words) in ("he", "she", "they", "anyone", "anybody", "someone", "everyone"):
        return {}
    person = _person(words, scene)
    return {"person": person} if person else None


def _known_patient(words: str, scene: Scene) -> str | None:
    return scene.known("patient", words)


def _dose(words: str, scene: Scene) -> str | None:
    """A medicine and perhaps a time: "his heart pills this morning"."""
    parts = words.split()
    for stop in range(len(parts), 0, -1):
        name, rest = medicine_called(" ".join(parts[:stop]).replace("'s ", " ")), " ".join(parts[stop:])
        if name and (not rest or read_period(rest, scene.now, lean="past")):
            return f"{name} {rest}".strip()
    return None


def _snooze_length(words: str, scene: Scene) -> int | None:
    minutes = read_number(words) if fold(words) not in ("a", "an") else None
    return read_duration(words) if minutes is None else round(60 * minutes)


def _earlier(words: str, scene: Scene) -> int | None:
    seconds = read_duration(words)
    return -seconds if seconds else None


READERS = {
    "errand": Reader(_errand, strict=False, max_words=60),
    "led_errand": Reader(_led_errand, strict=False, max_words=60),
    "reminder_text": Reader(lambda words, scene: _text(words, scene) or None, strict=False, max_words=60),
    "reminder_time": Reader(_reminder_time, max_words=16),
    "reminder_time_words": Reader(_time_words, max_words=14),
    "reminded": Reader(_person, strict=False, max_words=2),
    "alarm_time": Reader(_alarm_time, max_words=20),
    "alarm_details": Reader(_alarm_details, strict=False, max_words=30),
    "alarm_name": Reader(_alarm_name, strict=False, max_words=4),
    "rhythmic_alarm": Reader(_rhythmic_alarm, max_words=14),
    "one_reminder": Reader(_one_reminder, max_words=12),
    "reminders_meant": Reader(_mention("reminder", counts=True), max_words=18),
    "reminders_asked": Reader(_mention("reminder"), max_words=24),
    "alarms_meant": Reader(_mention("alarm", counts=True), max_words=18),
    "alarms_asked": Reader(_mention("alarm"), max_words=24),
    "patient": Reader(_patient, strict=False, max_words=2),
    "known_patient": Reader(_known_patient, max_words=3),
    "dose": Reader(_dose, max_words=9),
    "snooze_length": Reader(_snooze_length, max_words=8),
    "earlier": Reader(_earlier, max_words=8),
}
