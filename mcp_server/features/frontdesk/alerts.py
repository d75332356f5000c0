"""The alert that tells the household what it missed, and its headline."""

from collections.abc import Iterator, Sequence

from mcp_server.core import alert_state, quiet
from mcp_server.core.alerts import Alert, Urgency
from mcp_server.core.call import Call
from mcp_server.core.replies import Question, Step, sentences
from mcp_server.features.frontdesk import store
from mcp_server.features.frontdesk.model.contact import Request, Seen
from mcp_server.features.frontdesk.service import approvals
from mcp_server.features.frontdesk.speech import DIGEST, write_request
from mcp_server.features.frontdesk.store import RECENT_SECONDS
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.words import counted

MOST_NAMED = 2


def news(call: Call) -> Iterator[Alert]:
    """Focus mode holds this like any alert, which is how its end comes to speak the digest."""
    statement, question = write_headline(call, store.not_yet(call, Seen.ANNOUNCED), store.waiting(call))
    if statement:
        urgency = Urgency.SOON if question else Urgency.NOTICE
        yield Alert(alert_key(call), statement, urgency, question, DIGEST, topic="callers", order=5)


def note_announced(call: Call) -> None:
    if alert_state.spoken_at(call, alert_key(call)) is not None:
        store.mark(call.db, Seen.ANNOUNCED)


def alert_key(call: Call) -> str:
    return f"frontdesk:{store.last_request(call.db)}"


def is_news(call: Call, request: Request) -> bool:
    return request.contact.seen == Seen.NO or call.instant - request.contact.at < RECENT_SECONDS


def held_alerts(call: Call) -> list[str]:
    unsaid = (
        (each.alert for each in alert_state.standing(call) if each.spoken_at is None) if quiet.focus_end(call) else ()
    )
    return [alert.statement for alert in unsaid if alert.urgency > Urgency.SHOWN and alert.key != alert_key(call)]


def write_besides(call: Call, held: Sequence[str], *, in_full: bool) -> str:
    """What was missed apart from callers."""
    if held:
        return held[0] if in_full and len(held) == 1 else f"I'm holding {counted(len(held), 'alert')}."
    reminders = call.run(Step("get_reminders", {"show": "missed"}))
    count = len(reminders.data["reminders"])
    return "" if not count else reminders.statement if in_full else f"You missed {counted(count, 'reminder')}."


def write_headline(call: Call, missed: Sequence[Request], waiting: Sequence[Request]) -> tuple[str, Question | None]:
    """A thing or two are told in full, and more are counted. The first that waits for an answer comes last."""
    settled = [each for each in missed if each.outcome == "settled"]
    told = list(dict.fromkeys(write_request(call, each) for each in settled))
    if len(told) > (0 if waiting else MOST_NAMED):
        told = [_counts(call, settled), _word_left(call, settled, in_full=not waiting)]
    if not waiting:
        return sentences(*told), None
    several = f"{len(waiting)} things need your answer." if len(waiting) > 1 else ""
    return sentences(*told, several, write_request(call, waiting[0])), approvals.question(call, waiting[0])


def _counts(call: Call, settled: Sequence[Request]) -> str:
    messages = {each.contact.id: each.contact for each in settled}.values()
    known = list(dict.fromkeys(each.business for each in messages if each.business))
    strangers = len({each.address for each in messages if not each.business})
    others = [counted(len(known) - MOST_NAMED, "other")] if len(known) > MOST_NAMED else []
    callers = [*known[:MOST_NAMED], *others, *([counted(strangers, "unknown caller")] if strangers else [])]
    flagged = len({each.contact.id for each in settled if each.decision.flag})
    handled = f"I handled {counted(len(messages), 'message')} from {write_list(callers)}"
    return f"{handled}{f', and flagged {flagged}' if flagged else ''}."


def _word_left(call: Call, settled: Sequence[Request], *, in_full: bool) -> str:
    """Each such caller was told that their message would be passed on, so a count alone will not do."""
    left = [each for each in settled if each.decision.action.kind == "message"]
    if len(left) == 1 and in_full:
        return write_request(call, left[0])
    return f"Say “read the messages” to hear the {len(left) if left[1:] else 'one'} left for you." if left else ""
