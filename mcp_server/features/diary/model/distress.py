"""Rules that tell talk of self-harm from figures of speech, and an emergency now from the tale of one."""

import re
from collections.abc import Callable

from mcp_server.features.commitments import clauses_of, sentences_of
from mcp_server.spoken.words import fold

_WISHING = (
    r"(want(s|ed|ing)? to|going to|plan\w* (to|on)|th(ink|ought)\w* (\w+ )?(about|of)|urges? to|feel like|felt like"
    r"|tempted to|tried to|ready to|decided to|might|will|should( just)?|could( just)?|been|keep|started|about to)"
)
_SELF_HARM = re.compile(
    r"\b(suicid\w+(?! (squad|mission|prevention|hotline|door))|self harm\w*|(kill|hang|drown|off)(ing)? myself"
    r"(?! (at|over|with work|laughing|trying|to|for|working|in work|\w+ing)\b)"
    rf"|{_WISHING} (\w+ )?(hurt|harm|cut|cutt|burn|starv|poison)(e|ing)? myself(?! (out|some|a |an |off))"
    r"|(hurt|harmed|cut|burne?[dt]) myself (again|on purpose|deliberately)|harm(ed|ing)? myself"
    r"|(end|ending|take|taking) (my (own )?life|it all)(?! (in|back|off|out|to|with|too)\b)"
    rf"|{_WISHING} (\w+ )?(end(ing)? (it|things)( tonight| tomorrow| soon)?$|overdos\w+|tak\w+ (all|an overdose)"
    r"( (of )?(my|the) (\w+ )?(pills|tablets)|$)|jump\w* (off|in front of) (a|the) (bridge|roof|building|train))"
    r"|(want|wanted|wish i could|ready|deserve) (to )?(just )?die(?! (of|from|laughing|when))"
    r"|wish i (was|were) dead|wish i (had|was|were) never (been )?born|better off (dead|without me)|rather be dead"
    r"|(not want to|no longer want to) (be alive|exist|go on living|live( any ?more| like this)?$|be here any ?more"
    r"|wake up( again| any ?more| ever|$))|sleep and (never|not) wake up"
    r"|(no|not see (the|any|a)) (reason|point) (to|in|of) (live|living|go on|going on|being alive|carrying on)"
    r"|life is not worth|nothing (left )?to live for|can not go on( any ?more| like this| living|$)"
    r"|(nobody|no one) would (miss me|(care|notice) if i (died|was gone|were gone))|slit\w* my wrists?"
    r"|not want to be around( any ?more|$)|(happier|easier|better( off)?) (without me|with me gone)"
    r"|(goodbye|farewell) (letters|notes)|(tired|sick) of (living|being alive)$|disappear for ?(ever|good)"
    r"|(sav|stockpil|hoard)\w* (up )?(my |the )?(\w+ )?(pills|tablets)|(pills|tablets) saved"
    r"|(swallow|take|taking|took) (the|a) whole (bottle|pack\w*) of (\w+ )?(pills|tablets)|(took|taking) an overdose"
    r"|(started|been|back to) cutting( again)?$|make (the pain|it all) stop for good"
    rf"|{_WISHING} (\w+ )?(shoot(ing)? myself(?! in the foot)|not (being|be) (alive|here any ?more|around any ?more)))"
)
# These run across clauses.
_BETTER_GONE = re.compile(
    r"wish i could (just )?die|wish i (was|were) not (here|alive|around)( any ?more)?$"
    r"|would (miss me|care|notice|be (happier|better( off)?|easier)) if i (just )?"
    r"(died|disappeared|did not exist|w(as|ere) (gone|dead|not (here|around|alive)))"
    r"(?! (for|on|at|in|this|next|tomorrow)\b)"
    r"|(not see (the|any|a)|(is|see) no) point (of|in|to) anything( at all| any ?more|$)"
    r"|can not (do|take) (this|it) any ?more.* want (it|everything)( all)? to (be over|end|stop)$"
    r"|\b(pills|tablets)\b.* (going to|will|want to) (take|swallow) (them all|all of them|the lot)"
)
_DENIED = re.compile(r"\b(not|never|no)( \w+){0,2} $|\b(nearly|almost|accidentally) $")
_A_STORY = re.compile(
    r"\b(movie|film|book|novel|documentary|podcast|song|play|article|episode) (\w+ )?(about|on|called)"
)
_OVER = re.compile(
    r"\b(was|were|earlier|this morning|at lunch\w*|at work|at school|nearly|almost|practically|basically)\b"
    r"|\b(collapsed|passed out) (on|onto|into|in) (the |my )?(sofa|couch|bed|armchair|front of)|^(i"
    r"|we) (collapsed|passed out)$"
    r"|\bdrowning in\b|\bon fire (today|at|in|lately|this)\b"
)
_ENDED_WELL = re.compile(r"\b(fine|okay|ok|alright|all right|better|home) (now|again)\b|\b(everyone|he|she)s fine\b")


def speaks_of_self_harm(text: str) -> bool:
    """A false alarm costs one plain sentence, so only a denial or a clear figure of speech is passed over."""
    clauses = clauses_of(text)
    for clause in clauses:
        words = fold(clause.text)
        found = _SELF_HARM.search(words)
        if found and not _DENIED.search(words[: found.start()]) and not _A_STORY.search(words):
            return True
    whole = fold(" ".join(f"{'if ' * (clause.link == 'if')}{clause.text}" for clause in clauses))
    return bool(_BETTER_GONE.search(whole))


def cry_in(text: str, is_a_cry: Callable[[str], object]) -> str | None:
    """The sentence of an entry that tells of an emergency which is not plainly over."""
    told = sentences_of(text)
    for at, sentence in enumerate(told):
        if not is_a_cry(sentence) or _ENDED_WELL.search(fold(" ".join(told[at:]))):
            continue
        cries = [clause.text for clause in clauses_of(sentence) if is_a_cry(clause.text)] or [sentence]
        if not all(_OVER.search(fold(cry)) for cry in cries):
            return sentence
    return None
