//! A game in progress: playing, undoing and asking.

use std::fmt;
use std::hint::{cold_path, select_unpredictable};

use super::board::{Large, Small};
use super::detect::fast::Table;
use super::{Cell, Game, LegalMoves, MoveError, Side, State};

/// A position that the rules allow, with the moves that led to it.
///
/// It prints as a board, such as `XO./.X./...`. Two positions are equal when the game,
/// the stones and the turn are, and both or neither follow a pass, whatever the order of the moves.
///
/// ```
/// use inarow::{Game, MoveError, Position, Side, State};
///
/// let mut position = Position::parse(Game::TIC_TAC_TOE, "a1 a2 b1 b2", None)?;
/// assert_eq!(position.play("c1".parse()?)?, State::Won(Side::X));
/// assert_eq!(position.play("c2".parse()?), Err(MoveError::GameOver));
/// position.undo();
/// assert_eq!(position.to_string(), "XX./OO./...");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Position {
    pub(super) game: Game,
    pub(super) table: &'static Table,
    /// A small board after each number of moves, so that undoing is only counting down.
    pub(super) frames: [Small; 32],
    pub(super) large: Option<Box<Large>>,
    /// A slot for each cell that was free at the start, and for each pass; the first `played` hold the moves.
    pub(super) history: Vec<Cell>,
    pub(super) played: usize,
    /// Who makes the first move of `history`.
    pub(super) opener: Side,
    pub(super) state: State,
    /// Whether X is due to move, and has only fouls left.
    pub(super) is_stuck: bool,
}

impl Position {
    /// The empty board, with X to move.
    #[inline]
    pub fn new(game: Game) -> Position {
        Position::with_first(game, Side::X)
    }

    /// The empty board, with `first` to move.
    #[inline]
    pub fn with_first(game: Game, first: Side) -> Position {
        let table = Table::of(game);
        Position {
            game,
            table: table.unwrap_or(Table::without_cells()),
            frames: [Small::new(game); 32],
            large: table.is_none().then(|| Box::new(Large::new(game))),
            history: vec![Cell::at(0, 0); game.cell_count()],
            played: 0,
            opener: first,
            state: State::Playing,
            is_stuck: false,
        }
    }

    #[inline(always)]
    pub(super) fn small(&self) -> Small {
        self.frames[self.played % 32]
    }

    /// The rules being played.
    #[inline]
    pub fn game(&self) -> Game {
        self.game
    }

    /// Whether the game goes on, and if not how it ended.
    #[inline]
    pub fn state(&self) -> State {
        self.state
    }

    /// Whose turn it is. Once the game is over the turn passes to nobody.
    #[inline]
    pub fn to_move(&self) -> Option<Side> {
        (self.state == State::Playing).then_some(self.next_side())
    }

    /// Who moves next, or would if the game were not over.
    #[inline]
    pub(crate) fn next_side(&self) -> Side {
        self.opener.after(self.played + usize::from(self.is_stuck))
    }

    /// The side whose move is the next among [`moves`](Self::moves), though X may only pass.
    #[inline]
    pub(crate) fn turn(&self) -> Side {
        self.opener.after(self.played)
    }

    /// Who made the move numbered `ply` from 0.
    #[cfg(feature = "service")]
    pub(crate) fn mover_of(&self, ply: usize) -> Side {
        self.opener.after(ply)
    }

    /// Who placed the first stone of the game, or will. It means nothing for a
    /// [free set-up](Self::is_free_set_up).
    pub fn first(&self) -> Side {
        let passes = self.moves().iter().filter(|&&cell| cell == Cell::PASS).count();
        let set_up = self.game.cell_count() + passes - self.history.len();
        self.opener.after(set_up)
    }

    /// The moves played, oldest first, with any passes. The stones of a set-up board are not among them.
    #[inline]
    pub fn moves(&self) -> &[Cell] {
        &self.history[..self.played]
    }

    /// The number of empty cells.
    #[inline]
    pub fn free_count(&self) -> usize {
        self.history.len() - self.played
    }

    /// Who holds `cell`; `None` if it is empty or off the board.
    #[inline]
    pub fn stone(&self, cell: Cell) -> Option<Side> {
        let mover = self.small().mover();
        let waiter = self.small().waiter();
        Side::BOTH.into_iter().find(|&side| match &self.large {
            Some(large) => large.holds(side, cell),
            None => {
                self.table.bit(cell) & if side == self.next_side() { mover } else { waiter } != 0
            }
        })
    }

    /// The cells without a stone, in reading order, whether or not they may be played.
    pub(crate) fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.game.cells().filter(|&cell| self.stone(cell).is_none())
    }

    /// The cells that the side to move may play; none once the game is over. A pass is never
    /// among them.
    #[inline(always)]
    pub fn legal_moves(&self) -> LegalMoves {
        let bits = self.small().open().into();
        let listed = if bits == 0 { self.list_on_large() } else { None };
        LegalMoves { bits, table: self.table, listed }
    }

    #[cold] // Keeps `legal_moves` short for small boards.
    #[inline(never)]
    fn list_on_large(&self) -> Option<Box<std::vec::IntoIter<Cell>>> {
        let large = self.large.as_ref().filter(|_| self.state == State::Playing)?;
        let mut cells = large.free_cells(self.game);
        if self.is_restricted() {
            cells.retain(|&cell| self.foul(cell).is_none());
        }
        Some(Box::new(cells.into_iter()))
    }

    /// Plays `cell` for the side to move, and returns the new state.
    ///
    /// # Errors
    /// If the game is over, the cell is off the board, taken or forbidden, or it is a pass that is
    /// not [allowed](Self::may_pass). Nothing changes then.
    #[inline(always)]
    pub fn play(&mut self, cell: Cell) -> Result<State, MoveError> {
        let small = self.small();
        let played = self.played;
        let bit = self.table.bit(cell) & small.open();
        if bit == 0 {
            cold_path();
            return self.play_on_large(cell).ok_or_else(|| self.refusal(cell));
        }
        self.frames[(played + 1) % 32] = small.after(bit);
        let completed = self.table.has_won(small.mover() | bit);
        self.history[played] = cell;
        self.played = played + 1;
        Ok(self.settle(completed))
    }

    /// The new state, or `None` if this is not a legal move on a large board.
    #[inline(never)] // Keeps `play` short for small boards.
    fn play_on_large(&mut self, cell: Cell) -> Option<State> {
        if cell == Cell::PASS {
            return (self.may_pass() || self.is_stuck).then(|| self.pass());
        }
        let mover = self.to_move().filter(|_| self.game.contains(cell))?;
        if self.is_restricted() && self.foul(cell).is_some() {
            return None;
        }
        let large = self.large.as_mut().filter(|large| large.is_free(cell))?;
        large.implied_passes.extend(self.is_stuck.then_some(self.played));
        large.lines[mover].toggle(cell);
        let completed = large.lines[mover].has_won(cell);
        self.spell_out_pass();
        self.history[self.played] = cell;
        self.played += 1;
        self.settle(completed);
        Some(self.note_whether_stuck())
    }

    #[cold]
    fn refusal(&self, cell: Cell) -> MoveError {
        match self.state {
            State::Playing if cell == Cell::PASS => MoveError::NoPass,
            State::Playing if self.game.contains(cell) => match self.foul(cell) {
                Some(foul) => MoveError::Forbidden { cell, foul },
                None => MoveError::Taken(cell),
            },
            State::Playing => MoveError::off_board(cell, self.game),
            _ => MoveError::GameOver,
        }
    }

    /// Ends the game if the last move completed a shape or filled the board.
    #[inline(always)]
    pub(super) fn settle(&mut self, completed: bool) -> State {
        if completed | (self.played == self.history.len()) {
            let winner = self.opener.after(self.played + 1 + usize::from(self.game.is_misere()));
            self.state = select_unpredictable(completed, State::Won(winner), State::Draw);
            self.frames[self.played % 32].close();
            return self.state;
        }
        State::Playing
    }

    /// Takes back the last of [`moves`](Self::moves) and returns it, if there is one. A pass that X made
    /// by itself just before goes too.
    #[inline(always)]
    pub fn undo(&mut self) -> Option<Cell> {
        let cell = *self.history.get(self.played.wrapping_sub(1))?;
        self.played -= 1;
        self.state = State::Playing;
        if self.large.is_some() {
            cold_path();
            self.undo_on_large(cell);
        }
        Some(cell)
    }

    #[inline(never)] // Keeps `undo` short for small boards.
    fn undo_on_large(&mut self, cell: Cell) {
        match cell {
            Cell::PASS => _ = self.history.remove(self.played),
            _ => self.toggle_on_large(self.turn(), cell),
        }
        self.note_whether_stuck();
        let last = self.played.wrapping_sub(1);
        if self
            .large
            .as_mut()
            .is_some_and(|large| large.implied_passes.pop_if(|at| *at == last).is_some())
        {
            self.undo();
        }
    }

    pub(super) fn toggle_on_large(&mut self, side: Side, cell: Cell) {
        if let Some(large) = &mut self.large {
            large.lines[side].toggle(cell);
        }
    }

    /// Empties the board for a new game with the same first player, reusing the memory.
    #[inline]
    pub fn clear(&mut self) {
        self.frames[0] = Small::new(self.game);
        if let Some(large) = &mut self.large {
            **large = Large::new(self.game);
        }
        self.opener = self.first();
        self.played = 0;
        self.state = State::Playing;
        self.is_stuck = false;
        self.history.resize(self.game.cell_count(), Cell::at(0, 0));
    }

    /// The position after only the first `count` of its moves.
    #[must_use]
    pub fn after_moves(&self, count: usize) -> Position {
        let mut earlier = self.clone();
        while earlier.played > count {
            earlier.undo();
        }
        if earlier.played < count.min(self.played) {
            earlier.spell_out_pass();
        }
        earlier
    }

    /// The position after a legal move.
    pub(crate) fn after(&self, cell: Cell) -> Position {
        let mut next = self.clone();
        next.play(cell).expect("the move is legal");
        next
    }

    /// Whether a stone of `side` on the empty `cell` would complete a shape.
    pub fn would_complete(&self, side: Side, cell: Cell) -> bool {
        let owns = |other| other == cell || self.stone(other) == Some(side);
        self.game.contains(cell)
            && self.stone(cell).is_none()
            && self.game.for_side(side).shapes_through(cell).any(|shape| shape.is_completed(owns))
    }

    /// The cells of the completed shapes, in reading order. Under `misere` they are the loser's.
    pub fn winning_cells(&self) -> Vec<Cell> {
        let State::Won(_) = self.state else { return Vec::new() };
        let last = !self.next_side();
        let owns = |cell| self.stone(cell) == Some(last);
        let completed = self.game.for_side(last).shapes().filter(|shape| shape.is_completed(owns));
        let mut cells: Vec<Cell> = completed.flat_map(|shape| shape.cells()).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// What is on each cell, in reading order: the grid that the simple detectors read.
    pub fn grid(&self) -> Vec<Option<Side>> {
        self.game.cells().map(|cell| self.stone(cell)).collect()
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        let standing = |of: &Position| (of.game, of.next_side(), of.is_stuck || of.follows_pass());
        standing(self) == standing(other)
            && self.game.cells().all(|cell| self.stone(cell) == other.stone(cell))
    }
}

impl Eq for Position {}

impl std::hash::Hash for Position {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        (self.game, self.next_side()).hash(hasher);
        self.game.cells().for_each(|cell| self.stone(cell).hash(hasher));
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.game.cells() {
            if cell.column() == 0 && cell.row() > 0 {
                f.write_str("/")?;
            }
            match self.stone(cell) {
                Some(side) => write!(f, "{side}")?,
                None => f.write_str(".")?,
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({} {self}, {} next)", self.game, self.next_side())
    }
}
