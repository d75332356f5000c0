"""Reading a local file into the arguments of `import_file`."""

import base64
from pathlib import Path

from appliance.errors import CommandError
from mcp_server.core.replies import Step
from mcp_server.documents import MOST_BYTES


def import_step(path: Path, kind: str = "") -> Step:
    try:
        with path.expanduser().open("rb") as file:
            content = file.read(MOST_BYTES + 1)  # one over, so that the household refuses it in its own words
    except IsADirectoryError:
        raise CommandError(f"{path} is a folder. Name the files in it.") from None
    except (OSError, ValueError, RuntimeError) as error:
        raise CommandError(f"Cannot read {path}: {getattr(error, 'strerror', error)}.") from None
    name = path.name.encode(errors="replace").decode()
    return Step("import_file", {"name": name, "content_base64": base64.b64encode(content).decode(), "kind": kind})
