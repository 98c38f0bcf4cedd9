//! Reading users' files.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use inarow::record::MAX_BYTES;

use crate::failure::{Failure, Outcome};
use crate::text::{self, Lang};

/// A path, fit for a message.
pub fn name(path: &Path) -> String {
    if path == Path::new("-") { "stdin".into() } else { text::printable(&path.to_string_lossy()) }
}

/// The whole of a file, or of stdin for `-`.
pub fn read(path: &Path, lang: Lang) -> Outcome<Vec<u8>> {
    let (name, limit, mut bytes) = (name(path), MAX_BYTES as u64, Vec::new());
    let size = if path == Path::new("-") {
        io::stdin().take(limit + 1).read_to_end(&mut bytes)
    } else {
        File::open(path).and_then(|file| match file.metadata()?.len() {
            size if size > limit => Ok(usize::MAX),
            _ => file.take(limit + 1).read_to_end(&mut bytes),
        })
    };
    let megabytes = MAX_BYTES >> 20;
    match size {
        Ok(..=MAX_BYTES) => Ok(bytes),
        Ok(_) => Err(Failure::Input(tr!(
            lang,
            "{name} is too large; the limit is {megabytes} MB",
            "{name} 太大了，上限是 {megabytes} MB"
        ))),
        Err(error) => Err(Failure::Input(tr!(
            lang,
            "cannot read {name}: {error}",
            "无法读取 {name}：{error}"
        ))),
    }
}
