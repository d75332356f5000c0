"""How much to allow of a food for so many people. Pure."""

from mcp_server.core.region import Units
from mcp_server.features.food import write_measure
from mcp_server.features.reference.rows import row_for
from mcp_server.spoken.words import counted


def portion(food: str, people: int, units: Units) -> str:
    if (found := row_for("portions", food)) is None:
        return f"I don't know how much {food} to allow."
    (kind, grams), _ = found
    return (
        f"For {counted(people, 'person')}, allow about {write_measure(int(grams) * people, 'gram', units)} of {kind}."
    )
