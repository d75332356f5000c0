"""Model errors: why no answer came, and what a person can do about it."""

from typing import Literal

Code = Literal[
    "off", "cap", "storage", "credentials", "region", "unreachable", "timeout", "cut", "rejected", "forbidden",
    "throttled", "server", "malformed",
]  # fmt: skip


class Unavailable(Exception):
    def __init__(self, code: Code, reason: str, fix: str = "") -> None:
        super().__init__(reason)
        self.code: Code = code
        self.reason = reason
        self.fix = fix


def of_status(who: str, status: int, message: str, *, access_fix: str, model_fix: str) -> Unavailable:
    reason = f"{who} answered {status}: {' '.join(message.split())[:300].rstrip('.') or 'no reason given'}."
    if status in (401, 403):
        return Unavailable("forbidden", reason, access_fix)
    if status == 429:
        return Unavailable("throttled", reason, "Wait a little, or raise the account's quota for this model.")
    if status >= 500 or status in (408, 424):
        return Unavailable("server", reason, "The fault is at the far end. Try again later.")
    return Unavailable("rejected", reason, model_fix)


def cut(who: str) -> Unavailable:
    return Unavailable("cut", f"{who} broke off its answer.", "Check the network.")


def timed_out(who: str, what: str, seconds: float, setting: str) -> Unavailable:
    return Unavailable(
        "timeout", f"{who} did not {what} within {seconds:g} s.", f"Check the network, or raise {setting}."
    )
