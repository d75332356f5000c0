"""Whisper's decoder in torch, frozen, with a low-rank change (LoRA) to learn on each of its matrices."""

from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional

RANK, HEAD_WIDTH = 16, 64
PREFIX = "model.decoder."


class Decoder:
    def __init__(self, weights: Path) -> None:
        stock = load_file(weights).items()
        self._weights = {name.removeprefix(PREFIX): each.float() for name, each in stock if name.startswith(PREFIX)}
        self._layers = sorted({name.split(".")[1] for name in self._weights if name.startswith("layers.")}, key=int)
        self.changes: dict[str, Tensor] = {}
        """For each matrix, `NAME.up` and `NAME.down`, whose product is added to it."""
        for name, matrix in self._weights.items():
            if name.startswith("layers.") and matrix.ndim == 2:
                rows, columns = matrix.shape
                self.changes[f"{PREFIX}{name}.up"] = torch.zeros(rows, RANK).requires_grad_()
                self.changes[f"{PREFIX}{name}.down"] = (torch.randn(RANK, columns) / columns**0.5).requires_grad_()

    def hidden(self, tokens: Sequence[Tensor], states: Sequence[Tensor]) -> Tensor:
        """A row for each token of each sequence, end to end. Nothing is padded, which halves the work."""
        positions = torch.cat([torch.arange(len(each)) for each in tokens])
        rows = self._weights["embed_tokens.weight"][torch.cat(list(tokens))]
        rows = rows + self._weights["embed_positions.weight"][positions]
        lengths, heard, widths = [len(each) for each in tokens], torch.cat(list(states)), [len(each) for each in states]
        for layer in (f"layers.{number}" for number in self._layers):
            normal = self._norm(f"{layer}.self_attn_layer_norm", rows)
            rows = rows + self._attend(f"{layer}.self_attn", normal, lengths, normal, lengths)
            normal = self._norm(f"{layer}.encoder_attn_layer_norm", rows)
            rows = rows + self._attend(f"{layer}.encoder_attn", normal, lengths, heard, widths)
            normal = self._norm(f"{layer}.final_layer_norm", rows)
            rows = rows + self._linear(f"{layer}.fc2", functional.gelu(self._linear(f"{layer}.fc1", normal)))
        return self._norm("layer_norm", rows)

    def logits(self, hidden: Tensor) -> Tensor:
        return functional.linear(hidden, self._weights["embed_tokens.weight"])

    def _attend(self, name: str, rows: Tensor, lengths: list[int], to: Tensor, widths: list[int]) -> Tensor:
        def heads(part: str, of: Tensor, sizes: list[int]) -> Sequence[Tensor]:
            return self._linear(f"{name}.{part}", of).unflatten(1, (-1, HEAD_WIDTH)).transpose(0, 1).split(sizes, 1)

        parts = zip(
            heads("q_proj", rows, lengths), heads("k_proj", to, widths), heads("v_proj", to, widths), strict=True
        )
        mixed = [
            functional.scaled_dot_product_attention(*(each[None] for each in three), is_causal=rows is to)[0]
            for three in parts
        ]
        return self._linear(f"{name}.out_proj", torch.cat(mixed, 1).transpose(0, 1).flatten(1))

    def _linear(self, name: str, rows: Tensor) -> Tensor:
        down, up = (self.changes[f"{PREFIX}{name}.weight.{part}"] for part in ("down", "up"))
        stock = functional.linear(rows, self._weights[f"{name}.weight"], self._weights.get(f"{name}.bias"))
        return torch.addmm(stock, rows @ down.T, up.T)

    def _norm(self, name: str, rows: Tensor) -> Tensor:
        return functional.layer_norm(
            rows, rows.shape[1:], self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        )
