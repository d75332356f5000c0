"""Turn OpenAI's Whisper weights into CTranslate2's int8 format. CTranslate2's own converter needs torch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors.numpy import load_file

from appliance.models.download import checksum

Weights = dict[str, NDArray[Any]]

SECONDS_PER_TIMESTAMP = 0.02


def convert(source: Path, target: Path, adaptation: Path | None) -> None:
    """`adaptation` holds pairs of thin matrices, `NAME.up` and `NAME.down`, whose product is added to `NAME`."""
    shape = json.loads((source / "config.json").read_bytes())
    rules = json.loads((source / "generation_config.json").read_bytes())
    weights = load_file(source / "model.safetensors")
    changes = load_file(adaptation) if adaptation else {}
    for name in {name.rpartition(".")[0] for name in changes}:
        weights[name] = weights[name] + changes[f"{name}.up"].astype(np.float32) @ changes[f"{name}.down"]

    spec = WhisperSpec(
        shape["encoder_layers"],
        shape["encoder_attention_heads"],
        shape["decoder_layers"],
        shape["decoder_attention_heads"],
    )
    _fill_encoder(spec.encoder, _under(weights, "model.encoder"))
    _fill_decoder(spec.decoder, _under(weights, "model.decoder"))
    spec.register_vocabulary(_vocabulary(source / "tokenizer.json", shape["vocab_size"]))
    spec.config.suppress_ids = rules["suppress_tokens"]
    spec.config.suppress_ids_begin = rules["begin_suppress_tokens"]
    spec.config.alignment_heads = rules["alignment_heads"]
    spec.config.lang_ids = sorted(rules.get("lang_to_id", {}).values())  # an English-only model has none
    spec.config.add_attribute("adaptation", checksum(adaptation) if adaptation else "")
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


def _vocabulary(path: Path, size: int) -> list[str]:
    tokenizer = json.loads(path.read_bytes())
    numbers = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    tokens: list[str] = sorted(numbers, key=numbers.get)
    return tokens + [f"<|{step * SECONDS_PER_TIMESTAMP:.2f}|>" for step in range(size - len(tokens))]


def _fill_encoder(encoder: Any, weights: Weights) -> None:
    _linear(encoder.conv1, weights, "conv1")
    _linear(encoder.conv2, weights, "conv2")
    _fill_stack(encoder, weights)


def _fill_decoder(decoder: Any, weights: Weights) -> None:
    decoder.embeddings.weight = decoder.projection.weight = weights["embed_tokens.weight"]
    _fill_stack(decoder, weights)
    for number, layer in enumerate(decoder.layer):
        own = _under(weights, f"layers.{number}")
        _linear(layer.attention.linear[0], own, "encoder_attn.q_proj")
        _linear(layer.attention.linear[1], own, "encoder_attn.k_proj", "encoder_attn.v_proj")
        _linear(layer.attention.linear[2], own, "encoder_attn.out_proj")
        _norm(layer.attention.layer_norm, own, "encoder_attn_layer_norm")


def _fill_stack(stack: Any, weights: Weights) -> None:
    stack.position_encodings.encodings = weights["embed_positions.weight"]
    _norm(stack.layer_norm, weights, "layer_norm")
    for number, layer in enumerate(stack.layer):
        own = _under(weights, f"layers.{number}")
        _linear(layer.self_attention.linear[0], own, "self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj")
        _linear(layer.self_attention.linear[1], own, "self_attn.out_proj")
        _norm(layer.self_attention.layer_norm, own, "self_attn_layer_norm")
        _linear(layer.ffn.linear_0, own, "fc1")
        _linear(layer.ffn.linear_1, own, "fc2")
        _norm(layer.ffn.layer_norm, own, "final_layer_norm")


def _linear(spec: Any, weights: Weights, *names: str) -> None:
    """Stack the named layers into one. Whisper's key projections have no bias, so theirs is zero."""
    matrices = {name: weights[f"{name}.weight"] for name in names}
    spec.weight = np.concatenate(list(matrices.values()))
    spec.bias = np.concatenate(
        [weights.get(f"{name}.bias", np.zeros(len(matrix), matrix.dtype)) for name, matrix in matrices.items()]
    )


def _norm(spec: Any, weights: Weights, name: str) -> None:
    spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]


def _under(weights: Weights, prefix: str) -> Weights:
    return {name.removeprefix(f"{prefix}."): array for name, array in weights.items() if name.startswith(f"{prefix}.")}
