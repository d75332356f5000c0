"""The chat history that the language model may see. It is kept only in memory."""

from collections import deque
from dataclasses import dataclass

from mcp_server.core.secrecy import holds_a_secret
from mcp_server.llm import Message

MOST_EXCHANGES = 6
KEPT_SECONDS = 600
MOST_CHARACTERS = 600


@dataclass(frozen=True)
class Exchange:
    instant: float
    said: str
    reply: str
    tools: tuple[str, ...]


class History:
    def __init__(self) -> None:
        self._exchanges: deque[Exchange] = deque(maxlen=MOST_EXCHANGES)

    def add(self, exchange: Exchange) -> None:
        if exchange.said.strip() and exchange.reply.strip() and not holds_a_secret(exchange.said, exchange.reply):
            self._exchanges.append(exchange)

    def clear(self) -> None:
        self._exchanges.clear()

    def recent(self, instant: float, tools: set[str]) -> list[Exchange]:
        """Only what the model could have done itself, with these tools, is any of its business."""
        return [each for each in self._exchanges if instant - each.instant < KEPT_SECONDS and set(each.tools) <= tools]


def as_messages(exchanges: list[Exchange]) -> list[Message]:
    return [
        message
        for each in exchanges
        for message in (
            Message("user", each.said[:MOST_CHARACTERS]),
            Message("assistant", each.reply[:MOST_CHARACTERS]),
        )
    ]
