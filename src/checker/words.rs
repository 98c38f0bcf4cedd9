//! A certificate as a stream of words.

use std::io::{BufReader, Bytes, Read};

use thiserror::Error;

use super::flaw::Flaw;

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
    pub(crate) flaw: Flaw,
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

    pub fn invalid(&self, flaw: Flaw) -> Invalid {
        Invalid { line: self.lines[0], reason: flaw.to_string(), flaw }
    }

    pub fn require(&self, holds: bool, otherwise: Flaw) -> Result<(), Invalid> {
        if holds { Ok(()) } else { Err(self.invalid(otherwise)) }
    }

    /// Leaves `word` empty at the end of the text.
    fn advance(&mut self) -> Result<(), Invalid> {
        self.word.clear();
        for _ in 0..2 * LONGEST_WORD {
            let byte = self
                .bytes
                .next()
                .transpose()
                .map_err(|error| self.invalid(Flaw::Unreadable(error.to_string())))?;
            let Some(byte) = byte else { return Ok(()) };
            self.lines[1] += u64::from(byte == b'\n');
            if !byte.is_ascii_whitespace() {
                self.lines[0] = self.lines[1];
                self.word.push(byte);
            } else if !self.word.is_empty() {
                return Ok(());
            }
        }
        Err(self.invalid(Flaw::LongWord))
    }

    pub fn next(&mut self) -> Result<&str, Invalid> {
        self.advance()?;
        self.require(!self.word.is_empty(), Flaw::CutOff)?;
        str::from_utf8(&self.word).map_err(|_| self.invalid(Flaw::NotText))
    }

    /// The next word as `read` understands it.
    pub fn read<T>(
        &mut self,
        otherwise: Flaw,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Invalid> {
        read(self.next()?).ok_or_else(|| self.invalid(otherwise))
    }

    pub fn expect(&mut self, word: &'static str) -> Result<(), Invalid> {
        self.read(Flaw::NoWord(word), |found| (found == word).then_some(()))
    }

    pub fn field<T>(
        &mut self,
        name: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Invalid> {
        self.expect(name)?;
        self.read(Flaw::BadField(name), read)
    }

    pub fn expect_end(&mut self) -> Result<(), Invalid> {
        self.advance()?;
        self.require(self.word.is_empty(), Flaw::AfterEnd)
    }
}
