"""A saved web page, unpacked and measured before anything slow is let near it."""

import email.policy
import html
import re
from collections import Counter
from html.parser import HTMLParser

from mcp_server.core.importers import Document
from mcp_server.core.replies import Refusal
from mcp_server.documents import decode_document

MOST_TAGS = 50_000
MOST_DEPTH = 500
MOST_UNCLOSED = 500
_PIECE = 2**18

_MARKUP = re.compile(r"<(!doctype html|html|head|body|script|div|article|h1)\b", re.IGNORECASE)
_ARCHIVE = re.compile(r"^content-type: ?multipart/related", re.IGNORECASE | re.MULTILINE)
_ARCHIVED_PAGE = re.compile(r"^content-type: ?text/html.{0,2000}?\n\n", re.IGNORECASE | re.MULTILINE | re.DOTALL)
_VOID = frozenset({"area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"})


def is_page(document: Document) -> bool:
    is_markup = document.text.lstrip().startswith("<") or document.is_named(".html", ".htm")
    return bool(_ARCHIVE.search(document.text[:2000]) or (is_markup and _MARKUP.search(document.text[:20_000])))


def page_in(document: Document) -> tuple[str, str]:
    """The page, and its address if the file gives one. Chrome's "single file" is a mail message with the page in it."""
    if not _ARCHIVE.search(document.text[:2000]) or not (head := _ARCHIVED_PAGE.search(document.text[:20_000])):
        return document.text, ""
    body = re.split(r"\n--(?!>)", document.text[head.end() :], maxsplit=1)[0]
    part = email.message_from_bytes(f"{head[0]}{body}".encode(), policy=email.policy.compat32)
    content = part.get_payload(decode=True)
    page = decode_document(document.name, content if isinstance(content, bytes) else b"")
    return page.text, str(part.get("Content-Location", ""))


def checked(page: str) -> str:
    """Without any tag or comment that is still open at the end, over which the parser would take quadratic time."""
    escapes_undone = html.unescape(re.sub(r"(?i)\\u003e", ">", re.sub(r"(?i)\\u003c", "<", page)))
    if escapes_undone.count("<") > 4 * MOST_TAGS:
        raise _too_big(f"has over {MOST_TAGS:,} tags")
    if any(stretch.count("<") > MOST_UNCLOSED for stretch in escapes_undone.split(">")):
        raise _too_big(f"has over {MOST_UNCLOSED} unfinished tags in a row")
    gauge = _Gauge()
    try:
        for at in range(0, len(page), _PIECE):
            gauge.feed(page[at : at + _PIECE])
    except AssertionError:  # how the standard library reports a broken declaration
        raise Refusal("That page's HTML is broken. Try pasting its text.", code="invalid") from None
    return page.removesuffix(gauge.rawdata) if gauge.rawdata.startswith("<") else page


def _too_big(fault: str) -> Refusal:
    return Refusal(f"That page {fault}. Try pasting the recipe's text.", code="too_big")


class _Gauge(HTMLParser):
    """Nests tags as Beautiful Soup will, and keeps none."""

    def __init__(self) -> None:
        super().__init__()
        self._count = 0
        self._open: list[str] = []
        self._times_open = Counter[str]()

    def feed(self, data: str) -> None:
        super().feed(data)
        # The parser's pattern for a tag takes memory for each attribute. One long value, such as a picture, is cheap.
        if re.match("<[a-zA-Z]", self.rawdata) and sum(map(self.rawdata.count, " \t\n/=")) > 4 * MOST_TAGS:
            raise _too_big("has a tag that never ends")

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._count += 1
        if self._count > MOST_TAGS:
            raise _too_big(f"has over {MOST_TAGS:,} tags")
        if tag not in _VOID:
            self._open.append(tag)
            self._times_open[tag] += 1
        if len(self._open) > MOST_DEPTH:
            raise _too_big(f"is nested over {MOST_DEPTH} levels deep")

    def handle_endtag(self, tag: str) -> None:
        while self._times_open[tag]:
            self._times_open[closed := self._open.pop()] -= 1
            if closed == tag:
                break
