"""Having a model soften a reply. It sees neither the caller's message nor anything of the household."""

from pydantic import BaseModel, Field

from mcp_server.core.call import Errand
from mcp_server.features.frontdesk.replying.drafting import Draft, phrase_book

INSTRUCTIONS = (
    "The text is a front desk's reply to a caller. Make it courteous. Keep its sentences exactly as they are, and put "
    "before or after them only what suits of these: {courtesies}."
)


class Phrased(BaseModel):
    """The reply to send."""

    reply: str = Field(max_length=1000)


async def phrase(errand: Errand, draft: Draft) -> str:
    """The model's wording, unchecked; or nothing. `Draft.text` decides whether it is used."""
    if draft.is_confidential:
        return ""
    instructions = INSTRUCTIONS.format(courtesies=phrase_book(draft.language)["courtesies"].replace("|", "; "))
    asked = await errand.ask_model(Phrased, instructions, draft.text(), purpose="front desk")
    return asked.value.reply.strip() if asked.value else ""
