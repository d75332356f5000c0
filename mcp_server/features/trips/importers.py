"""The importer for a destination's file."""

from collections.abc import Sequence
from datetime import datetime

from mcp_server.core.call import Call, Commit
from mcp_server.core.importers import Document, Importer
from mcp_server.core.replies import Refusal, Reply, sentences
from mcp_server.documents.skips import write_faults
from mcp_server.features.trips import store
from mcp_server.features.trips.model import osm
from mcp_server.features.trips.model.venue import Destination
from mcp_server.features.trips.service import replan
from mcp_server.spoken.words import fold


def _read(document: Document, now: datetime) -> Commit:
    destination, skipped = osm.read_destination(document)
    return save_destination(destination, "Imported", skipped)


def save_destination(destination: Destination, verb: str, skipped: Sequence[str] = ()) -> Commit:
    if not fold(destination.name):
        raise Refusal("I can't tell what this destination is called. Name the file after the town.", code="invalid")

    def commit(call: Call) -> Reply:
        store.save_destination(call.db, destination)
        speech = sentences(f"{verb} {destination.name}: {store.contents(destination)}.", write_faults(skipped, "place"))
        data = {"destination": destination.name, "imported": len(destination.venues), "skipped": skipped}
        return Reply(
            sentences(speech, replan(call, destination.name)), data, view=store.LIST, did=f"adding {destination.name}"
        )

    return commit


IMPORTER = Importer("destination", osm.recognises, _read)
