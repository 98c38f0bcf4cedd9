//! The one way to a file that a user names for output. It decides, before any work is done,
//! whether the file may be written, and then writes it whole or not at all.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use inarow::app::lang::Lang;
use same_file::Handle;

use crate::args::Options;
use crate::disk::{self, Draft};
use crate::failure;

/// What a file is under any of its names. A named file is not held open, since Windows would then
/// refuse to replace it.
enum Identity {
    Stream(Handle),
    File(PathBuf),
    Unmade(PathBuf),
}

impl PartialEq for Identity {
    fn eq(&self, other: &Identity) -> bool {
        use Identity::*;
        match (self, other) {
            (File(one), File(other)) => same_file::is_same_file(one, other).unwrap_or(false),
            (File(path), Stream(stream)) | (Stream(stream), File(path)) => {
                Handle::from_path(path).is_ok_and(|file| file == *stream)
            }
            // Where names ignore case, these would be one file.
            (Unmade(one), Unmade(other)) if cfg!(any(windows, target_os = "macos")) => {
                one.as_os_str().eq_ignore_ascii_case(other)
            }
            (Unmade(one), Unmade(other)) => one == other,
            _ => false,
        }
    }
}

/// `None` for a device or a pipe, which holds nothing to lose.
fn identity(path: &Path) -> Option<Identity> {
    match path.metadata() {
        Ok(metadata) => metadata.is_file().then(|| Identity::File(path.to_owned())),
        Err(_) => disk::resolve(path).ok().map(Identity::Unmade),
    }
}

/// Whether stdout has been sent into this file.
pub fn is_stdout(path: &Path) -> bool {
    identity(path)
        .is_some_and(|file| Handle::stdout().is_ok_and(|out| file == Identity::Stream(out)))
}

/// The start of a file as text, by which a command knows its own work.
pub fn head(file: io::Result<impl Read>) -> String {
    let mut head = Vec::new();
    file.and_then(|file| file.take(64 << 10).read_to_end(&mut head)).ok();
    String::from_utf8_lossy(&head).into_owned()
}

pub struct Door {
    lang: Lang,
    /// `None` at a prompt, which has no `--force`.
    force: Option<bool>,
    inputs: Vec<Identity>,
    outputs: Vec<Identity>,
}

impl Door {
    /// For a command that reads `input`, and perhaps stdin.
    pub fn new(options: &Options, input: Option<&Path>) -> Door {
        let stream = |handle: io::Result<Handle>| Vec::from_iter(handle.ok().map(Identity::Stream));
        let mut inputs = stream(Handle::stdin());
        inputs.extend(input.and_then(identity));
        let outputs = stream(Handle::stdout());
        Door { lang: options.lang(), force: Some(options.force), inputs, outputs }
    }

    pub fn at_prompt(lang: Lang) -> Door {
        Door { lang, force: None, inputs: Vec::new(), outputs: Vec::new() }
    }

    /// `is_own` is asked of a file that is not empty, and says whether it holds only an earlier
    /// state of the same work.
    fn admit(&mut self, path: &Path, is_own: impl FnOnce() -> bool) -> Result<(), String> {
        let (lang, name) = (self.lang, disk::name(path));
        let Some(identity) = identity(path) else { return Ok(()) };
        let old = path.metadata().ok();
        let cause = match old {
            _ if self.outputs.contains(&identity) => return Err(tr!(lang, OneFileTwice, name)),
            _ if self.force == Some(true) => None,
            Some(_) if self.inputs.contains(&identity) => Some(tr!(lang, FileIsInput, name)),
            Some(old) if old.permissions().readonly() => Some(tr!(lang, FileReadOnly, name)),
            Some(old) if old.len() > 0 && !is_own() => Some(tr!(lang, FileTaken, name)),
            _ => None,
        };
        self.outputs.push(identity);
        match (cause, self.force) {
            (None, _) => Ok(()),
            (Some(cause), None) => Err(tr!(lang, ChooseAnotherName, cause)),
            (Some(cause), Some(_)) => Err(tr!(lang, ChooseAnotherOrForce, cause)),
        }
    }

    /// For a file that is replaced.
    pub fn open(&mut self, path: &Path, is_own: impl FnOnce() -> bool) -> Result<Output, String> {
        self.admit(path, is_own)?;
        let draft = Draft::of(path).map_err(|error| disk::cannot_write(path, &error, self.lang))?;
        Ok(Output { path: path.to_owned(), lang: self.lang, draft: Some(Ok(draft)) })
    }

    /// For a file that is added to. With `--force`, it starts afresh at the first addition.
    pub fn open_log(&mut self, path: &Path, is_own: impl FnOnce() -> bool) -> Result<Log, String> {
        self.admit(path, is_own)?;
        let mut log = Log { path: path.to_owned(), lang: self.lang, file: None, is_stale: false };
        // A file is not made before there is something to put in it.
        let opened = if path.exists() { log.file().map(drop) } else { Draft::of(path).map(drop) };
        opened.map_err(|error| disk::cannot_write(path, &error, self.lang))?;
        Ok(Log { is_stale: self.force == Some(true) && path.is_file(), ..log })
    }
}

/// Writing to it never fails, so that the work goes on. The file changes only at a commit.
pub struct Output {
    path: PathBuf,
    lang: Lang,
    draft: Option<io::Result<Draft>>,
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let draft = self.draft.take().unwrap_or_else(|| Draft::of(&self.path));
        self.draft =
            Some(draft.and_then(|mut draft| draft.file().write_all(bytes).map(|()| draft)));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Output {
    /// Replaces the file by what has been written since the last commit, and then `rest`.
    pub fn try_commit(&mut self, rest: &[u8]) -> Result<(), String> {
        let written =
            self.write(rest).and_then(|_| self.draft.take().expect("it is begun")?.commit());
        written.map_err(|error| disk::cannot_write(&self.path, &error, self.lang))
    }

    /// Drops what has been written if the file holds more than that, and says whether it did.
    pub fn drop_if_shorter(&mut self) -> bool {
        let length =
            |metadata: io::Result<std::fs::Metadata>| metadata.map_or(0, |about| about.len());
        let old = length(self.path.metadata());
        self.draft
            .take_if(|draft| {
                draft.as_mut().is_ok_and(|draft| length(draft.file().metadata()) < old)
            })
            .is_some()
    }

    /// Like `try_commit` for a command, which prints its results even if this fails.
    pub fn commit(&mut self, rest: &[u8]) {
        self.try_commit(rest).unwrap_or_else(|cause| failure::defer(self.lang, &cause));
    }
}

pub struct Log {
    path: PathBuf,
    lang: Lang,
    file: Option<File>,
    is_stale: bool,
}

impl Log {
    fn file(&mut self) -> io::Result<&mut File> {
        let open = || File::options().append(true).create(true).open(&self.path);
        let file = self.file.take().map_or_else(open, Ok)?;
        Ok(self.file.insert(file))
    }

    /// A handle that appends cannot shorten its file on every system.
    fn cut_to(&self, length: u64) -> io::Result<()> {
        File::options().write(true).open(&self.path)?.set_len(length)
    }

    /// Adds all of `text` or, if the disk is full, none of it. The command goes on in either case.
    pub fn add(&mut self, text: &str) {
        let mut add = || {
            if std::mem::take(&mut self.is_stale) {
                self.cut_to(0)?;
            }
            let length = self.file()?.metadata()?.len();
            let written = self.file()?.write_all(text.as_bytes());
            written.inspect_err(|_| _ = self.path.is_file().then(|| self.cut_to(length)))
        };
        if let Err(error) = add() {
            failure::defer(self.lang, &disk::cannot_write(&self.path, &error, self.lang));
        }
    }
}
