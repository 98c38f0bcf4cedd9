//! Turning a file's bytes into text, whatever program saved it.

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text of a file in UTF-8, UTF-16, GBK, Windows-1252 or what its SGF `CA` names, with
/// every line ending as `\n`. The bytes are believed before the label, which is often wrong.
pub fn decode(bytes: &[u8]) -> String {
    let text = guess(bytes).decode(bytes).0;
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// `decode` looks for a byte-order mark by itself.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let start = &bytes[..bytes.len().min(256)];
    let zeros = |parity| start.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > even + start.len() / 8 => return UTF_16LE,
        (even, odd) if even > odd + start.len() / 8 => return UTF_16BE,
        _ => {}
    }
    // A file with a stray byte or a cut-off end is still UTF-8.
    let (mut wide, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        wide += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    if wide >= 4 * broken {
        return UTF_8;
    }
    // In Chinese text the high bytes come in pairs; among Western letters they stand alone.
    let runs = || bytes.split(u8::is_ascii).filter(|run| !run.is_empty());
    let alone: usize = runs().filter(|run| run.len() == 1).count();
    let is_western = alone * 2 > runs().map(<[u8]>::len).sum();
    let labelled =
        label(bytes).filter(|&encoding| encoding != UTF_8 && encoding.is_ascii_compatible());
    labelled.unwrap_or(if is_western { WINDOWS_1252 } else { GB18030 })
}

fn label(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.windows(3).take(1024).position(|three| three == b"CA[")? + 3;
    Encoding::for_label(bytes[start..].split(|&byte| byte == b']').next()?)
}
