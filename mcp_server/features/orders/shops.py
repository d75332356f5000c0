"""Where the household shops, and the address of a search there."""

import re
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import quote, urlsplit

from pydantic import AfterValidator

from mcp_server.core.settings import Setting
from mcp_server.spoken.words import key

QUERY = "{query}"


@dataclass(frozen=True)
class Shop:
    name: str
    search: str

    def link(self, product: str) -> str:
        return self.search.replace(QUERY, quote(product, safe=""))


ANY_SHOP = Shop("", "https://duckduckgo.com/?ia=shopping&q={query}")
SHOPS = (
    Shop("Amazon Fresh", "https://www.amazon.com/s?i=amazonfresh&k={query}"),
    Shop("Costco", "https://www.costco.com/s?keyword={query}"),
    Shop("Instacart", "https://www.instacart.com/store/s?k={query}"),
    Shop("Kroger", "https://www.kroger.com/search?query={query}"),
    Shop("Safeway", "https://www.safeway.com/shop/search-results.html?q={query}"),
    Shop("Target", "https://www.target.com/s?searchTerm={query}"),
    Shop("Walmart", "https://www.walmart.com/search?q={query}"),
    Shop("Whole Foods", "https://www.wholefoodsmarket.com/search?text={query}"),
    Shop("Asda", "https://www.asda.com/groceries/search/{query}"),
    Shop("Morrisons", "https://groceries.morrisons.com/search?q={query}"),
    Shop("Ocado", "https://www.ocado.com/search?q={query}"),
    Shop("Sainsbury's", "https://www.sainsburys.co.uk/gol-ui/SearchResults/{query}"),
    Shop("Tesco", "https://www.tesco.com/groceries/en-GB/search?query={query}"),
    Shop("Waitrose", "https://www.waitrose.com/ecom/shop/search?searchTerm={query}"),
)


def known_shop(name: str) -> Shop | None:
    """However it is spelt: "Tesco's", "Wal-Mart", "Sainsburys"."""

    def letters(text: str) -> str:
        return re.sub(r"\W", "", key(text)).rstrip("s")

    return next((shop for shop in SHOPS if letters(shop.name) == letters(name)), None)


def shop_of(setting: str) -> Shop:
    if not setting:
        return ANY_SHOP
    return known_shop(setting) or Shop((urlsplit(setting).hostname or "").removeprefix("www."), setting)


def _name_or_template(text: str) -> str:
    if shop := known_shop(text):
        return shop.name
    # The host is settled before the product's name comes in.
    if text and not re.fullmatch(r"https?://[\w.-]+(:\d+)?[/?]\S*\{query\}\S*", text):
        names = ", ".join(shop.name for shop in SHOPS)
        raise ValueError(f"it should be one of {names}, or an address such as https://shop.example/search?q={QUERY}")
    return text


SHOP = Setting(
    "shop",
    "",
    Annotated[str, AfterValidator(_name_or_template)],
    "Where an order's links lead: a shop's name, or a search address with {query} in it. Empty: a web search.",
)
