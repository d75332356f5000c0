"""The demonstration household's week."""

from datetime import timedelta

from mcp_server.core.call import Call
from mcp_server.core.replies import Step

_EVENTS = (
    (0, "Budget meeting", "17:30", 30, "https://meet.example.org/budget", ""),
    (0, "Study group", "19:30", 60, "library", ""),
    (1, "Dentist", "09:15", 45, "Elm Street Dental", ""),
    (2, "Swim lesson", "16:30", 30, "pool", "every week"),
    (3, "Grandma's birthday", "", None, "", ""),
    (4, "Brunch with the Okafors", "10:30", 90, "home", ""),
)


def seed(call: Call) -> None:
    for place, journey in (("library", 20), ("pool", 15), ("Elm Street Dental", 10)):
        call.run(Step("set_travel_time", {"place": place, "minutes": journey}))
    for days, title, at, minutes, place, repeat in _EVENTS:
        when = f"{call.now.date() + timedelta(days)}{f'T{at}' if at else ''}"
        call.run(
            Step("add_event", {"title": title, "when": when, "minutes": minutes, "place": place, "repeat": repeat})
        )
