"""Which label a sentence is most like, by its meaning and its words.

Kernel ridge regression: fitting is one linear solve, and a sentence unlike every example scores near zero for every
label, where a softmax would have to favour one.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

SHARPNESS = 2.0
"""How fast likeness falls off as two meanings part."""
WORDS_SHARE = 0.5
"""How much shared words and pairs of words count for, beside meaning."""
RIDGE = 0.1
RECIPE = f"1 {SHARPNESS} {WORDS_SHARE} {RIDGE}"
"""Weights fitted by another recipe are not used. Raise its first number when the features change."""


class Likeness:
    """How like each of the examples a sentence is."""

    def __init__(self, texts: Sequence[str], vectors: Floats) -> None:
        self.texts, self.vectors = texts, vectors
        terms = [_terms(text) for text in texts]
        counts = Counter(term for each in terms for term in each)
        self._rarest = float(np.log(len(texts) + 1))
        self._rarity = {term: float(np.log((len(texts) + 1) / (count + 1))) for term, count in counts.items()}
        self._holders: dict[str, list[int]] = {}
        for row, each in enumerate(terms):
            for term in each:
                self._holders.setdefault(term, []).append(row)
        self._lengths = np.array([self._length(each) for each in terms], dtype=np.float32)

    def of(self, text: str, vector: Floats) -> Floats:
        terms = _terms(text)
        shared = np.zeros(len(self.texts), dtype=np.float32)
        for term in sorted(terms & self._holders.keys()):
            shared[self._holders[term]] += self._rarity[term] ** 2
        # einsum, because BLAS would wake its threads for this, and they would then spin against speech's.
        meaning = np.exp(SHARPNESS * (np.einsum("ij,j->i", self.vectors, vector) - 1))
        likeness: Floats = meaning + WORDS_SHARE * shared / (self._lengths * self._length(terms))
        return likeness

    def _length(self, terms: set[str]) -> float:
        return float(sum(self._rarity.get(term, self._rarest) ** 2 for term in sorted(terms)) ** 0.5) or 1.0


@dataclass(frozen=True)
class Classifier:
    likeness: Likeness
    weights: Floats
    """A row for each example, and a column for each label."""

    @classmethod
    def fit(cls, likeness: Likeness, labels: Sequence[int]) -> "Classifier":
        kernel = np.array([likeness.of(*each) for each in zip(likeness.texts, likeness.vectors, strict=True)])
        kernel[np.diag_indices_from(kernel)] += RIDGE
        wanted = np.eye(max(labels) + 1, dtype=np.float32)[list(labels)]
        return cls(likeness, np.linalg.solve(kernel, wanted).astype(np.float32))

    def scores(self, text: str, vector: Floats) -> list[float]:
        """By label: about 1 for a sentence that plainly has it, and about 0 for one that plainly has not."""
        return [float(score) for score in np.einsum("i,ij->j", self.likeness.of(text, vector), self.weights)]


def _terms(text: str) -> set[str]:
    words = ["#" if word[0].isdigit() else word.removesuffix("s") if len(word) > 3 else word for word in text.split()]
    return {*words, *map(" ".join, pairwise(["^", *words, "$"]))}
