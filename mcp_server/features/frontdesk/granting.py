"""What the desk puts to a person. Each is a proposal at the one gate, which waits until it is moot."""

from dataclasses import replace
from datetime import datetime

from mcp_server.core import approvals
from mcp_server.core.approvals import Terms
from mcp_server.core.call import Call
from mcp_server.core.callers import PEOPLE
from mcp_server.core.replies import Blank, Option, Question, Refusal, Reply, Step, ask, sentences
from mcp_server.core.tools import tool
from mcp_server.features import outbox, people
from mcp_server.features.frontdesk import arranging, contacts, policy, shelf, wording
from mcp_server.features.frontdesk.arrangement import Arrangement
from mcp_server.features.frontdesk.contacts import KEPT_SECONDS, Request
from mcp_server.spoken.when import write_time

_PROMPTS = {
    "substitution": "Shall I accept it?",
    "move": "Shall I agree?",
    "code": "Shall I give it?",
    "spend": "Shall I say that you agree?",
}
_NEXT_TIME = "will be told when they next write."


def put_to_a_person(call: Call, request: Request, concerned: Arrangement) -> None:
    step = Step("grant_request", {"request_id": request.id})
    proposal = approvals.lodge(call, step, _terms(call, request, concerned), until=call.instant + KEPT_SECONDS)
    contacts.put_to_a_person(call.db, request.id, proposal.id)


def message_id(request: Request) -> str:
    return f"frontdesk:{request.contact.at:.0f}:{request.id}"


def question(call: Call, request: Request) -> Question:
    """It follows `wording.write_request`. "Never mind" leaves the request waiting: a no would go to the caller."""
    answer = Step("answer_caller", {"request_id": request.id})
    yes, no = answer.with_(approve=True), answer.with_(approve=False)
    blank = Blank("one_time_code", "code", yes) if lacks_a_code(call, request) else None
    return Question(
        _PROMPTS[request.decision.action.kind], (Option("yes", yes), Option("no", no)), blank, is_approval=True
    )


def lacks_a_code(call: Call, request: Request) -> bool:
    concerned = request.decision.action.kind == "code" and shelf.arrangement(call, request.decision.arrangement)
    return bool(concerned and not concerned.code)


@tool("Answer a caller", "changes", card="digest", roles=PEOPLE)
def answer_caller(call: Call, request_id: int, approve: bool, code: arranging.Code = "") -> Reply:
    """Give a person's answer to something that the front desk was asked. The caller hears it when they next write.

    Args:
        code: The one-time code to give, if that is what was asked and it is not saved.
    """
    approvals.review(call)
    request = contacts.request(call, request_id)
    if request is None or request.outcome != "waiting":
        raise Refusal("That no longer needs an answer, so I've done nothing.", code="altered")
    if approve and lacks_a_code(call, request) and not code:
        return ask(Question("What's the code?", blank=Blank("one_time_code", "code", call.step)), view=wording.DIGEST)
    if approve and code and (delivery := shelf.arrangement(call, request.decision.arrangement)):
        shelf.save(call.db, replace(delivery, code=code))
    resolved = approvals.resolve(call, request.proposal, approve=approve)
    outbox.withdraw(call, message_id(request))
    done = resolved.statement if approve else f"Okay, that's a no. {request.contact.business} {_NEXT_TIME}"
    approvals.review(call)
    reply = Reply(done, view=wording.DIGEST, undo="impossible", private=bool(code))
    if following := next(iter(contacts.waiting(call)), None):
        statement = sentences(done, wording.write_request(call, following))
        return replace(reply, statement=statement, question=question(call, following))
    return reply


@tool("Grant a caller's request", "changes", card="digest", roles=PEOPLE)
def grant_request(call: Call, request_id: int) -> Reply:
    """What a yes to one of the front desk's proposals does. To give that yes, use answer_caller."""
    request = contacts.request(call, request_id)
    concerned = request and shelf.arrangement(call, request.decision.arrangement)
    if not request or not concerned or not _is_live(call, request, concerned):
        raise Refusal("That no longer needs an answer, so I've done nothing.", code="altered")
    approvals.require(call, _terms(call, request, concerned))
    action, done = request.decision.action, "Okay."
    if lacks_a_code(call, request):
        raise Refusal("I don't have the code yet. Say “the delivery code is”, and the code.", code="invalid")
    if action.to:
        arranging.move(call, concerned, action.to)
        done = f"Okay, {concerned.name} is now {wording.write_moment(call, action.to)}."
    elif action.kind == "spend":
        done = "Okay. I've paid nothing."
    return Reply(f"{done} {concerned.business} {_NEXT_TIME}", view=wording.DIGEST, undo="impossible")


def _is_live(call: Call, request: Request, concerned: Arrangement) -> bool:
    action = request.decision.action
    if request.outcome != "waiting" and not (request.outcome == "approved" and call.approved):
        return False
    if action.kind == "substitution":
        return not policy.check_item(action, shelf.house_rules(call.db), people.eaters(call.db)).ruled_out
    return action.to > call.now if action.to else action.kind != "code" or concerned.on_its_way


def _terms(call: Call, request: Request, concerned: Arrangement) -> Terms:
    """No word of them depends on today's date, or they would change at midnight."""
    action = request.decision.action
    details = [
        f"From {wording.phone(call, concerned.phone) or concerned.business}",
        wording.quoted(request.contact.text),
    ]
    if action.to:
        what = f"move {concerned.name} to {_dated(action.to.astimezone(call.zone))}"
        details += [f"Now {_dated(concerned.start)}"] if concerned.at else []
    elif action.kind == "substitution":
        what = f"accept {wording.write_offer(action)} from {concerned.business}"
    elif action.kind == "code":
        what = f"give {concerned.business} the one-time code"
    else:
        what = f"tell {concerned.business} that you agree to pay{f' {action.price}' if action.price else ''}"
    return Terms(what, tuple(filter(None, (*details, request.decision.reason))))


def _dated(moment: datetime) -> str:
    return f"{write_time(moment.time())} on {moment:%A, %B} {moment.day}"
