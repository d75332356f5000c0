"""Tools that book in two steps, a quote and a yes, and cancel. Trivet reserves nothing: it hands the stay off."""

import secrets
from dataclasses import replace
from datetime import timedelta

from mcp_server.core import approvals
from mcp_server.core.call import Call
from mcp_server.core.callers import PEOPLE
from mcp_server.core.replies import Option, Question, Refusal, Reply, Step, ask, sentences
from mcp_server.core.tools import Name, tool
from mcp_server.features import calendar, outbox, people
from mcp_server.features.trips import store
from mcp_server.features.trips.model import edits
from mcp_server.features.trips.model.scores import fit
from mcp_server.features.trips.model.trip import HandOff, Trip, write_quote
from mcp_server.features.trips.service import planner_for
from mcp_server.features.trips.speech import CREDIT, INVENTED, NOTHING_RESERVED, dates, day, heading
from mcp_server.features.trips.views import HAND_OFF_TOOL, links, proposals
from mcp_server.spoken.when import write_time
from mcp_server.spoken.words import capitalised

MESSAGE_SECONDS = 24 * 3600


@tool("Quote a trip's stay", "changes", card="trip")
def book_trip(call: Call, trip: Name = "", hotel: Name = "") -> Reply:
    """Quote a trip's hotel and ask a person to approve handing it off. It never reserves or pays.

    Args:
        trip: Its id or destination. Leave it out for the one last spoken of.
        hotel: "first", "second", "cheapest" or a name. Leave it out for the chosen one, or else the top pick.
    """
    if isinstance(found := store.choose(call, trip), Question):
        return ask(found)
    old, shown = found, Reply("", view=store.view(found), context=store.speaking_of(found))
    found = _staying_at(call, found, hotel)
    if found.is_as_handed_off:
        if found.hotel != old.hotel:  # back to the one that was approved, so there is nothing to ask
            store.save(call, replace(found, changes=()))
            shown = replace(shown, did="choosing the hotel")
        speech = "I've already handed that off, and its links are on the screen."
        return replace(shown, statement=sentences(speech, NOTHING_RESERVED), data={"opens_at": "stay"})
    for earlier in proposals(call, found):
        approvals.withdraw(call, earlier.id)
    which = store.view(found).arguments
    step = Step(HAND_OFF_TOOL, {**which, "hotel": hotel} if hotel else which)
    asked = approvals.propose(call, approvals.ApprovalNeeded(step, _terms(call, found)))
    answer = {"proposal_id": asked.data["proposal_id"]}
    yes, no = Step("resolve_proposal", answer | {"approve": True}), Step("decline_trip", {**which, **answer})
    question = Question("Shall I hand it off?", (Option("yes", yes), Option("no", no)), on_drop=no, is_approval=True)
    speech = sentences(_quoted(call, found), INVENTED if found.invented else "", asked.statement)
    return replace(shown, statement=speech, data=answer, question=asked.question and question, status=asked.status)


@tool("Turn down a quote", "changes", card="trip", roles=PEOPLE)
def decline_trip(call: Call, trip: Name, proposal_id: Name) -> Reply:
    """Say no to a quote. The trip stays as a plan."""
    reply = approvals.resolve(call, proposal_id, approve=False)
    if reply.status != "ok" or isinstance(found := store.choose(call, trip), Question):
        return reply
    return Reply(
        "Okay, nothing is handed off. The plan is kept.", view=store.view(found), context=store.speaking_of(found)
    )


@tool("Hand off a trip", "changes", card="trip", for_model=False)
def hand_off_trip(call: Call, trip: Name, hotel: Name = "") -> Reply:
    """With a person's approval: put the stay in the calendar, queue it for the phone, and show the venues' links.

    Args:
        hotel: As for `book_trip`. The trip moves to it only with the approval.
    """
    if isinstance(found := store.choose(call, trip), Question):
        return ask(found)
    found = _staying_at(call, found, hotel)
    approvals.require(call, _terms(call, found))
    return _hand_off(call, found)


def _hand_off(call: Call, found: Trip) -> Reply:
    earlier, hotel = found.hand_off, found.hotel
    if earlier:
        _take_back(call, earlier)
    title = f"{found.destination} trip: {hotel.name}" if hotel else f"{found.destination} trip"
    days = {"when": found.first.isoformat(), "end": found.last.isoformat() if found.nights else ""}
    call.run(Step("add_event", {"title": title, "all_day": True, **days}))
    done = HandOff(found.first, found.nights, found.wishes.party, hotel, title, f"trip-{secrets.token_hex(8)}")
    found = store.save(call, replace(found, hand_off=done, chosen_hotel=hotel.id if hotel else "", changes=()))
    outbox.queue(call, done.message_id, title, _as_text(call, found), MESSAGE_SECONDS, links(found, hotel))
    speech = sentences(
        "Handed off: it's in the calendar, and the links are on the screen.",
        outbox.news_of(call.db, done.message_id),
        "Nothing is paid or reserved: book with the hotel itself." if hotel else NOTHING_RESERVED,
        _tell_the_hotel(earlier),
    )
    shown = Reply(speech, {"opens_at": "stay"}, view=store.view(found), context=store.speaking_of(found))
    return replace(shown, did="handing off the trip", undo="impossible")


@tool("Cancel a trip", "changes", card="trip", listed=False)
def cancel_trip(call: Call, trip: Name = "") -> Reply:
    """Drop a trip. One that was handed off needs a person's approval, and leaves the calendar too."""
    if isinstance(found := store.choose(call, trip, past_too=bool(trip)), Question):
        return ask(found)
    name, news = f"the {found.destination} trip, {dates(call, found)}", ""
    if found.hand_off and found.last >= call.now.date():
        terms = approvals.Terms(f"cancel {name}, and take it off the calendar", (found.hand_off.event_title,))
        approvals.require(replace(call, step=call.step.with_(trip=str(found.id))), terms)
        was_there = _take_back(call, found.hand_off)
        calendar_news = "It's off the calendar." if was_there else "I didn't find it in the calendar."
        news = sentences(calendar_news, _tell_the_hotel(found.hand_off))
    store.remove(call, found)
    return Reply(sentences(f"Cancelled {name}.", news), view=store.LIST, did=f"cancelling the {found.destination} trip")


def _staying_at(call: Call, trip: Trip, hotel: str) -> Trip:
    """The trip as it would be. Nothing is saved."""
    moved = edits.choose_hotel(planner_for(call, trip, trip.wishes), trip, hotel) if hotel else trip
    return trip if moved.hotel == trip.hotel else moved


def _terms(call: Call, trip: Trip) -> approvals.Terms:
    when, hotel = dates(call, trip), trip.hotel
    stay = f"a stay at {hotel.name}, {when}, {write_quote(trip, hotel)}" if hotel else f"{when}, with no hotel"
    lines = (
        [hotel.name, capitalised(write_quote(trip, hotel)), *map(capitalised, _cautions(call, trip))] if hotel else []
    )
    return approvals.Terms(
        f"hand off the {trip.destination} trip: {stay}{' (an invented sample)' * trip.invented}",
        (*(lines or ["No hotel"]), heading(call, trip)),
    )


def _quoted(call: Call, trip: Trip) -> str:
    if trip.hotel is None:
        return f"{heading(call, trip)}, with no hotel."
    cautions = f"To check: {'; '.join(found)}." if (found := _cautions(call, trip)) else ""
    return sentences(f"{trip.hotel.name}, {dates(call, trip)}: {write_quote(trip, trip.hotel)}.", cautions)


def _cautions(call: Call, trip: Trip) -> tuple[str, ...]:
    return fit(trip.hotel, trip.wishes, people.eaters(call.db)).cautions if trip.hotel else ()


def _take_back(call: Call, done: HandOff) -> bool:
    """Remove its event and any unsent message. False if someone has moved, renamed or removed the event."""
    outbox.withdraw(call, done.message_id)
    for event in calendar.occurrences(call, done.first, done.first + timedelta(done.nights)):
        if event.title == capitalised(done.event_title):
            try:
                call.run(Step("change_event", {"action": "remove", "event_id": event.id, "scope": "one"}))
            except Refusal:
                return False
            return True
    return False


def _tell_the_hotel(done: HandOff | None) -> str:
    return f"If you had reserved at {done.hotel.name}, let them know." if done and done.hotel else ""


def _as_text(call: Call, trip: Trip) -> str:
    """For a phone."""
    stops = (f"{day(trip, it.slot.day)} {write_time(it.start)}: {it.venue.name}" for it in trip.stops)
    source = INVENTED if trip.invented else CREDIT
    return "\n".join([_quoted(call, trip), "", *stops, "", NOTHING_RESERVED, source])
