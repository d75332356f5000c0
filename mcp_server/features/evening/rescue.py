"""Speaking up when dinner no longer fits, and taking the answer."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from mcp_server.core.alerts import Alert, Urgency, spoken_at
from mcp_server.core.call import Call
from mcp_server.core.callers import PEOPLE
from mcp_server.core.replies import Context, Option, Question, Refusal, Reply, Step, sentences
from mcp_server.core.store import first
from mcp_server.core.tools import Name, tool
from mcp_server.features import recipes
from mcp_server.features.evening.tonight import Evening, quick_dinners, tonight
from mcp_server.spoken.durations import write_duration
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.when import write_time
from mcp_server.spoken.words import capitalised

VIEW = Step("get_evening")
NOTHING_FITS = "I found nothing quicker that you can make from the pantry."
_WHAT_IS_IN_IT = ("what's in it", "what are the ingredients", "what do I need for that", "what does it need")


def alerts(call: Call) -> Iterator[Alert]:
    evening = _to_judge(call)
    if evening is None or evening.fits is not False or not evening.squeezing or _is_settled(call, evening):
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
        if evening.fits and not _is_settled(call, evening):
            _settle(call, evening)
        yield evening.window.end


@tool("Swap tonight's dinner", "changes", card="evening", for_model=False)
def swap_dinner(call: Call, recipe_id: Name) -> Reply:
    """Plan this recipe in place of tonight's dinner, for as many people."""
    recipe, before = recipes.recipe_by_id(call.db, recipe_id), tonight(call)
    if recipe is None:
        raise Refusal("I no longer have that recipe.", code="not_found")
    servings = before.dinner.servings if before.dinner and recipe.servings else None
    planned = call.run(recipes.plan_step(before.day, recipe).with_(servings=servings))
    return replace(planned, statement=sentences(planned.statement, when_to_start(call, tonight(call))), view=VIEW)


@tool("Keep tonight's dinner", "changes", card="evening", roles=PEOPLE)
def keep_dinner(call: Call) -> Reply:
    """Leave tonight's dinner as it is planned, though it does not fit."""
    evening = tonight(call)
    if evening.recipe is None:
        return Reply("Okay.")
    _settle(call, evening)
    return Reply(f"Okay, it's still {evening.recipe.dish}.", view=VIEW, undo="passed_over")


def offer(dinners: Sequence[recipes.Suggestion], passed: int = 0) -> Question | None:
    if passed >= len(dinners):
        return None
    recipe, verdict = dinners[passed].recipe, dinners[passed].verdict
    is_checked = verdict.clear and any(eater.allergies for eater in verdict.eaters)
    merits = f"{_minutes(recipe.minutes)}, from the pantry{', with no listed allergen' * is_checked}"
    swap, again = Step("swap_dinner", {"recipe_id": recipe.id}), VIEW.with_(passed=passed)
    by_name = tuple(f"{lead} {recipe.name}" for lead in ("yes switch to", "sure switch to", "yes make", "yeah we'll"))
    options = (
        Option("yes", swap),
        Option("no", Step("keep_dinner")),
        Option(recipe.name, swap, by_name, unlisted=True),
        recipes.another(again.with_(passed=passed + 1)),
        Option("ingredients", again.with_(read_out=True), _WHAT_IS_IN_IT, unlisted=True),
        Option("why", VIEW, ("why not", "how come", "why doesn't it fit"), unlisted=True),
    )
    return Question(f"Switch to {recipe.dish}: {merits}?", options)


def misfit(call: Call, evening: Evening) -> str:
    assert evening.recipe is not None
    sql = "SELECT 1 FROM evening_settled WHERE day = ? AND recipe_id = ? AND fitted"
    verb = "no longer fits" if first(call.db, sql, str(evening.day), evening.recipe.id) else "won't fit"
    dish = f"the {write_duration(60 * (evening.recipe.minutes or 0), attributive=True)} {evening.recipe.dish}"
    room = f"only {_minutes(evening.free_minutes)}" if evening.free else "no time"
    titles = list(dict.fromkeys(each.title for each in evening.squeezing))
    if not titles:
        return capitalised(f"{dish} {verb}: there is {room} left before {clock(call, evening.window.end)}.")
    events = write_list(titles) if len(titles) <= 2 else f"{len(titles)} events"
    return capitalised(f"{dish} {verb}: {events} leave{'s' * (len(titles) == 1)} {room} to cook.")


def when_to_start(call: Call, evening: Evening) -> str:
    if not (evening.fits and evening.free and evening.recipe and evening.recipe.minutes):
        return ""
    latest = evening.free.end - 60 * evening.recipe.minutes
    return "Start now." if latest - call.instant < 120 else f"Start by {clock(call, latest)}."


def clock(call: Call, instant: float) -> str:
    return write_time(call.local(instant).time())


def _minutes(minutes: int | None) -> str:
    return write_duration(60 * (minutes or 0))


def _to_judge(call: Call) -> Evening | None:
    """The calendar is read only on a day with a dinner still to cook."""
    dinner = recipes.meal_on(call, call.now.date())
    return tonight(call) if dinner and dinner.recipe and not dinner.cooked else None


def _is_settled(call: Call, evening: Evening) -> bool:
    return bool(first(call.db, "SELECT 1 FROM evening_settled WHERE cause = ?", evening.cause))


def _settle(call: Call, evening: Evening) -> None:
    assert evening.recipe is not None
    call.db.execute("DELETE FROM evening_settled WHERE day < ?", (str(evening.day),))
    row = (evening.cause, str(evening.day), evening.recipe.id, bool(evening.fits))
    call.db.execute("INSERT OR IGNORE INTO evening_settled VALUES (?, ?, ?, ?)", row)
