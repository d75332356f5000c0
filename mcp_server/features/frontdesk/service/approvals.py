"""What the desk puts to a person: a proposal at the gate, until it is moot or its reason is forgotten."""

from dataclasses import replace
from datetime import datetime

from mcp_server.core import approvals
from mcp_server.core.approvals import Terms
from mcp_server.core.call import Call
from mcp_server.core.ledger import Erased
from mcp_server.core.replies import Blank, Option, Question, Step
from mcp_server.features import outbox
from mcp_server.features.frontdesk import store
from mcp_server.features.frontdesk.model.arrangement import Arrangement
from mcp_server.features.frontdesk.model.contact import Request
from mcp_server.features.frontdesk.speech import phone, quoted, write_offer
from mcp_server.features.frontdesk.store import KEPT_SECONDS
from mcp_server.spoken.when import write_time

_PROMPTS = {
    "substitution": "Shall I accept it?",
    "move": "Shall I agree?",
    "code": "Shall I give it?",
    "spend": "Shall I say that you agree?",
}


def put_to_a_person(call: Call, request: Request, concerned: Arrangement) -> None:
    step = Step("grant_request", {"request_id": request.id})
    proposal = approvals.lodge(call, step, terms_of(call, request, concerned), until=call.instant + KEPT_SECONDS)
    store.put_to_a_person(call.db, request.id, proposal.id)


def message_id(request: Request) -> str:
    return f"frontdesk:{request.contact.at:.0f}:{request.id}"


def question(call: Call, request: Request) -> Question:
    """It follows `speech.write_request`. "Never mind" leaves the request waiting: a no would go to the caller."""
    answer = Step("answer_caller", {"request_id": request.id})
    yes, no = answer.with_(approve=True), answer.with_(approve=False)
    blank = Blank("one_time_code", "code", yes) if lacks_a_code(call, request) else None
    return Question(
        _PROMPTS[request.decision.action.kind], (Option("yes", yes), Option("no", no)), blank, is_approval=True
    )


def lacks_a_code(call: Call, request: Request) -> bool:
    concerned = request.decision.action.kind == "code" and store.arrangement(call, request.decision.arrangement)
    return bool(concerned and not concerned.code)


def terms_of(call: Call, request: Request, concerned: Arrangement) -> Terms:
    """No word of them depends on today's date, or they would change at midnight."""
    action = request.decision.action
    details = [f"From {phone(call, concerned.phone) or concerned.business}", quoted(request.contact.text)]
    if action.to:
        what = f"move {concerned.name} to {_dated(action.to.astimezone(call.zone))}"
        details += [f"Now {_dated(concerned.start)}"] if concerned.at else []
    elif action.kind == "substitution":
        what = f"accept {write_offer(action)} from {concerned.business}"
    elif action.kind == "code":
        what = f"give {concerned.business} the one-time code"
    else:
        what = f"tell {concerned.business} that you agree to pay{f' {action.price}' if action.price else ''}"
    return Terms(what, tuple(filter(None, (*details, request.decision.reason))))


def _dated(moment: datetime) -> str:
    return f"{write_time(moment.time())} on {moment:%A, %B} {moment.day}"


def on_erased(call: Call, event: Erased) -> None:
    """A caller who still waits for an answer keeps their place, and their own words."""
    for id_, reason in store.reasons(call.db).items():
        if event.mentions(reason) and (request := store.request(call, id_)):
            _drop_the_reason(call, request)
    for id_, text, reply in store.wordings(call.db):
        if event.mentions(text, reply):
            store.remove_contact(call.db, id_)


def _drop_the_reason(call: Call, request: Request) -> None:
    request = replace(request, decision=replace(request.decision, reason=""))
    store.amend(call.db, request.id, request.decision)
    outbox.withdraw(call, message_id(request))
    if request.outcome == "waiting":  # its proposal's terms hold the reason too
        approvals.withdraw(call, request.proposal)
        if concerned := store.arrangement(call, request.decision.arrangement):
            put_to_a_person(call, request, concerned)
