//! Boards as people paste them.

use super::{read_all, read_one};
use crate::support::*;

#[test]
fn one_board_is_read_however_it_is_drawn() {
    for text in [
        "X|O| \n-+-+-\n |X| \n-+-+-\n | | ",
        "X | O |\n---------\n  | X |\n---------\n  |   |\n",
        "X | O | -\n- | X | -\n- | - | -",
        "X | 0 | _\n_ | X | _\n_ | _ | _",
        " X | O | 3\n-----------\n 4 | X | 6\n-----------\n 7 | 8 | 9",
        "_X_|_O_|___\n___|_X_|___\n   |   |   ",
        "+---+---+---+\n| X | O |   |\n+---+---+---+\n|   | X |   |\n+---+---+---+\n|   |   |   |\n+---+---+---+",
        "┌───┬───┬───┐\n│ X │ O │   │\n├───┼───┼───┤\n│   │ X │   │\n├───┼───┼───┤\n│   │   │   │\n└───┴───┴───┘",
        "   |   |\n X | O |\n   |   |\n-----------\n   |   |\n   | X |\n   |   |\n-----------\n   |   |\n   |   |\n   |   |",
        "|   |   |   |\n|---|---|---|\n| X | O |   |\n|   | X |   |\n|   |   |   |",
        "  | a | b | c\n3 | X | O |\n2 |   | X |\n1 |   |   |",
        "    1   2   3\nA   X | O |\nB     | X |\nC     |   |",
        "  0 1 2\n0 X O .\n1 . X .\n2 . . .",
        "Board:\n-----\nX O -\n- X -\n- - -\n-----\nO to move",
        "xo-\n-x-\n---",
        "Ｘ Ｏ ·\n· Ｘ ·\n· · ·",
        "●○┐\n├●┤\n└┴┘",
        "X,O,\n,X,\n,,",
        "X\tO\t\n\tX\t\n\t\t\n",
        "1 2 0\n0 1 0\n0 0 0",
        " 1 | -1 | 0\n 0 |  1 | 0\n 0 |  0 | 0",
        "[['X', 'O', None], [None, 'X', None], [None, None, None]]",
        "['X', 'O', ' ']\n[' ', 'X', ' ']\n[' ', ' ', ' ']",
        "board = ['X', 'O', 3, 4, 'X', 6, 7, 8, 9]",
        "{\"board\": [[\"x\", \"o\", null],\n[\"\", \"x\", \"\"], [\"-\", \"_\", \".\"]]}",
        "[[ 1 -1  0]\n [ 0  1  0]\n [ 0  0  0]]",
        "array([[1., 2., 0.],\n       [0., 1., 0.],\n       [0., 0., 0.]], dtype=float32)",
        "[['X' 'O' ' ']\n [' ' 'X' ' ']\n [' ' ' ' ' ']]",
        "\"x\",\"o\",\"b\",\"b\",\"x\",\"b\",\"b\",\"b\",\"b\",0",
        "```csv\nx,o,b,b,x,b,b,b,b,negative,a remark\n```",
    ] {
        assert_eq!(read_one(text).0.position, position("3x3", "XO./.X./..."), "{text}");
    }
}

#[test]
fn lines_of_whole_boards_stay_a_list() {
    for line in ["XO..X....\n", "x,o,b,b,x,b,b,b,b\n", "x,o,b,b,x,b,b,b,b,1\n", "---------\n"] {
        for count in [3, 8, 9, 10] {
            let records = read_all(&line.repeat(count));
            assert_eq!(records.iter().flatten().count(), count, "{line}");
        }
    }
}

#[test]
fn a_board_with_a_cell_or_a_row_missing_gets_one_error() {
    for (text, cause) in [
        ("XO.\n.X\n...", "row 2 has 2 cells"),
        ("XO.\n.X.", "has 6 cells"),
        ("[[1,1,1],[0,0,0],[0,0,0]]", "wrong stone counts"),
    ] {
        let [Err(error)] = &read_all(text)[..] else { panic!("{text}") };
        assert!(error.contains(cause), "{error}");
    }
}
