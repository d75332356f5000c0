"""The record of doses. Trivet knows only what it was told, so it never says that a dose was not taken."""

from dataclasses import replace

from mcp_server.core.call import Call
from mcp_server.core.replies import Option, Question, Refusal, Reply, Step, ask, sentences, yes_or_no
from mcp_server.features import outbox
from mcp_server.features.reminders import shelf
from mcp_server.features.reminders.matching import Wanted, belonging_to, matching, of_kind, wanted_by
from mcp_server.features.reminders.medicine import ABOUT_DUE_SECONDS, SAME_NIGHT_SECONDS, turn_meant, turns_at_hand
from mcp_server.features.reminders.reminder import Reminder, Turn
from mcp_server.features.reminders.sounding import MESSAGE_SECONDS, message_id
from mcp_server.features.reminders.wording import brief_moment, clock, label, moment, next_up
from mcp_server.spoken.words import capitalised

MOST_DOSES_SAID = 4


def record_dose(call: Call, reminder: Reminder, wanted: Wanted) -> Reply:
    at_hand = turns_at_hand(reminder, call.instant)
    turn = _dose_meant(call, reminder, wanted, at_hand)
    if turn is None:
        nothing = f"No dose of {label(reminder)} is due {_day(call, wanted)}"
        raise Refusal(sentences(f"{nothing}, so I've recorded nothing.", next_up(reminder, call.now)), code="not_found")
    if turn.done_at:
        return _already_recorded(call, reminder, turn.done_at, at_hand)
    missed = reminder.pending(call.instant)
    if missed and not wanted.names_a_time and turn.due_at - call.instant > ABOUT_DUE_SECONDS:
        options = tuple(Option(moment(each.due_at, call.now), _naming(call, reminder, each)) for each in (missed, turn))
        return ask(Question(f"Which dose: {options[0].label}, or {options[1].label}?", options))
    shelf.save(call.db, reminder.with_turn(replace(turn, state="done", done_at=call.instant)))
    dose = f"{label(reminder)}, due {brief_moment(turn.due_at, call.now)}"
    said = f"Recorded as taken: {dose}."
    if turn.message_queued:
        _take_back_message(call, message_id(reminder, turn), f"Confirmed at {clock(call.instant, call.now)}: {dose}.")
    return Reply(sentences(said, "I won't remind you of that dose." if turn.due_at > call.instant else ""))


def dose_report(call: Call, which: str, person: str) -> tuple[str, list[Reminder]]:
    """The answer to "did Grandpa take it", and the medicines that it is about."""
    medicines = of_kind(shelf.all_reminders(call.db), "medicine")
    theirs = belonging_to(medicines, person)
    wanted = wanted_by(which, theirs, call.now, lean="past")
    found = matching(theirs, Wanted(wanted.words), call.now)
    if not found:
        whose = "that" if theirs or not person else "you" if person.lower() in ("me", "i") else capitalised(person)
        return f"I don't know: I have no medicine reminder for {whose}.", []
    return sentences(*(_report(call, reminder, replace(wanted, words=frozenset())) for reminder in found)), found


def _dose_meant(call: Call, reminder: Reminder, wanted: Wanted, at_hand: list[Turn]) -> Turn | None:
    if reminder.next_at is None and not reminder.turns:
        return Turn(call.instant, call.instant)
    known = sorted({*at_hand, *reminder.turns}, key=lambda turn: turn.due_at)
    if (said := wanted.instant) is not None:
        # It may be when the dose was due, or when it was taken.
        near = [
            turn
            for turn in known
            if reminder.day_of(turn.due_at) == reminder.day_of(said) or abs(turn.due_at - said) < SAME_NIGHT_SECONDS
        ]
        return min(near, key=lambda turn: abs(turn.due_at - said), default=None)
    if wanted.names_a_time:
        among = known if wanted.period else at_hand
        return turn_meant([turn for turn in among if wanted.admits(turn.due_at, call.now)], call.instant)
    return turn_meant(at_hand, call.instant) or reminder.pending(call.instant)


def _already_recorded(call: Call, reminder: Reminder, done_at: float, at_hand: list[Turn]) -> Reply:
    warning = f"Careful: I already recorded {label(reminder)} as taken {brief_moment(done_at, call.now)}."
    later = next((turn for turn in at_hand if turn.is_open and turn.due_at > call.instant), None)
    if later is None:
        return Reply(f"{warning} If that was a second dose, ask a pharmacist or doctor.")
    prompt = f"Was this the dose due {brief_moment(later.due_at, call.now)}?"
    return ask(yes_or_no(prompt, _naming(call, reminder, later)), warning)


def _naming(call: Call, reminder: Reminder, turn: Turn) -> Step:
    return call.step.with_(reminder_id=reminder.id, which=call.local(turn.due_at).isoformat(), every=False)


def _take_back_message(call: Call, message: str, news: str) -> None:
    """Whoever hears that a dose was missed might give it again."""
    if outbox.state_of(call.db, message) == "sent":
        outbox.queue(call, f"{message}:taken", "Medicine confirmed", news, MESSAGE_SECONDS)
    else:
        outbox.withdraw(call, message)


def _report(call: Call, reminder: Reminder, wanted: Wanted) -> str:
    turns = turns_at_hand(reminder, call.instant)
    if wanted.period:
        turns = sorted({*reminder.turns, *turns}, key=lambda turn: turn.due_at)
    turns = [turn for turn in turns if wanted.admits(turn.due_at, call.now)]
    past = [turn for turn in turns if turn.due_at <= call.instant or not turn.is_open]
    if past:
        return sentences(*(_dose(call, reminder, turn) for turn in past[-MOST_DOSES_SAID:]))
    said = [f"I have no record of {label(reminder)} being taken {_day(call, wanted)}."]
    if turns:
        said.append(f"The next dose is due {brief_moment(turns[0].due_at, call.now)}.")
    confirmed = [turn.done_at for turn in reminder.turns if turn.done_at]
    if confirmed:
        said.append(f"The last was confirmed {moment(max(confirmed), call.now)}.")
    return sentences(*said)


def _dose(call: Call, reminder: Reminder, turn: Turn) -> str:
    dose = f"{label(reminder)}, due {brief_moment(turn.due_at, call.now)}"
    if turn.done_at:
        return f"It was confirmed as taken {moment(turn.done_at, call.now)}: {dose}."
    if turn.state == "skipped":
        return f"I was told to skip {dose}."
    return f"Nobody has confirmed {dose}, so I don't know whether it was taken."


def _day(call: Call, wanted: Wanted) -> str:
    is_today = wanted.period is None or wanted.period.first == call.now.date()
    return "today" if is_today and not wanted.times and not wanted.hours else "then"
