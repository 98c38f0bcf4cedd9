//! Random games, the whole tree and a cold solve, through each crate's public API.

use std::hint::black_box;

use ai_tictactoe::{Algorithm, GameResult, Move, Tablebase};
use board_game::board::{Board as _, BoardMoves};
use board_game::games::ttt::TTTBoard;
use inarow::solver::{self, Limits, Value};
use inarow::{Game, Position, State};
use internal_iterator::InternalIterator;
use minimax::{Game as _, Strategy, Winner};
use rand08::rngs::SmallRng;
use rand08::{RngCore, SeedableRng};

use crate::compare;

/// The `minimax` crate's own example game: a grid of bytes whose eight lines are scanned.
#[derive(Clone, Copy)]
struct Grid([u8; 9], u8);

const EMPTY_GRID: Grid = Grid([0; 9], 1);

impl minimax::Game for Grid {
    type S = Grid;
    type M = u8;

    fn generate_moves(grid: &Grid, moves: &mut Vec<u8>) -> Option<Winner> {
        Grid::get_winner(grid).or_else(|| {
            moves.extend((0..9).filter(|&cell| grid.0[usize::from(cell)] == 0));
            None
        })
    }

    fn apply(grid: &mut Grid, cell: u8) -> Option<Grid> {
        grid.0[usize::from(cell)] = grid.1;
        grid.1 ^= 3;
        None
    }

    fn undo(grid: &mut Grid, cell: u8) {
        grid.0[usize::from(cell)] = 0;
        grid.1 ^= 3;
    }

    fn get_winner(Grid(cells, mover): &Grid) -> Option<Winner> {
        let lines = [(0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2)];
        if lines.iter().any(|(from, step)| (0..3).all(|n| cells[from + n * step] == mover ^ 3)) {
            return Some(Winner::PlayerJustMoved);
        }
        cells.iter().all(|&cell| cell != 0).then_some(Winner::Draw)
    }
}

impl minimax::Evaluator for Grid {
    type G = Grid;

    fn evaluate(&self, _: &Grid) -> minimax::Evaluation {
        0
    }
}

/// Plays `games` games, and returns the total of what `play` returns: the moves made.
fn series(games: u32, mut play: impl FnMut(&mut SmallRng) -> usize) -> impl FnMut() -> u64 {
    let mut rng = SmallRng::seed_from_u64(1);
    move || (0..games).map(|_| play(&mut rng) as u64).sum()
}

fn below(rng: &mut SmallRng, end: usize) -> usize {
    (((rng.next_u64() >> 32) * end as u64) >> 32) as usize
}

fn our_random_games(game: Game, games: u32) -> impl FnMut() -> u64 {
    let mut position = Position::new(black_box(game));
    series(games, move |rng| {
        position.clear();
        while let Some(cell) = position.random_move(|| rng.next_u64()) {
            position.play(cell).unwrap();
        }
        position.moves().len()
    })
}

fn our_play_outs(game: Game, games: u32) -> impl FnMut() -> u64 {
    let mut position = Position::new(black_box(game));
    series(games, move |rng| {
        position.clear();
        black_box(position.play_out(|| rng.next_u64()));
        black_box(position.moves()).len()
    })
}

pub fn random_games() {
    const GAMES: u32 = 100_000;
    let mut ai_tictactoe = series(GAMES, |rng| {
        let (mut position, mut made) = (ai_tictactoe::Position::start(), 0);
        while position.result() == GameResult::Ongoing {
            let cell: Move = position.legal_moves().nth(below(rng, 9 - made)).unwrap();
            position.make_move(cell).unwrap();
            made += 1;
        }
        made
    });
    let mut board_game = series(GAMES, |rng| {
        let mut board = TTTBoard::default();
        std::iter::from_fn(|| board.play_random_available_move(rng).ok()).count()
    });
    let mut moves = Vec::new();
    let mut minimax = series(GAMES, |rng| {
        let (mut grid, mut made) = (EMPTY_GRID, 0);
        moves.clear();
        while Grid::generate_moves(&grid, &mut moves).is_none() {
            Grid::apply(&mut grid, moves[below(rng, moves.len())]);
            moves.clear();
            made += 1;
        }
        made
    });
    // A random game lasts 7.63 moves on average.
    compare(
        "100,000 random 3x3 games",
        |moves| moves.abs_diff(762_600) < 3000,
        &mut [
            ("inarow, play_out", &mut our_play_outs(Game::TIC_TAC_TOE, GAMES)),
            ("inarow, move by move", &mut our_random_games(Game::TIC_TAC_TOE, GAMES)),
            ("ai-tictactoe", &mut ai_tictactoe),
            ("board-game", &mut board_game),
            ("minimax", &mut minimax),
        ],
    );
}

pub fn random_gomoku() {
    compare(
        "10,000 random gomoku games",
        |moves| moves.abs_diff(1_090_000) < 30_000,
        &mut [("inarow, move by move", &mut our_random_games(Game::GOMOKU, 10_000))],
    );
}

pub fn whole_tree() {
    fn ours(position: &mut Position) -> u64 {
        let mut games = 0;
        for cell in position.legal_moves() {
            games +=
                if position.play(cell).unwrap() == State::Playing { ours(position) } else { 1 };
            position.undo();
        }
        games
    }
    fn ai_tictactoe(position: &mut ai_tictactoe::Position) -> u64 {
        let mut games = 0;
        for cell in position.legal_moves() {
            position.make_move(cell).unwrap();
            let playing = position.result() == GameResult::Ongoing;
            games += if playing { ai_tictactoe(position) } else { 1 };
            position.unmake_move(cell);
        }
        games
    }
    fn board_game(board: &TTTBoard) -> u64 {
        let mut games = 0;
        board.available_moves().unwrap().for_each(|cell| {
            let next = board.clone_and_play(cell).unwrap();
            games += if next.is_done() { 1 } else { board_game(&next) };
        });
        games
    }
    fn minimax(grid: &mut Grid, lists: &mut [Vec<u8>]) -> u64 {
        let (moves, deeper) = lists.split_first_mut().unwrap();
        moves.clear();
        if Grid::generate_moves(grid, moves).is_some() {
            return 1;
        }
        let mut games = 0;
        for &cell in &*moves {
            Grid::apply(grid, cell);
            games += minimax(grid, deeper);
            Grid::undo(grid, cell);
        }
        games
    }
    compare(
        "walking all 255,168 games",
        |games| games == 255_168,
        &mut [
            ("inarow", &mut || ours(&mut Position::new(black_box(Game::TIC_TAC_TOE)))),
            ("ai-tictactoe", &mut || ai_tictactoe(&mut black_box(ai_tictactoe::Position::start()))),
            ("board-game", &mut || board_game(&black_box(TTTBoard::default()))),
            ("minimax", &mut || minimax(&mut black_box(EMPTY_GRID), &mut vec![Vec::new(); 10])),
        ],
    );
}

pub fn cold_solve() {
    let tablebase = Tablebase::build(); // Its search wants one, but only reads it in another mode.
    let mut ai_tictactoe = || {
        let start = black_box(ai_tictactoe::Position::start());
        let report = ai_tictactoe::search(start, Algorithm::Symmetry, &tablebase);
        u64::from(report.outcome != ai_tictactoe::Outcome::Draw)
    };
    let mut board_game = || {
        let value = board_game::ai::solver::solve_value(&black_box(TTTBoard::default()), 9);
        u64::from(value.to_i32() != 0)
    };
    let mut minimax = || {
        let mut search = minimax::Negamax::new(EMPTY_GRID, 9);
        search.choose_move(&black_box(EMPTY_GRID));
        u64::from(search.root_value() != 0)
    };
    let mut ours = || {
        let position = Position::new(black_box(Game::TIC_TAC_TOE));
        u64::from(solver::solve(&position, &Limits::new()).value != Value::Draw)
    };
    compare(
        "solving the empty 3x3 board from cold",
        |decisive| decisive == 0,
        &mut [
            ("inarow", &mut ours),
            ("ai-tictactoe", &mut ai_tictactoe),
            ("board-game", &mut board_game),
            ("minimax", &mut minimax),
            ("minimax, table, bitboard", &mut || crate::bitboard::Board::<3, 3, 3>::solve(1 << 16)),
        ],
    );
}
