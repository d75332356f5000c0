"""The Agent Skills that Trivet serves: read once, with no link followed, and from then on only from memory."""

from functools import cache
from pathlib import Path

from mcp.extensions.skills.catalog import SkillCatalog

_ROOT = Path(__file__).parents[1]
FOLDER = _ROOT / ("skills" if (_ROOT / "pyproject.toml").exists() else "trivet_skills")
"""In a checkout, or where the wheel puts it."""


@cache
def skills() -> SkillCatalog:
    return SkillCatalog(FOLDER)
