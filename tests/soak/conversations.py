"""Written conversations, each held with a new household. A line begins with a mark:

= title                          @ 2027-03-09 15:00 [zone]   the start, and later a move of the clock
> words that are said            < pattern, ! pattern        what the answer must, or must not, match
? open, ? closed                 + import FILE, + contact NUMBER | WORDS, + restart [TIME]
"""

import json
import os
import re
import tempfile
import time
from pathlib import Path

import tzlocal

from mcp_server.spoken.numbers import read_number
from tests.kit.household import Home

NUMBER_WORD = re.compile(r"\b(?:[a-z]+ty[- ](?:one|two|three|four|five|six|seven|eight|nine)|[a-z]{3,})\b")


def failures(folder):
    """By title, what went wrong in each conversation: None if nothing did."""
    return {title: hold(steps, folder) for title, steps in written_in(folder).items()}


def written_in(folder):
    """By title, each conversation's lines as marks and texts."""
    found = {}
    for path in sorted(folder.glob("*.txt")):
        for written in re.split(r"^=", path.read_text(encoding="utf-8"), flags=re.MULTILINE)[1:]:
            title, *lines = written.splitlines()
            steps = [(line[0], line[1:].strip()) for line in lines if line.strip() and not line.startswith("#")]
            found[f"{path.name}:{title}"] = steps
    return found


def hold(steps, folder, say=Home.say):
    """What went wrong, or None. `say` puts words to a household, and returns its answer."""
    day, clock, zone, *_ = [*steps[0][1].split(), "America/New_York"]
    os.environ["TZ"] = zone
    time.tzset()
    tzlocal.reload_localzone()
    speech, is_open = "", False
    with tempfile.TemporaryDirectory() as scratch, Home(Path(scratch), f"{day}T{clock}") as home:
        for mark, text in steps[1:]:
            if mark in "<!?":
                holds = is_open == (text == "open") if mark == "?" else _matches(text, speech) == (mark == "<")
                if not holds:
                    return f"wanted {mark} {text}, and it said {speech!r}"
            else:
                speech = say(home, text) if mark == ">" else _act(home, mark, text, folder)
                is_open = home.situation.open_question is not None
    return None


def _act(home, mark, text, folder):
    verb, _, rest = text.partition(" ")
    match mark, verb:
        case "@", _:
            return home.at(text.replace(" ", "T"))
        case "+", "restart":
            return home.restart(rest.replace(" ", "T"))
        case "+", "import":
            return home.bring(folder / rest)
        case "+", "contact":
            arguments = dict(zip(("from", "text"), rest.split(" | ", 1), strict=True))
            return home.turn(f"/call handle_inbound_contact {json.dumps(arguments)}").calls[0].result.data["reply"]
    raise ValueError(f"{mark} {text} is no line of a conversation")


def _matches(pattern, speech):
    """A number in words also matches its digits."""

    def digits(word):
        number = read_number(word[0])
        return str(number) if number is not None and number.denominator == 1 else word[0]

    spoken = speech.lower().replace("’", "'")
    return any(re.search(f"(?is){pattern}", each) for each in (spoken, NUMBER_WORD.sub(digits, spoken)))
