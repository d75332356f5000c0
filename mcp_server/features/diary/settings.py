"""Settings for who else may read the diary."""

from mcp_server.core.settings import Setting

KEEP_FROM_MODELS = Setting(
    "diary_keep_from_models",
    True,
    bool,
    "No language model or assistant is ever given the words of a diary entry.",
    needs_pin=True,
)
OPEN_TO_ASSISTANTS = Setting(
    "diary_open_to_assistants",
    False,
    bool,
    "Assistants may read the diary, unless it is kept from models.",
    needs_pin=True,
)
