"""Labels positions with their exact values on a Dask cluster: python label_with_dask.py OUT.npz"""

import sys
from typing import Any

import numpy as np
from dask import compute, delayed  # type: ignore[attr-defined]
from distributed import Client

import inarow


def labelled(seed: int) -> inarow.Labels:
    """A seed gives the same positions on every worker. Two seeds may share some."""
    return inarow.label(inarow.sample("5x5-4", 50, seed=seed))


if __name__ == "__main__":
    # For a real cluster whose workers have inarow, this line becomes Client("tcp://scheduler:8786").
    with Client(n_workers=2, threads_per_worker=1, dashboard_address=None):  # type: ignore[no-untyped-call]
        parts = compute(*map(delayed(labelled), range(8)))  # type: ignore[no-untyped-call]
    arrays: dict[str, Any] = {
        name: np.concatenate([vars(part)[name] for part in parts]) for name in vars(parts[0])
    }
    np.savez_compressed(sys.argv[1] if len(sys.argv) > 1 else "labels.npz", **arrays)
    print({name: array.shape for name, array in arrays.items()})
