"""Tic-tac-toe to gomoku: rules, an exact solver, an engine, and environments that know the answer.

>>> import inarow
>>> inarow.solve(inarow.Position("3x3", "b2 b1")).value
'win'
"""

from importlib.metadata import version

from . import _environments
from ._core import Position, Record, VectorEnv
from ._environments import env, gym_env
from ._grade import Grade, Mistake, grade
from ._labels import Labels, label, positions, sample
from ._match import Match, match
from ._prove import Proof, prove
from ._records import parse_records, read_records
from ._search import (
    Analysis,
    Comment,
    Line,
    Move,
    Reason,
    Review,
    Solution,
    analyze,
    choose,
    explain,
    review,
    solve,
)

_environments.register()

__version__ = version("inarow")
__all__ = [
    "Analysis",
    "Comment",
    "Grade",
    "Labels",
    "Line",
    "Match",
    "Mistake",
    "Move",
    "Position",
    "Proof",
    "Reason",
    "Record",
    "Review",
    "Solution",
    "VectorEnv",
    "analyze",
    "choose",
    "env",
    "explain",
    "grade",
    "gym_env",
    "label",
    "match",
    "parse_records",
    "positions",
    "prove",
    "read_records",
    "review",
    "sample",
    "solve",
]
