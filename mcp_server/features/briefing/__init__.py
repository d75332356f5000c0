"""The day in a few sentences: health first, then what is due, then the rest. Each feature brings its own lines."""

from pathlib import Path

from mcp_server.core.call import Call
from mcp_server.core.feature import Feature
from mcp_server.core.replies import Reply, Step, sentences
from mcp_server.core.tools import tool
from mcp_server.core.ui.tiles import MenuEntry


@tool("Briefing", "reads", card="briefing")
def get_briefing(call: Call) -> Reply:
    """The whole day in one call: medicine and allergy matters, then what is due, then the rest."""
    lines = [line for feature in call.catalogue.features for line in feature.briefing(call)]
    lines.sort(key=lambda line: line.rank)
    now = call.now
    greeting = "Good morning." if now.hour < 12 else "Good afternoon." if now.hour < 17 else "Good evening."
    day = f"{now:%A, %B} {now.day}"
    said = [line.speech for line in lines] or ["I have nothing down for today."]
    data = {"day": day, "lines": [{"rank": line.rank.name.lower(), "text": line.speech} for line in lines]}
    return Reply(sentences(greeting, f"It's {day}.", *said), data)


FEATURE = Feature(
    Path(__file__).parent,
    tools=(get_briefing,),
    help="brief you on the day",
    menu=(MenuEntry("Briefing", "sun", Step("get_briefing")),),
)
