//! Helpers shared by the program's tests.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn json(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// The program, with `arguments` split at spaces, in English and with every stream piped.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_inarow"));
    command.args(arguments.split_whitespace()).env("LC_ALL", "C").env_remove("CLICOLOR_FORCE");
    command.env("INAROW_HOME", Path::new(env!("CARGO_TARGET_TMPDIR")).join("home"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    finish(&mut command(arguments), input)
}

pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

/// A file written by someone else, which is kept beside the repository and may be absent.
pub fn sample(name: &str) -> Option<Vec<u8>> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/samples").join(name);
    let may_skip = std::env::var_os("INAROW_NO_SKIPS").is_none();
    assert!(path.exists() || may_skip, "{} is missing", path.display());
    // Straight to stderr, since the test harness hides what `eprintln!` prints.
    let skip = |_: &_| _ = writeln!(std::io::stderr(), "skipped: {} is missing", path.display());
    std::fs::read(&path).inspect_err(skip).ok()
}

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

pub fn folder() -> TempDir {
    TempDir::new().unwrap()
}

/// The program, with `home` as both its data folder and its working folder.
pub fn command_in(home: &TempDir, arguments: &str) -> Command {
    let mut command = command(arguments);
    command.env("INAROW_HOME", home.path()).current_dir(home);
    command
}

/// Polls until `attempt` succeeds, and fails with its last complaint.
#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Result<T, String>) -> T {
    let started = Instant::now();
    loop {
        match attempt() {
            Ok(result) => return result,
            Err(complaint) => assert!(started.elapsed() < PATIENCE, "{complaint}"),
        }
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[cfg(unix)]
pub fn signal(process: u32, name: &str) {
    let script = format!("kill -{name} {process}");
    assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
}

/// A running program to type to and read from. It is killed when this is dropped.
pub struct Talk {
    pub child: Child,
    unread: Arc<Mutex<Vec<u8>>>,
}

impl Talk {
    pub fn start(command: &mut Command) -> Talk {
        let mut child = command.stderr(Stdio::null()).spawn().unwrap();
        let (mut stdout, unread) = (child.stdout.take().unwrap(), Arc::<Mutex<Vec<u8>>>::default());
        let (sink, mut buffer) = (unread.clone(), [0; 4096]);
        std::thread::spawn(move || {
            while let Ok(count @ 1..) = stdout.read(&mut buffer) {
                sink.lock().unwrap().extend(&buffer[..count]);
            }
        });
        Talk { child, unread }
    }

    pub fn say(&mut self, line: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    /// Reads past the next `text`, and returns what came before it.
    #[track_caller]
    pub fn hear(&self, text: &str) -> String {
        eventually(|| {
            let mut unread = self.unread.lock().unwrap();
            let so_far = String::from_utf8_lossy(&unread).into_owned();
            let at = so_far.find(text).ok_or_else(|| format!("no {text:?} in:\n{so_far}"))?;
            unread.drain(..at + text.len());
            Ok(so_far[..at].to_owned())
        })
    }
}

impl Drop for Talk {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
