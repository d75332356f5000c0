"""The slots of sentences about recipes and meals."""

import re
from datetime import timedelta

from mcp_server.core.readers import Reader, Scene, read_name
from mcp_server.features.food import as_food, find_food, foods_in, measure_kind
from mcp_server.features.recipes.recipe import name_words, sounds_like
from mcp_server.features.recipes.shelf import book
from mcp_server.spoken.durations import read_duration
from mcp_server.spoken.numbers import read_number, read_ordinal
from mcp_server.spoken.quantities import read_unit
from mcp_server.spoken.when import read_period, read_when
from mcp_server.spoken.words import fold, key

_MEALTIMES = {"dinner": "dinner", "supper": "dinner", "tea": "dinner", "lunch": "lunch", "breakfast": "breakfast"}
_ARTICLE = re.compile(r"^(?:(?:a|an|the|some|my|our) )+", re.IGNORECASE)
_PRAISE = re.compile(
    r"\b(?:really|very|good|great|best|perfect|nice|simple|easy(?: to follow)?|quick|popular|new|tasty|delicious"
    r"|homemade|classic|basic|decent|different|other|leftover)\b ?",
    re.IGNORECASE,
)
_NO_DISH = re.compile(
    r"\b(dinners?|suppers?|lunch(es)?|breakfasts?|meals?|menu|recipes?|ingredients|groceries|list|plan|week|tonight"
    r"|today|tomorrow|\w+day|something|anything|nothing|everything|what|which|how|it|that|this|them|i|we|you|me|us|is"
    r"|are|not|to|for|from|at|by|about|over|timers?|alarms?|reminders?|calendar|meeting|reservation|table|time|guests?"
    r"|friends?|people|company|ideas?|suggestions?|minutes?|hours?|step|please|find)\b"
)
_CUISINE = re.compile(
    r"\w{2,}(ian|can|ese|ish)|thai|french|greek|german|swiss|korean|cajun|caribbean|mediterranean|middle eastern"
    r"|vegan|veggie|meatless|halal|kosher|(gluten|dairy) free|dessert|snack"
)
_QUICK = dict.fromkeys(("quick", "fast", "speedy", "quickly", "in a hurry"), 20)
_NO_INGREDIENT = re.compile(
    r"\b(calories|carbs|protein|time|long(er)?|left|more|days?|steps?|people|servings|does|do|in|of|money)\b"
)


def _any_dish(words: str, scene: Scene) -> str | None:
    """Words that could name a dish, where the rest of the sentence shows that one is meant."""
    name = _ARTICLE.sub("", words)
    if scene.known("recipe", name):
        return name
    is_edged = re.search(r"^(and|or|with|on|in|of)\b|\b(and|or|with|in|of|please)$", fold(name))
    return (
        name
        if len(name) <= 80 and read_name(name, scene) and not is_edged and not _NO_DISH.search(fold(name))
        else None
    )


def _recipe(words: str, scene: Scene) -> str | None:
    """The name of a recipe, a good part of it, or what a name is misheard as."""
    name = _any_dish(words, scene)
    if name is None:
        return None
    wanted = name_words(name)
    for known in (*scene.vocabulary.get("recipe", ()), *(recipe.name for recipe in book().values())):
        is_part = wanted <= name_words(known) and (len(wanted) > 1 or key(known).split()[-1] in wanted)
        if is_part or (len(wanted) > 1 and sounds_like(known, name)):
            return name
    return None


def _recipe_not_food(words: str, scene: Scene) -> str | None:
    """ "How long does rice take" is not about egg fried rice."""
    name = _recipe(words, scene)
    names = (*scene.vocabulary.get("recipe", ()), *(recipe.name for recipe in book().values()))
    is_whole = name and any(name_words(name) == name_words(known) for known in names)
    is_own = name and any(name_words(name) <= name_words(own) for own in scene.vocabulary.get("recipe", ()))
    return name if name and (is_whole or is_own or not find_food(name)) else None


def _dish(words: str, scene: Scene) -> str | None:
    """A recipe or something to eat, for a sentence such as "how do I make ..." that could be about anything."""
    name = _any_dish(words, scene)
    if name is None:
        return None
    reading = foods_in(name)
    is_food = any(each.aisle not in ("drinks", "alcohol") for each in reading.foods) and len(reading.unread) <= 2
    return name if is_food or key(name) in ("leftover", "takeaway", "takeout") else _recipe(words, scene)


def _sought(words: str, scene: Scene) -> str | None:
    return _any_dish(_PRAISE.sub("", words).strip(), scene)


def _food_sought(words: str, scene: Scene) -> str | None:
    return _dish(_PRAISE.sub("", words).strip(), scene)


def _kind_of_meal(words: str, scene: Scene) -> str | None:
    return words if _CUISINE.fullmatch(fold(words)) else _food_sought(words, scene)


def _ingredient(words: str, scene: Scene) -> str | None:
    name = None if _NO_INGREDIENT.search(fold(words)) else _any_dish(words, scene)
    return name and " ".join(map(as_food, name.split()))


def _food_named(words: str, scene: Scene) -> str | None:
    name = _ingredient(words, scene)
    return name if name and foods_in(name).is_read else None


def _unit(words: str, scene: Scene) -> str | None:
    unit = read_unit(words)
    return unit if unit and measure_kind(unit) else None


def _without(words: str, scene: Scene) -> str | None:
    names = [_food_named(each, scene) for each in re.split(r" (?:and|or) ", words)]
    return f"without {' or '.join(filter(None, names))}" if all(names) else None


def _meal_day(words: str, scene: Scene) -> str | None:
    """On a Tuesday, "Tuesday" is today: its dinner is still to come."""
    said = re.sub(r"^(on|for) |(?<!last) (night|evening)$", "", fold(words))
    today = scene.now.date()
    if said in ("tonight", "this", "tonights", today.strftime("%A").lower()):
        return None if said == "this" and fold(words) == "this" else today.isoformat()
    if said in ("last night", "yesterday"):
        return (today - timedelta(days=1)).isoformat()
    when = read_when(said, scene.now)
    return when.day.isoformat() if when and when.time is None and not when.repeat else None


def _meal_days(words: str, scene: Scene) -> str | None:
    period = read_period(words, scene.now)
    return words if period and period.first != period.last else _meal_day(words, scene)


def _minutes(words: str, scene: Scene) -> int | None:
    seconds = read_duration(words.replace("-minute", " minute"))
    return seconds // 60 if seconds and 60 <= seconds <= 86_400 else None


def _servings(words: str, scene: Scene) -> int | None:
    number = read_number(re.sub(r" (people|persons?|servings?|portions?|guests|adults|of us)$", "", fold(words)))
    return int(number) if number is not None and number.denominator == 1 else None


def _step_number(words: str, scene: Scene) -> int | None:
    """Whisper writes "step to" and "step for"."""
    return {"to": 2, "too": 2, "for": 4, "won": 1}.get(fold(words)) or _servings(words, scene)


READERS = {
    "any_dish": Reader(_any_dish, strict=False, max_words=12),
    "recipe": Reader(_recipe, max_words=12),
    "dish": Reader(_dish, strict=False, max_words=12),
    "recipe_sought": Reader(_sought, strict=False, max_words=8),
    "food_sought": Reader(_food_sought, strict=False, max_words=8),
    "kind_of_meal": Reader(_kind_of_meal, strict=False, max_words=3),
    "recipe_ingredient": Reader(_ingredient, strict=False, max_words=4),
    "recipe_not_food": Reader(_recipe_not_food, max_words=12),
    "food": Reader(lambda words, scene: words if find_food(words) else None, max_words=4),
    "diner": Reader(lambda words, scene: {} if scene.known("person", words) else None, max_words=3),
    "diner_named": Reader(lambda words, scene: scene.known("person", words), max_words=3),
    "headcount": Reader(lambda words, scene: {} if read_number(words) else None, max_words=2),
    "cuisine": Reader(lambda words, scene: words if _CUISINE.fullmatch(fold(words)) else None, max_words=2),
    "food_named": Reader(_food_named, strict=False, max_words=4),
    "food_left_out": Reader(_without, strict=False, max_words=6),
    "recipe_unit": Reader(_unit, max_words=2),
    "quickly": Reader(lambda words, scene: _QUICK.get(fold(words)), max_words=3),
    "mealtime": Reader(lambda words, scene: _MEALTIMES.get(fold(words)), max_words=1),
    "meal_day": Reader(_meal_day, max_words=6),
    "meal_days": Reader(_meal_days, max_words=6),
    "cooking_minutes": Reader(_minutes, max_words=6),
    "servings": Reader(_servings, max_words=4),
    "step_number": Reader(_step_number, max_words=2),
    "step_place": Reader(lambda words, scene: read_ordinal(words), max_words=2),
    "recipe_address": Reader(lambda words, scene: words if re.fullmatch(r"https?://\S+", words) else None),
}
