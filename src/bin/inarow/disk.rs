//! Reading and replacing whole files, and where our own are kept.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;
use inarow::app::lang::{Lang, printable};
use inarow::record::MAX_BYTES;
use tempfile::NamedTempFile;

use crate::failure::{self, Failure, Outcome};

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
        Ok(_) => Err(Failure::Input(tr!(lang, FileTooLarge, name, megabytes))),
        Err(error) => Err(Failure::Input(cannot_read(path, &error, lang))),
    }
}

/// Replaces the file in one step, so that a crash leaves the old text or the new.
pub fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    let mut draft = Draft::of(path)?;
    draft.file().write_all(text.as_bytes())?;
    draft.commit()
}

/// The next content of a file. Dropped without a commit, it leaves the file as it was.
pub enum Draft {
    Beside(NamedTempFile, PathBuf),
    /// Renaming over a device would replace the device itself.
    Device(File),
}

impl Draft {
    pub fn of(path: &Path) -> io::Result<Draft> {
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
            return File::create(path).map(Draft::Device);
        }
        let folder =
            path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        folder.metadata()?;
        sweep(folder, DRAFT_PREFIX);
        loop {
            let create = |path: &Path| File::create_new(path);
            let draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(folder, create)?;
            // The lock tells a sweep that its writer is alive. Where there are no locks, none sweeps.
            draft.as_file().lock().ok();
            // Another process may have swept it away in the instant before it was locked.
            if draft.path().try_exists()? {
                return Ok(Draft::Beside(draft, path));
            }
        }
    }

    pub fn file(&mut self) -> &mut File {
        match self {
            Draft::Beside(draft, _) => draft.as_file_mut(),
            Draft::Device(file) => file,
        }
    }

    pub fn commit(self) -> io::Result<()> {
        let Draft::Beside(draft, path) = self else { return Ok(()) };
        draft.as_file().sync_all()?;
        draft.persist(path).map(drop).map_err(|refusal| refusal.error)
    }
}

pub fn cannot_read(path: &Path, error: &io::Error, lang: Lang) -> String {
    let name = name(path);
    tr!(lang, CannotRead, name, error = failure::cause(lang, error))
}

pub fn cannot_write(path: &Path, error: &io::Error, lang: Lang) -> String {
    let name = name(path);
    tr!(lang, CannotWrite, name, error = failure::cause(lang, error))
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
