"""English to frames: the learned understander. It knows nothing of the household, the clock or any tool."""

from mcp_server.language.frames import OLD, SAME, STRUCK, Act, Frame, Request, Span
from mcp_server.language.understander import Understander

__all__ = ["OLD", "SAME", "STRUCK", "Act", "Frame", "Request", "Span", "Understander"]
