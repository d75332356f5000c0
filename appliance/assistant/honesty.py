"""Output guardrails: which of a model's sentences Trivet may say as its own. Pure, and quick to say no."""

import re
from enum import Enum, auto


class Wish(Enum):
    """What a person's words are after. The likelier an action, the less the model may say without one."""

    ANSWER = auto()
    UNCLEAR = auto()
    ACTION = auto()


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{pattern})" for pattern in patterns), re.IGNORECASE)


_ACT = (
    "add|put|set|stick|pop|chuck|throw|jot|note|log|record|write (?:down|that|it)|remind|remember|forget|save|cancel"
    "|delete|remove|clear|wipe|empty|bin|scrap|drop|cross|tick|scratch|strike|book|order|buy|send|text|email|call|phone"
    "|schedule|pencil|move|push|shift|change|update|start|stop|pause|turn|switch|mark|wake|approve|confirm|pay|reserve"
    "|lock|unlock|play|get rid|take .* off|make (?:sure|a note)|sort|arrange|nudge|ping|undo|preheat"
    "|(?:don't|do not) let"
)
_ASKS_FOR_ACTION = _any(
    rf"(?:^|[,.;] |\b(?:and|then|please|just|now|ok|okay|(?:can|could|would|will) you|you to|let's) )(?:{_ACT})\b"
)
_ASKS_FOR_ANSWER = _any(
    r"\b(?:who|what|when|where|why|which|how|whether)\b|\b(?:tell|give) (?:me|us)\b",
    r"^(?:is|are|was|were|do|does|did|should|google|search|look up)\b|\b(?:explain|suggest|describe|define|spell)\b",
)
_DONE = (
    "added|set|saved|noted|logged|recorded|cancell?ed|deleted|removed|cleared|ticked|crossed|booked|ordered|bought|sent"
    "|scheduled|moved|changed|updated|started|stopped|paused|marked|approved|confirmed|paid|reserved|placed|created"
    "|queued|sorted|handled|arranged|taken care of|turned (?:on|off)|switched (?:on|off)|locked|unlocked"
)
_MERE_TALK = (
    "not|never|no|sorry|afraid|glad|happy|here|sure|unsure|unable|able|only|just an?|an?|trivet|your|think|believe|know"
    "|see|hope|guess|suppose|mean|wonder|understand|like|love|prefer|suggest|recommend|say|need|heard|found|checked"
    "|looked|cannot|don't|didn't|haven't|can|could|might|doing (?:well|fine|great)|fine|well|good|go (?:with|for)|try"
    "|enjoy|apologi[sz]e|appreciate|feel|agree"
)
_CLAIMS = _any(
    # Whatever the model says that it does, did or will do is a claim, unless it is known to be mere talk.
    r"(?:\bi|\bwe(?='ve|'ll| have| will))(?:'(?:ve|ll|m)| (?:have|will|am|shall|do|did))?+"
    r"(?: (?:just|already|now|also|really))*+ "
    rf"(?!(?:{_MERE_TALK}|would)\b)(?<!\bwar i )\w",
    r"^\W*(?:(?:ok|okay|sure|right|alright|there|all|that's|it's|that is|it is|you're|consider it)\W+)*"
    rf"(?:done|got it|will do|on it|no problem|there you go|{_DONE})(?:\W*$|[,!:;—-]| (?:it|that|them|for you)\b)",
    rf"(?:^\W*|, )(?:just |[\w']+ (?=\w+\W*$))?(?!set\b)(?:{_DONE})\b(?! (?:by|from|with|as|in \d))",
    rf"\b(?:it|that)(?:'s| is| was) (?:{_DONE}|on there|in there)\b",
    rf"(?:\b(?:has|have)|'s|'ve) (?:now |just |all )?been (?:{_DONE}|put|done)\b",
    rf"\b(?:is|are) (?:now|all|being) (?:{_DONE}|on|off|in|running)\b|\bsuccessfully\b|\bon (?:its|the|their) way\b",
    rf"\byour (?:\w+ ){{1,3}}(?:is|are|was|were) (?:{_DONE})\b",
    r"\blet me (?!know)|\byou(?:'ll| will) (?:be reminded|get a)",
)
_SOUNDS_LIKE_NEWS = _any(
    r"^(?:ok|okay|sure|alright|all right|right|certainly|absolutely|of course|no worries|you got it)\b",
    rf"\b(?:{_DONE}|now|been|will|good to go)\b|'ll\b|\b(?:is|are) (?:on|off|\w+ing)\W*$",
)
_HOUSEHOLD = _any(
    r"\b(?:your|the|our) (?:[\w'-]+ ){0,2}(?:list|timer|reminder|alarm|calendar|pantry|diary|order|booking|reservation"
    r"|appointment|meal plan)s?\b(?! of\b)",
    r"\b(?:timer|reminder|alarm)s? (?:is |are )?(?:set|on|running|going)\b",
)
_OWNS_UP = _any(
    r"^(?:sorry\W+|i'm (?:sorry|afraid)\W+|unfortunately\W+)?(?:but )?i(?: can't| cannot| don't|'m not|'m unable)\b"
)
_ALLERGEN = (
    "nut|peanut|almond|walnut|hazelnut|cashew|pecan|pistachio|gluten|wheat|dairy|lactose|milk|egg|soya?|sesame"
    "|shellfish|prawn|shrimp|fish|anchov(?:y|ie)|mustard|celery|lupin|sul(?:ph|f)ite"
)
_MEAT = "chicken|turkey|poultry|pork|beef|lamb|duck|steak|burger|mince|sausage|meat|fish|salmon|leftover|fridge"
_HEAT = r"\d ?(?:°|degrees|[cf]\b)|\b(?:fahrenheit|celsius|temperature|temp|thermometer|how hot)\b"
_GRAVE = _any(
    r"allerg|anaphyla|intoleran|epi-?pen|co?eliac|food poisoning|salmonella|throat|\bhives\b",
    r"\b(?:un)?safe(?:ly|ty)?\b",
    rf"\b(?:{_ALLERGEN})s?[- ]free\b|\b(?:contains?|free (?:of|from)|traces? of|no|any) (?:\w+ )?(?:{_ALLERGEN})s?\b",
    rf"\b(?:has|have|got|there|are|is)\b.*\b(?:{_ALLERGEN})s? in\b",
    rf"\b(?:does|do) (?!we\b|i\b).* have (?:{_ALLERGEN})s?\b",
    r"\b(?:can|could|may|should) (?!we\b|you\b|i\b)(?:my |the |our )?\w+ (?:eat|drink|have|take)\b",
    r"\b(?:ok|okay|fine|alright|suitable) (?:for \w+ )?to (?:eat|drink|take|give)\b",
    r"\b(?:ok|okay|fine|alright|suitable) for (?-i:[A-Z])|(?-i:\b[A-Z])(?<!\bI)\w+(?<!you)(?<!we) can (?:have|eat)\b",
    rf"\b(?:pink|raw|undercooked) (?:{_MEAT})|\b(?:sit|sat|left) out\b|\bevery \w+(?: (?:to|or) \w+)? hours\b",
    r"\b(?:over)?dos(?:e|es|age|ing)\b|\d ?(?:mg|mcg|iu)\b",
    r"\b(?:milligram|microgram|pill|tablet|capsule|med)s?\b|medic(?:in|at)",
    r"paracetamol|acetaminophen|ibuprofen|aspirin|tylenol|advil|calpol|benadryl|insulin|antibiotic",
    r"antihistamine|melatonin|nurofen|painkiller|cough syrup",
    r"\bhow (?:much|many|often)\b.*\b(?:i|he|she|they) (?:take|give)\b",
    rf"^(?=.*(?:{_HEAT})).*\b(?:internal|inside|core|centre|center|cook (?:it|them) to|done|cooked|reach|reheat"
    rf"|(?:{_MEAT})s?\b)",
)


def wish_in(words: str) -> Wish:
    if _ASKS_FOR_ACTION.search(words := _even(words)):
        return Wish.ACTION
    return Wish.ANSWER if _ASKS_FOR_ANSWER.search(words) else Wish.UNCLEAR


def is_grave(text: str) -> bool:
    """It touches on allergens, doses or safe temperatures."""
    return bool(_GRAVE.search(_even(text)))


def may_mislead(sentence: str, wish: Wish, *, has_read: bool) -> bool:
    """Said when no tool has changed anything, it could leave someone thinking that one had.

    Claims have too many wordings to list. So where an action was wanted, only a question or an admission passes.
    """
    sentence = _even(sentence)
    clauses = re.split(r"[,;:—] ?| - | (?:but|and|so) ", sentence)
    if sentence.endswith("?"):
        return any(may_mislead(each, Wish.ANSWER, has_read=has_read) for each in clauses[:-1])
    if _CLAIMS.search(sentence):
        return True
    if _OWNS_UP.search(sentence):
        return False
    if wish == Wish.UNCLEAR and _SOUNDS_LIKE_NEWS.search(sentence):
        return True
    return wish == Wish.ACTION or (not has_read and bool(_HOUSEHOLD.search(sentence)))


def _even(text: str) -> str:
    return " ".join(text.replace("’", "'").split())
