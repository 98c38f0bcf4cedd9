//! The words of a certificate, as `docs/certificates.md` has them, and the proofs of `misere`.

use std::io::{self, BufWriter, Write};

use rustc_hash::FxHashMap;

use super::Value;
use super::bits::Bits;
use crate::solver::full::node::Node;
use crate::solver::full::{Question, Search};
use crate::{Cell, Position, Side};

const LINE_LENGTH: usize = 100;

pub fn cancelled() -> io::Error {
    io::Error::new(io::ErrorKind::Interrupted, "the writing was cancelled")
}

pub fn contradiction() -> io::Error {
    io::Error::other("the solver could not repeat its own proof")
}

pub struct Text<'a> {
    out: BufWriter<&'a mut dyn Write>,
    column: usize,
    lemmas: usize,
}

impl<'a> Text<'a> {
    /// `value` must be known.
    pub fn begin(
        out: &'a mut dyn Write,
        position: &Position,
        value: Value,
    ) -> io::Result<Text<'a>> {
        let mut out = BufWriter::with_capacity(1 << 16, out);
        let value = match value {
            Value::Win => "win",
            Value::Loss => "loss",
            _ => "draw",
        };
        writeln!(out, "inarow-certificate 1\ngame {}\nboard {position}", position.game())?;
        writeln!(out, "to-move {}\nvalue {value}", position.next_side())?;
        Ok(Text { out, column: 0, lemmas: 0 })
    }

    #[inline]
    fn bytes(&mut self, word: &[u8]) -> io::Result<()> {
        if self.column > LINE_LENGTH {
            self.column = 0;
            self.out.write_all(b"\n")?;
        } else if self.column > 0 {
            self.out.write_all(b" ")?;
        }
        self.column += word.len() + 1;
        self.out.write_all(word)
    }

    pub fn word(&mut self, word: &str) -> io::Result<()> {
        self.bytes(word.as_bytes())
    }

    /// Most of a certificate is cells, so they are spelled without the formatter.
    pub fn cell(&mut self, cell: Cell) -> io::Result<()> {
        let column = b'a' + cell.column() as u8;
        match cell.row() as u8 + 1 {
            row @ ..10 => self.bytes(&[column, b'0' + row]),
            row => self.bytes(&[column, b'0' + row / 10, b'0' + row % 10]),
        }
    }

    /// Begins the rival's moves.
    pub fn open(&mut self, is_kept: bool) -> io::Result<()> {
        self.word(if is_kept { "{" } else { "(" })
    }

    /// Ends them, and gives their number as a lemma if they are kept.
    pub fn close(&mut self, is_kept: bool) -> io::Result<Option<usize>> {
        self.word(if is_kept { "}" } else { ")" })?;
        self.lemmas += usize::from(is_kept);
        Ok(is_kept.then(|| self.lemmas - 1))
    }

    pub fn same(&mut self, lemma: usize, symmetry: usize) -> io::Result<()> {
        self.word(&format!("same {lemma} {symmetry}"))
    }

    pub fn end(mut self) -> io::Result<()> {
        self.out.write_all(if self.column > 0 { b"\nqed\n" } else { b"qed\n" })?;
        self.out.flush()
    }
}

/// Writes the proof that `hero` gets its way in `question`, with every move of the rival.
pub fn certify_misere<const N: usize>(
    search: &Search<N>,
    question: Question<N>,
    hero: Side,
    text: &mut Text,
) -> io::Result<()> {
    Misere { search, attacker: question.attacker, hero, lemmas: FxHashMap::default(), text }
        .step(question.node)
}

struct Misere<'a, 'out, const N: usize> {
    search: &'a Search<'a, N>,
    attacker: Side,
    hero: Side,
    /// By their canonical stones: their numbers, and their stones as written.
    lemmas: FxHashMap<[Bits<N>; 2], (usize, [Bits<N>; 2])>,
    text: &'a mut Text<'out>,
}

impl<const N: usize> Misere<'_, '_, N> {
    fn step(&mut self, node: Node<N>) -> io::Result<()> {
        let arena = self.search.arena;
        self.search.control.check().map_err(|_| cancelled())?;
        if node.mover == self.hero {
            if node.free.is_empty() {
                return self.text.word("stuck");
            }
            let answer = self.search.ask(Question::ever(node, self.attacker), u64::MAX);
            let cell = answer.map_err(|_| cancelled())?.ok_or_else(contradiction)?;
            self.text.cell(arena.cells[cell])?;
            return self.step(node.after(cell));
        }
        let key = arena.canonical(node.stones);
        if let Some(&(number, stones)) = self.lemmas.get(&key) {
            return self
                .text
                .same(number, arena.place_of(arena.symmetry_between(stones, node.stones)));
        }
        self.text.open(true)?;
        for cell in node.free - arena.completing_cells(node, node.mover) {
            self.text.cell(arena.cells[cell])?;
            self.step(node.after(cell))?;
        }
        self.lemmas.extend(self.text.close(true)?.map(|number| (key, (number, node.stones))));
        Ok(())
    }
}
