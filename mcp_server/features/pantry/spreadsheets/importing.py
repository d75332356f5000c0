"""A CSV file with purchase dates is history, and leaves the amount on hand alone. One without is the pantry."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from itertools import islice

from mcp_server.core.call import Call, Commit
from mcp_server.core.documents import Document, Importer
from mcp_server.core.replies import Refusal, Reply, sentences
from mcp_server.features.food import foods_in
from mcp_server.features.pantry import shelf
from mcp_server.features.pantry.reading import VIEW
from mcp_server.features.pantry.spreadsheets.entries import Entries, Skipped, purchases_in, things_in
from mcp_server.features.pantry.spreadsheets.table import Table, find_table
from mcp_server.features.pantry.things import Purchase, Thing, in_unit
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.words import counted, fold, key

MOST_EXPLAINED = 5
MOST_LINES_NAMED = 100
_SAMPLE_ROWS = 200


def _kind_of(document: Document) -> str | None:
    is_csv = document.name.lower().endswith((".csv", ".tsv"))
    if not is_csv and document.text.lstrip().startswith(("<", "{", "[", "BEGIN:")):
        return None
    table = find_table(document)
    if table is None or (len(table.columns) < 2 and not is_csv):
        return "pantry" if is_csv else None  # whose reader says which heading is missing
    sample = list(islice(table.rows(), _SAMPLE_ROWS))
    # Bank statements and address books have these headings too.
    if fold(table.heading("item")) in ("name", "description") and "unit" not in table.columns:
        foods = sum(bool(foods_in(row.cells["item"][:80]).foods) for row in sample)
        if 3 * foods < len(sample):
            return None
    return "purchases" if any(row.cells.get("date") for row in sample) else "pantry"


def _table(document: Document, *fields: str) -> Table:
    table = find_table(document)
    if table is None or not set(fields) <= table.columns.keys():
        raise Refusal(
            f"I can't find the {'date' if table else 'item'} column in {document.name}. Its headings should be like "
            "item,quantity,unit for the pantry, or date,item,quantity,unit,product for purchases.",
            code="invalid",
        )
    return table


def _read_pantry(document: Document, now: datetime) -> Commit:
    entries = _merged(things_in(_table(document), now.date()))
    _require_some(document, len(entries.by_line), entries.skipped)
    return partial(_save_pantry, document.name, entries)


def _read_purchases(document: Document, now: datetime) -> Commit:
    entries = purchases_in(_table(document, "date"), now.date())
    _require_some(document, len(entries.by_line), entries.skipped)
    return partial(_save_purchases, document.name, entries)


def _require_some(document: Document, count: int, skipped: Sequence[Skipped]) -> None:
    if not count:
        problem = (
            f"I could read no row of {document.name}." if skipped else f"{document.name} has headings but no rows."
        )
        raise Refusal(sentences(problem, _skips(skipped)), code="invalid")


def _merged(entries: Entries[Thing]) -> Entries[Thing]:
    """Rice in two rows is rice in two places: the amounts add up, and the earlier expiry counts."""
    merged = Entries[Thing]({}, list(entries.skipped))
    first_lines: dict[str, int] = {}
    for line, thing in entries.by_line.items():
        first = first_lines.setdefault(key(thing.name), line)
        earlier = merged.by_line.get(first)
        if earlier is None or not earlier.on_hand:
            merged.by_line[first] = thing
        elif thing.on_hand:
            more = in_unit(thing.amount, thing.unit, earlier.unit, thing.name)
            if earlier.amount is None and thing.amount is None:
                amount = None
            elif earlier.amount is None or more is None:
                merged.skipped.append(Skipped(line, f"I can't add the {thing.name} to that on line {first}"))
                continue
            else:
                amount = round(earlier.amount + more, 6)
            expires = min(filter(None, (earlier.expires, thing.expires)), default=None)
            merged.by_line[first] = replace(earlier, amount=amount, expires=expires)
    merged.skipped.sort(key=lambda each: each.line)
    return merged


def _save_pantry(file_name: str, entries: Entries[Thing], call: Call) -> Reply:
    known = shelf.everything(call.db)
    # A file that lists onions and red onions means two things, so each old thing goes to one row: its namesake first.
    listed = {key(thing.name) for thing in entries.by_line.values()}
    taken: set[int | None] = set()
    changed = 0
    for thing in entries.by_line.values():
        old = known.find(thing.name)
        if old and (key(old.name) == key(thing.name) or (key(old.name) not in listed and old.id not in taken)):
            taken.add(old.id)
            still_good = old.expires if thing.on_hand and old.expires and old.expires >= call.now.date() else None
            thing = replace(
                thing,
                id=old.id,
                name=old.name,
                expires=thing.expires or still_good,
                usual_product=thing.usual_product or old.usual_product,
                volunteered=old.volunteered and old.level == thing.level,
            )
        if thing != old:
            shelf.save(call, thing)
            changed += 1
    things = counted(len(entries.by_line), "thing")
    speech = (
        f"Imported {things} into the pantry." if changed else f"The pantry already has the {things} in {file_name}."
    )
    return _reply(file_name, speech, changed, entries.skipped)


def _save_purchases(file_name: str, entries: Entries[tuple[str, Purchase]], call: Call) -> Reply:
    known = shelf.everything(call.db)
    things: dict[str, Thing] = {}
    bought: dict[Thing, list[Purchase]] = {}
    for name, purchase in entries.by_line.values():
        if name not in things:
            things[name] = known.find(name) or shelf.save(call, Thing(name))
            known.put(things[name])
        bought.setdefault(things[name], []).append(purchase)
    added = 0
    for thing, purchases in bought.items():
        if new := _not_among(purchases, shelf.purchases(call.db, thing)):
            shelf.save(call, thing, new)
            added += len(new)
    had = len(entries.by_line) - added
    ahead = [line for line, (_, purchase) in entries.by_line.items() if purchase.day > call.now.date()]
    speech = sentences(
        f"Imported {counted(added, 'purchase')}." if added else f"Nothing in {file_name} is new.",
        f"I already had {counted(had, 'purchase')}." if had else "",
        f"The date is still to come on {_lines(ahead)}, so do check that." if ahead and added else "",
    )
    return _reply(file_name, speech, added, entries.skipped)


def _not_among(purchases: Sequence[Purchase], recorded: Sequence[Purchase]) -> list[Purchase]:
    """Two like rows are two purchases, but the same file twice is not. One told by voice has no product."""
    unmatched = Counter(replace(each, product="") for each in recorded)
    new = []
    for purchase in purchases:
        if unmatched[plain := replace(purchase, product="")]:
            unmatched[plain] -= 1
        else:
            new.append(purchase)
    return new


def _reply(file_name: str, speech: str, imported: int, skipped: Sequence[Skipped]) -> Reply:
    data = {"imported": imported, "skipped": skipped}
    return Reply(sentences(speech, _skips(skipped)), data, view=VIEW, did=f"importing {file_name}")


def _skips(skipped: Sequence[Skipped]) -> str:
    explained = "; ".join(f"line {each.line}, where {each.reason}" for each in skipped[:MOST_EXPLAINED])
    rest = [each.line for each in skipped[MOST_EXPLAINED:]]
    return f"I skipped {explained}{f'; and {_lines(rest)}' if rest else ''}." if skipped else ""


def _lines(numbers: Sequence[int]) -> str:
    """ "lines 4, 7 to 12 and 20"."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    named = [f"{run[0]} to {run[-1]}" if run[1:] else str(run[0]) for run in runs[:MOST_LINES_NAMED]]
    if more := sum(map(len, runs[MOST_LINES_NAMED:])):
        named.append(f"{more} more")
    return f"line{'s' if numbers[1:] else ''} {write_list(named)}"


IMPORTERS = (
    Importer("pantry", lambda document: _kind_of(document) == "pantry", _read_pantry),
    Importer("purchases", lambda document: _kind_of(document) == "purchases", _read_purchases),
)
