"""The ways in which a person says "enough": to one reminder, or to a whole topic."""

from dataclasses import replace

from mcp_server.core import quiet
from mcp_server.core.call import Call
from mcp_server.core.callers import PEOPLE
from mcp_server.core.replies import Reply, Step, ask, sentences
from mcp_server.core.tools import Name, tool
from mcp_server.features.reminders import actions, choosing
from mcp_server.features.reminders.matching import Wanted, matching, of_kind, wanted_by
from mcp_server.features.reminders.medicines import with_medicines
from mcp_server.features.reminders.reminder import Reminder
from mcp_server.features.reminders.sounding import MOST_SAID_LATE, fallen, was_just_said
from mcp_server.features.reminders.wording import several
from mcp_server.spoken.words import capitalised


@tool("Stop reminding", "changes", roles=PEOPLE)
def stop_reminding(call: Call, topic: Name = "") -> Reply:
    """Cancel the reminder about a topic or, if there is none, stop speaking first about it.

    Args:
        topic: Leave it out for whatever was last announced.
    """
    cancel = Step("change_reminder", {"action": "cancel"})
    if topic and _about(call, topic):
        return call.run(cancel.with_(which=topic, kind="reminder"))
    heard = _just_said(call)
    if not topic and heard:
        if len(heard) > 1 or heard[0].kind == "medicine":
            return ask(choosing.ask_which(replace(call, step=cancel), heard), "I can cancel it for good.")
        return call.run(cancel.with_(reminder_id=heard[0].id))
    return call.run(Step("hush_topic", {"topic": topic}))


@tool("Acknowledge a reminder", "changes", roles=PEOPLE)
def acknowledge_reminder(call: Call) -> Reply:
    """Take "got it" for an answer to the reminders that have just spoken. It never records a dose."""
    heard = _just_said(call)
    errands = [reminder for reminder in heard if reminder.kind != "medicine"]
    for reminder in errands:
        actions.finish(call, reminder, Wanted())
    doses = "Tell me when the dose has been taken." if any(each.kind == "medicine" for each in heard) else ""
    return Reply(sentences("Okay.", doses), did=f"ticking off {several(errands)}" if errands else "")


def own_up(call: Call, hushed: quiet.TopicHushed) -> str | None:
    speaking = [each for each in _about(call, hushed.topic) if each.next_turn(call.instant) or each.kind == "medicine"]
    if not speaking:
        return None
    subject = f"{capitalised(several(speaking))} will still speak, unless you cancel"
    return f"{subject} {'it' if len(speaking) == 1 else 'them'}."


def _about(call: Call, topic: str) -> list[Reminder]:
    pool = of_kind(with_medicines(call), "reminder")
    words = wanted_by(topic, pool, call.now).words
    return matching(pool, Wanted(words), call.now) if words else []


def _just_said(call: Call) -> list[Reminder]:
    """Nothing, if that was a heap: only its first few were named."""
    heard = list(
        dict.fromkeys(each.reminder for each in fallen(call, with_medicines(call)) if was_just_said(call, each))
    )
    return heard if len(heard) <= MOST_SAID_LATE else []
