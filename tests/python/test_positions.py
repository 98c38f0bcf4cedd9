import copy
import pickle
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest

import inarow
from inarow import Position


def test_a_game_is_played_undone_and_copied():
    position = Position("3x3", "b2 b1")
    assert (position.state, position.to_move, position.board) == ("playing", "X", ".O./.X./...")
    earlier = position.copy()
    assert position.play("Ａ１") == position.play(np.int64(3)) == "playing"
    assert position.play("c3") == "x_won"
    assert (position.to_move, position.legal_moves, position.winning_cells) == (None, [], ["a1", "b2", "c3"])
    assert [position.undo() for _ in range(3)] == ["c3", "a2", "a1"]
    assert position == earlier == Position("3x3", ["b2", 1]) != Position()


@pytest.mark.parametrize(
    ("call", "kind", "words"),
    [
        (lambda: Position("1x1"), ValueError, "2"),
        (lambda: Position("3x3", "b2 b2"), ValueError, "move 2"),
        (lambda: Position("3x3", iter(int, 1)), ValueError, "move 2"),
        (lambda: Position("3x3", first="z"), ValueError, "sides"),
        (lambda: Position().play("d1"), ValueError, "d1"),
        (lambda: Position().play(-1), ValueError, "0 to 8"),
        (lambda: Position().play(1.0), TypeError, "float"),
        (lambda: Position().play(True), TypeError, "bool"),
        (lambda: Position().undo(), IndexError, "no move"),
        (lambda: Position("renju", "h8 a1 i8 a3 g9 a5 g10 a7").play("g8"), ValueError, "forbidden"),
        (lambda: inarow.solve("b2"), TypeError, "Position"),
        (lambda: inarow.solve(Position(), time=float("nan")), ValueError, "time"),
        (lambda: inarow.solve(Position(), threads=0), ValueError, "threads"),
        (lambda: inarow.choose(Position(), "bets"), ValueError, "best"),
        (lambda: inarow.choose(Position("3x3", "XXX/OO./...")), ValueError, "over"),
        (lambda: inarow.read_records("no such file"), FileNotFoundError, "no such file"),
        (lambda: inarow.parse_records(b"\0\1\2"), ValueError, "game"),
    ],
)
def test_bad_input_raises_one_of_pythons_own_errors(call, kind, words):
    with pytest.raises(kind, match=words):
        call()


@pytest.mark.parametrize("game", ["3x3", "renju"])
@pytest.mark.parametrize("start", [{}, {"first": "O"}, {"moves": "a1 b1 a2", "to_move": "X"}])
def test_a_position_survives_pickle_copy_and_repr(game, start):
    position = Position(game, **start)
    for cell in ["c3", "b3"]:
        position.play(cell)
    for twin in [pickle.loads(pickle.dumps(position)), copy.deepcopy(position)]:
        assert (twin, twin.moves) == (position, ["c3", "b3"])
    assert eval(repr(position)) == position


def test_a_board_draws_itself():
    assert str(Position("3x3", "b2 c1")) == "   a b c\n 1 . . O\n 2 . X .\n 3 . . ."
    picture = ElementTree.fromstring(Position("3x3", "b2 c1 a1 a3")._repr_svg_())
    assert len(picture.findall("{*}circle")) == 2


def test_records_keep_variations_and_warn_of_damage(tmp_path):
    path = tmp_path / "games.sgf"
    path.write_bytes(
        "(;GM[4]CA[GBK]SZ[15]PB[小明];B[hh](;W[ig]C[好])(;W[aa]))(;GM[4];B[hh];W[hh])".encode("gbk")
    )
    with pytest.warns(UserWarning, match="h8"):
        record = inarow.read_records(path)[0]
    assert (record.names["X"], record.comments, record.position.moves) == ("小明", {2: "好"}, ["h8", "i7"])
    assert "W[aa]" in pickle.loads(pickle.dumps(record)).write()
    assert inarow.parse_records("(;GM[4]CA[GBK]SZ[15]PB[小明];B[hh])")[0].names["X"] == "小明"
    assert inarow.Record(record.position).write("moves") == "h8 i7\n"


def test_a_large_file_of_records_takes_a_few_times_its_size(tmp_path):
    moves = "".join(f";{'BW'[at % 2]}[{'acegikm'[at % 7]}{'acegikm'[at // 7]}]" for at in range(40))
    path = tmp_path / "many.sgf"
    path.write_text(f"(;GM[4]SZ[15]PB[Ann]{moves})\n" * 60_000)
    script = (
        "import inarow, resource, sys;"
        "peak = lambda: resource.getrusage(resource.RUSAGE_SELF).ru_maxrss;"
        "before = peak(); records = inarow.read_records(sys.argv[1]);"
        "print(len(records), len(records[-1].position.moves), peak() - before)"
    )
    count, length, grown = map(int, subprocess.check_output([sys.executable, "-c", script, path]).split())
    unit = 1 if sys.platform == "darwin" else 1024
    assert (count, length) == (60_000, 40)
    assert grown * unit < 8 * path.stat().st_size
