//! The `tree` command: what minimax visits, what each improvement saves, and a picture of it.

mod nodes;
mod svg;

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use inarow::app::lesson::minimax::{Switches, depth_within};
use inarow::app::text;
use inarow::app::voice::Voice;
use inarow::{Cell, Position, Side};
use indicatif::HumanCount;
use serde_json::json;

use super::batch;
use crate::args::{Options, PositionArg};
use crate::columns;
use crate::door::Door;
use crate::failure::{Failure, Outcome};
use crate::help::{Key, count_up_to, say};
use crate::input::Lines;
use nodes::{Node, Searched};

/// Plain minimax may visit about this many positions, and the picture hold this many boards.
const MOST_POSITIONS: f64 = 4e6;
const MOST_BOARDS: f64 = 700.0;
/// The size of picture that is chosen when no depth is given.
const USUAL_BOARDS: f64 = 100.0;
const ALPHA_BETA: Switches = Switches { pruning: true, table: false, symmetry: false };

#[derive(Args)]
pub struct TreeArgs {
    #[command(flatten)]
    position: PositionArg,
    #[arg(long, value_name = "FILE", help = say(Key::HelpTreeSvg))]
    svg: Option<PathBuf>,
    #[arg(long, value_name = "PLIES", value_parser = count_up_to(u16::MAX))]
    #[arg(help = say(Key::HelpTreeDepth))]
    depth: Option<u16>,
}

pub fn run(args: &TreeArgs, options: &Options) -> Outcome {
    let position = batch::one_position(&args.position, &mut Lines::new(io::stdin()), options)?;
    let lang = options.lang();
    let is_own =
        |path| std::fs::read_to_string(path).is_ok_and(|text| svg::is_drawing_of(&text, &position));
    let mut door = Door::new(options, args.position.file.as_deref());
    let picture = args.svg.as_deref().map(|path| door.open(path, || is_own(path)));
    let picture = picture.transpose().map_err(Failure::Input)?;
    let free = position.free_count();
    let horizon = depth_within(free, MOST_POSITIONS);
    let drawn = args.depth.map_or(depth_within(free, USUAL_BOARDS), |depth| {
        depth_within(free, MOST_BOARDS).min(depth.into())
    });

    let with_table = Switches { table: true, ..ALPHA_BETA };
    let methods = [
        (Switches::default(), "minimax", tr!(lang, MethodMinimax)),
        (ALPHA_BETA, "alpha_beta", tr!(lang, MethodAlphaBeta)),
        (with_table, "table", tr!(lang, MethodTable)),
        (Switches { symmetry: true, ..with_table }, "symmetry", tr!(lang, MethodSymmetry)),
    ];
    let counts = methods.map(|(switches, key, label)| {
        (key, label, nodes::search(&position, horizon, 0, switches).visited)
    });
    let Searched { root, met_horizon, .. } = nodes::search(&position, horizon, drawn, ALPHA_BETA);
    let value = root.bounds.map(|(value, _)| value).filter(|&value| value != 0 || !met_horizon);
    let line = if value.is_some() { best_line(&position, horizon) } else { Vec::new() };

    let voice = options.voice(position.game());
    let mut notes = vec![verdict(voice, value, &line)];
    if met_horizon {
        notes.push(tr!(lang, SearchCapped, horizon));
    }
    if let Some(mut picture) = picture {
        if drawn < free {
            notes.push(tr!(lang, PictureCapped, drawn));
        }
        let caption = caption(voice, &root, &notes, &counts);
        picture.commit(svg::sealed(&svg::draw(&root, met_horizon, &caption, voice)).as_bytes());
    }

    let mut out = io::stdout().lock();
    if options.json {
        let nodes: serde_json::Value =
            counts.iter().map(|(key, _, visited)| (*key, *visited)).collect();
        let report = json!({ "value_for_x": value, "line": voice.cells(&line), "nodes": nodes, "searched_plies": horizon, "drawn_plies": drawn });
        return Ok(writeln!(out, "{report}")?);
    }
    writeln!(out, "{}", tr!(lang, PositionsVisited))?;
    for (_, label, visited) in counts {
        writeln!(out, "  {}{:>11}", columns::pad(&label, 16), HumanCount(visited).to_string())?;
    }
    Ok(writeln!(out, "{}", notes.join("\n"))?)
}

fn best_line(root: &Position, horizon: usize) -> Vec<Cell> {
    let mut position = root.clone();
    for depth in (1..=horizon).rev() {
        let node = nodes::search(&position, depth, 1, ALPHA_BETA).root;
        let Some(best) = svg::best_child(&node) else { break };
        position = best.position.clone();
    }
    position.moves()[root.moves().len()..].to_vec()
}

fn verdict(voice: Voice, value: Option<i8>, line: &[Cell]) -> String {
    let lang = voice.lang;
    let result = match value {
        Some(1) => tr!(voice, SideWins, side = voice.side(Side::X)),
        Some(0) => tr!(lang, TreeDraw),
        Some(_) => tr!(voice, SideWins, side = voice.side(Side::O)),
        None => tr!(lang, TreeUnknown),
    };
    let moves = text::values::line(voice, line);
    if line.is_empty() { result } else { tr!(lang, TreeBestLine, result, moves) }
}

fn caption(
    voice: Voice,
    root: &Node,
    notes: &[String],
    counts: &[(&str, String, u64)],
) -> Vec<String> {
    let game = root.position.game();
    let counts: Vec<_> = counts
        .iter()
        .map(|(_, label, visited)| format!("{label} {}", HumanCount(*visited)))
        .collect();
    let counts = counts.join(" · ");
    let [black, white] = Side::BOTH.map(|side| voice.side(side));
    let head = [
        tr!(voice, TreeTitle, game),
        tr!(voice, TreeLegend, black, white),
        tr!(voice, TreeCounts, counts),
    ];
    [&head, notes].concat()
}
