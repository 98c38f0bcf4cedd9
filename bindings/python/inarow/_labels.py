"""Positions with exact answers."""

import json
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._core import Limits, Position
from ._search import solve

NODES = 20_000
NUMBERS = {"win": 1.0, "draw": 0.0, "loss": -1.0, "unknown": np.nan}


@dataclass(frozen=True, eq=False)
class Labels:
    """Arrays with a row for each position. A value is 1, 0 or -1 for the side to move, or NaN
    where it is not proved."""

    observations: NDArray[np.int8]
    """Of shape (positions, height, width, 2), as `Position.observation` gives them."""
    masks: NDArray[np.bool_]
    values: NDArray[np.float32]
    move_values: NDArray[np.float32]
    """Of shape (positions, cells). An illegal move has NaN too."""
    plies: NDArray[np.float32]
    """The single moves to the end, if the winner hurries and the loser delays. NaN for a draw too."""
    move_plies: NDArray[np.float32]
    """The same for each move, counting that move."""


def positions(game: str = "3x3") -> list[Position]:
    """Every position of a game of up to 12 cells in which there is a move to make, earliest first."""
    return _core.positions(game)


def sample(game: str, count: int, *, seed: int = 0, nodes: int = NODES) -> list[Position]:
    """`count` different positions whose values can be proved within `nodes`. The same on every machine.

    They come from every stage of games between the weaker levels, and in each one of those is proved
    to go wrong. Only where such positions run out will any do. In a game of up to 12 cells they are
    drawn evenly from `positions`.
    """
    if count < 1:
        raise ValueError(f"count must be at least 1, not {count}")
    found = _core.sample(game, count, seed % 2**64, nodes)
    if len(found) < count:
        raise ValueError(f"{game} has only {len(found)} open positions that can be proved, not {count}")
    return found


def label(positions: Iterable[Position], *, nodes: int = NODES) -> Labels:
    """Proves the value and the distance of each position and of its moves, within `nodes` for each search."""
    rows = list(positions)
    if len({position.game for position in rows}) != 1:
        raise ValueError("give at least one position, and all of the same game")
    masks = np.stack([position.mask() for position in rows])
    values = np.empty(len(rows), np.float32)
    move_values = np.full(masks.shape, np.nan, np.float32)
    plies, move_plies = np.empty_like(values), move_values.copy()
    limits = Limits(None, nodes, None, None)
    for at, position in enumerate(rows):
        found = json.loads(_core.analyze(position, limits, None, [], False))
        value, distance = found["value"], found["plies"]
        if value == "unknown":
            value = solve(position, nodes=nodes).value
        if distance is None and value in ("win", "loss"):
            distance = solve(position, nodes=nodes, shortest=True).plies
        values[at], plies[at] = NUMBERS[value], np.nan if distance is None else distance
        move_values[at, masks[at]] = [NUMBERS[move["value"]] for move in found["moves"]]
        move_plies[at, masks[at]] = np.array([move["plies"] for move in found["moves"]], np.float32)
    observations = np.stack([position.observation() for position in rows])
    return Labels(observations, masks, values, move_values, plies, move_plies)
