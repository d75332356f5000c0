"""Train the end-of-turn network on the corpus: whole examples, against the same cut short. Run after the encoder.

usage: python -m scripts.training.ending
"""

from collections.abc import Iterator
from random import Random

import numpy as np
import torch
from torch.nn import functional

from mcp_server.catalogue import CATALOGUE
from mcp_server.language import corpus
from mcp_server.language.encoder import Encoder
from mcp_server.language.ending import FILE
from mcp_server.language.understander import MODEL
from mcp_server.language.words import wording
from scripts.training.augment import Augmenter
from scripts.training.names import names_by_tag

SEED, EXAMPLES, HELD_OUT, WIDTH, PASSES = 15, 18_000, 3_000, 96, 12
HESITATIONS = ("um", "uh", "er", "erm", "and", "and um", "but", "or", "no wait", "and also", "and then")


def sentences(random: Random) -> Iterator[tuple[str, bool]]:
    """Each with whether it is finished. A cut that leaves another example, or a whole request, is no cut."""
    examples = [example for path in CATALOGUE.understander.files for example in corpus.examples_in(path)]
    augmenter, known = Augmenter(examples, names_by_tag(), SEED), {wording(example.text) for example in examples}
    for example in random.sample(examples, EXAMPLES):
        *before, last = ("".join(text for _, text in frame.spans) for frame in augmenter.varied(example).frames)
        yield " ".join([*before, last]), True
        words = (last if before else example.text).split()
        if len(words) < 2 or random.random() < 0.06:
            yield " ".join([*before, *words, random.choice(HESITATIONS)]), False
        elif wording(cut := " ".join(words[: random.randrange(1, len(words))])) not in known:
            yield " ".join([*before, cut]), False


def main() -> None:
    torch.manual_seed(SEED)
    encoder = Encoder(MODEL)
    read = [(found, whole) for text, whole in sentences(Random(SEED)) if (found := encoder.last_word(text)) is not None]
    rows, wanted = torch.tensor(np.array([row for row, _ in read])), torch.tensor([float(whole) for _, whole in read])
    mean, spread = rows.mean(0), rows.std(0)
    rows = (rows - mean) / spread
    hidden, out = torch.nn.Linear(rows.shape[1], WIDTH), torch.nn.Linear(WIDTH, 1)
    network = torch.nn.Sequential(torch.nn.Dropout(0.15), hidden, torch.nn.ReLU(), out, torch.nn.Flatten(0))
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.1)
    for number in range(PASSES):
        optimiser.param_groups[0]["lr"] = 2e-3 * (1 - number / PASSES)
        for batch in (HELD_OUT + torch.randperm(len(rows) - HELD_OUT)).split(128):
            optimiser.zero_grad()
            functional.binary_cross_entropy_with_logits(network(rows[batch]), wanted[batch]).backward()
            optimiser.step()
    chances, is_whole = network.eval()(rows[:HELD_OUT]).sigmoid(), wanted[:HELD_OUT] > 0
    for least in (0.05, 0.2, 0.5):
        whole, cut = ((chances[which] >= least).float().mean() for which in (is_whole, ~is_whole))
        print(f"Held out, from {least}: {whole:.1%} of the whole sentences, {cut:.1%} of those cut short")
    weights = {"mean": mean, "spread": spread, "hidden": hidden.weight, "bias": hidden.bias}
    weights |= {"out": out.weight, "offset": out.bias}
    np.savez(MODEL / FILE, allow_pickle=False, **{name: each.detach().half().numpy() for name, each in weights.items()})


if __name__ == "__main__":
    main()
