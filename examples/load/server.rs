//! The server under test, which is killed without warning when it is dropped.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use crate::Outcome;

pub struct Server {
    child: Child,
    pub port: u16,
}

/// Beside the program, since the usual temporary folder may be in memory and never flushed.
pub fn data_folder() -> Outcome<tempfile::TempDir> {
    Ok(tempfile::tempdir_in(std::env::current_exe()?.with_file_name(""))?)
}

impl Server {
    pub fn start(folder: &Path) -> Outcome<Server> {
        let mut command = Command::new(std::env::current_exe()?.with_file_name("../inarow"));
        command.args(["serve", "--port", "0", "--data"]).arg(folder).env("INAROW_LOG", "warn");
        let child = command.stdout(Stdio::piped()).spawn();
        let child = child.map_err(|error| format!("run cargo build --release first: {error}"))?;
        let (mut server, mut line) = (Server { child, port: 0 }, String::new());
        BufReader::new(server.child.stdout.as_mut().ok_or("no pipe")?).read_line(&mut line)?;
        server.port = line.trim().rsplit(':').next().unwrap_or_default().parse()?;
        Ok(server)
    }

    /// The most memory that it has held. Only Linux says.
    pub fn peak_megabytes(&self) -> Option<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let kilobytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
        Some(kilobytes.parse::<u64>().ok()? / 1024)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
