//! The door through which a bare board becomes a position.

use super::{Cell, Game, Position, PositionError, Shape, Side, Symmetry};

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
        check_size(game, grid)?;
        let counts = Side::BOTH.map(|side| grid.iter().filter(|&&s| s == Some(side)).count());
        let [x, o] = counts;
        let first = first.unwrap_or(if o > x { Side::O } else { Side::X });
        let next = match counts[first].checked_sub(counts[!first]) {
            Some(0) => first,
            Some(1) => !first,
            _ => return Err(PositionError::StoneCounts { x, o, first }),
        };
        let completed = check_ending(game, grid, !next)?;
        Ok(Position::holding(game, grid, next, completed))
    }

    /// A free set-up, as puzzles have: any numbers of stones, given in reading order.
    ///
    /// If one side has a completed shape, the game is over, whoever `to_move` is.
    ///
    /// ```
    /// use inarow::{Game, Position, Side};
    ///
    /// let puzzle = Position::parse_set_up(Game::TIC_TAC_TOE, "XX./.../...", Side::O)?;
    /// assert_eq!(Position::set_up(puzzle.game(), &puzzle.grid(), Side::O)?, puzzle);
    /// assert!(puzzle.is_free_set_up());
    /// # Ok::<(), inarow::PositionError>(())
    /// ```
    ///
    /// # Errors
    /// If the grid has the wrong size, or both sides have a completed shape.
    pub fn set_up(
        game: Game,
        grid: &[Option<Side>],
        to_move: Side,
    ) -> Result<Position, PositionError> {
        check_size(game, grid)?;
        match Side::BOTH.map(|side| completed_shape(game, grid, side, None).is_some()) {
            [true, true] => Err(PositionError::BothCompleted),
            [true, false] => Ok(Position::holding(game, grid, Side::O, true)),
            [false, true] => Ok(Position::holding(game, grid, Side::X, true)),
            [false, false] => Ok(Position::holding(game, grid, to_move, false)),
        }
    }

    /// Whether the board before the first of [`moves`](Self::moves) could not have come from
    /// taking turns, so that only [`set_up`](Self::set_up) gives it again.
    pub fn is_free_set_up(&self) -> bool {
        let start = self.after_moves(0);
        Position::from_grid(self.game, &start.grid(), Some(self.first())).as_ref() != Ok(&start)
    }

    fn holding(game: Game, grid: &[Option<Side>], next: Side, completed: bool) -> Position {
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
        position.note_whether_stuck();
        position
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
        let mut image = Position::set_up(self.game, &grid, self.opener).ok()?;
        for &cell in self.moves() {
            image.play(symmetry.apply(cell)?).ok()?;
        }
        Some(image)
    }
}

fn check_size(game: Game, grid: &[Option<Side>]) -> Result<(), PositionError> {
    let found = grid.len();
    if found == game.cell_count() { Ok(()) } else { Err(PositionError::CellCount { found, game }) }
}

/// A shape that `side` has completed, even without its stone on `lifted`.
fn completed_shape(
    game: Game,
    grid: &[Option<Side>],
    side: Side,
    lifted: Option<Cell>,
) -> Option<Shape> {
    let owns = |cell| Some(cell) != lifted && grid[game.index(cell)] == Some(side);
    game.for_side(side).shapes().find(|shape| shape.is_completed(owns))
}

/// Whether `last`, who moved last, has completed a shape, provided that play could end so.
fn check_ending(game: Game, grid: &[Option<Side>], last: Side) -> Result<bool, PositionError> {
    let completed_shape = |side, lifted| completed_shape(game, grid, side, lifted);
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
