//! Writing a finished plan as a certificate.

use std::io;

use super::plan::{Case, Id, Plan, Reply};
use super::plane;
use super::store::Store;
use crate::Position;
use crate::evaluator::board;
use crate::solver::certificate::{Text, contradiction};

/// On the rival's turn only the plan of `proof` counts.
pub fn certify<const N: usize>(
    store: &Store<N>,
    position: &Position,
    proof: Reply,
    text: &mut Text,
) -> io::Result<()> {
    if position.turn() == store.plane.hero {
        text.cell(board::cell(proof.point()))?;
        if position.after(board::cell(proof.point())).to_move().is_none() {
            return Ok(());
        }
    }
    let uses = store.uses([proof]);
    Certifier { store, numbers: vec![None; uses.len()], uses, kept: 0, text }.step(proof.next)
}

struct Certifier<'a, 'out, const N: usize> {
    store: &'a Store<N>,
    uses: Vec<u8>,
    /// For each plan that the certificate has kept, its number there.
    numbers: Vec<Option<u32>>,
    kept: u32,
    text: &'a mut Text<'out>,
}

impl<const N: usize> Certifier<'_, '_, N> {
    /// The rival is to move on a known board.
    fn step(&mut self, id: Id) -> io::Result<()> {
        let Some(Plan::Far(cases)) = self.store.plan(id) else {
            self.text.word("plan")?;
            return self.plan(id);
        };
        self.text.word("(")?;
        for case in cases {
            if case.point() == 0 {
                self.text.word("far")?;
                self.text.cell(board::cell(case.reply.point()))?;
                self.turn(
                    self.store.plan(case.reply.next).ok_or_else(contradiction)?.cases(),
                    false,
                )?;
            } else {
                self.text.cell(board::cell(case.point()))?;
                self.text.cell(board::cell(case.reply.point()))?;
                self.step(case.reply.next)?;
            }
        }
        self.text.word(")")
    }

    fn plan(&mut self, id: Id) -> io::Result<()> {
        let place = match id.place() {
            Ok(place) => place,
            Err(window) => {
                self.text.word("five")?;
                let ends = window.ends(self.store.plane.game);
                return ends.into_iter().try_for_each(|end| self.text.cell(board::cell(end)));
            }
        };
        if let Some(number) = self.numbers[place] {
            return self.text.number(number as usize);
        }
        let cases = match &self.store.entries[place].plan {
            Plan::Turn(cases) => cases,
            &Plan::Image(original, mirror) => {
                self.text.word("image")?;
                self.text.number(mirror.0.into())?;
                // An image is written each time, so it must not write its original again.
                original
                    .place()
                    .inspect(|&place| self.uses[place] = 2)
                    .map_err(|_| contradiction())?;
                return self.plan(original);
            }
            Plan::Sketch(_) | Plan::Far(_) | Plan::Ruling(_) => return Err(contradiction()),
        };
        let is_kept = self.uses[place] > 1;
        self.turn(cases, is_kept)?;
        if is_kept {
            self.numbers[place] = Some(self.kept);
            self.kept += 1;
        }
        Ok(())
    }

    fn turn(&mut self, cases: &[Case], is_kept: bool) -> io::Result<()> {
        self.text.word(if is_kept { "{" } else { "(" })?;
        self.text.word("pass")?;
        self.reply(cases[0].reply)?;
        let mut left = cases[1..].to_vec();
        while let Some(reply) = left.first().map(|case| case.reply) {
            for case in left.extract_if(.., |case| case.reply == reply) {
                self.text.cell(board::cell(case.point()))?;
            }
            self.text.word(":")?;
            self.reply(reply)?;
        }
        self.text.word(if is_kept { "}" } else { ")" })
    }

    fn reply(&mut self, reply: Reply) -> io::Result<()> {
        match reply.is_foul() {
            true => self.text.word("foul")?,
            false => self.text.cell(board::cell(reply.point()))?,
        }
        if let Some(Plan::Ruling(ruling)) = self.store.plan(reply.ruling) {
            for (sign, stones) in ["[", "/"].into_iter().zip(ruling.stones) {
                self.text.word(sign)?;
                plane::points(stones).try_for_each(|point| self.text.cell(board::cell(point)))?;
            }
            self.text.word("]")?;
        }
        if reply.is_foul() { Ok(()) } else { self.plan(reply.next) }
    }
}
