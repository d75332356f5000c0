"""The demonstration household's dinner tonight."""

from mcp_server.core.call import Call
from mcp_server.features.recipes.store import recipes
from mcp_server.features.recipes.store.meals import plan


def seed(call: Call) -> None:
    plan(call, call.now.date(), recipes.book()["chicken-curry"])
