//! Reading lines from people and pipes, in bounded memory.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytes;
use inarow::app::lang::Lang;

/// Several times the longest move list of a 26x26 game, even in full-width characters.
const LONGEST_LINE: usize = 64 << 10;
/// A line this long is taken to be endless, and ends the input.
const ENDLESS_LINE: usize = 16 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadLine {
    /// With what could be read of it.
    NotUtf8(String),
    TooLong,
}

impl BadLine {
    pub fn message(&self, lang: Lang) -> String {
        match self {
            BadLine::NotUtf8(_) => tr!(lang, NotUtf8),
            BadLine::TooLong => tr!(lang, InputLineTooLong, longest_line = LONGEST_LINE),
        }
    }
}

/// Lines ended by LF, CRLF or CR, in UTF-8 or, after its byte-order mark, UTF-16.
pub struct Lines {
    reader: Box<dyn BufRead + Send>,
    is_started: bool,
    after_cr: bool,
    /// A terminal reports the end of input only once.
    has_ended: bool,
    /// The rest of an overlong line is still to come.
    is_skipping: bool,
}

impl Lines {
    pub fn new(source: impl Read + Send + 'static) -> Lines {
        let reader = Box::new(BufReader::new(source));
        Lines { reader, is_started: false, after_cr: false, has_ended: false, is_skipping: false }
    }

    /// The next line without its ending, or `None` at the end of the input.
    pub fn read(&mut self) -> io::Result<Option<Result<String, BadLine>>> {
        // The decoder waits for three bytes, so it would stall a prompt that is answered in two.
        if !std::mem::replace(&mut self.is_started, true)
            && matches!(self.peek()?, [0xfe | 0xff, ..])
        {
            let raw = std::mem::replace(&mut self.reader, Box::new(io::empty()));
            self.reader = Box::new(BufReader::new(DecodeReaderBytes::new(raw)));
        }
        if std::mem::take(&mut self.is_skipping)
            && self.read_bytes(ENDLESS_LINE)?.is_some_and(|rest| rest.len() > ENDLESS_LINE)
        {
            let message = format!("a line has no end within {} MB", ENDLESS_LINE >> 20);
            return Err(io::Error::new(io::ErrorKind::InvalidData, message));
        }
        let Some(bytes) = self.read_bytes(LONGEST_LINE)? else { return Ok(None) };
        self.is_skipping = bytes.len() > LONGEST_LINE;
        if self.is_skipping {
            return Ok(Some(Err(BadLine::TooLong)));
        }
        let lossy = |bytes: &[u8]| BadLine::NotUtf8(String::from_utf8_lossy(bytes).into_owned());
        Ok(Some(String::from_utf8(bytes).map_err(|error| lossy(error.as_bytes()))))
    }

    /// Reads to the end of the line, or to one byte past `limit`.
    fn read_bytes(&mut self, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        while bytes.len() <= limit {
            let Some(&byte) = self.peek()?.first() else {
                return Ok((!bytes.is_empty()).then_some(bytes));
            };
            self.reader.consume(1);
            let after_cr = std::mem::replace(&mut self.after_cr, byte == b'\r');
            match byte {
                b'\n' if after_cr => {}
                b'\n' | b'\r' => break,
                _ => bytes.push(byte),
            }
        }
        Ok(Some(bytes))
    }

    fn peek(&mut self) -> io::Result<&[u8]> {
        if self.has_ended {
            return Ok(&[]);
        }
        let waiting = self.reader.fill_buf()?;
        self.has_ended = waiting.is_empty();
        Ok(waiting)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_all(bytes: &[u8]) -> Vec<Result<String, BadLine>> {
        let mut lines = Lines::new(io::Cursor::new(bytes.to_vec()));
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
        let not_utf8 = BadLine::NotUtf8("\u{fffd}".into());
        assert_eq!(read_all(&bytes), [Err(not_utf8), Err(BadLine::TooLong), Ok("b2".into())]);
    }

    #[test]
    fn an_endless_line_ends_the_input() {
        let mut lines = Lines::new(io::repeat(b'a'));
        assert_eq!(lines.read().unwrap(), Some(Err(BadLine::TooLong)));
        assert!(lines.read().unwrap_err().to_string().contains("no end"));
    }
}
