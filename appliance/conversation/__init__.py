"""Words to intent to tool call to reply. It holds no code for any one feature."""

from appliance.conversation.conversation import Conversation
from appliance.conversation.turn import Attention, ToolCall, Turn
from appliance.conversation.understanding import Understanding

__all__ = ["Attention", "Conversation", "ToolCall", "Turn", "Understanding"]
