"""Telling Trivet when dinner is cooked, and by whom."""

from datetime import time

from mcp_server.core.call import Call
from mcp_server.core.callers import PEOPLE
from mcp_server.core.readers import day_of
from mcp_server.core.replies import Blank, Question, Refusal, Reply, ask, sentences
from mcp_server.core.tools import Name, tool
from mcp_server.features import people
from mcp_server.features.evening.tonight import COOK, COOKING_FROM, COOKING_UNTIL, cook_on
from mcp_server.spoken.when import write_on_day, write_time
from mcp_server.spoken.words import capitalised


@tool("The cooking window", "changes", roles=PEOPLE)
def set_cooking_window(call: Call, start: time | None = None, end: time | None = None) -> Reply:
    """Move the start or the end of the time in which dinner is cooked, and say what it is."""
    for setting, value in ((COOKING_FROM, start), (COOKING_UNTIL, end)):
        if value is not None:
            setting.put(call.db, value)
    start, end = (setting.get(call.db).replace(tzinfo=None) for setting in (COOKING_FROM, COOKING_UNTIL))
    hours = f"from {write_time(start)} to {write_time(end)}"
    if start >= end:
        raise Refusal(f"The cooking window can't be {hours}: it must start before it ends.", code="invalid")
    speech = sentences(f"The cooking window is {hours}.", COOKING_FROM.override_note, COOKING_UNTIL.override_note)
    return Reply(speech, {"start": start, "end": end}, did="changing the cooking window")


@tool("Name the cook", "changes", roles=PEOPLE)
def set_cook(call: Call, name: Name = "", day: Name = "") -> Reply:
    """Say whose calendar squeezes dinner: usually, or on one day."""
    if not name:
        return ask(Question("What name is that on the calendar?", blank=Blank("cook", "name", call.step)))
    known = people.find_person(call.db, name)
    name = known.name if known else capitalised(name)
    if day:
        when = day_of(call, day)
        call.db.execute(
            "INSERT INTO evening_cooks VALUES (?1, ?2) ON CONFLICT DO UPDATE SET name = ?2", (str(when), name)
        )
        speech = f"{name} is cooking {write_on_day(when, call.now.date())}."
    else:
        COOK.put(call.db, name)
        call.db.execute("DELETE FROM evening_cooks WHERE day <= ?", (str(call.now.date()),))
        speech = sentences(f"{name} is the cook.", COOK.override_note)
    return Reply(
        sentences(speech, f"I'll fit dinner round {name}'s events and the household's."), did="naming the cook"
    )


@tool("Who cooks", "reads", for_model=False)
def get_cook(call: Call) -> Reply:
    """Whose calendar squeezes dinner tonight."""
    name = cook_on(call, call.now.date())
    speech = f"{name} is the cook tonight." if name else "Nobody is named as the cook, so I go by the shared calendars."
    return Reply(speech, {"cook": name or None})
