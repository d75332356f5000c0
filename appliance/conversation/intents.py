"""The `sentences.yaml` files, read and checked."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path
from typing import Any

import yaml

import mcp_server.core
from appliance.conversation.templates import Grammar, Pattern
from mcp_server.core.feature import Catalogue

OWN_SENTENCES = Path(__file__).with_name("sentences.yaml")
COMMON_RULES = Path(mcp_server.core.__file__).with_name("phrases.yaml")


class Strength(IntEnum):
    WEAK = 0
    """Loose enough to match by chance: it yields to any other match, and to an answer to the open question."""
    NORMAL = 1
    STRONG = 2
    """Comes before everything, even the answer to the open question, and is never split in two."""


@dataclass(frozen=True, eq=False)
class Intent:
    """One block of a `sentences.yaml`. Several blocks may share a name."""

    name: str
    tool: str | None
    say: str | None
    """A fixed reply, in place of a tool."""
    arguments: Mapping[str, Any]
    context: str | None
    strength: Strength
    asks_first: bool
    """The words only hint at a change, so Trivet offers to make it."""
    templates: tuple[Pattern, ...]
    examples: tuple[str, ...]
    paraphrases: tuple[str, ...]
    """Looser wordings, for the classifier to learn from. The fields below shape what it may guess."""
    needs: Pattern | None
    unless: Pattern | None
    """Words that must be somewhere in the sentence, and words that must not."""
    slots: tuple[Pattern, ...]
    """Fragments to look for anywhere in the sentence, the surest first."""
    gist: str
    """Follows "Shall I", for a change: "cancel a timer"."""


def own_grammar() -> Grammar:
    return Grammar(_load(COMMON_RULES)["rules"] | _load(OWN_SENTENCES)["rules"])


def intents_of(catalogue: Catalogue) -> list[Intent]:
    """Of two equal matches the earlier wins: the conversation's own, then the features' from the highest down."""
    common = _load(COMMON_RULES)["rules"]
    paths = [OWN_SENTENCES, *(feature.folder / "sentences.yaml" for feature in reversed(catalogue.features))]
    return [intent for path in paths if path.exists() for intent in _intents(path, common, catalogue)]


def _intents(path: Path, common: dict[str, str], catalogue: Catalogue) -> Iterator[Intent]:
    document = _load(path)
    grammar = Grammar(common | document.get("rules", {}))
    for block in document["intents"]:
        intent = Intent(
            name=block.pop("intent"),
            tool=block.pop("tool", None),
            say=block.pop("say", None),
            arguments=block.pop("arguments", {}),
            context=block.pop("context", None),
            strength=Strength[block.pop("strength", "normal").upper()],
            asks_first=block.pop("asks_first", False),
            templates=tuple(map(grammar.compile, block.pop("sentences"))),
            examples=tuple(block.pop("examples")),
            paraphrases=tuple(block.pop("paraphrases", "").splitlines()),
            needs=grammar.compile(block.pop("needs")) if "needs" in block else None,
            unless=grammar.compile(block.pop("unless")) if "unless" in block else None,
            slots=tuple(map(grammar.compile, block.pop("slots", ()))),
            gist=block.pop("gist", ""),
        )
        if block or (intent.tool and intent.tool not in catalogue.tools):
            raise ValueError(f"{path}: {intent.name} names {', '.join(block) or intent.tool}, which is unknown")
        yield intent


def _load(path: Path) -> dict[str, Any]:
    document: dict[str, Any] = yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return document
