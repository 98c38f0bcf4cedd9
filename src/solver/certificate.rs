//! The words of a certificate, as `docs/certificates.md` has them.

use std::io::{self, BufWriter, Write};

use super::answer::Value;
use crate::{Cell, Position};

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
        is_unbounded: bool,
    ) -> io::Result<Text<'a>> {
        let mut out = BufWriter::with_capacity(1 << 16, out);
        let value = match value {
            Value::Win => "win",
            Value::Loss => "loss",
            _ => "draw",
        };
        let unbounded = if is_unbounded { "unbounded\n" } else { "" };
        writeln!(
            out,
            "inarow-certificate 2\ngame {}\n{unbounded}board {position}",
            position.game()
        )?;
        let after = if position.follows_pass() && position.to_move().is_some() {
            "-after-pass"
        } else {
            ""
        };
        writeln!(out, "to-move {}{after}\nvalue {value}", position.turn())?;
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
        if cell == Cell::PASS {
            return self.word("pass");
        }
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
        self.word("same")?;
        self.number(lemma)?;
        self.number(symmetry)
    }

    pub fn number(&mut self, number: usize) -> io::Result<()> {
        self.word(&number.to_string())
    }

    pub fn end(mut self) -> io::Result<()> {
        self.out.write_all(if self.column > 0 { b"\nqed\n" } else { b"qed\n" })?;
        self.out.flush()
    }
}
