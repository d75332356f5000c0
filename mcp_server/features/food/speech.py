"""A verdict in words, for speech. It never says "safe", and never begins with "yes"."""

from collections.abc import Sequence

from mcp_server.features.food.model.diets import find_diet
from mcp_server.features.food.model.dishes import SUCH_A_DISH, foods_in_name
from mcp_server.features.food.model.verdict import MEAT_WITH_MILK, NO_INGREDIENTS, Conflict, Verdict
from mcp_server.spoken.lists import write_list

_NAMED_IN_FULL = 2


def word_verdict(verdict: Verdict) -> str:
    """The gravest conflicts, then what could not be read or checked, in about 25 words."""
    sentences = [found] if (found := word_conflicts(verdict)) else []
    if verdict.unread:
        sentences.append(_unread(verdict.unread, after_conflict=bool(sentences)))
    elif verdict.left_out:
        doubt = f"I can't tell{' about the rest' * bool(sentences)}"
        sentences.append(f"{doubt}: leaving that out may not be enough. Ask how it's made, or check the label.")
    if verdict.unchecked:
        sentences.append(f"I can't check for {write_list(dict.fromkeys(what for _, what in verdict.unchecked), 'or')}.")
    if not sentences:
        sentences.append(_nothing_found(verdict))
    dislike = next((conflict for conflict in verdict.conflicts if conflict.kind == "dislike"), None)
    if dislike and not verdict.ruled_out:
        sentences.append(f"{dislike.person} doesn't like the {dislike.what}.")
    return " ".join(sentences)


def word_conflicts(verdict: Verdict, *, only_grave: bool = False) -> str:
    """The allergies and diets that came up, if any, with nothing of what could not be read."""
    found = [each for each in verdict.conflicts if (each.rules_out if only_grave else each.kind != "dislike")]
    return " ".join(_conflicts(found))


def word_nothing_saved(names: Sequence[str]) -> str:
    return f"I can't tell for {write_list(names, 'or')}, as I have no allergies or diet saved." if names else ""


def word_whose(verdict: Verdict) -> str:
    """Whose allergen each thing holds, for things that are only being listed. Diets of choice are passed over."""
    things: dict[tuple[str, bool], list[str]] = {}
    for conflict in verdict.conflicts:
        diet = find_diet(conflict.what) if conflict.kind == "diet" else None
        if conflict.kind == "allergy" or (diet and diet.strict):
            things.setdefault((_who(conflict), conflict.certain), []).append(conflict.ingredient)
    return " ".join(
        f"{who}, so {'keep the' if certain else 'check the label on the'} {write_list(dict.fromkeys(named))}"
        f"{' apart' * certain}."
        for (who, certain), named in things.items()
    )


def _conflicts(conflicts: list[Conflict]) -> list[str]:
    gravest: dict[tuple[str, str], Conflict] = {}
    for conflict in conflicts:
        gravest.setdefault((conflict.person, conflict.what), conflict)
    reasons = list(gravest.values())
    sentences = [_conflict(conflict) for conflict in reasons[:_NAMED_IN_FULL]]
    # However many there are, nobody's allergy goes unsaid.
    if rest := reasons[_NAMED_IN_FULL:]:
        sentences.append(f"Also {write_list(dict.fromkeys(f'{other.found} for {other.person}' for other in rest))}.")
    return sentences


def _who(conflict: Conflict) -> str:
    if conflict.kind == "allergy":
        return f"{conflict.person} is allergic to {conflict.what}"
    if conflict.what.startswith("no "):
        return f"{conflict.person} avoids {conflict.what.removeprefix('no ')}"
    return f"{conflict.person} {'eats' if conflict.what in ('halal', 'kosher') else 'is'} {conflict.what}"


def _conflict(conflict: Conflict) -> str:
    who = _who(conflict)
    if conflict.found == MEAT_WITH_MILK:
        return f"{who}, and this has {MEAT_WITH_MILK}."
    if conflict.akin and conflict.food == SUCH_A_DISH:
        return f"{who}, so watch for {conflict.found} in this."
    if conflict.akin:
        return f"{who}, and this has {conflict.food}, so watch for {conflict.found}."
    if conflict.certain and conflict.food in (conflict.found, SUCH_A_DISH):
        return f"{who}, and this has {conflict.found}."
    if conflict.certain:
        return f"{who}, and this has {conflict.found}, in the {conflict.food}."
    return f"{who}, and {conflict.food} often {'have' if _is_plural(conflict.food) else 'has'} {conflict.found}."


def _is_plural(name: str) -> bool:
    return name.endswith("s") and not name.endswith(("ss", "us"))


def _unread(lines: tuple[str, ...], *, after_conflict: bool) -> str:
    # Only the words that were not known, so that a label's own "safe" or "yes" is not read out as a verdict.
    words = [word for word in foods_in_name(lines[0]).unread if word not in ("safe", "yes")][:4]
    first = NO_INGREDIENTS if lines[0] == NO_INGREDIENTS else " ".join(words) or "all that's in it"
    others = len(lines) - 1
    more = f", or {others} other ingredient{'s' * (others > 1)}" if others else ""
    return f"I can't tell{' about the rest' * after_conflict}: I don't know {first}{more}. Check the label."


def _nothing_found(verdict: Verdict) -> str:
    names = [eater.name for eater in verdict.eaters if eater.is_restricted]
    if not verdict.eaters:
        return "I have nobody's allergies or diet to check it against."
    if not names:
        return word_nothing_saved([eater.name for eater in verdict.eaters])
    diets = [diet for eater in verdict.eaters for said in eater.diets if (diet := find_diet(said))]
    who = write_list(names, "or") if len(names) <= 3 else "anyone"
    found = f"I found no listed allergen for {who}"
    if diets:
        found += f", and nothing against {'the diet' if len(set(diets)) == 1 else 'their diets'}"
    if certified := list(dict.fromkeys(diet.name for diet in diets if diet.certified)):
        return f"{found}. Only the label shows whether it's certified {write_list(certified, 'or')}."
    return f"{found}. Brands vary, so check the label."
