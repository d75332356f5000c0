"""The table of foods, read from `data/table` on first use.

A file has one food a line, under its aisle:

    [chilled]
    hummus = houmous | chickpeas, tahini, garlic, lemon | 1.04

The columns are the names, what the food is or is made of, and grams per millilitre. `=` joins names of the very same
thing; a comma parts things that are only alike for allergens and diets, as brie and camembert are. Each part is another
row, and so is each allergen, so hummus gets its sesame from tahini. `?` before a part means "often". `~` before a name
marks a word such as "sauce" that says too little alone. A repeated name, an unknown part or a loop stops the table from
loading.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from mcp_server.spoken.words import fold, singular

# The EU's fourteen, and wheat, which the US names apart from gluten. Each is a row of the table.
ALLERGENS = (
    "peanuts", "tree nuts", "milk", "eggs", "fish", "crustaceans", "molluscs", "sesame", "soy", "wheat", "gluten",
    "mustard", "celery", "lupin", "sulphites",
)  # fmt: skip

# Foods in the plural only: "sweet paprika" holds no sweets.
_PLURAL_ONLY = frozenset({"sweets", "greens", "bitters"})
# Figures and signs are dropped, so "200g" is "g" and "1/2" is nothing.
_WORD = re.compile(r"[^\s\d%./:,]+")

DISHES = "ready meals"
"""The aisle of whatever is cooked to a recipe."""
_ALWAYS_MADE = (DISHES, "bakery", "snacks and sweets")

Words = tuple[str, ...]


@dataclass(frozen=True)
class Food:
    """`contains` and `often` name every row that the food is or is made of, however deep, itself included."""

    name: str
    synonyms: tuple[str, ...]
    """Every other name in the row. They are alike for allergens and diets, but brie is not camembert."""
    aisle: str
    density: float | None  # g/ml
    contains: frozenset[str]
    often: frozenset[str]
    kinds: tuple[tuple[str, ...], ...] = ()  # the row's names, grouped where they are the very same thing
    vague: bool = False  # "sauce" or "soup": alone, it could be anything
    parts: tuple[tuple["Food", bool], ...] = field(default=(), compare=False, repr=False)
    """What the row lists, each with whether it is usually there, and not only often."""

    @property
    def is_made(self) -> bool:
        """Put together from other foods, of which the row has only the main ones."""
        return self.aisle in _ALWAYS_MADE or len(self.parts) > 2

    @property
    def allergens(self) -> tuple[str, ...]:
        return tuple(allergen for allergen in ALLERGENS if allergen in self.contains)


def words_of(text: str) -> Words:
    """The text as the table compares it: folded, singular, without figures."""
    return tuple(word if word in _PLURAL_ONLY else singular(word) for word in _WORD.findall(fold(text)))


def find_food(name: str) -> Food | None:
    """The food with this whole name, in any case, number or synonym."""
    return by_name().get(_bare(name))


def usual_name(name: str) -> str | None:
    """One name for the very same thing: "scallions" gives "spring onion", and "camembert" only itself."""
    food = find_food(name)
    kinds = (kind for kind in food.kinds if _bare(name) in map(words_of, kind)) if food else ()
    return next((kind[0] for kind in kinds), None)


def _bare(name: str) -> Words:
    words = words_of(name)
    return words[1:] if words[:1] in (("a",), ("an",), ("the",), ("some",)) else words


@cache
def all_foods() -> tuple[Food, ...]:
    return tuple(dict.fromkeys(by_name().values()))


@cache
def by_name() -> Mapping[Words, Food]:
    return read_table(text_of("table/*.txt"))


def text_of(pattern: str) -> str:
    """The files in `data` that match, as one text."""
    paths = sorted((Path(__file__).parents[1] / "data").glob(pattern))
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def read_table(text: str, known: Mapping[Words, Food] | None = None) -> dict[Words, Food]:
    """Every food by each of its names. A name used twice, an unknown part or a loop is a ValueError.

    The rows may be made of the `known` foods, which are not returned.
    """
    known = known or {}
    rows = list(_rows(text))
    row_of: dict[Words, int] = {}
    for index, (food, _) in enumerate(rows):
        for name in (food.name, *food.synonyms):
            if row_of.setdefault(words_of(name), index) != index or words_of(name) in known:
                raise ValueError(f"The food table names {name!r} twice.")
    done: dict[int, Food] = {}

    def resolve(index: int, above: tuple[int, ...] = ()) -> Food:
        food, parts = rows[index]
        if index in above:
            raise ValueError(f"The food table makes {food.name!r} out of itself.")
        if index not in done:
            contains, often = {food.name}, set[str]()
            inners = []
            for part in parts:
                row = row_of.get(words := words_of(part))
                if (inner := known.get(words) if row is None else resolve(row, (*above, index))) is None:
                    raise ValueError(f"The food table makes {food.name!r} of {part!r}, which it does not list.")
                inners.append((inner, not part.startswith("?")))
                (often if part.startswith("?") else contains).update(inner.contains)
                often.update(inner.often)
            done[index] = replace(
                food, contains=frozenset(contains), often=frozenset(often - contains), parts=tuple(inners)
            )
        return done[index]

    return {words: resolve(index) for words, index in row_of.items()}


def _rows(text: str) -> Iterator[tuple[Food, list[str]]]:
    aisle = ""
    for line in map(str.strip, text.splitlines()):
        if line.startswith("["):
            aisle = line.strip("[]")
        elif line and not line.startswith("#"):
            names, parts, density = [*line.split("|"), "", ""][:3]
            kinds = tuple(tuple(map(str.strip, cell.split("="))) for cell in _cells(names.removeprefix("~")))
            name, *synonyms = (name for kind in kinds for name in kind)
            grams = float(density) if density else None
            food = Food(name, tuple(synonyms), aisle, grams, frozenset(), frozenset(), kinds, line.startswith("~"))
            yield food, _cells(parts)


def _cells(column: str) -> list[str]:
    return [cell.strip() for cell in column.split(",") if cell.strip()]
