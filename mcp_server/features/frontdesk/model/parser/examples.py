"""A question that no cue spots, found by its likeness to the messages in `examples.yaml`.

Only those kinds are guessed that carry no value to be misread, and that the desk never agrees to.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import yaml

from mcp_server.features.frontdesk.model.actions import Action, Kind
from mcp_server.features.frontdesk.model.parser.text import DATA, cue, language_of, plain
from mcp_server.language import embeddings

ALIKE, ALIKE_IF_IT_ASKS = 0.62, 0.42
"""A bare statement is most often only news, so it must be much closer."""
MARGIN = 0.05
"""By how much it must be more like a request than like any harmless message."""


async def with_a_guess(models: Path, message: str, by_rules: Sequence[Action]) -> list[Action]:
    """The rules' actions, unless they found nothing. The sentence model knows only English."""
    if list(by_rules) != [Action("message")] or language_of(message) != "en":
        return list(by_rules)
    vectors = await embeddings.embed(models, [message, *(text for texts in _examples().values() for text in texts)])
    if vectors is None:
        return list(by_rules)
    likeness = {
        kind: max(embeddings.likeness(vectors, message, text) for text in texts) for kind, texts in _examples().items()
    }
    asks = "?" in message or cue("asking").search(plain(message))
    enough = max(ALIKE_IF_IT_ASKS if asks else ALIKE, likeness.pop("message") + MARGIN)
    kind = max(likeness, key=lambda each: likeness[each])
    return [Action(kind, sure=False)] if likeness[kind] >= enough else list(by_rules)


@cache
def _examples() -> dict[Kind, list[str]]:
    found: dict[Kind, list[str]] = yaml.safe_load((DATA / "examples.yaml").read_text("utf-8"))
    return found
