"""How likely each intent is, by the classifier, which is loaded when first needed."""

import threading
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from appliance.conversation.intents import Intent
from appliance.conversation.utterance import Utterance
from mcp_server.core.embeddings import encoder

if TYPE_CHECKING:
    from appliance.conversation.classifier import Classifier

OUT_OF_SCOPE = Path(__file__).with_name("out_of_scope.txt")


class Likelihood:
    """Only an intent with paraphrases is ever guessed. The examples of the rest teach what not to take for one."""

    def __init__(self, intents: Sequence[Intent], models: Path) -> None:
        self._intents = intents
        self._guessable = [intent for intent in intents if intent.paraphrases]
        self._models = models
        self._classifier: Classifier | None = None
        self._loading = threading.Lock()
        self._is_warming = False

    def of(self, utterance: Utterance) -> dict[Intent | None, float]:
        """None stands for anything else. Empty with no sentence model, and while warming up."""
        classifier, model = (None, None) if self._is_warming else (self.load(), encoder(self._models))
        if not classifier or not model:
            return {}
        scores = classifier.scores(utterance.plain, model.encode(utterance.plain))
        return dict(zip([None, *self._guessable], scores, strict=True))

    def load(self) -> "Classifier | None":
        """Blocks: for seconds, if the examples have changed since the last fit."""
        with self._loading:
            if self._classifier is None and (model := encoder(self._models)):
                from appliance.conversation.fitting import fitted  # numpy is slow to import

                labelled = {Utterance.of(text).plain: label for text, label in self.examples()}
                self._classifier = fitted(self._models, model, list(labelled), list(labelled.values()))
            return self._classifier

    def warm_up(self) -> None:
        """Load in the background. Meanwhile nobody is kept waiting: templates alone answer."""

        def load() -> None:
            try:
                self.load()
            finally:
                self._is_warming = False

        self._is_warming = True
        # The exit waits for it: onnxruntime aborts the process if a thread is stopped inside it.
        threading.Thread(target=load, name="classifier", daemon=False).start()

    def examples(self) -> Iterator[tuple[str, int]]:
        for line in OUT_OF_SCOPE.read_text(encoding="utf-8").splitlines():
            if line and not line.startswith("#"):
                yield line, 0
        for intent in self._intents:
            if intent.context is None:
                label = self._label(intent)
                yield from ((text, label) for text in (*intent.examples, *intent.paraphrases))

    def _label(self, intent: Intent) -> int:
        kin = [each for each in self._guessable if (each.name, each.say) == (intent.name, intent.say)]
        nearest = max(kin, key=lambda each: (each is intent, each.arguments == intent.arguments), default=None)
        return self._guessable.index(nearest) + 1 if nearest else 0
