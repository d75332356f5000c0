"""What an entry says that the kitchen has run out of."""

import re
from collections.abc import Callable, Iterator

from mcp_server.features.commitments import clauses_of

_HOW = r"(?:(?:all|also|completely|totally|now|just|already|officially|finally) )*"
_WE = r"(?:^|\b(?:we|i) )"
_SHORT = re.compile(
    rf"(?P<low>{_WE}(?:(?:are|am) )?{_HOW}(?:(?:almost|nearly) out of|(?:running |getting )?low on|running out of"
    r"|need (?:some )?more|have (?:hardly|barely) any)|^there (?:is|are) (?:hardly any|barely any|not much))"
    rf" (?P<few>.+)|(?:{_WE}(?:(?:are|am|have) )?{_HOW}(?:(?:ran |run )?out of|have no(?: more)?"
    rf"|do not have any(?: more)?"
    rf")|(?:{_WE}|\band )(?:used(?: up)?|finished(?: off)?|ate|drank) (?:the last of|all(?: of)?(?= the| our))"
    r"|^there (?:is|are) no(?: more)?|^no more(?=.* (?:left|either)$)) (?P<none>.+)"
    rf"|^(?:the )?(?P<gone>.+?) (?:is|are|has) {_HOW}(?:gone|finished|used up|run out)$",
    re.IGNORECASE,
)
_AFTERTHOUGHT = re.compile(
    r"(,? (again|too|either|now|left|as well|already|today|this morning|by the way|in the house))+$"
)
_RESTOCKED = re.compile(r"\b(bought|got|picked up|restocked|went (out )?(to|for))\b.*\b(more|some|shop|store)\b")


def shortages_in(text: str, provisions: Callable[[str], object]) -> Iterator[tuple[str, bool]]:
    """Each thing, and whether it is quite gone. `provisions` reads words as groceries, and refuses "patience"."""
    clauses = clauses_of(text)
    for at, clause in enumerate(clauses):
        found = _SHORT.search(clause.text)
        if not found or clause.is_question or clause.link in ("if", "unless", "before", "when", "in case"):
            continue
        if re.search(r"\b(not|thought|hope|wonder|dreamt)\b", clause.text[: found.start()]):
            continue
        if any(_RESTOCKED.search(later.text) for later in clauses[at + 1 : at + 2]):
            continue
        words = _AFTERTHOUGHT.sub("", found["few"] or found["none"] or found["gone"]).split()
        for length in range(len(words), 0, -1):  # "eggs and had to use yogurt" is eggs
            is_whole = length == len(words) or words[length] in ("and", "for", "so", "at", "halfway", "while")
            if is_whole and isinstance(things := provisions(" ".join(words[:length]).strip(",")), list):
                yield from ((thing, not found["low"]) for thing in things)
                break
