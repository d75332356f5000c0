"""Holidays by name: <feast>."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import lru_cache

from dateutil.easter import EASTER_ORTHODOX, easter

from mcp_server.spoken.when.dates import LAST, nth_weekday
from mcp_server.spoken.when.grammar import table

_MONDAY, _THURSDAY, _SUNDAY = 0, 3, 6
_BRITISH_ISLES = "London|Dublin|Belfast|Jersey|Guernsey|Isle_of_Man"
_CANADA = "Canada|Toronto|Vancouver|Edmonton|Winnipeg|Halifax|Regina|St_Johns|Moncton|Montreal"


@dataclass(frozen=True)
class Feast:
    on: Callable[[int], date]
    """Its date in a year; raises ValueError if that is not known."""
    fixed: bool = False
    elsewhere: dict[str, "Feast"] = field(default_factory=dict)
    """Where it falls on another day, by parts of the time zone's name."""

    def date_in(self, year: int, zone_name: str) -> date:
        for places, feast in self.elsewhere.items():
            if set(places.split("|")) & set(zone_name.split("/")):
                return feast.on(year)
        return self.on(year)


def _fixed(month: int, day: int) -> Feast:
    return Feast(lambda year: date(year, month, day), fixed=True)


def _nth(nth: int, weekday: int, month: int, plus: int = 0, elsewhere: dict[str, Feast] | None = None) -> Feast:
    return Feast(lambda year: nth_weekday(date(year, month, 1), nth, weekday) + timedelta(plus), False, elsewhere or {})


def _lunar(country: str, name: str, category: str = "public") -> Feast:
    return Feast(lambda year: _looked_up(country, name, category, year))


def _easter(plus: int) -> Feast:
    return Feast(lambda year: easter(year) + timedelta(plus))


@lru_cache(maxsize=256)
def _looked_up(country: str, name: str, category: str, year: int) -> date:
    import holidays  # slow to load, and only feasts that follow the moon need it

    if country == "IN" and not 2001 <= year <= 2035:
        raise ValueError("the library has no Hindu dates for that year")
    days = holidays.country_holidays(country, years=year, language="en_US", observed=False, categories=(category,))
    found: date = min(days.get_named(name))
    return found


table("feast", {
    "new year|new years|new year day|new years day": _fixed(1, 1),
    "martin luther king day|martin luther king jr day|mlk day": _nth(3, _MONDAY, 1),
    "burns night": _fixed(1, 25),
    "australia day": _fixed(1, 26),
    "groundhog day": _fixed(2, 2),
    "valentines|valentine day|valentines day|st valentines day": _fixed(2, 14),
    "presidents day": _nth(3, _MONDAY, 2),
    "st patricks|st patricks day|st paddys day": _fixed(3, 17),
    "april fools|april fools day": _fixed(4, 1),
    "earth day": _fixed(4, 22),
    "anzac day": _fixed(4, 25),
    "may day": _fixed(5, 1),
    "cinco de mayo": _fixed(5, 5),
    "mothers day": _nth(2, _SUNDAY, 5, elsewhere={_BRITISH_ISLES: _easter(-21)}),
    "memorial day": _nth(LAST, _MONDAY, 5),
    "fathers day": _nth(3, _SUNDAY, 6, elsewhere={"Australia|Auckland": _nth(1, _SUNDAY, 9)}),
    "juneteenth": _fixed(6, 19),
    "canada day": _fixed(7, 1),
    "independence day": _fixed(7, 4),
    "labor day|labour day": _nth(1, _MONDAY, 9),
    "columbus day|indigenous peoples day": _nth(2, _MONDAY, 10),
    "halloween": _fixed(10, 31),
    "all saints day": _fixed(11, 1),
    "bonfire night|guy fawkes night|guy fawkes day": _fixed(11, 5),
    "veterans day|remembrance day|armistice day": _fixed(11, 11),
    "thanksgiving|thanksgiving day": _nth(4, _THURSDAY, 11, elsewhere={_CANADA: _nth(2, _MONDAY, 10)}),
    "black friday": _nth(4, _THURSDAY, 11, plus=1),
    "cyber monday": _nth(4, _THURSDAY, 11, plus=4),
    "christmas eve": _fixed(12, 24),
    "christmas|christmas day": _fixed(12, 25),
    "boxing day|st stephens day|kwanzaa": _fixed(12, 26),
    "new years eve|new year eve|hogmanay": _fixed(12, 31),
    "shrove tuesday|pancake day|pancake tuesday|mardi gras": _easter(-47),
    "ash wednesday": _easter(-46),
    "mothering sunday": _easter(-21),
    "palm sunday": _easter(-7),
    "maundy thursday": _easter(-3),
    "good friday": _easter(-2),
    "easter saturday|holy saturday": _easter(-1),
    "easter|easter day|easter sunday": _easter(0),
    "easter monday": _easter(1),
    "ascension day": _easter(39),
    "pentecost|whitsun|whit sunday": _easter(49),
    "orthodox easter": Feast(lambda year: easter(year, EASTER_ORTHODOX)),
    "chinese new year|chinese new years|chinese new years day|lunar new year": _lunar("SG", "Chinese New Year"),
    "diwali|deepavali": _lunar("IN", "Diwali"),
    "holi": _lunar("IN", "Holi"),
    "eid|eid al fitr|eid ul fitr": _lunar("SA", "Eid al-Fitr"),
    "eid al adha|eid ul adha": _lunar("SA", "Eid al-Adha"),
    "passover|pesach": _lunar("IL", "Pesach"),
    "rosh hashanah|rosh hashana": _lunar("IL", "Rosh Hashanah"),
    "yom kippur": _lunar("IL", "Yom Kippur"),
    "hanukkah|chanukah|hanukah": _lunar("IL", "Hanukkah", category="school"),
})  # fmt: skip
