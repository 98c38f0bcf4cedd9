//! Positions to learn from, as the network sees them.

use inarow::evaluator::board::{Board, Point, point};
use inarow::evaluator::patterns::Patterns;
use inarow::evaluator::{network, vcf, weights};
use inarow::{Game, Goal, Position};

use crate::game::Played;

pub const RULES: [Goal; 3] = [Goal::Line(5), Goal::ExactLine(5), Goal::Renju];

/// How much of a position's target comes from how the game went on, and not from its own score.
const HINDSIGHT: f32 = 0.75;

pub fn patterns(goal: Goal) -> &'static Patterns {
    let patterns = Game::new(15, 15, goal).ok().and_then(Patterns::of);
    patterns.expect("the engine knows every rule of five")
}

/// For each input and side, its six rows, padded with the largest number. Each rule's lines follow the last rule's.
pub fn recipes() -> Vec<u16> {
    let lines = RULES.into_iter().flat_map(|goal| weights::line_recipes(patterns(goal)));
    let padded =
        |rows: Vec<usize>| rows.into_iter().map(|row| row as u16).chain([u16::MAX; 6]).take(6);
    weights::ring_recipes().chain(lines).flatten().flat_map(padded).collect()
}

/// A cell, and what the network is told of it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Sight {
    pub point: u16,
    pub inputs: [u16; 5],
}

pub struct SeenCell {
    pub sight: Sight,
    /// Whether it counts towards the value.
    pub is_pooled: bool,
    pub is_candidate: bool,
}

pub struct Sample {
    pub cells: Vec<SeenCell>,
    /// The place of the best move among them.
    pub best: Option<usize>,
    /// False if a chain of fours wins, which a search finds before it asks for a value.
    pub needs_value: bool,
    pub mover: usize,
    pub role: usize,
    /// The mover's chance of winning.
    pub target: f32,
}

/// From -1 to 1, for the mover at each turn.
fn outcomes(played: &Played) -> Vec<f32> {
    let mut outcomes = vec![0.0; played.turns.len()];
    let mut later = None;
    for (turn, outcome) in played.turns.iter().zip(&mut outcomes).rev() {
        let Some((best, score)) = turn.verdict else { break };
        // What follows a stray move says nothing about the position before it.
        *outcome = later
            .filter(|_| turn.played == best && score.abs() < 1.0)
            .map_or(score, |later: f32| score * (1.0 - HINDSIGHT) - later * HINDSIGHT);
        later = Some(*outcome);
    }
    outcomes
}

/// The moves that a search would choose among. `None` if it would not ask the network.
pub fn candidates(board: &Board) -> Option<Vec<Point>> {
    let [own, theirs] = [board.mover, 1 - board.mover].map(|side| board.threats(side));
    own.five.or(theirs.five).or(own.fork).is_none().then(|| {
        let mut candidates = Vec::new();
        board.candidates(theirs.fork, &mut candidates);
        candidates
    })
}

/// The positions of a game that a search would ask the network about.
pub fn of_game(played: &Played) -> Vec<Sample> {
    let goal = played.game.goal();
    let earlier_rules = RULES.into_iter().take_while(|&rule| rule != goal);
    let offset: usize = earlier_rules.map(|rule| 2 * patterns(rule).features.len()).sum();
    let mut board = Board::new(&Position::new(played.game), patterns(goal));
    let points: Vec<_> = played.game.cells().map(point).collect();
    let mut samples = Vec::new();
    for (turn, outcome) in played.turns.iter().zip(outcomes(played)) {
        if let Some((best, _)) = turn.verdict
            && let Some(candidates) = candidates(&board)
        {
            let seen = |at| {
                let [a, b, c, d, ring] = network::inputs(&board, at);
                let inputs = [a + offset, b + offset, c + offset, d + offset, ring];
                SeenCell {
                    sight: Sight { point: at as u16, inputs: inputs.map(|input| input as u16) },
                    is_pooled: board.summary(at).sees_stone(),
                    is_candidate: candidates.contains(&at),
                }
            };
            let free = points.iter().copied().filter(|&at| board.is_free(at));
            let cells = Vec::from_iter(free.map(seen).filter(|it| it.is_pooled || it.is_candidate));
            let is_best =
                |it: &SeenCell| it.is_candidate && usize::from(it.sight.point) == point(best);
            samples.push(Sample {
                best: cells.iter().position(is_best).filter(|_| candidates.len() > 1),
                cells,
                needs_value: vcf::winning_chain(&mut board, &mut 0).is_none(),
                mover: board.mover,
                role: weights::role(board.tables.overlines, board.mover),
                target: (outcome + 1.0) / 2.0,
            });
        }
        board.play(point(turn.played));
    }
    samples
}
