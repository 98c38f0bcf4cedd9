"""The network in floating point, and its file. `src/evaluator/weights.rs` describes both."""

import struct
import zlib
from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

import engine
from data import NONE, Batch

HEADER = struct.Struct("<8s6I")
MAGIC, VERSION = b"inarowNN", 1
FILE_SCALE, HEAVIEST = 512, 8.0
CEILING, POOLING, ROLES = 5.0, 1 / 16, 4
# The slope of a unit that is off, so that it can come back. The engine takes it as 0.
LEAK = 0.002
# Added to a candidate's logit, which leaves the other cells no chance.
CANDIDACY = 40


def layer(rows: Tensor, inputs: Tensor) -> Tensor:
    """The last row is the bias."""
    return inputs @ rows[:-1] + rows[-1]


class Model(nn.Module):
    recipes: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.shape = engine.numbers("shape").tolist()
        rows, channels, hidden, second = self.shape

        def weights(*size: int) -> nn.Parameter:
            return nn.Parameter(0.1 * torch.randn(size))

        # In the file's order.
        self.cells = weights(rows, channels)
        self.hidden = weights(2 * channels + ROLES, hidden)
        self.second = weights(hidden + 1, second)
        self.heads = weights(2, hidden + second + 1)
        self.policy = weights(hidden + 1, 2 * channels)
        recipes = torch.from_numpy(engine.numbers("recipes").astype(np.int64)).view(-1, 2, 6)
        self.register_buffer("recipes", recipes.masked_fill(recipes == NONE, rows), persistent=False)

    def describe(self, inputs: Tensor) -> Tensor:
        """Each cell's description, with X's half first."""
        is_used = torch.bincount(inputs.flatten(), minlength=len(self.recipes)) > 0
        vectors = sums(F.pad(self.cells, (0, 0, 0, 1)), self.recipes[is_used]).flatten(1)
        return F.hardtanh(sums(vectors, (is_used.cumsum(0) - 1)[inputs]), 0, CEILING)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
        """Each sample's value and doubt, and each cell's logit as its move."""

        def turned(vectors: Tensor) -> Tensor:
            return torch.where(batch.mover[..., None], vectors.roll(vectors.shape[-1] // 2, -1), vectors)

        cells = self.describe(batch.inputs)
        pooled = turned(batch.is_pooled.float() @ cells) * POOLING
        hidden = F.leaky_relu(pooled @ self.hidden[:-ROLES] + self.hidden[-ROLES:][batch.role], LEAK)
        second = F.leaky_relu(layer(self.second, hidden), LEAK)
        value, doubt = layer(self.heads.T, torch.cat([hidden, second], -1)).unbind(-1)
        logits = turned(layer(self.policy, hidden)) @ cells.mT
        return value, doubt, logits.add(batch.is_candidate, alpha=CANDIDACY)

    def to_bytes(self) -> bytes:
        weights = nn.utils.parameters_to_vector(self.parameters()).detach().cpu().numpy()
        body: bytes = (weights * FILE_SCALE).round().astype("<i2").tobytes()
        return HEADER.pack(MAGIC, VERSION, *self.shape, zlib.crc32(body)) + body

    def load(self, file: bytes) -> None:
        """Of a file that the engine has accepted."""
        weights = torch.from_numpy(np.frombuffer(file, "<i2", offset=HEADER.size) / FILE_SCALE)
        nn.utils.vector_to_parameters(weights.to(self.cells), self.parameters())


def sums(table: Tensor, rows: Tensor) -> Tensor:
    """Adds up the table's rows along the last axis of `rows`."""
    add_up: Callable[[Tensor, Tensor], Tensor] = Sums.apply
    return torch.unflatten(add_up(table, rows.flatten(0, -2)), 0, rows.shape[:-1])


class Sums(torch.autograd.Function):
    """`embedding_bag`, with a second one for its gradient, which on a CPU is faster than its own."""

    @staticmethod
    def forward(context: Any, table: Tensor, bags: Tensor) -> Tensor:
        context.bags, context.rows = bags, len(table)
        return F.embedding_bag(bags, table, mode="sum")

    @staticmethod
    def backward(context: Any, *slopes: Tensor) -> tuple[Tensor, None]:
        rows = context.bags.flatten()
        order = torch.from_numpy(rows.cpu().numpy().astype(np.uint16).argsort(kind="stable")).to(rows.device)
        counts = torch.bincount(rows, minlength=context.rows)
        bags = order // context.bags.shape[1]
        return F.embedding_bag(bags, slopes[0].contiguous(), counts.cumsum(0) - counts, mode="sum"), None
