//! Five in a row on the endless grid, from a first stone on the centre of 25x25.
//!
//! No plan alone wins there: a distant reply and a second stone beside it would outrun the hero. So
//! only a near reply gets a plan. The others get *far cases*, as `docs/certificates.md` has them.
//! These are built for replies on the right, and beat a pass without coming near them.

use std::ops::BitOr;

use super::known::{Finding, Known};
use super::mirror::Mirror;
use super::need::Stones;
use super::plan::{Case, Plan, Reply};
use super::plane;
use super::prove::{Room, Task};
use super::state::Allowance;
use super::store::Store;
use crate::evaluator::board::{self, Point};
use crate::search::{SearchControl, Settled};
use crate::solver::bits::Bits;
use crate::solver::question::{Method, Question, Unanswered};
use crate::solver::schedule::turns;
use crate::{Cell, Game, Goal, Position, Side};

// These count cells from the centre.
const EDGE: isize = 12;
/// No outer window holds a cell that lies within this.
const INNER: isize = EDGE - 4;
/// Further out, a reply can start a line that runs off the board, which only pairs can stop.
const NEAR: isize = 6;
/// The pairs round a reply lie within this of it.
const REACH: isize = 6;
/// From here on one far case serves them all. With less room beside the centre, no proof was found.
const DISTANT: isize = 12;

/// Where the hero may answer a reply that is not near. They take turns, of ever more positions.
const SECOND_STONES: [(isize, isize); 6] = [(-1, 0), (0, -1), (-1, -1), (-1, 1), (0, 1), (-2, 0)];
const FIRST_TURN: u64 = 16_384;

/// Whether the board is empty, or holds only the hero's stone on its centre.
pub fn suits(question: Question) -> bool {
    let Question { position, attacker, method, .. } = question;
    let game = position.game();
    let is_start = match game.cell_count() - position.free_count() {
        0 => question.is_attackers_turn(),
        1 => !question.is_attackers_turn() && position.stone(game.centre()) == Some(attacker),
        _ => false,
    };
    is_start && game == self::game() && method == Method::Full
}

fn game() -> Game {
    Game::new(2 * EDGE as usize + 1, 2 * EDGE as usize + 1, Goal::Line(5))
        .expect("it is within 26x26")
}

fn point(right: isize, down: isize) -> Point {
    board::point(Cell::at((EDGE + right) as usize, (EDGE + down) as usize))
}

/// The replies at these distances, one of each set of mirror images.
fn replies(distances: impl Iterator<Item = isize>) -> impl Iterator<Item = Point> {
    distances.flat_map(|right| (0..=right).map(move |down| point(right, down)))
}

/// The cells that lie further than `right` on that side, or than `other` on another.
fn beyond<const N: usize>(right: isize, other: isize) -> Bits<N> {
    let all = (-EDGE..=EDGE).flat_map(|down| (-EDGE..=EDGE).map(move |across| (across, down)));
    let outside = all.filter(|&(across, down)| across > right || (-across).max(down.abs()) > other);
    outside.fold(Bits::EMPTY, |cells, (across, down)| cells | plane::only(point(across, down)))
}

/// With the hero to move.
fn position(hero: Side, heros: &[Point], rivals: &[Point]) -> Position {
    let mut grid = vec![None; game().cell_count()];
    for (side, points) in [(hero, heros), (!hero, rivals)] {
        points.iter().for_each(|&point| grid[game().index(board::cell(point))] = Some(side));
    }
    Position::set_up(game(), &grid, hero).expect("nobody has five")
}

struct Builder<'a, 'room, const N: usize> {
    room: &'a mut Room<'room, N>,
    control: &'a SearchControl<'a>,
    /// The count of the control at which the budget is spent.
    end: u64,
    settled: Option<Settled>,
}

/// Why a proof is not put together.
enum Halt {
    Unanswered(Unanswered),
    /// Memory was short, so the plans found so far have new ids.
    Renumbered,
}

/// Proves the parts one after another. Asked again, it finds those that are done in the table.
pub fn prove<const N: usize>(
    room: &mut Room<N>,
    question: Question,
    budget: u64,
    control: &SearchControl,
) -> Result<Reply, Unanswered> {
    let mut builder =
        Builder { room, control, end: control.nodes().saturating_add(budget), settled: None };
    loop {
        match builder.build(question) {
            Ok(reply) => return Ok(*builder.room.own.latest.insert(reply)),
            Err(Halt::Unanswered(why)) => return Err(why),
            Err(Halt::Renumbered) => {}
        }
    }
}

impl<const N: usize> Builder<'_, '_, N> {
    fn build(&mut self, question: Question) -> Result<Reply, Halt> {
        let (hero, game) = (question.attacker, question.position.game());
        let centre = point(0, 0);
        let first = Vec::from_iter(question.is_attackers_turn().then(|| board::cell(centre)));
        let count = replies(1..DISTANT).count() + 1;
        let progress = |done| Settled::new(first.clone(), done, count);
        self.settled = None;

        let mut cases = vec![self.far_case(hero, None, beyond(DISTANT - REACH - 1, INNER), &[])?];
        let models =
            self.store().plan(cases[0].reply.next).map_or(Vec::new(), |turn| turn.cases().to_vec());
        for reply in replies(NEAR + 1..DISTANT) {
            self.settled = progress(cases.len());
            // The few moves whose pairs would come closer than this are cases.
            let pairs = (0..8)
                .flat_map(|way| (0..=REACH).filter_map(move |steps| along(reply, way, steps)));
            let pairs = pairs.map(plane::only).fold(Bits::EMPTY, Bits::bitor)
                & beyond(DISTANT - REACH - 2, EDGE);
            cases.push(self.far_case(hero, Some(reply), pairs | beyond(INNER, INNER), &models)?);
        }
        let far_cases = cases.len();
        for (done, reply) in replies(1..=NEAR).enumerate() {
            self.settled = progress(far_cases + done);
            let win = self.solve(&position(hero, &[centre], &[reply]), Bits::EMPTY, None)?;
            for mirror in Mirror::all(game) {
                let image = mirror.point(game, reply);
                if cases.iter().all(|case| case.point() != image) {
                    let next = self.store().intern(Plan::Image(win.next, mirror));
                    cases.push(Case::new(image, Reply::new(mirror.point(game, win.point()), next)));
                }
            }
        }
        Ok(Reply::new(centre, self.store().intern(Plan::Far(cases.into()))))
    }

    /// For `reply`, or with `None` for all that are distant. It beats the pass without the cells
    /// `outside`, and each move like one of `models` if it can.
    fn far_case(
        &mut self,
        hero: Side,
        reply: Option<Point>,
        outside: Bits<N>,
        models: &[Case],
    ) -> Result<Case, Halt> {
        let like = |point| models.iter().find(|case| case.point() == point).map(|case| case.reply);
        let (heros @ [_, second], pass) = self.beat_pass(hero, outside)?;
        let (after_pass, mut cases) = (position(hero, &heros, &[]), vec![Case::new(0, pass)]);
        let zone =
            self.store().zone(pass, &Stones::of(&self.store().plane, &after_pass, Bits::EMPTY));
        let outside = if reply.is_some() { Bits::EMPTY } else { beyond(DISTANT - 1, EDGE) };
        for point in
            plane::points(zone | reply.map_or(Bits::EMPTY, |reply| unpairable(reply, zone)))
        {
            let rivals = Vec::from_iter(reply.into_iter().chain([point]));
            let model = like(point).or(cases.last().map(|case| case.reply));
            cases.push(Case::new(
                point,
                self.solve(&position(hero, &heros, &rivals), outside, model)?,
            ));
        }
        Ok(Case::new(0, Reply::new(second, self.store().intern(Plan::Turn(cases.into())))))
    }

    /// The hero's first two stones, and how it then wins without the cells `outside`.
    fn beat_pass(&mut self, hero: Side, outside: Bits<N>) -> Result<([Point; 2], Reply), Halt> {
        let tries = SECOND_STONES
            .map(|(right, down)| [point(0, 0), point(right, down)])
            .map(|heros| (heros, position(hero, &heros, &[])));
        if let Some(found) = tries
            .iter()
            .find_map(|(heros, position)| Some((*heros, self.proof(self.key(position, outside))?)))
        {
            return Ok(found);
        }
        let end = self.end;
        for turn in turns(FIRST_TURN, 2, end.saturating_sub(self.control.nodes())) {
            for (heros, position) in &tries {
                self.end = end.min(self.control.nodes().saturating_add(turn));
                let found = self.solve(position, outside, None);
                self.end = end;
                match found {
                    Err(Halt::Unanswered(Unanswered::Stopped | Unanswered::GaveUp))
                        if self.control.check().is_ok() => {}
                    found => return found.map(|reply| (*heros, reply)),
                }
            }
        }
        Err(Halt::Unanswered(Unanswered::Stopped))
    }

    fn task<'a>(&self, position: &'a Position, beyond: Bits<N>) -> Task<'a, N> {
        Task { question: Question::new(position, position.turn()), beyond, settled: self.settled }
    }

    fn key(&self, position: &Position, beyond: Bits<N>) -> u64 {
        let search = self.task(position, beyond).begin(
            self.store(),
            Allowance { nodes: 0, bytes: 0 },
            self.control,
        );
        search.key(search.board.hash)
    }

    fn proof(&self, key: u64) -> Option<Reply> {
        self.store().recall(key)?.proof()
    }

    fn store(&self) -> &Store<N> {
        self.room.own
    }

    /// Proves one part, in which the hero keeps off the cells `beyond`. It first tries to win like `model`.
    fn solve(
        &mut self,
        position: &Position,
        beyond: Bits<N>,
        model: Option<Reply>,
    ) -> Result<Reply, Halt> {
        let (task, key) = (self.task(position, beyond), self.key(position, beyond));
        if let Some(reply) = self.proof(key) {
            return Ok(reply);
        }
        self.room.own.latest = model;
        let (numbering, budget) =
            (self.store().numbering, self.end.saturating_sub(self.control.nodes()));
        let reply = self.room.prove(task, budget, self.control).map_err(Halt::Unanswered)?;
        // With the most work it is never forgotten.
        self.store().note(key, Known { finding: Finding::Proved(reply), spent: u32::MAX });
        if self.store().numbering == numbering { Ok(reply) } else { Err(Halt::Renumbered) }
    }
}

/// The point so many `steps` in one of the eight ways, if it is on the board.
fn along(point: Point, way: usize, steps: isize) -> Option<Point> {
    Some(board::along(point, way % 4, if way < 4 { steps } else { -steps }))
        .filter(|&point| board::is_on(game(), point))
}

/// The moves that share a window with `stone`, and whose pairs might reach into `zone`.
fn unpairable<const N: usize>(stone: Point, zone: Bits<N>) -> Bits<N> {
    let moves =
        (0..8).flat_map(|way| (1..=4).map(move |apart| (way, apart))).filter_map(|(way, apart)| {
            let behind = if apart == 2 { 3 } else { 2 };
            let mut pairs = (-behind..=apart + 2).filter_map(|steps| along(stone, way, steps));
            along(stone, way, apart).filter(|_| pairs.any(|point| plane::has(&zone, point)))
        });
    moves.map(plane::only).fold(Bits::EMPTY, Bits::bitor)
}
