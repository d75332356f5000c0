"""Formatting an ingredient line: scaled in place, or written for speech."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from mcp_server.spoken.ingredients.line import EXACT, METRIC, Ingredient, Measure, added
from mcp_server.spoken.ingredients.measures import (
    AMOUNT,
    measure_at,
)
from mcp_server.spoken.ingredients.parser import evened, read_ingredient
from mcp_server.spoken.numbers import write_number
from mcp_server.spoken.words import plural, singular


def scaled(ingredient: Ingredient, factor: Fraction) -> Ingredient:
    """The line with every amount multiplied, and all else as it was."""
    if factor == 1 or not ingredient.measures:
        return ingredient
    text, food = evened(ingredient.text), ingredient.food
    first = ingredient.measures[0]
    is_counted = not first.unit and " or " not in food and " and " not in food
    if is_counted and ((first.most or first.amount) > 1) != (is_many := (first.most or first.amount) * factor > 1):
        food = plural(food) if is_many else singular(food)
    measures = [measure.times(factor) for measure in _pounds_joined(ingredient.measures)]
    others = [measure.times(factor) for measure in _in_the_aside(ingredient, text)]
    for measure in sorted([*measures, *others], key=lambda measure: measure.span, reverse=True):
        start, end = measure.span
        text = text[:start] + _rewritten(measure, text[start:end]) + text[end:]
    if first.unit and first.unit not in EXACT:  # it may stand apart from its number: "2 garlic cloves", "1 (15 oz) can"
        unit = plural(first.unit) if (first.most or first.amount) * factor > 1 else first.unit
        text = re.sub(rf"\b({first.unit}|{plural(first.unit)})\b", unit, text, count=1)
    aside = read_ingredient(text).aside if others else ingredient.aside
    return replace(
        ingredient, text=text.replace(ingredient.food, food, 1), food=food, measures=(*measures,), aside=aside
    )


def write_measure(measure: Measure) -> str:
    """ "1/2 to 1 teaspoon", "400 grams", "3"."""
    if measure.unit == "cup" and measure.amount < 0.6 and not measure.most and "." in _figures(measure, ""):
        measure = Measure(Fraction(max(1, round(measure.amount * 32)), 2), "tablespoon")  # no cup is marked 0.22
    unit = plural(measure.unit) if (measure.most or measure.amount) > 1 else measure.unit
    return f"{_figures(measure, ' to ')} {unit}".strip()


def write_ingredient(ingredient: Ingredient, *, metric: bool | None = None) -> str:
    """For speech, without the aside. Of a dual measure both halves are said, unless `metric` chooses one."""
    if not ingredient.measures:
        return evened(ingredient.text)
    ways: list[tuple[str, str]] = []
    for measure in ingredient.measures:
        if measure.adds:
            ways[-1] = (ways[-1][0], f"{ways[-1][1]} plus {write_measure(measure)}")
        else:
            ways.append((measure.unit, write_measure(measure)))
    if metric is not None:
        suited = [way for way in ways if ways[0][0] in EXACT and way[0] in EXACT and (way[0] in METRIC) == metric]
        ways = (suited or ways)[:1]
    (unit, amount), others = ways[0], " or ".join(words for _, words in ways[1:])
    sizes = [size for size in ingredient.each if (size.unit in METRIC) == metric] or ingredient.each
    if sizes:
        others = write_measure(sizes[0]) + (" each" if ingredient.measures[0].amount > 1 else "")
    others = f" ({others})" if others else ""
    whole = f"{amount}{others} of {ingredient.food}" if unit else f"{amount} {ingredient.food}{others}"
    return f"{ingredient.part} {whole}".strip()


def _pounds_joined(measures: tuple[Measure, ...]) -> list[Measure]:
    """Twice "1 lb 12 oz" is 3 1/2 pounds, not "2 lb 24 oz"."""
    joined: list[Measure] = []
    for measure in measures:
        if measure.adds and measure.unit == "ounce" and (whole := added(joined[-1], measure)):
            joined[-1] = whole
        else:
            joined.append(measure)
    return joined


def _in_the_aside(ingredient: Ingredient, text: str) -> Iterator[Measure]:
    """Further amounts, which must keep in step: "plus 1 yolk", "or 1 tsp dried"."""
    taken = [measure.span for measure in (*ingredient.measures, *ingredient.each)]
    lead = re.compile(r"(?:\b(?:plus|or|and|about|from|with|in|up to) |\+ ?|[(/])(?=\d)", re.I)
    for found in lead.finditer(text, ingredient.measures[0].span[0]):
        measure = measure_at(text, found.end())
        is_free = not any(start <= found.end() < end for start, end in taken)
        if measure and is_free and not re.match(r"[^,)]*\b(each|per)\b", text[found.end() :]):
            taken.append(measure.span)
            yield measure


def _figures(measure: Measure, between: str) -> str:
    def figure(amount: Fraction) -> str:
        if measure.unit not in METRIC:
            near = min(
                round(amount * 8) / Fraction(8), round(amount * 3) / Fraction(3), key=lambda it: abs(it - amount)
            )
            return write_number(near if abs(near - amount) < amount / 25 else amount)  # nobody weighs 1.97 pounds
        return str(round(amount)) if amount >= 20 else f"{float(amount):.3g}"

    return between.join(figure(amount) for amount in (measure.amount, measure.most) if amount)


def _rewritten(measure: Measure, written: str) -> str:
    """The new figures, with the unit spelt as the line had it."""
    amount = AMOUNT.match(written)
    unit = re.sub(r"^ an?$", "", written[amount.end() :]) if amount else written.partition(" ")[2]
    unit = re.sub(r" ?(?:-|to |plus |and )? ?\d.*", "", unit).lstrip("-")
    if unit.strip().lower().removesuffix("s").endswith((measure.unit, "litre")):
        unit = plural(unit) if (measure.most or measure.amount) > 1 else singular(unit)
    figures = _figures(measure, " to " if "/" in _figures(measure, "") else "-")
    return f"{figures} {unit.strip()}" if unit and ("/" in figures or len(unit) > 2) else figures + unit
