"""HTTP for callers who speak no MCP: a hook for a message gateway, and a page at each delivery's link."""

from pathlib import Path

from mcp_server.core.callers import Caller, Role
from mcp_server.core.replies import Step
from mcp_server.core.routes import Page, Route, Visit
from mcp_server.features.frontdesk.model.actions import Language
from mcp_server.features.frontdesk.model.reply import phrase_book
from mcp_server.features.frontdesk.service import messages
from mcp_server.features.frontdesk.views import LINK_PATH

PAGE = Path(__file__).parent / "data/rider.html"
_FIELD_NAMES = {"from": ("from", "sender", "phone", "msisdn"), "text": ("text", "body", "message", "content")}
_LANGUAGES: tuple[Language, ...] = ("en", "es", "hi")


async def _hook(visit: Visit) -> Page:
    """Gateways name the two fields as they please, and send many more."""
    fields = {name.lower(): value for name, value in visit.fields.items()}
    arguments = {
        name: next((fields[each] for each in names if each in fields), None) for name, names in _FIELD_NAMES.items()
    }
    return Page.from_result(await visit.call(Step("handle_inbound_contact", arguments)))


async def _link(visit: Visit) -> Page:
    key = visit.path["key"]
    wanted = (each.strip()[:2].lower() for each in visit.languages.split(","))
    language = next((each for tag in wanted for each in _LANGUAGES if each == tag), _LANGUAGES[0])
    book = phrase_book(language)
    delivery = await visit.transact(lambda call: messages.by_link(call, key))
    if delivery is None:
        return Page(book["page.gone"], "text/plain", 404)
    said, answer, unsent, status = "", "", "", 200
    if visit.method == "POST":
        text = str(visit.fields.get("text", ""))
        rider = Caller(f"the link of delivery {delivery.id}", Role.COURIER)
        result = await visit.call(Step("handle_inbound_contact", {"from": messages.LINK + key, "text": text}), rider)
        answer, status = result.speech, Page.from_result(result).status
        said, unsent = (text, "") if result.status == "ok" else ("", text)
    words = {name.removeprefix("page."): text for name, text in book.items() if name.startswith("page.")}
    return Page.from_file(
        PAGE, status, **words, language=language, business=delivery.business, said=said, answer=answer, unsent=unsent
    )


ROUTES = (Route("/contact", _hook), Route(LINK_PATH, _link, ("GET", "POST"), open=True))
