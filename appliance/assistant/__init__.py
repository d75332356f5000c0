"""The language model's tool loop, for what the local engines do not understand."""

from appliance.assistant.connection import LocalConnection, ModelConnection, RelayedConnection
from appliance.assistant.loop import Assistant, Consulted
from appliance.assistant.narrator import Say

__all__ = ["Assistant", "Consulted", "LocalConnection", "ModelConnection", "RelayedConnection", "Say"]
