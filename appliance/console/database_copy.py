"""Copies of a household's file, made from the command line without opening the household or migrating it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import apsw

from appliance.errors import CommandError
from appliance.home.lifecycle import DATABASE
from mcp_server.backup.copies import Unsound
from mcp_server.core.store import why


@contextmanager
def database_to_copy(home: Path, target: Path | None) -> Iterator[Path]:
    """Gives the database, and turns whatever goes wrong into words."""
    if not (home / DATABASE).is_file():
        raise CommandError(f"There is no household in {home}.")
    if target and target.exists():
        raise CommandError(f"{target} is already there. Name a new file.")
    try:
        yield home / DATABASE
    except Unsound as error:
        raise CommandError(f"The household's data is damaged ({error}). `trivet restore` lists the backups.") from None
    except BrokenPipeError:
        raise
    except (OSError, apsw.Error) as error:
        raise CommandError(f"Cannot copy the household{f' to {target}' if target else ''}: {why(error)}.") from None
