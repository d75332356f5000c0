"""Tools that delete entries, so that their words are nowhere."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from mcp_server.backup import redaction
from mcp_server.core import approvals, ledger, pin
from mcp_server.core.call import Call
from mcp_server.core.callers import PEOPLE
from mcp_server.core.replies import Option, Question, Refusal, Reply, Step, ask, sentences
from mcp_server.core.tools import Name, tool
from mcp_server.features import commitments, lists
from mcp_server.features.diary import store
from mcp_server.features.diary.model.entry import Entry
from mcp_server.features.diary.service import privately
from mcp_server.features.diary.tools.queries import ALL_TIME, chosen, name_day, nothing_found
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.when import write_time
from mcp_server.spoken.words import counted

DELETING = "delete from the diary"
MOST_CHOICES = 4
TELLING_WORDS = 4
"""A shorter sentence, such as "Long day", would match lines of the ledger that have nothing to do with it."""


@tool("Delete from the diary", "changes", roles=PEOPLE)
def delete_diary_entry(
    call: Call,
    days: Name = "",
    about: Name = "",
    entry_id: int | None = None,
    everything: bool = False,
    with_to_dos: bool = False,
) -> Reply:
    """Delete diary entries for good, once a person approves. With no arguments: the latest.

    Args:
        days: All the entries of these days.
        about: The entry that holds these words.
        entry_id: That entry.
        everything: The whole diary.
        with_to_dos: Also take off the to-do list what they put there.
    """

    def choose() -> Reply:
        pin.require(call, DELETING)  # first, or "I can't find that" would tell what the diary holds
        if entry_id is not None:
            entries = store.by_id(call.db, entry_id)
        else:
            entries = store.during(call.db, ALL_TIME) if everything else chosen(call, days, about)
        if not entries:
            raise Refusal("That entry is gone." if entry_id else nothing_found(days, about), code="not_found")
        if about and len(entries) > 1:
            return ask(_which(call, entries[-MOST_CHOICES:]))
        return call.run(Step("erase_diary_entries", {"entry_ids": [e.id for e in entries], "with_to_dos": with_to_dos}))

    return privately(call, choose)


@tool("Erase diary entries", "changes", roles=PEOPLE)
def erase_diary_entries(
    call: Call, entry_ids: Annotated[list[int], Field(min_length=1)], with_to_dos: bool = False
) -> Reply:
    """Delete exactly these entries, once a person approves. The proposal holds none of their words."""
    pin.require(call, DELETING, lasts_seconds=pin.LASTS_SECONDS + approvals.PROPOSAL_SECONDS)  # until the yes
    entries = [entry for entry_id in entry_ids for entry in store.by_id(call.db, entry_id)]
    if not entries:
        raise Refusal("That entry is gone.", code="not_found")
    added = store.to_dos_of(call.db, entries)
    to_dos = [each.item for each in commitments.still_open(call.db) if each.item.id in added]
    also = f", and {counted(len(to_dos), 'to-do')} with it" if with_to_dos and to_dos else ""
    details = tuple(f"{_named(call, entry)}, {counted(len(entry.text.split()), 'word')}" for entry in entries)
    approvals.require(call, approvals.Terms(f"delete {_described(call, entries)} for good{also}", details))
    phrases = [sentence for entry in entries for sentence in commitments.sentences_of(entry.text)]
    phrases = [sentence for sentence in phrases if len(sentence.split()) >= TELLING_WORDS]
    phrases += [promise.task for entry in entries for _, promise in store.missed(call.db, entry)]
    if with_to_dos:
        lists.remove(call.db, to_dos)
        phrases += [item.text for item in to_dos]
    store.delete(call.db, entries)
    redaction.note_erased(call.db, "diary_entries", (entry.id for entry in entries))
    ledger.erase_mentions(call, phrases)
    kept = "" if with_to_dos or not to_dos else f"The to-do list still has {write_list(item.text for item in to_dos)}."
    return Reply(sentences(f"Deleted {_described(call, entries)}{also}.", kept), private=True)


def _which(call: Call, entries: Sequence[Entry]) -> Question:
    options = tuple(Option(_named(call, entry), Step(call.step.tool, {"entry_id": entry.id})) for entry in entries)
    return Question(f"Which entry: {write_list((option.label for option in options), 'or')}?", options)


def _named(call: Call, entry: Entry) -> str:
    return f"{name_day(call, entry.day)} at {write_time(call.local(entry.at).time())}"


def _described(call: Call, entries: Sequence[Entry]) -> str:
    what = "the diary entry" if len(entries) == 1 else counted(len(entries), "diary entry")
    return f"{what} from {name_day(call, entries[0].day)}" if entries[0].day == entries[-1].day else what
