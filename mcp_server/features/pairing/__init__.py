"""How the owner is known: by the PIN in the kitchen, and by a paired phone anywhere in the house."""

from pathlib import Path

from mcp_server.core.feature import Feature
from mcp_server.features.pairing.pins import SPOKEN_PIN, enter_pin, remove_pin, set_pin

FEATURE = Feature(
    Path(__file__).parent,
    tools=(enter_pin, set_pin, remove_pin),
    readers={"pin": SPOKEN_PIN, "new_pin": SPOKEN_PIN},
)
