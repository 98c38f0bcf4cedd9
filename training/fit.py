"""Gradient descent on games, checked on others that are held back."""

import io
import math
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional as F

import data
import engine
from model import HEAVIEST, Model

SEGMENTS_A_STEP = 64
# Chosen by matches, together with the rate. Less gave a lower loss, but weaker play.
WEIGHT_DECAY = 0.08
# How much the value, the moves and the doubt count.
SHARES = (1.0, 0.25, 0.03)
# A value beyond this is as good as decided.
SURE = 5.0


def losses(model: Model, rows: data.Segments) -> Tensor:
    """The means for the value, the moves and the doubt."""
    batch = data.batch(rows, model.cells.device)
    value, doubt, logits = model(batch)
    value, doubt, target = (each[batch.needs_value] for each in (value, doubt, batch.target))
    entropy = F.binary_cross_entropy(target, target)
    # In a lost position the best move is only the one that delays the end.
    best = batch.best.masked_fill(batch.target < 0.01, -1)
    miss = (value.detach().clamp(-SURE, SURE) - target.logit().clamp(-SURE, SURE)).abs()
    return torch.stack(
        [
            F.binary_cross_entropy_with_logits(value, target) - entropy,
            F.cross_entropy(logits.flatten(0, 1), best.flatten(), ignore_index=-1),
            ((miss + 0.05) * (-doubt).exp() + doubt).mean(),
        ]
    )


@torch.no_grad()
def check(model: Model, held_back: Sequence[data.Segments]) -> str:
    each = [losses(model, rows) for rows in data.shuffled(held_back, SEGMENTS_A_STEP, 0)]
    return "value {:.4f}, moves {:.4f}, doubt {:.4f}".format(*torch.stack(each).mean(0))


def fit(model: Model, files: Sequence[data.Segments], passes: int, rate: float, checkpoint: Path) -> None:
    """Goes through the files so many times, and on from the checkpoint if there is one."""
    steps = passes * math.ceil(sum(map(len, files)) / SEGMENTS_A_STEP)
    adam = torch.optim.AdamW(model.parameters(), rate, (0.9, 0.99), 1e-5, WEIGHT_DECAY, fused=True)
    shares = torch.tensor(SHARES, device=model.cells.device)
    done = 0
    if checkpoint.exists():
        done, weights, moments = torch.load(checkpoint, model.cells.device)
        model.load_state_dict(weights)
        adam.load_state_dict(moments)
    for number in range(done, passes):
        for step, rows in enumerate(data.shuffled(files, SEGMENTS_A_STEP, number), number * steps // passes):
            adam.param_groups[0]["lr"] = rate * min((step + 1) / (1 + steps / 50), 1 - step / steps)
            adam.zero_grad()
            torch.autograd.backward(losses(model, rows) @ shares)
            adam.step()
            for weights in model.parameters():
                weights.data.clamp_(-HEAVIEST, HEAVIEST)
        state = io.BytesIO()
        torch.save((number + 1, model.state_dict(), adam.state_dict()), state)
        engine.keep(checkpoint, state.getvalue())
