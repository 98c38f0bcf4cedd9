"""Steps a second from Python, beside Pgx, OpenSpiel and PettingZoo.

pip install ".[test]" pgx && taskset -c 0 python benches/envs.py

Each replays random games that were drawn beforehand, and gets an observation and the legal moves
at every step. They take turns, and each one's best round counts.
"""

import time
from collections.abc import Callable
from typing import Any

import jax
import numpy as np
import pgx
import pyspiel
from numpy.typing import NDArray
from pettingzoo.classic.tictactoe import tictactoe

import inarow

BATCH = 1024
ROUNDS = 7
Round = Callable[[], int]
dice = np.random.default_rng(1)


def batched_actions(game: str, steps: int) -> list[NDArray[np.int64]]:
    envs = inarow.VectorEnv(game, BATCH)
    _, masks = envs.reset()
    actions = []
    for _ in range(steps):
        actions.append((dice.random(masks.shape) * masks).argmax(axis=1))
        _, masks, _, _ = envs.step(actions[-1])
    return actions


def whole_games(game: str, count: int) -> list[list[int]]:
    positions = [inarow.Position(game) for _ in range(count)]
    for position in positions:
        while position.to_move:
            position.play(dice.choice(np.flatnonzero(position.mask())))
    return [[position.action(cell) for cell in position.moves] for position in positions]


def vector(game: str, actions: list[NDArray[np.int64]]) -> Round:
    envs = inarow.VectorEnv(game, BATCH)

    def run() -> int:
        envs.reset()
        for batch in actions:
            envs.step(batch)
        return BATCH * len(actions)

    return run


def on_pgx(actions: list[NDArray[np.int64]]) -> Round:
    env = pgx.make("tic_tac_toe")
    key = jax.random.PRNGKey(0)
    empty = env.init(key)

    # Cheaper than Pgx's own auto_reset, which draws a random first player each time.
    def step_and_reset(state: Any, action: Any) -> Any:
        state = env.step(state, action)
        return jax.lax.cond(state.terminated, lambda: empty.replace(rewards=state.rewards), lambda: state)

    step = jax.jit(jax.vmap(step_and_reset))
    start = jax.vmap(env.init)(jax.random.split(key, BATCH))
    on_device = [jax.numpy.asarray(batch, "int32") for batch in actions]

    def run() -> int:
        state = start
        for batch in on_device:
            state = step(state, batch)
        jax.block_until_ready(state)
        return BATCH * len(actions)

    return run


def on_open_spiel(games: list[list[int]]) -> Round:
    rules = pyspiel.load_game("gomoku")

    def run() -> int:
        for actions in games:
            state = rules.new_initial_state()
            for action in actions:
                state.observation_tensor(0)
                state.legal_actions()
                state.apply_action(action)
        return sum(map(len, games))

    return run


def on_aec(env: Any, games: list[list[int]]) -> Round:
    def run() -> int:
        for actions in games:
            env.reset()
            for action in actions:
                env.last()
                env.step(action)
        return sum(map(len, games))

    return run


def compare(name: str, ours: Round, peer: str, theirs: Round) -> None:
    def rate(run: Round) -> float:
        started = time.perf_counter()
        return run() / (time.perf_counter() - started)

    mine, other = np.max([(rate(ours), rate(theirs)) for _ in range(ROUNDS)], axis=0)
    print(f"{name:18} {mine:12,.0f}   {peer:10} {other:12,.0f}   {mine / other:6.1f} times")


small, large = batched_actions("3x3", 1000), batched_actions("gomoku", 500)
compare("VectorEnv, 3x3", vector("3x3", small), "Pgx", on_pgx(small))
compare("VectorEnv, gomoku", vector("gomoku", large), "OpenSpiel", on_open_spiel(whole_games("gomoku", 50)))
short = whole_games("3x3", 300)
compare("AEC, 3x3", on_aec(inarow.env("3x3"), short), "PettingZoo", on_aec(tictactoe.env(), short))
