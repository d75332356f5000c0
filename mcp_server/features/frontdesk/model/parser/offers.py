"""Offers of a substitution, in any of the languages.

A message is cut into cues, prices and things. A thing is a run of the words that are left, so a word that nobody knows
stays in the name, and the food check says that it cannot tell. Whatever may belong to an offer is made part of it.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from mcp_server.features import food
from mcp_server.features.frontdesk.model.actions import Action
from mcp_server.features.frontdesk.model.money import FIGURE, PRICE, Money, cents_of, money_of
from mcp_server.features.frontdesk.model.parser.text import DATA, LETTER, bare, cue, lexicon, whole_words

_MEASURE = r"(?:k?gs?|kilos?|grams?|ml|l|lit(?:re|er|ro)s?|oz|lbs?|pcs?|packs?|%|किलो|ग्राम|लीटर)"
_QUALIFIED = r"(?:non|sin|not)[ -][a-z]+|[a-z]+[ -]free|mac and cheese"
_NOT_FREE = re.compile(r"\b(?:not|isnt|arent) (?:[a-z]+ )?([a-z]+)[ -]free\b")
_LOOKED_PAST = ("filler", "it", "price", "figure", "free", "rate", "was", "more", "less", "measure")


@dataclass(frozen=True)
class Token:
    kind: str
    text: str
    money: Money | None = None


@dataclass
class _Swap:
    offered: list[str] = field(default_factory=list)
    replaced: list[str] = field(default_factory=list)
    prices: list[Money] = field(default_factory=list)
    old_prices: list[Money] = field(default_factory=list)
    increases: list[Money] = field(default_factory=list)
    is_shortage: bool = True
    sure: bool = True
    is_closed: bool = False
    """Its offer came first and what that replaces has followed, so the next offer is another."""

    def action(self) -> Action:
        is_plain = all(len(each) <= 1 for each in (self.prices, self.old_prices, self.increases))
        return Action(
            "substitution",
            item=", ".join(self.offered),
            in_english=in_english(", ".join(self.offered)),
            replaces=in_english(", ".join(self.replaced)),
            is_shortage=self.is_shortage and len(self.replaced) == 1,
            price=max(self.prices, key=lambda each: each.cents, default=None),
            old_price=self.old_prices[0] if self.old_prices and is_plain else None,
            increase=self.increases[0] if self.increases and is_plain else None,
            sure=self.sure and is_plain,
        )


def read_offers(text: str) -> list[Action]:
    """Of a `plain` text."""
    tokens = _tokens(_NOT_FREE.sub(r"contains \1", text))
    roles = _roles(tokens)
    kinds = {token.kind for token in tokens}
    things = [tokens[at].text for at in roles]
    is_about_goods = "substitute" in kinds or PRICE.search(text) or any(map(_is_food, things))
    is_a_swap = kinds & {"substitute", "swap"} or {"lacking", "replaced"} & {*roles.values()} or "instead" in text
    names_a_cost = "free" in kinds or bool(kinds & {"more", "less"} and "price" in kinds)
    may_be_one = ("lack_before" in kinds and len(roles) > 1) or (
        names_a_cost and sum(map(_is_food, things)) + ("?" in text) > 1
    )
    if not (is_about_goods and (is_a_swap or may_be_one)):
        return []
    swaps = [swap for swap in _swaps(tokens, roles) if swap.offered]
    is_plain = bool(is_a_swap) and "rate" not in kinds and not cue("correction").search(text)
    return [replace(action, sure=action.sure and is_plain) for action in map(_Swap.action, swaps)]


def in_english(words: str) -> str:
    pattern, names = _glossary()
    translated = pattern.sub(lambda found: names[found[0]], words)
    return re.sub(r"\bde\b ?", "", translated) if translated != words else words


def _tokens(text: str) -> list[Token]:
    tokens: list[Token] = []
    for found in _scanner().finditer(text):
        kind = next(name[1:] for name, words in found.groupdict().items() if name[0] == "_" and words is not None)
        if kind in ("word", "qualified"):
            before = tokens.pop().text if tokens and tokens[-1].kind == "thing" else ""
            tokens.append(Token("thing", f"{before} {found[0]}".strip()))
        elif kind == "price":
            tokens.append(Token(kind, found[0], money_of(found)))
        elif kind == "figure" and _is_a_bare_price(tokens, text[found.end() :]):
            tokens.append(Token("price", found[0], Money(cents_of(found[0]))))
        else:
            tokens.append(Token(kind, found[0]))
    return tokens


def _is_a_bare_price(before: Sequence[Token], rest: str) -> bool:
    """ "Kale for 4", "methi 50 ki"."""
    after_a_thing = len(before) > 1 and before[-2].kind == "thing" and before[-1].text in ("for", "at", "por", "a")
    return bool(re.match(r" (?:k[aie]|का|की|के)(?![^ .,?])", rest)) or (
        after_a_thing and not re.match(r"[a-z:]| [ap]\.?m| (?:min|people|baje|o ?clock)", rest)
    )


def _roles(tokens: Sequence[Token]) -> dict[int, str]:
    """By place, each thing that is `lacking`, is to be `replaced`, is `offered`, or is `part` of the offer before."""
    roles: dict[int, str] = {}
    for at, token in enumerate(tokens):
        if token.kind != "thing" or at in roles:
            continue
        before, after = _beside(tokens, at, -1), _beside(tokens, at, 1)
        lead, trail = _kind(tokens, before), _kind(tokens, after)
        if trail == "for" and _kind(tokens, _beside(tokens, after, 1)) == "lack_before":
            trail = "lack_before"  # "the cod for $4 is sold out"
        if lead == "lack_after" or (trail == "lack_before" and lead != "holding"):
            is_an_aside = tokens[before].text == "no" and "offered" in roles.values()  # "no word on nuts"
            roles[at] = "replaced" if is_an_aside else "lacking"
        elif lead in ("substitute", "swap") and trail in ("with", "for") and (other := _next_thing(tokens, after)):
            lacking = [tokens[place].text for place, role in roles.items() if role == "lacking"]
            roles[at], roles[other] = _pair(token.text, tokens[other].text, lacking, (lead, trail))
        elif lead == "holding" or (lead == "with" and roles.get(_beside(tokens, before, -1)) in ("offered", "part")):
            roles[at] = "part"
        elif lead in ("substitute", "swap", "offer_after") or trail == "offer_before":
            roles[at] = "offered"
        elif lead in ("with", "for") and _kind(tokens, _beside(tokens, before, -1)) in ("substitute", "swap"):
            roles[at] = "offered"  # "replace it with kale"
        elif _is_listed(tokens, at, roles):
            roles[at] = (
                "lacking" if roles[before] == "lacking" and trail != "for" and _ends_a_list(tokens, at) else "part"
            )
        elif "offered" in roles.values() and any(each.kind == "it" for each in tokens[before + 1 : at]):
            roles[at] = "part"  # "it's the spicy one"
        elif _is_food(token.text):
            roles[at] = "offered"
    return roles


def _pair(first: str, second: str, lacking: Sequence[str], wording: tuple[str, str]) -> tuple[str, str]:
    """The roles of the two things in "replace A with B", and in "substitute B for A"."""
    first_lacks, second_lacks = (
        any(set(thing.split()) <= set(each.split()) for each in lacking) for thing in (first, second)
    )
    if first_lacks != second_lacks:
        return ("again", "offered") if first_lacks else ("offered", "again")
    if lacking and wording[1] == "with":
        return "offered", "part"  # "we're out of bread; can I substitute crackers with sesame?"
    return ("offered", "replaced") if wording == ("substitute", "for") else ("replaced", "offered")


def _is_listed(tokens: Sequence[Token], at: int, roles: dict[int, str]) -> bool:
    """It follows another thing in the same clause, as the second in "kale or zorblat" and in "a bag of zorblat"."""
    before = _beside(tokens, at, -1)
    return (
        before in roles and at - before == 2 and tokens[at - 1].text in ("and", "or", "of", "in", "y", "o", "aur", "ya")
    )


def _ends_a_list(tokens: Sequence[Token], at: int) -> bool:
    return tokens[at - 1].text != "in" and _kind(tokens, _beside(tokens, at, 1)) in ("pause", "stop", "")


def _swaps(tokens: Sequence[Token], roles: dict[int, str]) -> list[_Swap]:
    swaps, owners = [_Swap()], {}
    for at, role in sorted(roles.items()):
        swap, is_offer = swaps[-1], role in ("offered", "part")
        if role == "part":
            swap = next((each for each in reversed(swaps) if each.offered), swap)
        elif role != "again" and swap.offered and swap.replaced and (swap.is_closed or not is_offer):
            swaps.append(swap := _Swap())
        owners[at] = swap
        if role != "again" and tokens[at].text not in (names := swap.offered if is_offer else swap.replaced):
            names.append(tokens[at].text)
        swap.is_closed |= role in ("lacking", "replaced") and bool(swap.offered)
        swap.is_shortage &= role != "replaced"
    for at, token in enumerate(tokens):
        if token.money or token.kind == "free":
            _price(tokens, at, roles, owners)
    if len(swaps) > 1 and not swaps[-1].replaced:  # it may be more about the offer before
        last, swap = swaps.pop(), swaps[-1]
        swap.offered += last.offered
        swap.prices += last.prices
        swap.increases += last.increases
    elif len(swaps) > 1 and not swaps[-1].offered:  # and so may this
        swaps[-2].replaced += swaps[-1].replaced
    return swaps


def _price(tokens: Sequence[Token], at: int, roles: dict[int, str], owners: dict[int, _Swap]) -> None:
    """Give a price to the thing that it stands directly before, or else to the last one named."""
    ahead = at + 1 + (_kind(tokens, at + 1) == "filler" and tokens[at + 1].text[:3] in ("wal", "वाल"))
    behind = max((place for place in roles if place < at), default=None)
    leads = ahead in roles and _kind(tokens, at - 1) != "thing"
    thing = ahead if leads else behind if behind is not None else min(roles, default=None)
    if thing is None:
        return
    swap, money = owners[thing], tokens[at].money
    around = {_kind(tokens, at - 1), _kind(tokens, at + 1)}
    if money is None or "less" in around:
        swap.increases.append(Money(0))
    elif "more" in around:
        swap.increases.append(money)
    elif roles[thing] not in ("offered", "part") and not _follows_the_pair(tokens, at, swap):
        swap.old_prices += [money] * (money not in swap.old_prices)
    elif _kind(tokens, at - 1) in ("was", "lack_after"):
        swap.old_prices.append(money)
    else:
        swap.prices.append(money)


def _follows_the_pair(tokens: Sequence[Token], at: int, swap: _Swap) -> bool:
    """In "kale instead of spinach, for $4" the one price is the kale's."""
    is_old = _kind(tokens, at - 1) == "was" or _kind(tokens, at + 1) == "thing"
    is_last = not any(token.money for token in tokens[at + 1 :])
    return swap.is_closed and not swap.prices and not is_old and (is_last or bool(swap.old_prices))


def _beside(tokens: Sequence[Token], at: int, step: int) -> int:
    at += step
    while _kind(tokens, at) in _LOOKED_PAST:
        at += step
    return at


def _next_thing(tokens: Sequence[Token], joint: int) -> int | None:
    """After "for", or after "for $4 for"."""
    at = _beside(tokens, joint, 1)
    at = _beside(tokens, at, 1) if _kind(tokens, at) == "for" else at
    return at if _kind(tokens, at) == "thing" else None


def _kind(tokens: Sequence[Token], at: int) -> str:
    return tokens[at].kind if 0 <= at < len(tokens) else ""


def _is_food(words: str) -> bool:
    return bool(food.foods_in(in_english(words)).foods)


@cache
def _scanner() -> re.Pattern[str]:
    def parts() -> Iterator[tuple[str, str]]:
        cues = {kind: whole_words(patterns) for kind, patterns in lexicon()["offers"].items()}
        filler = cues.pop("filler")
        yield from (("price", PRICE.pattern), ("free", cue("free").pattern), *cues.items())
        yield from (("qualified", whole_words([_QUALIFIED])), ("filler", filler))
        yield from (("measure", rf"{FIGURE} ?{_MEASURE}(?![{LETTER}])"), ("figure", FIGURE))
        yield from (("word", rf"(?:[{LETTER}]|[^\W\d])+"), ("stop", r"[.?!;]"), ("pause", r"[,:]| [-–—] "))

    return re.compile("|".join(f"(?P<_{kind}>{pattern})" for kind, pattern in parts()))


@cache
def _glossary() -> tuple[re.Pattern[str], dict[str, str]]:
    lines = (DATA / "foods.txt").read_text(encoding="utf-8").splitlines()
    entries = (line.split(": ") for line in lines if not line.startswith("#"))
    names = {bare(name): english for english, others in entries for name in others.split(", ")}
    return re.compile(whole_words(sorted(names, key=len, reverse=True))), names
