//! A certificate as a stream of words.

use std::io::{ErrorKind, Read};

use super::flaw::Flaw;
use crate::Game;

/// The most steps inside each other: a little more than the longest game has stones.
pub const DEEPEST: usize = 700;
const MOST_KEPT_BYTES: u64 = 4 << 30;
/// A word and the space before it. The largest board takes less than half of this.
const LONGEST_WORD: usize = 1600;
const BUFFER: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq)]
pub enum Word {
    /// By its place in reading order.
    Cell(usize),
    Number(usize),
    /// A bracket, a colon or a slash.
    Sign(u8),
    Pass,
    As,
    Same,
    Without,
    Twins,
    Stuck,
    Plan,
    Far,
    Five,
    Image,
    Foul,
}

pub struct Words<'a> {
    reader: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    /// The part of the buffer that is yet to be read.
    start: usize,
    end: usize,
    is_exhausted: bool,
    /// Whether the reader itself says that it is cut off, as a decompressor can.
    pub is_cut_off: bool,
    /// Of the last word, from 1.
    pub line: u64,
}

impl<'a> Words<'a> {
    pub fn new(reader: impl Read + 'a) -> Words<'a> {
        let reader = Box::new(reader);
        Words {
            reader,
            buffer: vec![0; BUFFER],
            start: 0,
            end: 0,
            is_exhausted: false,
            is_cut_off: false,
            line: 1,
        }
    }

    /// Reads on until the buffer holds the longest word, or all that there is.
    #[cold]
    fn refill(&mut self) -> Result<(), Flaw> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        while self.end <= LONGEST_WORD && !self.is_exhausted {
            match self.reader.read(&mut self.buffer[self.end..]) {
                Ok(0) => self.is_exhausted = true,
                Ok(count) => self.end += count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) if error.kind() == ErrorKind::UnexpectedEof => {
                    self.is_cut_off = true;
                    return Err(Flaw::CutOff);
                }
                Err(error) => return Err(Flaw::Unreadable(error.to_string())),
            }
        }
        Ok(())
    }

    /// The next word, which is empty at the end of the text.
    #[inline]
    fn advance(&mut self) -> Result<&[u8], Flaw> {
        if self.end - self.start <= LONGEST_WORD && !self.is_exhausted {
            self.refill()?;
        }
        let text = &self.buffer[self.start..self.end.min(self.start + LONGEST_WORD + 1)];
        let (mut at, mut lines) = (0, 0);
        while let Some(&space) = text.get(at).filter(|byte| byte.is_ascii_whitespace()) {
            lines += u64::from(space == b'\n');
            at += 1;
        }
        let first = at;
        while text.get(at).is_some_and(|byte| !byte.is_ascii_whitespace()) {
            at += 1;
        }
        self.start += at;
        self.line += if at > first { lines } else { 0 };
        Flaw::LongWord.unless(at <= LONGEST_WORD).map(|()| &text[first..at])
    }

    #[inline]
    pub fn next(&mut self) -> Result<&[u8], Flaw> {
        let word = self.advance()?;
        Flaw::CutOff.unless(!word.is_empty()).map(|()| word)
    }

    /// The next word of the steps.
    #[inline]
    pub fn step(&mut self, game: Game) -> Result<Word, Flaw> {
        Ok(match self.next()? {
            &[sign @ (b'(' | b')' | b'{' | b'}' | b'[' | b']' | b':' | b'/')] => Word::Sign(sign),
            [letter @ b'a'..=b'z', row @ ..] if row.first().is_some_and(u8::is_ascii_digit) => {
                let column = usize::from(letter - b'a');
                let row = number(row)
                    .filter(|row| (1..=game.height()).contains(row) && column < game.width());
                Word::Cell((row.ok_or(Flaw::NoStep)? - 1) * game.width() + column)
            }
            b"pass" => Word::Pass,
            b"as" => Word::As,
            b"same" => Word::Same,
            b"without" => Word::Without,
            b"twins" => Word::Twins,
            b"stuck" => Word::Stuck,
            b"plan" => Word::Plan,
            b"far" => Word::Far,
            b"five" => Word::Five,
            b"image" => Word::Image,
            b"foul" => Word::Foul,
            other => Word::Number(number(other).ok_or(Flaw::NoStep)?),
        })
    }

    pub fn text(&mut self) -> Result<&str, Flaw> {
        str::from_utf8(self.next()?).map_err(|_| Flaw::NotText)
    }

    pub fn expect(&mut self, word: &'static str) -> Result<(), Flaw> {
        Flaw::NoWord(word).unless(self.text()? == word)
    }

    /// The word after `name`, as `read` understands it.
    pub fn field<T>(
        &mut self,
        name: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Flaw> {
        self.expect(name)?;
        read(self.text()?).ok_or(Flaw::BadField(name))
    }

    pub fn expect_end(&mut self) -> Result<(), Flaw> {
        Flaw::AfterEnd.unless(self.advance()?.is_empty())
    }
}

/// Decimal digits, with no sign and no leading zero.
#[inline]
pub fn number(word: &[u8]) -> Option<usize> {
    let digit = |number: usize, &byte: &u8| {
        number.checked_mul(10)?.checked_add(char::from(byte).to_digit(10)? as usize)
    };
    if matches!(word, [] | [b'0', _, ..]) { None } else { word.iter().try_fold(0, digit) }
}

/// Adds what a later word may cite, unless that takes too much memory.
pub fn keep<T>(kept: &mut Vec<T>, new: T) -> Result<(), Flaw> {
    let has_room = (size_of_val(&kept[..]) as u64) < MOST_KEPT_BYTES && kept.try_reserve(1).is_ok();
    Flaw::TooManyLemmas.unless(has_room).map(|()| kept.push(new))
}
