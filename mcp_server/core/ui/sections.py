"""How a feature's settings are set out on a phone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from mcp_server.core.replies import Step
from mcp_server.core.settings import Setting


@dataclass(frozen=True)
class Section:
    """A page of the settings. Those that no section names get a page named after their feature.

    Sections with one title make one page, whichever features they come from.
    """

    title: str
    about: str = ""
    settings: Sequence[Setting[Any]] = ()
    card: Step | None = None
    """A reading call whose card is shown above the settings."""
    test: Step | None = None
    """What the Test button calls. Its speech is the verdict: a bad one is an error, or has `failed` in its data."""
    icon: str = ""
    """A name in the page's `icons.js`."""
    order: int = 50
    """Pages are listed from the lowest: what concerns the family comes before what concerns the machine."""
