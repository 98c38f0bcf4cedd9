//! Drawing a search tree as small boards. The last level is stacked, to keep the picture narrow.

use inarow::app::voice::Voice;
use inarow::{Game, Side};

use super::nodes::Node;

const STYLE: &str = "text{font:13px system-ui,sans-serif;fill:#25303b}.title{font-weight:600;font-size:16px}\
    .board{fill:#fff;stroke:#8a939c}.grid{stroke:#d5d9dd}path,circle{fill:none;stroke-linecap:round}\
    .X{stroke:#c93a2c}.O{stroke:#1c66c2}.last{fill:#ffe9a8}.edge{stroke:#8a939c}\
    .best .edge,.best .board{stroke:#137a4b;stroke-width:3}.best text{font-weight:700}\
    .pruned{opacity:.32;filter:grayscale(1)}.pruned .edge,.pruned .board{stroke-dasharray:3 3}";
const MARGIN: f64 = 24.0;
const LINE_HEIGHT: f64 = 20.0;
/// Beside each board: room for a connector on the left and for its labels on the right.
const INDENT: f64 = 14.0;
const LABEL: f64 = 42.0;

struct Canvas {
    svg: String,
    game: Game,
    voice: Voice,
    cell: f64,
    /// Whether 0 may only mean that the search saw no win before its horizon.
    unsure: bool,
    bottom: f64,
}

/// Ends a picture with a checksum, by which it is known to be unedited.
pub fn sealed(picture: &str) -> String {
    format!("{picture}{SEAL}{:08x} -->\n", crc32fast::hash(picture.as_bytes()))
}

/// Whether `text` is a picture of this position's tree, just as it was drawn.
pub fn is_drawing_of(text: &str, root: &inarow::Position) -> bool {
    text.rsplit_once(SEAL)
        .is_some_and(|(picture, _)| sealed(picture) == text && picture.contains(&mark(root)))
}

const SEAL: &str = "<!-- crc32 ";

fn mark(root: &inarow::Position) -> String {
    let turn = root.to_move().map_or(String::new(), |side| format!(" to-move={side}"));
    format!("<desc>inarow tree {} {root}{turn}</desc>", root.game())
}

pub fn draw(root: &Node, unsure: bool, caption: &[String], voice: Voice) -> String {
    let lang = voice.lang;
    let game = root.position.game();
    let cell = (48.0 / game.width().max(game.height()) as f64).max(7.0).floor();
    let mut canvas = Canvas { svg: String::new(), game, voice, cell, unsure, bottom: 0.0 };
    let width = (canvas.span(root) + 2.0 * MARGIN).max(760.0);
    for (at, line) in caption.iter().enumerate() {
        let y = MARGIN + LINE_HEIGHT * (at as f64 + 0.6);
        let class = if at == 0 { "title" } else { "note" };
        canvas.svg.push_str(
            &(format!(r#"<text class="{class}" x="{MARGIN}" y="{y}">{line}</text>"#) + "\n"),
        );
    }
    let (left, top) =
        ((width - canvas.span(root)) / 2.0, 2.0 * MARGIN + LINE_HEIGHT * caption.len() as f64);
    canvas.subtree(root, (left, top), true, None);
    let height = canvas.bottom + MARGIN;
    let language = tr!(lang, LanguageTag);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xml:lang=\"{language}\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n\
         <title>{}</title>\n{}\n<style>{STYLE}</style>\n<rect width=\"100%\" height=\"100%\" fill=\"#fbfaf7\"/>\n{}</svg>\n",
        caption[0],
        mark(&root.position),
        canvas.svg
    )
}

/// The first child that is known to have its parent's value.
pub fn best_child(node: &Node) -> Option<&Node> {
    node.children.iter().find(|child| child.bounds == node.bounds)
}

impl Canvas {
    fn size(&self) -> (f64, f64) {
        (self.cell * self.game.width() as f64, self.cell * self.game.height() as f64)
    }

    fn is_stack(node: &Node) -> bool {
        node.children.iter().all(|child| child.children.is_empty())
    }

    fn span(&self, node: &Node) -> f64 {
        match Canvas::is_stack(node) {
            true => INDENT + self.size().0 + LABEL,
            false => node.children.iter().map(|child| self.span(child)).sum(),
        }
    }

    /// Draws `node` and all below it, in the column that starts at `left`.
    fn subtree(
        &mut self,
        node: &Node,
        (left, top): (f64, f64),
        is_best: bool,
        parent: Option<(f64, f64)>,
    ) {
        let (width, height) = self.size();
        let x = left + (self.span(node) - INDENT - width - LABEL) / 2.0;
        let edge = parent.map_or(String::new(), |(from_x, from_y)| {
            let to_x = x + width / 2.0;
            let middle = (from_y + top) / 2.0;
            format!("M{from_x} {from_y}C{from_x} {middle} {to_x} {middle} {to_x} {top}")
        });
        self.node(node, (x, top), is_best, &edge);
        let mut column = left;
        for (at, child) in node.children.iter().enumerate() {
            let is_best = is_best && best_child(node).is_some_and(|best| std::ptr::eq(best, child));
            if Canvas::is_stack(node) {
                let y = top + (height + 12.0) * (at + 1) as f64 + 6.0;
                let edge =
                    format!("M{} {}V{}h{}", x + 5.0, top + height, y + height / 2.0, INDENT - 5.0);
                self.node(child, (x + INDENT, y), is_best, &edge);
            } else {
                self.subtree(
                    child,
                    (column, top + height + 64.0),
                    is_best,
                    Some((x + width / 2.0, top + height)),
                );
                column += self.span(child);
            }
        }
    }

    fn node(&mut self, node: &Node, (x, y): (f64, f64), is_best: bool, edge: &str) {
        let (width, height) = self.size();
        let size = self.cell;
        let position = &node.position;
        let class = if is_best {
            "best"
        } else if node.bounds.is_none() {
            "pruned"
        } else {
            "seen"
        };
        let svg = &mut self.svg;
        svg.push_str(&format!(r#"<g class="{class}"><path class="edge" d="{edge}"/><g transform="translate({x} {y})">"#
        ));
        svg.push_str(&format!(r#"<rect class="board" width="{width}" height="{height}" rx="2"/>"#));
        let columns =
            (1..self.game.width()).map(|at| format!("M{} 1V{}", at as f64 * size, height - 1.0));
        let rows =
            (1..self.game.height()).map(|at| format!("M1 {}H{}", at as f64 * size, width - 1.0));
        svg.push_str(&format!(
            r#"<path class="grid" d="{}"/>"#,
            columns.chain(rows).collect::<String>()
        ));
        let last = position.moves().last().copied();
        for cell in self.game.cells() {
            let (x, y) = ((cell.column() as f64 + 0.5) * size, (cell.row() as f64 + 0.5) * size);
            let arm = size / 4.0;
            let stroke = size / 8.0;
            let inner = size / 2.0 - 1.5;
            if last == Some(cell) {
                svg.push_str(&format!(
                    r#"<rect class="last" x="{}" y="{}" width="{2}" height="{2}"/>"#,
                    x - inner,
                    y - inner,
                    2.0 * inner
                ));
            }
            match position.stone(cell) {
                Some(Side::X) => svg.push_str(&format!(r#"<path class="X" stroke-width="{stroke}" d="M{} {}l{2} {2}m0 -{2}l-{2} {2}"/>"#,
                    x - arm,
                    y - arm,
                    2.0 * arm
                )),
                Some(Side::O) => svg.push_str(&format!(r#"<circle class="O" stroke-width="{stroke}" cx="{x}" cy="{y}" r="{arm}"/>"#
                )),
                None => {}
            }
        }
        let value = match node.bounds {
            Some((1, 1)) => "+1",
            Some((-1, -1)) => "−1",
            Some((0, 0)) if !self.unsure || position.to_move().is_none() => "0",
            Some((0, 1)) if !self.unsure => "≥0",
            Some((-1, 0)) if !self.unsure => "≤0",
            Some(_) => "?",
            None => "",
        };
        let name = last.map_or(String::new(), |cell| self.voice.cell(cell).to_string());
        let label_x = width + 5.0;
        svg.push_str(&(format!(r#"<text x="{label_x}" y="13">{name}</text><text x="{label_x}" y="30">{value}</text></g></g>"#
        ) + "\n"));
        self.bottom = self.bottom.max(y + height.max(34.0));
    }
}
