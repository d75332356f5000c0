"""What follows "remind me", and the answers to its questions."""

import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from mcp_server.core.readers import Reader, Scene
from mcp_server.features.medicine.readers.regimen import read_errand
from mcp_server.features.medicine.readers.schedule import is_a_schedule, understood
from mcp_server.features.reminders.readers.spans import Slots, slots_of, time_or_delay
from mcp_server.features.reminders.timing import NO_TIME, written
from mcp_server.spoken.durations import read_duration
from mcp_server.spoken.numbers import read_number
from mcp_server.spoken.when import When, find_when, read_when
from mcp_server.spoken.words import caseless, fold

_LEAD_IN = caseless(
    r"^(?:(?:please|for me|later(?: on)?|again|to|that|about|of|for|saying|called|i need to remember)\b[ ,:]*)+"
)
_QUESTION = caseless(
    r"(?:again,? |of |about )?(?:what|where|who|how|why|which|whether|when (?:is|was|does|did|my|the))\b"
)
_ASKS_TO_HEAR = caseless(
    r"(?:of|about) (?:(?:all )?(?:of )?(?:the |my |our )?(?:\w+ )?(?:tasks|items|things|chores|events|everything) "
    r"(?:that are )?(?:on|in) )?"
    r"(?:all )?(?:my|the|our) "
    r"(?:reminders|alarms|(?:to ?do |shopping |grocery |reminders? )?list|calendar|schedule|to ?dos)"
    r"|of the (?:date|time|day) of .*"
)
_TIMED_NEWS = caseless(r"(.+?),? that (.+ (?:is|are|starts|begins|ends|closes|opens|comes|arrives)\b.*)")
_VAGUE = caseless(r"(?:do )?(?:something|this|it|that|a thing|this item|me)?")
_UNTIMED = caseless(
    r"no (?:particular |specific |set |special )?time(?: needed| at all)?|any ?time|whenever|some ?time|none|no date"
    r"|(?:it )?(?:does not|doesnt) (?:matter(?: when)?|need (?:one|a time))"
    r"|(?:i )?dont (?:care|mind|know|need a time)|without a time"
    r"|just (?:save|keep|add|note|put) it(?: down| on (?:the|my) (?:list|reminders))?|no (?:rush|hurry)"
)
_LED_REQUEST = caseless(r"(.+?),? (?:please |can you |could you )?(?:remind (?:me|us)|set a reminder)\b,? ?(.*)")
_NO_REQUEST = caseless(
    r"\b(?:not|never|dont|didnt|you|it|they|these|those|that|things|to|did|will|stop|why|how|and)$|^(?:why|how)\b"
)
_AND_BEFORE = caseless(r"(.+),? and (?:again |also )?(.+) (?:before|beforehand|earlier)")
_NEXT_ERRAND = caseless(r",? and (?:then |also )?(?=(?:to|about|at \d+|on \w+day|tomorrow)\b)")
_TO_TAKE = caseless(
    r"(?:(?:(?!to )(.+?),? )??(?:to |about ))??((?:tak(?:e|ing)|giv(?:e|ing)|have|use|inject|do|apply) .+)"
)
_ANOTHER_REQUEST = caseless(r"(?:[,.;]|\b(?:and|then|also)) (?:remind|wake) (?:me|us)\b")


def _text(words: str, scene: Scene) -> Slots:
    text = _LEAD_IN.sub("", words).strip(" ,").replace(" and to ", " and ")
    return {} if _VAGUE.fullmatch(text) else {"text": text}


def _errand(words: str, scene: Scene) -> Slots | None:
    """All that follows "remind me": what to do and when, in any order."""
    if _QUESTION.match(words) or _ANOTHER_REQUEST.search(words) or _ASKS_TO_HEAR.fullmatch(fold(words)):
        return None
    if slots := _medicine(words, scene) or _with_a_warning(words, scene):
        return slots
    # In "at 5 that the match is on Saturday", the second time belongs to the news.
    if (news := _TIMED_NEWS.fullmatch(words)) and (when := read_when(news[1], scene.now)):
        return slots_of(when) | _text(news[2], scene)
    if found := find_when(words, scene.now):
        return slots_of(found[0]) | _text(found[1], scene)
    text, untimed = re.subn(r",? (?:with )?no (?:particular |specific )?time$", "", words, flags=re.IGNORECASE)
    return _text(text, scene) | ({"when": NO_TIME} if untimed else {})


def _medicine(words: str, scene: Scene) -> Slots | None:
    """All the words around a drug go to the schedule's reader, so that none is left behind in the reminder's text."""
    said = _TO_TAKE.fullmatch(words)
    lead, errand = (said[1] or "", said[2]) if said else ("", "")
    is_timed = not lead or is_a_schedule(lead, scene.now) or re.match(r"(?i)every |twice |thrice ", lead)
    found = read_errand(errand, scene.now, regularly="every" in lead.lower()) if said and is_timed else []
    if not found:
        return None
    times = understood(f"{lead} {found[0].schedule}".strip(), scene.now, habit=False)
    first = times and times.schedule and times.schedule.next_after(scene.now, scene.now.tzinfo or UTC)
    if len(found) > 1 or not times or not (times.once or first):
        return {"text": errand} | ({"when": lead} if lead else {})
    text = f"{errand.removesuffix(found[0].schedule).strip(' ,')} {times.directions}".strip()
    if first and times.schedule:
        return {"text": text, "when": When.at(first, scene.now.tzinfo or UTC).iso(), "repeat": times.schedule.text()}
    return {"text": text, "when": times.once and times.once.iso()}


def _errands(words: str, scene: Scene) -> Slots | None:
    """Several, each with a time of its own: "to buy flowers on Friday and to book a table on Saturday"."""
    texts, whens = [], list[When]()
    for part in _NEXT_ERRAND.split(words):
        found = find_when(part, scene.now)
        if found is None or not (text := _text(found[1], scene).get("text")):
            return None
        when = found[0]
        shares_the_day = whens and whens[-1].day_said and not (when.day_said or when.repeat)  # "Friday at 3, and at 5"
        texts.append(text)
        whens.append(replace(when, day=whens[-1].day, day_said=True) if shares_the_day else when)
    if len(texts) < 2 or _ANOTHER_REQUEST.search(words):
        return None
    return {"texts": texts, "whens": [written(when) for when in whens]}


def _with_a_warning(words: str, scene: Scene) -> Slots | None:
    """ "About the dentist at 2, and an hour before"."""
    said = _AND_BEFORE.fullmatch(words)
    found, seconds = (find_when(said[1], scene.now), read_duration(said[2])) if said else (None, None)
    if not found or not seconds or not found[0].time or found[0].repeat:
        return None
    warning = datetime.combine(found[0].day, found[0].time) - timedelta(seconds=seconds)
    also = [warning.isoformat(timespec="minutes")] if warning > scene.now.replace(tzinfo=None) else []
    return slots_of(found[0]) | _text(found[1], scene) | {"also": also}


def _timed_errand(words: str, scene: Scene) -> Slots | None:
    """For verbs that ask for a reminder only when a time of day comes with them: "ping me about the laundry at 5"."""
    found = find_when(words, scene.now)
    return _errand(words, scene) if found and found[0].time and _text(found[1], scene) else None


def _led_errand(words: str, scene: Scene) -> Slots | None:
    """A request with something said before it: a time, a condition, a reason, or a misheard wake word."""
    found = _LED_REQUEST.fullmatch(words)
    if found is None or _NO_REQUEST.search(fold(found[1])) or (slots := _errand(found[2], scene)) is None:
        return None
    lead, rest = found[1], found[2]
    if read_when(lead, scene.now):
        return _errand(f"{lead} {rest}".strip(), scene)
    if " " not in lead:
        return slots
    if "text" not in slots:
        return slots | {"text": lead} if "when" in slots else _errand(lead, scene)
    return slots | {"text": f"{slots['text']} ({lead})"}


def _reminder_time(words: str, scene: Scene) -> Slots | None:
    if _UNTIMED.fullmatch(fold(words)):
        return {"when": NO_TIME}
    when = time_or_delay(words, scene, "next")
    return slots_of(when) if when else None


def _time_words(words: str, scene: Scene) -> str | None:
    """Kept as words, since "4:40" and "Friday" each change only half of a time."""
    return words if read_when(words, scene.now) else None


def _snooze_length(words: str, scene: Scene) -> int | None:
    minutes = read_number(words) if fold(words) not in ("a", "an") else None
    return read_duration(words) if minutes is None else round(60 * minutes)


def _earlier(words: str, scene: Scene) -> int | None:
    seconds = read_duration(words)
    return -seconds if seconds else None


READERS = {
    "errand": Reader(_errand, strict=False, max_words=60),
    "errands": Reader(_errands, max_words=60),
    "timed_errand": Reader(_timed_errand, strict=False, max_words=30),
    "led_errand": Reader(_led_errand, strict=False, max_words=60),
    "reminder_text": Reader(lambda words, scene: _text(words, scene) or None, strict=False, max_words=60),
    "reminder_time": Reader(_reminder_time, max_words=16),
    "reminder_time_words": Reader(_time_words, max_words=14),
    "snooze_length": Reader(_snooze_length, max_words=8),
    "earlier": Reader(_earlier, max_words=8),
}
