"""Batches of positions, from the segments that `segment.rs` packs."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

import engine

CELLS, SAMPLES, NONE = 512, 16, 0xFFFF
SEGMENT = np.dtype([("cells", "<u2", (CELLS, 8)), ("samples", "<u2", (SAMPLES, 5))])
Segments = NDArray[np.void]


class Batch(NamedTuple):
    """Each tensor has a row for each segment."""

    inputs: Tensor  # The five of each cell.
    is_pooled: Tensor  # For each sample and cell: whether it counts towards the value,
    is_candidate: Tensor  # and whether a search would try it.
    needs_value: Tensor
    mover: Tensor
    role: Tensor
    target: Tensor
    best: Tensor  # The best move's cell, or -1.


def segments(games: Path) -> Segments:
    """Those of a file of games. They are kept beside it, and stay on the disk."""
    path = games.with_suffix(".samples")
    if not path.exists():
        engine.keep(path, engine.run("export", games))
    return np.memmap(path, SEGMENT, "r")


def batch(rows: Segments, device: torch.device) -> Batch:
    cells, samples = (
        torch.from_numpy(rows[name].astype(np.int32)).to(device) for name in SEGMENT.names or ()
    )
    needs_value, mover, role, target, best = samples.long().unbind(-1)
    bits = 1 << torch.arange(SAMPLES, dtype=torch.int32, device=device)[:, None]
    is_pooled, is_candidate = ((cells[:, None, :, at].contiguous() & bits).bool() for at in (6, 7))
    return Batch(
        inputs=cells[..., :5],
        is_pooled=is_pooled,
        is_candidate=is_candidate,
        needs_value=needs_value > 0,
        mover=mover > 0,
        role=role,
        target=target / NONE,
        best=best.masked_fill(best == NONE, -1),
    )


def shuffled(files: Sequence[Segments], size: int, seed: int) -> Iterator[Segments]:
    """Every segment once, `size` at a time."""
    places = np.concatenate([np.arange(len(file)) * len(files) + at for at, file in enumerate(files)])
    np.random.default_rng(seed).shuffle(places)
    for start in range(0, len(places), size):
        rows, numbers = np.divmod(places[start : start + size], len(files))
        whole = b"".join(files[number][row].tobytes() for number, row in zip(numbers, rows, strict=True))
        yield np.frombuffer(whole, SEGMENT)
