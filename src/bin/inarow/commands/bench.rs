//! The `bench` command: every win detector on the same boards.

use std::hint::black_box;
use std::io::{self, Write};
use std::time::Instant;

use inarow::app::lang::Lang;
use inarow::detect::batch::Batch;
use inarow::detect::fast::{Lines, Table};
use inarow::detect::masks::Masks;
use inarow::detect::{general, incremental, scan};
use inarow::{Cell, Game, Goal, Position, Side};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};
use serde_json::json;

use crate::args::Options;
use crate::columns;
use crate::failure::{Failure, Outcome};

const CHECKS: usize = 1_000_000;

/// Legal positions, each with its last move. The question is whether that move's side has won.
struct Boards {
    game: Game,
    /// The grids, one after another.
    grids: Vec<Option<Side>>,
    lasts: Vec<(Cell, Side)>,
}

struct Timing {
    method: &'static str,
    nanoseconds: f64,
    wins: Option<usize>,
}

impl Boards {
    /// Random games cut at a random move; one in four is left whole, so that wins are common.
    fn random(game: Game, seed: u64) -> Boards {
        // A million large boards would time the memory, so fewer are checked many times.
        let count = if game.cell_count() <= 16 { CHECKS } else { CHECKS / 100 };
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut boards = Boards { game, grids: Vec::new(), lasts: Vec::new() };
        let mut position = Position::new(game);
        for _ in 0..count {
            position.clear();
            position.play_out(|| rng.next_u64());
            let length = position.moves().len();
            let kept = if rng.random_ratio(1, 4) { length } else { rng.random_range(1..=length) };
            (kept..length).for_each(|_| _ = position.undo());
            boards.grids.extend(game.cells().map(|cell| position.stone(cell)));
            boards.lasts.push((position.moves()[kept - 1], Side::BOTH[(kept - 1) % 2]));
        }
        boards
    }

    fn iter(&self) -> impl Iterator<Item = (&[Option<Side>], Cell, Side)> {
        let grids = self.grids.chunks_exact(self.game.cell_count());
        grids.zip(&self.lasts).map(|(grid, &(last, side))| (grid, last, side))
    }

    fn bitboards(&self) -> impl Iterator<Item = u64> {
        self.iter().map(|(grid, _, side)| {
            grid.iter().rev().fold(0, |bits, &stone| bits << 1 | u64::from(stone == Some(side)))
        })
    }

    /// The best run of a million checks in 0.2 s. `pass` goes over the boards once.
    fn time(&self, method: &'static str, pass: impl Fn() -> usize) -> Timing {
        let started = Instant::now();
        let mut best = f64::MAX;
        let mut wins = 0;
        while best == f64::MAX || started.elapsed().as_millis() < 200 {
            let run = Instant::now();
            wins = (0..CHECKS / self.lasts.len()).map(|_| black_box(black_box(&pass)())).sum();
            best = best.min(run.elapsed().as_secs_f64());
        }
        Timing { method, nanoseconds: best * 1e9 / CHECKS as f64, wins: Some(wins) }
    }

    fn time_each<T>(&self, method: &'static str, items: &[T], won: impl Fn(&T) -> bool) -> Timing {
        self.time(method, || black_box(items).iter().filter(|item| won(item)).count())
    }

    fn time_all(&self) -> Vec<Timing> {
        let game = black_box(self.game);
        let mut timings = Vec::new();
        if (game.width(), game.height(), game.goal()) == (3, 3, Goal::Line(3)) {
            let mark = |stone: Option<Side>| stone.map_or(b'.', |side| b"XO"[side as usize]);
            let characters = |(grid, _, side): (&[Option<Side>], Cell, Side)| {
                let row = |row: usize| [0, 1, 2].map(|column| mark(grid[row * 3 + column]));
                ([0, 1, 2].map(row), mark(Some(side)))
            };
            let grids: Vec<_> = self.iter().map(characters).collect();
            timings.push(self.time_each("scan", &grids, |(grid, mark)| scan::has_won(grid, *mark)));
        }
        timings.push(self.time("general", || {
            self.iter().filter(|&(grid, _, side)| general::has_won(game, grid, side)).count()
        }));
        if let Some(masks) = Masks::new(game) {
            let words: Vec<u64> = self.bitboards().collect();
            timings.push(self.time_each("masks", &words, |&stones| masks.has_won(stones)));
        }
        timings.push(self.time("incremental", || {
            self.iter().filter(|&(grid, last, _)| incremental::has_won(game, grid, last)).count()
        }));
        if let (Some(table), Some(batch)) = (Table::of(game), Batch::new(game)) {
            let words: Vec<u16> = self.bitboards().map(|bits| bits as u16).collect();
            timings.push(self.time_each("fast", &words, |&stones| table.has_won(stones)));
            timings.push(self.time("batch", || batch.count_wins(black_box(&words))));
            timings.push(Timing { wins: None, ..self.time("read", || read(black_box(&words))) });
        } else {
            let to_lines = |(grid, last, side): (&[Option<Side>], Cell, Side)| {
                let mut lines = Lines::new(game);
                let own = game.cells().zip(grid).filter(|(_, stone)| **stone == Some(side));
                own.for_each(|(cell, _)| lines.toggle(cell));
                (lines, last)
            };
            let boards: Vec<_> = self.iter().map(to_lines).collect();
            timings.push(self.time_each("fast", &boards, |(lines, last)| lines.has_won(*last)));
        }
        timings
    }
}

/// The floor under `batch`: only reading the slice, with vectors as wide as it uses.
#[allow(unsafe_code)]
fn read(words: &[u16]) -> usize {
    #[inline(always)]
    fn fold(words: &[u16]) -> usize {
        words.iter().fold(0, |all, word| all ^ word).into()
    }
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn fold_with_avx2(words: &[u16]) -> usize {
            fold(words)
        }
        // SAFETY: the processor has AVX2.
        return unsafe { fold_with_avx2(words) };
    }
    fold(words)
}

pub fn run(options: &Options) -> Outcome {
    let standard = ["3x3", "4x4", "4x4-square", "gomoku"].map(str::parse::<Game>);
    let games =
        options.game.map_or_else(|| standard.into_iter().flatten().collect(), |game| vec![game]);
    let lang = options.lang();
    let mut out = io::stdout().lock();
    for game in games {
        let timings = Boards::random(game, options.seed.unwrap_or(1)).time_all();
        if options.json {
            for Timing { method, nanoseconds, wins } in &timings {
                let game = game.to_string();
                let line = json!({ "method": method, "game": game, "ns_per_check": nanoseconds, "wins": wins });
                writeln!(out, "{line}")?;
            }
        } else {
            write_table(&mut out, lang, game, &timings)?;
        }
        if !agree(&timings) {
            let message = tr!(lang, DetectorsDisagree, game);
            return Err(Failure::Input(message));
        }
    }
    Ok(())
}

fn agree(timings: &[Timing]) -> bool {
    timings.iter().filter_map(|timing| timing.wins).all(|wins| Some(wins) == timings[0].wins)
}

fn write_table(out: &mut impl Write, lang: Lang, game: Game, timings: &[Timing]) -> io::Result<()> {
    let heads = tr!(lang, BenchHeads);
    writeln!(out, "{}{heads}", columns::pad(&game.to_string(), 15))?;
    for Timing { method, nanoseconds, wins } in timings {
        let speed = timings[0].nanoseconds / nanoseconds;
        let wins = wins.map_or("-".to_owned(), |wins| wins.to_string());
        writeln!(out, "  {method:<13}{nanoseconds:>12.3}{speed:>7.1}x{wins:>10}")?;
    }
    writeln!(out)
}

#[test]
fn one_different_count_is_a_disagreement() {
    let timings = |wins: [_; 3]| wins.map(|wins| Timing { method: "", nanoseconds: 1.0, wins });
    assert!(agree(&timings([Some(5), Some(5), None])));
    assert!(!agree(&timings([Some(5), None, Some(6)])));
}
