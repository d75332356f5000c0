"""How units, currencies and common abbreviations are said: for one, and for several."""


def _regular(name: str) -> tuple[str, str]:
    return name, f"{name}s"


UNITS = {
    "°F": ("degree Fahrenheit", "degrees Fahrenheit"),
    "°C": ("degree Celsius", "degrees Celsius"),
    "°": _regular("degree"),
    "%": ("percent", "percent"),
    "¢": _regular("cent"),
    "mg": _regular("milligram"),
    "mcg": _regular("microgram"),
    "g": _regular("gram"),
    "kg": _regular("kilogram"),
    "oz": _regular("ounce"),
    "fl oz": _regular("fluid ounce"),
    **dict.fromkeys(["lb", "lbs"], _regular("pound")),
    **dict.fromkeys(["ml", "mL"], _regular("milliliter")),
    "cl": _regular("centiliter"),
    "dl": _regular("deciliter"),
    **dict.fromkeys(["l", "L"], _regular("liter")),
    **dict.fromkeys(["tsp", "tsps", "Tsp"], _regular("teaspoon")),
    **dict.fromkeys(["tbsp", "tbsps", "Tbsp", "tbs"], _regular("tablespoon")),
    "pt": _regular("pint"),
    "qt": _regular("quart"),
    "gal": _regular("gallon"),
    "pkg": _regular("package"),
    "doz": ("dozen", "dozen"),
    "mm": _regular("millimeter"),
    "cm": _regular("centimeter"),
    "m": _regular("meter"),
    "km": _regular("kilometer"),
    "mi": _regular("mile"),
    "ft": ("foot", "feet"),
    "mph": ("mile an hour", "miles an hour"),
    "km/h": ("kilometer an hour", "kilometers an hour"),
    **dict.fromkeys(["h", "hr", "hrs"], _regular("hour")),
    **dict.fromkeys(["min", "mins"], _regular("minute")),
    **dict.fromkeys(["sec", "secs"], _regular("second")),
    "kcal": _regular("calorie"),
    "W": _regular("watt"),
}

CURRENCIES = {
    "$": (_regular("dollar"), _regular("cent")),
    "£": (_regular("pound"), ("penny", "pence")),
    "€": (_regular("euro"), _regular("cent")),
    "₹": (_regular("rupee"), ("paisa", "paise")),
    "¥": (("yen", "yen"), ("sen", "sen")),
}

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

ABBREVIATIONS = {
    "Dr.": "Doctor",
    "Mr.": "Mister",
    "Mrs.": "Missus",
    "Ms.": "Miz",
    "e.g.": "for example",
    "i.e.": "that is",
    "approx.": "about",
    "vs.": "versus",
    "QR": "Q R",
    "Wi-Fi": "why-fye",
    "WiFi": "why-fye",
}
