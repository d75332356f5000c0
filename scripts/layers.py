"""Two import-linter contracts: no import cycle, and the features in the order of the catalogue."""

from graphlib import CycleError, TopologicalSorter
from typing import Any

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, output
from importlinter.contracts.layers import LayersContract

from mcp_server.builtin import FEATURES


class CatalogueOrder(LayersContract):
    """The option `layers` names the folders that are not in the catalogue, with `CATALOGUE` among them."""

    def __init__(self, name: str, session_options: dict[str, Any], contract_options: dict[str, Any]) -> None:
        layers = list(contract_options["layers"])
        place = layers.index("CATALOGUE")
        layers[place : place + 1] = [feature.name for feature in reversed(FEATURES)]
        super().__init__(name, session_options, contract_options | {"layers": layers})


class NoCycles(Contract):
    """Between modules. Imports inside functions and under `TYPE_CHECKING` count."""

    def check(self, graph: ImportGraph, verbose: bool) -> ContractCheck:
        try:
            TopologicalSorter({each: graph.find_modules_directly_imported_by(each) for each in graph.modules}).prepare()
        except CycleError as error:
            return ContractCheck(kept=False, metadata={"cycle": error.args[1]})
        return ContractCheck(kept=True)

    def render_broken_contract(self, check: ContractCheck) -> None:
        output.print_error(" -> ".join(reversed(check.metadata["cycle"])))
