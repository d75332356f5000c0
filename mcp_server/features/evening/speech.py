"""The evening in words: why dinner does not fit, when to start, and the offer of another."""

from collections.abc import Sequence

from mcp_server.core.call import Call
from mcp_server.core.replies import Option, Question, Step
from mcp_server.features import recipes
from mcp_server.features.evening import store
from mcp_server.features.evening.model import Evening
from mcp_server.spoken.durations import write_duration
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.when import write_time
from mcp_server.spoken.words import capitalised

VIEW = Step("get_evening")
NOTHING_FITS = "I found nothing quicker that you can make from the pantry."
_WHAT_IS_IN_IT = ("what's in it", "what are the ingredients", "what do I need for that", "what does it need")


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
    verb = "no longer fits" if store.once_fitted(call.db, evening.day, evening.recipe.id) else "won't fit"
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
