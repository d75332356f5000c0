import re
from importlib.metadata import distributions
from pathlib import Path

import pytest
from packaging.utils import canonicalize_name

from scripts.reference import reference

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def anchors_of(page):
    titles = re.findall(r"^#+ (.+)", re.sub(r"\]\(.*?\)", "", page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def test_the_reference_is_up_to_date():
    assert (ROOT / "docs/reference.md").read_text() == reference(), "run `make reference`"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_local_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text())
    targets = [(page.parent / (path or page.name), anchor) for path, anchor in links]
    assert [path for path, _ in targets if not path.exists()] == []
    assert [(path.name, anchor) for path, anchor in targets if anchor and anchor not in anchors_of(path)] == []


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"({page.relative_to(ROOT)})" not in PAGES[0].read_text()] == []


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
