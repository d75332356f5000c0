"""Taking events off the calendar. More than one at a time needs a person's yes."""

from datetime import timedelta

from mcp_server.core import approvals
from mcp_server.core.approvals import Terms
from mcp_server.core.call import Call
from mcp_server.core.replies import Blank, Option, Question, Reply, ask, sentences
from mcp_server.features.calendar import shelf
from mcp_server.features.calendar.choosing import matching, not_found
from mcp_server.features.calendar.ics import editing
from mcp_server.features.calendar.occurrence import Occurrence
from mcp_server.features.calendar.stretches import Stretch
from mcp_server.features.calendar.timing import whereabouts
from mcp_server.features.calendar.wording import day_view, write_start
from mcp_server.spoken.words import counted


def remove(call: Call, event: Occurrence, scope: str | None) -> Reply:
    when = write_start(event, call.now)
    if event.turn and scope is None:
        this = call.step.with_(event_id=event.id)
        one = ("just this one", "only that one", "this time", "once", "next one", f"{event.start:%A}", when)
        every = ("whole series", "all of them", "every one", "all", "everything", "every week", "for good")
        options = (
            Option("just the one", this.with_(scope="one"), one),
            Option("the series", this.with_(scope="series"), every),
        )
        return ask(Question(f"Just the one {when}, or the whole series?", options), f"{event.title} repeats.")
    if event.turn and scope == "series":
        approvals.require(call, Terms(f"remove the whole {event.title} series", (_line(event),)))
        shelf.remove(call.db, event.event)
        done = f"Removed the whole {event.title} series."
    else:
        _remove_one(call, event)
        done = f"Removed {event.title}, {when}."
    speech = sentences(done, whereabouts(call, event.calendar))
    return Reply(speech, view=day_view(event.start), did=f"removing {event.title}")


def clear(call: Call, title: str, stretch: Stretch | None) -> Reply:
    """With no stretch, all that has the title goes, each series whole."""
    if not stretch and not title:
        return ask(Question("Which day or days shall I clear?", blank=Blank("calendar_time", "when", call.step)))
    events = matching(call, title, stretch)
    if stretch:  # clearing Friday must not take away the fortnight's holiday that Friday is in
        events = [
            each
            for each in events
            if each.end - each.start <= timedelta(1) or stretch.start <= each.start < each.end <= stretch.end
        ]
    else:
        events = list({each.event: each for each in reversed(events)}.values())[::-1]
    if not events:
        raise not_found(title, stretch)
    what = counted(len(events), "event") if len(events) > 1 else events[0].title
    if not stretch and any(each.turn for each in events):
        what += ", with every repeat,"
    action = sentences(f"remove {what} from the calendar", stretch.label if stretch else "")
    approvals.require(call, Terms(action, tuple(map(_line, events))))
    for event in events:
        if stretch:
            _remove_one(call, event)
        else:
            shelf.remove(call.db, event.event)
    notes = dict.fromkeys(whereabouts(call, each.calendar) for each in events)
    done = f"Removed {what.rstrip(',')}."
    return Reply(sentences(done, *notes), view=day_view(events[0].start), did="clearing the calendar")


def _remove_one(call: Call, event: Occurrence) -> None:
    if event.turn:
        shelf.rewrite(call, event.event, editing.with_one_removed(shelf.text_of(call.db, event.event), event, call.now))
    else:
        shelf.remove(call.db, event.event)


def _line(event: Occurrence) -> str:
    return sentences(f"{event.title},", f"{event.start:%a %d %b %Y}", "" if event.all_day else f"{event.start:%H:%M}")
