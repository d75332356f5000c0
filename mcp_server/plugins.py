"""Plugin loading. An entry point in the group `trivet.features` names a `Feature`, or a sequence of them."""

import logging
import sys
from contextlib import closing
from importlib.metadata import EntryPoint, distribution, entry_points

from mcp_server.core.catalogue import Catalogue
from mcp_server.core.feature import Feature
from mcp_server.core.store import Database, migrate
from mcp_server.core.ui.cards import card_page
from mcp_server.language import corpus
from mcp_server.outputs import outputs_in

log = logging.getLogger(__name__)

GROUP = "trivet.features"


def own(group: str) -> EntryPoint:
    """Trivet's own entry point, which a checkout lacks if it was installed before `pyproject.toml` had it."""
    for point in distribution("trivet").entry_points.select(group=group):
        return point
    fix = f"In the checkout, run `make install`, or `{sys.executable} -m pip install --no-deps -e .`"
    raise SystemExit(f"trivet: This installation is out of date: it does not register {group}. {fix}")


def load() -> tuple[Catalogue, dict[str, str]]:
    """Also gives, by package, why any plugin was left out. A broken one must not keep an alarm from ringing."""
    built_in = own(GROUP)
    catalogue, left_out = Catalogue(*_features(built_in)), {}
    for point in sorted(entry_points(group=GROUP), key=lambda each: (each.name, each.value)):
        if point.value == built_in.value:
            continue
        try:
            catalogue = _tried(catalogue, _features(point))
        except (Exception, SystemExit) as error:
            package = point.dist.name if point.dist else point.name
            left_out[package] = f"{type(error).__name__}: {error}"
            log.error("The plugin %s was left out. %s", package, left_out[package])
    return catalogue, left_out


def _tried(catalogue: Catalogue, features: list[Feature]) -> Catalogue:
    """With these features, once their files have been read and their migrations run on an empty store."""
    larger = Catalogue(*catalogue.features, *features)
    with closing(Database(":memory:")) as db:
        db.pragma("foreign_keys", "on")
        migrate(db, larger.migrations)
    for feature in features:
        outputs_in(feature.folder)
        for tool in feature.tools:
            _ = tool.input_schema
        for card in feature.folder.glob("cards/*.html"):
            card_page(card)
        for path in corpus.files_in([feature.folder]):
            list(corpus.examples_in(path))
    return larger


def _features(point: EntryPoint) -> list[Feature]:
    named = point.load()
    features = list(named) if isinstance(named, list | tuple) else [named]
    if not all(isinstance(each, Feature) for each in features):
        raise TypeError(f"{point.value} is not a Feature, nor a sequence of them")
    return features
