//! A certificate as a file.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use inarow::app::lang::Lang;
use inarow::app::packing::text;
use inarow::app::text::certificates;
use inarow::checker::Invalid;
use inarow::strategy::Strategy;
use inarow::{Game, Position};

use crate::door::head;
use crate::{disk, files};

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
    // No shell expands a `~` that follows `proof:`.
    let path = &files::typed_path(&path.to_string_lossy());
    let (strategy, name) = (checked(path, lang, Strategy::read)?, disk::name(path));
    let own = strategy.claim().position.game();
    match strategy.start(game) {
        Some(_) => Ok(strategy.into()),
        None if strategy.claim().assumes_no_passing => Err(tr!(lang, ProofWithoutPassing, name)),
        None => Err(tr!(lang, ProofOfOtherGame, name, own, game)),
    }
}

/// For a certificate that was named as a player without `proof:`.
pub fn advice(path: &Path, lang: Lang) -> Option<String> {
    let is_one =
        path.is_file() && head(File::open(path).and_then(text)).starts_with("inarow-certificate ");
    is_one.then(|| tr!(lang, ProofNeedsPrefix, name = disk::name(path)))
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
