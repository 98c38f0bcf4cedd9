"""Holding an agent against perfect play."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import SupportsIndex

from ._core import Position
from ._labels import MOST_LISTED_CELLS, NODES, positions, sample
from ._search import Comment, Value, choose, explain, solve

Agent = Callable[[Position], str | SupportsIndex]

_OPPOSITE: dict[Value, Value] = {"win": "loss", "draw": "draw", "loss": "win", "unknown": "unknown"}
_SAMPLES = 200
# On a large board, so many games from each side are played against the best level.
_TRIAL_GAMES = 3
# An agent may choose at random, so it is asked this often how surely it repeats a mistake.
_REPEATS = 16


@dataclass(frozen=True)
class Mistake:
    """A move that is proved to give up a win or a draw."""

    position: Position
    cell: str
    had: Value
    kept: Value

    def explain(self) -> Comment:
        """The coach's comment on it."""
        return explain(self.position, self.cell, nodes=10 * NODES)


@dataclass(frozen=True)
class Grade:
    """How an agent compares with perfect play. Print it for a report."""

    positions: int
    """Those in which the worth of the agent's move was proved."""
    undecided: int
    """Those in which it was not, which count neither way."""
    mistakes: int
    share: float
    """The mistakes, as a share of the positions."""
    exhaustive: bool
    """Whether every position was tried, and not a sample."""
    beatable: bool | None
    """Whether it can lose a game that it did not start in a proved loss. None if no such game
    was found, but not all were tried."""
    shortest_loss: Position | None
    """Such a game. There is no shorter one if the grade is exhaustive."""
    reason: str | None
    """The coach's words on the move that lost that game."""
    reason_zh: str | None
    errors: list[Mistake] = field(repr=False)

    def __str__(self) -> str:
        scope = "positions, which is all there are" if self.exhaustive else "sampled positions"
        lines = [f"Mistakes: {self.mistakes} ({self.share:.1%}) in {self.positions} {scope}."]
        if self.undecided:
            lines.append(f"In {self.undecided} more, the worth of its move could not be proved.")
        if self.shortest_loss is not None:
            loser = "O" if self.shortest_loss.state == "x_won" else "X"
            lines += [f"It can be beaten as {loser}: {' '.join(self.shortest_loss.moves)}", self.reason or ""]
        else:
            lines.append("It cannot be beaten." if self.exhaustive else "No game that beats it was found.")
        return "\n".join(lines)


def grade(
    agent: Agent | str, game: str = "3x3", *, samples: int | None = None, seed: int = 0, nodes: int = NODES
) -> Grade:
    """Holds an agent, or a level such as "heuristic", against perfect play.

    `agent(position)` gives a cell or an action, and an illegal one raises ValueError. It is asked
    once in every position of a game of up to 12 cells, or else in 200 from `sample`; `samples`
    sets that number for any game. An agent that chooses at random is graded on what it chose.
    """
    if samples is not None and samples < 1:
        raise ValueError(f"samples must be at least 1, not {samples}")
    start = Position(game)
    exhaustive = samples is None and start.width * start.height <= MOST_LISTED_CELLS
    exam = _Exam(agent, seed, nodes)
    count = _SAMPLES if samples is None else samples
    asked = positions(game) if exhaustive else sample(game, count, seed=seed, nodes=nodes)
    marks = [exam.mark(position) for position in asked]
    decided = [mark for mark in marks if "unknown" not in (mark.had, mark.kept)]
    errors = [mark for mark in decided if mark.had != mark.kept]

    value = exam.value(start)
    sides = [side for side, lost in (("X", "loss"), ("O", "win")) if value != lost]
    search = exam.shortest_losses if exhaustive else exam.trial_losses
    losses = [(loss, side) for side in sides for loss in search(start, side)]
    loss, comment = exam.most_telling(losses) if losses else (None, None)
    return Grade(
        positions=len(decided),
        undecided=len(marks) - len(decided),
        mistakes=len(errors),
        share=len(errors) / max(len(decided), 1),
        exhaustive=exhaustive,
        beatable=True if losses else False if exhaustive else None,
        shortest_loss=loss,
        reason=comment.text if comment else None,
        reason_zh=comment.text_zh if comment else None,
        errors=errors,
    )


def _after(position: Position, cell: str) -> Position:
    following = position.copy()
    following.play(cell)
    return following


def _is_lost(position: Position, side: str) -> bool:
    return position.state == ("o_won" if side == "X" else "x_won")


class _Exam:
    """Remembers the agent's answers and the solver's, by board."""

    def __init__(self, agent: Agent | str, seed: int, nodes: int) -> None:
        self.dice = random.Random(seed)
        self.nodes = nodes
        self.agent = self.level(agent) if isinstance(agent, str) else agent
        self.answers: dict[str, str] = {}
        self.values: dict[str, Value] = {}

    def level(self, name: str) -> Agent:
        return lambda position: choose(position, name, nodes=10 * self.nodes, seed=self.dice.getrandbits(64))

    def ask(self, position: Position) -> str:
        answer = self.agent(position.copy())
        try:
            return _after(position, position.cell(answer)).moves[-1]
        except (TypeError, ValueError) as error:
            raise type(error)(f"the agent answered {answer!r} in {position!r}: {error}") from None

    def answer(self, position: Position) -> str:
        if position.board not in self.answers:
            self.answers[position.board] = self.ask(position)
        return self.answers[position.board]

    def value(self, position: Position) -> Value:
        if position.board not in self.values:
            self.values[position.board] = solve(position, nodes=self.nodes).value
        return self.values[position.board]

    def worth(self, position: Position, cell: str) -> Value:
        return _OPPOSITE[self.value(_after(position, cell))]

    def mark(self, position: Position) -> Mistake:
        """What the agent had and kept, which may be the same."""
        cell = self.answer(position)
        had = self.value(position)
        return Mistake(position, cell, had, had if had == "loss" else self.worth(position, cell))

    def shortest_losses(self, start: Position, side: str) -> list[Position]:
        """Breadth first, over the agent's answers and all of its opponent's moves."""
        layer = [start]
        while layer:
            following: dict[str, Position] = {}
            for position in layer:
                for cell in [self.answer(position)] if position.to_move == side else position.legal_moves:
                    child = _after(position, cell)
                    following.setdefault(child.board, child)
            if lost := [position for position in following.values() if _is_lost(position, side)]:
                return lost
            layer = [position for position in following.values() if position.to_move]
        return []

    def trial_losses(self, start: Position, side: str) -> Iterator[Position]:
        best = self.level("best")
        for _ in range(_TRIAL_GAMES):
            position = start.copy()
            while position.to_move:
                position.play(self.answer(position) if position.to_move == side else best(position))
            if _is_lost(position, side):
                yield position

    def most_telling(self, losses: list[tuple[Position, str]]) -> tuple[Position, Comment]:
        """Of the shortest games, the one whose losing move the agent makes most surely."""
        shortest = min(len(game.moves) for game, _ in losses)
        games: dict[str, tuple[Position, Position, str]] = {}
        for game, side in losses:
            if len(game.moves) == shortest:
                position, cell = self.losing_move(game, side)
                games.setdefault(position.board, (game, position, cell))

        def sureness(entry: tuple[Position, Position, str]) -> int:
            return sum(self.worth(entry[1], self.ask(entry[1])) == "loss" for _ in range(_REPEATS))

        game, position, cell = max(games.values(), key=sureness)
        return game, explain(position, cell, nodes=10 * self.nodes)

    def losing_move(self, game: Position, side: str) -> tuple[Position, str]:
        """The side's last move in a position that is not proved lost."""
        position = game.copy()
        while True:
            cell = position.undo()
            if position.to_move == side and (self.value(position) != "loss" or len(position.moves) < 2):
                return position, cell
