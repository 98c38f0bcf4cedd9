//! A win in parts: one certificate for each reply to the winner's move, joined into one.
//!
//! Joining rewrites words and checks nothing, so the result is a proof only once it is verified.

use std::io::{self, BufRead, BufReader, Read, Write};

use super::answer::Value;
use super::certificate::Text;
use crate::{Cell, Position, Symmetry};

/// The replies that each need a proof, one of each set of mirror images, with the position after
/// each. A pass is among them where it is allowed. Those nearest the stones, which tend to take
/// longest, come first.
///
/// ```
/// use inarow::solver::{self, Limits, Solver};
/// use inarow::{Position, checker};
///
/// let start = Position::new("5x5-3".parse()?);
/// let after = Position::parse(start.game(), "c3", None)?;
/// let mut parts = Vec::new();
/// for (_, position) in solver::replies(&after) {
///     parts.push(Vec::new());
///     Solver::new().prove(&position, &Limits::new(), parts.last_mut().unwrap())?;
/// }
/// let mut whole = Vec::new();
/// solver::join(&start, "c3".parse()?, parts.iter().map(|part| Ok(&part[..])), &mut whole)?;
/// assert_eq!((parts.len(), checker::verify(&whole[..])?.position), (5, start));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn replies(position: &Position) -> Vec<(Cell, Position)> {
    if position.owes_pass() {
        return vec![(Cell::PASS, position.after(Cell::PASS))];
    }
    let symmetries = Vec::from_iter(position.symmetries());
    let is_first = |&cell: &Cell| symmetries.iter().all(|symmetry| symmetry.image(cell) >= cell);
    let mut cells = Vec::from_iter(position.legal_moves().filter(is_first));
    let stones =
        Vec::from_iter(position.game().cells().filter(|&cell| position.stone(cell).is_some()));
    let distance = |one: Cell, other: Cell| {
        one.column().abs_diff(other.column()).max(one.row().abs_diff(other.row()))
    };
    cells.sort_by_key(|&cell| stones.iter().map(|&stone| distance(cell, stone)).min());
    cells.extend(position.may_pass().then_some(Cell::PASS));
    cells.into_iter().map(|cell| (cell, position.after(cell))).collect()
}

/// Writes a certificate that the side to move wins by `first`. `parts` are the certificates of the
/// wins after its [`replies`], in that order, as a [`Solver`](super::Solver) or this function wrote them.
///
/// # Errors
/// If `first` is illegal, a part is missing or is no certificate of a win, or reading or writing fails.
pub fn join<Part: Read>(
    position: &Position,
    first: Cell,
    mut parts: impl Iterator<Item = io::Result<Part>>,
    mut certificate: impl Write,
) -> io::Result<()> {
    let mut start = position.clone();
    start.spell_out_pass();
    let mut after = start.clone();
    after.play(first).map_err(io::Error::other)?;
    let mut joiner =
        Joiner { text: Text::begin(&mut certificate, &start, Value::Win, false)?, kept: [0; 2] };
    joiner.text.cell(first)?;
    if after.to_move().is_some() {
        let own = Vec::from_iter(after.symmetries());
        joiner.text.word("(")?;
        for (reply, _) in replies(&after) {
            joiner.text.cell(reply)?;
            let head = joiner.copy(parts.next().ok_or_else(no_win)??)?;
            let mut answered = vec![Some(reply)];
            for (number, symmetry) in
                after.game().symmetries().enumerate().filter(|(_, it)| own.contains(it))
            {
                if !answered.contains(&symmetry.apply(reply)) {
                    answered.push(symmetry.apply(reply));
                    joiner.text.cell(symmetry.image(reply))?;
                    joiner.mirror(&head, number, symmetry)?;
                }
            }
        }
        joiner.text.word(")")?;
    }
    joiner.text.end()
}

fn no_win() -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, "a part is missing, or is no certificate of a win")
}

/// The two things that braces keep, which are numbered apart.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Lemma,
    Plan,
}

/// How a part begins, which is all that its mirror image has to repeat.
#[derive(Default)]
struct Head {
    /// The words before its first turn of the rival.
    words: Vec<String>,
    /// That turn, if it has one, and the number under which it is kept.
    turn: Option<(Kind, usize)>,
}

struct Joiner<'a> {
    text: Text<'a>,
    /// How many of each kind have been kept.
    kept: [usize; 2],
}

impl Joiner<'_> {
    /// Copies the steps of `part` with new numbers, and keeps its outermost turn.
    fn copy(&mut self, part: impl Read) -> io::Result<Head> {
        let mut lines = BufReader::new(part).lines();
        while lines.next().ok_or_else(no_win)?? != "value win" {}
        let (earlier, mut head, mut open) = (self.kept, Head::default(), Vec::new());
        // The kind of the next turn, and what the next numbers stand for: `None` for a symmetry.
        let (mut kind, mut numbers) = (Kind::Lemma, Vec::new());
        for line in lines {
            for word in line?.split_ascii_whitespace() {
                match word {
                    "qed" => return Ok(head),
                    "(" | "{" => {
                        let is_kept = word == "{" || open.is_empty();
                        self.text.word(if is_kept { "{" } else { "(" })?;
                        open.push((kind, is_kept));
                        continue;
                    }
                    ")" | "}" => {
                        let (closed, is_kept) = open.pop().ok_or_else(no_win)?;
                        self.text.word(if is_kept { "}" } else { ")" })?;
                        head.turn = Some((closed, self.kept[closed as usize]));
                        self.kept[closed as usize] += usize::from(is_kept);
                        kind = open.last().map_or(Kind::Lemma, |&(kind, _)| kind);
                        continue;
                    }
                    "plan" => kind = Kind::Plan,
                    "image" => numbers.push(None),
                    "same" => numbers.extend([None, Some(Kind::Lemma)]),
                    _ => {}
                }
                if open.is_empty() {
                    head.words.push(word.to_owned());
                }
                let Ok(number) = word.parse::<usize>() else {
                    self.text.word(word)?;
                    continue;
                };
                let cited = numbers.pop().unwrap_or(Some(Kind::Plan));
                self.text.number(
                    number.saturating_add(cited.map_or(0, |kind| earlier[kind as usize])),
                )?;
                if cited == Some(Kind::Plan) {
                    kind = open.last().map_or(Kind::Lemma, |&(kind, _)| kind);
                }
            }
        }
        Err(no_win())
    }

    /// Writes the image of the part that began with `head`.
    fn mirror(&mut self, head: &Head, number: usize, symmetry: Symmetry) -> io::Result<()> {
        for word in &head.words {
            match word.parse().ok().and_then(|cell| symmetry.apply(cell)) {
                Some(cell) => self.text.cell(cell)?,
                None => self.text.word(word)?,
            }
            if word == "plan" {
                self.text.word("image")?;
                self.text.number(number)?;
            }
        }
        match head.turn {
            Some((Kind::Lemma, lemma)) => self.text.same(lemma, number),
            Some((Kind::Plan, plan)) => self.text.number(plan),
            None => Ok(()),
        }
    }
}
