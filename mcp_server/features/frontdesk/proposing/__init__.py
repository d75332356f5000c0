"""The first step: from a caller's words to the actions that they propose. It decides nothing.

The rules always read a message: `text` evens it out, `cues.yaml` spots requests, `offers` reads substitutions and
`times` new times. Where they find nothing, `by_meaning` guesses. A language model may add more, in `by_model`.
"""

from mcp_server.features.frontdesk.proposing.by_meaning import with_a_guess
from mcp_server.features.frontdesk.proposing.by_model import with_a_model
from mcp_server.features.frontdesk.proposing.by_rules import propose
from mcp_server.features.frontdesk.proposing.text import language_of

__all__ = ["language_of", "propose", "with_a_guess", "with_a_model"]
