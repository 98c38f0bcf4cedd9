//! The `tournament` command: a round robin, and its table.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::Args;
use inarow::Side;
use inarow::app::json;
use inarow::app::lang::Lang;
use serde::Serialize;

use super::entrant::{Counts, Entrant, Kind, usual_parallel};
use super::mistakes::{self, Count};
use super::page::PageArg;
use super::referee::{Fixture, Played, Referee, SeriesArgs, Told};
use super::report::Examiner;
use crate::args::Options;
use crate::columns;
use crate::failure::{Failure, Outcome};
use crate::help::{Key, count_up_to, say};
use crate::progress::Meter;

#[derive(Args)]
pub struct TournamentArgs {
    #[arg(value_name = "PLAYER", required = true, help = say(Key::HelpTournamentPlayers))]
    players: Vec<PathBuf>,
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = count_up_to(100_000_u32))]
    #[arg(help = say(Key::HelpTournamentGames))]
    games: u32,
    #[arg(long, value_name = "N", value_parser = count_up_to(256_u16))]
    #[arg(help = say(Key::HelpTournamentParallel))]
    parallel: Option<u16>,
    #[arg(long, value_name = "FILE", help = say(Key::HelpTournamentCsv))]
    csv: Option<PathBuf>,
    #[command(flatten)]
    page: PageArg,
    #[command(flatten)]
    series: SeriesArgs,
}

#[derive(Clone, Default, Serialize)]
struct Standing {
    player: String,
    wins: u32,
    draws: u32,
    losses: u32,
    /// The share of the points, as in a match.
    score: f64,
    mistakes: u32,
    forfeits: u32,
    judged: u32,
}

impl Standing {
    fn add(&mut self, played: &Played, side: Side, count: Count) {
        let has_forfeited = played.forfeits[side].is_some();
        let has_lost = has_forfeited || played.winner == Some(!side);
        self.wins += u32::from(played.winner == Some(side));
        self.draws += u32::from(played.winner.is_none() && !has_lost);
        self.losses += u32::from(has_lost);
        self.forfeits += u32::from(has_forfeited);
        self.mistakes += count.mistakes;
        self.judged += count.judged;
        let games = self.wins + self.draws + self.losses;
        self.score = f64::from(2 * self.wins + self.draws) / f64::from(2 * games);
    }
}

pub fn run(args: &TournamentArgs, options: &Options) -> Outcome {
    let lang = options.lang();
    let referee = Referee::new(&args.players, Counts::AtLeast(2), &args.series, options)?;
    let players = referee.entrants.len();
    let named = |name: &String| Standing { player: name.clone(), ..Standing::default() };
    let mut table: Vec<_> = referee.entrants.iter().map(|entrant| named(&entrant.name)).collect();
    let (mut door, saved) = args.series.files(options)?;
    let names = table_names(&as_csv(&table)?);
    let is_own = |path: &PathBuf| fs::read(path).is_ok_and(|old| table_names(&old) == names);
    let csv = args.csv.as_ref().map(|path| door.open(path, || is_own(path)));
    let csv = csv.transpose().map_err(Failure::Input)?;
    let mut page = args.page.open(&mut door, &referee.entrants, &referee.left_out, options)?;

    let pairs: Vec<_> =
        (0..players).flat_map(|second| (0..second).map(move |first| [first, second])).collect();
    let games = pairs.len() * args.games as usize;
    let fixture = |number: usize| {
        let round = number / pairs.len();
        let [a, b] = pairs[number % pairs.len()];
        // The sum spreads the first move evenly when the number of games is odd.
        let entrants = if (round + a + b) % 2 == 1 { [a, b] } else { [b, a] };
        let opening = (round / 2).checked_sub(usize::from(!referee.has_openings()));
        Fixture { number, entrants, opening }
    };
    let parallel = args.parallel.map_or_else(usual_parallel, usize::from);
    let judge = |played: &Played| mistakes::count(&played.record.position, played.opening_plies);

    let mut told = Told::new();
    let mut done = 0;
    let meter = Meter::new();
    referee.run((games, parallel), saved, fixture, judge, |played, counts| {
        for side in Side::BOTH {
            table[played.entrants[side]].add(&played, side, counts[side]);
        }
        for complaint in referee.complaints(&played, &mut told) {
            meter.note(&complaint);
        }
        page.iter_mut().for_each(|page| page.add_game(&played));
        done += 1;
        meter.show(|| tr!(lang, GamesDone, done, games));
        ControlFlow::Continue(())
    });
    if done < games {
        meter.note(&tr!(lang, StoppedAfter, done, games));
    }
    drop(meter);

    table.sort_by(|a, b| {
        b.score.total_cmp(&a.score).then((a.forfeits, a.mistakes).cmp(&(b.forfeits, b.mistakes)))
    });
    // Half a tournament does not replace a whole one.
    if let Some(mut csv) = csv.filter(|_| done == games || !args.csv.as_ref().is_some_and(is_own)) {
        csv.commit(&as_csv(&table)?);
    }
    if let Some(page) = page.filter(|_| done == games) {
        let is_program = |it: &&Entrant| matches!(it.kind, Kind::Bot(_) | Kind::Engine(_));
        let programs = Vec::from_iter(referee.entrants.iter().filter(is_program));
        let reports =
            Examiner::new(None, &args.series.limits, options)?.examine(&programs, parallel);
        page.finish(&rows(&table, lang), &reports);
    }
    let lines = if options.json {
        table.iter().map(json::line).collect()
    } else {
        [columns::table(&rows(&table, lang)), vec![tr!(lang, TableLegend)]].concat()
    };
    Ok(writeln!(io::stdout(), "{}", lines.join("\n"))?)
}

/// The headings and the players of a table, by which an earlier run's is known.
fn table_names(table: &[u8]) -> Option<(csv::StringRecord, BTreeSet<String>)> {
    let mut reader = csv::Reader::from_reader(table);
    let players = reader.records().map(|row| Some(row.ok()?.get(0)?.to_owned()));
    let players = players.collect::<Option<_>>()?;
    Some((reader.headers().ok()?.clone(), players))
}

fn as_csv(table: &[Standing]) -> io::Result<Vec<u8>> {
    // Excel reads other letters than ASCII as UTF-8 only after a byte-order mark.
    let is_ascii = table.iter().all(|row| row.player.is_ascii());
    let mut writer = csv::Writer::from_writer(Vec::from(if is_ascii { "" } else { "\u{feff}" }));
    for mut row in table.iter().cloned() {
        // A spreadsheet would take such a name for a formula.
        if row.player.starts_with(['=', '+', '-', '@']) {
            row.player.insert(0, '\'');
        }
        writer.serialize(row)?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}

/// The headings, and a row for each player. The name comes last, since it may be of any length.
fn rows(table: &[Standing], lang: Lang) -> Vec<Vec<String>> {
    let heads = tr!(lang, TableHeads);
    let row = |standing: &Standing| {
        let Standing { player, wins, draws, losses, score, mistakes, forfeits, judged } = standing;
        let place = 1 + table.iter().filter(|other| other.score > *score).count();
        let score = format!("{:.1}%", score * 100.0);
        let mistakes = format!("{mistakes}/{judged}");
        let cells: [&dyn ToString; 8] =
            [&place, &score, wins, draws, losses, &mistakes, forfeits, player];
        cells.map(ToString::to_string).to_vec()
    };
    let mut rows = vec![heads.split(' ').map(str::to_owned).collect::<Vec<_>>()];
    rows.extend(table.iter().map(row));
    rows
}
