"""The alert that offers a promise which the second reading found."""

from collections.abc import Iterator

from mcp_server.core.alerts import Alert
from mcp_server.core.call import Call
from mcp_server.core.replies import Option, Question, Step
from mcp_server.features import commitments
from mcp_server.features.diary import store


def alerts(call: Call) -> Iterator[Alert]:
    """One at a time. The statement stays on the screen, so only the question names the task."""
    for missed_id, promise in store.missed(call.db)[:1]:
        answer = Step("answer_missed_promise", {"missed_id": missed_id})
        yes, no = answer.with_(add=True), answer.with_(add=False)
        prompt = f"Shall I add to the to-do list: {commitments.write_promise(promise, call.now.date())}?"
        question = Question(prompt, (Option("yes", yes), Option("no", no)), on_drop=no)
        statement = "Reading your diary again, I found something I may have missed."
        yield Alert(alert_key(missed_id), statement, question=question, acknowledge=no, topic="diary")


def alert_key(missed_id: int) -> str:
    return f"diary:missed:{missed_id}"
