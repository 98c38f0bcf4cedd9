//! What the deep prover has found for one hero: lemmas, and the costs of what is still open.
//!
//! A hash only suggests a lemma. The lemma holds its own stones, and is used only where they fit.

use std::io;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::plane;
use crate::evaluator::board::Point;
use crate::solver::bits::Bits;
use crate::solver::checkpoint::{Reader, Writer, require};
use crate::solver::zone::Zone;

/// A lemma's place in the store. It rests only on earlier ones.
pub type Id = u32;

/// A winning move of the hero, and the lemma that follows unless it makes five.
#[derive(Clone, Copy)]
pub struct Reply {
    point: u16,
    pub lemma: Option<Id>,
}

impl Reply {
    pub fn new(point: Point, lemma: Option<Id>) -> Reply {
        Reply { point: point as u16, lemma }
    }

    pub fn point(self) -> Point {
        self.point.into()
    }
}

/// A move of the rival, and how it is beaten.
pub type Case = (Point, Reply);

/// A proof that the hero wins with the rival to move.
#[derive(Clone)]
pub struct Lemma<const N: usize> {
    /// The hero's, then the rival's.
    pub stones: [Bits<N>; 2],
    pub zone: Zone<N>,
    /// Beats every legal move that has no case.
    pub pass: Reply,
    cases: Range<u32>,
    /// The number of lemmas in its tree.
    pub size: u32,
}

impl<const N: usize> Lemma<N> {
    /// Its zone on a board with `stones`, if that has only such further stones as it allows.
    #[inline]
    pub fn fit(&self, stones: [Bits<N>; 2]) -> Option<Zone<N>> {
        let extends = self.stones[0] == stones[0] && (self.stones[1] - stones[1]).is_empty();
        extends.then(|| self.zone.after_stones(stones[1] - self.stones[1]))?
    }
}

#[derive(Clone, Copy)]
pub enum Known {
    /// `work` is the logarithm of the positions searched for it.
    Open { cost: f32, work: u8 },
    /// The lemma for this position or, on the hero's turn, for the one after its move.
    Proved(Id),
}

#[derive(Default)]
pub struct Store<const N: usize> {
    lemmas: Vec<Lemma<N>>,
    cases: Vec<Case>,
    pub known: FxHashMap<u64, Known>,
    /// The last proof asked for, which the next is likely to resemble.
    pub latest: Option<Reply>,
    /// The cost of the position last searched, when that search was stopped.
    pub outlook: f32,
}

impl<const N: usize> Store<N> {
    #[inline]
    pub fn lemma(&self, id: Id) -> &Lemma<N> {
        &self.lemmas[id as usize]
    }

    #[inline]
    pub fn cases(&self, id: Id) -> &[Case] {
        let Range { start, end } = self.lemma(id).cases;
        &self.cases[start as usize..end as usize]
    }

    /// How lemma `id` meets a move on `point`.
    #[inline]
    pub fn reply(&self, id: Id, point: Point) -> Reply {
        let case = self.cases(id).iter().find(|case| case.0 == point);
        case.map_or(self.lemma(id).pass, |case| case.1)
    }

    #[inline]
    pub fn size(&self, reply: Reply) -> u32 {
        reply.lemma.map_or(0, |id| self.lemma(id).size)
    }

    pub fn add(&mut self, stones: [Bits<N>; 2], zone: Zone<N>, pass: Reply, cases: &[Case]) -> Id {
        let sizes = cases.iter().map(|case| self.size(case.1));
        let size = sizes.chain([1]).fold(self.size(pass), u32::saturating_add);
        let start = self.cases.len() as u32;
        self.cases.extend(cases);
        let cases = start..self.cases.len() as u32;
        self.lemmas.push(Lemma { stones, zone, pass, cases, size });
        self.lemmas.len() as Id - 1
    }

    /// With room for the map to double.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.lemmas[..]) + size_of_val(&self.cases[..]) + 56 * self.known.len()
    }

    fn work(&self, known: Known) -> u8 {
        match known {
            Known::Open { work, .. } => work,
            Known::Proved(id) => self.lemma(id).size.ilog2() as u8,
        }
    }

    /// Forgets whatever took less than 2<sup>`work`</sup> positions, unless more rests on it.
    pub fn forget_below(&mut self, work: u8) {
        let mut known = std::mem::take(&mut self.known);
        known.retain(|_, known| self.work(*known) >= work);
        known.shrink_to_fit();
        let proved = known.values().filter_map(|known| match *known {
            Known::Proved(id) => Some(id),
            Known::Open { .. } => None,
        });
        let uses = self.uses(proved);
        let mut new_ids = vec![0; uses.len()];
        let (mut lemmas, mut cases) = (0, 0);
        for id in (0..uses.len()).filter(|&id| uses[id] > 0) {
            let renumber =
                |reply: Reply| Reply { lemma: reply.lemma.map(|id| new_ids[id as usize]), ..reply };
            let lemma = self.lemmas[id].clone();
            let start = cases;
            for at in lemma.cases {
                let (point, reply) = self.cases[at as usize];
                self.cases[cases as usize] = (point, renumber(reply));
                cases += 1;
            }
            self.lemmas[lemmas] =
                Lemma { pass: renumber(lemma.pass), cases: start..cases, ..lemma };
            new_ids[id] = lemmas as Id;
            lemmas += 1;
        }
        self.lemmas.truncate(lemmas);
        self.cases.truncate(cases as usize);
        for known in known.values_mut() {
            if let Known::Proved(id) = known {
                *id = new_ids[*id as usize];
            }
        }
        self.known = known;
        self.latest = None;
    }

    /// How often each lemma is used by `roots` and all that they rest on, up to 255.
    pub fn uses(&self, roots: impl IntoIterator<Item = Id>) -> Vec<u8> {
        let mut uses = vec![0_u8; self.lemmas.len()];
        roots.into_iter().for_each(|id| uses[id as usize] = 1);
        for id in (0..uses.len()).rev() {
            if uses[id] > 0 {
                let replies = self.cases(id as Id).iter().map(|case| case.1);
                for used in replies.chain([self.lemmas[id].pass]).filter_map(|reply| reply.lemma) {
                    uses[used as usize] = uses[used as usize].saturating_add(1);
                }
            }
        }
        uses
    }

    /// Leaves out what is quick to find again.
    pub fn save(&mut self, file: &mut Writer, least_work: u8) -> io::Result<()> {
        self.forget_below(least_work);
        let pack = |point: Point, reply: Reply| {
            let lemma = reply.lemma.map_or(0, |id| u64::from(id) + 1);
            lemma << 32 | u64::from(reply.point) << 16 | point as u64
        };
        file.word(self.lemmas.len() as u64)?;
        for (lemma, id) in self.lemmas.iter().zip(0..) {
            file.sets(&lemma.stones)?;
            file.sets(&lemma.zone.0)?;
            file.word(pack(lemma.cases.len(), lemma.pass))?;
            self.cases(id).iter().try_for_each(|&(point, reply)| file.word(pack(point, reply)))?;
        }
        file.word(self.known.len() as u64)?;
        for (&hash, &known) in &self.known {
            file.word(hash)?;
            file.word(match known {
                Known::Open { cost, work } => {
                    (u64::from(work) + 1) << 32 | u64::from(cost.to_bits())
                }
                Known::Proved(id) => id.into(),
            })?;
        }
        Ok(())
    }

    /// `cells` are those of the board.
    pub fn load(file: &mut Reader, cells: Bits<N>) -> io::Result<Self> {
        let mut store = Store::default();
        let mut on_board = vec![false; 1 << 16];
        plane::points(cells).for_each(|point| on_board[point] = true);
        for id in 0..file.word()? {
            let stones = file.sets()?;
            let zone = Zone(file.sets()?);
            let mut unpack = || {
                let word = file.word()?;
                let reply = Reply {
                    point: (word >> 16) as u16,
                    lemma: ((word >> 32) as Id).checked_sub(1),
                };
                require(word >> 32 <= id && on_board[reply.point()])?;
                Ok((usize::from(word as u16), reply))
            };
            let (count, pass) = unpack()?;
            let cases: Vec<Case> = (0..count).map(|_| unpack()).collect::<io::Result<_>>()?;
            require(cases.iter().all(|case| on_board[case.0]) && (stones[0] - cells).is_empty())?;
            store.add(stones, zone, pass, &cases);
        }
        for _ in 0..file.word()? {
            let hash = file.word()?;
            let word = file.word()?;
            let known = match ((word >> 32) as u8).checked_sub(1) {
                Some(work) => Known::Open { cost: f32::from_bits(word as u32), work },
                None => {
                    require(word < store.lemmas.len() as u64).map(|()| Known::Proved(word as Id))?
                }
            };
            store.known.insert(hash, known);
        }
        Ok(store)
    }
}
