"""A player is a function, a level, a bot or a proof. Each becomes a function that gives legal moves."""

import json
import os
import queue
import random
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import SupportsIndex

from ._core import Position, Strategy
from ._search import choose

Agent = Callable[[Position], str | SupportsIndex]
Player = Agent | str

# A bot is told to take so many seconds, and has hung after so many.
_BOT_TIME = 0.1
_PATIENCE = 10.0
_LONGEST_LINE = 1 << 16


def checked(agent: Agent) -> Callable[[Position], str]:
    """The agent gets a copy, and an illegal move raises an error that names the position."""

    def ask(position: Position) -> str:
        answer = agent(position.copy())
        try:
            cell = position.cell(answer)
            position.copy().play(cell)
        except (TypeError, ValueError) as error:
            raise type(error)(f"the agent answered {answer!r} in {position!r}: {error}") from None
        return cell

    return ask


def loaded(player: Player) -> Player:
    """Reads the certificate, if the player is one."""
    is_proof = isinstance(player, str) and player.startswith("proof:")
    return Strategy(str(player).removeprefix("proof:")) if is_proof else player


@contextmanager
def seated(player: Player, dice: random.Random, nodes: int) -> Iterator[Callable[[Position], str]]:
    player = loaded(player)
    if callable(player):
        yield checked(player)
    elif not isinstance(player, str):
        raise TypeError(f'a player is a function, a level, "bot:COMMAND" or "proof:FILE", not {player!r}')
    elif player.startswith("bot:"):
        with _bot(player.removeprefix("bot:")) as bot:
            yield checked(bot)
    else:
        level = player
        yield lambda position: choose(position, level, nodes=nodes, seed=dice.getrandbits(64))


@contextmanager
def _bot(command: str) -> Iterator[Agent]:
    environment = {**os.environ, "PYTHONUNBUFFERED": "1", "PYTHONIOENCODING": "utf-8"}
    pipe = subprocess.PIPE
    process = subprocess.Popen(
        command, shell=True, stdin=pipe, stdout=pipe, env=environment, start_new_session=True, bufsize=0
    )
    lines: queue.Queue[bytes] = queue.Queue()
    turns: queue.Queue[bytes | None] = queue.Queue()

    def relay() -> None:
        assert process.stdin and process.stdout
        with suppress(OSError), process.stdin, process.stdout:
            for turn in iter(turns.get, None):
                process.stdin.write(turn)
                while (line := process.stdout.readline(_LONGEST_LINE)).isspace():
                    pass
                lines.put(line)
        lines.put(b"")

    def ask(position: Position) -> str:
        turn = {
            name: getattr(position, name) for name in ("game", "board", "moves", "to_move", "legal_moves")
        }
        turns.put(json.dumps({**turn, "time": _BOT_TIME}, separators=(",", ":")).encode() + b"\n")
        try:
            line = lines.get(timeout=_PATIENCE).decode(errors="replace")
        except queue.Empty:
            raise TimeoutError(f"{command} did not answer in {position!r}") from None
        if not line:
            raise EOFError(f"{command} ended without answering in {position!r}")
        words = "".join(letter if letter.isalnum() else " " for letter in line.lower()).split()
        named = [word for word in words if word in turn["legal_moves"]]
        return named[0] if len(named) == 1 else line.strip()

    threading.Thread(target=relay, daemon=True).start()
    try:
        yield ask
    finally:
        turns.put(None)
        with suppress(subprocess.TimeoutExpired):
            process.wait(1)
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.wait()
