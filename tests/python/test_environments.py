import random

import numpy as np
import pyspiel
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.classic.tictactoe import tictactoe
from pettingzoo.test import api_test, seed_test

import inarow

GAMES = ["3x3", "3x3-misere", "4x4-square", "7x6-4", "gomoku", "gomoku-exact", "renju", "6x6-5-renju"]


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("game", GAMES)
def test_pettingzoos_own_checks(game):
    api_test(inarow.env(game), num_cycles=300)
    seed_test(lambda: inarow.env(game))


@pytest.mark.parametrize("opponent", ["medium", "best"])
@pytest.mark.parametrize("game", GAMES)
def test_gymnasiums_own_checks(game, opponent):
    check_env(inarow.gym_env(game, opponent, nodes=500))


def test_random_games_agree_with_pettingzoo():
    dice = random.Random(1)
    ours, theirs = inarow.env("3x3"), tictactoe.env()
    for _ in range(300):
        ours.reset()
        theirs.reset()
        for agent in ours.agent_iter():
            (mine, *outcome), (other, *expected) = ours.last(), theirs.last()
            assert (agent, outcome) == (theirs.agent_selection, expected)
            assert np.array_equal(mine["observation"], other["observation"])
            action = None
            if not outcome[1]:
                assert np.array_equal(mine["action_mask"], other["action_mask"])
                action = dice.choice(np.flatnonzero(mine["action_mask"]))
            ours.step(action)
            theirs.step(action)
        assert not theirs.agents


@pytest.mark.parametrize(
    ("game", "peer"),
    [
        ("3x3", "tic_tac_toe"),
        ("3x3-misere", "misere(game=tic_tac_toe())"),
        ("6x6-4", "mnk(m=6,n=6,k=4)"),
        ("gomoku", "gomoku"),
    ],
)
def test_random_games_agree_with_open_spiel(game, peer):
    dice = np.random.default_rng(1)
    rules = pyspiel.load_game(peer)
    envs = inarow.VectorEnv(game, 8)
    states = [rules.new_initial_state() for _ in range(8)]
    _, masks = envs.reset()
    finished = 0
    while finished < 100:
        assert [list(np.flatnonzero(mask)) for mask in masks] == [state.legal_actions() for state in states]
        actions = (dice.random(masks.shape) * masks).argmax(axis=1)
        _, masks, rewards, done = envs.step(actions)
        for at, state in enumerate(states):
            mover = state.current_player()
            state.apply_action(actions[at])
            assert (done[at], rewards[at]) == (state.is_terminal(), state.returns()[mover])
            if done[at]:
                states[at] = rules.new_initial_state()
                finished += 1


@pytest.mark.parametrize("game", GAMES)
def test_the_vector_environment_shows_what_its_positions_do(game):
    dice = np.random.default_rng(2)
    envs = inarow.VectorEnv(game, 3)
    observations, masks = envs.reset()
    for _ in range(300):
        for at in range(len(envs)):
            assert np.array_equal(observations[at], envs.position(at).observation())
            assert np.array_equal(masks[at], envs.position(at).mask())
        observations, masks, _, _ = envs.step((dice.random(masks.shape) * masks).argmax(axis=1).astype("u1"))


def test_an_illegal_action_plays_nothing_in_a_batch_and_loses_elsewhere():
    envs = inarow.VectorEnv("3x3", 2)
    envs.step([4, 4])
    for actions, kind in [
        ([0, 4], ValueError),
        ([0, -1], ValueError),
        ([0], ValueError),
        ([0.0, 1.5], TypeError),
    ]:
        with pytest.raises(kind):
            envs.step(actions)
    assert envs.position(0).moves == ["b2"]

    env = inarow.env()
    env.step(4)
    env.step(4)
    assert env.rewards == {"player_1": 1, "player_2": -1} and all(env.terminations.values())

    gym = inarow.gym_env(side="X")
    gym.reset(seed=1)
    gym.step(4)
    assert gym.step(4)[1:3] == (-1, True)


def test_the_final_board_is_drawn_as_it_is():
    env = inarow.env(render_mode="ansi")
    for action in [0, 3, 1, 4, 2]:
        env.step(action)
    assert env.render().splitlines()[1:3] == [" 1 X X X", " 2 O O ."]
    assert [env.observe(agent)["observation"][..., 0].sum() for agent in env.agents] == [3, 2]
