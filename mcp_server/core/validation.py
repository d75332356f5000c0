"""Validation errors from pydantic, in words that a person can act on."""

from pydantic_core import ErrorDetails

_EXPECTED = {
    "bool": "true or false",
    "int": "a whole number",
    "float": "a number",
    "time": "a time such as 07:30 or 22:00",
    "date": "a date such as 2027-03-09",
}


def reason_for(error: ErrorDetails, description: str = "") -> str:
    """A sentence, less its capital. `description` stands in for a pattern, which would tell a person nothing."""
    kind, _, fault = error["type"].partition("_")
    if kind in _EXPECTED and fault.startswith(("parsing", "type", "from_")):
        return f"it should be {_EXPECTED[kind]}."
    if error["type"] == "string_pattern_mismatch":
        return f"it isn't in the form that I expect. {description}".strip()
    reason = error["msg"].removeprefix("Value error, ").rstrip(".")
    subject, should, rest = reason.partition(" should ")
    if should and subject in ("Input", "String", "List", "Value"):
        return f"it should {rest.removesuffix(' after validation')}."
    return f"{reason[:1].lower()}{reason[1:]}."
