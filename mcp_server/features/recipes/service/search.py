"""Search over the book's recipes and the household's together, without reading the rest."""

from functools import cache

from mcp_server.core.store import Database
from mcp_server.features.recipes.model import terms
from mcp_server.features.recipes.model.recipe import OWN, Recipe, called, resembling, sounding_like
from mcp_server.features.recipes.model.terms import Ref
from mcp_server.features.recipes.store import index, recipes

MOST_ALIKE = 20
"""Of the household's own, the latest."""


class Search:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._book = recipes.book_in_use(db)

    def having(self, term: str) -> set[Ref]:
        return {*index.having(self._db, term), *(each.id for each in self._book if term in _book_terms(each.id))}

    def with_all(self, kind: str, words: str) -> set[Ref]:
        return terms.with_all(self.having, kind, words)

    def answering(self, query: str) -> set[Ref]:
        return terms.answering(self.having, query)

    def within(self, found: set[Ref], minutes: int | None) -> set[Ref]:
        """A recipe that gives no time is not promised to fit one."""
        if minutes is None:
            return found
        in_the_book = (each.id for each in self._book if each.minutes and each.minutes <= minutes)
        return found & {*index.within(self._db, minutes), *in_the_book}

    def called(self, words: str) -> Recipe | None:
        by_id = recipes.recipe_by_id(self._db, words) if words.startswith(OWN) else None
        if own := by_id or recipes.own_called(self._db, words):
            return own
        whole = self._own(index.having(self._db, terms.whole_name(words)))
        return called([*(whole or self._own_holding(words, 2)), *self._book], words)

    def resembling(self, words: str) -> list[Recipe]:
        own = self._own_holding(words, MOST_ALIKE)
        if not own:
            names = sounding_like(recipes.own_names(self._db), words)[:MOST_ALIKE]
            own = [recipe for name in names if (recipe := recipes.own_called(self._db, name))]
        return resembling([*own, *self._book], words)

    def _own_holding(self, words: str, most: int) -> list[Recipe]:
        found = terms.with_all(lambda term: {*index.having(self._db, term)}, "name", words)
        return self._own({ref for ref in found if isinstance(ref, int)}, most)

    def _own(self, numbers: set[int], most: int = MOST_ALIKE) -> list[Recipe]:
        return [recipes.by_ref(self._db, number) for number in sorted(numbers, reverse=True)[:most]]


def ref_of(recipe_id: str) -> Ref:
    number = recipe_id.removeprefix(OWN)
    return int(number) if recipe_id.startswith(OWN) and number.isdecimal() else recipe_id


@cache
def _book_terms(recipe_id: str) -> frozenset[str]:
    return terms.terms_of(recipes.book()[recipe_id])
