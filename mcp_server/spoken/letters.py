"""Names spelt aloud, in the ways that speech recognition writes letters, and corrections of a name. Pure."""

import re
from dataclasses import dataclass

from mcp_server.spoken.words import caseless

MOST_WORDS = 3
"""In a name."""

_LETTER_NAMES = (
    "a ay eh|b bee be|c see sea cee|d dee|e ee|f ef eff|g gee|h aitch haitch|i eye aye|j jay|k kay|l el ell elle|m em"
    "|n en|o oh owe|p pee pea|q cue queue|r are ar|s es ess|t tee tea|u you|v vee|w|x ex|y why|z zed zee"
)
_LETTERS = {name: names[0] for names in _LETTER_NAMES.split("|") for name in names.split()}
_SIGNS = {"space": " ", "hyphen": "-", "dash": "-", "apostrophe": "'"}
_AIDS = caseless(r"(?<=\b[a-z]),? (?:as in|for|like) \w+|\b(?:capital|small|then)\b")
_OPENING = r"(?:(?:no|nope|not quite|sorry|actually|oh|wait|um|yes|but|wrong name|that(?:['’]s| is) wrong)\W+)*"
_IS = r"(?:['’]?s| is| was| should be)"
_CORRECTION = caseless(
    rf"(?P<opening>{_OPENING})(?P<lead>(?:"
    rf"(?:(?P<named>(?:his|her|their|my|the) name){_IS}|(?:it|that|he|she){_IS}|I (?:said|meant?))(?: actually)?\W+)?"
    r"(?P<spelt>(?:you )?(?:spel(?:t|led|l (?:it|that)|l)|written)(?: as| like)?\W+)?)"
    r"(?P<name>.+?)(?:,? not .+)?\W*"
)
_ASKS_FOR_LETTERS = caseless(
    r"(?:how (?:do|did|would) you )?spell (?:it|that|(?:his|her|the|that) name)(?: out| back)?"
    r"|how(?: is|['’]s) (?:it|that) spel(?:t|led)|how are you spelling (?:it|that)"
)


@dataclass(frozen=True)
class Correction:
    name: str
    is_spelt: bool
    """It came letter by letter, so it is as the speaker would write it."""
    is_called_a_name: bool = False
    """The words say that it is a name or a spelling, so they correct nothing else."""
    is_bare: bool = False


def write_letters(name: str) -> str:
    """ "Aunt Jo" is "A-U-N-T, J-O"."""
    return ", ".join("-".join(word) for word in re.findall(r"[^\W_]+", name.upper()))


def read_letters(words: str, *, expected: bool = False) -> str | None:
    """In lower case: "M-A-Y-A", "M. A. Y. A.", "A double N A". If letters are `expected`, also "em ay why ay"."""
    tokens = re.findall(r"[^\W_]+", re.sub(r"(?i)\bdouble[ -](you|u)\b", "w", _AIDS.sub(" ", words)))
    found, times = "", 1
    for token in tokens:
        if token.lower() == "double":
            times = 2
            continue
        is_run = token.isalpha() and (len(token) == 1 or (token.isupper() and not (words.isupper() and " " in words)))
        letters = token.lower() if is_run else _LETTERS.get(token.lower()) or _SIGNS.get(token.lower())
        if letters is None:
            return None
        found, times = found + letters[0] * times + letters[1:], 1
    is_plain = 2 * sum(len(token) == 1 for token in tokens) > len(tokens) > 1
    return found if len(found) > 1 and (is_plain or (expected and (len(tokens) > 1 or words.isupper()))) else None


def read_correction(words: str) -> Correction | None:
    """ "No, it's spelt M-A-Y-A", "Maya, M-A-Y-A", "I said Maya", or only "Maya"."""
    found = _CORRECTION.fullmatch(words.strip())
    if found is None or asks_for_letters(words):
        return None
    name, is_called = found["name"], bool(found["named"] or found["spelt"])
    after_the_name = re.sub(r"(?i)^\w{2,}\W+(?:(?:spel(?:t|led)|that['’]s)\W+)?", "", name)
    if letters := read_letters(name, expected=is_called) or read_letters(after_the_name):
        return Correction(letters, is_spelt=True, is_called_a_name=True)
    if len(name.split()) > MOST_WORDS or not re.fullmatch(r"[^\W\d_][\w '’-]*", name):
        return None
    return Correction(name, False, is_called, is_bare=not (found["opening"] or found["lead"]))


def asks_for_letters(words: str) -> bool:
    return bool(_ASKS_FOR_LETTERS.fullmatch(words.strip(" .?!")))
