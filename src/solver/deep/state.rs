//! One thread's board, and the ways in which a plan is put together on it.

use super::known::{Finding, Known};
use super::mirror::Mirror;
use super::need::Stones;
use super::plan::{Case, Id, Plan, Reply};
use super::plane::{self, Window, Windows, zip};
use super::ruling::Ruling;
use super::store::Store;
use crate::evaluator::board::{self, Board, Point};
use crate::evaluator::network::Network;
use crate::evaluator::patterns::Patterns;
use crate::search::{SearchControl, Settled, Team};
use crate::solver::bits::Bits;
use crate::solver::question::{Method, Question};
use crate::{Game, Side};

/// How often a search looks at its limits, in positions.
const CHECK_EVERY: u64 = 64;

const SALT: u64 = 0xd6e8_feb8_6659_fd93;

/// Why a search returns without a proof.
#[derive(Clone, Copy)]
pub enum Unproved {
    Costs(f32),
    /// A rehearsal has succeeded, but left some defences out.
    Rehearsed,
    /// A move on the line has passed its deadline.
    Overdue,
    Stopped,
    /// Another thread has settled the position at this place among those entered.
    Overtaken(usize),
}

/// What a search may use before it stops.
#[derive(Clone, Copy)]
pub struct Allowance {
    /// The count of the control at which it ends.
    pub nodes: u64,
    pub bytes: usize,
}

/// The rival's moves that have been beaten so far.
#[derive(Default)]
pub struct Beaten<const N: usize> {
    pub cases: Vec<Case>,
    pub cells: Bits<N>,
    /// Each only once, the latest last.
    pub replies: Vec<Reply>,
}

impl<const N: usize> Beaten<N> {
    pub fn add(&mut self, point: Point, reply: Reply) {
        self.cases.push(Case::new(point, reply));
        self.cells |= plane::only(point);
        self.replies.retain(|&other| other != reply);
        self.replies.push(reply);
    }
}

pub struct Search<'a, const N: usize> {
    pub game: Game,
    pub board: Board,
    /// As they stand, and before each stone since the root.
    stack: Vec<Stones<N>>,
    /// On the endless grid, the windows with a cell beyond those that the hero keeps to.
    outer: Option<Windows<N>>,
    /// How many stones the rival may have in each of them.
    far_stones: usize,
    /// Tells apart in the table what differs only in these.
    salt: u64,
    pub network: &'a Network,
    pub store: &'a Store<N>,
    pub team: Option<&'a Team>,
    /// In a team, the keys of the positions that it has claimed, and whether for a rehearsal.
    entered: Vec<(u64, bool)>,
    overtakings_seen: u32,
    pub hero: usize,
    pub method: Method,
    pub is_rehearsal: bool,
    /// The moves since the root, `None` being a pass.
    pub line: Vec<Option<Point>>,
    /// The first turn of the rival on the line at which some move is beaten.
    pub settled: Option<Settled>,
    pub nodes: u64,
    /// The value of `nodes` at which the present imitation is given up.
    pub patience: u64,
    /// The value at which some move on the line has taken too long.
    pub deadline: u64,
    reported: u64,
    allowance: Allowance,
    control: &'a SearchControl<'a>,
}

impl<'a, const N: usize> Search<'a, N> {
    /// The hero keeps off the cells `beyond`.
    pub fn new(
        question: Question,
        beyond: Bits<N>,
        store: &'a Store<N>,
        allowance: Allowance,
        control: &'a SearchControl<'a>,
    ) -> Self {
        let Question { position, attacker, method, .. } = question;
        let patterns = Patterns::of(position.game()).expect("the game is five in a row");
        let (plane, stones) = (&store.plane, Stones::of(&store.plane, position, beyond));
        let widened = |outer, point| zip(&outer, &plane.reach(point).within, |old, new| old | new);
        let far_stones = 5 - plane.game.goal().stones();
        Search {
            game: position.game(),
            board: Board::within(
                position,
                patterns,
                &Vec::from_iter(plane::points(plane.cells - beyond)),
            ),
            stack: vec![stones],
            outer: plane.outer.map(|outer| plane::points(beyond).fold(outer, widened)),
            far_stones,
            salt: beyond
                .0
                .into_iter()
                .fold(0, |salt: u64, word| (salt.rotate_left(29) ^ word).wrapping_mul(SALT)),
            network: control.limits.network().network(patterns),
            store,
            team: None,
            entered: Vec::new(),
            overtakings_seen: 0,
            hero: attacker as usize,
            method: method.min(widest_method(far_stones)),
            is_rehearsal: false,
            line: Vec::new(),
            settled: None,
            nodes: 0,
            patience: 0,
            deadline: u64::MAX,
            reported: 0,
            allowance,
            control,
        }
    }

    pub fn rival(&self) -> usize {
        1 - self.hero
    }

    #[inline]
    pub fn stones(&self) -> &Stones<N> {
        &self.stack[self.stack.len() - 1]
    }

    /// Runs `inside` on the board after a move on `point`.
    #[inline]
    pub fn after<T>(&mut self, point: Point, inside: impl FnOnce(&mut Self) -> T) -> T {
        self.stack.push(match self.board.mover == self.hero {
            true => self.stones().with_hero(&self.store.plane, point),
            false => self.stones().with_rival(&self.store.plane, point),
        });
        self.line.push(Some(point));
        self.board.play(point);
        let result = inside(self);
        self.board.undo(point);
        self.line.pop();
        self.stack.truncate(self.stack.len() - 1);
        result
    }

    /// The same for a search, which the other threads are told of.
    #[inline]
    pub fn enter<T>(
        &mut self,
        point: Point,
        mut search: impl FnMut(&mut Self) -> Result<T, Unproved>,
    ) -> Result<T, Unproved> {
        let Some(team) = self.team else { return self.after(point, search) };
        self.after(point, |next| {
            let (claim, place) = (team.claim(next.board.hash), next.entered.len());
            next.entered.push((next.key(next.board.hash), next.is_rehearsal));
            let found = search(next);
            next.entered.pop();
            match found {
                Ok(_) | Err(Unproved::Rehearsed) if claim.is_shared() => team.overtake(),
                Err(Unproved::Overtaken(at)) if at == place => return search(next),
                _ => {}
            }
            found
        })
    }

    /// Whether another thread is in the position after `point`.
    #[inline]
    pub fn is_taken(&self, point: Point) -> bool {
        self.team.is_some_and(|team| team.is_taken(self.board.hash_after(point)))
    }

    /// Runs `inside` after a pass of the rival. A threat is a move that fours alone would follow up.
    #[inline]
    pub fn after_pass<T>(&mut self, inside: impl FnOnce(&mut Self) -> T) -> T {
        let before = (self.method, self.far_stones, self.salt);
        let depth = self.stack.len();
        self.method = if self.method == Method::Full { self.method } else { Method::Vcf };
        self.add_far_stone();
        self.line.push(None);
        self.board.pass();
        let result = inside(self);
        self.board.pass();
        self.line.pop();
        self.stack.truncate(depth);
        (self.method, self.far_stones, self.salt) = before;
        result
    }

    /// On the endless grid, lets the rival have one more stone where no case can answer it.
    #[inline]
    pub fn add_far_stone(&mut self) {
        if let Some(outer) = &self.outer {
            self.stack.push(self.stones().with_far_stone(outer));
            self.far_stones += 1;
            self.salt = self.salt.wrapping_add(SALT);
            self.method = self.method.min(widest_method(self.far_stones));
        }
    }

    /// Where the hero can block two stones of the rival in an outer window. The network takes these
    /// for dead, and so would never play there.
    #[inline]
    pub fn outer_blocks(&self) -> Option<Bits<N>> {
        let windows = self.stones().holding(self.outer.as_ref()?, self.far_stones + 2);
        Some(self.store.plane.cells_of(&windows) & self.stones().free)
    }

    /// Under which the table has the position with `hash`.
    #[inline]
    pub fn key(&self, hash: u64) -> u64 {
        self.method.key(hash ^ self.salt)
    }

    #[inline]
    pub fn is_legal(&self, point: Point) -> bool {
        self.board.is_free(point) && !self.board.forbids(point, self.board.mover)
    }

    #[inline]
    pub fn known(&self) -> Option<Finding> {
        self.store.recall(self.key(self.board.hash))
    }

    #[inline]
    pub fn known_after(&self, point: Point) -> Option<Finding> {
        self.store.recall(self.key(self.board.hash_after(point)))
    }

    /// Stores what a search that began at the count of `nodes` has found.
    pub fn note(&self, finding: Finding, nodes: u64) {
        let spent = self.spent_since(nodes);
        self.store.note(self.key(self.board.hash), Known { finding, spent });
    }

    pub fn spent_since(&self, nodes: u64) -> u32 {
        u32::try_from(self.nodes - nodes + 1).unwrap_or(u32::MAX)
    }

    /// Whether the hero may use plan `id`.
    #[inline]
    pub fn allows(&self, id: Id) -> bool {
        self.method == Method::Full || self.store.method(id) <= self.method
    }

    /// The hero makes five on `point`.
    pub fn five(&self, point: Point) -> Reply {
        let line = (0..4).find(|&line| self.board.patterns[point][line].makes_five(self.hero));
        let line = line.expect("the point makes five");
        let is_heros = |steps: &isize| {
            let other = board::along(point, line, -steps);
            board::is_on(self.game, other) && plane::has(&self.stones().hero, other)
        };
        let behind = (1..self.game.goal().stones() as isize).take_while(is_heros).count() as isize;
        Reply::new(point, Id::of_five(Window { start: board::along(point, line, -behind), line }))
    }

    /// The hero plays `point`, which is legal, and goes on with plan `next`.
    pub fn reply(&self, point: Point, next: Id) -> Reply {
        let mut reply = Reply::new(point, next);
        if self.board.has_fouls && self.store.plane.hero == Side::X && next.place().is_ok() {
            reply.ruling = self.ruling(point);
        }
        reply
    }

    /// Why X may play `point` if it is the hero, and else why not. The fewer stones it names, the
    /// more boards it fits.
    fn ruling(&self, point: Point) -> Id {
        let (plane, stones) = (&self.store.plane, self.stones());
        let mut both = [stones.hero, stones.rival];
        both.rotate_left(self.hero);
        let holding = |ruling| {
            let id = self.store.intern(Plan::Ruling(Box::new(ruling)));
            self.store.fits(id, stones).then_some(id)
        };
        let whole = Ruling { point, stones: both };
        let on_lines = Ruling {
            point,
            stones: [both[0] & plane.cells_of(&plane.reach(point).within), Bits::EMPTY],
        };
        (plane.hero == Side::X)
            .then(|| holding(on_lines))
            .flatten()
            .or_else(|| holding(whole.within_sight(plane)))
            .or_else(|| holding(whole))
            .expect("the board's own stones give the board's own ruling")
    }

    /// The legal moves that neither `pass` nor a case has beaten yet.
    pub fn unbeaten(&self, pass: Reply, beaten: &Beaten<N>) -> Vec<Point> {
        let points = plane::points(self.store.zone(pass, self.stones()) - beaten.cells);
        points.filter(|&point| self.is_legal(point)).collect()
    }

    /// A reply that has beaten another move, and fits as it is after one on `point`.
    pub fn reply_at_hand(
        &mut self,
        point: Point,
        model: Option<Reply>,
        beaten: &Beaten<N>,
    ) -> Option<Reply> {
        self.nodes += 1;
        let stones = &self.stones().with_rival(&self.store.plane, point);
        let mut replies = model.into_iter().chain(beaten.replies.iter().rev().copied());
        replies.find(|&reply| self.store.wins_by(reply, stones) && self.allows(reply.next))
    }

    /// The rival loses: a move outside the zone of `pass` changes nothing, and each inside is
    /// `beaten` or a foul.
    pub fn conclude(&self, pass: Reply, beaten: &Beaten<N>) -> Id {
        let zone = self.store.zone(pass, self.stones());
        let mut cases = Vec::with_capacity(zone.len() + 1);
        cases.push(Case::new(0, pass));
        cases.extend(beaten.cases.iter().filter(|case| plane::has(&zone, case.point())));
        let fouls = plane::points(zone - beaten.cells);
        cases.extend(fouls.map(|point| Case::new(point, Reply::foul(self.ruling(point)))));
        cases.sort_unstable_by_key(Case::point);
        let id = self.store.intern(Plan::Turn(cases.into()));
        debug_assert!(
            self.store.fits(id, self.stones()),
            "a plan fits the board that it was made on"
        );
        id
    }

    /// The symmetries that leave the board as it is, but for the identity.
    pub fn mirrors(&self) -> Vec<Mirror> {
        let keeps = |mirror: Mirror, stones: &Bits<N>| {
            plane::points(*stones).all(|at| plane::has(stones, mirror.point(self.game, at)))
        };
        let Stones { hero, rival, .. } = self.stones();
        Mirror::all(self.game)
            .skip(1)
            .filter(|&mirror| keeps(mirror, hero) && keeps(mirror, rival))
            .collect()
    }

    /// Leaves one of each set of `points` that `mirrors` make alike.
    pub fn drop_images(&self, points: &mut Vec<Point>, mirrors: &[Mirror]) {
        if !mirrors.is_empty() {
            let all = points.iter().fold(Bits::EMPTY, |all, &point| all | plane::only(point));
            points.retain(|&point| self.is_first_image(point, &all, mirrors));
        }
    }

    /// Whether `point` comes before those of its images that are among `all`.
    #[inline]
    pub fn is_first_image(&self, point: Point, all: &Bits<N>, mirrors: &[Mirror]) -> bool {
        let mut images = mirrors.iter().map(|mirror| mirror.point(self.game, point));
        !images.any(|image| image < point && plane::has(all, image))
    }

    /// The hero's `reply` to a move whose image in `mirror` has just been played.
    pub fn image(&self, reply: Reply, mirror: Mirror) -> Reply {
        let next = match reply.next.place() {
            Ok(_) => self.store.intern(Plan::Image(reply.next, mirror)),
            Err(window) => Id::of_five(mirror.window(self.game, window)),
        };
        self.reply(mirror.point(self.game, reply.point()), next)
    }

    /// Notes how far the rival's present turn has got.
    pub fn tally(&self, done: usize, left: usize) -> Option<Settled> {
        let line: Option<Vec<_>> = self.line.iter().map(|point| point.map(board::cell)).collect();
        Settled::new(line?, done, done + left)
    }

    /// Counts a position, and now and then looks at the limits.
    #[inline]
    pub fn visit(&mut self) -> Result<(), Unproved> {
        self.nodes += 1;
        if let Some(team) = self.team.filter(|team| team.overtakings() != self.overtakings_seen) {
            self.overtakings_seen = team.overtakings();
            let is_settled = |&(key, is_rehearsal): &(u64, bool)| match self.store.recall(key) {
                Some(Finding::Proved(_)) => true,
                Some(Finding::Rehearsed) => is_rehearsal,
                Some(Finding::Costs(_)) | None => false,
            };
            self.entered
                .iter()
                .position(is_settled)
                .map_or(Ok(()), |at| Err(Unproved::Overtaken(at)))?;
        }
        if self.nodes - self.reported < CHECK_EVERY {
            return Ok(());
        }
        self.control.add_nodes(self.nodes - self.reported);
        self.reported = self.nodes;
        self.control.report_proof(|| (self.settled.map_or(0.0, Settled::share), self.settled));
        let is_spent = self.control.nodes() >= self.allowance.nodes
            || self.store.bytes() > self.allowance.bytes
            || self.team.is_some_and(Team::is_done);
        if is_spent || self.control.check().is_err() {
            return Err(Unproved::Stopped);
        }
        if self.nodes > self.deadline { Err(Unproved::Overdue) } else { Ok(()) }
    }
}

/// The rival may have that many in a line where the hero cannot block, so the hero must be quicker.
fn widest_method(far_stones: usize) -> Method {
    match far_stones {
        ..=1 => Method::Full,
        2 => Method::Vct,
        _ => Method::Vcf,
    }
}

impl<const N: usize> Drop for Search<'_, N> {
    fn drop(&mut self) {
        self.control.add_nodes(self.nodes - self.reported);
    }
}
