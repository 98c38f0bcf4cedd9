"""One proof on many machines. Dask runs the jobs, and a folder keeps what they have found."""

import hashlib
import json
import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import _book, _core
from ._core import Limits, Position
from ._episode import WINNERS
from ._search import choose

if TYPE_CHECKING:
    from distributed import Client

# The positions that the engine searches for the first move.
_CHOICE_NODES = 200_000


@dataclass(frozen=True)
class Proof:
    """A win whose certificate has been written and checked."""

    best: str
    """The move that wins."""
    jobs: int
    nodes: int
    """The jobs of this call, and the positions that the solver searched in them."""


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
    many levels, at moves that the job finds by many searches of the engine. Finished jobs wait in the folder
    `path`.parts, so after a stop the same call goes on.

    Raises ValueError if a reply holds or outgrows its memory, and FileExistsError if `path` exists.
    """
    from distributed import as_completed

    path = Path(path)
    if path.exists():
        raise FileExistsError(f"{path} exists")
    if splits < 1:
        raise ValueError(f"splits must be at least 1, not {splits}")
    Limits(None, nodes, 1, memory)  # Refuses a bad limit here, and not on a worker.
    first = position.cell(first) if first else choose(position, nodes=_CHOICE_NODES, seed=0)
    finished: Any = as_completed()  # type: ignore[no-untyped-call]
    running: dict[Any, tuple[Position, int]] = {}

    def submit(part: Position, splits: int, move: str | None) -> None:
        limit = nodes if splits else None
        job = client.submit(_attempt, part, limit, memory, move, priority=-len(running), pure=False)
        running[job] = part, splits
        finished.add(job)

    parts = _Parts(path.with_name(path.name + ".parts"), submit)
    whole = parts.folder / f"whole{path.suffix}"
    jobs = searched = 0
    try:
        parts.split(position, first, splits - 1, whole)
        for job in finished:
            (part, left), (value, count, found) = running.pop(job), job.result()
            if not found:
                lack = "the engine finds no win" if left else f"no win was found in {memory} MB"
                cause = lack if value == "unknown" else f"the value is {value}"
                raise ValueError(f"{first} is not proved to win, so try another `first`: {cause} in {part!r}")
            parts.keep(part, found, left)
            jobs, searched = jobs + 1, searched + count
    finally:
        for job in running:
            job.cancel()
    _core.verify(whole)
    whole.replace(path)
    parts.remove()
    return Proof(first, jobs, searched)


def _attempt(
    position: Position, nodes: int | None, memory: int, move: str | None
) -> tuple[str, int, bytes | dict[str, str] | None]:
    """A job: the value, the positions searched, and a certificate of the win or else a book to split by."""
    value, searched, certificate = _core.prove_part(position, Limits(None, nodes, 1, memory))
    if value == "unknown" and nodes is not None:
        return value, searched, {_book.claim(position): move} if move else _book.find(position)
    return value, searched, certificate if value == "win" else None


@dataclass
class _Split:
    """A move whose replies are being proved."""

    position: Position
    move: str
    parts: list[Path]
    missing: set[Path]
    path: Path


class _Parts:
    """For each position that a job has finished: its certificate, or the book by which it is split."""

    def __init__(self, folder: Path, submit: Callable[[Position, int, str | None], None]) -> None:
        self.folder = folder
        self.submit = submit
        self.waiting: dict[Path, list[_Split]] = {}
        self.book: dict[str, str] = {}

    def file(self, position: Position, suffix: str = ".zst") -> Path:
        return self.folder / (hashlib.sha256(_book.claim(position).encode()).hexdigest()[:32] + suffix)

    def split(self, position: Position, move: str, splits: int, path: Path) -> None:
        """Sets the missing parts going. Once they are all there, the proof by `move` goes to `path`."""
        after = position.copy()
        after.play(move)
        parts = _core.replies(after)
        is_won = WINNERS.get(after.state) == position.to_move
        if ended := next((it for it in [after, *parts] if not it.to_move and not is_won), None):
            raise ValueError(f"{move} does not win: the game is over in {ended!r}")
        self.folder.mkdir(exist_ok=True)
        files = [self.file(part) for part in parts]
        missing = {file: part for file, part in zip(files, parts, strict=True) if not file.exists()}
        split = _Split(position, move, files, set(missing), path)
        new = [part for file, part in missing.items() if file not in self.waiting]
        for file in missing:
            self.waiting.setdefault(file, []).append(split)
        for part in new:
            if splits and self.file(part, ".book").exists():
                self.follow_book(part, splits)
            else:
                self.submit(part, splits, self.book.get(_book.claim(part)))
        if not missing:
            self.join(split)

    def keep(self, position: Position, found: bytes | dict[str, str], splits: int) -> None:
        draft = self.folder / "draft"
        draft.write_bytes(found if isinstance(found, bytes) else json.dumps(found).encode())
        if isinstance(found, bytes):
            self.finish(draft, self.file(position))
        else:
            draft.replace(self.file(position, ".book"))
            self.follow_book(position, splits)

    def follow_book(self, position: Position, splits: int) -> None:
        self.book.update(json.loads(self.file(position, ".book").read_text()))
        self.split(position, self.book[_book.claim(position)], splits - 1, self.file(position))

    def join(self, split: _Split) -> None:
        draft = self.folder / f"draft{split.path.suffix}"
        _core.join(split.position, split.move, split.parts, draft)
        self.finish(draft, split.path)

    def finish(self, draft: Path, path: Path) -> None:
        draft.replace(path)
        for split in self.waiting.pop(path, []):
            split.missing.remove(path)
            if not split.missing:
                self.join(split)

    def remove(self) -> None:
        for file in self.folder.glob("[0-9a-f]" * 32 + ".*"):
            file.unlink()
        if not any(self.folder.iterdir()):
            self.folder.rmdir()
