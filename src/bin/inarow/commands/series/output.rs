//! The files that a series writes. Each replaces only what an earlier series wrote.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use inarow::app::lang::Lang;
use inarow::record::{Format, Record};

use crate::disk::{self, Draft};
use crate::failure::{Failure, Outcome};
use crate::files;

const EVENT: &str = "inarow series";
/// Enough of a file's start to hold its mark.
const HEAD_BYTES: u64 = 16 << 10;

/// It is opened before the first game, so that a bad path wastes none.
pub struct Output {
    path: PathBuf,
    draft: Draft,
    lang: Lang,
}

impl Output {
    /// A file that is there must be empty, or have `mark` near its start.
    pub fn open(path: &Path, mark: &str, lang: Lang) -> Outcome<Output> {
        let mut head = Vec::new();
        if path.is_file() {
            let read =
                File::open(path).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head));
            read.map_err(|error| Failure::Input(disk::cannot_read(path, &error, lang)))?;
        }
        if !head.is_empty() && !String::from_utf8_lossy(&head).contains(mark) {
            return Err(Failure::Input(files::is_taken(&disk::name(path), lang)));
        }
        let draft = Draft::of(path)
            .map_err(|error| Failure::Input(disk::cannot_write(path, &error, lang)))?;
        Ok(Output { path: path.to_owned(), draft, lang })
    }

    pub fn for_games(path: Option<&Path>, lang: Lang) -> Outcome<Option<Output>> {
        path.map(|path| Output::open(path, &format!("EV[{EVENT}]"), lang)).transpose()
    }

    pub fn add(&mut self, bytes: &[u8]) -> Outcome {
        let written = self.draft.file().write_all(bytes);
        written.map_err(|error| Failure::Input(disk::cannot_write(&self.path, &error, self.lang)))
    }

    pub fn add_game(&mut self, mut record: Record) -> Outcome {
        record.properties.insert("EV".to_owned(), EVENT.to_owned());
        self.add(record.write(Format::Sgf).expect("SGF holds every game").as_bytes())
    }

    pub fn finish(self) -> Outcome {
        let Output { path, draft, lang } = self;
        draft.commit().map_err(|error| Failure::Input(disk::cannot_write(&path, &error, lang)))
    }
}
