"""The OAuth 2.1 server.

The SDK's own handlers keep client secrets in the clear, read the system's clock, and check a code and spend it in
separate steps. Here each step is one transaction, and only hashes are stored.
"""

from mcp_server.core.replies import Refusal


class OAuthError(Refusal):
    def __init__(self, code: str, description: str) -> None:
        super().__init__(description, code=code)
