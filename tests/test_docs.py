import re
from importlib.metadata import distributions
from pathlib import Path

import pytest
from packaging.utils import canonicalize_name

from scripts.reference import reference

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]
TALKS = [
    pytest.param(talk, id=page.stem)
    for page in sorted(ROOT.glob("docs/using/*.md"))
    for talk in re.findall(r"```console\n(.*?)```", page.read_text(), re.DOTALL)
]


def anchors_of(page):
    titles = re.findall(r"^#+ (.+)", re.sub(r"\]\(.*?\)", "", page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def test_the_reference_is_up_to_date():
    assert (ROOT / "docs/reference.md").read_text() == reference(), "run `make reference`"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_local_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text())
    targets = [(page.parent / (path or page.name), anchor) for path, anchor in links]
    assert [path for path, _ in targets if not path.exists()] == []
    assert [(path.name, anchor) for path, anchor in targets if anchor and anchor not in anchors_of(path)] == []


def test_the_readme_lists_every_book_and_each_book_its_pages():
    readme = (ROOT / "README.md").read_text()
    assert [index for index in ROOT.glob("docs/*/README.md") if f"({index.relative_to(ROOT)})" not in readme] == []
    assert [page for page in ROOT.glob("docs/*.md") if f"(docs/{page.name})" not in readme] == []
    pages = (page for page in ROOT.glob("docs/*/*.md") if page.name != "README.md")
    assert [page for page in pages if f"({page.name})" not in page.with_name("README.md").read_text()] == []


@pytest.mark.parametrize("talk", TALKS)
def test_a_conversation_goes_as_its_page_shows(talk, home):
    turns = [(line, " ".join(reply.split())) for line, reply in re.findall(r"^> (.+)\n([^>]*)", talk, re.MULTILINE)]
    assert [(line, home.say(line)) for line, _ in turns] == turns != []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_path_that_a_page_names_is_there(page):
    paths = re.findall(r"[` ]((?:appliance|mcp_server|voice|tests|scripts)/[\w./]*)[` ]", page.read_text())
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_the_licences_page_names_every_copyleft_library_and_no_other():
    locked = set(re.findall(r"^([\w.-]+)==", (ROOT / "requirements.lock").read_text(), re.MULTILINE))
    copyleft = {}
    for metadata in (each.metadata for each in distributions()):
        # The free-text field can hold a whole licence, which mentions others.
        terms = [metadata.get("License-Expression", ""), metadata.get("License", "")[:80]]
        kind = re.search(r"\b([AL]?GPL|MPL|EPL|EUPL|CDDL)", " ".join(terms + metadata.get_all("Classifier", [])))
        if kind and (name := canonicalize_name(metadata["Name"])) in locked:
            copyleft[name] = kind[1]
    table = (ROOT / "docs/running/licences.md").read_text().partition("## Libraries")[2]
    rows = re.findall(r"^\| (`.+?`) \| ([A-Z]+)", table, re.MULTILINE)
    assert {name: kind for names, kind in rows for name in re.findall(r"`(.+?)`", names)} == copyleft
