"""The tool that imports a file, by finding the importer for its kind."""

import asyncio
import base64
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PureWindowsPath
from typing import Annotated

from pydantic import Field

from mcp_server.core.call import Commit, Errand
from mcp_server.core.callers import PEOPLE
from mcp_server.core.importers import Document, Importer
from mcp_server.core.replies import Refusal, Reply
from mcp_server.core.tools import Name, Text, tool
from mcp_server.documents import decode_document
from mcp_server.documents.json_reader import is_json, read_json
from mcp_server.spoken.lists import write_list

FileContent = Annotated[str, Field(json_schema_extra={"writeOnly": True})]
"""The ledger never sees it: the columns that an import ignores may be card numbers."""


@tool("Import a file", "changes", roles=PEOPLE)
async def import_file(errand: Errand, name: Text, content_base64: FileContent, kind: Name = "") -> Commit:
    """Import a file. Its kind is told from its content. Importing one twice adds nothing.

    Args:
        name: The file's name.
        kind: Only for a file whose kind cannot be told.
    """
    now, importers = await errand.transact(lambda call: (call.now, call.catalogue.all(Importer)))

    def read() -> Commit:
        document = decode_document(PureWindowsPath(name).name or "the file", _content(content_base64))
        importer = _importer(importers, document, kind.lower())
        save = importer.read(document, now)
        return lambda call: _of_kind(save(call), importer.kind)

    return await asyncio.to_thread(read)


def _content(content_base64: str) -> bytes:
    """The `base64` command wraps its lines."""
    try:
        return base64.b64decode(content_base64.encode("ascii").translate(None, b" \r\n"), validate=True)
    except ValueError:
        raise Refusal("The file's content is not in base64.", code="invalid") from None


def _of_kind(reply: Reply, kind: str) -> Reply:
    return replace(reply, data={**reply.data, "kind": kind})


def _importer(importers: Sequence[Importer], document: Document, kind: str) -> Importer:
    for importer in importers:
        if importer.kind == kind or (not kind and importer.recognises(document)):
            return importer
    problem = f"There is no kind of file called {kind}." if kind else _why_unknown(document)
    raise Refusal(f"{problem} I can import these kinds: {write_list(each.kind for each in importers)}.", code="invalid")


def _why_unknown(document: Document) -> str:
    if is_json(document):
        read_json(document)  # which says where it is broken, if it is
        return f"I can't tell what {document.name} is: its JSON has neither ingredients nor places."
    if document.is_named(".csv", ".tsv"):
        return (
            f"I can't tell what {document.name} is: I can't find the item column of a table of food. Its headings "
            "should be like item,quantity,unit for the pantry, date,item,quantity,unit for purchases, list,item for "
            "lists, or subject,start date,start time for events."
        )
    return f"I can't tell what {document.name} is."
