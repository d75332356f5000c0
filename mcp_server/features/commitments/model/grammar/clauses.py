"""Speech as Whisper writes it, cut into sentences and then into clauses."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from mcp_server.features.commitments.model.words import DAY_NAME, DETERMINER, is_act
from mcp_server.spoken.contractions import spelt_out
from mcp_server.spoken.words import caseless

_DAY = rf"(?:{DAY_NAME}|tomorrow|tonight)"
_IN_PLAIN_WORDS = [
    (caseless(pattern), plain)
    for pattern, plain in (
        (r"(?<!\bI )(?<!\bwe )\b(said|says|goes|told me|texted),? [\"“][^\"”]*[\"”]?", r"\1 something"),
        (rf"\b{_DAY}, ((no|wait|sorry|or rather|actually|i mean|make that),? )+(on )?(?={_DAY})", ""),
        (r"\blet ((?:my |the )?\w+) know (?=(that )?(i|we)'d\b)", r"told \1 "),
        (r"\b(u+[mh]+|erm?|hmm+|ugh)\b[,.]*|,? \b(you know|i mean|like),|^(you know|i mean|like),", ""),
        (r"\b(i|we|to|the|really|need to|i need to|i have to)(,? \1\b)+", r"\1"),
        (r"\b(i|we)'d(?= (really )?(better|best|promised|told|said|agreed|already|been|forgotten)\b)", r"\1 had"),
        (r"\b(i|we|he|she|they|you|it|that)'d\b", r"\1 would"),
        (rf"\b({_DAY})'s (?=(the|my|our|better|best)\b)", r"\1 is "),
        (r"'s (?=due\b(?! date))", " is "),
        (r"\b(and )?(after that|afterwards|then),? (?=(i|we) )", "then "),
        (r"^(no|oh),? wait\b", "actually"),
        (r"\b(let me not|i do not want to) forget\b", "do not let me forget"),
        (r"\bit is (\w+ )?(important|vital|essential|crucial) (that )?(i|we)\b", r"\4 really must"),
        (r"\b(got|been|was) (roped|talked) into\b|\bended up (promising|agreeing|offering) to\b", "agreed to"),
        (r"\b(i|we) (need|have|have got) to, (well|like|so),? (?=(i|we) )", ""),
        (r"\bhave a (quick )?(word|chat) with\b", "talk to"),
        (r",? what (is it called|do you call it),", ""),
        (r"^even if\b", "although"),
        (r"\bswore to (?=(?-i:[A-Z])|my )", "promised "),
        (r"\bhave still not\b", "still have not"),
        (r"^(before|by) (then|that),? (.+)", r"\3 by then"),
        (r"\b(have )?gotta\b", "have got to"),
        (r"\bgonna\b", "going to"),
        (r"\bwanna\b", "want to"),
        (r"\basked (me |us )?(if|whether) (i|we) (could|would|can)( mind)?\b", "asked me to"),
        (r"\bwhich (i|we) (will|am going to|are going to) do\b", r"and \1 will do it"),
        (rf"\b(it|that) will have to (be|wait (until|till)) (?=(on )?{_DAY})", "I will do it "),
        (r"\bgave (my|our) word to\b", "promised"),
        (r"\bwant to make sure (that )?(i|we)\b", "need to"),
        (r"^(can|would) you believe,? (that )?", ""),
        (r"\bto,", "to"),
        (r"\bi\b", "I"),
        (r" +", " "),
    )
]
_SENTENCE_END = re.compile(
    r"(?<!\bMr\.)(?<!\bMrs\.)(?<!\bMs\.)(?<!\bDr\.)(?<!\bSt\.)(?<!\bProf\.)(?<=[.!?])\s+(?!(?<=[ap]\.m\.\s)[a-z])|\n+"
)
# Whisper closes the sentence when the speaker stops to think.
_CUT_SHORT = re.compile(r"\b(the|my|and|(need|have|got|going) to|I'd|I'll)[.…]+\s+(\w+)")

_PRONOUN = r"(?:i|we|he|she|they|you|there|nobody|everyone|someone)\b"
_FINITE = (
    r"(?:is|are|was|were|has|have|had|will|would|can|could|should|must|does|did|needs|wants|keeps|says|said|told"
    r"|gets|got|went|came|took|made|gave|looks|thinks|expires|closes|starts|ends|runs|comes|leaves|asked|called)\b"
)
_NOUN = r"(?!(?:and|to|that|who|what|i|we|it|if|he|she|they)\b)[\w'.-]+"
_SUBJECT = (
    rf"(?:{_PRONOUN}|(?:it|that|this) (?:\w+ly |just |still )?(?:{_FINITE}|\w+(?:s|ed)\b)"
    rf"|(?:{DETERMINER} (?:{_NOUN} ){{1,3}}|(?-i:[A-Z])[\w'.-]+ (?:(?-i:[A-Z])\w+ )?){_FINITE})"
)
_ASIDE = r"(?:(?:also|then|now|still|really|just|oh|yes|yeah|honestly|apparently|maybe|perhaps|of course),? )*"
_FRONTED = (
    r"(?:(?:(?:on|by|this|next|before|at|over|in|after|first thing|later) (?:the |a )?(?:\w+ ){1,2}?"
    r"|(?:tomorrow|tonight|today|\w+day) (?:morning |afternoon |evening |night )?)(?=(?:i|we) ))?"
)
_NO_SUBJECT = (
    r"(?:(?:needs?|have|has|got|have got|going|promised|forgot) to|must|should|will|told|promised|said"
    r"|(?:agreed|offered|volunteered) to"
    r"|(?:do|can) not (?:let me )?forget|remind me|note to self)\b"
)
_COMMITS = (
    r"(?:i|we) (?:\w+ly |also |still |just |do |now )*"
    r"(?:need|have to|have got|must|should|ought|will|would|had better|am|are|was going|could|might"
    r"|promised|told|owe|never|forgot|have not)\b"
)
_ASKING = "".join(rf"(?<!\b{word})" for word in ("see", "ask", "check", "out", "know", "her", "him", "them", "even"))
_BOUNDARY = re.compile(
    r",? (?P<always>because|'?cause|but|although|unless|otherwise|or else|even though|even if|whereas)\b,? "
    rf"|{_ASKING},? (?P<condition>if) "
    r"|,? (?P<relative>which) "
    rf"|,? (?:and )?(?P<before_subject>so that|so|since|as soon as|as|when|once|while|until|before|after|though|or),? "
    rf"(?={_ASIDE}{_FRONTED}{_SUBJECT})"
    rf"|(?:,? (?P<beside>and|plus|then|so)\b,?|[,;]| ?[—–]| -) ?(?={_ASIDE}{_FRONTED}(?:{_SUBJECT}|{_NO_SUBJECT}))"
    rf"|(?<!\bwhat)(?<!\bhow)(?<!\bwhere)(?<!\bwhether)(?P<within>(?: that)? )(?={_COMMITS})",
    re.IGNORECASE,
)
_TAKES_A_CLAUSE = "".join(
    rf"(?<!\b{word})"
    for words in (
        "and but so or then because if when that what which who how why where whether before after until once while",
        "since as said say says think thinks know told tell ask see check sure out like means hope wish guess her him",
    )
    for word in words.split()
)
# Where a comma would stand, in a transcript that has none.
_FRESH_START = caseless(
    rf"{_TAKES_A_CLAUSE} (?!{_COMMITS})(?=(?:i|we|he|she|they) \w|(?:it|that|there|(?:the|my) \w+) (?:is|are|was"
    r"|were) )"
)
_NO_APOSTROPHE = re.compile(r"(?<!\bmy )(?<!\bthe )\bi(d|ll)(?= (\w+))")
_ONLY_A_LEAD = caseless(
    rf"(?:(?:maybe|perhaps|mainly|on|by|this|next|in the|at the|over the|first thing|{_DAY}|morning|afternoon|evening"
    r"|night"
    r"|week(?:end)?) ?)+"
)
_OPENING = re.compile(
    r"^(?:(?:and|but|so|oh|well|okay|ok|anyway|also|then|plus|right|yeah|alright|because)\b,? ?)*"
    r"(?:(if|unless|when|once|assuming|supposing|suppose|imagine|as long as|in case)\b ?)?",
    re.IGNORECASE,
)
_NEW_SUBJECT = re.compile(
    r"(?i)(\w+,? )?(anyway|oh,? and|by the way|separately|in other news|(one more|another) thing)\b"
)
CONDITIONS = frozenset({"if", "unless", "assuming", "supposing", "suppose", "imagine", "as long as", "in case"})


@dataclass(frozen=True)
class Clause:
    text: str
    link: str
    """What joins it to the one before: a conjunction, "," or, where it stands inside that one, "that"."""
    sentence: int
    is_question: bool
    changes_subject: bool
    """It opens a sentence with "anyway" or the like."""


def sentences_of(text: str) -> list[str]:
    text = _CUT_SHORT.sub(_rejoined, text.replace("’", "'"))
    return [sentence.strip() for sentence in _SENTENCE_END.split(re.sub(r"\.{3}|…", ",", text)) if sentence.strip()]


def clauses_of(text: str) -> list[Clause]:
    """With contractions spelt out, and hesitations and stammers left out."""
    return [
        Clause(words, link, number, _is_a_question(sentence), not at and bool(_NEW_SUBJECT.match(sentence)))
        for number, sentence in enumerate(sentences_of(text))
        for at, (link, words) in enumerate(_cut(_plain(sentence)))
    ]


def _is_a_question(sentence: str) -> bool:
    return sentence.endswith("?") and not re.match(r"(?i)\w+ you believe", sentence)


def _rejoined(found: re.Match[str]) -> str:
    last, following = found[1], found[3]
    goes_on = is_act(following) or not found[2]  # "I don't want to go, but I have to. Tom insists."
    return f"{last} {following.lower() if is_act(following) else following}" if goes_on else found[0]


def _with_apostrophe(found: re.Match[str]) -> str:
    return f"I'{found[1]}" if is_act(found[2]) else found[0]


def _plain(sentence: str) -> str:
    is_run_on = sentence.islower() and not re.search("[,.]", sentence)
    sentence = spelt_out(_NO_APOSTROPHE.sub(_with_apostrophe, sentence))
    for pattern, plain in _IN_PLAIN_WORDS:
        sentence = pattern.sub(plain, sentence)
    sentence = _FRESH_START.sub(", ", sentence) if is_run_on else sentence
    return re.sub(r'["“”()]', "", sentence).strip(" ,.!?")


def _cut(sentence: str) -> Iterator[tuple[str, str]]:
    link, start = "", 0
    for boundary in [*_BOUNDARY.finditer(sentence), None]:
        piece = sentence[start : boundary.start() if boundary else None]
        opening = _OPENING.match(piece)
        assert opening is not None  # every part of it is optional
        link = (opening[1] or link).lower()
        words = piece[opening.end() :].strip(" ,")
        if boundary and boundary.lastgroup in (None, "within") and _ONLY_A_LEAD.fullmatch(words):
            continue  # "Tomorrow, I must ring him" is one clause
        if words:
            yield link, words
        if boundary:
            start = boundary.end()
            if words or link not in CONDITIONS:
                kind = boundary.lastgroup
                link = "," if kind is None else ("that" if words else link) if kind == "within" else boundary[kind]
