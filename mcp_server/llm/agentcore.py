"""AgentCore Memory: turns out, preferences back. Both block, and raise Unavailable."""

from datetime import UTC, datetime

from mcp_server.llm import aws
from mcp_server.llm.config import AgentCore

WHO = "AgentCore Memory"
ACTOR = "household"
SECONDS = 10
MOST_PREFERENCES = 10
MOST_CHARACTERS = 300


def send_turn(memory: AgentCore, said: str, reply: str) -> None:
    now = datetime.now(UTC)
    with aws.explained(WHO):
        aws.client("bedrock-agentcore", memory.access, SECONDS).create_event(
            memoryId=memory.id,
            actorId=ACTOR,
            sessionId=f"trivet-{now:%Y-%m-%d}",
            eventTimestamp=now,
            payload=[
                {"conversational": {"role": role, "content": {"text": text}}}
                for role, text in (("USER", said), ("ASSISTANT", reply))
            ],
        )


def fetch_preferences(memory: AgentCore) -> tuple[str, ...]:
    with aws.explained(WHO):
        found = aws.client("bedrock-agentcore", memory.access, SECONDS).retrieve_memory_records(
            memoryId=memory.id,
            namespace=memory.namespace,
            searchCriteria={"searchQuery": "The household's preferences", "topK": MOST_PREFERENCES},
        )
    texts = [record["content"].get("text", "") for record in found["memoryRecordSummaries"]]
    return tuple(text[:MOST_CHARACTERS] for text in texts[:MOST_PREFERENCES] if text)
