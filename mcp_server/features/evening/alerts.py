"""The alert that dinner no longer fits."""

from collections.abc import Iterator
from dataclasses import replace

from mcp_server.core.alert_state import spoken_at
from mcp_server.core.alerts import Alert, Urgency
from mcp_server.core.call import Call
from mcp_server.core.replies import Context, sentences
from mcp_server.features import recipes
from mcp_server.features.evening import store
from mcp_server.features.evening.model import Evening
from mcp_server.features.evening.service import quick_dinners, tonight
from mcp_server.features.evening.speech import NOTHING_FITS, VIEW, misfit, offer


def alerts(call: Call) -> Iterator[Alert]:
    evening = _to_judge(call)
    if evening is None or evening.fits is not False or not evening.squeezing or store.is_settled(call, evening):
        return
    if recipes.is_cooking(call):  # it is too late to talk of another dish
        return
    alert = Alert(f"evening:{evening.cause}", misfit(call, evening), Urgency.SOON, view=VIEW, topic="dinner", order=20)
    alert = replace(alert, context=Context("dinner_misfit"))
    if spoken_at(call, alert.key) is None:  # ranking every recipe is too dear to repeat once the offer is made
        question = offer(quick_dinners(call, evening))
        alert = replace(
            alert, question=question, statement=sentences(alert.statement, "" if question else NOTHING_FITS)
        )
    yield alert


def tick(call: Call) -> Iterator[float]:
    """Note a dinner that fits. The clock alone must not then raise the alarm: someone is probably cooking it."""
    if evening := _to_judge(call):
        if evening.fits and not store.is_settled(call, evening):
            store.settle(call, evening)
        yield evening.window.end


def _to_judge(call: Call) -> Evening | None:
    """The calendar is read only on a day with a dinner still to cook."""
    dinner = recipes.meal_on(call, call.now.date())
    return tonight(call) if dinner and dinner.recipe and not dinner.cooked else None
