import pytest

from mcp_server import plugins
from mcp_server.builtin import FEATURES

HEAD = "from pathlib import Path\nfrom mcp_server.core.feature import Feature\nfrom mcp_server.core.tools import tool\n"


@pytest.fixture
def install(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)

    def install(package, source=None):
        module = f"{package}_{tmp_path.name}"
        (info := tmp_path / f"{package}-1.dist-info").mkdir()
        (info / "METADATA").write_text(f"Name: {package}\nVersion: 1\n")
        if source is not None:
            (info / "entry_points.txt").write_text(f"[trivet.features]\n{package} = {module}:FEATURE\n")
            (tmp_path / f"{module}.py").write_text(HEAD + source)

    return install


def test_plugins_follow_the_built_in_features_in_the_order_of_their_names(install):
    install("zoo", "FEATURE = Feature(Path('zoo'))")
    install("aviary", "FEATURE = Feature(Path('owls')), Feature(Path('hens'))")
    catalogue, left_out = plugins.load()
    assert [each.name for each in catalogue.features] == [*(each.name for each in FEATURES), "owls", "hens", "zoo"]
    assert left_out == {}


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("import no_such_library", "No module named 'no_such_library'"),
        ("raise SystemExit('needs a Pi')", "needs a Pi"),
        ("FEATURE = 'pets'", "is not a Feature"),
        ("FEATURE = Feature(Path('timers'))", "Two features define 'timers'"),
        ("FEATURE = Feature(Path('core'))", "Two features define 'core'"),
        ("@tool('T', 'reads')\ndef get_list(call): ...\nFEATURE = Feature(Path('x'), [get_list])", "define 'get_list'"),
    ],
)
def test_a_broken_plugin_is_left_out_by_name_and_the_rest_load(install, caplog, source, reason):
    install("broken", source)
    install("sound", "FEATURE = Feature(Path('zoo'))")
    catalogue, left_out = plugins.load()
    assert catalogue.features[:-1] == FEATURES
    assert catalogue.features[-1].name == "zoo"
    assert reason in left_out["broken"]
    assert "The plugin broken was left out" in caplog.text


def test_an_installation_without_trivets_own_entry_point_says_how_to_refresh_it(install):
    install("trivet")
    with pytest.raises(SystemExit, match=r"out of date.*make install"):
        plugins.load()


@pytest.mark.parametrize(
    ("file", "text", "reason"),
    [
        ("migrations/001_pets.sql", "CREATE TABEL pets (name TEXT);", "001_pets.sql"),
        ("migrations/001_pets.sql", "CREATE TABLE ledger (name TEXT);", "already exists"),
        ("outputs.yaml", "pets: {kind: animals}", "kind"),
        ("cards/pets.html", '<script src="gone.js"></script>', "gone.js"),
        ("language/examples.txt", "feed the dog", "needs a heading"),
    ],
)
def test_a_plugin_with_a_mistake_in_a_file_is_left_out_by_name(install, tmp_path, file, text, reason):
    (path := tmp_path / "pets" / file).parent.mkdir(parents=True)
    path.write_text(text)
    install("broken", "FEATURE = Feature(Path(__file__).with_name('pets'))")
    catalogue, left_out = plugins.load()
    assert catalogue.features == FEATURES
    assert reason in left_out["broken"]
