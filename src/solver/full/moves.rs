//! Which moves need searching.

use super::arena::Arena;
use super::fouls::Fouls;
use super::hypergraph::Hypergraph;
use super::role::Role::{self, Attacker, Defender};
use super::tuning::TUNINGS;
use crate::solver::bits::Bits;
use crate::solver::question::Method;

/// What the live shapes say about one free cell.
#[derive(Clone, Copy)]
pub struct Profile<const N: usize> {
    /// How much the shapes through it make it worth to the side to move, as a guess.
    pub merit: f32,
    /// The cells that lie on every shape through it, of either side.
    companions: Bits<N>,
    /// For each side, the cells that it would threaten to complete after playing this one.
    threats: [Bits<N>; 2],
}

pub struct Cells<const N: usize> {
    pub profiles: Vec<Profile<N>>,
    /// The free cells on some live shape.
    live: Bits<N>,
    /// For each side, the cells that would make a threat to complete a shape.
    pub forcing: [Bits<N>; 2],
    /// The cells that would leave the attacker two short of a shape.
    pressing: Bits<N>,
}

impl<const N: usize> Cells<N> {
    pub fn new(count: usize) -> Self {
        let live = Bits::EMPTY;
        let forcing = [Bits::EMPTY; 2];
        let pressing = Bits::EMPTY;
        let blank = Profile { merit: 0.0, companions: live, threats: forcing };
        Cells { profiles: vec![blank; count], live, forcing, pressing }
    }

    pub fn scan(&mut self, graph: &Hypergraph<N>) {
        let blank = Profile { merit: 0.0, companions: graph.node.free, threats: [Bits::EMPTY; 2] };
        self.profiles.fill(blank);
        self.live = Bits::EMPTY;
        self.forcing = [Bits::EMPTY; 2];
        self.pressing = Bits::EMPTY;
        for side in [Attacker, Defender] {
            for shape in &graph.shapes[side] {
                let gap = graph.gap(shape);
                let merit = TUNINGS[graph.mover].merit(side, shape.missing);
                self.live |= gap;
                self.forcing[side] |= gap.only_if(shape.missing == 2);
                self.pressing |= gap.only_if(shape.missing == 3 && side == Attacker);
                let threats = gap.only_if(shape.missing == 2);
                for cell in gap {
                    let profile = &mut self.profiles[cell];
                    profile.merit += merit;
                    profile.companions &= gap;
                    profile.threats[side] |= threats - Bits::only(cell);
                }
            }
        }
    }

    /// The cells on which `side` would make two threats at once.
    pub fn forks(&self, side: Role) -> impl Iterator<Item = usize> {
        let forcing = self.forcing[side].into_iter();
        forcing.filter(move |&cell| self.profiles[cell].threats[side].has_several())
    }

    /// The forks that win for `side` if it plays one on its next turn, with no threat against it
    /// and the fork unspoilt. Under renju it must be legal. The forks that this cannot vouch for are
    /// searched like any move.
    pub fn sure_forks(
        &self,
        side: Role,
        graph: &Hypergraph<N>,
        arena: &Arena<N>,
    ) -> impl Iterator<Item = usize> {
        let own = arena.fouls_of(graph.side_of(side));
        self.forks(side)
            .filter(move |&fork| own.is_none_or(|fouls| fouls.always_allow(graph.node, fork)))
    }

    /// One cell of each pair of twins: cells that lie on exactly the same shapes.
    ///
    /// Either side can answer a stone on one twin with the other, which kills those shapes and
    /// changes nothing else. So dropping the shapes keeps the value, though not the distance.
    pub fn twins(&self) -> Bits<N> {
        self.live.into_iter().filter(|&cell| self.twins_of(cell).next().is_some()).collect()
    }

    #[inline]
    pub fn twins_of(&self, cell: usize) -> impl Iterator<Item = usize> {
        let others = self.profiles[cell].companions - Bits::only(cell);
        others.into_iter().filter(move |&other| self.profiles[other].companions.has(cell))
    }

    /// The cells that `side` would threaten to complete after playing `cell`.
    pub fn threats_after(&self, cell: usize, side: Role) -> Bits<N> {
        self.profiles[cell].threats[side]
    }

    /// The free cells, less some that another cell is at least as good as.
    #[inline]
    pub fn undominated(&self, graph: &Hypergraph<N>) -> Bits<N> {
        match graph.monotone {
            // A stone on a dead cell is a pass, and a pass is never better than a stone.
            true => self.live - self.dominated(),
            false => graph.node.free,
        }
    }

    /// Moves that include a best one, for a position in which nobody has a threat.
    pub fn candidates(&self, graph: &Hypergraph<N>, arena: &Arena<N>, method: Method) -> Bits<N> {
        let mut moves = self.undominated(graph);
        moves &= self.fork_stoppers(graph, arena) | self.forcing[graph.mover];
        match (graph.mover, method) {
            (Attacker, Method::Vcf) => moves &= self.forcing[Attacker],
            (Attacker, Method::Threes) => moves &= self.forcing[Attacker] | self.pressing,
            (Attacker, _) if self.needs_a_threat(graph, arena) => {
                moves &= self.forcing[Attacker] | self.pressing
            }
            _ => {}
        }
        arena.legal_among(graph.node, moves)
    }

    /// Whether the attacker has at most three turns, and so none to spare for a move off its shapes.
    /// It would then have to win by a fork or a foul that is there already. Under renju any stone
    /// may bring that about; otherwise the search would have seen it.
    fn needs_a_threat(&self, graph: &Hypergraph<N>, arena: &Arena<N>) -> bool {
        let could_trap = |fouls: &Fouls<N>| {
            self.forcing[Attacker].into_iter().any(|cell| fouls.may_forbid(graph.node, cell))
        };
        graph.plies.is_some_and(|plies| plies <= 6)
            && self.forks(Attacker).next().is_none()
            && !arena.fouls_of(graph.side_of(Defender)).is_some_and(could_trap)
    }

    /// The cells whose shapes all pass through some other cell; of equals, all but the first.
    ///
    /// Whoever would play such a cell can play the other instead, and go on with the two cells'
    /// roles swapped. Each shape is then completed no later, or blocked no later.
    fn dominated(&self) -> Bits<N> {
        let is_dominated = |&cell: &usize| {
            let others = self.profiles[cell].companions - Bits::only(cell);
            others
                .into_iter()
                .any(|other| other < cell || !self.profiles[other].companions.has(cell))
        };
        self.live.into_iter().filter(is_dominated).collect()
    }

    /// The cells that spoil every fork. Any other move that makes no threat loses to one.
    pub fn fork_stoppers(&self, graph: &Hypergraph<N>, arena: &Arena<N>) -> Bits<N> {
        let waiter = !graph.mover;
        self.sure_forks(waiter, graph, arena).fold(graph.node.free, |stoppers, fork| {
            let threats = self.profiles[fork].threats[waiter];
            stoppers & (Bits::only(fork) | threats.only_if(threats.len() == 2))
        })
    }
}
