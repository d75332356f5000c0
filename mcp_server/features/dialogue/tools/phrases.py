"""Tools for what Trivet did not understand lately, and for the household's own ways of saying things."""

from mcp_server.core.call import Call
from mcp_server.core.callers import PEOPLE
from mcp_server.core.replies import Blank, Question, Refusal, Reply, Step, ask
from mcp_server.core.secrecy import tells_a_secret
from mcp_server.core.tools import Text, tool
from mcp_server.features.dialogue import store
from mcp_server.language.words import wording
from mcp_server.spoken.words import counted

VIEW = Step("get_phrases")
LATELY_SECONDS = 14 * 86_400
MOST_MISSES, MOST_PHRASES = 20, 200


@tool("Misses and phrases", "reads", card="phrases", roles=PEOPLE)
def get_phrases(call: Call) -> Reply:
    """What Trivet did not understand in the last two weeks, and the phrases that it has been taught."""
    taught, missed = store.phrases(call.db), store.misses(call.db, call.instant - LATELY_SECONDS)
    latest = {wording(said): said for said in missed if wording(said) not in (each[0] for each in taught)}
    misses = list(latest.values())[:MOST_MISSES]
    speech = f"I missed {counted(len(misses), 'thing')} lately, and know {counted(len(taught), 'phrase')} of yours."
    return Reply(speech, {"misses": misses, "phrases": [{"said": said, "meant": meant} for _, said, meant in taught]})


@tool("Teach a phrase", "changes", card="phrases", roles=PEOPLE)
def teach_phrase(call: Call, said: Text, meant: Text = "") -> Reply:
    """From now on, take one sentence as another. What it asks for still needs any approval that it would have.

    Args:
        said: The household's own words.
        meant: The same request in words that Trivet understands.
    """
    if not wording(said):
        raise Refusal("Tell me the words that you would like to say.", code="invalid")
    if not meant:
        return ask(Question("What should I do when you say that?", blank=Blank("text", "meant", call.step)))
    if tells_a_secret(said) or tells_a_secret(meant):
        raise Refusal("A phrase can't hold a code or a password.", code="invalid")
    if not _is_a_request(call, meant):
        raise Refusal(f"I don't understand “{meant}” either. Say it as you would ask me for it.", code="invalid")
    if sum(each != wording(said) for each, _, _ in store.phrases(call.db)) >= MOST_PHRASES:
        raise Refusal(f"I can learn {MOST_PHRASES} phrases at most. Remove one first.")
    store.teach(call.db, said, meant)
    return Reply(f"Okay. When you say “{said}”, I'll take it as “{meant}”.", view=VIEW, did=f"learning “{said}”")


@tool("Remove a phrase", "changes", card="phrases", roles=PEOPLE)
def remove_phrase(call: Call, said: Text) -> Reply:
    """Stop taking a sentence as another."""
    if not store.remove(call.db, wording(said)):
        raise Refusal(f"Nobody has taught me “{said}”.", code="not_found")
    return Reply(f"Okay, I've unlearned “{said}”.", view=VIEW, did=f"unlearning “{said}”")


def _is_a_request(call: Call, words: str) -> bool:
    """A bare yes is none: a phrase must not become a way to approve things."""
    frames = [request[0] for request in call.catalogue.understander.requests(words)]
    return bool(frames) and not any(frame.intent.startswith(("none", "answer.", "same")) for frame in frames)
