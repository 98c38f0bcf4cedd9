"""The solver, the engine and the coach."""

import json
import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, SupportsIndex

from . import _core
from ._core import Limits, Position, Record

Value = Literal["win", "draw", "loss", "unknown"]
Stop = Literal["time", "nodes", "signal", "memory"]


@dataclass(frozen=True)
class Solution:
    """What is proved of a position, for the side to move."""

    value: Value
    best: str | None
    """A move that keeps the value. None if that is unknown, or the game is over."""
    line: list[str]
    """For a win or a loss, moves to the end of the game."""
    cannot_win: bool
    """This can be proved before the value is."""
    nodes: int
    seconds: float
    plies: int | None = None
    """With `shortest`, the exact number of single moves to the end, which is the length of `line`."""
    stopped: Stop | None = None
    """Why the value, or the distance that was asked for, is unknown."""


@dataclass(frozen=True)
class Move:
    """What is proved of a move, for the side that plays it."""

    cell: str
    value: Value
    plies: int | None
    """The single moves to the end, with this one. None for a draw, and where it is not proved."""
    estimate: float | None
    """The engine's guess from -1 to 1, for a move that it searched and that has no proof."""


@dataclass(frozen=True)
class Line:
    """One of the best moves, and the play that is expected from it on."""

    cell: str
    value: Value
    plies: int | None
    score: float | None
    """The engine's guess from -1 to 1, where nothing is proved."""
    line: list[str]


@dataclass(frozen=True)
class Analysis:
    """A position's value, and that of each legal move in reading order."""

    value: Value
    plies: int | None
    moves: list[Move]
    lines: list[Line]
    """The best first. Empty unless they were asked for."""
    depth: int | None
    nodes: int
    seconds: float
    stopped: Stop | None = None
    """Why the search has ended with something still unknown."""


@dataclass(frozen=True)
class Reason:
    """Something that a move does or overlooks, such as "allows_fork", and the cells it concerns."""

    kind: str
    cells: list[str]


@dataclass(frozen=True)
class Comment:
    """A move, judged and explained. Every verdict but "unknown" is proved."""

    ply: int
    """The move's number, from 1."""
    side: str
    cell: str
    verdict: Literal["best", "slower", "mistake", "unknown"]
    value: Value
    plies: int | None
    reasons: list[Reason]
    line: list[str]
    """After a mistake, the play that punishes it."""
    better: str | None
    better_reasons: list[Reason]
    better_line: list[str]
    estimate: dict[str, float] | None
    """Where the verdict is unknown, the engine's "score", "best_score" and "mistake"."""
    text: str
    """Empty if there is nothing to teach."""
    text_zh: str


@dataclass(frozen=True)
class Review:
    """The comments on a game. Moves are numbered from 1."""

    turning_point: int | None
    first_win: int | None
    """The winner's first move in a position that is proved to be won."""
    summary: str
    summary_zh: str
    moments: list[int]
    scores: list[float]
    """How X stands after each number of moves, from -1 to 1, by proof or else by estimate."""
    moves: list[Comment]


def solve(
    position: Position,
    *,
    time: float | None = None,
    nodes: int | None = None,
    threads: int | None = None,
    memory: int | None = None,
    only: Literal["fours", "threats"] | None = None,
    shortest: bool = False,
    unbounded: bool = False,
) -> Solution:
    """Proves who wins. At a limit the value is "unknown"; without one, it runs until Ctrl-C.

    `time` is in seconds and `memory` in megabytes. `nodes` limits the positions searched, and
    gives the same answer on every machine. `only` looks for no more than a win by fours or threats.
    `shortest` goes on to the exact distance. `unbounded` looks only for a win on the endless grid.
    """
    limits = Limits(time, nodes, threads, memory)
    return Solution(**json.loads(_core.solve(position, limits, only, shortest, unbounded)))


def analyze(
    position: Position,
    *,
    lines: int | None = None,
    exclude: Sequence[str | SupportsIndex] = (),
    time: float | None = None,
    nodes: int | None = None,
    threads: int | None = None,
    memory: int | None = None,
) -> Analysis:
    """Rates every legal move, or with `lines` searches so many of the best deeply, leaving out `exclude`.

    The limits are those of `solve`, but by default ten seconds.
    """
    if lines is not None and lines < 1:
        raise ValueError(f"lines must be at least 1, not {lines}")
    if exclude and lines is None:
        raise ValueError("exclude needs lines")
    found = json.loads(_core.analyze(position, Limits(time, nodes, threads, memory), lines, exclude, True))
    moves = [
        Move(move["cell"], move["value"], move["plies"], move.get("estimate", {}).get("score"))
        for move in found["moves"]
    ]
    found.setdefault("depth", None)
    found.update(moves=moves, lines=[Line(**line) for line in found.get("lines", [])])
    return Analysis(**found)


def choose(
    position: Position,
    level: str = "best",
    *,
    seed: int | None = None,
    time: float | None = None,
    nodes: int | None = None,
    threads: int | None = None,
    memory: int | None = None,
) -> str:
    """A move by a level: random, heuristic, easy, medium, hard, strong, expert, master, elite or best.

    The limits are those of `solve`, but by default one second. A seed gives the same move each
    time, unless the clock cuts a search short. Raises ValueError if the game is over.
    """
    seed = random.getrandbits(64) if seed is None else seed.__index__() % 2**64
    return _core.choose(position, Limits(time, nodes, threads, memory), level, seed)


def explain(
    position: Position,
    cell: str | SupportsIndex,
    *,
    time: float | None = None,
    nodes: int | None = None,
    threads: int | None = None,
    memory: int | None = None,
) -> Comment:
    """The coach's comment on playing `cell`. The limits are those of `choose`, for each position."""
    return _comment(json.loads(_core.explain(position, Limits(time, nodes, threads, memory), cell)))


def review(
    game: Position | Record,
    *,
    time: float | None = None,
    nodes: int | None = None,
    threads: int | None = None,
    memory: int | None = None,
) -> Review:
    """Comments on every move, and finds the one that decided the game.

    `time` bounds the whole review, and `nodes` is for an average move. With neither it takes about
    two seconds. Without `time`, it is the same on every machine.
    """
    position, imposed = (game.position, game.opening_moves) if isinstance(game, Record) else (game, 0)
    found = json.loads(_core.review(position, imposed, Limits(time, nodes, threads, memory)))
    return Review(**{**found, "moves": [_comment(move) for move in found["moves"]]})


def _comment(found: dict[str, Any]) -> Comment:
    for name in ("reasons", "better_reasons"):
        found[name] = [Reason(**reason) for reason in found[name]]
    return Comment(**found)
