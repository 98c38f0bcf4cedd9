//! A certificate as a stream of words.

use std::io::{BufReader, Bytes, Read};

use thiserror::Error;

/// Enough for the largest board.
const LONGEST_WORD: usize = 800;

/// Why a certificate is refused.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("line {line}: {reason}")]
#[non_exhaustive]
pub struct Invalid {
    /// Counted from 1.
    pub line: u64,
    /// In English.
    pub reason: String,
}

pub struct Words<'a> {
    bytes: Bytes<BufReader<Box<dyn Read + 'a>>>,
    word: Vec<u8>,
    /// Of the last word, and of the next byte.
    lines: [u64; 2],
}

impl<'a> Words<'a> {
    pub fn new(reader: impl Read + 'a) -> Words<'a> {
        let reader: Box<dyn Read> = Box::new(reader);
        Words { bytes: BufReader::new(reader).bytes(), word: Vec::new(), lines: [1; 2] }
    }

    pub fn invalid(&self, reason: impl Into<String>) -> Invalid {
        Invalid { line: self.lines[0], reason: reason.into() }
    }

    pub fn require(&self, holds: bool, otherwise: &str) -> Result<(), Invalid> {
        if holds { Ok(()) } else { Err(self.invalid(otherwise)) }
    }

    /// Leaves `word` empty at the end of the text.
    fn advance(&mut self) -> Result<(), Invalid> {
        self.word.clear();
        for _ in 0..2 * LONGEST_WORD {
            let byte =
                self.bytes.next().transpose().map_err(|error| self.invalid(error.to_string()))?;
            let Some(byte) = byte else { return Ok(()) };
            self.lines[1] += u64::from(byte == b'\n');
            if !byte.is_ascii_whitespace() {
                self.lines[0] = self.lines[1];
                self.word.push(byte);
            } else if !self.word.is_empty() {
                return Ok(());
            }
        }
        Err(self.invalid("a word, or the space before it, is too long"))
    }

    pub fn next(&mut self) -> Result<&str, Invalid> {
        self.advance()?;
        self.require(!self.word.is_empty(), "the certificate is cut off")?;
        str::from_utf8(&self.word).map_err(|_| self.invalid("this is not text"))
    }

    /// The next word as `read` understands it.
    pub fn read<T>(
        &mut self,
        what: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Invalid> {
        read(self.next()?).ok_or_else(|| self.invalid(format!("expected {what}")))
    }

    pub fn expect(&mut self, word: &str) -> Result<(), Invalid> {
        self.read(word, |found| (found == word).then_some(()))
    }

    pub fn field<T>(
        &mut self,
        name: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Invalid> {
        self.expect(name)?;
        self.read(&format!("a valid {name}"), read)
    }

    pub fn expect_end(&mut self) -> Result<(), Invalid> {
        self.advance()?;
        self.require(self.word.is_empty(), "there is more after qed")
    }
}
