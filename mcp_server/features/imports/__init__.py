"""The one door for files. Each feature brings the importers for its own kinds."""

import asyncio
import base64
import binascii
from collections.abc import Sequence
from pathlib import Path

from mcp_server.core.call import Commit, Errand
from mcp_server.core.callers import PEOPLE
from mcp_server.core.documents import Document, Importer
from mcp_server.core.feature import Feature
from mcp_server.core.replies import Refusal
from mcp_server.core.tools import Name, Text, tool
from mcp_server.spoken.lists import write_list


@tool("Import a file", "changes", roles=PEOPLE)
async def import_file(errand: Errand, name: Text, content_base64: str, kind: Name = "") -> Commit:
    """Import a file. Its kind is told from its content.

    Args:
        name: The file's name.
        kind: Only for a file whose kind cannot be told.
    """
    try:
        document = Document.decode(name, base64.b64decode(content_base64, validate=True))
    except (binascii.Error, ValueError):
        raise Refusal("The file's content is not in base64.", code="invalid") from None
    now, importers = await errand.transact(lambda call: (call.now, list(call.catalogue.importers.values())))
    return await asyncio.to_thread(lambda: _importer(importers, document, kind).read(document, now))


def _importer(importers: Sequence[Importer], document: Document, kind: str) -> Importer:
    for importer in importers:
        if importer.kind == kind or (not kind and importer.recognises(document)):
            return importer
    problem = f"There is no kind of file called {kind}." if kind else f"I can't tell what {document.name} is."
    raise Refusal(f"{problem} I can import these kinds: {write_list(each.kind for each in importers)}.", code="invalid")


FEATURE = Feature(Path(__file__).parent, tools=(import_file,))
