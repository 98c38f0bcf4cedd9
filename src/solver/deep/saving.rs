//! A store as part of a checkpoint: its plans in order, and then what is known of positions.

use std::io;

use super::known::{Finding, Known};
use super::mirror::Mirror;
use super::need::{Contents, Need};
use super::plan::{Case, Id, Plan, Reply};
use super::ruling::Ruling;
use super::store::Store;
use crate::evaluator::board::{self, Point};
use crate::solver::checkpoint::{Reader, Writer, require};

/// The need of a plan is saved too if it took at least two to the power of this many positions.
/// Without any, the first look at a proof would work out the needs of all its parts.
const LEAST_WORK_FOR_A_NEED: u8 = 11;

// The first word of a plan is one of these, whether a need follows, and a count or a name.
const TURN: u64 = 0;
const IMAGE: u64 = 1;
const RULING: u64 = 2;
const HAS_NEED: u64 = 4;

// The word of a position has one of these above its work, unless it is a cost.
const PROVED: u64 = 1 << 8;
const REHEARSED: u64 = 1 << 9;

/// Leaves out the positions that took fewer than 2<sup>`least_work`</sup>.
pub fn save<const N: usize>(
    store: &mut Store<N>,
    file: &mut Writer,
    least_work: u8,
) -> io::Result<()> {
    let roots = store.roots(least_work);
    let uses = store.uses(roots);
    let mut is_large = vec![false; uses.len()];
    store
        .roots(LEAST_WORK_FOR_A_NEED)
        .into_iter()
        .flat_map(Reply::places)
        .for_each(|place| is_large[place] = true);
    let places = Vec::from_iter((0..uses.len()).filter(|&place| uses[place] > 0));
    let mut new_ids = vec![Id::NONE; uses.len()];
    places.iter().enumerate().for_each(|(new, &place)| new_ids[place] = Id::at(new));
    let new_id = |id: Id| u64::from(id.place().map_or(id, |place| new_ids[place]).0);
    let save_reply = |head: u64, reply: Reply, file: &mut Writer| {
        let has_ruling = reply.ruling != Id::NONE;
        file.word(
            new_id(reply.next) << 32
                | (reply.point() as u64) << 17
                | u64::from(has_ruling) << 16
                | head,
        )?;
        if has_ruling { file.word(new_id(reply.ruling)) } else { Ok(()) }
    };

    file.word(places.len() as u64)?;
    for place in places {
        let entry = &store.entries[place];
        let need = entry.need.get().and_then(Option::as_deref).filter(|_| is_large[place]);
        let flag = if need.is_some() { HAS_NEED } else { 0 };
        match &entry.plan {
            Plan::Turn(cases) | Plan::Sketch(cases) | Plan::Far(cases) => {
                file.word((cases.len() as u64) << 8 | flag | TURN)?;
                cases
                    .iter()
                    .try_for_each(|case| save_reply(case.point() as u64, case.reply, file))?;
            }
            &Plan::Image(id, mirror) => {
                file.word(new_id(id) << 16 | u64::from(mirror.0) << 8 | flag | IMAGE)?
            }
            Plan::Ruling(ruling) => {
                file.word((ruling.point as u64) << 8 | flag | RULING)?;
                file.sets(&ruling.stones)?;
            }
        }
        if let Some(Need { contents: Contents { no_hero, no_rival, not_free }, crowded }) = need {
            file.sets(&[*no_hero, *no_rival, *not_free])?;
            file.sets(crowded.as_flattened())?;
        }
    }
    let all = store.known.parts().flat_map(|part| part.iter());
    let known = Vec::from_iter(all.filter(|(_, known)| known.work() >= least_work));
    file.word(known.len() as u64)?;
    for (&hash, known) in known {
        file.word(hash)?;
        let work = known.work();
        match known.finding {
            Finding::Costs(cost) => file.word(u64::from(cost.to_bits()) << 32 | u64::from(work))?,
            Finding::Rehearsed => file.word(REHEARSED | u64::from(work))?,
            Finding::Proved(reply) => save_reply(PROVED | u64::from(work), reply, file)?,
        }
    }
    Ok(())
}

/// `store` must be empty.
pub fn load<const N: usize>(store: &mut Store<N>, file: &mut Reader) -> io::Result<()> {
    let game = store.plane.game;
    for _ in 0..file.word()? {
        let word = file.word()?;
        let plan = match word & 3 {
            TURN => {
                let case = |at| {
                    let word = file.word()?;
                    let point = word as u16 as Point;
                    let reply = load_reply(store, word, file)?;
                    require(if at == 0 {
                        point == 0 && !reply.is_foul()
                    } else {
                        board::is_on(game, point)
                    })?;
                    Ok(Case::new(point, reply))
                };
                require(word >> 8 > 0)?;
                Plan::Turn((0..word >> 8).map(case).collect::<io::Result<_>>()?)
            }
            IMAGE => {
                let mirror = Mirror::all(game).nth((word >> 8) as u8 as usize);
                Plan::Image(checked(store, word >> 16)?, mirror.ok_or(io::ErrorKind::InvalidData)?)
            }
            _ => {
                let ruling = Ruling { point: (word >> 8) as Point, stones: file.sets()? };
                require(
                    board::is_on(game, ruling.point)
                        && ((ruling.stones[0] | ruling.stones[1]) - store.plane.cells).is_empty(),
                )?;
                Plan::Ruling(Box::new(ruling))
            }
        };
        let mut need = None;
        if word & HAS_NEED != 0 {
            let [no_hero, no_rival, not_free] = file.sets()?;
            let crowded = [file.sets()?, file.sets()?, file.sets()?, file.sets()?];
            need = Some(Box::new(Need {
                contents: Contents { no_hero, no_rival, not_free },
                crowded,
            }));
        }
        store.append(plan, need);
    }
    for _ in 0..file.word()? {
        let (hash, word) = (file.word()?, file.word()?);
        let finding = match word & (PROVED | REHEARSED) {
            0 => Finding::Costs(f32::from_bits((word >> 32) as u32)),
            REHEARSED => Finding::Rehearsed,
            _ => Finding::Proved(load_reply(store, word, file)?),
        };
        store.note(hash, Known::of_work(finding, word as u8));
    }
    Ok(())
}

fn load_reply<const N: usize>(store: &Store<N>, word: u64, file: &mut Reader) -> io::Result<Reply> {
    let point = (word as u32 >> 17) as Point;
    require(point == 0 || board::is_on(store.plane.game, point))?;
    let mut reply = Reply::new(point, checked(store, word >> 32)?);
    if word >> 16 & 1 != 0 {
        reply.ruling = checked(store, file.word()?)?;
    }
    Ok(reply)
}

/// The id of nothing, of a five on the board, or of an earlier plan.
fn checked<const N: usize>(store: &Store<N>, word: u64) -> io::Result<Id> {
    let id = Id(word as u32);
    let exists = id.place().map_or_else(
        |window| id == Id::NONE || store.plane.contains(window),
        |place| place < store.entries.count(),
    );
    require(exists).map(|()| id)
}
