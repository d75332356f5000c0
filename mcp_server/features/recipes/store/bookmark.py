"""SQL for cook mode's bookmark: the recipe that lies open in the kitchen, and the cook's place in it."""

from dataclasses import dataclass
from fractions import Fraction

from mcp_server.core.call import Call
from mcp_server.core.replies import Context, Step
from mcp_server.core.store import Database, rows
from mcp_server.features.recipes.model.recipe import Recipe
from mcp_server.features.recipes.model.steps import waits_in
from mcp_server.features.recipes.store.recipes import recipe_by_id

VIEW = Step("get_cooking")
IDLE_SECONDS = 3 * 3600
"""Left alone for this long, beyond any wait that the step asks for, cook mode ends by itself."""
FINISHED_SECONDS = 600
KEPT_SECONDS = 18 * 3600
"""For this long afterwards, "we cooked it" and "where were we" still mean this recipe."""
LISTEN_SECONDS = 8
ENDED = Context("cooking", lasts_seconds=0, fleeting=False)


@dataclass(frozen=True)
class Bookmark:
    recipe: Recipe
    step: int = 0
    """From 1. Before that come the ingredients, and one past the last means finished."""
    factor: Fraction = Fraction(1)

    @property
    def is_finished(self) -> bool:
        return self.step > len(self.recipe.steps)

    @property
    def text(self) -> str:
        return "" if self.step == 0 or self.is_finished else self.recipe.steps[self.step - 1]

    @property
    def context(self) -> Context:
        lasts = FINISHED_SECONDS if self.is_finished else IDLE_SECONDS + max(waits_in(self.text), default=0)
        return Context("cooking", lasts, fleeting=False, listen_seconds=LISTEN_SECONDS)


def current(call: Call, grace_seconds: float = 0) -> Bookmark | None:
    for recipe_id, step, factor, touched_at in rows(
        call.db, "SELECT recipe_id, step, factor, touched_at FROM cook_mode"
    ):
        if recipe := recipe_by_id(call.db, recipe_id):
            place = Bookmark(recipe, step, Fraction(factor))
            return place if call.instant < touched_at + place.context.lasts_seconds + grace_seconds else None
    return None


def latest(call: Call) -> Bookmark | None:
    return current(call, KEPT_SECONDS)


def is_cooking(call: Call) -> bool:
    return current(call) is not None


def keep(call: Call, place: Bookmark) -> Bookmark:
    row = (place.recipe.id, place.step, str(place.factor), call.instant)
    call.db.execute("INSERT OR REPLACE INTO cook_mode VALUES (1, ?, ?, ?, ?)", row)
    return place


def drop(db: Database) -> None:
    db.execute("DELETE FROM cook_mode")
