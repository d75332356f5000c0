"""From words to a reply, with no code for any one feature. Each stage hands a value to the next:

text -parser-> frames -binder-> readings -resolver-> commands -dialogue-> moves -conversation-> calls and a reply
"""

from appliance.conversation.conversation import Conversation
from appliance.conversation.turn import Attention, ToolCall, Turn
from appliance.conversation.understanding import Understanding

__all__ = ["Attention", "Conversation", "ToolCall", "Turn", "Understanding"]
