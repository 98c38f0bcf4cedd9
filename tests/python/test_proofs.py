"""Proofs on a Dask cluster, and certificates as players."""

import os
import signal
import sys
import threading
import time

import pytest
from distributed import Client

import inarow
from inarow import Position


@pytest.fixture(scope="module")
def client():
    with Client(n_workers=2, threads_per_worker=1, dashboard_address=None) as client:
        yield client


def test_joined_parts_win_every_game(client, tmp_path):
    jobs = []
    for name, splits in [("one.proof", 1), ("two.zst", 2)]:
        proof = inarow.prove(Position("6x6-4"), tmp_path / name, client, splits=splits, nodes=10)
        jobs.append(proof.jobs)
        assert inarow.match("hard", f"proof:{tmp_path / name}", "6x6-4", games=10).losses == 10
    assert jobs[0] == 20 < jobs[1]
    assert sorted(file.name for file in tmp_path.iterdir()) == ["one.proof", "two.zst"]
    with pytest.raises(FileExistsError):
        inarow.prove(Position("6x6-4"), tmp_path / "two.zst", client)
    with pytest.raises(ValueError, match="cannot play 3x3"):
        inarow.match(f"proof:{tmp_path / 'two.zst'}", "easy")
    with pytest.raises(ValueError, match="only if both are draws"):
        inarow.match(f"proof:{tmp_path / 'one.proof'}", f"proof:{tmp_path / 'two.zst'}", "6x6-4")


def test_a_reply_that_holds_is_named_and_nothing_is_written(client, tmp_path):
    with pytest.raises(ValueError, match="the value is draw in .*b2"):
        inarow.prove(Position("3x3"), tmp_path / "p", client, first="b2")
    with pytest.raises(ValueError, match="c3 does not win"):
        inarow.prove(Position("3x3", "a1 b1 c1 b2 a2 c2 b3 a3"), tmp_path / "p", client)
    with pytest.raises(ValueError, match="the engine finds no win in .*c3"):
        inarow.prove(Position("5x5-4"), tmp_path / "p", client, first="c3", splits=2, nodes=1)
    assert not (tmp_path / "p").exists()


def test_a_book_is_one_tree_of_moves_that_ends_in_wins(monkeypatch):
    monkeypatch.setattr(inarow._book, "_NODES", 3_000)
    start, claim = Position("gomoku", "h8 i6"), inarow._book.claim
    book = inarow._book.find(start)
    waiting, met = [start], set()
    while waiting:
        position = waiting.pop(0)
        met.add(claim(position))
        position.play(book[claim(position)])
        waiting += [it for it in inarow._core.replies(position) if claim(it) in book]
    assert met == book.keys() and len(book) > 1
    assert inarow.solve(position, nodes=2_000_000).value == "loss"


def test_a_restart_keeps_the_books(client, tmp_path, monkeypatch):
    start, keep = Position("6x6-4"), inarow._prove._Parts.keep
    whole = inarow.prove(start, tmp_path / "whole", client, splits=2, nodes=10)

    def stop_at_a_book(parts, position, found, splits):
        keep(parts, position, found, splits)
        if isinstance(found, dict):
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(inarow._prove._Parts, "keep", stop_at_a_book)
        inarow.prove(start, tmp_path / "p", client, splits=2, nodes=10)
    done = len(list((tmp_path / "p.parts").iterdir()))
    assert inarow.prove(start, tmp_path / "p", client, splits=2, nodes=10).jobs == whole.jobs - done


def test_a_restart_and_a_killed_worker_lose_only_the_running_jobs(client, tmp_path, monkeypatch):
    start = Position("renju", "h8 a8 g8 o8")
    keep, kept = inarow._prove._Parts.keep, []

    def keep_five(parts, *arguments):
        if len(kept) == 5:
            raise KeyboardInterrupt
        kept.append(keep(parts, *arguments))

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(inarow._prove._Parts, "keep", keep_five)
        inarow.prove(start, tmp_path / "p.zst", client, first="i8")

    def kill_a_worker():
        while len(list((tmp_path / "p.zst.parts").iterdir())) < 10:
            time.sleep(0.001)
        os.kill(victim, signal.SIGTERM if sys.platform == "win32" else signal.SIGKILL)

    victim = client.cluster.workers[0].pid
    killer = threading.Thread(target=kill_a_worker)
    killer.start()
    proof = inarow.prove(start, tmp_path / "p.zst", client, first="i8")
    killer.join()
    assert client.cluster.workers[0].pid != victim
    start.play("i8")
    assert proof.jobs == len(inarow._core.replies(start)) - 5


def test_the_endless_grid():
    assert inarow.solve(Position("11x11-4"), unbounded=True).value == "win"
    with pytest.raises(ValueError, match="without fouls"):
        inarow.solve(Position("renju"), unbounded=True)
