"""A bot to start from. It needs nothing but Python.

inarow play -o "bot:python3 starter_bot.py"
inarow match "bot:python3 starter_bot.py" random
"""

import json
import random
import sys


def choose(rows: list[str], me: str, legal_moves: list[str]) -> str:
    """`rows` is the board from the top, such as ["XO.", ".X.", "..."], and `me` is "X" or "O"."""
    centre = chr(ord("a") + len(rows[0]) // 2) + str(len(rows) // 2 + 1)
    return centre if centre in legal_moves else random.choice(legal_moves)


# Standard output is for moves alone. Print notes with print(..., file=sys.stderr).
for line in sys.stdin:
    turn = json.loads(line)
    print(choose(turn["board"].split("/"), turn["to_move"], turn["legal_moves"]), flush=True)
