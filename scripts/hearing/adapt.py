"""Learn the change to Whisper's decoder from what `record` kept, and write it into the package.

usage: python -m scripts.hearing.adapt FOLDER [--whisper SIZE] [--passes N] [--top-up]
"""

import argparse
import pickle
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from random import Random
from typing import NamedTuple

import ctranslate2
import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from torch.nn import functional

from appliance.models import catalogue
from appliance.models.download import download
from appliance.models.whisper import convert
from mcp_server.core.readers import NOT_IN_A_NAME
from scripts.hearing.decoder import Decoder
from scripts.hearing.sentences import LIKE_A_WAKE_WORD
from scripts.training.names import names_by_tag
from voice.asr.spectrogram import spectrogram
from voice.asr.whisper import ENGLISH_ONLY_OPENING, OPENING

SEED = 15
BATCH, RATE, WARM_UP = 16, 1e-3, 0.05
DROPOUT = 0.1
"""Of the encoder's states, since those of a few synthetic voices are more alike than people's."""
PRONOUNS = NOT_IN_A_NAME | {"he", "she", "him", "her", "his", "they", "them", "us", "everyone", "everybody", "one"}
WAKE_NAMES = ("Jarvis", "Jarvis", "Jarvis", "Jarvis", "Alexa", "Mycroft", "Marvin")


class Take(NamedTuple):
    text: str
    names: tuple[str, ...]
    wake_word: str
    sound: NDArray[np.float16]


class Prompter:
    """Lists of names as a household's would be: often with the one that is said, and with some that only sound like it.

    So the decoder learns to take a spelling from the list, and not to hear a name just because it is there.
    """

    def __init__(self, takes: Sequence[Take], opening: str, random: Random) -> None:
        self._opening, self._random, self._tables = opening, random, names_by_tag()
        self._said = [name for take in takes for name in _names_in(take)]
        self._rivals = sorted({*self._tables["person"], *self._said})

    def names(self, take: Take) -> list[str]:
        random, said = self._random, _names_in(take)
        if any(name in take.text for name in LIKE_A_WAKE_WORD) and random.random() < 0.8:
            return [random.choice(WAKE_NAMES)]
        if random.random() > (0.75 if said else 0.45):
            return []
        names = [name for name in said if random.random() < 0.7]
        names += random.sample(self._tables["person"], random.randint(0, 4))
        names += random.sample(self._tables["drug"], random.random() < 0.3)
        names += random.sample(self._said, random.choice((0, 1, 2, 3, 7)))
        names += random.sample(WAKE_NAMES, random.random() < 0.12)
        if take.text and random.random() < 0.4:
            word = random.choice(said or take.text.strip(".?!").split())
            near = [
                each for each in self._rivals if each[0].lower() == word[0].lower() and each.lower() != word.lower()
            ]
            names += get_close_matches(word, near, 1, 0.5)
        return random.sample(sorted(set(names)), len(set(names)))

    def texts(self, take: Take) -> tuple[str, str]:
        """What the decoder is given, and what it must write."""
        names, given, text = self.names(take), self._opening, take.text
        if take.wake_word:
            is_proper = text.startswith(("I ", "I'", *_names_in(take)))
            text = f", {text if is_proper else text[0].lower() + text[1:]}" if text else "."
            if self._random.random() < 0.8:
                given += f" {take.wake_word}"
            else:
                names, text = [take.wake_word.split()[-1]], f" {take.wake_word}{text}"
        elif text:
            text = f" {text}"
        return (f"<|startofprev|> {', '.join(names)}." if names else "") + given, f"{text}<|endoftext|>"


def _names_in(take: Take) -> list[str]:
    plain = (name for name in take.names if name in take.text and not PRONOUNS.intersection(name.lower().split()))
    return [name for name in plain if len(name.split()) <= 3 and not any(map(str.isdigit, name))]


def _takes(path: Path) -> Iterator[Take]:
    with path.open("rb") as file, suppress(EOFError):
        while True:
            yield Take(*pickle.load(file))


def _encoded(path: Path, source: Path) -> list[NDArray[np.float16]]:
    """What the encoder makes of each take, in the 8 bits that it runs in. It is kept, for another try."""
    if not (kept := source / f"{path.stem}.states").is_file():
        (stock := source / "stock").mkdir(exist_ok=True)
        convert(source, stock, None)
        whisper = ctranslate2.models.Whisper(str(stock), compute_type="int8", intra_threads=torch.get_num_threads())
        features = (spectrogram(take.sound.astype(np.float32))[None] for take in _takes(path))
        states = (whisper.encode(ctranslate2.StorageView.from_array(each)) for each in features)
        kept.write_bytes(pickle.dumps([np.array(each)[0].astype(np.float16) for each in states]))
    return list(pickle.loads(kept.read_bytes()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--whisper", choices=catalogue.WHISPERS, default="base")
    parser.add_argument("--passes", type=int, default=2)
    parser.add_argument("--top-up", action="store_true", help="go on, gently, from the change that is in the package")
    arguments = parser.parse_args()
    size, source = arguments.whisper, arguments.folder / arguments.whisper
    source.mkdir(exist_ok=True)
    for file in catalogue.WHISPERS[size]:
        download(file, source)
    torch.manual_seed(SEED)
    random, paths = Random(SEED), sorted(arguments.folder.glob("*.takes"))
    takes = [take for path in paths for take in _takes(path)]
    states = [each for path in paths for each in _encoded(path, source)]
    tokenizer = Tokenizer.from_file(str(source / "tokenizer.json"))
    prompter = Prompter(takes, ENGLISH_ONLY_OPENING if size.endswith(".en") else OPENING, random)
    decoder = Decoder(source / "model.safetensors")
    before = load_file(catalogue.adaptation(size)) if arguments.top_up else {}
    for name, learnt in before.items():
        decoder.changes[name].data = learnt.float()
    rate = RATE / 2 if arguments.top_up else RATE
    optimiser = torch.optim.AdamW(decoder.changes.values(), weight_decay=0.05, fused=True)
    order = [number for _ in range(arguments.passes) for number in random.sample(range(len(takes)), len(takes))]
    began, losses = time.monotonic(), []
    for at in range(0, len(order) - BATCH + 1, BATCH):
        done, batch = (at + BATCH) / len(order), order[at : at + BATCH]
        optimiser.param_groups[0]["lr"] = rate * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
        texts = [prompter.texts(takes[number]) for number in batch]
        pairs = [[tokenizer.encode(text, add_special_tokens=False).ids for text in pair] for pair in texts]
        hidden = decoder.hidden(
            [torch.tensor(given + written[:-1]) for given, written in pairs],
            [functional.dropout(torch.from_numpy(states[number]).float(), DROPOUT) for number in batch],
        )
        wanted = torch.tensor([token for given, written in pairs for token in [-1] * (len(given) - 1) + written])
        loss = functional.cross_entropy(decoder.logits(hidden[wanted >= 0]), wanted[wanted >= 0])
        loss.backward()
        torch.nn.utils.clip_grad_norm_(decoder.changes.values(), 1.0, foreach=True)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if len(losses) % 20 == 0:
            print(f"{done:.0%}: loss {np.mean(losses[-20:]):.3f}, {time.monotonic() - began:.0f} s", flush=True)
    # A top-up overdoes what is new to it, so it is taken only half way.
    changes = {name: (each + before.get(name, each)).detach() / 2 for name, each in decoder.changes.items()}
    save_file({name: each.half() for name, each in changes.items()}, catalogue.adaptation(size))


if __name__ == "__main__":
    main()
