//! What the full-screen game remembers between runs, in `settings.json`.

use std::{fs, io};

use inarow::app::choice::Choice;
use inarow::app::lang::Lang;
use inarow::app::voice::Style;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::disk;

const FILE: &str = "settings.json";
const VERSION: u64 = 2;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    version: u64,
    pub muted: bool,
    pub style: Style,
    pub shows_numbers: bool,
    /// The last new game that was chosen.
    pub choice: Option<Choice>,
}

impl Preferences {
    /// A file that is missing or damaged holds nothing that cannot be chosen again.
    pub fn load() -> Preferences {
        let bytes = disk::data_folder().and_then(|folder| fs::read(folder.join(FILE)));
        bytes.ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
    }

    pub fn store(&mut self, lang: Lang) -> io::Result<()> {
        self.version = VERSION;
        let folder = disk::data_folder()?;
        if disk::is_of_later_version(&folder.join(FILE), VERSION) {
            return Err(io::Error::other(tr!(lang, NewerSettings)));
        }
        fs::create_dir_all(&folder)?;
        disk::write_atomically(&folder.join(FILE), &json!(self).to_string())
    }
}
