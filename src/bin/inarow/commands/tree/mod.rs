//! The `tree` command: what minimax visits, what each improvement saves, and a picture of it.

mod nodes;
mod svg;

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, value_parser};
use inarow::app::lang::Lang;
use inarow::app::lesson::minimax::{Switches, depth_within};
use inarow::app::text;
use inarow::app::voice::Voice;
use inarow::{Cell, Position};
use indicatif::HumanCount;
use serde_json::json;

use super::batch;
use crate::args::{Options, PositionArg};
use crate::columns;
use crate::disk;
use crate::failure::{Failure, Outcome};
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
    /// Where to write the picture
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// How many plies to draw, up to 700 boards [default: up to 100 boards]
    #[arg(long, value_name = "PLIES", value_parser = value_parser!(u16).range(1..))]
    depth: Option<u16>,
}

pub fn run(args: &TreeArgs, options: &Options) -> Outcome {
    let position = batch::one_position(&args.position, &mut Lines::new(io::stdin()), options)?;
    let lang = options.lang();
    let free = position.free_count();
    let horizon = depth_within(free, MOST_POSITIONS);
    let drawn = args.depth.map_or(depth_within(free, USUAL_BOARDS), |depth| {
        depth_within(free, MOST_BOARDS).min(depth.into())
    });

    let with_table = Switches { table: true, ..ALPHA_BETA };
    let methods = [
        (Switches::default(), "minimax", tr!(lang, "plain minimax", "朴素极小化极大")),
        (ALPHA_BETA, "alpha_beta", tr!(lang, "alpha-beta", "alpha-beta 剪枝")),
        (with_table, "table", tr!(lang, "with a table", "加上置换表")),
        (
            Switches { symmetry: true, ..with_table },
            "symmetry",
            tr!(lang, "with symmetry", "再加上对称"),
        ),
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
        notes.push(tr!(
            lang,
            "The search is capped at {horizon} plies; what lies beyond is unknown (?).",
            "搜索深度上限为 {horizon} 手，更深处的结果未知（?）。"
        ));
    }
    if let Some(path) = &args.svg {
        if drawn < free {
            notes.push(tr!(
                lang,
                "The picture is capped at {drawn} plies.",
                "图中最多只画 {drawn} 手。"
            ));
        }
        let picture = svg::draw(&root, met_horizon, &caption(lang, &root, &notes, &counts), voice);
        let name = disk::name(path);
        let refusal = |error| {
            Failure::Input(tr!(lang, "cannot write {name}: {error}", "无法写入 {name}：{error}"))
        };
        disk::write_atomically(path, &picture).map_err(refusal)?;
    }

    let mut out = io::stdout().lock();
    if options.json {
        let nodes: serde_json::Value =
            counts.iter().map(|(key, _, visited)| (*key, *visited)).collect();
        let report = json!({ "value_for_x": value, "line": voice.cells(&line), "nodes": nodes, "searched_plies": horizon, "drawn_plies": drawn });
        return Ok(writeln!(out, "{report}")?);
    }
    writeln!(out, "{}", tr!(lang, "Positions visited", "访问的局面数"))?;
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
        Some(1) => tr!(lang, "X wins.", "X 胜。"),
        Some(0) => tr!(lang, "It is a draw.", "和棋。"),
        Some(_) => tr!(lang, "O wins.", "O 胜。"),
        None => tr!(lang, "The result is unknown.", "结果未知。"),
    };
    let moves = text::values::line(voice, line);
    if line.is_empty() {
        result
    } else {
        tr!(lang, "{result} Best line: {moves}.", "{result}最佳变化：{moves}。")
    }
}

fn caption(
    lang: Lang,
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
    let head = [
        tr!(lang, "Alpha-beta search of {game}", "{game} 的 alpha-beta 搜索"),
        tr!(
            lang,
            "+1 X wins, 0 draw, −1 O wins, ≤ ≥ only a bound was needed. Green: the best line. Grey: pruned.",
            "+1 X 胜，0 和棋，−1 O 胜，≤ ≥ 表示只需知道界限。绿色：最佳变化。灰色：被剪掉的分支。"
        ),
        tr!(lang, "Positions visited: {counts}", "访问的局面数：{counts}"),
    ];
    [&head, notes].concat()
}
