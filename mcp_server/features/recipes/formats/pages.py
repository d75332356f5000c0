"""Recipes in web pages and in JSON-LD, read by recipe-scrapers. It is only ever given text: it fetches nothing."""

import json
import logging
import re
import warnings
from collections import Counter
from collections.abc import Iterator
from typing import Any

from mcp_server.core.replies import Refusal
from mcp_server.features.recipes.formats.fields import finished, read_yield
from mcp_server.features.recipes.formats.text import has_headings, read_text
from mcp_server.features.recipes.recipe import Recipe

log = logging.getLogger(__name__)

MOST_RECIPES = 500
_NO_SITE = "https://saved.invalid/"
_MARKUP = re.compile(r"<(!doctype html|html|head|body|script|div|article|h1)\b", re.IGNORECASE)
_TYPED_RECIPE = re.compile(r'"@type"\s*:\s*(\[[^]]*)?"([^"]*[/:])?recipe"|"recipeIngredient"', re.IGNORECASE)


def is_page(text: str) -> bool:
    return text.lstrip("\ufeff \t\n").startswith("<") and bool(_MARKUP.search(text[:20_000]))


def is_json_ld(text: str) -> bool:
    return _bare(text).lstrip().startswith(("{", "[")) and bool(_TYPED_RECIPE.search(text))


def read_page(html: str, address: str = "") -> Recipe:
    """With the site's own scraper if there is one, else by the page's schema.org data, else by its headings."""
    from bs4 import BeautifulSoup

    # On a page with both of microdata's names for an ingredient, the scraper would drop the lines with the older.
    if 'itemprop="recipeIngredient"' in html:
        html = re.sub(r"(itemprop=[\"']?)ingredients\b", r"\1recipeIngredient", html)
    with warnings.catch_warnings(action="ignore"):
        page = BeautifulSoup(html, "html.parser")
    named = [str(tag.get("href") or tag.get("content")) for tag in page.select('[rel=canonical], [property="og:url"]')]
    saved_from = re.findall(r"saved from url=\(\d+\)(\S+)", html[:2000])
    sites = [each for each in (address, *named, *saved_from) if each.startswith(("http://", "https://"))]
    found = (_scraped(html, site) for site in dict.fromkeys([*(sites[:3] or _likely_site(html)), _NO_SITE]))
    if recipe := next((recipe for recipe in found if recipe and recipe.name and recipe.lines), None):
        return finished(recipe)
    for clutter in page.select("script, style, nav, footer, aside, form, title"):
        clutter.extract()
    title = page.h1.get_text(" ", strip=True) if page.h1 else ""
    for block in page.select("p, li, div, br, tr, h1, h2, h3, h4"):
        block.insert_before("\n")
        block.insert_after("\n")
    if has_headings(text := page.get_text()):
        return read_text(f"{title}\n{text}")
    raise Refusal("I found no recipe on that page. Try pasting its text.", code="invalid")


def read_json_ld(text: str) -> list[Recipe]:
    try:
        nodes = list(_recipe_nodes(_json_values(_bare(text))))
    except json.JSONDecodeError as error:
        raise Refusal(f"That JSON is broken at line {error.lineno}: {error.msg.lower()}.", code="invalid") from None
    except RecursionError:
        raise Refusal("That JSON is nested too deeply.", code="invalid") from None
    if not nodes:
        raise Refusal("That JSON holds no schema.org Recipe.", code="invalid")
    if len(nodes) > MOST_RECIPES:
        raise Refusal(f"I can import {MOST_RECIPES} recipes at a time, and that has {len(nodes)}.", code="too_big")
    return [finished(_scraped(_as_page(node), _NO_SITE) or Recipe(str(node.get("name", "")), ())) for node in nodes]


def _likely_site(html: str) -> list[str]:
    """Of a page that does not give its own address: the site with a scraper that it mentions most."""
    from recipe_scrapers import SCRAPERS

    hosts = Counter(host.lower() for host in re.findall(r"//(?:www\.)?([\w.-]+\.\w+)", html))
    return [f"https://{host}/" for host, _ in hosts.most_common() if host in SCRAPERS][:1]


def _bare(text: str) -> str:
    """Without a code fence or comment lines, as when it is copied from a chat. Line numbers stay as they were."""
    return re.sub(r"(?m)^[ \t]*(```|//).*", "", text.lstrip("\ufeff")).rstrip()


def _json_values(text: str) -> list[object]:
    """One value, or one after another as in JSON Lines."""
    decoder = json.JSONDecoder(strict=False)
    values, at = [], len(text) - len(text.lstrip())
    while at < len(text):
        value, at = decoder.raw_decode(text, at)
        values.append(value)
        while text[at : at + 1].isspace():
            at += 1
    return values


def _recipe_nodes(value: object) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict) and ("recipeIngredient" in value or _is_typed_recipe(value)):
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _recipe_nodes(inner)


def _is_typed_recipe(node: dict[str, Any]) -> bool:
    return bool(_TYPED_RECIPE.search(json.dumps({"@type": node.get("@type")})))


def _as_page(node: dict[str, Any]) -> str:
    fields = {name: value for name, value in node.items() if value is not None}
    for name in ("recipeIngredient", "recipeInstructions"):
        if isinstance(value := fields.get(name), str | list):
            fields[name] = list(_flattened(value))
    script = json.dumps({**fields, "@context": "https://schema.org", "@type": "Recipe"}).replace("<", r"\u003c")
    return f'<html><head><script type="application/ld+json">{script}</script></head></html>'


def _flattened(value: object) -> Iterator[object]:
    """The lines of a list or its sections, without the titles, which would be read out as steps."""
    match value:
        case str():
            yield from value.splitlines()
        case list():
            for inner in value:
                yield from _flattened(inner)
        case {"itemListElement": inner} | {"text": inner}:
            yield from _flattened(inner)
        case dict():
            yield value


def _scraped(html: str, site: str) -> Recipe | None:
    from recipe_scrapers import scrape_html  # slow to import

    def field(name: str) -> Any:
        try:
            return getattr(scraper, name)()
        except Exception:  # a scraper raises whatever it likes for a field that the page lacks
            return None

    with warnings.catch_warnings(action="ignore"):
        try:
            scraper = scrape_html(html, site, supported_only=False)
        except Exception as error:
            log.debug("No recipe was scraped: %r", error)
            return None
        minutes = field("total_time") or (field("prep_time") or 0) + (field("cook_time") or 0)
        servings, makes = read_yield(re.sub(r" items?$", "", str(field("yields") or "")))
        return Recipe(
            str(field("title") or ""),
            tuple(map(str, field("ingredients") or ())),
            tuple(map(str, field("instructions_list") or ())),
            round(minutes) if isinstance(minutes, int | float) and 1 <= minutes < 100_000 else None,
            servings,
            makes,
            str(field("category") or "")[:200],
            tuple(filter(None, map(str.strip, str(field("cuisine") or "")[:200].split(",")))),
        )
