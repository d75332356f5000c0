"""An entry's themes and moods, by the words in it. Trivet counts these; it never interprets them."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from mcp_server.features.commitments import clauses_of
from mcp_server.features.diary.model.entry import Entry
from mcp_server.spoken.words import fold, singular


def _table(**rows: str) -> dict[str, frozenset[str]]:
    return {name: frozenset(words.split()) for name, words in rows.items()}


THEMES = _table(
    work="work worked working job boss office meeting deadline colleague coworker client shift manager presentation",
    family="family mom mum mother dad father sister brother kid child son daughter grandma grandpa parent husband wife "
    "aunt uncle cousin baby niece nephew",
    friends="friend neighbour neighbor mate party",
    health="doctor dentist sick ill headache migraine flu fever hospital pain physio cough",
    sleep="sleep slept insomnia nap overslept",
    exercise="gym jog jogging yoga swim swam swimming workout hike hiked cycling pilate walk",
    money="money bill rent mortgage bank budget tax debt loan paycheck",
    cooking="cooked cooking baked baking recipe",
    housework="laundry cleaning cleaned tidied chore dish vacuumed ironing",
    school="school homework teacher exam lecture essay",
    travel="trip flight airport holiday vacation hotel",
)
MOODS = _table(
    tired="tired exhausted exhausting worn drained knackered shattered wiped sleepy tiring slog gruelling grueling",
    stressed="stress stressed stressful overwhelmed anxious worried nervous hectic frantic swamped tense brutal chaos",
    low="sad lonely miserable upset cried crying depressed awful terrible rough horrible hopeless died funeral bad",
    cross="angry annoyed furious frustrated frustrating irritated annoying argued argument",
    happy="happy great lovely wonderful fun amazing fantastic brilliant good nice proud excited glad laughed enjoyed",
    calm="calm peaceful relaxed relaxing quiet restful cozy cosy rested",
)
_PLEASANT = {"happy", "calm"}
_NEGATED = re.compile(r"\b(not|no|never|hardly|less|wish|hope)( \w+){1,3}")
_NOT_ITS_THEME = re.compile(
    r"\b(not|to|it|that) work(ed|ing)?\b(?<!to work)|\bwork(ed|ing)? out\b|\b(stopped|is) working\b"
)
_ACKNOWLEDGEMENTS = {
    "low": "I'm sorry it was a hard day.",
    "stressed": "That sounds like a lot for one day.",
    "cross": "That sounds trying.",
    "tired": "That sounds like a long day.",
    "happy": "That sounds like a good day.",
    "calm": "That sounds like a gentle day.",
}


def themes_of(text: str) -> list[str]:
    return _named(THEMES, _NOT_ITS_THEME.sub("", _plain(text)))


def moods_of(text: str) -> list[str]:
    """ "Not great" and "not tired" count for nothing."""
    return _named(
        MOODS,
        " ".join(_NEGATED.sub("", fold(clause.text)) for clause in clauses_of(text)).replace("long day", "tiring"),
    )


def acknowledgement(text: str) -> str:
    """A day with anything hard in it is never called good."""
    moods = set(moods_of(text))
    is_mixed = moods & _PLEASANT and moods - _PLEASANT and "low" not in moods
    fitting = (words for mood, words in _ACKNOWLEDGEMENTS.items() if mood in moods and not is_mixed)
    return next(fitting, "Thank you for telling me.")


def days_with(entries: Sequence[Entry], names_in: Callable[[str], Iterable[str]]) -> list[tuple[str, int]]:
    """On how many days each theme, or each mood, came up. The commonest first."""
    seen = dict.fromkeys((entry.day, name) for entry in entries for name in names_in(entry.text))
    return Counter(name for _, name in seen).most_common()


def _plain(text: str) -> str:
    return fold(" ".join(clause.text for clause in clauses_of(text)))


def _named(table: dict[str, frozenset[str]], text: str) -> list[str]:
    words = {singular(word) for word in text.split()}
    return [name for name, signs in table.items() if signs & words]
