"""The slots of calendar sentences."""

import re
from datetime import datetime

from mcp_server.core.readers import Reader, Scene, read_name
from mcp_server.features import food
from mcp_server.features.calendar import choosing
from mcp_server.features.calendar.drafts import Draft, read_draft, take_time
from mcp_server.features.calendar.stretches import read_stretch
from mcp_server.spoken.durations import read_duration
from mcp_server.spoken.numbers import read_number
from mcp_server.spoken.when import read_span, read_when
from mcp_server.spoken.words import fold, key

Slots = dict[str, object]

_CALENDAR = re.compile(
    r"\b(?:(?:to|on|in|into|onto|from|off|off of|out of|for) )(?:(?:the|my|our) )?"
    r"(?:(?!(?:the|my|our|on|to|in) )([\w']+) )?"
    r"(?:cal[ae]nd[ae]r|schedule|agenda|planner)\b(?!'s)",
    re.IGNORECASE,
)
_SHARED = frozenset({"family", "house", "household", "home", "shared", "kitchen", "google", "personal", "daily"})
_DAY_PARTS = {part: f"this {part}" for part in ("morning", "afternoon", "evening", "week", "weekend")}
_OCCASION = re.compile(
    r"\b(event|meeting|appointment|appt|lesson|class|practice|rehearsal|recital|interview|party|conference|checkup"
    r"|playdate|concert|wedding|birthday|anniversary|session|exam"
    r"|(lunch|dinner|brunch|breakfast|coffee|drink|call|date) with)\b"
)
_ACTIVITY = re.compile(
    r"\b(dentist|doctor|vet|optician|orthodontist|physio|haircut|parent evening|swimming|training|tutoring|yoga|pilate"
    r"|choir|ballet|gymnastic|karate|judo|soccer|football|tennis|scout|club|study group|sleepover|standup)\b"
)
# An unknown name that holds one of these has swallowed some of the sentence round it.
_SPILT = re.compile(
    r"^(last|sorry|looks|it|i|we|make|let|change|move|push|extend|shorten|delay)\b"
    r"|^(?!.*\b(with|at|for|about|of) ).* (the|my|our) "
    r"| (will|now|has|have|been|got|going|can|might)\b"
)
_ANOTHER_FEATURES = re.compile(
    r"\b(timer|alarm|list|remind|reminded|note|diary|recipe|pantry|order|meal plan|menu|email|task)\b"
)
_SECOND_COMMAND = re.compile(
    r"(\band|\bthen|[.?!]) (then |also )?(set|add|put|start|cancel|remove|delete|move|remind|tell|show"
    r"|what|when|how)\b",
    re.IGNORECASE,
)
_NOT_A_NAME = re.compile(
    r"\b(not|dont|never|if|you|what|when|how|why|is|are|was|should|calendar|everything|all|it|every|series|whole"
    r"|recurring|repeating|for good|from now|permanently)\b| (to|until|till|back|forward|by|from)$"
    r"|^to | (back|forward|by) "
)

_PRONOUNS = frozenset({"he", "she", "it", "who", "what", "that", "this", "there", "everyone", "someone", "nobody"})
_IS = r"(?:['’]s| is| are| will be)"
_SUBJECT = r"(?!(?:he|she|it|they|who|what|that|this|there|i|we|you)\b)(?:the |our |my )?"
_ANNOUNCEMENTS = [
    (re.compile(pattern, re.IGNORECASE), wording)
    for pattern, wording in (
        (rf"{_SUBJECT}(?P<name>.+?){_IS} (?:coming(?: over| round)?|visiting) (?P<rest>.+)", r"\g<name> \g<rest>"),
        (rf"{_SUBJECT}(?P<name>.+){_IS} (?P<time>.+)", r"\g<name> \g<time>"),
        (r"(?:i|we)(?:['’]m|['’]re| am| are) (?:going|off) to (?P<name>(?:the \w+|\w+['’]s) .+)", r"\g<name>"),
        (r"(?:i|we)(?:['’]m|['’]re| am| are) (?P<name>(?:seeing|meeting|visiting|working late) .+)", r"\g<name>"),
    )
]


def _is_about_something_else(words: str) -> bool:
    return bool(_ANOTHER_FEATURES.search(key(words)) or "reminder" in words.lower() or _SECOND_COMMAND.search(words))


def _slots(draft: Draft) -> Slots:
    start, end = draft.start, draft.end
    slots = {
        "title": draft.title,
        "place": draft.place,
        "when": start and start.iso(),
        "end": end and end.iso(),
        "repeat": start and start.repeat and start.repeat.text(),
        "minutes": draft.minutes,
        "all_day": draft.all_day,
    }
    return {name: value for name, value in slots.items() if value}


def _event_on_calendar(words: str, scene: Scene) -> Slots | None:
    """The whole of "lunch with Sam to the calendar on Friday at 1", since each half helps to read the other."""
    found = _CALENDAR.search(words)
    if not found or found[0].lower().startswith(("from", "off", "out")) or _SECOND_COMMAND.search(words):
        return None
    if found.start() and re.match(r"(sure|rid|certain|to)\b", words):
        return None
    before, after = words[: found.start()], words[found.end() :]
    if re.search(r"\b(list|timer|alarm)\b", after) or re.search(r"\b(to|on) \w+( \w+)? list\b", before):
        return None
    whose = found[1] if found[1] and found[1].lower() not in _SHARED else ""
    if whose and read_when(day := whose.removesuffix("'s"), scene.now) and not scene.known("person", day):
        after, whose = f" {day}{after}", ""  # "tomorrow's calendar"
    slots = _slots(read_draft(before + re.sub(r"^ for(?! \w+ (hour|minute))", " ", after), scene.now))
    if "when" not in slots:
        slots = _slots(read_draft(before + after, scene.now))
    return slots | ({"calendar": whose} if whose else {})


def _new_event(words: str, scene: Scene) -> Slots | None:
    return None if _is_about_something_else(words) or _CALENDAR.search(words) else _slots(read_draft(words, scene.now))


def _new_occasion(words: str, scene: Scene) -> Slots | None:
    return _new_event(words, scene) if _OCCASION.search(key(words)) else None


def _timed_occasion(words: str, scene: Scene) -> Slots | None:
    is_named = not _NOT_A_NAME.search(re.sub("all day|every", "", fold(words)))
    slots = (
        _new_event(words, scene)
        if is_named and (_OCCASION.search(key(words)) or _ACTIVITY.search(key(words)))
        else None
    )
    return slots if slots and "when" in slots and not re.match(r"(no|any|had|been)\b", fold(words)) else None


def _booked_occasion(words: str, scene: Scene) -> Slots | None:
    """After "book", which in "book club on Thursday" is no verb."""
    return None if fold(words).startswith(("club ", "group ")) else _timed_occasion(words, scene)


def _book_club(words: str, scene: Scene) -> Slots | None:
    return _timed_event(words, scene) if fold(words).startswith(("book club ", "book group ")) else None


def _dated_event(words: str, scene: Scene) -> Slots | None:
    """ "Add brunch on Sunday" has no time of day, so the tool asks for one before it adds anything."""
    slots = _timed_event(words, scene)
    if not slots or _NOT_A_NAME.search(fold(title := str(slots["title"]))) or food.foods_in(title).foods:
        return None
    is_later = str(slots["when"])[:10] > scene.now.date().isoformat()
    return slots if is_later and not re.search(r"\b(to|for|on)\b", title) else None


def _announced_event(words: str, scene: Scene) -> Slots | None:
    """News of something to come: "the concert is on Friday", "Nan's visiting on Sunday", "I'm seeing Jo at 3"."""
    for pattern, wording in _ANNOUNCEMENTS:
        if not (found := pattern.fullmatch(words)):
            continue
        name, slots = found["name"], _timed_event(found.expand(wording), scene)
        if not slots or _NOT_A_NAME.search(fold(str(slots["title"]))) or len(str(slots["title"]).split()) > 5:
            continue
        if "time" in pattern.groupindex:  # a bare "is" tells of an event only if the name is that of one
            is_an_event = (_known_event(name, scene) or key(name).endswith("party")) and _event_time(
                found["time"], scene
            )
            if not is_an_event or any(choosing.names(name, each) for each in scene.vocabulary.get("event", ())):
                continue
        if str(slots["when"]) >= scene.now.date().isoformat() and not food.find_food(name):
            return slots
    return None


def _newcomer(words: str, scene: Scene) -> str | None:
    """What may be the first name of someone whom Trivet has not met."""
    is_a_name = words.istitle() and words.isalpha() and words.lower() not in _PRONOUNS and not _whose(words, scene)
    return f"{words}'s" if is_a_name else None


def _timed_event(words: str, scene: Scene) -> Slots | None:
    slots = _new_event(words, scene)
    return slots if slots and "when" in slots and "title" in slots else None


def _clocked_event(words: str, scene: Scene) -> Slots | None:
    """With a day and a time of day, "add piano" can only be meant for the calendar. "Add the rice at 6" is not."""
    slots = _timed_event(words, scene)
    if not slots or _NOT_A_NAME.search(fold(title := str(slots["title"]))) or food.foods_in(title).is_read:
        return None
    start = read_draft(words, scene.now).start
    return slots if start and start.time and (start.day_said or "end" in slots) else None


def _time_to_come(words: str, scene: Scene) -> str | None:
    """In Britain the diary is also the calendar, and about a later day it can be nothing else."""
    stretch = read_stretch(words, scene.now)
    return _calendar_time(words, scene) if stretch and stretch.start.date() > scene.now.date() else None


def _old_time(words: str, scene: Scene) -> Slots | None:
    """In "move it from Thursday to Friday" the day tells which event. A time alone would be taken as today's."""
    when = read_when(words, scene.now)
    return None if when is None or when.repeat else {"when": words} if when.day_said else {}


def _event_time(words: str, scene: Scene) -> Slots | None:
    draft = read_draft(words, scene.now)
    if draft.start and not draft.title:
        return _slots(draft)
    return {"when": when.iso()} if (when := read_when(words, scene.now)) and not when.repeat else None


def _event_to_come(words: str, scene: Scene) -> Slots | None:
    slots = _event_time(words, scene)
    return slots if slots and str(slots.get("when", "")) > scene.now.isoformat() else None


def _calendar_time(words: str, scene: Scene) -> str | None:
    stretch = read_stretch(words, scene.now) if fold(words) not in ("lunch", "dinner", "breakfast") else None
    if stretch is None or read_number(words) is not None:
        return None
    return stretch.start.date().isoformat() if stretch.kind == "days" and stretch.is_one_day else words


def _target(words: str, now: datetime) -> Slots | None:
    """An event that is there already: "Thursday's lunch", "my 3 pm meeting", "the dentist on Friday"."""
    if _is_about_something_else(words):
        return None
    parts = re.sub(r"^(the|my|our|that|this(?! (morning|afternoon|evening|week)))\s+", "", words, flags=re.I).split()
    cuts = [(parts[at:], parts[:at]) for at in range(min(4, len(parts) - 1), 0, -1)]
    cuts += [(parts[:at], parts[at:]) for at in range(1, len(parts))]
    title, when = " ".join(parts), ""
    for name, time in cuts:
        said = " ".join(time).removesuffix("'s").strip(",")
        is_a_name = re.match(
            r"(lunch|dinner|breakfast|brunch|morning|evening|may|\d+)$|(lunch|dinner|breakfast) ", said.lower()
        )
        if not is_a_name and read_stretch(said, now):
            title, when = " ".join(name), said
            break
    title = re.sub(r" (that )?(i|we) ha(ve|d)\b|^calendar | (scheduled|planned|set)$", "", title.strip(" ,'\""))
    if not title or _NOT_A_NAME.search(fold(title)) or len(title.split()) > 8:
        return None
    return {"title": title, **({"when": when} if when else {})}


def _known_event(words: str, scene: Scene) -> Slots | None:
    """One that is on the calendar, or is plainly the kind of thing that would be."""
    slots = _target(words, scene.now)
    title = str(slots["title"]) if slots else ""
    is_known = any(choosing.names(title, each) for each in scene.vocabulary.get("event", ())) if title else False
    is_plain = _OCCASION.search(key(title)) and not re.search("birthday|anniversary", title.lower())
    return (
        slots if is_known or ((is_plain or _ACTIVITY.search(key(title))) and not _SPILT.search(fold(title))) else None
    )


def _event_by_time(words: str, scene: Scene) -> Slots | None:
    """ "My 5:30", where the rest of the sentence shows that it is no alarm."""
    found = re.fullmatch(r"(?:my|our|the) (\d{1,2}(?:[:.]\d\d| o'clock| ?[ap]\.?m))( .+)?", words, re.IGNORECASE)
    when = f"at {found[1]}{found[2] or ''}" if found else ""
    return {"title": "event", "when": when} if when and read_when(when, scene.now) else None


def _cancelled_event(words: str, scene: Scene) -> Slots | None:
    """ "There's no judo" is news only with a day."""
    slots = _known_event(words, scene)
    return slots if slots and "when" in slots else None


def _event_off_calendar(words: str, scene: Scene) -> Slots | None:
    if not (found := _CALENDAR.search(words)):
        return None
    return _target(" ".join((words[: found.start()] + words[found.end() :]).split()), scene.now)


def _time_in_question(words: str, scene: Scene) -> Slots | None:
    """Any other question that names the calendar is taken to ask what is on it, at the longest time that it names."""
    if not re.search(r"\b(cal[ae]nd[ae]r|(my|our) (\w+ )?(schedule|agenda)|appointments|meetings)\b", words.lower()):
        return None
    if re.search(r"\b(add|put|remove|delete|cancel|clear|move|list|is an?|invent\w+)\b", words.lower()):
        return None
    parts = words.split()
    spans = (" ".join(parts[at : at + size]) for size in range(6, 0, -1) for at in range(len(parts) - size + 1))
    when = next(filter(None, (_calendar_time(span, scene) for span in spans)), None)
    return {"when": when} if when else {} if re.search(r"\b(my|our)\b", words.lower()) else None


def _time_words(words: str, scene: Scene) -> str | None:
    """Kept as words: whether "4" is am or pm depends on the event."""
    when = read_when(words, scene.now)
    return words if read_span(words, scene.now) or (when and not when.repeat) else None


def _time_of_day(words: str, scene: Scene) -> str | None:
    start = take_time(words, scene.now)[0] or read_when(words, scene.now)
    return _time_words(words, scene) if start and start.time else None


def _minutes(words: str, scene: Scene) -> int | None:
    seconds = read_duration(re.sub(r"\b(extra|further|additional) ", "", words))
    return round(seconds / 60) if seconds else None


def _extra_minutes(words: str, scene: Scene) -> int | None:
    """ "It will take an hour" is a length, and "it will take another hour" is not."""
    return _minutes(words, scene) if re.search(r"\b(another|extra|further|additional|more)\b", words) else None


def _fewer_minutes(words: str, scene: Scene) -> int | None:
    return -minutes if (minutes := _minutes(words, scene)) else None


def _travel_minutes(words: str, scene: Scene) -> int | None:
    """The answer to "How many minutes away?", where a bare number will do."""
    words = re.sub(r"^(no|it takes|takes|a(?= \w+[ -]minute))\b,? ", "", words.lower())
    words = re.sub(r"( (away|drive|walk|ride|by \w+|on foot|from (here|home)|each way))+$", "", words).replace(
        "-minute", " minute"
    )
    words = re.sub(r"^\d+ ?(to|or|-) ?(?=\d+ min)", "", words)  # of "15 to 20 minutes", the one that is not late
    if fold(words) in ("none", "no travel", "online", "its online", "here", "at home", "next door"):
        return 0
    number = read_number(words) if words not in ("a", "an") else None
    return _minutes(words, scene) if number is None else round(number)


def _event_end(words: str, scene: Scene) -> Slots | str | None:
    minutes = _minutes(words.removeprefix("by "), scene)
    return {"minutes": minutes} if minutes else _time_words(re.sub(r"^(until|till|to) ", "", words), scene)


def _place(words: str, scene: Scene) -> str | None:
    name = re.sub(r"^(the|my|our) ", "", words, flags=re.IGNORECASE)
    is_no_place = re.search(
        r"\b(dinner|lunch|food|pizza|delivery|driver|he|she|they|taxi|uber|is|and|that)\b|\b(bus|train)$"
        r"|^(remember|note|fyi|by the way|i|we|get|drive|walk|go)\b|(?<!\bof)(?<!\bon)(?<!\bin)(?<!\bat) (the|my|our) ",
        fold(name),
    )
    if is_no_place or _is_about_something_else(name) or take_time(name, scene.now)[0]:
        return None
    return read_name(name, scene)


def _named_place(words: str, scene: Scene) -> str | None:
    """A place with no "the", where "it takes 20 minutes to ..." could as well go on with a verb."""
    is_place = words[0].isupper() or "'s" in words or fold(words) in ("work", "school", "church", "town", "daycare")
    return _place(words, scene) if is_place else _known_place(words, scene)


def _known_place(words: str, scene: Scene) -> str | None:
    return scene.known("place", words)


def _whose(words: str, scene: Scene) -> str | None:
    return scene.known("calendar", words) or scene.known("person", words)


READERS = {
    "event_on_calendar": Reader(_event_on_calendar),
    "new_event": Reader(_new_event, strict=False),
    "new_occasion": Reader(_new_occasion, strict=False),
    "timed_occasion": Reader(_timed_occasion, strict=False),
    "announced_event": Reader(_announced_event, strict=False, max_words=16),
    "newcomer": Reader(_newcomer, strict=False, max_words=1),
    "booked_occasion": Reader(_booked_occasion, strict=False),
    "book_club": Reader(_book_club, strict=False, max_words=14),
    "dated_event": Reader(_dated_event, strict=False, max_words=10),
    "timed_event": Reader(_timed_event, strict=False),
    "clocked_event": Reader(_clocked_event, strict=False),
    "time_to_come": Reader(_time_to_come, max_words=10),
    "event_to_come": Reader(_event_to_come, max_words=16),
    "day_part": Reader(lambda words, scene: _DAY_PARTS.get(fold(words)), max_words=1),
    "extra_minutes": Reader(_extra_minutes, max_words=8),
    "named_place": Reader(_named_place, strict=False, max_words=7),
    "old_time": Reader(_old_time, max_words=8),
    "event_clock": Reader(_time_of_day, max_words=12),
    "event_answer": Reader(lambda words, scene: _slots(read_draft(words, scene.now)) or None, strict=False),
    "event_time": Reader(_event_time, max_words=16),
    "calendar_time": Reader(_calendar_time, max_words=10),
    "any_event": Reader(lambda words, scene: _target(words, scene.now), strict=False, max_words=12),
    "former_time": Reader(lambda words, scene: {} if read_when(words, scene.now) else None, max_words=8),
    "event_answer_name": Reader(_known_event, strict=False, max_words=12),
    "known_event": Reader(_known_event, max_words=12),
    "event_by_time": Reader(_event_by_time, max_words=3),
    "cancelled_event": Reader(_cancelled_event, max_words=12),
    "event_off_calendar": Reader(_event_off_calendar, max_words=20),
    "calendar_question": Reader(_time_in_question, strict=False, max_words=20),
    "event_move": Reader(_time_words, max_words=12),
    "event_end": Reader(_event_end, max_words=10),
    "event_minutes": Reader(_minutes, max_words=8),
    "event_fewer_minutes": Reader(_fewer_minutes, max_words=8),
    "event_length": Reader(lambda words, scene: (minutes := _minutes(words, scene)) and {"minutes": minutes}),
    "travel_minutes": Reader(_travel_minutes, max_words=10),
    "travel_place": Reader(_place, strict=False, max_words=7),
    "known_place": Reader(_known_place, max_words=7),
    "known_calendar": Reader(_whose, max_words=4),
}
