//! The search's events, as frames.

use super::frames::{Frame, Lesson, Level};
use super::minimax::{self, Bounds, Event, INFINITY, Source, Switches};
use crate::app::voice::Voice;
use crate::app::wire::stones;
use crate::{Cell, Position, Side};

/// Plain minimax may have this many leaves, which is enough for all of 3x3.
const MOST_LEAVES: f64 = 4e5;
/// Of each level.
const MOVES_SHOWN: usize = 9;

#[derive(Clone, Copy)]
enum Fate {
    Valued(Bounds),
    Pruned,
    Mirrored,
}

/// A position whose moves are being tried.
struct Open {
    side: Side,
    window: Bounds,
    moves: Vec<(Cell, Fate)>,
    /// The step at which it was entered.
    step: usize,
}

impl Open {
    /// What its moves' values say of its own.
    fn bounds(&self) -> Bounds {
        let pick = [i8::max, i8::min][self.side];
        let known = self.moves.iter().filter_map(|&(_, fate)| match fate {
            Fate::Valued(bounds) => Some(bounds),
            Fate::Pruned => Some((-1, 1)),
            Fate::Mirrored => None,
        });
        known.reduce(|a, b| (pick(a.0, b.0), pick(a.1, b.1))).unwrap_or((-1, 1))
    }
}

#[derive(Default)]
struct Counts {
    visited: u64,
    pruned: u64,
    recalled: u64,
    mirrored: u64,
}

/// What a frame is drawn from.
struct Scene {
    root_plies: usize,
    switches: Switches,
    voice: Voice,
    open: Vec<Open>,
    counts: Counts,
    /// Whether a 0 may only mean that no win lies within the horizon.
    is_capped: bool,
}

struct Watcher {
    scene: Scene,
    lesson: Lesson,
    /// A position just entered. If it has no moves to try, entering and leaving are one step.
    entered: Option<Bounds>,
}

pub fn lesson(root: &Position, switches: Switches, from: usize, voice: Voice) -> Lesson {
    let depth = minimax::depth_within(root.free_count(), MOST_LEAVES);
    let is_capped = depth < root.free_count();
    let [x, o] = Side::BOTH.map(|side| voice.side(side));
    let mut about = tr!(voice, AboutValues, x, o);
    if switches.pruning {
        about += &tr!(voice, AboutPruning, x, o);
    }
    if switches.symmetry && !switches.table {
        about += &tr!(voice, AboutSymmetry);
    }
    if is_capped {
        about += &tr!(voice, AboutHorizon, depth);
    }
    let root_plies = root.moves().len();
    let mut watcher = Watcher {
        scene: Scene {
            root_plies,
            switches,
            voice,
            open: Vec::new(),
            counts: Counts::default(),
            is_capped,
        },
        lesson: Lesson::new(about, stones(root, root.game().cells()), from),
        entered: None,
    };
    minimax::search(root, depth, switches, &mut |position, event| watcher.see(position, event));
    let names = [
        tr!(voice, CountPositions),
        tr!(voice, CountPruned),
        tr!(voice, CountRecalled),
        tr!(voice, CountMirrored),
    ];
    Lesson {
        totals: names.into_iter().zip(watcher.scene.counts.list()).collect(),
        ..watcher.lesson
    }
}

impl Counts {
    fn list(&self) -> Vec<u64> {
        vec![self.visited, self.pruned, self.recalled, self.mirrored]
    }
}

impl Watcher {
    fn see(&mut self, position: &Position, event: Event) {
        let Watcher { scene, lesson, entered } = self;
        // A child is being entered, so its parent has moves to try.
        if let Some(window) = entered.take().filter(|_| matches!(event, Event::Enter(_))) {
            let side = !position.next_side();
            scene.open.push(Open { side, window, moves: Vec::new(), step: lesson.total });
            lesson.step(|| {
                let parent = position.after_moves(position.moves().len() - 1);
                scene.frame(&parent, scene.arrival(&parent), Vec::new())
            });
        }
        match event {
            Event::Enter(window) => {
                scene.counts.visited += 1;
                *entered = Some(window);
            }
            Event::Leave(bounds, source) => self.leave(position, bounds, source),
            Event::Pruned(cell) => {
                scene.counts.pruned += 1;
                scene.skip(cell, Fate::Pruned);
            }
            Event::Mirrored(cell) => {
                scene.counts.mirrored += 1;
                scene.skip(cell, Fate::Mirrored);
                lesson.step(|| scene.frame(position, scene.mirror(cell), vec![cell]));
            }
        }
    }

    fn leave(&mut self, position: &Position, bounds: Bounds, source: Source) {
        let Watcher { scene, lesson, .. } = self;
        scene.counts.recalled += u64::from(source == Source::Table);
        let step = lesson.total;
        // The search keeps only what its window needs, but a reader has seen the moves' values.
        let bounds = match (source, scene.open.last()) {
            (Source::Horizon, _) => (0, 0),
            (Source::Children, Some(open)) => open.bounds(),
            _ => bounds,
        };
        lesson.step(|| {
            let marked = match source {
                Source::Children if scene.open.len() == 1 => scene.best(bounds),
                Source::Children => scene.pruned(),
                _ => Vec::new(),
            };
            scene.frame(position, scene.verdict(position, bounds, source, &marked), marked)
        });
        if source == Source::Children
            && let Some(open) = scene.open.pop()
            && let Some(frame) =
                open.step.checked_sub(lesson.from).and_then(|at| lesson.frames.get_mut(at))
        {
            frame.end = Some(step);
        }
        if let Some((parent, &cell)) = scene.open.last_mut().zip(position.moves().last()) {
            parent.moves.push((cell, Fate::Valued(bounds)));
            match parent.side {
                _ if !scene.switches.pruning => {}
                Side::X => parent.window.0 = parent.window.0.max(bounds.0),
                Side::O => parent.window.1 = parent.window.1.min(bounds.1),
            }
        }
    }
}

impl Scene {
    fn skip(&mut self, cell: Cell, fate: Fate) {
        if let Some(open) = self.open.last_mut() {
            open.moves.push((cell, fate));
        }
    }

    fn pruned(&self) -> Vec<Cell> {
        let moves = self.open.last().into_iter().flat_map(|open| &open.moves);
        moves.filter(|(_, fate)| matches!(fate, Fate::Pruned)).map(|&(cell, _)| cell).collect()
    }

    /// The first move that is known to reach the root's value, unless that is a mere "?".
    fn best(&self, value: Bounds) -> Vec<Cell> {
        let moves = self.open.iter().flat_map(|open| &open.moves);
        let best = moves.filter(|(_, fate)| matches!(fate, Fate::Valued(each) if *each == value));
        best.take(usize::from(!self.is_capped || value.0 != 0)).map(|&(cell, _)| cell).collect()
    }

    fn frame(&self, position: &Position, text: String, marked: Vec<Cell>) -> Frame {
        let line = &position.moves()[self.root_plies..];
        let level = |(depth, open): (usize, &Open)| self.level(open, line.get(depth).copied());
        let tried = self.open.get(line.len()).into_iter().flat_map(|open| &open.moves);
        // A board full of question marks would hide the few values.
        let note = |&(cell, fate): &(Cell, Fate)| (cell, self.sign(fate).replace('?', "·"));
        Frame {
            text,
            line: stones(position, line.iter().copied()),
            marked,
            notes: tried.map(note).collect(),
            levels: self.open.iter().enumerate().map(level).collect(),
            counts: self.counts.list(),
            ..Frame::default()
        }
    }

    fn level(&self, open: &Open, trying: Option<Cell>) -> Level {
        let voice = self.voice;
        let entry = |&(cell, fate): &(Cell, Fate)| {
            let class = if matches!(fate, Fate::Valued(_)) { "valued" } else { "skipped" };
            (format!("{} {}", voice.cell(cell), self.sign(fate)), class)
        };
        let shown = &open.moves[open.moves.len().saturating_sub(MOVES_SHOWN)..];
        let trying = trying.map(|cell| (voice.cell(cell).to_string(), "trying"));
        let mut heading = ["max", "min"][open.side].to_owned();
        if self.switches.pruning {
            heading += &format!(" α={} β={}", number(open.window.0), number(open.window.1));
        }
        Level { side: open.side, heading, moves: shown.iter().map(entry).chain(trying).collect() }
    }

    fn sign(&self, fate: Fate) -> String {
        match fate {
            Fate::Pruned => "✂".to_owned(),
            Fate::Mirrored => "↔".to_owned(),
            Fate::Valued((0, _) | (_, 0)) if self.is_capped => "?".to_owned(),
            Fate::Valued((low, high)) if low == high => number(low).to_owned(),
            Fate::Valued((-1, high)) => format!("≤{}", number(high)),
            Fate::Valued((low, _)) => format!("≥{}", number(low)),
        }
    }

    /// The move that led to `position`, unless that is the root.
    fn try_of(&self, position: &Position) -> String {
        let voice = self.voice;
        let Some(&cell) = position.moves()[self.root_plies..].last() else { return String::new() };
        tr!(voice, StepTries, side = voice.side(!position.next_side()), cell = voice.cell(cell))
    }

    fn arrival(&self, position: &Position) -> String {
        let voice = self.voice;
        let side = voice.side(position.next_side());
        self.try_of(position)
            + &match position.next_side() {
                Side::X => tr!(voice, StepMaximises, side),
                Side::O => tr!(voice, StepMinimises, side),
            }
    }

    fn mirror(&self, cell: Cell) -> String {
        tr!(self.voice, StepMirrored, cell = self.voice.cell(cell))
    }

    fn verdict(
        &self,
        position: &Position,
        bounds: Bounds,
        source: Source,
        marked: &[Cell],
    ) -> String {
        let voice = self.voice;
        let value = self.sign(Fate::Valued(bounds));
        let side = voice.side(position.next_side());
        let other = voice.side(!position.next_side());
        let tried = self.try_of(position);
        let count = marked.len();
        match source {
            Source::GameOver => {
                tr!(voice, StepGameOver, tried, value = number(bounds.0))
            }
            Source::Horizon => tr!(voice, StepHorizon, tried),
            Source::Table => tr!(voice, StepRecalled, tried, value),
            Source::Children if self.open.len() == 1 => match marked {
                &[best] => {
                    tr!(voice, StepFinished, side, best = voice.cell(best), value)
                }
                _ => tr!(voice, StepFinishedOpen),
            },
            Source::Children if count > 0 => {
                tr!(voice, StepCutOff, side, value, other, count)
            }
            Source::Children if bounds.0 != bounds.1 => tr!(voice, StepAllBounded, side, value),
            Source::Children => tr!(voice, StepAllTried, side, value),
        }
    }
}

fn number(value: i8) -> &'static str {
    ["−∞", "−1", "0", "+1", "+∞"][(value + INFINITY) as usize]
}
