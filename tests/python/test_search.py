import _thread
import signal
import threading

import numpy as np
import pytest

import inarow
from inarow import Position


def test_the_solver_engine_and_coach_answer():
    position = Position("3x3", "b2 b1")
    solution = inarow.solve(position, time=60)
    assert solution.value == "win"
    assert Position("3x3", position.moves + solution.line).state == "x_won"
    assert inarow.solve(Position("gomoku"), nodes=100).value == "unknown"
    assert [move.cell for move in inarow.analyze(position).moves if move.value != "win"] == ["b3"]
    lines = inarow.analyze(Position("gomoku", "h8 i9"), lines=2, nodes=20_000).lines
    assert [line.value for line in lines] == ["unknown"] * 2 and lines[0].score >= lines[1].score
    others = inarow.analyze(position, lines=9, exclude=["a1", 2]).lines
    assert {line.cell for line in others} == set(position.legal_moves) - {"a1", "c1"}
    assert inarow.choose(Position("3x3", "XOX/.O./X.."), level="best", time=10, seed=1) == "b3"
    review = inarow.review(Position("3x3", "a1 b2 c3 c1 a3 a2 b3"))
    assert review.turning_point == 4
    assert inarow.Reason("allows_fork", ["a3", "a2", "b3"]) in review.moves[3].reasons


@pytest.mark.parametrize("search", [inarow.solve, inarow.analyze, inarow.choose, inarow.review])
def test_another_thread_runs_during_a_search_and_can_interrupt_it(search):
    # A job in the background starts with this signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.3, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        search(Position("20x20-5", "j10 k11"), time=1e6)


def test_every_position_of_3x3_is_labelled():
    labels = inarow.label(inarow.positions("3x3"))
    assert labels.observations.shape == (4520, 3, 3, 2)
    assert np.array_equal(np.nanmax(labels.move_values, axis=1), labels.values)
    assert np.array_equal(np.isnan(labels.move_values), ~labels.masks)
    assert np.array_equal(labels.observations.sum(axis=3).reshape(-1, 9) == 0, labels.masks)
    assert labels.values[0] == 0


def test_a_sample_repeats_and_has_no_guess():
    sample = inarow.sample("gomoku", 4, seed=3, nodes=2000)
    assert sample == inarow.sample("gomoku", 4, seed=3, nodes=2000)
    assert not np.isnan(inarow.label(sample, nodes=2000).values).any()
    assert np.isnan(inarow.label([Position("gomoku")], nodes=100).values).all()
    with pytest.raises(ValueError, match="only"):
        inarow.sample("2x2", 100)


@pytest.mark.parametrize("game", ["3x3", "3x3-misere", "3x3-square"])
def test_best_makes_no_mistake(game):
    grade = inarow.grade("best", game)
    assert (grade.mistakes, grade.beatable, grade.shortest_loss) == (0, False, None)


@pytest.mark.parametrize("seed", range(3))
def test_heuristic_falls_for_the_opposite_corners(seed):
    grade = inarow.grade("heuristic", seed=seed)
    assert (grade.positions, grade.beatable, grade.share) == (4520, True, grade.mistakes / 4520)
    moves = grade.shortest_loss.moves
    assert (moves[:3], len(moves), grade.shortest_loss.state) == (["a1", "b2", "c3"], 7, "x_won")
    assert "threatens both" in grade.reason and "a1 b2 c3" in str(grade)


def test_a_large_game_is_graded_on_a_sample():
    grade = inarow.grade(lambda position: position.legal_moves[0], "gomoku", samples=20, nodes=500)
    assert grade.positions + grade.undecided == 20
    assert grade.mistakes > 0 and grade.beatable and not grade.exhaustive and grade.reason
    assert inarow.grade("best", "4x4", samples=20).beatable is None


def test_an_illegal_answer_names_the_position():
    with pytest.raises(ValueError, match=r"answered 'a1' in Position\('3x3.*a1"):
        inarow.grade(lambda position: "a1")
