//! A certificate's bytes, which may be compressed.

use std::io::{self, BufReader, Read, Write};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytes;

/// How a Zstandard stream begins.
const MAGIC: [u8; 4] = [0x28, 0xb5, 0x2f, 0xfd];
/// Higher levels gain little, and take longer than checking does.
const LEVEL: i32 = 9;

/// The text, whether or not `input` is compressed.
pub fn text<'a>(mut input: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut start = Vec::new();
    input.by_ref().take(MAGIC.len() as u64).read_to_end(&mut start)?;
    // A stream may also begin with a frame that is there to be skipped.
    let is_compressed = start == MAGIC || matches!(start[..], [0x50..=0x5f, 0x2a, 0x4d, 0x18]);
    let whole = BufReader::new(io::Cursor::new(start).chain(input));
    Ok(match is_compressed {
        true => Box::new(zstd::Decoder::with_buffer(whole)?),
        false => Box::new(DecodeReaderBytes::new(whole)),
    })
}

/// Lets `write` fill `file`, through a compressor if `path` ends in `.zst`.
pub fn write<T>(
    path: &Path,
    file: &mut dyn Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<T>,
) -> io::Result<T> {
    if !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zst")) {
        return write(file);
    }
    let mut encoder = zstd::Encoder::new(file, LEVEL)?;
    encoder.include_checksum(true)?;
    encoder.long_distance_matching(true)?;
    let written = write(&mut encoder)?;
    encoder.finish().map(|_| written)
}
