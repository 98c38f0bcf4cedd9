import copy
import math
import pickle
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest

import inarow
from inarow import Position

STARTER = f'bot:"{sys.executable}" "{Path(__file__).parents[2]}/examples/python/starter_bot.py"'


def first_free(position):
    return position.legal_moves[0]


def test_a_match_pairs_its_openings_repeats_and_knows_its_margin():
    result = inarow.match("medium", "hard", "5x5-4", games=60, seed=1)
    assert result == inarow.match("medium", "hard", "5x5-4", games=60, seed=1)
    assert result.elo_low < result.elo < result.elo_high < 0 < result.margin
    assert result.elo == pytest.approx(400 * math.log10(result.score / (1 - result.score)))
    assert all(a.moves[:2] == b.moves[:2] for a, b in zip(result.games[::2], result.games[1::2], strict=True))
    assert inarow.match(first_free, first_free, games=20).elo == 0


def test_a_bot_is_a_player_and_a_broken_one_an_error():
    assert inarow.match(STARTER, "best", games=10).wins == 0
    assert inarow.grade(STARTER).beatable
    with pytest.raises(EOFError):
        inarow.match("bot:exit", "easy")
    with pytest.raises(ValueError, match="answered 'z9'"):
        inarow.match(lambda _: "z9", "easy")


def test_sampled_positions_are_of_every_stage_and_tell_levels_apart():
    stones = sorted(len(position.moves) for position in inarow.sample("6x6-4", 40, seed=2))
    assert stones[5] <= 6 and stones[-5] >= 8
    # Its share is near 0.45, which fewer positions cannot tell from 0.4.
    easy = inarow.grade("easy", "6x6-4", samples=600).share
    hard, best = (inarow.grade(level, "6x6-4", samples=120).share for level in ("hard", "best"))
    assert easy > 0.4 and easy > hard > best == 0


def test_labels_carry_distances():
    labels = inarow.label([Position("3x3", moves) for moves in ("b2 b1", "b2", "a1 a2 b1 b2")])
    assert np.array_equal(labels.plies, [5, np.nan, 1], equal_nan=True)
    assert labels.move_plies[2, 2] == 1 and np.isnan(labels.move_plies[2, 0])


def test_a_vector_env_resets_to_positions_and_its_copies_go_on_apart():
    starts = [
        Position("3x3", "a1 a2 b1 b2"),
        Position("3x3", "a1 a2 b1 b2", first="O"),
        Position("3x3", "b2"),
    ]
    envs = inarow.VectorEnv("3x3", 3)
    observations, masks = envs.reset(starts)
    assert np.array_equal(observations, [start.observation() for start in starts])
    assert np.array_equal(masks, [start.mask() for start in starts])
    for twin in (envs.copy(), copy.deepcopy(envs), pickle.loads(pickle.dumps(envs))):
        assert list(twin.step([2, 2, 2])[2]) == [1, 1, 0]
        assert [twin.position(at).to_move for at in range(3)] == ["X", "X", "X"]
    for wrong in (starts[:2], starts * 2, [Position("4x4")] * 3, [Position("3x3", "a1 a2 b1 b2 c1")] * 3):
        with pytest.raises(ValueError):
            envs.reset(wrong)
    assert [envs.position(at) for at in range(3)] == starts


def test_gymnasium_makes_it_by_id_with_a_function_as_the_opponent():
    env = gymnasium.make("inarow/InARow-v0", game="3x3", opponent=first_free, side="O")
    env.reset(seed=1)
    env.step(4)
    assert env.unwrapped.position.moves == ["a1", "b2", "b1"]
