//! Random moves and random games, for baselines and Monte Carlo search.

use super::board::below;
use super::{Cell, Position, State};

impl Position {
    /// A uniformly random legal move, given any source of random bits.
    #[inline(always)]
    pub fn random_move(&self, mut random: impl FnMut() -> u64) -> Option<Cell> {
        (self.state == State::Playing).then(|| match &self.large {
            Some(large) => {
                std::hint::cold_path();
                match self.is_restricted() {
                    true => self.random_allowed_cell(random()),
                    false => large.random_free_cell(self.game, random),
                }
            }
            None => {
                let nth = below(random(), self.free_count());
                self.table.cell((self.small().open_list() >> (4 * nth)) as usize)
            }
        })
    }

    #[inline(never)]
    fn random_allowed_cell(&self, bits: u64) -> Cell {
        let mut legal = self.legal_moves();
        legal.nth(below(bits, legal.len())).expect("a game that goes on has a legal move")
    }

    /// Plays uniformly random moves until the game ends, and returns how it did.
    ///
    /// On small boards this is faster than a loop over [`random_move`](Self::random_move).
    ///
    /// ```
    /// use inarow::{Game, Position, State};
    /// use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
    ///
    /// let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    /// let mut position = Position::new(Game::GOMOKU);
    /// assert_ne!(position.play_out(|| rng.next_u64()), State::Playing);
    /// assert!(position.moves().len() >= 9);
    /// ```
    #[inline]
    pub fn play_out(&mut self, mut random: impl FnMut() -> u64) -> State {
        if self.large.is_some() || self.state != State::Playing {
            while self.random_move(&mut random).is_some_and(|cell| self.play(cell).is_ok()) {}
            return self.state;
        }
        // Working on copies keeps the board in registers.
        let mut small = self.small();
        let mut played = self.played;
        let mut list = small.open_list();
        let table = self.table;
        let history = &mut *self.history;
        let mut completed = false;
        while !completed && played < history.len() {
            let shift = 4 * below(random(), history.len() - played);
            let number = (list >> shift & 15) as usize;
            let before = (1 << shift) - 1;
            list = list & before | list >> 4 & !before;
            history[played] = table.cell(number);
            played += 1;
            small = small.after(1 << number);
            self.frames[played % 32] = small;
            completed = table.has_won(small.waiter());
        }
        self.played = played;
        self.settle(completed)
    }
}
