"""Positions with exact answers."""

import json
import random
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._core import Limits, Position
from ._search import choose, solve

NODES = 20_000
MOST_LISTED_CELLS = 12
NUMBERS = {"win": 1.0, "draw": 0.0, "loss": -1.0, "unknown": np.nan}
# So many tries in a row that find nothing new end a sample.
_PATIENCE = 2_000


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


def positions(game: str = "3x3") -> list[Position]:
    """Every position of a game of up to 12 cells in which there is a move to make, earliest first."""
    found = [Position(game)]
    if found[0].width * found[0].height > MOST_LISTED_CELLS:
        raise ValueError(f"{game} has more than {MOST_LISTED_CELLS} cells, too many to list; use sample")
    seen = set()
    for position in found:
        for cell in position.legal_moves:
            if position.play(cell) == "playing" and position.board not in seen:
                seen.add(position.board)
                found.append(position.copy())
            position.undo()
    return found


def sample(game: str, count: int, *, seed: int = 0, nodes: int = NODES) -> list[Position]:
    """`count` different positions whose values can be proved within `nodes`. The same on every machine.

    Each is from a random moment of a game between weak players, or from later in that game if it
    cannot be proved there. So on a large board they are mostly near a win. In a game of up to 12
    cells they are drawn evenly from `positions`.
    """
    if count < 1:
        raise ValueError(f"count must be at least 1, not {count}")
    dice = random.Random(seed)
    start = Position(game)
    if start.width * start.height <= MOST_LISTED_CELLS:
        listed = positions(game)
        if count > len(listed):
            raise ValueError(f"{game} has only {len(listed)} positions with a move to make, not {count}")
        return dice.sample(listed, count)
    found: dict[str, Position] = {}
    failures = 0
    while len(found) < count:
        position = _provable_moment(_weak_game(game, dice), dice, nodes)
        if position is not None and position.board not in found:
            found[position.board] = position
            failures = 0
        elif (failures := failures + 1) > _PATIENCE:
            raise ValueError(f"only {len(found)} different positions of {game} were found, not {count}")
    return list(found.values())


def _weak_game(game: str, dice: random.Random) -> Position:
    position = Position(game)
    while position.to_move:
        level = dice.choice(["random", "easy", "medium", "medium"])
        position.play(choose(position, level, seed=dice.getrandbits(64)))
    return position


def _provable_moment(game: Position, dice: random.Random, nodes: int) -> Position | None:
    moves = game.moves
    ply = dice.randrange(len(moves))
    while ply < len(moves):
        position = Position(game.game, moves[:ply])
        if solve(position, nodes=nodes).value != "unknown":
            return position
        ply += dice.randint(1, len(moves) - ply)
    return None


def label(positions: Iterable[Position], *, nodes: int = NODES) -> Labels:
    """Proves the value of each position and of each of its moves, within `nodes` for each of the two."""
    rows = list(positions)
    if len({position.game for position in rows}) != 1:
        raise ValueError("give at least one position, and all of the same game")
    masks = np.stack([position.mask() for position in rows])
    values = np.empty(len(rows), np.float32)
    move_values = np.full(masks.shape, np.nan, np.float32)
    limits = Limits(None, nodes, None, None)
    for at, position in enumerate(rows):
        found = json.loads(_core.analyze(position, limits, None, False))
        value = found["value"]
        values[at] = NUMBERS[solve(position, nodes=nodes).value if value == "unknown" else value]
        move_values[at, masks[at]] = [NUMBERS[move["value"]] for move in found["moves"]]
    return Labels(np.stack([position.observation() for position in rows]), masks, values, move_values)
