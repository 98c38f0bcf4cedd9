"""A book: the winner's move in each hard position of a win.

It is found by a proof-number search in which one step is a whole search of the engine. It rests on the
engine's scores, so it proves nothing, and only says where to split a proof.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

from . import _core
from ._core import Position
from ._search import Line, analyze

# One step rates so many more of the winner's moves, or of the replies, within so many positions.
_MOVES, _REPLIES, _NODES = 3, 4, 250_000
# The winner's scores at which a reply is left to the solver, and at which a line is given up.
_WON, _LOST = 0.96, -0.6
# How fast the guessed cost of a win rises as the score falls.
_SLOPE = 7
# A move that has not been rated is dearer than the last one that has, by this factor.
_UNRATED = 1.5


@dataclass
class _Node:
    position: Position
    is_winners_turn: bool
    rest: float
    """The cost of the moves that have not been rated."""
    moves: dict[str, "_Node"] = field(default_factory=dict)
    cost: float = field(init=False)
    """A guess at the work that is left. It is 0 once the book is complete, and infinite if there is none."""

    def __post_init__(self) -> None:
        self.update()

    def update(self) -> None:
        costs = [self.rest, *(node.cost for node in self.moves.values())]
        self.cost = min(costs) if self.is_winners_turn else sum(costs)


def claim(position: Position) -> str:
    """The same for positions that have the same proof."""
    return f"{position.game} {position.board} {position.to_move} {position.moves[-1:] == ['pass']}"


def find(position: Position) -> dict[str, str]:
    """The moves by which the side to move seems to win, by their positions' `claim`. Empty if it does not."""
    root = _Node(position, True, 1)
    nodes = {claim(position): root}
    while 0 < root.cost < math.inf:
        _step(root, nodes)
    return dict(_choices(root, set())) if root.cost == 0 else {}


def _step(node: _Node, nodes: dict[str, _Node]) -> None:
    """Follows the winner's cheapest moves and the dearest replies, and rates more moves where they end."""
    # Another order of moves may have changed what lies below.
    node.update()
    if not 0 < node.cost < math.inf:
        return
    pick = min if node.is_winners_turn else max
    chosen = pick(node.moves.values(), key=lambda it: it.cost, default=None)
    if chosen and pick(chosen.cost, node.rest) == chosen.cost:
        _step(chosen, nodes)
    else:
        _widen(node, nodes)
    node.update()


def _widen(node: _Node, nodes: dict[str, _Node]) -> None:
    position, is_winners = node.position, node.is_winners_turn
    unrated = {it.moves[-1]: it for it in _core.replies(position) if it.moves[-1] not in node.moves}
    exclude = [cell for cell in position.legal_moves if cell not in unrated]
    count = _MOVES if is_winners else _REPLIES
    lines = analyze(position, lines=count, exclude=exclude, nodes=_NODES).lines
    for line in lines:
        after = _Node(unrated[line.cell], not is_winners, _guess(line, is_winners))
        node.moves[line.cell] = nodes.setdefault(claim(after.position), after)
    if len(lines) == count:
        node.rest = _guess(lines[-1], is_winners) * (_UNRATED if is_winners else 1)
    else:
        node.rest = math.inf if is_winners else 0


def _guess(line: Line, is_winners: bool) -> float:
    if line.score is None:
        return 0 if line.value == ("win" if is_winners else "loss") else math.inf
    score = line.score if is_winners else -line.score
    # A move of the winner is believed only once the replies to it have been rated.
    if score >= _WON and not is_winners:
        return 0
    return math.inf if score <= _LOST else math.exp(_SLOPE * (1 - score))


def _choices(node: _Node, seen: set[int]) -> Iterator[tuple[str, str]]:
    if id(node) in seen or not node.moves:
        return
    seen.add(id(node))
    moves = list(node.moves.items())
    if node.is_winners_turn:
        moves = [min(moves, key=lambda move: move[1].cost)]
        yield claim(node.position), moves[0][0]
    for _, after in moves:
        yield from _choices(after, seen)
