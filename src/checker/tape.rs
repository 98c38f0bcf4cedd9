//! Records the hero's moves as the checker reads them, so that they can be played.
//!
//! Each finished step leaves one node on a stack, for the step round it to take. The checker never
//! reads the tape, so nothing here has to be trusted for a proof.

use super::set::Set;
use crate::Game;

const MOST_BYTES: u64 = 4 << 30;

/// A column and a row, which may lie beyond the board.
pub type Spot = [i8; 2];
/// A place among the nodes.
pub type Id = u32;

const END: Id = 0;

pub enum Node {
    /// The hero has reached its aim, whatever it plays.
    End,
    Move(Spot, Id),
    Pass(Id),
    /// What follows is turned or mirrored by this symmetry.
    Image(u8, Id),
    /// The hero answers either cell with the other.
    Twins([Spot; 2], Id),
    /// The rival's last move is one that a far case serves.
    Distant(Id),
    Turn(Box<[Route]>),
    /// The hero stops these gaps, by taking the cell of most weight.
    Potential(Box<[Box<[Spot]>]>),
}

/// Where a move of the rival leads.
#[derive(Clone, Copy)]
pub enum Route {
    On(Spot, Id),
    /// The move is taken for one on the second cell, and the two change roles.
    Swap(Spot, Spot),
    Pass(Id),
    Otherwise(Id),
}

#[derive(Clone, Copy)]
pub enum Kept {
    Lemma,
    Plan,
}

/// By default it is off, and every call does nothing.
#[derive(Default)]
pub struct Tape {
    is_on: bool,
    width: usize,
    bytes: u64,
    pub nodes: Vec<Node>,
    /// In the end, one for each of the certificate's steps.
    pub stack: Vec<Id>,
    /// Of the turns that are still being read.
    routes: Vec<Route>,
    kept: [Vec<Id>; 2],
}

impl Tape {
    pub fn of(game: Game) -> Tape {
        Tape { is_on: true, width: game.width(), nodes: vec![Node::End], ..Tape::default() }
    }

    /// Whether it has stopped for want of memory.
    pub fn is_full(&self) -> bool {
        self.bytes > MOST_BYTES
    }

    #[inline]
    fn record(&mut self, write: impl FnOnce(&mut Tape)) {
        if self.is_on {
            write(self);
            self.is_on = !self.is_full();
        }
    }

    fn spot(&self, cell: usize) -> Spot {
        [(cell % self.width) as i8, (cell / self.width) as i8]
    }

    fn add(&mut self, node: Node) -> Id {
        self.bytes += size_of::<Node>() as u64;
        self.nodes.push(node);
        (self.nodes.len() - 1) as Id
    }

    fn push(&mut self, node: Node) {
        let id = self.add(node);
        self.stack.push(id);
    }

    fn pop(&mut self) -> Id {
        self.stack.pop().expect("each step leaves a node")
    }

    fn route(&mut self, route: Route) {
        self.bytes += size_of::<Route>() as u64;
        self.routes.push(route);
    }

    #[inline]
    fn wrap(&mut self, node: impl FnOnce(&Tape, Id) -> Node) {
        self.record(|tape| {
            let next = tape.pop();
            tape.push(node(tape, next));
        });
    }

    pub fn end(&mut self) {
        self.record(|tape| tape.stack.push(END));
    }

    /// This and the next three come before the step that has just been read.
    pub fn play(&mut self, cell: usize) {
        self.wrap(|tape, next| Node::Move(tape.spot(cell), next));
    }

    pub fn pass(&mut self) {
        self.wrap(|_, next| Node::Pass(next));
    }

    pub fn image(&mut self, symmetry: usize) {
        self.wrap(|_, next| Node::Image(symmetry as u8, next));
    }

    pub fn twins(&mut self, pair: [usize; 2]) {
        self.wrap(|tape, next| Node::Twins(pair.map(|cell| tape.spot(cell)), next));
    }

    pub fn keep(&mut self, kind: Kept) {
        self.record(|tape| tape.kept[kind as usize].extend(tape.stack.last()));
    }

    pub fn cite(&mut self, kind: Kept, number: usize) {
        self.record(|tape| tape.stack.push(tape.kept[kind as usize][number]));
    }

    pub fn potential<const N: usize>(&mut self, gaps: impl Iterator<Item = Set<N>>) {
        self.record(|tape| {
            let gaps: Box<[Box<[Spot]>]> =
                gaps.map(|gap| gap.cells().map(|cell| tape.spot(cell)).collect()).collect();
            tape.bytes += 3 * size_of_val(&*gaps) as u64;
            tape.push(Node::Potential(gaps));
        });
    }

    /// Begins a turn of the rival, which `end_turn` is to be given this for.
    pub fn begin_turn(&self) -> usize {
        self.routes.len()
    }

    /// The step that has just been read answers `cells`.
    pub fn case<const N: usize>(&mut self, cells: Set<N>) {
        self.record(|tape| {
            let next = tape.pop();
            cells.cells().for_each(|cell| tape.route(Route::On(tape.spot(cell), next)));
        });
    }

    /// It answers `cell`, or with `None` a pass, and `others`. The first such case of a turn is
    /// taken for every move that has no other, which spares listing them.
    pub fn shared_case<const N: usize>(
        &mut self,
        turn: usize,
        cell: Option<usize>,
        others: Set<N>,
    ) {
        self.record(|tape| {
            let next = tape.pop();
            tape.route(cell.map_or(Route::Pass(next), |cell| Route::On(tape.spot(cell), next)));
            match tape.routes[turn..].iter().any(|route| matches!(route, Route::Otherwise(_))) {
                true => {
                    others.cells().for_each(|cell| tape.route(Route::On(tape.spot(cell), next)))
                }
                false => tape.route(Route::Otherwise(next)),
            }
        });
    }

    /// It is a far case, which serves each of `spots` in the image that goes with it.
    pub fn far_case(&mut self, spots: &[(Spot, usize)]) {
        self.record(|tape| {
            let next = tape.pop();
            let next = tape.add(Node::Distant(next));
            let images: [Id; 8] =
                std::array::from_fn(|symmetry| tape.add(Node::Image(symmetry as u8, next)));
            spots
                .iter()
                .for_each(|&(spot, symmetry)| tape.route(Route::On(spot, images[symmetry])));
        });
    }

    pub fn swap(&mut self, cell: usize, better: usize) {
        self.record(|tape| tape.route(Route::Swap(tape.spot(cell), tape.spot(better))));
    }

    pub fn end_turn(&mut self, turn: usize) {
        self.record(|tape| {
            let routes = tape.routes.drain(turn..).collect();
            tape.push(Node::Turn(routes));
        });
    }
}
