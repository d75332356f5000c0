"""The catalogue of this installation: every feature that an installed package registers, Trivet's own first."""

from mcp_server.plugins import load

CATALOGUE, LEFT_OUT = load()
