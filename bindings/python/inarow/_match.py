"""A series between two players, and the difference in strength that it suggests."""

import random
from dataclasses import dataclass, field

from . import _core
from ._core import Position, Strategy
from ._episode import WINNERS
from ._labels import NODES
from ._players import Player, loaded, seated


@dataclass(frozen=True)
class Match:
    """For the first player. Print it for a report."""

    wins: int
    draws: int
    losses: int
    score: float
    """The share of the points, with half for a draw."""
    elo: float
    """How much stronger it is. After a clean sweep this and one end of the interval are infinite."""
    elo_low: float
    elo_high: float
    """The ends of the 95% interval."""
    games: list[Position] = field(repr=False)
    """The first player is X in the first, the third and so on, unless a win's certificate fixes the sides."""

    @property
    def margin(self) -> float:
        """Half the interval."""
        return (self.elo_high - self.elo_low) / 2

    def __str__(self) -> str:
        tally = f"{self.wins} won, {self.draws} drawn, {self.losses} lost ({self.score:.1%})"
        return f"{tally}. Elo {self.elo:+.0f}, from {self.elo_low:+.0f} to {self.elo_high:+.0f} at 95%."


def match(
    first: Player, second: Player, game: str = "3x3", *, games: int = 100, seed: int = 0, nodes: int = NODES
) -> Match:
    """Plays each of `games` / 2 random, nearly even openings from both sides.

    A player is a function from a position to a cell or an action, a level such as "hard",
    "bot:COMMAND" or "proof:FILE". A level searches at most `nodes` positions a move, so a seed gives the same
    games on every machine. An illegal move raises ValueError, and a bot that hangs or ends an error too.
    With a certificate every game starts from its position, and a win's plays the winner's side.
    """
    if games < 1:
        raise ValueError(f"games must be at least 1, not {games}")
    dice = random.Random(seed)
    # Drawn first, so that they do not depend on the players.
    seeds = [dice.getrandbits(64) for _ in range(0, games, 2)]
    played: list[Position] = []
    winners: list[bool | None] = []
    first, second = loaded(first), loaded(second)
    proofs = [(it, *it.start(game)) for it in (first, second) if isinstance(it, Strategy)]
    if len(proofs) == 2:
        (_, one_start, one_winner), (_, other_start, other_winner) = proofs
        if one_winner or other_winner or one_start != other_start:
            raise ValueError("certificates can meet only if both are draws from the same position")
    with seated(first, dice, nodes) as one, seated(second, dice, nodes) as other:
        for number in range(games):
            side = "XO"[number % 2]
            if proofs:
                proof, start, winner = proofs[0]
                position = start.copy()
                if winner:
                    side = winner if proof is first else "XO".replace(winner, "")
            else:
                position = _core.opening(game, number // 2, seeds[number // 2])
            while position.to_move:
                position.play((one if position.to_move == side else other)(position))
            played.append(position)
            winners.append(WINNERS[position.state] != side if position.state in WINNERS else None)
    wins, draws, losses = (winners.count(winner) for winner in (False, None, True))
    elo, low, high = _core.elo(winners)
    return Match(wins, draws, losses, (wins + draws / 2) / games, elo, low, high, played)
