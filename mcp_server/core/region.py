"""Where in the world the household is, as far as its time zone tells."""

from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo


def country_of(zone: ZoneInfo) -> str | None:
    """The ISO 3166 code, or None for a zone such as UTC."""
    return _countries().get(zone.key)


@cache
def _countries() -> dict[str, str]:
    def table(name: str) -> list[list[str]]:
        text = files("tzdata.zoneinfo").joinpath(name).read_text(encoding="utf-8")
        return [line.split() for line in text.splitlines() if line and not line.startswith("#")]

    countries = {zone: country for country, _, zone, *_ in table("zone.tab")}
    # Older names, such as US/Eastern and Asia/Calcutta, are links to the listed ones.
    links = [line for line in table("tzdata.zi") if line[0] == "L"]
    return {alias: countries[zone] for _, zone, alias in links if zone in countries} | countries
