"""What the kitchen's conversation and screen ask of the household between commands."""

from pathlib import Path

from mcp_server.core import ledger
from mcp_server.core.feature import Feature
from mcp_server.core.ui.tiles import MenuEntry
from mcp_server.features.dialogue import store
from mcp_server.features.dialogue.tools import corrections, phrases, situation

FEATURE = Feature(
    Path(__file__).parent,
    tools=(
        situation.get_situation,
        situation.get_overview,
        situation.drop_question,
        situation.note_exchange,
        corrections.ask_first,
        corrections.correct_change,
        phrases.get_phrases,
        phrases.teach_phrase,
        phrases.remove_phrase,
    ),
    menu=(MenuEntry("Phrases", "microphone", phrases.VIEW),),
    handlers={ledger.Erased: store.erase_mentions},
)
