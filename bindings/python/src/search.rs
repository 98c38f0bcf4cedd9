//! The searches. Each gives the JSON that the command of the same name prints.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use inarow::MoveError;
use inarow::app::json;
use inarow::app::lang::Lang;
use inarow::app::voice::{Style, Voice};
use inarow::coach::{self, Analyst, Focus};
use inarow::engine::{Computer, Level};
use inarow::solver::{self, Attack, Solver};
use pyo3::prelude::*;

use crate::position::{Position, cell_of};
use crate::value_error;

const SIGNAL_CHECK: Duration = Duration::from_millis(25);
const STACK_BYTES: usize = 8 << 20;

#[pyclass(frozen, module = "inarow._core")]
pub struct Limits {
    pub limits: solver::Limits,
    is_endless: bool,
}

#[pymethods]
impl Limits {
    #[new]
    fn new(
        time: Option<f64>,
        nodes: Option<i64>,
        threads: Option<i64>,
        memory: Option<i64>,
    ) -> PyResult<Limits> {
        let at_least = |name, value: Option<i64>, least| match value {
            Some(value) if value < least => {
                Err(value_error(format!("{name} must be at least {least}, not {value}")))
            }
            _ => Ok(value.map(|value| value as u64)),
        };
        // So that a number of positions gives the same answer everywhere.
        let threads = at_least("threads", threads, 1)?.or(nodes.map(|_| 1)).unwrap_or(0);
        let mut limits = solver::Limits::new()
            .with_nodes(at_least("nodes", nodes, 0)?.unwrap_or(u64::MAX))
            .with_threads(threads as usize);
        if let Some(megabytes) = at_least("memory", memory, 1)? {
            limits = limits.with_memory(megabytes as usize);
        }
        match time {
            Some(seconds @ 0.0..=1e9) => {
                limits = limits.with_time(Duration::from_secs_f64(seconds))
            }
            Some(seconds) => {
                return Err(value_error(format!(
                    "time must be from 0 to 1e9 seconds, not {seconds}"
                )));
            }
            None => {}
        }
        Ok(Limits { limits, is_endless: time.is_none() && nodes.is_none() })
    }
}

impl Limits {
    fn or(&self, time: Duration) -> solver::Limits {
        if self.is_endless { self.limits.clone().with_time(time) } else { self.limits.clone() }
    }
}

/// Searches on a thread of its own, since only this one can hear Ctrl-C.
pub fn interruptibly<T: Send>(
    py: Python,
    limits: solver::Limits,
    search: impl FnOnce(&solver::Limits) -> T + Send,
) -> PyResult<T> {
    let is_cancelled = Arc::<AtomicBool>::default();
    let limits = limits.with_cancel(is_cancelled.clone());
    py.detach(|| {
        thread::scope(|scope| {
            let (sender, answer) = mpsc::channel();
            let builder = thread::Builder::new().stack_size(STACK_BYTES);
            builder.spawn_scoped(scope, move || sender.send(search(&limits)).is_ok())?;
            loop {
                match answer.recv_timeout(SIGNAL_CHECK) {
                    Ok(found) => return Ok(found),
                    Err(RecvTimeoutError::Disconnected) => panic!("the search has failed"),
                    Err(RecvTimeoutError::Timeout) => {
                        Python::attach(|py| py.check_signals())
                            .inspect_err(|_| is_cancelled.store(true, Relaxed))?;
                    }
                }
            }
        })
    })
}

/// A copy, so that other threads may go on playing on the original.
fn own(position: &Bound<Position>) -> (inarow::Position, Voice) {
    let position = position.borrow().0.clone();
    let voice = Style::plain(None).voice(Lang::En, position.game());
    (position, voice)
}

#[pyfunction]
pub fn solve(
    py: Python,
    position: &Bound<Position>,
    limits: &Limits,
    only: Option<&str>,
    shortest: bool,
    unbounded: bool,
) -> PyResult<String> {
    let (position, voice) = own(position);
    let solver = match only {
        None => Solver::new(),
        Some("fours") => Solver::only(Attack::Fours),
        Some("threats") => Solver::only(Attack::Threats),
        Some(other) => {
            return Err(value_error(format!("only is 'fours' or 'threats', not {other:?}")));
        }
    };
    if unbounded && (shortest || !position.game().can_be_unbounded()) {
        return Err(value_error(
            "unbounded needs a line of three to five, without fouls, misere or shortest",
        ));
    }
    let solver = if unbounded { solver.unbounded() } else { solver };
    let mut solver = if shortest { solver.shortest() } else { solver };
    let solution =
        interruptibly(py, limits.limits.clone(), |limits| solver.solve(&position, limits))?;
    Ok(json::solution(&solution, voice).to_string())
}

#[pyfunction]
pub fn analyze(
    py: Python,
    position: &Bound<Position>,
    limits: &Limits,
    lines: Option<usize>,
    exclude: Vec<Bound<PyAny>>,
    estimates: bool,
) -> PyResult<String> {
    let (position, voice) = own(position);
    let mut focus = Focus::default();
    focus.excluded =
        exclude.iter().map(|cell| cell_of(position.game(), cell)).collect::<PyResult<_>>()?;
    let started = Instant::now();
    let analysis = interruptibly(py, limits.or(Duration::from_secs(10)), |limits| match lines {
        Some(count) => {
            let appraisal = Analyst::new().lines_in_focus(&position, count, &focus, limits, |_| {});
            json::lines(&position, &focus, &appraisal, started.elapsed().as_secs_f64(), voice)
        }
        None if estimates => json::appraisal(&coach::appraise(&position, limits), voice),
        None => json::appraisal(&(solver::analyze(&position, limits), Vec::new()), voice),
    })?;
    Ok(analysis.to_string())
}

#[pyfunction]
pub fn choose(
    py: Python,
    position: &Bound<Position>,
    limits: &Limits,
    level: &str,
    seed: u64,
) -> PyResult<String> {
    let (position, _) = own(position);
    let level: Level = level.parse().map_err(value_error)?;
    let choose = |limits: &_| Computer::new(level, seed).choose(&position, limits);
    let cell = match level {
        // These take less time than starting a thread.
        Level::Random | Level::Heuristic | Level::Easy | Level::Medium => choose(&limits.limits),
        _ => interruptibly(py, limits.limits.clone(), choose)?,
    };
    cell.map(|cell| cell.to_string()).ok_or_else(|| value_error(MoveError::GameOver))
}

#[pyfunction]
pub fn explain(
    py: Python,
    position: &Bound<Position>,
    limits: &Limits,
    cell: &Bound<PyAny>,
) -> PyResult<String> {
    let (position, voice) = own(position);
    let cell = cell_of(position.game(), cell)?;
    let comment =
        interruptibly(py, limits.limits.clone(), |limits| coach::explain(&position, cell, limits))?;
    let mut comment = json::comment(&comment.map_err(value_error)?, voice);
    comment["ply"] = (position.moves().len() + 1).into();
    Ok(comment.to_string())
}

#[pyfunction]
pub fn review(
    py: Python,
    position: &Bound<Position>,
    imposed: usize,
    limits: &Limits,
) -> PyResult<String> {
    let (game, voice) = own(position);
    let review = interruptibly(py, limits.limits.clone(), |limits| {
        coach::review_after_opening(&game, imposed, limits)
    })?;
    Ok(json::review(&review, voice).to_string())
}
