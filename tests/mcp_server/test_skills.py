import re
import subprocess
import sys

import pytest
from mcp import Client
from mcp.extensions.skills.client import SkillsClient, SkillsClientExtension

from mcp_server.catalogue import CATALOGUE
from mcp_server.server import acting_as
from mcp_server.skills import FOLDER
from tests.kit.household import ASSISTANT, COURIER

NAMES = sorted(path.parent.name for path in FOLDER.glob("*/SKILL.md"))


def served(home, caller):
    async def look():
        with acting_as(caller):
            async with Client(home.server, extensions=[SkillsClientExtension()]) as client:
                skills = await SkillsClient(client).list_skills()
                files = [str(each.uri) for each in (await client.list_resources()).resources]
                return sorted(skill.name for skill in skills.skills), [uri for uri in files if "skill:" in uri]

    return home.portal.call(look)


@pytest.mark.parametrize("name", NAMES)
def test_a_skill_passes_the_reference_validator(name):
    command = [sys.executable, "-m", "skills_ref.cli", "validate", FOLDER / name]  # what `agentskills` runs
    assert "Valid" in subprocess.run(command, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("name", NAMES)
def test_a_skill_names_only_tools_that_a_model_has_and_files_that_exist(name):
    text = "".join(path.read_text() for path in (FOLDER / name).rglob("*.md"))
    named = set(re.findall(r"`([^`]+)`", text))
    assert named
    assert named <= {tool.name for tool in CATALOGUE.tools.values() if tool.listed}
    assert all((FOLDER / name / link).is_file() for link in re.findall(r"\]\((.+?)\)", text))


def test_skills_are_served_to_the_household_and_not_to_a_courier(home):
    names, files = served(home, ASSISTANT)
    assert names == NAMES
    assert "skill://approvals/references/statuses.md" in files
    assert served(home, COURIER) == ([], [])
