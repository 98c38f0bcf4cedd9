//! Remembering a seat's token, so that a restarted terminal gets the seat back.

use std::fs::{self, File};
use std::io::{self, Seek, Write};

use inarow::Side;
use serde::{Deserialize, Serialize};
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::saves;
use crate::session::Mark;

/// As the server gives it. The file adds `"version": 1`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Seat {
    pub token: String,
    seat: Mark,
    round: u32,
}

impl Seat {
    /// The players change sides with each round.
    pub fn side(&self, round: u32) -> Side {
        if round.abs_diff(self.round).is_multiple_of(2) {
            self.seat.into()
        } else {
            !Side::from(self.seat)
        }
    }
}

/// A file that holds a seat, or is ready to. It is locked while its terminal plays, so that
/// two terminals of one user can play each other.
pub struct SeatFile(File);

impl SeatFile {
    /// The name includes the server, so that a token is never sent to any other.
    pub fn claim(site: &str, game_id: &str) -> io::Result<SeatFile> {
        let folder = saves::data_folder()?.join("seats");
        fs::create_dir_all(&folder)?;
        let server: String =
            Sha256::digest(site)[..8].iter().map(|byte| format!("{byte:02x}")).collect();
        let mut options = File::options();
        options.read(true).write(true).create(true);
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut free = Vec::new();
        for slot in 0..2 {
            let file = options.open(folder.join(format!("{game_id}-{server}-{slot}.json")))?;
            free.extend(file.try_lock().is_ok().then_some(file));
        }
        let is_blank = |file: &File| file.metadata().map_or(true, |metadata| metadata.len() == 0);
        free.into_iter()
            .min_by_key(is_blank)
            .map(SeatFile)
            .ok_or(io::ErrorKind::ResourceBusy.into())
    }

    pub fn read(&self) -> Option<Seat> {
        serde_json::from_reader(&self.0).ok()
    }

    pub fn write(&mut self, seat: &Seat) -> io::Result<()> {
        let mut fields = json!(seat);
        fields["version"] = 1.into();
        self.0.set_len(0)?;
        self.0.rewind()?;
        self.0.write_all(fields.to_string().as_bytes())?;
        self.0.sync_all()
    }
}
