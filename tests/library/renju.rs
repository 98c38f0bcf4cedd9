//! Renju against the tables, and against a plain reading of its rules.

use std::collections::HashMap;

use inarow::coach::{self, Reason};
use inarow::engine::{Computer, Level};
use inarow::solver::{self, Limits, Solution, Solver, Value};
use inarow::{Cell, Foul, Game, MoveError, Position, Side, State};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};

use crate::support::*;

type Point = (isize, isize);
const DIRECTIONS: [Point; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// A board that knows the rules only as they are worded, and tries stones to apply them.
struct Literal {
    game: Game,
    grid: Vec<Option<Side>>,
}

impl Literal {
    fn index(&self, (x, y): Point) -> Option<usize> {
        let (width, height) = (self.game.width() as isize, self.game.height() as isize);
        ((0..width).contains(&x) && (0..height).contains(&y)).then(|| (y * width + x) as usize)
    }

    fn with<T>(&mut self, point: Point, side: Side, look: impl FnOnce(&mut Literal) -> T) -> T {
        let at = self.index(point).unwrap();
        self.grid[at] = Some(side);
        let seen = look(self);
        self.grid[at] = None;
        seen
    }

    /// The unbroken row of stones through the one on `point`.
    fn row(&self, point: Point, (dx, dy): Point) -> Vec<Point> {
        let stone = |point| self.index(point).and_then(|at| self.grid[at]);
        let ray = |sign: isize| {
            let points =
                (1..).map(move |step| (point.0 + sign * step * dx, point.1 + sign * step * dy));
            points.take_while(move |&other| stone(other) == stone(point))
        };
        let mut row: Vec<_> = ray(-1).chain([point]).chain(ray(1)).collect();
        row.sort();
        row
    }

    fn empty_along(&self, (x, y): Point, (dx, dy): Point) -> Vec<Point> {
        let points = (-4..=4).map(|step| (x + step * dx, y + step * dy));
        points
            .filter(|&point| self.index(point).is_some_and(|at| self.grid[at].is_none()))
            .collect()
    }

    fn has_five(&self, point: Point) -> bool {
        DIRECTIONS.iter().any(|&way| self.row(point, way).len() == 5)
    }

    /// For each stone that would make exactly five through `point`, the four that it completes.
    fn fours(&mut self, point: Point, way: Point) -> Vec<Vec<Point>> {
        let mut fours = Vec::new();
        for fifth in self.empty_along(point, way) {
            let mut row = self.with(fifth, Side::X, |board| board.row(point, way));
            if row.len() == 5 && row.contains(&fifth) {
                row.retain(|&stone| stone != fifth);
                fours.push(row);
            }
        }
        fours
    }

    fn is_three(&mut self, point: Point, way: Point) -> bool {
        self.empty_along(point, way).into_iter().any(|fourth| {
            let makes_straight_four = self.with(fourth, Side::X, |board| {
                let fours = board.fours(point, way);
                matches!(&fours[..], [one, other] if one == other && one.contains(&fourth))
                    && !board.has_five(fourth)
            });
            makes_straight_four && self.foul(fourth).is_none()
        })
    }

    fn foul(&mut self, point: Point) -> Option<Foul> {
        self.with(point, Side::X, |board| {
            let mut fours: Vec<_> =
                DIRECTIONS.iter().flat_map(|&way| board.fours(point, way)).collect();
            fours.dedup();
            if board.has_five(point) {
                None
            } else if DIRECTIONS.iter().any(|&way| board.row(point, way).len() > 5) {
                Some(Foul::Overline)
            } else if fours.len() > 1 {
                Some(Foul::DoubleFour)
            } else {
                let threes = DIRECTIONS.iter().filter(|&&way| board.is_three(point, way));
                (threes.count() > 1).then_some(Foul::DoubleThree)
            }
        })
    }

    /// Each legal move and its score: `WON` less the plies for a win, and the reverse for a loss.
    /// The pass comes last.
    fn scores(&mut self, mover: Side, follows_pass: bool, known: &mut Known) -> Vec<(Cell, i8)> {
        let mut scores = Vec::new();
        for (at, cell) in self.game.cells().enumerate() {
            let point = point_of(cell);
            if self.grid[at].is_some() || mover == Side::X && self.foul(point).is_some() {
                continue;
            }
            let score = self.with(point, mover, |board| {
                let is_long = DIRECTIONS.iter().any(|&way| board.row(point, way).len() > 5);
                if board.has_five(point) || is_long {
                    WON
                } else {
                    -board.score(!mover, false, known)
                }
            });
            scores.push((cell, score - score.signum()));
        }
        let score = if follows_pass { 0 } else { -self.score(!mover, true, known) };
        scores.push((Cell::PASS, score - score.signum()));
        scores
    }

    fn score(&mut self, mover: Side, follows_pass: bool, known: &mut Known) -> i8 {
        let key = (self.grid.clone(), mover, follows_pass);
        if !known.contains_key(&key) && self.grid.contains(&None) {
            let best =
                self.scores(mover, follows_pass, known).into_iter().map(|(_, score)| score).max();
            known.insert(key.clone(), best.unwrap());
        }
        known.get(&key).copied().unwrap_or(0)
    }
}

type Known = HashMap<(Vec<Option<Side>>, Side, bool), i8>;

fn point_of(cell: Cell) -> Point {
    (cell.column() as isize, cell.row() as isize)
}

/// A free set-up with `free` empty cells, rich in X's stones and so in fouls, that nobody has won.
pub fn crowded(game: Game, free: usize, black_share: f64, dice: &mut Dice) -> Position {
    let mut order: Vec<usize> = (0..game.cell_count()).collect();
    order.shuffle(dice);
    let mut board = Literal { game, grid: vec![None; game.cell_count()] };
    let cells: Vec<Cell> = game.cells().collect();
    for &at in &order[free..] {
        let wanted = if dice.random_bool(black_share) { Side::X } else { Side::O };
        let point = point_of(cells[at]);
        board.grid[at] = [wanted, !wanted].into_iter().find(|&side| {
            board.with(point, side, |board| {
                DIRECTIONS.iter().all(|&way| board.row(point, way).len() < 5)
            })
        });
    }
    Position::set_up(game, &board.grid, *Side::BOTH.choose(dice).unwrap()).unwrap()
}

fn black_on(cells: &str) -> Position {
    let black: Vec<Cell> = cells.split(' ').map(cell).collect();
    let grid: Vec<_> =
        Game::RENJU.cells().map(|cell| black.contains(&cell).then_some(Side::X)).collect();
    Position::set_up(Game::RENJU, &grid, Side::X).unwrap()
}

#[test]
fn faults_that_other_programs_have_shipped() {
    assert_eq!(black_on("n9 k10 m10 m11 k12 j13 n13").play(cell("m12")), Ok(State::Playing));
    let refusal = black_on("l3 k4 l4 l6 m6 j7 i8 m8 n9").play(cell("l5"));
    assert!(matches!(refusal, Err(MoveError::Forbidden { .. })));
    assert_eq!(
        black_on("h9 h10 h11 h12 h14 i13 j13 k13 l13").play(cell("h13")),
        Ok(State::Won(Side::X))
    );
}

#[test]
fn two_fours_may_share_a_line_and_only_white_wins_with_six() {
    for (stones, foul) in [
        ("e8 g8 i8 k8", Foul::DoubleFour),
        ("d8 e8 g8 j8 k8", Foul::DoubleFour),
        ("e8 f8 g8 i8 j8", Foul::Overline),
    ] {
        assert_eq!(black_on(stones).foul(cell("h8")), Some(foul), "{stones}");
    }
    let six = position("renju", "a1 e8 a3 f8 a5 g8 a7 i8 a9 j8 a11 h8");
    assert_eq!((six.state(), six.winning_cells().len()), (State::Won(Side::O), 6));
}

#[test]
fn fouls_match_a_plain_reading() {
    let mut dice = dice(12);
    let mut seen = HashMap::new();
    for name in
        ["renju", "7x7-5-renju", "26x6-renju", "5x26-renju", "5x3-renju"].iter().cycle().take(1000)
    {
        let game = game(name);
        let free = game.cell_count() * dice.random_range(45..85) / 100;
        let position = crowded(game, free, dice.random_range(0.6..1.0), &mut dice);
        let mut literal = Literal { game, grid: position.grid() };
        for cell in game.cells().filter(|&cell| position.stone(cell).is_none()) {
            let foul = literal.foul(point_of(cell));
            assert_eq!(position.foul(cell), foul, "{cell} in {position}");
            let is_legal = position.to_move().is_some_and(|side| side == Side::O || foul.is_none());
            assert_eq!(position.clone().play(cell).is_ok(), is_legal, "{cell} in {position}");
            *seen.entry(foul).or_insert(0) += 1;
        }
    }
    assert!(seen.len() == 4 && seen.values().all(|&count| count > 300), "{seen:?}");
}

/// `POSITIONS=100000 cargo test --release renju::the_solver` runs it at length.
#[test]
fn the_solver_matches_a_plain_search() {
    let wanted = std::env::var("POSITIONS").map_or(400, |count| count.parse().unwrap());
    let games = ["6x6-5-renju", "7x7-5-renju", "8x5-renju", "9x2-renju"].map(game);
    let all_limits = [one_thread(), Limits::new().with_threads(2), one_thread().with_memory(1)];
    let mut dice = dice(13);
    let (mut with_fouls, mut with_passes) = (0, 0);
    for _ in 0..wanted {
        let game = *games.choose(&mut dice).unwrap();
        let mut position =
            crowded(game, dice.random_range(2..=8), dice.random_range(0.3..0.9), &mut dice);
        // Passing seldom matters, so some positions are neighbours of those in which it does.
        if dice.random_ratio(1, 4) {
            let row = rows(include_str!("../cases/renju-passing.tsv")).choose(&mut dice).unwrap();
            let known = crate::support::position(row[0], row[1]);
            let mut grid = known.grid();
            let at = dice.random_range(0..grid.len());
            grid[at] = if grid[at].is_some() { None } else { Some(Side::O) };
            position =
                Position::set_up(known.game(), &grid, *Side::BOTH.choose(&mut dice).unwrap())
                    .unwrap();
        }
        let game = position.game();
        let is_stuck = |cell| position.stone(cell).is_some() || position.foul(cell).is_some();
        // Where X is stuck, that spells out its pass, or else is O's and ends the game.
        let follows_pass = game.cells().all(is_stuck) || dice.random_ratio(1, 8);
        if follows_pass && position.play(Cell::PASS).is_err() {
            continue;
        }
        let Some(mover) = position.to_move().filter(|_| position.free_count() < 10) else {
            continue;
        };
        with_fouls += usize::from(game.cells().any(|cell| position.foul(cell).is_some()));
        let expected = Literal { game, grid: position.grid() }.scores(
            mover,
            follows_pass,
            &mut HashMap::new(),
        );
        let best = expected.iter().map(|&(_, score)| score).max().unwrap();
        let limits = all_limits.choose(&mut dice).unwrap();
        let analysis = solver::analyze(&position, limits);
        let found: Vec<_> =
            analysis.moves.iter().map(|&(cell, rating)| (cell, score_of(rating))).collect();
        assert_eq!(
            (&found[..], score_of(analysis.rating)),
            (&expected[..expected.len() - 1], best),
            "{position:?}"
        );
        let score = |solution: &Solution| {
            expected.iter().find(|(cell, _)| Some(*cell) == solution.best).unwrap().1
        };
        let solution = proved(&mut Solver::new(), &position, limits).0;
        assert_eq!(
            (solution.value, score(&solution).signum()),
            (analysis.rating.value, best.signum()),
            "{position:?}"
        );
        let shortest = proved(&mut Solver::new().shortest(), &position, limits).0;
        assert_eq!(
            (shortest.plies, score(&shortest)),
            (analysis.rating.plies, best),
            "{position:?}"
        );
        with_passes += usize::from(!follows_pass && shortest.line.contains(&Cell::PASS));
    }
    assert!(with_fouls > wanted / 10 && with_passes > wanted / 100, "{with_fouls}, {with_passes}");
}

#[test]
fn every_level_moves_legally_when_the_only_block_is_forbidden() {
    let before = position("renju", "f8 l12 g8 j10 h6 k11 h7 a1 m13");
    let hint = coach::hint(&before, &one_thread().with_nodes(20_000)).unwrap();
    assert_eq!((hint.cell, hint.rating.value), (cell("i9"), Value::Win));
    assert!(hint.reasons.contains(&Reason::ForbiddenBlock(cell("h8"), Foul::DoubleThree)));
    let mut trapped = before;
    trapped.play(hint.cell).unwrap();
    for &level in Level::ALL {
        let choice = Computer::new(level, 1).choose(&trapped, &one_thread().with_nodes(2000));
        assert!(trapped.clone().play(choice.unwrap()).is_ok(), "{level:?}");
    }
}

#[test]
fn no_level_fouls_on_a_crowded_board() {
    let mut dice = dice(14);
    for (&level, seed) in Level::ALL.iter().cycle().zip(0..120) {
        let mut position = crowded(game("9x9-5-renju"), 60, 0.7, &mut dice);
        let mut computer = Computer::new(level, seed);
        while let Some(cell) = computer.choose(&position, &one_thread().with_nodes(300)) {
            assert!(position.play(cell).is_ok(), "{level:?} plays {cell} in {position}");
        }
        assert_ne!(position.state(), State::Playing, "{level:?} in {position}");
    }
}
