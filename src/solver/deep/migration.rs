//! Reading a store from a checkpoint of version 1 or 2.
//!
//! These hold *lemmas*: trees of moves, the larger ones with the board on which they were proved.
//! Each becomes a sketch. Imitated on its own board, where its parts fit already, that gives a plan.

use std::io;

use rustc_hash::FxHashMap;

use super::known::{Finding, Known};
use super::mirror::Mirror;
use super::plan::{Case, Id, Plan, Reply};
use super::plane;
use super::state::{Allowance, Search};
use super::store::Store;
use crate::evaluator::board::{self, Point};
use crate::search::{Limits, SearchControl};
use crate::solver::bits::Bits;
use crate::solver::checkpoint::{Reader, require};
use crate::solver::question::{Method, Question};
use crate::{Position, Side};

// A case is one word. From the top: its lemma plus one in 32 bits, whether a word follows that is of
// no use here, a spare bit, the mirror in 3, the reply in 11, and the move in 16. In place of a
// move, the pass has the number of cases after it.
const HAS_EXTRA_WORD: u64 = 1 << 31;
const MIRROR_SHIFT: u32 = 27;

/// `store` must be empty. The file's search was by `method`.
pub fn load<const N: usize>(store: &Store<N>, file: &mut Reader, method: Method) -> io::Result<()> {
    let mut ids: Vec<Id> = Vec::new();
    // For each lemma that is proved again, its board's hash and the hero's stones.
    let mut boards = Vec::new();
    for _ in 0..file.word()? {
        let has_board = file.version() == 1 || file.word()? != 0;
        let stones = has_board
            .then(|| file.sets::<N, 6>())
            .transpose()?
            .map(|[hero, rival, ..]| [hero, rival]);
        let (count, pass) = load_case(store, file, &ids)?;
        let mut cases = vec![Case::new(0, pass)];
        for _ in 0..count {
            let (point, reply) = load_case(store, file, &ids)?;
            require(board::is_on(store.plane.game, point))?;
            cases.push(Case::new(point, reply));
        }
        let sketch = store.intern(Plan::Sketch(cases.into()));
        let proved = stones.and_then(|stones| prove_again(store, stones, sketch, method));
        ids.push(proved.map_or(sketch, |(id, _)| id));
        boards.push(proved.zip(stones).map(|((_, hash), [hero, _])| (hash, hero)));
    }
    let mut proofs = FxHashMap::default();
    for _ in 0..file.word()? {
        let (hash, word) = (file.word()?, file.word()?);
        match ((word >> 32) as u8).checked_sub(1) {
            // A threat once meant less than it does now, so what was then hopeless may not be.
            Some(_) if method != Method::Full => {}
            Some(work) => {
                store.note(hash, Known::of_work(Finding::Costs(f32::from_bits(word as u32)), work))
            }
            None => _ = proofs.insert(hash, word as usize),
        }
    }
    for (hash, lemma) in proofs {
        let Some((after, stones)) = *boards.get(lemma).ok_or(io::ErrorKind::InvalidData)? else {
            continue;
        };
        let mut points = plane::points(stones);
        let point = points.find(|&point| {
            board::hash_after_stone(after, point, store.plane.hero as usize) == hash
        });
        if point.is_some() || hash == after {
            let finding = Finding::Proved(Reply::new(point.unwrap_or(0), ids[lemma]));
            store.note(method.key(hash), Known { finding, spent: store.size(ids[lemma]) });
        }
    }
    Ok(())
}

/// The move, or for a pass the number of cases, and the reply.
fn load_case<const N: usize>(
    store: &Store<N>,
    file: &mut Reader,
    ids: &[Id],
) -> io::Result<(Point, Reply)> {
    let word = file.word()?;
    if word & HAS_EXTRA_WORD != 0 {
        file.word()?;
    }
    let game = store.plane.game;
    let point = (word >> 16) as Point % (1 << 11);
    let mirror = Mirror::all(game)
        .nth((word >> MIRROR_SHIFT) as usize % 8)
        .filter(|_| board::is_on(game, point));
    let next = match ((word >> 32) as usize).checked_sub(1) {
        Some(lemma) => ids.get(lemma).copied(),
        None => Some(Id::NONE),
    };
    let (mirror, next) = mirror.zip(next).ok_or(io::ErrorKind::InvalidData)?;
    Ok((word as u16 as Point, Reply::new(point, image(store, next, mirror))))
}

/// A sketch is turned move by move, since it must still be imitated.
fn image<const N: usize>(store: &Store<N>, id: Id, mirror: Mirror) -> Id {
    let turned = |point| if point == 0 { 0 } else { mirror.point(store.plane.game, point) };
    let case = |case: &Case| {
        let next = image(store, case.reply.next, mirror);
        Case::new(turned(case.point()), Reply::new(turned(case.reply.point()), next))
    };
    match store.plan(id).filter(|_| mirror != Mirror::NONE) {
        None => id,
        Some(Plan::Sketch(cases)) => store.intern(Plan::Sketch(cases.iter().map(case).collect())),
        Some(_) => store.intern(Plan::Image(id, mirror)),
    }
}

/// The plan for the board with the hero's and the rival's `stones`, and that board's hash.
fn prove_again<const N: usize>(
    store: &Store<N>,
    stones: [Bits<N>; 2],
    sketch: Id,
    method: Method,
) -> Option<(Id, u64)> {
    let (game, hero) = (store.plane.game, store.plane.hero);
    let stone = |cell| {
        Side::BOTH
            .into_iter()
            .find(|&side| plane::has(&stones[usize::from(side != hero)], board::point(cell)))
    };
    let position = Position::set_up(game, &Vec::from_iter(game.cells().map(stone)), !hero).ok();
    let position = position.filter(|position| position.to_move() == Some(!hero))?;
    let limits = Limits::new();
    let control = SearchControl::new(&limits);
    let allowance = Allowance { nodes: u64::MAX, bytes: usize::MAX };
    let mut search = Search::new(
        Question::new(&position, hero).by(method),
        Default::default(),
        store,
        allowance,
        &control,
    );
    Some((search.lose_like(sketch)?, search.board.hash))
}
