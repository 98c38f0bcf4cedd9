"""Q-learning on 3x3 by self-play, until nothing can beat it."""

import random
from collections import defaultdict

import inarow

EXPLORATION = 0.9
DISCOUNT = 0.9

# What each move on each board is thought to be worth to its player.
worth: defaultdict[tuple[str, str], float] = defaultdict(float)
dice = random.Random(1)


def greedy(position: inarow.Position) -> str:
    return max(position.legal_moves, key=lambda cell: worth[position.board, cell])


def learn_from_a_game() -> None:
    position = inarow.Position("3x3")
    while position.to_move:
        board = position.board
        cell = dice.choice(position.legal_moves) if dice.random() < EXPLORATION else greedy(position)
        state = position.play(cell)
        # The game has no chance in it, so the learning rate can be 1. The opponent's gain is our loss.
        if state == "playing":
            worth[board, cell] = -DISCOUNT * worth[position.board, greedy(position)]
        else:
            worth[board, cell] = 0 if state == "draw" else 1


for games in range(5_000, 200_001, 5_000):
    for _ in range(5_000):
        learn_from_a_game()
    grade = inarow.grade(greedy, "3x3")
    print(f"After {games} games:", grade, sep="\n", end="\n\n")
    if not grade.beatable:
        break
