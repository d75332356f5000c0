"""The ways in which a household says "not now"."""

from datetime import time

from mcp_server.core import quiet
from mcp_server.core.call import Call
from mcp_server.core.callers import PEOPLE
from mcp_server.core.readers import when_of
from mcp_server.core.replies import Blank, Question, Refusal, Reply, ask, sentences
from mcp_server.core.tools import Name, tool
from mcp_server.spoken.when import write_time, write_when

AWAY = "away"
STILL_SOUND = "Timers, alarms and medicine reminders will still sound."


@tool("Keeping quiet", "reads", card="quiet", roles=PEOPLE)
def get_quiet(call: Call) -> Reply:
    """The quiet hours, whether the household is away, and the topics that Trivet does not bring up."""
    start, end = quiet.quiet_hours(call)
    until = quiet.held_until(call, AWAY)
    data = {"start": start, "end": end, "hushed": sorted(quiet.hushed_topics(call))}
    return Reply(STILL_SOUND, data | {"away_until": call.local(until) if until else None})


@tool("Stop mentioning something", "changes", roles=PEOPLE)
def hush_topic(call: Call, topic: Name = "", hushed: bool = True) -> Reply:
    """Stop speaking first about a topic, or start again.

    Args:
        topic: Leave it out for whatever was last announced.
    """
    topic = topic or quiet.last_topic(call)
    if not topic:
        return ask(Question("About what?", blank=Blank("topic", "topic", call.step)))
    if not hushed:
        was_hushed = quiet.unhush(call, topic)
        speech = f"Okay, I'll mention {topic} again." if was_hushed else f"I wasn't keeping quiet about {topic}."
        return Reply(speech, did=f"mentioning {topic} again")
    quiet.hush(call, topic)
    remarks = call.emit(quiet.TopicHushed(topic))
    return Reply(sentences(f"Okay, I won't bring up {topic} again.", *remarks), did=f"keeping quiet about {topic}")


@tool("Away from home", "changes", roles=PEOPLE)
def set_away(call: Call, until: Name = "", away: bool = True) -> Reply:
    """Hold announcements while nobody is home, or end that.

    Args:
        until: When the household is back, as ISO or in words.
    """
    if not away:
        quiet.release(call, AWAY)
        return Reply("Welcome home.", did="marking you as home")
    if not until:
        return ask(Question("Until when?", blank=Blank("when", "until", call.step)))
    back = when_of(call, until)
    instant = back.instant(call.zone, time()).timestamp()
    if instant <= call.instant:
        raise Refusal("That time has already begun. Tell me a later one.", code="invalid")
    quiet.hold(call, AWAY, instant)
    speech = f"Okay, I'll keep quiet until {write_when(back, call.now)}. {STILL_SOUND}"
    return Reply(speech, {"until": back.iso()}, did="marking you as away")


@tool("Quiet hours", "changes", roles=PEOPLE)
def set_quiet_hours(call: Call, start: time | None = None, end: time | None = None) -> Reply:
    """Move the start or the end of quiet hours, and say what they are."""
    for setting, value in ((quiet.QUIET_FROM, start), (quiet.QUIET_UNTIL, end)):
        if value is not None:
            setting.put(call.db, value)
    start, end = quiet.quiet_hours(call)
    speech = (
        f"Quiet hours are from {write_time(start)} to {write_time(end)}." if start != end else "Quiet hours are off."
    )
    return Reply(speech, {"start": start, "end": end}, did="changing the quiet hours")
