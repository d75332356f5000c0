"""An import-linter contract: the order of the features is the order of the catalogue, and is written nowhere else."""

from typing import Any

from importlinter.contracts.layers import LayersContract

from mcp_server.catalogue import CATALOGUE


class CatalogueOrder(LayersContract):
    """The option `layers` names the folders that are not in the catalogue, with `CATALOGUE` among them."""

    def __init__(self, name: str, session_options: dict[str, Any], contract_options: dict[str, Any]) -> None:
        layers = list(contract_options["layers"])
        place = layers.index("CATALOGUE")
        layers[place : place + 1] = [feature.name for feature in reversed(CATALOGUE.features)]
        super().__init__(name, session_options, contract_options | {"layers": layers})
