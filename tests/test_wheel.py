"""The wheel, built here. `make soak PARTS=installs` installs it with pip, and goes on to sound, the screen and MCP."""

import re
import shutil
import sys
import tomllib
from importlib.metadata import packages_distributions
from importlib.util import cache_from_source
from pathlib import Path
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.soak.installs import chats

ROOT = Path(__file__).parent.parent
PLACES = {"appliance": "appliance", "mcp_server": "mcp_server", "voice": "voice", "skills": "trivet_skills"}
FROM_THE_WHEEL = """
import os, sys
import appliance.cli, mcp_server.skills, voice
places = appliance.cli.__file__, voice.__file__, str(mcp_server.skills.FOLDER)
assert all(place.startswith(os.environ["PYTHONPATH"]) and os.path.exists(place) for place in places), places
sys.exit(appliance.cli.main())
"""


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


def lend_bytecode(site):
    """Compiling would be half of the test. Python takes a cached file if its source's time and size are the same."""
    for module in site.rglob("*.py"):
        source = ROOT / module.relative_to(site)
        if (compiled := Path(cache_from_source(source))).exists():
            shutil.copystat(source, module)
            module.with_name("__pycache__").mkdir(exist_ok=True)
            shutil.copy(compiled, cache_from_source(module))


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*.*") if "__pycache__" not in path.parts}


@pytest.mark.parametrize("source", PLACES)
def test_the_wheel_holds_every_file(unpacked, source):
    assert files_in(unpacked / PLACES[source]) == files_in(ROOT / source) != set()


def test_every_library_that_is_imported_is_declared():
    """The lock is installed whole, so nothing else would notice one that only came with another."""
    sources = [path.read_text() for package in PLACES for path in (ROOT / package).rglob("*.py")]
    imported = set(
        re.findall(r"^\s*(?:import (?=[\w.]+(?: as \w+)?$)|from (?=[\w.]+ import ))(\w+)", "\n".join(sources), re.M)
    )
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    names = {canonicalize_name(Requirement(line).name) for line in declared} | {"botocore", "pydantic-core"}
    homes = packages_distributions()
    libraries = imported - sys.stdlib_module_names - PLACES.keys()
    assert "apsw" in libraries
    assert {name for name in libraries if names.isdisjoint(map(canonicalize_name, homes[name]))} == set()


def test_the_wheel_holds_a_conversation_outside_the_checkout(unpacked, tmp_path, monkeypatch):
    lend_bytecode(unpacked)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(unpacked))
    chats(sys.executable, "-c", FROM_THE_WHEEL)
