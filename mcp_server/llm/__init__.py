"""The language model client. It knows no household, and imports no provider until a model is configured."""

from mcp_server.llm.breaker import OFF, OFFLINE, Breaker, Spent, Status
from mcp_server.llm.config import SUGGESTED_BEDROCK_MODEL, AgentCore, AwsAccess, Bedrock, Config, OpenAi
from mcp_server.llm.failures import Unavailable
from mcp_server.llm.forms import Asked, Form, fill_in, form_request
from mcp_server.llm.messages import Answer, Message, Request, ToolResult, ToolSpec, ToolUse
from mcp_server.llm.threads import aside

__all__ = [
    "OFF",
    "OFFLINE",
    "SUGGESTED_BEDROCK_MODEL",
    "AgentCore",
    "Answer",
    "Asked",
    "AwsAccess",
    "Bedrock",
    "Breaker",
    "Config",
    "Form",
    "Message",
    "OpenAi",
    "Request",
    "Spent",
    "Status",
    "ToolResult",
    "ToolSpec",
    "ToolUse",
    "Unavailable",
    "aside",
    "fill_in",
    "form_request",
]
