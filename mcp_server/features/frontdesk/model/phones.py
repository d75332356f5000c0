"""Telephone numbers, in any spelling. `country` is the household's, for numbers that give none."""

import re

import phonenumbers
from phonenumbers import PhoneNumberFormat, ValidationResult

_SCHEME = re.compile(r"^\s*(?:tel|sms|whatsapp|signal):", re.IGNORECASE)


def read_phone(text: str, country: str | None) -> str | None:
    """The number in E.164. Gateways often drop the plus, so it is put back if the number makes no sense without."""
    digits = _SCHEME.sub("", text).strip()
    if re.search(r"[^\W\d_]", digits):  # the library would dial the letters of a sender's name
        return None
    found = []
    for spelling in (digits, f"+{digits.removeprefix('00')}"):
        try:
            found.append(phonenumbers.parse(spelling, country))
        except phonenumbers.NumberParseException:
            continue
    valid = [number for number in found if phonenumbers.is_valid_number(number)]
    at_home = [each for each in found[:1] if _has_the_right_length(each) and (country or digits.startswith("+"))]
    return next((phonenumbers.format_number(number, PhoneNumberFormat.E164) for number in at_home + valid), None)


def write_phone(number: str, country: str | None) -> str:
    """Of a number in E.164: without the country's code if it is the household's."""
    parsed = phonenumbers.parse(number)
    is_local = country is not None and parsed.country_code == phonenumbers.country_code_for_region(country)
    return phonenumbers.format_number(
        parsed, PhoneNumberFormat.NATIONAL if is_local else PhoneNumberFormat.INTERNATIONAL
    )


def _has_the_right_length(number: phonenumbers.PhoneNumber) -> bool:
    return phonenumbers.is_possible_number_with_reason(number) == ValidationResult.IS_POSSIBLE
