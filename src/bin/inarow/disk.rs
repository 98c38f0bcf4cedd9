//! Reading and replacing whole files, and where our own are kept.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;
use inarow::app::lang::{Lang, printable};
use inarow::record::MAX_BYTES;

use crate::failure::{Failure, Outcome};

const DRAFT_PREFIX: &str = ".inarow-draft-";

/// `INAROW_HOME`, or the platform's place for a program's data.
pub fn data_folder() -> io::Result<PathBuf> {
    match std::env::var_os("INAROW_HOME").filter(|home| !home.is_empty()) {
        Some(home) => Ok(home.into()),
        None => Ok(etcetera::base_strategy::choose_native_strategy()
            .map_err(io::Error::other)?
            .data_dir()
            .join("inarow")),
    }
}

/// A path, fit for a message.
pub fn name(path: &Path) -> String {
    if path == Path::new("-") { "stdin".into() } else { printable(&path.to_string_lossy()) }
}

/// The whole of a file, or of stdin for `-`.
pub fn read(path: &Path, lang: Lang) -> Outcome<Vec<u8>> {
    let name = name(path);
    let limit = MAX_BYTES as u64;
    let mut bytes = Vec::new();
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
            "the file {name} is too large; the limit is {megabytes} MB",
            "文件 {name} 太大了，上限是 {megabytes} MB"
        ))),
        Err(error) => Err(Failure::Input(tr!(
            lang,
            "cannot read {name}: {error}",
            "无法读取 {name}：{error}"
        ))),
    }
}

/// Replaces the file in one step, so that a crash leaves the old text or the new.
pub fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    // Renaming over a device or a link would replace the thing itself.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
        return fs::write(path, text);
    }
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    folder.metadata()?;
    sweep(folder, DRAFT_PREFIX);
    let attempt = || {
        let create = |path: &Path| File::create_new(path);
        let mut draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(folder, create)?;
        // The lock tells a sweep that its writer is alive. Where there are no locks, none sweeps.
        draft.as_file().lock().ok();
        draft.write_all(text.as_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist(&path).map(drop).map_err(|refusal| refusal.error)
    };
    match attempt() {
        // Another process swept the draft away in the instant before it was locked.
        Err(error) if error.kind() == io::ErrorKind::NotFound => attempt(),
        result => result,
    }
}

/// Removes the drafts that killed writers have left. One that cannot be removed does no harm.
pub fn sweep(folder: &Path, prefix: &str) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft = entry.file_name().to_string_lossy().starts_with(prefix);
        if is_draft && File::open(entry.path()).is_ok_and(|draft| draft.try_lock().is_ok()) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

/// The files of one kind in a folder that need not exist, and when each was last written.
pub fn dated_files(folder: &Path, extension: &str) -> io::Result<Vec<(PathBuf, SystemTime)>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|kind| kind == extension) {
            // Another process may have replaced it since it was listed.
            let time = path.metadata().and_then(|metadata| metadata.modified());
            files.extend(time.ok().map(|time| (path, time)));
        }
    }
    Ok(files)
}

/// Removes a file that may be gone already.
pub fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        result => result,
    }
}
