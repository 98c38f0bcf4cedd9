"""Reading saved games."""

import os
import warnings

from . import _core
from ._core import Record

_MOST_BYTES = 64 << 20


def parse_records(data: str | bytes, game: str | None = None, *, from_bottom: bool = False) -> list[Record]:
    """The games in SGF, PSQ, a move list, or any other format that the program reads.

    `game` gives the rules where the data does not, and `from_bottom` says that a move list's row 1
    is the bottom one. A doubt, or a damaged game among good ones, gives a warning. If no game can
    be read, this raises ValueError.
    """
    # The mark overrules any encoding that the text itself names.
    encoded = data.removeprefix("\ufeff").encode("utf-8-sig") if isinstance(data, str) else data
    readings = _core.parse_records(encoded, game, from_bottom)
    records = [record for record, _ in readings if record is not None]
    remarks = [remark for _, said in readings for remark in said]
    if not records:
        raise ValueError(remarks[0])
    for remark in remarks:
        warnings.warn(remark, stacklevel=2)
    return records


def read_records(
    path: str | os.PathLike[str], game: str | None = None, *, from_bottom: bool = False
) -> list[Record]:
    """The games in a file of up to 64 MB, as `parse_records` reads them."""
    with open(path, "rb") as file:
        return parse_records(file.read(_MOST_BYTES + 1), game, from_bottom=from_bottom)


def from_sgf(text: str) -> Record:
    """Pickles of records name this function."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return parse_records(text)[0]
