"""The third step: the reply is written from the decisions alone, in the caller's language."""

from mcp_server.features.frontdesk.replying.drafting import Draft, draft, phrase_book
from mcp_server.features.frontdesk.replying.phrasing import phrase

__all__ = ["Draft", "draft", "phrase", "phrase_book"]
