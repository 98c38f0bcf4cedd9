//! Turning a file's bytes into text, whatever program saved it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16LE};

/// How much of a file the detector reads, from its first byte that is not ASCII.
const SAMPLE_BYTES: usize = 1 << 20;

/// The text of a file in UTF-8, UTF-16, what its SGF `CA` names, or else the older encoding
/// that it looks like, with every line ending as `\n`. A label that the bytes contradict is ignored.
pub fn decode(bytes: &[u8]) -> String {
    // This heeds a byte-order mark before the encoding that it is given.
    let (text, _, _) = encoding(bytes).decode(bytes);
    with_plain_line_ends(text.into_owned())
}

pub(super) fn with_plain_line_ends(text: String) -> String {
    // In place, since a copy of a large file would double the memory.
    let mut text = text.into_bytes();
    let mut after_cr = false;
    text.retain_mut(|byte| {
        let was_after_cr = std::mem::replace(&mut after_cr, *byte == b'\r');
        if after_cr {
            *byte = b'\n';
        }
        after_cr || !(was_after_cr && *byte == b'\n')
    });
    String::from_utf8(text).expect("only ASCII bytes were touched")
}

fn encoding(bytes: &[u8]) -> &'static Encoding {
    // No library detects UTF-16 without its mark. A record starts with an ASCII character.
    if let [_, 0, _, 0, ..] = bytes {
        return UTF_16LE;
    }
    if let Some(labelled) = label(bytes) {
        return labelled;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let sample_end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    // Never as the last part, so that a file cut off inside a character keeps its encoding.
    detector.feed(&bytes[..sample_end], false);
    detector.guess(None, Utf8Detection::Allow)
}

/// What `CA` names, if the bytes bear that out.
fn label(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.windows(3).take(1024).position(|three| three == b"CA[")? + 3;
    let name = bytes[start..].split(|&byte| byte == b']').next()?;
    let encoding = Encoding::for_label(name).filter(|encoding| encoding.is_ascii_compatible())?;
    encoding.decode_without_bom_handling_and_without_replacement(bytes).map(|_| encoding)
}
