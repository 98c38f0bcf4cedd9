//! X and O at each size, drawn stroke by stroke.

use std::f32::consts::TAU;

use inarow::Side;

const LARGE: [&[&str]; 2] = [
    &[
        "", "##    ##", "###  ###", " ###### ", "  ####  ", "  ####  ", " ###### ", "###  ###",
        "##    ##", "",
    ],
    &[
        "", "  ####  ", " ###### ", "##    ##", "##    ##", "##    ##", "##    ##", " ###### ",
        "  ####  ", "",
    ],
];
const MEDIUM: [[&str; 3]; 2] = [["▀▄ ▄▀", "  █  ", "▄▀ ▀▄"], ["▄▀▀▀▄", "█   █", "▀▄▄▄▀"]];
const PLAIN: [[&str; 3]; 2] = [[" \\ / ", "  X  ", " / \\ "], [" .-. ", "|   |", " '-' "]];

/// The rows of a mark for a cell `height` rows tall, when `share` of it has been drawn.
pub fn rows(side: Side, height: u16, ascii: bool, share: f32) -> Vec<String> {
    // How far along the pen's path a point lies, given its place from -1 to 1 on both axes.
    let is_drawn = |x: f32, y: f32| match side {
        Side::X => (y + 1.0) / 4.0 + if x * y < 0.0 { 0.5 } else { 0.0 } <= share,
        Side::O => (-x).atan2(-y).rem_euclid(TAU) / TAU <= share,
    };
    if height == 1 {
        return vec![if share < 0.4 { side.to_string().to_lowercase() } else { side.to_string() }];
    }
    if height < 5 || ascii {
        let art = if ascii { PLAIN } else { MEDIUM }[side as usize];
        let row = |(row, y): (&str, i8)| {
            let drawn = |(ink, x): (char, i8)| {
                if is_drawn(f32::from(x) / 2.0, y.into()) { ink } else { ' ' }
            };
            row.chars().zip(-2..).map(drawn).collect()
        };
        return art.into_iter().zip(-1..).map(row).collect();
    }
    let is_inked = |x: usize, y: usize| {
        LARGE[side as usize][y].as_bytes().get(x) == Some(&b'#')
            && is_drawn((x as f32 - 3.5) / 3.5, (y as f32 - 4.5) / 3.5)
    };
    let half_blocks = |row: usize| {
        (0..8)
            .map(|x| {
                [' ', '▄', '▀', '█']
                    [usize::from(is_inked(x, 2 * row)) * 2 + usize::from(is_inked(x, 2 * row + 1))]
            })
            .collect()
    };
    (0..5).map(half_blocks).collect()
}
