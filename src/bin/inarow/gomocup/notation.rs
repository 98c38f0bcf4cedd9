//! Cells and numbers as the protocol writes them.

use inarow::{Cell, Game};

/// A cell as the protocol writes it: `x,y`, from 0.
pub fn spell(cell: Cell) -> String {
    format!("{},{}", cell.column(), cell.row())
}

/// Exactly `N` whole numbers with commas between.
pub fn numbers<const N: usize>(text: &str) -> Option<[i64; N]> {
    let parts = text.split([',', ' ']).filter(|part| !part.is_empty());
    parts.map(|part| part.parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok()
}

pub fn locate(game: Game, x: i64, y: i64) -> Result<Cell, String> {
    let place = x.try_into().ok().zip(y.try_into().ok());
    let cell = place.and_then(|(x, y)| Cell::new(x, y)).filter(|&cell| game.contains(cell));
    let (right, bottom) = (game.width() - 1, game.height() - 1);
    cell.ok_or_else(|| format!("{x},{y} is off the board, which runs from 0,0 to {right},{bottom}"))
}

pub fn parse_cell(game: Game, text: &str) -> Result<Cell, String> {
    let [x, y] = numbers(text).ok_or("expected a cell as x,y, such as 7,7")?;
    locate(game, x, y)
}
