//! What the deep prover has found for one hero: plans, and what is known of positions.
//!
//! Each plan is kept once, however many positions it wins. Its need follows from its moves alone, so
//! when memory is short that can be forgotten, and worked out again.

use std::hash::BuildHasher;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rustc_hash::FxBuildHasher;

use super::known::{Finding, Known, Shards};
use super::need::{Contents, Need, Stones};
use super::plan::{Id, Plan, Reply};
use super::plane::{self, Plane, Windows};
use crate::evaluator::board::Point;
use crate::solver::bits::Bits;
use crate::solver::question::Method;

/// What the allocator adds to a block.
const OVERHEAD: usize = 16;

pub struct Entry<const N: usize> {
    pub plan: Plan<N>,
    /// The turns in its tree, shared ones counted each time.
    size: u32,
    /// The narrowest that allows all its moves.
    method: Method,
    /// `None` within if it fits no board.
    pub need: OnceLock<Option<Box<Need<N>>>>,
}

pub struct Store<const N: usize> {
    pub plane: Plane<N>,
    pub entries: boxcar::Vec<Entry<N>>,
    by_hash: Shards<Id>,
    pub known: Shards<Known>,
    /// Of the plans, and of what only makes the search quicker.
    plan_bytes: AtomicUsize,
    spare_bytes: AtomicUsize,
    /// The last proof asked for, which the next is likely to resemble.
    pub latest: Option<Reply>,
    /// By threats and by any moves, the cost of the position last searched.
    outlooks: [f32; 2],
    /// How often the plans have been given new ids.
    pub numbering: u32,
}

impl<const N: usize> Store<N> {
    pub fn new(plane: Plane<N>) -> Self {
        Store {
            plane,
            entries: boxcar::Vec::new(),
            by_hash: Shards::new(),
            known: Shards::new(),
            plan_bytes: 0.into(),
            spare_bytes: 0.into(),
            latest: None,
            outlooks: [0.0; 2],
            numbering: 0,
        }
    }

    /// How dear the last search by `method` looked when it was stopped.
    pub fn outlook(&self, method: Method) -> f32 {
        self.outlooks[usize::from(method == Method::Full)]
    }

    pub fn set_outlook(&mut self, method: Method, cost: f32) {
        self.outlooks[usize::from(method == Method::Full)] = cost;
    }

    /// `None` for a five.
    #[inline]
    pub fn plan(&self, id: Id) -> Option<&Plan<N>> {
        Some(&self.entries[id.place().ok()?].plan)
    }

    /// How plan `id` meets a move on `point`, or with 0 a pass.
    #[inline]
    pub fn reply(&self, id: Id, point: Point) -> Option<Reply> {
        let cases = self.plan(id)?.cases();
        let case = cases.iter().find(|case| case.point() == point && !case.reply.is_foul());
        Some(case.or(cases.first())?.reply)
    }

    #[inline]
    pub fn size(&self, id: Id) -> u32 {
        id.place().map_or(0, |place| self.entries[place].size)
    }

    #[inline]
    pub fn method(&self, id: Id) -> Method {
        id.place().map_or(Method::Vcf, |place| self.entries[place].method)
    }

    /// The id of `plan`, which is added unless it is there.
    pub fn intern(&self, plan: Plan<N>) -> Id {
        let hash = FxBuildHasher.hash_one(&plan);
        let mut by_hash = self.by_hash.lock(hash);
        if let Some(&id) = by_hash.get(&hash).filter(|&&id| self.plan(id) == Some(&plan)) {
            return id;
        }
        let id = self.push(plan, OnceLock::new());
        by_hash.insert(hash, id);
        id
    }

    /// The same for plans that are known to differ, so that their order is kept.
    pub fn append(&mut self, plan: Plan<N>, need: Option<Box<Need<N>>>) -> Id {
        let hash = FxBuildHasher.hash_one(&plan);
        let bytes = need.as_ref().map_or(0, |_| Self::NEED_BYTES);
        *self.spare_bytes.get_mut() += bytes;
        let id = self.push(plan, need.map_or(OnceLock::new(), |need| Some(need).into()));
        self.by_hash.lock(hash).insert(hash, id);
        id
    }

    fn push(&self, plan: Plan<N>, need: OnceLock<Option<Box<Need<N>>>>) -> Id {
        let nexts = || plan.cases().iter().map(|case| case.reply.next);
        let (size, method) = match (&plan, nexts().next()) {
            (&Plan::Image(id, _), _) => (self.size(id), self.method(id)),
            (_, None) => (0, Method::Vcf),
            (_, Some(after_pass)) => {
                let own = match self.method(after_pass) {
                    _ if after_pass.place().is_err() => Method::Vcf,
                    Method::Vcf => Method::Vct,
                    _ => Method::Full,
                };
                let size = nexts().map(|id| self.size(id)).fold(1, u32::saturating_add);
                (size, nexts().map(|id| self.method(id)).fold(own, Method::max))
            }
        };
        let body = if let Plan::Ruling(ruling) = &plan {
            size_of_val(&**ruling)
        } else {
            size_of_val(plan.cases())
        };
        let bytes = size_of::<Entry<N>>() * 3 / 2 + Shards::<Id>::ENTRY_BYTES + body + OVERHEAD;
        self.plan_bytes.fetch_add(bytes, Relaxed);
        Id::at(self.entries.push(Entry { plan, size, method, need }))
    }

    const NEED_BYTES: usize = size_of::<Need<N>>() + OVERHEAD;

    /// `None` if the plan at `place` fits no board.
    #[inline]
    fn need(&self, place: usize) -> Option<&Need<N>> {
        let entry = &self.entries[place];
        entry.need.get_or_init(|| self.work_out(&entry.plan)).as_deref()
    }

    #[inline(never)]
    fn work_out(&self, plan: &Plan<N>) -> Option<Box<Need<N>>> {
        let plane = &self.plane;
        let need = match plan {
            Plan::Sketch(_) | Plan::Far(_) => return None,
            Plan::Image(id, mirror) => self.need(id.place().ok()?)?.image(plane, *mirror),
            Plan::Ruling(ruling) => Need::of(ruling.need(plane)?),
            Plan::Turn(cases) => {
                let mut need = Need::of(Contents::default());
                for case in cases {
                    let (contents, crowded) = self.need_before(case.reply)?;
                    if case.point() == 0 {
                        need.contents.join(&contents);
                        need.join_pass(plane, cases[1..].iter().map(|case| case.point()), &crowded);
                    } else {
                        need.contents.join(&contents.before(case.point()));
                        need.join_case(plane, case.point(), &crowded);
                    }
                }
                need
            }
        };
        self.spare_bytes.fetch_add(Self::NEED_BYTES, Relaxed);
        Some(Box::new(need))
    }

    /// What `reply` needs on the hero's turn, with the crowded windows for up to four stones.
    #[inline]
    fn need_before(&self, reply: Reply) -> Option<(Contents<N>, [Windows<N>; 5])> {
        let (mut contents, crowded) = match reply.next.place() {
            _ if reply.is_foul() => Default::default(),
            Err(window) => {
                (Contents::of_five(&self.plane, window).before(reply.point()), Default::default())
            }
            Ok(place) => {
                let need = self.need(place)?;
                (
                    need.contents.before(reply.point()),
                    need.crowded_before(&self.plane, reply.point()),
                )
            }
        };
        if let Ok(place) = reply.ruling.place() {
            contents.join(&self.need(place)?.contents);
        }
        Some((contents, crowded))
    }

    /// Whether the rival, to move, loses by plan `id`. With a ruling, whether that holds.
    #[inline]
    pub fn fits(&self, id: Id, stones: &Stones<N>) -> bool {
        let Some(need) = id.place().ok().and_then(|place| self.need(place)) else { return false };
        need.contents.are_met(stones.hero, stones.rival, stones.free)
            && (matches!(self.plan(id), Some(Plan::Ruling(_)))
                || stones.leave_room(need, &Default::default()))
    }

    /// Whether plan `id` wins once the hero has a stone on `point`, which must be free.
    #[inline]
    pub fn fits_after(&self, point: Point, id: Id, stones: &Stones<N>) -> bool {
        let cell = plane::only(point);
        let are_met = |contents: &Contents<N>| {
            contents.are_met(stones.hero | cell, stones.rival, stones.free - cell)
        };
        match id.place() {
            Err(_) if id == Id::NONE => false,
            Err(window) => are_met(&Contents::of_five(&self.plane, window)),
            Ok(place) => self.need(place).is_some_and(|need| {
                are_met(&need.contents) && stones.leave_room(need, &self.plane.reach(point).within)
            }),
        }
    }

    /// Whether the hero, to move, wins by `reply`.
    #[inline]
    pub fn wins_by(&self, reply: Reply, stones: &Stones<N>) -> bool {
        !reply.is_foul()
            && plane::has(&stones.free, reply.point())
            && self.fits_after(reply.point(), reply.next, stones)
            && (reply.ruling == Id::NONE || self.fits(reply.ruling, stones))
    }

    /// The rival's moves after which `reply`, which now wins, might not.
    pub fn zone(&self, reply: Reply, stones: &Stones<N>) -> Bits<N> {
        if reply.next.place().is_err() {
            return plane::only(reply.point());
        }
        let (contents, crowded) = self.need_before(reply).expect("it fits this board");
        (contents.no_rival | self.plane.cells_of(&stones.tight(&crowded))) & stones.free
    }

    #[inline]
    pub fn recall(&self, hash: u64) -> Option<Finding> {
        self.known.lock(hash).get(&hash).map(|known| known.finding)
    }

    /// Only a proof replaces a proof, which another thread may just have found.
    pub fn note(&self, hash: u64, new: Known) {
        let mut known = self.known.lock(hash);
        let old = known.entry(hash).or_insert_with(|| {
            self.spare_bytes.fetch_add(Shards::<Known>::ENTRY_BYTES, Relaxed);
            Known { spent: 0, ..new }
        });
        if old.finding.proof().is_none() || new.finding.proof().is_some() {
            *old = Known { spent: old.spent.saturating_add(new.spent), ..new };
        }
    }

    /// The positions that the one with `hash` has taken so far.
    #[inline]
    pub fn spent(&self, hash: u64) -> u32 {
        self.known.lock(hash).get(&hash).map_or(0, |known| known.spent)
    }

    /// Counts a search that was broken off, and so has found nothing.
    pub fn spend(&self, hash: u64, nodes: u32) {
        if let Some(known) = self.known.lock(hash).get_mut(&hash) {
            known.spent = known.spent.saturating_add(nodes);
        }
    }

    pub fn bytes(&self) -> usize {
        self.plan_bytes.load(Relaxed) + self.spare_bytes.load(Relaxed)
    }

    /// The proofs of the positions that took at least 2<sup>`work`</sup> positions.
    pub fn roots(&mut self, work: u8) -> Vec<Reply> {
        let all = self.known.parts().flat_map(|part| part.values());
        all.filter(|known| known.work() >= work).filter_map(|known| known.finding.proof()).collect()
    }

    /// How often each plan is used by `roots` and all that they rest on, up to 255.
    pub fn uses(&self, roots: impl IntoIterator<Item = Reply>) -> Vec<u8> {
        let mut uses = vec![0_u8; self.entries.count()];
        roots.into_iter().flat_map(Reply::places).for_each(|place| uses[place] = 1);
        for place in (0..uses.len()).rev() {
            if uses[place] > 0 {
                self.entries[place]
                    .plan
                    .places()
                    .for_each(|used| uses[used] = uses[used].saturating_add(1));
            }
        }
        uses
    }

    /// Forgets the positions that took less than 2<sup>`work`</sup> positions, the plans that only
    /// they rest on, and the needs of all plans but those of the other positions.
    pub fn forget_below(&mut self, work: u8) {
        let roots = self.roots(work);
        let uses = self.uses(roots.iter().copied());
        let mut is_root = vec![false; uses.len()];
        roots.into_iter().flat_map(Reply::places).for_each(|place| is_root[place] = true);
        self.by_hash = Shards::new();
        self.numbering += 1;
        (self.plan_bytes, self.spare_bytes, self.latest) = Default::default();
        let mut new_ids = vec![Id::NONE; uses.len()];
        let entries = std::mem::take(&mut self.entries).into_iter().enumerate();
        for (place, Entry { mut plan, need, .. }) in entries.filter(|&(place, _)| uses[place] > 0) {
            plan.renumber(|id| id.place().map_or(id, |place| new_ids[place]));
            new_ids[place] =
                self.append(plan, need.into_inner().flatten().filter(|_| is_root[place]));
        }
        let new_id = |id: Id| id.place().map_or(id, |place| new_ids[place]);
        for part in self.known.parts() {
            part.retain(|_, known| known.work() >= work);
            part.shrink_to_fit();
            *self.spare_bytes.get_mut() += part.len() * Shards::<Known>::ENTRY_BYTES;
            for known in part.values_mut() {
                if let Finding::Proved(reply) = &mut known.finding {
                    (reply.next, reply.ruling) = (new_id(reply.next), new_id(reply.ruling));
                }
            }
        }
    }
}
