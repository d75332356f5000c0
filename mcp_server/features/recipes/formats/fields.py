"""What every format shares: reading a time and a yield, and the checks on a whole recipe."""

import re
from collections.abc import Iterable
from dataclasses import replace

from mcp_server.core.replies import Refusal
from mcp_server.features.recipes.recipe import Recipe
from mcp_server.spoken.durations import read_duration
from mcp_server.spoken.numbers import read_number

LONGEST_NAME = 80
LONGEST_LINE = 500
LONGEST_STEP = 5000
MOST_LINES = 150

STEP_NUMBER = re.compile(r"(?:step \d{1,2}\s*[.):-]?|\(?\d{1,2}(?:[.)](?!\d)|:(?!\d)))\s*", re.IGNORECASE)
BULLET = re.compile(r"[-–*•·▢□☐◦▪]+\s+(?:\[ ?\]\s*)?|[•▢□☐]")


def read_minutes(words: str) -> int | None:
    """Of a range, the longer: dinner must not be late."""
    words = re.sub(r"\d+\s*(?:-|–|to)\s*(?=\d)", "", re.split(r"[,(]|\bplus\b", words)[0]).strip(" .:")
    seconds = 60 * int(words) if re.fullmatch(r"[0-9]{1,4}", words) else read_duration(words)
    return -(-seconds // 60) if seconds else None


def read_yield(words: str) -> tuple[int | None, str]:
    """The number, and the words too if it does not count people. Of "4 to 6", the first."""
    found = re.match(
        r"(?:about |up to )?(\d+|[a-z]+)( dozen)?(?:\s*(?:-|–|to|or)\s*\d+)?\s*(.*)", words.strip().lower()
    )
    number = read_number(found[1] + (found[2] or "")) if found else None
    if not found or not number or number.denominator != 1 or number > 1000:
        return None, ""
    counts_people = re.match(r"$|\W|serving|people|person|portion|adult|as a", found[3])
    return int(number), "" if counts_people else words.strip(" .")[:40]


def finished(recipe: Recipe) -> Recipe:
    """Tidied, or refused if it is no whole recipe. Nothing is cut from an ingredient: an allergen could be there."""
    name = " ".join(recipe.name.replace("\u200b", "").split())
    lines, steps = _tidied(recipe.lines), _tidied(recipe.steps)
    if not name:
        raise Refusal("That recipe has no name. Put one on its first line, or in its name field.", code="invalid")
    if len(name) > LONGEST_NAME:
        name = name[:LONGEST_NAME].rsplit(" ", 1)[0]
    if not lines:
        raise Refusal(f"I found no ingredients in {name}, so I haven't imported it.", code="invalid")
    if max(len(lines), len(steps)) > MOST_LINES:
        raise Refusal(f"{name} has more than {MOST_LINES} ingredients or steps.", code="too_big")
    if max(map(len, lines)) > LONGEST_LINE or max(map(len, steps), default=0) > LONGEST_STEP:
        raise Refusal(f"A line of {name} is too long. Put each ingredient and step on its own line.", code="too_big")
    if len(steps) == 1:  # a method written as one paragraph is no use by voice
        steps = tuple(re.split(r"(?<=[a-z)°FC][.!])(?<!tsp\.)(?<!tbsp\.)(?<!oz\.) (?=[A-Z]|\d+[.)] )", steps[0]))
    steps = tuple(step[found.end() :] if (found := STEP_NUMBER.match(step)) else step for step in steps)
    return replace(recipe, name=name, lines=lines, steps=tuple(filter(None, steps)))


def _tidied(lines: Iterable[str]) -> tuple[str, ...]:
    evened = (" ".join(line.split()) for line in lines)
    return tuple(filter(None, (line[found.end() :] if (found := BULLET.match(line)) else line for line in evened)))
