//! The board under a deep search, and the two ways in which a proof is put together.

use super::mirror::Mirror;
use super::plane;
use super::store::{Case, Ground, Id, Known, Reply, Store};
use crate::Game;
use crate::evaluator::Knowledge;
use crate::evaluator::board::{self, Board, Point};
use crate::evaluator::network::Network;
use crate::evaluator::patterns::BLACK;
use crate::search::{SearchControl, Settled, Stopped};
use crate::solver::bits::Bits;
use crate::solver::question::{Method, Question};
use crate::solver::zone::Zone;

/// A proof for the board as it stands, with the hero to move.
#[derive(Clone, Copy)]
pub struct Win<const N: usize> {
    pub reply: Reply,
    pub zone: Zone<N>,
}

/// A proof for the board as it stands, with the rival to move.
pub type Loss<const N: usize> = (Id, Zone<N>);

/// The rival's moves that have been beaten so far.
pub struct Beaten<const N: usize> {
    pub cases: Vec<Case>,
    pub cells: Bits<N>,
    zone: Zone<N>,
}

impl<const N: usize> Beaten<N> {
    pub const NONE: Self = Beaten { cases: Vec::new(), cells: Bits::EMPTY, zone: Zone::EMPTY };

    pub fn add(&mut self, point: Point, win: &Win<N>) {
        self.cases.push(Case::new(point, win.reply));
        self.cells |= plane::only(point);
        self.zone.join(&win.zone);
    }

    pub fn has(&self, point: Point) -> bool {
        !(self.cells & plane::only(point)).is_empty()
    }

    /// The replies that were found and are no mere images, the latest first.
    pub fn replies(&self) -> impl Iterator<Item = Reply> {
        self.cases.iter().rev().map(|case| case.reply).filter(|reply| reply.mirror == Mirror::NONE)
    }
}

/// What a search may use before it stops.
pub struct Allowance {
    pub nodes: u64,
    pub bytes: usize,
}

pub struct Search<'a, const N: usize> {
    pub game: Game,
    pub board: Board,
    pub network: &'static Network,
    pub store: &'a mut Store<N>,
    pub hero: usize,
    pub method: Method,
    /// The hero's, then the rival's.
    pub stones: [Bits<N>; 2],
    pub free: Bits<N>,
    /// The moves since the root, `None` being a pass.
    pub line: Vec<Option<Point>>,
    /// The first turn of the rival on the line at which some move is beaten.
    pub settled: Option<Settled>,
    pub nodes: u64,
    /// The value of `nodes` at which the present imitation is given up.
    pub patience: u64,
    reported: u64,
    budget: u64,
    most_bytes: usize,
    control: &'a SearchControl<'a>,
}

impl<'a, const N: usize> Search<'a, N> {
    pub fn new(
        Question { position, attacker: hero, method, .. }: Question,
        store: &'a mut Store<N>,
        Allowance { nodes: budget, bytes: most_bytes }: Allowance,
        control: &'a SearchControl<'a>,
    ) -> Self {
        let knowledge = Knowledge::of(position.game()).expect("the game is five in a row");
        let holding = |stone| plane::holding(position, stone);
        Search {
            game: position.game(),
            board: Board::new(position, &knowledge.patterns),
            network: &knowledge.network,
            store,
            hero: hero as usize,
            method,
            stones: [holding(Some(hero)), holding(Some(!hero))],
            free: holding(None),
            line: Vec::new(),
            settled: None,
            nodes: 0,
            patience: 0,
            reported: 0,
            budget,
            most_bytes,
            control,
        }
    }

    pub fn rival(&self) -> usize {
        1 - self.hero
    }

    /// Runs `inside` on the board after a move on `point`, or after a pass.
    #[inline]
    pub fn after<T>(&mut self, point: Option<Point>, inside: impl FnOnce(&mut Self) -> T) -> T {
        let side = usize::from(self.board.mover != self.hero);
        let stone = point.map_or(Bits::EMPTY, plane::only);
        self.stones[side] |= stone;
        self.free -= stone;
        self.line.push(point);
        match point {
            Some(point) => self.board.play(point),
            None => self.board.pass(),
        }
        let result = inside(self);
        match point {
            Some(point) => self.board.undo(point),
            None => self.board.pass(),
        }
        self.line.pop();
        self.free |= stone;
        self.stones[side] -= stone;
        result
    }

    #[inline]
    pub fn is_legal(&self, point: Point) -> bool {
        self.board.is_free(point) && !self.board.forbids(point, self.board.mover)
    }

    #[inline]
    pub fn known(&self) -> Option<Known> {
        self.store.known.get(&self.board.hash).copied()
    }

    /// The hero makes five on `point`.
    pub fn win_now(&self, point: Point) -> Win<N> {
        let stone = plane::only(point);
        let mut zone = plane::chances(self.stones[1], self.free - stone);
        zone.limit(stone, 1);
        Win { reply: Reply::new(point, None), zone }
    }

    /// The hero plays `point`, which leaves the rival with `loss`.
    pub fn win_by(&self, point: Point, (lemma, mut zone): Loss<N>) -> Win<N> {
        let may_become_foul =
            self.board.has_fouls && self.hero == BLACK && !self.board.is_safe(point);
        zone.limit(if may_become_foul { Bits::ALL } else { plane::only(point) }, 1);
        Win { reply: Reply::new(point, Some(lemma)), zone }
    }

    /// The legal moves that neither `pass` nor a case has beaten yet.
    pub fn unbeaten(&self, pass: &Win<N>, beaten: &Beaten<N>) -> Vec<Point> {
        let points = plane::points((pass.zone.core() & self.free) - beaten.cells);
        points.filter(|&point| self.is_legal(point)).collect()
    }

    /// The rival loses, since a move outside the core of `pass` changes nothing and all those
    /// inside are `beaten`. `None` if it has no move, which is a draw.
    pub fn conclude(&mut self, pass: &Win<N>, beaten: &Beaten<N>) -> Option<Loss<N>> {
        debug_assert!(self.unbeaten(pass, beaten).is_empty(), "every defence must be answered");
        let mut zone = pass.zone.after_one_stone();
        zone.join(&beaten.zone);
        if self.board.has_fouls && self.rival() == BLACK {
            // More stones could make a foul legal.
            let rests_on_foul = !((pass.zone.core() & self.free) - beaten.cells).is_empty();
            zone.limit(Bits::ALL.only_if(rests_on_foul), 1);
        }
        let ground = Ground { stones: self.stones, zone };
        Some((self.store.add(ground, pass.reply, &beaten.cases), zone))
    }

    /// The symmetries that leave the board as it is, but for the identity.
    pub fn mirrors(&self) -> Vec<Mirror> {
        let keeps = |mirror: Mirror, stones: Bits<N>| {
            plane::points(stones)
                .all(|at| !(stones & plane::only(mirror.point(self.game, at))).is_empty())
        };
        let all = Mirror::all(self.game).skip(1);
        all.filter(|&mirror| self.stones.iter().all(|&stones| keeps(mirror, stones))).collect()
    }

    /// Leaves one of each set of `points` that `mirrors` make alike.
    pub fn drop_images(&self, points: &mut Vec<Point>, mirrors: &[Mirror]) {
        if !mirrors.is_empty() {
            let all = points.clone();
            points.retain(|&point| {
                let mut images = mirrors.iter().map(|mirror| mirror.point(self.game, point));
                !images.any(|image| image < point && all.contains(&image))
            });
        }
    }

    /// `win` as it looks in `mirror`.
    pub fn image(&self, win: &Win<N>, mirror: Mirror) -> Win<N> {
        let cells = self.free | self.stones[0] | self.stones[1];
        let mut reply = Reply::new(mirror.point(self.game, win.reply.point()), win.reply.lemma);
        reply.mirror = mirror;
        Win { reply, zone: Zone(win.zone.0.map(|set| mirror.set(self.game, set & cells))) }
    }

    /// Remembers a proof for the board as it stands.
    pub fn remember(&mut self, lemma: Option<Id>) {
        self.store.known.extend(lemma.map(|id| (self.board.hash, Known::Proved(id))));
    }

    /// The hero's move that leads to lemma `id`.
    pub fn reply_towards(&self, id: Id) -> Option<Reply> {
        let point = plane::points(self.store.ground(id)?.stones[0] - self.stones[0]).next()?;
        Some(Reply::new(point, Some(id)))
    }

    /// Notes how far the rival's present turn has got, unless an earlier one has been noted.
    pub fn tally(&self, done: usize, left: usize) -> Option<Settled> {
        let line: Option<Vec<_>> = self.line.iter().map(|point| point.map(board::cell)).collect();
        Settled::new(line?, done, done + left)
    }

    /// Counts a position, and now and then looks at the limits.
    #[inline]
    pub fn visit(&mut self) -> Result<(), Stopped> {
        self.nodes += 1;
        if self.nodes - self.reported < 64 {
            return Ok(());
        }
        self.control.add_nodes(self.nodes - self.reported);
        self.reported = self.nodes;
        self.control.report_proof(|| (self.settled.map_or(0.0, Settled::share), self.settled));
        let is_spent = self.nodes >= self.budget || self.store.bytes() > self.most_bytes;
        if is_spent { Err(Stopped) } else { self.control.check() }
    }
}

impl<const N: usize> Drop for Search<'_, N> {
    fn drop(&mut self) {
        self.control.add_nodes(self.nodes - self.reported);
    }
}
