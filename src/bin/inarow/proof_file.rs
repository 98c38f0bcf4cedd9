//! A certificate as a file, which may be compressed.

use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::Path;
use std::sync::Arc;

use encoding_rs_io::DecodeReaderBytes;
use inarow::app::lang::Lang;
use inarow::app::text::certificates;
use inarow::checker::Invalid;
use inarow::strategy::Strategy;
use inarow::{Game, Position};

use crate::disk;
use crate::door::head;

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

/// Lets `check` read the certificate at `path`, or with `-` on stdin, and words what goes wrong.
pub fn checked<T>(
    path: &Path,
    lang: Lang,
    check: impl FnOnce(Box<dyn Read>) -> Result<T, Invalid>,
) -> Result<T, String> {
    let input = match path == Path::new("-") {
        true => text(io::stdin().lock()),
        false => File::open(path).and_then(text),
    };
    check(input.map_err(|error| disk::cannot_read(path, &error, lang))?).map_err(|invalid| {
        let reason = certificates::reason(lang, &invalid);
        tr!(lang, CertificateInvalid, name = disk::name(path), line = invalid.line, reason)
    })
}

/// The certificate at `path`, as a player of `game`.
pub fn strategy(path: &Path, game: Game, lang: Lang) -> Result<Arc<Strategy>, String> {
    let (strategy, name) = (checked(path, lang, Strategy::read)?, disk::name(path));
    let own = strategy.claim().position.game();
    match strategy.start(game) {
        Some(_) => Ok(strategy.into()),
        None if strategy.claim().assumes_no_passing => Err(tr!(lang, ProofWithoutPassing, name)),
        None => Err(tr!(lang, ProofOfOtherGame, name, own, game)),
    }
}

/// Whether a file starts as a certificate of this position does.
pub fn certifies(path: &Path, position: &Position, is_unbounded: bool) -> bool {
    let pass = if position.follows_pass() { "-after-pass" } else { "" };
    let turn = position.to_move().map_or(String::new(), |side| format!("to-move {side}{pass} "));
    let unbounded = if is_unbounded { "unbounded " } else { "" };
    let claim = format!("game {} {unbounded}board {position} {turn}", position.game());
    match &Vec::from_iter(head(File::open(path).and_then(text)).split_whitespace().take(10))[..] {
        ["inarow-certificate", "1" | "2", rest @ ..] => rest.join(" ").starts_with(&claim),
        _ => false,
    }
}
