"""These tests need packages from npm, so `.ci/apps` runs them, and `make test` passes them by."""

import os
from pathlib import Path

import pytest

KIT = os.environ.get("APPS_KIT")
collect_ignore_glob = [] if KIT else ["test_*.py"]

RUN_AXE = """async () => (await axe.run({ iframes: false, resultTypes: ["violations"] })).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`))"""


@pytest.fixture(scope="session")
def kit():
    return Path(KIT)


@pytest.fixture(scope="session")
def axe(kit):
    """Gives axe-core's serious findings in one frame."""
    source = (kit / "node_modules/axe-core/axe.min.js").read_text()

    def findings(frame):
        if not frame.evaluate("() => 'axe' in window"):
            frame.evaluate(f"() => {{ {source} }}")
        return frame.evaluate(RUN_AXE)

    return findings
