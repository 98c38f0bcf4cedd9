//! Reading lines from people and pipes, in bounded memory.

use std::io::{self, BufRead, Read};

/// Several times the longest move list of a 26x26 game, even in full-width characters.
pub const LONGEST_LINE: usize = 64 << 10;
/// A line this long is taken to be endless, and ends the input.
const ENDLESS_LINE: usize = 16 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadLine {
    NotUtf8,
    TooLong,
}

/// Lines ended by LF, CRLF or CR, in UTF-8 or, after its byte-order mark, UTF-16.
pub struct Lines<R> {
    reader: R,
    encoding: Option<Encoding>,
    /// What was read while looking for a byte-order mark.
    unread: Vec<u8>,
    after_cr: bool,
    /// A terminal reports the end of input only once.
    ended: bool,
    /// The rest of an overlong line is still to come.
    skipping: bool,
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R) -> Self {
        Lines {
            reader,
            encoding: None,
            unread: Vec::new(),
            after_cr: false,
            ended: false,
            skipping: false,
        }
    }

    /// The next line without its ending, or `None` at the end of the input.
    pub fn read(&mut self) -> io::Result<Option<Result<String, BadLine>>> {
        let encoding = self.encoding()?;
        if std::mem::take(&mut self.skipping)
            && self
                .read_units(encoding, ENDLESS_LINE)?
                .is_some_and(|rest| rest.len() > ENDLESS_LINE)
        {
            let message = format!("a line has no end within {} MB", ENDLESS_LINE >> 20);
            return Err(io::Error::new(io::ErrorKind::InvalidData, message));
        }
        let Some(units) = self.read_units(encoding, LONGEST_LINE)? else { return Ok(None) };
        self.skipping = units.len() > LONGEST_LINE;
        if self.skipping {
            return Ok(Some(Err(BadLine::TooLong)));
        }
        let line = match encoding {
            Encoding::Utf8 => {
                String::from_utf8(units.iter().map(|&unit| unit as u8).collect()).ok()
            }
            Encoding::Utf16(_) => String::from_utf16(&units).ok(),
        };
        Ok(Some(line.ok_or(BadLine::NotUtf8)))
    }

    /// Reads to the end of the line, or to one unit past `limit`.
    fn read_units(&mut self, encoding: Encoding, limit: usize) -> io::Result<Option<Vec<u16>>> {
        let mut units = Vec::new();
        while units.len() <= limit {
            let unit = match encoding {
                Encoding::Utf8 => self.byte()?.map(u16::from),
                Encoding::Utf16(join) => self.byte()?.zip(self.byte()?).map(|(a, b)| join([a, b])),
            };
            let after_cr = std::mem::replace(&mut self.after_cr, unit == Some(0x0d));
            match unit {
                None if units.is_empty() => return Ok(None),
                Some(0x0a) if after_cr => {}
                None | Some(0x0a | 0x0d) => break,
                Some(unit) => units.push(unit),
            }
        }
        Ok(Some(units))
    }

    fn encoding(&mut self) -> io::Result<Encoding> {
        if let Some(encoding) = self.encoding {
            return Ok(encoding);
        }
        let first = self.byte()?;
        let second = if matches!(first, Some(0xfe | 0xff)) { self.byte()? } else { None };
        let encoding = match (first, second) {
            (Some(0xff), Some(0xfe)) => Encoding::Utf16(u16::from_le_bytes),
            (Some(0xfe), Some(0xff)) => Encoding::Utf16(u16::from_be_bytes),
            _ => {
                self.unread.extend(second.into_iter().chain(first));
                Encoding::Utf8
            }
        };
        Ok(*self.encoding.insert(encoding))
    }

    fn byte(&mut self) -> io::Result<Option<u8>> {
        if self.ended || !self.unread.is_empty() {
            return Ok(self.unread.pop());
        }
        let byte = self.reader.by_ref().bytes().next().transpose()?;
        self.ended = byte.is_none();
        Ok(byte)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_all(bytes: &[u8]) -> Vec<Result<String, BadLine>> {
        let mut lines = Lines::new(bytes);
        std::iter::from_fn(|| lines.read().unwrap()).collect()
    }

    #[test]
    fn every_line_ending_and_encoding_gives_the_same_lines() {
        let expected = ["b2", "", "２，３"].map(|line| Ok(line.to_owned()));
        for text in ["b2\n\n２，３\n", "b2\r\n\r\n２，３\r\n", "b2\r\r２，３"] {
            assert_eq!(read_all(text.as_bytes()), expected);
            for split in [u16::to_le_bytes, u16::to_be_bytes] {
                let units = std::iter::once(0xfeff).chain(text.encode_utf16());
                assert_eq!(read_all(&units.flat_map(split).collect::<Vec<_>>()), expected);
            }
        }
    }

    #[test]
    fn a_bad_line_does_not_take_the_next_with_it() {
        let bytes = [b"\xff\n".as_slice(), &[b'a'; LONGEST_LINE + 1], b"\nb2"].concat();
        assert_eq!(
            read_all(&bytes),
            [Err(BadLine::NotUtf8), Err(BadLine::TooLong), Ok("b2".into())]
        );
    }

    #[test]
    fn an_endless_line_ends_the_input() {
        let mut lines = Lines::new(io::BufReader::new(io::repeat(b'a')));
        assert_eq!(lines.read().unwrap(), Some(Err(BadLine::TooLong)));
        assert!(lines.read().unwrap_err().to_string().contains("no end"));
    }
}
