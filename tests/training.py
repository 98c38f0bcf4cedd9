"""The trainer, on a few quick games. It needs PyTorch, so it runs apart from the package's tests."""

import os
import subprocess
from pathlib import Path

import pytest
import torch

import engine
import fit
import train
from model import Model

ROOT = Path(__file__).parents[1]
SHIPPED = ROOT / "src/evaluator/network.bin"
QUICK = train.Generation(games=30, nodes=200, memory=2, passes=4, rate=0.03)


@pytest.fixture(autouse=True)
def debug_build(monkeypatch):
    subprocess.run("cargo build --locked --example samples".split(), cwd=ROOT, check=True)
    program = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"), "debug/examples/samples")
    monkeypatch.setattr(engine, "program", lambda: program)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    torch.set_num_threads(1)


def losses(network, games):
    model = Model()
    model.load(network.read_bytes())
    assert model.to_bytes() == network.read_bytes()
    return fit.losses(model, games).tolist()


def test_the_model_reads_the_shipped_network_as_the_engine_does(tmp_path):
    _, games = train.play(tmp_path, SHIPPED, QUICK)
    value, moves, _ = losses(SHIPPED, games)
    assert value < 0.1 and moves < 1.8


def test_a_run_learns_and_ends_the_same_if_it_is_stopped(tmp_path, monkeypatch):
    whole = train.train(tmp_path / "whole", None, [QUICK] * 2)
    _, games = train.play(tmp_path, whole, QUICK)
    assert losses(whole, games)[1] < losses(tmp_path / "whole/start.bin", games)[1] - 0.3

    def keep_and_stop(path, content, keep=engine.keep):
        keep(path, content)
        raise KeyboardInterrupt

    monkeypatch.setattr(engine, "keep", keep_and_stop)
    stopped = tmp_path / "stopped"
    for _ in range(40):
        try:
            assert train.train(stopped, None, [QUICK] * 2).read_bytes() == whole.read_bytes()
            return
        except KeyboardInterrupt:
            pass
    pytest.fail("it never got to the end")


def test_a_wrong_network_to_start_from_is_refused(tmp_path):
    (tmp_path / "short.bin").write_bytes(SHIPPED.read_bytes()[:-2])
    with pytest.raises(subprocess.CalledProcessError):
        train.train(tmp_path / "run", tmp_path / "short.bin", [QUICK])
    assert not (tmp_path / "run/start.bin").exists()
