"""Trains the engine's network on its own games. docs/training.md is the manual.

Each generation plays games with the network before it, and learns from the latest games. All that
it makes stays in the folder, so a run that was stopped goes on where it was.
"""

import argparse
import shutil
import sys
import zlib
from pathlib import Path
from subprocess import CalledProcessError
from typing import NamedTuple

import torch

import data
import engine
import fit
from model import Model

GAMES_A_FILE = 1000


class Generation(NamedTuple):
    games: int
    nodes: int  # The positions searched for each move.
    memory: int  # It learns from the games of so many generations,
    passes: int  # going through them so many times.
    rate: float  # The step of the descent at its start.


# These make a random network fit to play the later games.
EARLY = [
    *[Generation(1000, 250, 2, 3, 0.012)] * 5,
    *[Generation(2000, 500, 3, 2, 0.012)] * 4,
    *[Generation(4000, 1000, 3, 2, 0.008)] * 3,
]
LATE = [Generation(20_000, 2000, 6, 2, 0.006)] * 6


def play(folder: Path, network: Path, generation: Generation) -> list[data.Segments]:
    """The first file is small, and is held back."""
    counts = [generation.games // 50 + 1]
    counts += [min(GAMES_A_FILE, left) for left in range(generation.games, 0, -GAMES_A_FILE)]
    paths = [folder / f"games-{number}.txt" for number in range(len(counts))]
    for path, count in zip(paths, counts, strict=True):
        if not path.exists():
            seed = zlib.crc32(path.name.encode() + network.read_bytes())
            engine.keep(path, engine.run("play", network, count, generation.nodes, seed))
    return [data.segments(path) for path in paths]


def train(folder: Path, start: Path | None, schedule: list[Generation]) -> Path:
    torch.manual_seed(0)
    model = Model().to("cuda" if torch.cuda.is_available() else "cpu")
    folder.mkdir(parents=True, exist_ok=True)
    network = folder / "start.bin"
    if not network.exists():
        if start:
            engine.run("play", start, 0, 0, 0)  # It refuses a wrong file.
        engine.keep(network, start.read_bytes() if start else model.to_bytes())
    history = []
    for number, generation in enumerate(schedule, 1):
        own = folder / f"generation-{number}"
        own.mkdir(exist_ok=True)
        held_back, *files = play(own, network, generation)
        history.append(files)
        if not (own / "network.bin").exists():
            model.load(network.read_bytes())
            before = fit.check(model, [held_back])
            latest = [file for files in history[-generation.memory :] for file in files]
            fit.fit(model, latest, generation.passes, generation.rate, own / "checkpoint.pt")
            engine.keep(own / "network.bin", model.to_bytes())
            print(f"generation {number}: {before} -> {fit.check(model, [held_back])}", flush=True)
        network = own / "network.bin"
    return Path(shutil.copy(network, folder / "network.bin"))


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("it must be at least 1")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--start", type=Path, metavar="FILE", help="go on from this network, not from nothing"
    )
    parser.add_argument("--generations", type=positive, metavar="N", help="stop after so many")
    parser.add_argument("--games", type=positive, metavar="N", help="play so many in each generation")
    args = parser.parse_args()
    schedule = LATE if args.start else EARLY + LATE
    schedule = [each._replace(games=args.games or each.games) for each in schedule[: args.generations]]
    try:
        print(f"The network is {train(args.folder, args.start, schedule)}")
    except CalledProcessError as error:
        sys.exit(error.returncode)  # It has named the cause.
    except OSError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("Stopped. The same command goes on from here.")


if __name__ == "__main__":
    main()
