"""The lists as a table, to import and export."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from fractions import Fraction
from functools import partial

from mcp_server.core.call import Call, Commit
from mcp_server.core.importers import Cell, Document, Importer
from mcp_server.core.region import has_imperial_pints
from mcp_server.core.replies import Refusal, Reply, sentences
from mcp_server.core.secrecy import hidden, tells_a_secret
from mcp_server.core.store import Database
from mcp_server.documents.sheets import QUANTITY_HEADINGS, Entries, Sheet
from mcp_server.documents.skips import write_skips
from mcp_server.documents.tables import Row, find_table
from mcp_server.features.lists import store
from mcp_server.features.lists.model import TO_DO, Checklist, Item, TaskImported, list_key, summed
from mcp_server.features.lists.views import view
from mcp_server.spoken.quantities import Quantity
from mcp_server.spoken.words import counted, key
from mcp_server.written.cells import Ambiguous, Unreadable

MOST_ROWS = 5000
MOST_LISTS = 100
LONGEST_NAME = 80
LONGEST_ITEM = 500

_OWN_HEADINGS = ("list", "item", "quantity", "unit", "ticked")
TASK_HEADINGS = ("due", "person", "important")
"""They follow the others, where the feature that knows them is there to write them."""
_HEADINGS = {
    "list": (r"list( name)?",),
    "item": (r"items?( ?name)?", r"tasks?|to ?dos?", r"name|things?|products?|what|description"),
    **QUANTITY_HEADINGS,
    "ticked": (r"ticked|checked|done|completed?|bought|got|status",),
    "due": (r"due( date| on| by)?|deadline",),
    "person": (r"person|promised to",),
    "important": (r"important",),
}
_YES = frozenset({"yes", "y", "x", "true", "1", "done", "ticked", "checked", "complete", "completed", "✓", "✔", "☑"})


@dataclass(frozen=True)
class _Wanted:
    list_name: str
    quantity: Quantity | None
    """None in the row that stands for an empty list."""
    ticked: bool
    due: date | None = None
    person: str = ""
    important: bool = False


def _rows(db: Database) -> Iterator[Sequence[Cell]]:
    yield _OWN_HEADINGS
    for checklist in store.all_lists(db):
        if not (items := store.items_on(db, checklist)):
            yield checklist.name, "", None, "", ""
        for item in items:
            told = Quantity(None, "", hidden(item.text)) if tells_a_secret(item.text) else item.quantity
            amount = None if told.amount is None else float(told.amount)
            yield checklist.name, told.thing, amount, told.unit, "yes" if item.ticked else "no"


def _recognises(document: Document) -> bool:
    table = find_table(document, _HEADINGS, "item")
    is_tasks = table and document.is_named(".csv", ".tsv") and _is_tasks(table.heading("item"))
    return bool(table and (is_tasks or "list" in table.columns))


def _is_tasks(heading: str) -> bool:
    return list_key(heading) == list_key(TO_DO.name)


def _read(document: Document, now: datetime) -> Commit:
    if (table := find_table(document, _HEADINGS, "item")) is None:
        advice = f"Its headings should be like {','.join(_OWN_HEADINGS)}."
        raise Refusal(f"I can't find the item column in {document.name}. {advice}", code="invalid")
    sheet = Sheet(table, verbatim=table.is_headed(_OWN_HEADINGS) or table.is_headed((*_OWN_HEADINGS, *TASK_HEADINGS)))
    usual_list = TO_DO.name if _is_tasks(table.heading("item")) else ""

    def wanted(row: Row) -> _Wanted:
        name, thing = row.cells.get("list") or usual_list, row.cells["item"]
        if len(name) > LONGEST_NAME or len(thing) > LONGEST_ITEM:
            raise Unreadable("a name is too long")
        amount, unit = sheet.size(row)
        if not thing and (amount is not None or not row.cells.get("list")):
            raise Unreadable("there is no item")
        if amount == 0:
            raise Unreadable("the amount is 0")
        quantity = Quantity(None if amount is None else _exact(amount), unit, thing)
        ticked, important = (row.cells.get(field, "").lower() in _YES for field in ("ticked", "important"))
        if list_key(name) != list_key(TO_DO.name):
            return _Wanted(name, quantity if thing else None, ticked)
        person = row.cells.get("person", "")[:LONGEST_NAME]
        return _Wanted(name, quantity if thing else None, ticked, _due(sheet, row), person, important)

    entries = sheet.read(wanted)
    if len(entries.by_line) > MOST_ROWS or len({each.list_name for each in entries.by_line.values()}) > MOST_LISTS:
        raise Refusal(f"{document.name} has over {MOST_ROWS:,} items or {MOST_LISTS} lists. Split it.", code="too_big")
    return partial(_save, document.name, entries, sheet.verbatim)


def _due(sheet: Sheet, row: Row) -> date | None:
    """A task is worth having without a day that cannot be read, such as "soon"."""
    try:
        return sheet.day(row, "due")
    except (Unreadable, Ambiguous):
        return None


def _exact(amount: float) -> Fraction:
    """A third of a cup was written as 0.333333."""
    near = Fraction(amount).limit_denominator(16)
    return near if near and abs(near - Fraction(amount)) < 1e-6 else Fraction(str(amount))


def _save(file_name: str, entries: Entries[_Wanted], verbatim: bool, call: Call) -> Reply:
    """What is on a list already keeps its tick or lack of one, for ticking buys a thing and a file may be old."""
    by_list: dict[str, list[_Wanted]] = {}
    for each in entries.by_line.values():
        by_list.setdefault(list_key(each.list_name), []).append(each)
    changed, started, touched = 0, 0, []
    for group in by_list.values():
        known = store.find_list(call.db, group[0].list_name)
        checklist = known or store.start_list(call.db, group[0].list_name)
        changed += _put_all(call, checklist, group, verbatim)
        if checklist == TO_DO:
            _tell_of_tasks(call, group)
        started += not known
        touched.append(checklist)
    where = touched[0].title if len(touched) == 1 else "the lists"
    speech = sentences(
        f"Imported {counted(changed, 'item')} into {where}." if changed else "",
        f"Started {counted(started, 'list')}." if started else "",
    )
    return Reply(
        sentences(speech or f"Nothing in {file_name} is new.", write_skips(entries.skipped)),
        {"imported": changed, "skipped": list(map(str, entries.skipped))},
        view=view(touched[0]),
        did=f"importing {file_name}",
    )


def _put_all(call: Call, checklist: Checklist, group: Sequence[_Wanted], verbatim: bool) -> int:
    """Returns how many were added or changed. Two rows for one thing add up, but the same file twice does not."""
    there: dict[str, list[Item]] = {}
    for item in store.items_on(call.db, checklist):
        there.setdefault(key(item.quantity.thing), []).append(item)
    wanted: dict[str, list[tuple[Quantity, bool]]] = {}
    for each in group:
        if quantity := each.quantity:
            quantity = quantity if verbatim or quantity.amount else checklist.read(quantity.thing)
            wanted.setdefault(key(quantity.thing), []).append((quantity, each.ticked))
    changed = 0
    for name, found in wanted.items():
        ticked = all(is_ticked for _, is_ticked in found)
        amounts = summed((each for each, done in found if done == ticked), imperial=has_imperial_pints(call))
        for at, quantity in enumerate(amounts):
            olds = there.get(name, [])
            like = (item for item in olds if item.quantity.unit == quantity.unit)
            if (old := next(like, olds[0] if olds and len(amounts) == 1 else None)) is None:
                item = (store.put_beside if at or olds else store.put)(call, checklist, quantity)
                if ticked:
                    store.mark_ticked(call, [item])
            elif not old.ticked and quantity.amount and not _same_size(quantity, old.quantity):
                store.resize(call, old, quantity)
            else:
                continue
            changed += 1
    return changed


def _tell_of_tasks(call: Call, group: Sequence[_Wanted]) -> None:
    items = {key(item.quantity.thing): item for item in store.items_on(call.db, TO_DO)}
    for each in group:
        item = items.get(key(each.quantity.thing)) if each.quantity else None
        if item and (each.due or each.person or each.important):
            call.emit(TaskImported(item, each.due, each.person, each.important))


def _same_size(one: Quantity, other: Quantity) -> bool:
    return one.unit == other.unit and abs(float(one.amount or 0) - float(other.amount or 0)) < 1e-6


IMPORTER = Importer("lists", _recognises, _read, _rows)
