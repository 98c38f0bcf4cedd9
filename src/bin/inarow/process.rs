//! Another program as a player: talking to it within limits, and ending all that it has started.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, Weak};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use inarow::app::lang::{Lang, printable};
use inarow::record;
use process_wrap::std::{ChildWrapper, CommandWrap};
use tempfile::TempDir;

use crate::input::{BadLine, Lines};
use crate::lock::lock;
use crate::{failure, interrupt};

/// A program has hung once it takes twice its time and this much more.
pub const GRACE: Duration = Duration::from_secs(1);
/// How long its last words may take to arrive.
const MOMENT: Duration = Duration::from_millis(200);
const GLANCE: Duration = Duration::from_millis(50);
/// How `python3` ends on a Windows that has only the Store's stand-in for it.
const NO_SUCH_COMMAND: i32 = 9009;
#[cfg(windows)]
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
const STDERR_BYTES: usize = 2000;
const STDERR_LINES: usize = 12;
const SCRATCH_BYTES: u64 = 32 << 20;
const SCRATCH_FILES: usize = 100;

/// So that those which a thread still holds are ended with the program.
static CHILDREN: Mutex<Vec<Weak<Mutex<Tree>>>> = Mutex::new(Vec::new());

/// Why a program loses a game.
#[derive(Clone)]
pub enum Fault {
    Unstarted(Arc<io::Error>),
    Crashed(Option<ExitStatus>),
    Hung,
    /// It hung, and then answered once its input had ended.
    Unflushed,
    /// It hung, and ended once its input had.
    KeptReading,
    Flooded,
    FilledScratch,
    Uncompiled,
    TooLarge,
    NoTool(&'static str),
    /// A certificate has no move for this side in this game.
    Astray,
    /// What it said in place of a legal move or an `OK`.
    Said(String),
}

impl Fault {
    pub fn is_hang(&self) -> bool {
        matches!(self, Fault::Hung | Fault::Unflushed | Fault::KeptReading)
    }

    pub fn describe(&self, lang: Lang) -> String {
        match self {
            Fault::Unstarted(error) => {
                tr!(lang, FaultUnstarted, error = failure::cause(lang, error))
            }
            Fault::Crashed(Some(status)) if status.success() => tr!(lang, FaultEnded),
            Fault::Crashed(Some(status)) => match status.code() {
                Some(NO_SUCH_COMMAND) if cfg!(windows) => tr!(lang, FaultNoSuchCommand),
                Some(code) => tr!(lang, FaultExited, code),
                None => tr!(
                    lang,
                    FaultKilled,
                    signal = status.to_string().trim_start_matches("signal: ")
                ),
            },
            Fault::Crashed(None) => {
                tr!(lang, FaultCrashed)
            }
            Fault::Hung | Fault::Unflushed | Fault::KeptReading => tr!(lang, FaultHung),
            Fault::FilledScratch => tr!(lang, FaultFilledScratch),
            Fault::Uncompiled => tr!(lang, FaultUncompiled),
            Fault::TooLarge => tr!(lang, FaultTooLarge),
            Fault::NoTool(tool) => tr!(lang, FaultNoTool, tool),
            Fault::Astray => tr!(lang, ProofHasNoMove),
            Fault::Flooded => tr!(lang, FaultFlooded),
            Fault::Said(reply) => {
                let reply = printable(&reply.chars().take(80).collect::<String>());
                tr!(lang, FaultIllegal, reply)
            }
        }
    }
}

/// A fault, and the last lines that the program wrote to stderr.
#[derive(Clone)]
pub struct Forfeit {
    pub fault: Fault,
    pub stderr: Vec<String>,
}

impl Forfeit {
    pub fn of(fault: Fault) -> Forfeit {
        Forfeit { fault, stderr: Vec::new() }
    }

    pub fn report(&self, lang: Lang) -> String {
        let quoted = self.stderr.iter().map(|line| format!("\n  | {line}"));
        [self.fault.describe(lang)].into_iter().chain(quoted).collect()
    }
}

impl From<io::Error> for Forfeit {
    fn from(error: io::Error) -> Forfeit {
        Forfeit::of(Fault::Unstarted(error.into()))
    }
}

/// A child and all that it starts: a process group, or on Windows a job.
struct Tree(Option<Box<dyn ChildWrapper>>);

impl Tree {
    /// Killing what has ended already fails, and does no harm.
    fn end(&mut self) -> Option<ExitStatus> {
        let mut child = self.0.take()?;
        let own_end = child.try_wait().ok().flatten();
        child.start_kill().and_then(|()| child.wait()).ok();
        own_end
    }

    fn is_running(&mut self) -> bool {
        self.0.as_mut().is_some_and(|child| matches!(child.try_wait(), Ok(None)))
    }
}

/// Ends every program that is still running.
pub fn end_all() {
    for tree in lock(&CHILDREN).drain(..).filter_map(|tree| tree.upgrade()) {
        lock(&tree).end();
    }
}

/// Each stream has a thread, so that a program that neither reads nor stops writing blocks nothing.
pub struct Process {
    tree: Arc<Mutex<Tree>>,
    /// `None` ends its input.
    input: Sender<Option<String>>,
    output: Receiver<Result<String, BadLine>>,
    stderr: Arc<Mutex<VecDeque<u8>>>,
    stderr_reader: JoinHandle<()>,
    /// Of a program that was handed in.
    scratch: Option<TempDir>,
}

impl Process {
    pub fn spawn(mut command: Command, scratch: Option<TempDir>) -> io::Result<Process> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let ((input, texts), (started, child)) =
            (mpsc::channel::<Option<String>>(), mpsc::channel());
        // A confined program is killed when the thread that started it ends, so this one lasts.
        thread::spawn(move || {
            let mut child = start(command);
            let mut stdin = child.as_mut().ok().and_then(|child| child.stdin().take());
            started.send(child).ok();
            for text in texts {
                stdin.take_if(|stdin| {
                    text.is_none_or(|text| stdin.write_all(text.as_bytes()).is_err())
                });
            }
        });
        let mut child = child.recv().map_err(io::Error::other)??;
        let mut stdout = Lines::new(child.stdout().take().expect("it is piped"));
        let pipe = child.stderr().take().expect("it is piped");
        let tree = Arc::new(Mutex::new(Tree(Some(child))));
        let mut children = lock(&CHILDREN);
        children.retain(|tree| tree.strong_count() > 0);
        children.push(Arc::downgrade(&tree));

        let (lines, output) = mpsc::sync_channel(16);
        thread::spawn(move || {
            while let Ok(Some(line)) = stdout.read()
                && lines.send(line).is_ok()
            {}
        });
        let stderr = Arc::default();
        let tail = Arc::clone(&stderr);
        let stderr_reader = thread::spawn(move || keep_tail(pipe, &tail));
        Ok(Process { tree, input, output, stderr, stderr_reader, scratch })
    }

    /// If the program has gone, the next `line` says so.
    pub fn send(&self, text: String) {
        self.input.send(Some(text)).ok();
    }

    /// Takes the time that it waits from `patience`. Ctrl-C ends the wait too.
    pub fn line(&self, patience: &mut Duration) -> Result<String, Fault> {
        while !patience.is_zero() && !interrupt::was_pressed() {
            let asked = Instant::now();
            let received = self.output.recv_timeout(GLANCE.min(*patience));
            // Any longer, and it is we who were stopped, as by Ctrl-Z.
            *patience = patience.saturating_sub(asked.elapsed().min(2 * GLANCE));
            match received {
                _ if self.scratch.as_ref().is_some_and(is_full) => {
                    return Err(Fault::FilledScratch);
                }
                Ok(Ok(line) | Err(BadLine::NotUtf8(line))) => return Ok(line),
                Ok(Err(BadLine::TooLong)) => return Err(Fault::Flooded),
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Crashed(None)),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(Fault::Hung)
    }

    /// Ends the program for a fault.
    pub fn convict(&self, mut fault: Fault) -> Forfeit {
        if let Fault::Crashed(status) = &mut fault {
            wait_while(MOMENT, || lock(&self.tree).is_running());
            *status = lock(&self.tree).end();
        }
        lock(&self.tree).end();
        wait_while(MOMENT, || !self.stderr_reader.is_finished());
        let text = record::decode(lock(&self.stderr).make_contiguous()).replace('\t', " ");
        let lines: Vec<_> = text.trim_end().lines().map(printable).collect();
        Forfeit { fault, stderr: lines[lines.len().saturating_sub(STDERR_LINES)..].to_vec() }
    }

    /// Ends its input, which asks it to end.
    pub fn hang_up(&self) {
        self.input.send(None).ok();
    }

    /// Why it has hung, as far as the end of its input shows.
    pub fn diagnose_hang(&self) -> Fault {
        self.hang_up();
        match self.output.recv_timeout(MOMENT) {
            Ok(_) => Fault::Unflushed,
            Err(RecvTimeoutError::Disconnected) => Fault::KeptReading,
            Err(RecvTimeoutError::Timeout) => Fault::Hung,
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.hang_up();
        wait_while(GRACE, || {
            self.scratch.is_none() && !interrupt::was_pressed() && lock(&self.tree).is_running()
        });
        lock(&self.tree).end();
    }
}

fn start(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    // Outside our group, it is spared the Ctrl-C that is meant for us.
    #[cfg(windows)]
    command
        .wrap(process_wrap::std::CreationFlags(CREATE_NEW_PROCESS_GROUP))
        .wrap(process_wrap::std::JobObject);
    command.spawn()
}

fn is_full(scratch: &TempDir) -> bool {
    let files = std::fs::read_dir(scratch).into_iter().flatten().flatten().take(SCRATCH_FILES + 1);
    let sizes = Vec::from_iter(files.map(|file| file.metadata().map_or(0, |about| about.len())));
    sizes.len() > SCRATCH_FILES || sizes.iter().sum::<u64>() > SCRATCH_BYTES
}

fn keep_tail(mut pipe: impl Read, tail: &Mutex<VecDeque<u8>>) {
    let mut buffer = [0; 8192];
    while let Ok(count @ 1..) = pipe.read(&mut buffer) {
        let mut tail = lock(tail);
        tail.extend(&buffer[..count]);
        let excess = tail.len().saturating_sub(STDERR_BYTES);
        // No character is cut in half, which would hide what encoding the rest is in.
        let is_within_character = |byte: &&u8| excess > 0 && !byte.is_ascii();
        let excess = excess + tail.iter().skip(excess).take_while(is_within_character).count();
        tail.drain(..excess);
    }
}

fn wait_while(longest: Duration, holds: impl Fn() -> bool) {
    let deadline = Instant::now() + longest;
    while holds() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(2));
    }
}
