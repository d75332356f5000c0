"""Which files make up each model, and the checksum that each must have."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from appliance.models import ModelError


@dataclass(frozen=True)
class HubFile:
    repository: str
    path: str
    size: int
    checksum: str
    algorithm: str = "sha256"

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name


MULTILINGUAL_TOKENIZER = (2_480_466, "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566")
ENGLISH_TOKENIZER = (2_405_679, "5eb60cec1e77aeeb6869a2bb5a8e01a84c3fe5d072d75369343021fe6f5310d0")


def _whisper(size: str, weights: tuple[int, str], config: tuple[int, str], rules: tuple[int, str]) -> list[HubFile]:
    repository = f"openai/whisper-{size}"
    tokenizer = ENGLISH_TOKENIZER if size.endswith(".en") else MULTILINGUAL_TOKENIZER
    return [
        HubFile(repository, "config.json", *config),
        HubFile(repository, "generation_config.json", *rules),
        HubFile(repository, "tokenizer.json", *tokenizer),
        HubFile(repository, "model.safetensors", *weights),
    ]


WHISPERS = {
    "tiny": _whisper(
        "tiny",
        (151_061_672, "7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395"),
        (1983, "ffdccec4f3211f4c63310f2b7098f309fe70f3952cedc5e4d11e43f5b2379b98"),
        (3747, "a5d5325911f16e74001a72fa13d6e208eee51548f994646de1f4b4cc8b35b512"),
    ),
    "tiny.en": _whisper(
        "tiny.en",
        (151_060_136, "db59695928ded6043adaef491a53ef4e12da9611184d77c53baa691a60b958ad"),
        (1937, "b5366317df280f79e6cc366f259f379674f81a8721d458acf2e00680ccb10b1d"),
        (1621, "38744c19d5cede6ff4dab5079c6d6ddc02ca726960bbef208fb602ad5a030eab"),
    ),
    "base": _whisper(
        "base",
        (290_403_936, "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b"),
        (1983, "a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1"),
        (3807, "444b3f636d2fff89dd9ecf549e2a085b61f7ff0fa0246d4628bac6a3b8cc9ba4"),
    ),
    "small": _whisper(
        "small",
        (966_995_080, "1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b"),
        (1967, "e6a2b489da1b5aed65a8eb8d1e7466fa867ad5643a8bc138ba708bd56b2875c4"),
        (3868, "71565b8ef50d0bf7a1193ed4bbed195b94e70c18894d81bba2f1233dcec3ab53"),
    ),
}


def adaptation(whisper: str) -> Path:
    """The change to this Whisper's decoder that suits it to short windows and kitchen speech. Some have none."""
    return Path(__file__).with_name(f"whisper-{whisper}.safetensors")


PIPER_REPOSITORY = "rhasspy/piper-voices"
DEFAULT_VOICE = "en_US-ljspeech-medium"
DEFAULT_VOICE_FILES = [
    HubFile(
        PIPER_REPOSITORY,
        f"en/en_US/ljspeech/medium/{DEFAULT_VOICE}.onnx",
        63_531_379,
        "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
    ),
    HubFile(
        PIPER_REPOSITORY,
        f"en/en_US/ljspeech/medium/{DEFAULT_VOICE}.onnx.json",
        4972,
        "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
    ),
]

MINILM = "all-MiniLM-L6-v2"
MINILM_FILES = [
    HubFile(
        f"Xenova/{MINILM}",
        "onnx/model_quantized.onnx",
        22_972_370,
        "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    ),
    HubFile(
        f"Xenova/{MINILM}",
        "tokenizer.json",
        711_661,
        "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    ),
]


def voice_files(name: str, index: Mapping[str, Any]) -> list[HubFile]:
    """The files of any Piper voice, with the checksums in its publisher's `voices.json`."""
    if name not in index:
        english = ", ".join(sorted(voice for voice in index if voice.startswith("en_")))
        raise ModelError(f"Piper has no voice called {name}. Its English voices are: {english}.")
    return [
        HubFile(PIPER_REPOSITORY, path, facts["size_bytes"], facts["md5_digest"], "md5")
        for path, facts in index[name]["files"].items()
        if path.endswith((".onnx", ".onnx.json"))
    ]
