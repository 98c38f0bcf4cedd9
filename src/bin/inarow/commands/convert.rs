//! The `convert` command.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use inarow::app::json;
use inarow::app::lang::Lang;
use inarow::app::lang::printable;
use inarow::app::text::records;
use inarow::record::{self, Format, Record};
use inarow::{Cell, Position};

use crate::args::Options;
use crate::failure::{Failure, Outcome, warn};
use crate::files;

#[derive(Args)]
pub struct ConvertArgs {
    /// SGF, PSQ or move lists; - reads stdin
    file: PathBuf,
    /// The format to write [default: sgf]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Target>,
    /// Mirror top and bottom, for move lists that count rows from the bottom
    #[arg(long)]
    flip: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Target {
    Sgf,
    Psq,
    Moves,
    Json,
}

impl ConvertArgs {
    pub fn wants_json(&self) -> bool {
        self.to == Some(Target::Json)
    }
}

pub fn run(args: &ConvertArgs, options: &Options) -> Outcome {
    let format = match args.to {
        Some(Target::Psq) => Some(Format::Psq),
        Some(Target::Moves) => Some(Format::Moves),
        None | Some(Target::Json) if options.json => None,
        _ => Some(Format::Sgf),
    };
    let lang = options.lang();
    let mut out = BufWriter::new(io::stdout());
    let mut said = Vec::new();
    let outcome = files::for_each_record(&args.file, options, |mut record, _| {
        if args.flip {
            record.position = upside_down(&record.position).unwrap_or(record.position);
        }
        // Unbuffered, to stay in order with the lines for damaged games.
        let Some(format) = format else {
            return Ok(writeln!(io::stdout(), "{}", json::line(&json::record(&record)))?);
        };
        let text = record
            .write(format)
            .map_err(|error| Failure::Input(records::unwritable(lang, error)))?;
        for loss in losses(&record, format, &text, lang) {
            if !said.contains(&loss) {
                warn(lang, &loss);
                said.push(loss);
            }
        }
        Ok(out.write_all(for_screen(text).as_bytes())?)
    });
    out.flush()?;
    outcome
}

/// A file gets names and comments as they are, and a terminal nothing that it would obey.
fn for_screen(text: String) -> String {
    if !io::IsTerminal::is_terminal(&io::stdout()) {
        return text;
    }
    text.lines().map(|line| printable(line) + "\n").collect()
}

fn upside_down(position: &Position) -> Option<Position> {
    let game = position.game();
    let mirrored = |cell: Cell| Cell::new(cell.column(), game.height() - 1 - cell.row());
    let flip = game
        .symmetries()
        .find(|flip| game.cells().take(2).all(|cell| flip.apply(cell) == mirrored(cell)))?;
    position.transformed(flip)
}

/// What `text` does not keep of `record`.
fn losses(record: &Record, format: Format, text: &str, lang: Lang) -> Vec<String> {
    let mut losses = Vec::new();
    if format == Format::Sgf {
        return losses;
    }
    let game = record.position.game();
    let first = record.position.first();
    let reread = record::read(text, None, None).next().and_then(Result::ok);
    if reread.is_none_or(|(reread, _)| {
        (reread.position.game(), reread.position.first()) != (game, first)
    }) {
        let flags =
            format!("-g {game}{}", if first == inarow::Side::O { " --first o" } else { "" });
        losses.push(tr!(
            lang,
            "this format does not hold the rules; read it with {flags}",
            "这种格式不记录规则；读取时请加上 {flags}"
        ));
    }
    if !record.comments.is_empty() {
        losses.push(tr!(lang, "this format does not hold comments", "这种格式不保存注释"));
    }
    if format == Format::Moves && record.names.iter().any(|name| !name.is_empty()) {
        losses.push(tr!(lang, "this format does not hold names", "这种格式不保存棋手姓名"));
    }
    losses
}
