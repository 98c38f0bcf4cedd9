//! Reading and replacing whole files, and where our own are kept.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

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
        if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
            return File::create(path).map(Draft::Device);
        }
        let path = resolve(path)?;
        let folder = path.parent().unwrap_or(&path);
        sweep(folder);
        loop {
            let create = |path: &Path| File::create_new(path);
            let draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(folder, create)?;
            // The lock tells a sweep that its writer is alive. Where there are no locks, none sweeps.
            draft.as_file().lock().ok();
            // Another process may have swept it away in the instant before it was locked.
            if draft.path().try_exists()? {
                if let Ok(old) = path.metadata() {
                    draft.as_file().set_permissions(old.permissions())?;
                }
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
        let Draft::Beside(mut draft, path) = self else { return Ok(()) };
        draft.as_file().sync_all()?;
        // On Windows a scanner or an indexer may have the old file open for a moment.
        let mut retries = if cfg!(windows) { 20 } else { 0 };
        while let Err(error) = fs::rename(draft.path(), &path) {
            if retries == 0 {
                return Err(error);
            }
            retries -= 1;
            std::thread::sleep(Duration::from_millis(25));
        }
        draft.disable_cleanup(true);
        Ok(())
    }
}

/// The one name of a file that need not exist, with every link followed.
pub fn resolve(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    // Links that go round in a circle are left to the system to refuse.
    for _ in 0..40 {
        let Ok(target) = path.read_link() else { break };
        path = path.with_file_name("").join(target);
    }
    let name = path.file_name().ok_or(io::ErrorKind::IsADirectory)?;
    Ok(path.with_file_name("").canonicalize()?.join(name))
}

pub fn cannot_read(path: &Path, error: &io::Error, lang: Lang) -> String {
    tr!(lang, CannotRead, name = name(path), error = failure::cause(lang, error))
}

pub fn cannot_write(path: &Path, error: &io::Error, lang: Lang) -> String {
    tr!(lang, CannotWrite, name = name(path), error = failure::cause(lang, error))
}

/// Removes the drafts that killed writers have left. One that cannot be removed does no harm.
fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft = entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX);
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
            files.extend(modified(&path).map(|time| (path, time)));
        }
    }
    Ok(files)
}

pub fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|metadata| metadata.modified()).ok()
}

/// Sorts the latest first. A time in the future comes of a wrong clock, and goes last.
pub fn recency(time: SystemTime) -> impl Ord {
    // Some file systems round their times up.
    (time > SystemTime::now() + Duration::from_secs(3), Reverse(time))
}

/// Whether a later release wrote this JSON file, which must then be left as it is.
pub fn is_of_later_version(path: &Path, known: u64) -> bool {
    let fields = serde_json::from_slice::<serde_json::Value>(&fs::read(path).unwrap_or_default());
    fields.is_ok_and(|fields| fields["version"].as_u64() > Some(known))
}

/// Removes a file that may be gone already.
pub fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        result => result,
    }
}
