//! The bytes of a checkpoint: a line that names the format, little-endian words, and a CRC-32.

use std::io::{self, BufReader, BufWriter, Read, Write};

use crc32fast::Hasher;
use thiserror::Error;

use super::bits::Bits;

const NAME: &[u8] = b"inarow-checkpoint ";
/// A change to the tables' keys or to the hash of a board needs a new version.
const VERSION: u8 = 3;
/// Enough for the largest board.
const LONGEST_TEXT: u64 = 1000;

/// Why a checkpoint is refused.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum CheckpointError {
    /// It is some other file.
    #[error("this is not an inarow checkpoint")]
    Foreign,
    /// It has a later version of the format.
    #[error("this checkpoint needs a newer inarow")]
    TooNew,
    /// It was made for the position described.
    #[error("this checkpoint was made for another position: {0}")]
    OtherPosition(String),
    /// It is cut off or changed.
    #[error("this checkpoint is damaged")]
    Damaged,
    /// It could not be read.
    #[error(transparent)]
    Io(io::Error),
}

impl From<io::Error> for CheckpointError {
    fn from(error: io::Error) -> CheckpointError {
        match error.kind() {
            io::ErrorKind::InvalidData | io::ErrorKind::UnexpectedEof => CheckpointError::Damaged,
            _ => CheckpointError::Io(error),
        }
    }
}

pub fn require(is_sane: bool) -> io::Result<()> {
    if is_sane { Ok(()) } else { Err(io::ErrorKind::InvalidData.into()) }
}

pub struct Writer<'a> {
    out: BufWriter<&'a mut dyn Write>,
    checksum: Hasher,
}

impl<'a> Writer<'a> {
    pub fn begin(out: &'a mut dyn Write) -> io::Result<Writer<'a>> {
        let mut out = BufWriter::with_capacity(1 << 16, out);
        out.write_all(&[NAME, &[b'0' + VERSION, b'\n']].concat())?;
        Ok(Writer { out, checksum: Hasher::new() })
    }

    fn bytes(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.checksum.update(bytes);
        self.out.write_all(bytes)
    }

    pub fn word(&mut self, word: u64) -> io::Result<()> {
        self.bytes(&word.to_le_bytes())
    }

    pub fn sets<const N: usize>(&mut self, sets: &[Bits<N>]) -> io::Result<()> {
        sets.iter().try_for_each(|set| self.bytes(set.0.map(u64::to_le_bytes).as_flattened()))
    }

    pub fn text(&mut self, text: &str) -> io::Result<()> {
        self.word(text.len() as u64)?;
        self.bytes(text.as_bytes())
    }

    pub fn end(mut self) -> io::Result<()> {
        self.word(self.checksum.clone().finalize().into())?;
        self.out.flush()
    }
}

pub struct Reader<'a> {
    input: BufReader<&'a mut dyn Read>,
    version: u8,
    /// The bytes read so far.
    pub length: u64,
    checksum: Hasher,
}

impl<'a> Reader<'a> {
    pub fn begin(input: &'a mut dyn Read) -> Result<Reader<'a>, CheckpointError> {
        let mut head = Vec::new();
        input.take((NAME.len() + 2) as u64).read_to_end(&mut head)?;
        match head.strip_prefix(NAME) {
            None => Err(CheckpointError::Foreign),
            Some(&[digit, b'\n']) if (b'1'..=b'0' + VERSION).contains(&digit) => Ok(Reader {
                input: BufReader::new(input),
                version: digit - b'0',
                length: 0,
                checksum: Hasher::new(),
            }),
            Some([_, _]) => Err(CheckpointError::TooNew),
            Some(_) => Err(CheckpointError::Damaged),
        }
    }

    pub fn version(&self) -> u8 {
        self.version
    }

    fn fill(&mut self, bytes: &mut [u8]) -> io::Result<()> {
        self.input.read_exact(bytes)?;
        self.length += bytes.len() as u64;
        self.checksum.update(bytes);
        Ok(())
    }

    pub fn word(&mut self) -> io::Result<u64> {
        let mut bytes = [0; 8];
        self.fill(&mut bytes)?;
        Ok(u64::from_le_bytes(bytes))
    }

    pub fn sets<const N: usize, const COUNT: usize>(&mut self) -> io::Result<[Bits<N>; COUNT]> {
        let mut bytes = [[[0; 8]; N]; COUNT];
        self.fill(bytes.as_flattened_mut().as_flattened_mut())?;
        Ok(bytes.map(|set| Bits(set.map(u64::from_le_bytes))))
    }

    pub fn text(&mut self) -> io::Result<String> {
        let length = self.word()?;
        require(length <= LONGEST_TEXT)?;
        let mut bytes = vec![0; length as usize];
        self.fill(&mut bytes)?;
        require(bytes.iter().all(|&byte| byte == b' ' || byte.is_ascii_graphic()))?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    pub fn end(mut self) -> io::Result<()> {
        let expected = u64::from(self.checksum.clone().finalize());
        require(self.word()? == expected)
    }
}
