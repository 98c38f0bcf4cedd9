"""One proof on many machines. Dask runs the jobs, and a folder keeps what they have found."""

import hashlib
import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import _core
from ._core import Limits, Position
from ._search import choose

if TYPE_CHECKING:
    from distributed import Client

# The positions that the engine searches for a move of the winner.
_CHOICE_NODES = 200_000


@dataclass(frozen=True)
class Proof:
    """A win whose certificate has been written and checked."""

    best: str
    """The move that wins."""
    jobs: int
    nodes: int
    """The jobs of this call, and the positions that they searched."""


def prove(
    position: Position,
    path: str | os.PathLike[str],
    client: "Client",
    *,
    first: str | None = None,
    splits: int = 1,
    nodes: int = 5_000_000,
    memory: int = 2048,
) -> Proof:
    """Proves on a Dask cluster that the side to move wins, and writes the certificate to `path`.

    It plays `first`, by default the engine's move, and each reply is a job, with one thread and `memory`
    megabytes. With more `splits`, a job that needs over `nodes` positions is split in the same way, up to so
    many levels. Finished jobs wait in the folder `path`.parts, so after a stop the same call goes on.

    Raises ValueError if a reply holds or outgrows its memory, and FileExistsError if `path` exists.
    """
    from distributed import as_completed

    path = Path(path)
    if path.exists():
        raise FileExistsError(f"{path} exists")
    if splits < 1:
        raise ValueError(f"splits must be at least 1, not {splits}")
    first = position.cell(first) if first else _choice(position)
    finished: Any = as_completed()  # type: ignore[no-untyped-call]
    running: dict[Any, Position] = {}

    def submit(part: Position, may_split: bool) -> None:
        if all(_name(part) != _name(other) for other in running.values()):
            arguments = (part, nodes if may_split else None, memory)
            job = client.submit(_attempt, *arguments, priority=-len(running), pure=False)
            running[job] = part
            finished.add(job)

    parts = _Parts(path.with_name(path.name + ".parts"), submit)
    whole = parts.folder / f"whole{path.suffix}"
    jobs = searched = 0
    try:
        while not parts.join(position, first, splits - 1, whole):
            job = next(finished)
            found, count = job.result()
            parts.keep(running.pop(job), found)
            jobs, searched = jobs + 1, searched + count
    finally:
        client.cancel(list(running))  # type: ignore[no-untyped-call]
    _core.verify(whole)
    whole.replace(path)
    parts.remove()
    return Proof(first, jobs, searched)


def _choice(position: Position) -> str:
    return choose(position, nodes=_CHOICE_NODES, seed=0)


def _attempt(position: Position, nodes: int | None, memory: int) -> tuple[bytes | str, int]:
    """A job. It gives a certificate, or else the move to split at, and the positions that it searched."""
    value, searched, certificate = _core.prove_part(position, Limits(None, nodes, 1, memory))
    if value == "win":
        return certificate, searched
    if value == "unknown" and nodes is not None:
        return _choice(position), searched
    cause = f"no win was found in {memory} MB" if value == "unknown" else f"the value is {value}"
    raise ValueError(f"{cause} in {position!r}")


def _name(position: Position) -> str:
    claim = f"{position.game} {position.board} {position.to_move} {position.moves[-1:] == ['pass']}"
    return hashlib.sha256(claim.encode()).hexdigest()[:32]


class _Parts:
    """For each position that a job has finished: its certificate, or the move at which it is split."""

    def __init__(self, folder: Path, submit: Callable[[Position, bool], None]) -> None:
        folder.mkdir(exist_ok=True)
        self.folder = folder
        self.submit = submit

    def file(self, position: Position, suffix: str) -> Path:
        return self.folder / (_name(position) + suffix)

    def keep(self, position: Position, found: bytes | str) -> None:
        draft = self.folder / "draft.zst"
        draft.write_bytes(found if isinstance(found, bytes) else found.encode())
        draft.replace(self.file(position, ".zst" if isinstance(found, bytes) else ".move"))

    def join(self, position: Position, move: str, splits: int, path: Path) -> bool:
        """Writes the proof by `move` if all its parts are there, and otherwise sets them going."""
        after = position.copy()
        after.play(move)
        parts = _core.replies(after)
        if ended := next((part for part in parts if not part.to_move), None):
            raise ValueError(f"{move} does not win: the game is over in {ended!r}")
        if not all([self.has(part, splits) for part in parts]):
            return False
        draft = self.folder / f"draft{path.suffix}"
        _core.join(position, move, [self.file(part, ".zst") for part in parts], draft)
        draft.replace(path)
        return True

    def has(self, position: Position, splits: int) -> bool:
        certificate, move = self.file(position, ".zst"), self.file(position, ".move")
        if certificate.exists():
            return True
        if splits and move.exists():
            return self.join(position, move.read_text(), splits - 1, certificate)
        self.submit(position, splits > 0)
        return False

    def remove(self) -> None:
        for file in self.folder.glob("[0-9a-f]" * 32 + ".*"):
            file.unlink()
        if not any(self.folder.iterdir()):
            self.folder.rmdir()
