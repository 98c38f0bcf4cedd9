//! The door through which a bare board becomes a position.

use super::{Cell, Game, Position, PositionError, Side, Symmetry};

impl Position {
    /// The position with these stones, given in reading order.
    ///
    /// Without `first`, X began unless O has more stones.
    ///
    /// # Errors
    /// If the grid has the wrong size, or if no game can reach it.
    pub fn from_grid(
        game: Game,
        grid: &[Option<Side>],
        first: Option<Side>,
    ) -> Result<Position, PositionError> {
        if grid.len() != game.cell_count() {
            return Err(PositionError::CellCount { found: grid.len(), game });
        }
        let counts = Side::BOTH.map(|side| grid.iter().filter(|&&s| s == Some(side)).count());
        let [x, o] = counts;
        let first = first.unwrap_or(if o > x { Side::O } else { Side::X });
        let next = match counts[first].checked_sub(counts[!first]) {
            Some(0) => first,
            Some(1) => !first,
            _ => return Err(PositionError::StoneCounts { x, o, first }),
        };
        let completed = check_ending(game, grid, !next)?;

        let mut position = Position::with_first(game, next);
        for (cell, stone) in game.cells().zip(grid) {
            let Some(side) = *stone else { continue };
            // A move on no cell passes the turn, so the stone goes to its owner either way.
            let bit = position.table.bit(cell);
            let small = &mut position.frames[0];
            *small =
                if side == next { small.after(bit).after(0) } else { small.after(0).after(bit) };
            position.toggle_on_large(side, cell);
            position.history.pop();
        }
        position.settle(completed);
        Ok(position)
    }

    /// This position and its moves, turned or reflected.
    ///
    /// Returns `None` if the symmetry belongs to a board of another size.
    pub fn transformed(&self, symmetry: Symmetry) -> Option<Position> {
        let start = self.after_moves(0);
        let mut grid = vec![None; self.game.cell_count()];
        for cell in self.game.cells() {
            let image = symmetry.apply(cell).filter(|&image| self.game.contains(image))?;
            grid[self.game.index(image)] = start.stone(cell);
        }
        let mut image = Position::from_grid(self.game, &grid, Some(self.first())).ok()?;
        for &cell in self.moves() {
            image.play(symmetry.apply(cell)?).ok()?;
        }
        Some(image)
    }
}

/// Whether `last`, who moved last, has completed a shape, provided that play could end so.
fn check_ending(game: Game, grid: &[Option<Side>], last: Side) -> Result<bool, PositionError> {
    let completed_shape = |side: Side, lifted: Option<Cell>| {
        let owns = |cell| Some(cell) != lifted && grid[game.index(cell)] == Some(side);
        game.shapes().find(|shape| shape.is_completed(owns))
    };
    match (completed_shape(last, None), completed_shape(!last, None)) {
        (None, None) => Ok(false),
        (Some(_), Some(_)) => Err(PositionError::BothCompleted),
        (None, Some(_)) => Err(PositionError::PlayedOn(!last)),
        (Some(shape), None) => {
            let could_be_last = |cell| completed_shape(last, Some(cell)).is_none();
            shape.cells().any(could_be_last).then_some(true).ok_or(PositionError::NoLastMove(last))
        }
    }
}
