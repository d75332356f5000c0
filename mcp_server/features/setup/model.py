"""The stages of set-up, the wait for a screen, and Wi-Fi networks."""

from dataclasses import dataclass
from typing import Literal, get_args

Stage = Literal["time", "units", "wifi", "sound", "people", "pin", "phone", "command"]
STAGES: tuple[Stage, ...] = get_args(Stage)
Security = Literal["open", "owe", "wpa-psk", "sae", "unsupported"]
"""But for the first and last, NetworkManager's own names. WEP, and networks that want a user name, are the last."""


@dataclass(frozen=True)
class Watch:
    boot: str
    has_screen: bool
    speak_at_monotonic: float
    times_spoken: int = 0


@dataclass(frozen=True)
class Network:
    name: str
    signal: int
    """From 0 to 100."""
    security: Security
    is_joined: bool = False

    @property
    def needs_password(self) -> bool:
        return self.security in ("wpa-psk", "sae")


@dataclass(frozen=True)
class Survey:
    has_radio: bool = False
    has_cable: bool = False
    networks: tuple[Network, ...] = ()
    """The one that is joined, then the strongest."""

    def find(self, name: str) -> Network | None:
        return next((network for network in self.networks if network.name == name), None)


def network_called(survey: Survey | None, name: str, password: str) -> Network:
    return (survey and survey.find(name)) or Network(name, 0, "wpa-psk" if password else "open")
