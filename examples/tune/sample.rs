//! Positions to learn from, and their lines as the network sees them.

use std::error::Error;
use std::rc::Rc;

use inarow::{Cell, Game};

use crate::patterns::{Pattern, Patterns, Window, slot};

/// How much of a position's target comes from how the game went on, and not from its own score.
const HINDSIGHT: f32 = 0.75;
const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

pub struct Sample {
    game: Game,
    moves: Rc<[Cell]>,
    ply: usize,
    best: Cell,
    /// The mover's chance of winning.
    pub target: f32,
}

pub fn read_game(line: &str) -> Result<Vec<Sample>, Box<dyn Error>> {
    let (name, words) = line.split_once(' ').ok_or("a game has no moves")?;
    let fields: Vec<Vec<&str>> = words.split(' ').map(|word| word.split(':').collect()).collect();
    let moves = fields.iter().map(|fields| fields[0].parse()).collect::<Result<Rc<[Cell]>, _>>()?;
    let (game, mut samples, mut later) = (name.parse()?, Vec::new(), None);
    for (ply, fields) in fields.iter().enumerate().rev() {
        let [played, best, score] = fields[..] else { break };
        let score: f32 = score.parse()?;
        // What follows a stray move says nothing about the position before it.
        let outcome = later
            .filter(|_| played == best && score.abs() < 1.0)
            .map_or(score, |later: f32| score * (1.0 - HINDSIGHT) - later * HINDSIGHT);
        later = Some(outcome);
        samples.push(Sample {
            game,
            moves: moves.clone(),
            ply,
            best: best.parse()?,
            target: (outcome + 1.0) / 2.0,
        });
    }
    Ok(samples)
}

/// The free cells that see a stone, with the mover taken as X.
#[derive(Default)]
pub struct Sight {
    pub cells: Vec<[Pattern; 4]>,
    /// The place of the best move among them.
    pub best: Option<usize>,
    /// The windows of empty boards.
    blanks: Vec<(Game, Vec<[Window; 4]>)>,
}

/// Calls `visit` with each neighbour of `cell` along its lines: the line, the offset, the index.
fn for_neighbours(game: Game, cell: Cell, mut visit: impl FnMut(usize, isize, Option<usize>)) {
    for (line, (right, down)) in DIRECTIONS.into_iter().enumerate() {
        for offset in [-4, -3, -2, -1, 1, 2, 3, 4] {
            let column = cell.column().wrapping_add_signed(right * offset);
            let row = cell.row().wrapping_add_signed(down * offset);
            visit(
                line,
                offset,
                (column < game.width() && row < game.height()).then(|| row * game.width() + column),
            );
        }
    }
}

impl Sight {
    /// Returns false for a position that the search never asks the network about.
    pub fn look_at(&mut self, sample: &Sample, patterns: &Patterns) -> bool {
        let game = sample.game;
        let mut windows = self.blank(game).to_vec();
        let mut free = vec![true; windows.len()];
        for (ply, &cell) in sample.moves[..sample.ply].iter().enumerate() {
            free[game.index(cell)] = false;
            let side = (sample.ply - ply) as u32 % 2;
            for_neighbours(game, cell, |line, offset, index| {
                index.inspect(|&index| windows[index][line] |= 1 << (slot(-offset) + side));
            });
        }
        self.cells.clear();
        self.best = None;
        for index in (0..windows.len()).filter(|&index| free[index]) {
            let lines = windows[index].map(|window| patterns.by_window[window as usize]);
            let any = Pattern::any_of(lines);
            if any.makes_five(0) || any.makes_five(1) || any.makes_open_four(0) {
                return false;
            }
            if any.sees_stone() {
                self.best =
                    self.best.or((index == game.index(sample.best)).then_some(self.cells.len()));
                self.cells.push(lines);
            }
        }
        true
    }

    fn blank(&mut self, game: Game) -> &[[Window; 4]] {
        let at = self.blanks.iter().position(|(known, _)| *known == game).unwrap_or_else(|| {
            let walls = |cell| {
                let mut windows = [0; 4];
                for_neighbours(game, cell, |line, offset, index| {
                    windows[line] |= (3 * u32::from(index.is_none())) << slot(offset)
                });
                windows
            };
            self.blanks.push((game, game.cells().map(walls).collect()));
            self.blanks.len() - 1
        });
        &self.blanks[at].1
    }
}
