"""Every feature has the shape that docs/changing/architecture.md describes."""

import ast
import re
from pathlib import Path

import pytest

from mcp_server import features

ROOT = Path(features.__file__).parent
PARTS = {"model", "store", "service", "tools", "speech", "views", "client"}
PARTS |= {"readers", "settings", "alerts", "jobs", "importers", "routes", "demo"}
ASSETS = {"cards", "data", "language", "migrations", "outputs.yaml", "sentences.yaml"}
NOUNS_IN_ING = {"booking", "shopping"}
SQL = re.compile(r"\b(SELECT |(INSERT|REPLACE) (OR \w+ )?INTO |UPDATE \S+ SET |DELETE FROM |WHERE |ORDER BY )")

FEATURES = sorted(path.parent for path in ROOT.glob("*/__init__.py"))
each_feature = pytest.mark.parametrize("feature", FEATURES, ids=lambda folder: folder.name)


def part_of(path):
    return path.relative_to(ROOT).parts[1].removesuffix(".py")


def modules(feature):
    return [(path, ast.parse(path.read_text(encoding="utf-8"))) for path in sorted(feature.rglob("*.py"))]


def found(feature, is_wanted):
    """The part of the feature, and the place, of each such node."""
    nodes = [(path, node) for path, tree in modules(feature) for node in ast.walk(tree) if is_wanted(node)]
    return [(part_of(path), f"{path.relative_to(ROOT)}:{node.lineno}") for path, node in nodes]


def imports_of(pattern):
    def is_such(node):
        is_import = isinstance(node, ast.ImportFrom)
        return is_import and any(re.match(pattern, f"{node.module}.{each.name}") for each in node.names)

    return is_such


@each_feature
def test_a_feature_has_only_the_usual_parts(feature):
    files = [path for path in feature.rglob("*") if path.is_file() and "__pycache__" not in path.parts]
    usual = {True: PARTS | {"__init__"}, False: ASSETS}
    assert [path for path in files if part_of(path) not in usual[path.suffix == ".py"]] == []


@each_feature
def test_tools_are_defined_only_in_tools(feature):
    tools = found(feature, imports_of(r"mcp_server\.core\.tools\.tool$"))
    assert [place for part, place in tools if part != "tools"] == []


@each_feature
def test_sql_is_only_in_the_store(feature):
    queries = found(feature, lambda node: isinstance(node, ast.Constant) and SQL.search(str(node.value)))
    assert [place for part, place in queries if part != "store"] == []


@each_feature
def test_the_model_knows_no_database_and_no_other_part(feature):
    others = rf"mcp_server\.(core\.(call|store)|features\.{feature.name}\.(?!model\b))"
    assert [place for part, place in found(feature, imports_of(others)) if part == "model"] == []


@each_feature
def test_no_other_part_stands_on_the_tools(feature):
    uses = found(feature, imports_of(rf"mcp_server\.features\.{feature.name}\.tools\b"))
    assert [place for part, place in uses if part not in ("tools", "__init__")] == []


@each_feature
def test_a_module_is_named_by_a_noun_and_its_first_line_is_a_sentence(feature):
    for path, tree in modules(feature):
        name = path.parent.name if path.stem == "__init__" else path.stem
        assert not name.endswith("ing") or name in NOUNS_IN_ING or name == feature.name, path
        assert re.match(r"""\S.+\.["`]?$""", ast.get_docstring(tree) or "", re.MULTILINE), path
