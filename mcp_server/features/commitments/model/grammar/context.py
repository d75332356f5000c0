"""A clause's context: "I told her" makes it a pledge, and "I wish" or "if" makes it none."""

import re
from collections.abc import Sequence
from dataclasses import replace

from mcp_server.features.commitments.model.grammar.clauses import CONDITIONS, Clause
from mcp_server.features.commitments.model.grammar.modality import Force, Frame, bidding, frame_of
from mcp_server.features.commitments.model.grammar.pronouns import people_in
from mcp_server.features.commitments.model.words import DETERMINER
from mcp_server.spoken.words import caseless

_GAVE_WORD = caseless(
    r"(?:^|\b(?:i|we) )(?:(?:have|had|did|also|just|already|even|\w+ly) )*"
    r"(?:(?:told|tell|promised?|assured|texted)(?: (?P<person>.+))?|(?:said|swore|agreed)(?: to (?P<to>.+)| yes| that)?"
    r"|gave (?P<given>.+) my word)$"
)
_UNREAL = caseless(
    r"\b(wish|hope|hoping|hopefully|wonder|wondering|doubt|dreamt?|dreamed|imagine|pretend|maybe|perhaps|possibly"
    r"|ideally|not (think|sure|know|believe|feel|mean|say|saying|like|tell|promise)|no way|never (said|told|promised)"
    r"|thought|joked|afraid|worried|scared|bet|whether|used to|as if|part of me|if)\b"
)
_ADVICE = caseless(r"^(?!i\b|we\b).*\b(says?|said|thinks?|reckons?|suggested|suggests|telling me|told me|saying)$")
_SOME_DAY = caseless(
    r"\b(some ?day|one day|one of these (days|years)|in (another|my next) life|when (i|we) (retire|win|am rich|grow)"
    r"|(every|each) (single )?(day|morning|night|time|week)|always|usually|these days|all the time"
    r"|from now on|anymore)\b"
)
_HEADING = caseless(r"^(\w+ ){0,3}(things|jobs|tasks|errands|to-?dos?|list|plan)( (for|to do|on)( \w+){0,2})?$")
_GAP = caseless(rf"\b({DETERMINER} (?:[\w'-]+ ){{0,2}}[\w'-]+)$")
_QUOTES_ANOTHER = caseless(r"(he|she|they) (said|says|goes|was like)")
_LACKS_AN_OBJECT = re.compile(r"\w+( up| out| off| back| in)?( (by|on|before|from) .*| tomorrow)?")


def frame_at(clauses: Sequence[Clause], at: int) -> Frame | None:
    """The frame of this clause, unless those round it make it unreal, or another's."""
    clause = clauses[at]
    frame = frame_of(clause.text)
    if frame is None and clause.link == "":
        frame = bidding(clause.text, is_listed=at > 0 and bool(_HEADING.search(clauses[at - 1].text)))
    return frame and _in_its_place(frame, clauses, at)


def _in_its_place(frame: Frame, clauses: Sequence[Clause], at: int) -> Frame | None:
    clause = clauses[at]
    before = [each for each in clauses[max(at - 6, 0) : at] if each.sentence == clause.sentence]
    after = next((each for each in clauses[at + 1 : at + 2] if each.sentence == clause.sentence), None)
    governor = before[-1].text if before and clause.link in ("that", ",", "which") else ""
    if clause.link in CONDITIONS | {"when", "or", "otherwise", "or else", "until", "before", "while", "so that"}:
        return None
    if (clause.is_question and after is None and "remind" not in frame.middle.lower()) or _is_supposed(clause, before):
        return None
    is_quoted = clause.link == "," and _QUOTES_ANOTHER.fullmatch(governor)
    if is_quoted or (not frame.has_subject and before and not _is_the_speakers(before)):
        return None
    if gave_word := _word_given(clause, before):
        if frame.force in (Force.REPORTED, Force.INTENT, Force.DUTY):
            person = gave_word["person"] or gave_word["to"] or gave_word["given"] or ""
            frame = replace(frame, force=Force.PLEDGE, person=person)
    elif (clause.link == "that" or len(governor.split()) <= 2) and _makes_unreal(governor, frame):
        return None
    if frame.force == Force.REPORTED and "going to" in frame.middle:
        frame = replace(frame, force=Force.LOOSE_END)
    if frame.force == Force.REPORTED or _UNREAL.search(f"{frame.lead} {frame.middle}"):
        return None
    if frame.force == Force.INTENT:
        hedged = re.search(r"(will|am|are) (most )?(probably|likely)|probably (will|going)", frame.middle)
        if hedged or (after and (after.link in CONDITIONS or _SOME_DAY.search(f"{after.link} {after.text}"))):
            return None
    fronted = governor if len(governor.split()) <= 5 and not re.search(r"\b(I|we|is|was|had)\b", governor) else ""
    frame = replace(frame, lead=f"{fronted} {frame.lead}".strip()) if not gave_word else frame
    if frame.force != Force.PLEDGE and _SOME_DAY.search(f"{frame.lead} {clause.text}"):
        return None
    if clause.link in ("that", "which") and _LACKS_AN_OBJECT.fullmatch(frame.act):
        if gave_word or not (gap := _GAP.search(governor)):  # "there's a form I have to sign"
            return frame
        verb, _, rest = frame.act.partition(" ")
        return replace(frame, act=f"{verb} {re.sub('^an? ', 'the ', gap[1].lower())} {rest}".strip())
    return frame


def _makes_unreal(governor: str, frame: Frame) -> bool:
    """After "the doctor said", "I have to" still binds, and "I should" is only advice."""
    is_an_order = frame.force == Force.DUTY and not re.match(r"(?i)every(one|body)|people", governor)
    return bool(_UNREAL.search(governor) or (_ADVICE.search(governor) and not is_an_order))


def _word_given(clause: Clause, before: Sequence[Clause]) -> re.Match[str] | None:
    """ "I told Sam", if the clause is what was told: straight after it, or after "I'd cook and"."""
    for earlier in reversed(before):
        if (found := _GAVE_WORD.search(earlier.text)) and clause.link in ("that", ","):
            return found
        if clause.link != "and" or not re.match(r"(?i)(i|we) would", clause.text):
            return None
        clause = earlier
    return None


def _is_supposed(clause: Clause, before: Sequence[Clause]) -> bool:
    """Whether it is what would follow from an "if" that opened the sentence, or this part of it."""
    for earlier in reversed(before):
        if clause.link in ("but", "so", "because"):
            return False
        if earlier.link in CONDITIONS or _SOME_DAY.search(f"when {earlier.text}" * (earlier.link == "when")):
            return not re.match(r"(?i)(i am (being )?honest|anything|nothing else)", earlier.text)
        clause = earlier
    return False


def _is_the_speakers(before: Sequence[Clause]) -> bool:
    """Whose a clause with no subject is: "Tom is away and must renew it" is Tom's."""
    latest = before[-1].text
    another = re.match(r"(?i)(he|she|they)\b", latest) or any(latest.startswith(each) for each in people_in(latest))
    return not (another or re.match(r"(?i)my \w+ (is|has|was)", latest))
