//! Our rules and solver beside other crates, in one run: `cargo bench`.
//!
//! A word after `--` runs only the comparisons whose titles contain it.

mod bitboard;
mod rules;

use std::hint::black_box;
use std::time::{Duration, Instant};

/// A contender's name, and one unit of its work, which returns a result to cross-check.
type Contender<'a> = (&'a str, &'a mut dyn FnMut() -> u64);

/// Seconds per call over a batch of at least 10 ms, and the last result.
fn time(work: &mut dyn FnMut() -> u64) -> (f64, u64) {
    let started = Instant::now();
    let mut calls = 0.0;
    loop {
        let result = black_box(work());
        calls += 1.0;
        if started.elapsed() > Duration::from_millis(10) {
            return (started.elapsed().as_secs_f64() / calls, result);
        }
    }
}

/// Prints each contender's time as a multiple of ours, which comes first.
fn compare(title: &str, agree: impl Fn(u64) -> bool, contenders: &mut [Contender]) {
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    if filter.is_some_and(|word| !title.contains(&word)) {
        return;
    }
    println!("\n{title}");
    // Taking turns, and keeping each one's best batch, evens out a busy machine.
    let mut best = vec![f64::MAX; contenders.len()];
    let started = Instant::now();
    while started.elapsed() < Duration::from_secs(4) {
        for ((name, work), best) in contenders.iter_mut().zip(&mut best) {
            let (seconds, result) = time(work);
            assert!(agree(result), "{name} gives {result}");
            *best = seconds.min(*best);
        }
    }
    for ((name, _), seconds) in contenders.iter().zip(&best) {
        println!("  {name:<26} {:>12.4} ms {:>9.1}x", seconds * 1e3, seconds / best[0]);
    }
}

fn main() {
    rules::random_games();
    rules::whole_tree();
    rules::cold_solve();
    rules::random_gomoku();
}
