"""The slots of memory's sentences. Most take a whole sentence, and refuse it unless it is clearly memory's."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from mcp_server.core.readers import Reader, Scene
from mcp_server.features.memory import facts
from mcp_server.features.memory.asking import read_enquiry
from mcp_server.features.memory.claims import Claim
from mcp_server.features.memory.grammar import KIN, evened, is_food, read_who
from mcp_server.features.memory.keywords import DETAILS, keywords
from mcp_server.features.memory.telling import (
    Telling,
    about,
    asks_to_be_kept,
    can_be_checked,
    is_a_liking,
    read_telling,
)
from mcp_server.features.people import MEDICAL, SOMEONE, person_key
from mcp_server.spoken.lists import read_items
from mcp_server.spoken.words import fold

_QUESTION = re.compile(
    r"(where(abouts)?|what|when|who|whose|which|how|why|is|are|am|does|do|did|has|have|can|should|any)\b", re.IGNORECASE
)
_NO_STATEMENT = re.compile(r"(to|me|about|if|whether|not to|this|something)\b", re.IGNORECASE)
_WHOSE_ALLERGY = re.compile(r"(\w+'s|my|our|the|all)( \w+){0,2} (allerg(y|ies)|restrictions)", re.IGNORECASE)
_A_COMMAND = re.compile(r"(then )?(add|put|set|start|remind|what)\b", re.IGNORECASE)
_SOMEBODY = re.compile(r"i|me|we|us|we all|everyone|everybody|anyone|all of us|the (kids|family)")
_ASKS_ELSEWHERE = re.compile(
    r"\b(nearest|closest|nearby|best|can i (buy|get|watch)|order|delivery|you|calendar|schedule|events?|timers?|list"
    r"|reminders?|recipes?|today|tonight|tomorrow|yesterday|right now)\b",
    re.IGNORECASE,
)


_read_telling = lru_cache(maxsize=32)(read_telling)  # several readers try the same few spans


def _names(scene: Scene) -> Sequence[str]:
    return scene.vocabulary.get("person", ())


def _telling(words: str, scene: Scene) -> Telling:
    return _read_telling(words, scene.now, tuple(_names(scene)))


def _statement(words: str, scene: Scene) -> bool:
    """What may follow "remember". "Remember to ..." is a reminder, and "remember where ..." a question."""
    plain = evened(words)
    if _QUESTION.match(plain) or _NO_STATEMENT.match(plain) or re.match(r"that\b", plain, re.I):
        return False
    is_just_names = all(read_who(part) for part in read_items(plain))
    return bool(_telling(words, scene).claims) or (len(plain.split()) >= 3 and not is_just_names)


def _is_plain(claim: Claim, scene: Scene) -> bool:
    """Neither "pizza is vegetarian" nor "Dad is allergic to housework"."""
    is_known = claim.who.name in _names(scene)
    if claim.kinds == ("allergy",):
        return not claim.holds or can_be_checked(claim.what)
    if not claim.holds or is_a_liking(claim):
        return is_known or (claim.who.name == SOMEONE and "dislike" not in claim.kinds and len(claim.kinds) < 4)
    return is_known or bool(claim.who.relation) or not is_food(claim.who.name)


def _restriction(words: str, scene: Scene) -> bool:
    telling = _telling(words, scene)
    if not telling.claims or not all(_is_plain(claim, scene) for claim in telling.claims):
        return False
    if all(map(is_a_liking, telling.claims)):
        return telling.corrects
    return telling.fact is None or telling.fact.kind != "note"


def _remark(words: str, scene: Scene) -> bool:
    """Where something is kept, a correction, or an allergy with more said after it."""
    telling = _telling(words, scene)
    if held := [claim for claim in telling.claims if claim.holds]:
        is_medical = all(claim.kinds[0] in MEDICAL and _is_plain(claim, scene) for claim in held)
        return is_medical and not _A_COMMAND.match(telling.words)
    if not (fact := telling.fact) or _QUESTION.match(telling.words):
        return False
    is_known = any(facts.same_subject(fact.subject, each) for each in scene.vocabulary.get("fact", ()))
    is_bare_name = fact.subject in _names(scene) or not keywords(fact.subject)
    if is_known and not is_bare_name and (fact.kind == "place" or telling.corrects):
        return True
    return facts.is_worth_keeping(fact, telling.words, _names(scene))


def _doubtful(words: str, scene: Scene) -> bool:
    """Perhaps meant to be kept: a password, a birthday, an illness, or an allergy to something unheard of."""
    telling = _telling(words, scene)
    if _QUESTION.match(evened(words)) or _remark(words, scene):
        return False
    if any(claim.holds and claim.kinds == ("allergy",) for claim in telling.claims):
        return True
    fact = telling.fact
    if fact and facts.whose_condition(fact):
        return True
    is_owned = fact and re.match(r"(the|my|our|\w+'s) ", fact.subject, re.I) and len(fact.subject.split()) <= 5
    return bool(fact and is_owned and facts.has_one_value(fact) and re.search(r" (is|are) ", fact.text))


def _follow_up(words: str, scene: Scene) -> bool:
    """ "Actually it's in the shed", or "she's vegetarian too"."""
    if (filled := about("Robin", words)) == evened(words):
        return False
    telling = read_telling(filled, scene.now, ["Robin"])
    if telling.fact is None or telling.fact.kind == "medicine":
        return True
    return telling.corrects and not re.search(r"\b(fine|okay|ok|not|right|wrong|good|matter)\b", telling.words)


def _enquiry(words: str, scene: Scene) -> bool:
    plain = evened(words)
    enquiry = read_enquiry(plain, ())
    if not enquiry or not (_QUESTION.match(plain) or _WHOSE_ALLERGY.fullmatch(plain)):
        return False
    if re.search(
        r"\b(recipes?|allergens|dish|meal|make|cook|restaurants?|in (it|this|that)|an? allergy mean)\b", plain, re.I
    ):
        return False
    if enquiry.strangers:
        return read_who(enquiry.strangers, _names(scene)) is not None and (
            _names_someone(plain, scene)
            or enquiry.noun == "allergy"
            or not enquiry.what
            or enquiry.noun == "intolerance"
        )
    return bool(re.search(r"\b(who|any(one|body)?|every(one|body)|allerg\w+|restrictions)\b", plain, re.I)) or (
        enquiry.is_about_me or _names_someone(plain, scene)
    )


def _names_someone(words: str, scene: Scene) -> bool:
    asked = set(keywords(words))
    return any((name := set(keywords(each))) and name <= asked for each in _names(scene)) or bool(asked & KIN)


def _touches_memory(words: str, scene: Scene) -> bool:
    asked = set(keywords(words))
    return _names_someone(words, scene) or any(asked & set(keywords(s)) for s in scene.vocabulary.get("fact", ()))


def _remembered(words: str, scene: Scene) -> bool:
    return not _NO_STATEMENT.match(words) and _touches_memory(words, scene)


def _question(words: str, scene: Scene) -> bool:
    """Any question that is about this household rather than the world."""
    plain = evened(words)
    if not _QUESTION.match(plain) or not keywords(plain) or _ASKS_ELSEWHERE.search(plain):
        return False
    if re.match(r"(can|should|do not|have an?|how (to|about))\b", plain, re.I):
        return False
    is_where = re.match(r"where\w* (is|are|did|do|does|have) (the|my|our|i|we|\w+'s)\b", plain, re.I)
    is_ours = re.match(r"who .*\b(my|our) |wh\w+ (is|are) (our|\w+'s|(in|under|behind) the)\b", plain, re.I)
    is_a_detail = re.match(r"wh\w+ is (the|my)\b", plain, re.I) and keywords(plain)[-1] in DETAILS
    is_a_medicine = "medicine" in keywords(plain) and re.search(r"\b(takes?|on)\b", plain)
    return bool(is_where or is_ours or is_a_detail or is_a_medicine) or _touches_memory(plain, scene)


def _answerable(words: str, scene: Scene) -> bool:
    """A question about nothing but the subject of a saved fact, which no other feature can have a better claim to."""
    asked = set(keywords(words)) - {word for name in _names(scene) for word in keywords(name)}
    is_saved = asked and any(asked <= set(keywords(subject)) for subject in scene.vocabulary.get("fact", ()))
    is_place = re.match(r"where", words, re.I)
    return bool(is_saved and (is_place or asked & DETAILS) and _question(words, scene))


def _likely_question(words: str, scene: Scene) -> bool:
    """ "Where's my passport" is memory's even with nothing saved. "Where's my appointment" is not.

    So is any question that touches a saved subject and no event.
    """
    asked = set(keywords(words))
    is_event = any(asked & set(keywords(title)) for title in scene.vocabulary.get("event", ()))
    asked -= {word for name in _names(scene) for word in keywords(name)}
    is_saved = any(asked & set(keywords(subject)) for subject in scene.vocabulary.get("fact", ()))
    is_where = re.match(r"where", words, re.I) and not facts.NOT_KEPT.search(evened(words))
    return bool((is_where or is_saved) and not is_event and _question(words, scene))


def _forgettable(words: str, scene: Scene) -> bool:
    if re.match(r"to\b|(about )?(it|that|this)$", words, re.I):
        return False
    return _touches_memory(words, scene) or bool(re.match(r"(where|that|what i|my|\w+'s) |.*allerg", words, re.I))


def _eater(words: str, scene: Scene) -> bool:
    return bool(_SOMEBODY.fullmatch(fold(words))) or all(
        (who := read_who(part, _names(scene)))
        and (who.name in _names(scene) or not part.endswith("s") or part.istitle())
        for part in read_items(words) or [""]
    )


def _speaker(words: str, scene: Scene) -> str | None:
    who = read_who(re.sub(r"^(I am|this is|it is|my name is|me,) ", "", evened(words), flags=re.I), _names(scene))
    return who.name if who and who.name != SOMEONE else None


def _if(test: Callable[[str, Scene], bool], *, strict: bool = True, max_words: int = 60) -> Reader:
    return Reader(lambda words, scene: words if test(words, scene) else None, strict, max_words)


READERS = {
    "statement": _if(_statement, strict=False, max_words=80),
    "signed_off": _if(lambda words, scene: asks_to_be_kept(words) and _statement(words, scene)),
    "restriction": _if(_restriction),
    "remark": _if(_remark),
    "doubtful_remark": _if(_doubtful, strict=False, max_words=20),
    "follow_up": _if(_follow_up, max_words=25),
    "enquiry": _if(_enquiry, max_words=16),
    "answerable": _if(_answerable, max_words=14),
    "likely_question": _if(_likely_question, max_words=14),
    "household_question": _if(_question, strict=False, max_words=20),
    "remembered": _if(_remembered, strict=False, max_words=20),
    "forgettable": _if(_forgettable, strict=False, max_words=25),
    "saved_subject": _if(
        lambda words, scene: any(facts.same_subject(words, each) for each in scene.vocabulary.get("fact", ())),
        max_words=8,
    ),
    "housemate": _if(lambda words, scene: person_key(words) in map(person_key, _names(scene)), max_words=3),
    "eater": _if(_eater, strict=False, max_words=6),
    "speaker": Reader(_speaker, strict=False, max_words=6),
}
