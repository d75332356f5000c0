import pytest

from mcp_server.catalogue import CATALOGUE
from mcp_server.core.store import Store, StoreError, first, rows
from tests.kit.household import OWNER


@pytest.fixture
def scripts(tmp_path):
    (tmp_path / "sql").mkdir()
    (tmp_path / "sql/001_jars.sql").write_text("CREATE TABLE jars (name TEXT); INSERT INTO jars VALUES ('jam');")
    return tmp_path / "sql"


async def jars(path, scripts):
    store = await Store.open(path, {"larder": scripts})
    try:
        return await store.transact(lambda db: rows(db, "SELECT * FROM jars"))
    finally:
        await store.close()


@pytest.mark.anyio
async def test_each_migration_runs_once_and_keeps_what_is_there(tmp_path, scripts):
    assert await jars(tmp_path / "db", scripts) == [("jam",)]
    (scripts / "002_size.sql").write_text("ALTER TABLE jars ADD size INTEGER DEFAULT 1")
    assert await jars(tmp_path / "db", scripts) == [("jam", 1)]
    assert (tmp_path / "db").stat().st_mode & 0o777 == 0o600


@pytest.mark.anyio
async def test_a_failed_migration_changes_nothing(tmp_path, scripts):
    await jars(tmp_path / "db", scripts)
    (scripts / "002_bad.sql").write_text("DELETE FROM jars; NONSENSE")
    with pytest.raises(StoreError):
        await jars(tmp_path / "db", scripts)
    (scripts / "002_bad.sql").unlink()
    assert await jars(tmp_path / "db", scripts) == [("jam",)]


@pytest.mark.anyio
async def test_a_file_from_a_newer_trivet_is_refused(tmp_path, scripts):
    await jars(tmp_path / "db", scripts)
    (scripts / "001_jars.sql").unlink()
    with pytest.raises(StoreError, match="newer Trivet"):
        await jars(tmp_path / "db", scripts)


@pytest.mark.anyio
async def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path, scripts):
    (tmp_path / "db").write_text("my recipes " * 100)
    with pytest.raises(StoreError, match="not a database"):
        await jars(tmp_path / "db", scripts)
    assert (tmp_path / "db").read_text() == "my recipes " * 100


def test_writes_are_durable_and_keys_are_enforced(home):
    pragmas = ("journal_mode", "synchronous", "foreign_keys")
    assert home.transact(lambda call: [first(call.db, f"PRAGMA {name}") for name in pragmas]) == ["wal", 2, 1]


def test_every_table_has_a_primary_key_or_undo_would_miss_it(home):
    sql = (
        "SELECT name FROM pragma_table_list AS t WHERE type = 'table' AND name NOT LIKE 'sqlite%' "
        "AND NOT EXISTS (SELECT 1 FROM pragma_table_info(t.name) WHERE pk)"
    )
    kept_from_undo = ("coverage", "occurrences", "places_asked", "rejections", "unsent")  # as their migration explains
    keeping = home.household.catalogue.keeping
    keyless = {name for (name,) in home.transact(lambda call: rows(call.db, sql))}
    assert keyless - {*keeping.access, *keeping.fleeting} == {f"calendar_{name}" for name in kept_from_undo}


def test_a_full_disk_is_a_spoken_error_and_loses_nothing(home):
    home.say("add rice")
    home.transact(lambda call: call.db.pragma("max_page_count", call.db.pragma("page_count")))
    result = home.call("add_to_list", OWNER, items=[f"{'x' * 400}{number}" for number in range(100)])
    assert result.speech == "The disk is full, so I couldn't save that. Nothing was changed."
    assert home.say("what's on the list") == "The shopping list has 1 item: rice."


def test_every_owners_migrations_are_numbered_from_one_with_no_gap_or_twin():
    for owner, folder in CATALOGUE.migrations.items():
        numbers = sorted(int(path.name[:3]) for path in folder.glob("*.sql"))
        assert numbers == list(range(1, len(numbers) + 1)), owner
