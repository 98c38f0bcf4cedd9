//! Following a certificate through a real game.
//!
//! A step is about an *imagined* board, which may be turned, have cells swapped, and hold other
//! stones than the real one. It is never better for the hero. So where the imagined move is taken on
//! the real board, the hero has a move to spare, and any will do.

use crate::checker::far::{PAIRS, REACH};
use crate::checker::tape::{Id, Node, Route, Spot};
use crate::{Cell, Game, Position, Side};

pub struct Walk<'a> {
    nodes: &'a [Node],
    at: Id,
    /// The certificate's.
    game: Game,
    real: Position,
    /// For each real cell, the imagined one.
    spots: Vec<Spot>,
    /// The earliest first, since the imagined boards of later steps know nothing of them.
    twins: Vec<[Cell; 2]>,
    /// The hero's next move, if the imagined game is to stay as it is.
    answer: Option<Cell>,
    /// The rival's last move, if a far case serves it.
    distant: Option<Cell>,
    /// Once the hero only blocks, what is left of the gaps.
    gaps: Vec<Vec<Spot>>,
}

impl<'a> Walk<'a> {
    /// The imagined board lies at `offset` on the real one, turned by `symmetry`.
    pub fn new(
        nodes: &'a [Node],
        root: Id,
        game: Game,
        real: Position,
        offset: [isize; 2],
        symmetry: u8,
    ) -> Self {
        let spot = |cell: Cell| {
            [cell.column() as i8 - offset[0] as i8, cell.row() as i8 - offset[1] as i8]
        };
        let spots = real.game().cells().map(spot).collect();
        let mut walk = Walk {
            nodes,
            at: root,
            game,
            real,
            spots,
            twins: Vec::new(),
            answer: None,
            distant: None,
            gaps: Vec::new(),
        };
        walk.turn(symmetry);
        walk
    }

    /// `None` beyond the certificate's board.
    pub fn imagined(&self, cell: Cell) -> Option<Cell> {
        let [column, row] = self.spots[self.real.game().index(cell)].map(usize::try_from);
        Cell::new(column.ok()?, row.ok()?).filter(|&cell| self.game.contains(cell))
    }

    /// The hero's move once `moves` are made. `None` if one of its own among them is not the certificate's.
    pub fn after(mut self, moves: &[Cell], hero: Side) -> Option<Cell> {
        self.go_to(self.at);
        for &cell in moves {
            let is_heros = self.real.turn() == hero;
            if is_heros && self.heros_move().is_some_and(|wanted| wanted != cell) {
                return None;
            }
            self.real.play(cell).ok()?;
            if !is_heros {
                self.rivals_move(cell);
            }
        }
        let wins = |&cell: &Cell| !self.game.is_misere() && self.real.would_complete(hero, cell);
        let win = self.real.legal_moves().find(wins);
        let centre = self.real.game().centre();
        let remoteness = |cell: &Cell| {
            cell.column().abs_diff(centre.column()) + cell.row().abs_diff(centre.row())
        };
        win.or_else(|| self.heros_move()).or_else(|| self.real.legal_moves().min_by_key(remoteness))
    }

    fn place(&self, spot: Spot) -> Option<usize> {
        self.spots.iter().position(|&other| other == spot)
    }

    fn real_cell(&self, spot: Spot) -> Option<Cell> {
        self.real.game().cells().nth(self.place(spot)?)
    }

    /// From here on, the imagined board is one that `symmetry` maps onto the present one.
    fn turn(&mut self, symmetry: u8) {
        let last = [self.game.width(), self.game.height()].map(|size| size as i8 - 1);
        for spot in &mut self.spots {
            if symmetry & 4 != 0 {
                spot.reverse();
            }
            for axis in (0..2).filter(|axis| symmetry >> axis & 1 != 0) {
                spot[axis] = last[axis] - spot[axis];
            }
        }
    }

    /// Goes on through the nodes that take no move.
    fn go_to(&mut self, id: Id) {
        self.at = id;
        loop {
            self.at = match self.nodes[self.at as usize] {
                Node::Image(symmetry, next) => {
                    self.turn(symmetry);
                    next
                }
                Node::Twins([one, other], next) => {
                    self.twins.extend(
                        self.real_cell(one).zip(self.real_cell(other)).map(<[Cell; 2]>::from),
                    );
                    next
                }
                Node::Distant(next) => {
                    self.distant = self.real.moves().last().copied();
                    next
                }
                Node::Potential(ref gaps) => {
                    self.gaps = gaps.iter().map(|gap| gap.to_vec()).collect();
                    return;
                }
                Node::End | Node::Move(..) | Node::Pass(_) | Node::Turn(_) => return,
            };
        }
    }

    /// Makes it on the imagined board. `None` if it has one to spare.
    fn heros_move(&mut self) -> Option<Cell> {
        let cell = self.answer.take().or_else(|| match self.nodes[self.at as usize] {
            Node::Move(spot, next) => {
                let cell = self.real_cell(spot);
                self.go_to(next);
                cell
            }
            Node::Pass(next) => {
                self.go_to(next);
                Some(Cell::PASS)
            }
            _ => self.block(),
        });
        cell.filter(|&cell| cell == Cell::PASS || self.real.stone(cell).is_none())
    }

    /// Takes the cell of most weight, as Erdős and Selfridge do.
    fn block(&mut self) -> Option<Cell> {
        let weight = |spot: &Spot| {
            self.gaps
                .iter()
                .filter(|gap| gap.contains(spot))
                .map(|gap| 1 << 26 >> gap.len())
                .sum::<u64>()
        };
        let spot = self.gaps.iter().flatten().copied().max_by_key(weight)?;
        self.gaps.retain(|gap| !gap.contains(&spot));
        self.real_cell(spot)
    }

    fn rivals_move(&mut self, cell: Cell) {
        let nodes = self.nodes;
        let routes =
            if let Node::Turn(routes) = &nodes[self.at as usize] { &routes[..] } else { &[] };
        if cell == Cell::PASS {
            // Only a hero that holds may lack a case for it, and draws by passing too.
            match routes
                .iter()
                .find_map(|&route| if let Route::Pass(next) = route { Some(next) } else { None })
            {
                Some(next) => self.go_to(next),
                None => self.answer = Some(Cell::PASS),
            }
        } else if let Some(at) = self.twins.iter().position(|pair| pair.contains(&cell)) {
            self.answer = self.twins.remove(at).into_iter().find(|&other| other != cell);
        } else {
            let spot = self.spots[self.real.game().index(cell)];
            self.gaps.iter_mut().for_each(|gap| gap.retain(|&other| other != spot));
            if let Some(next) = self.route(routes, cell) {
                self.go_to(next);
            }
        }
    }

    fn route(&mut self, routes: &[Route], cell: Cell) -> Option<Id> {
        let place = self.real.game().index(cell);
        // A far case names one ring of cells that are out of reach, for all that lie further.
        let ([column, row], ring) = (self.spots[place], REACH as i8 + 1);
        let within = |at: i8, size: usize| at.clamp(-ring, size as i8 - 1 + ring);
        let spot = [within(column, self.game.width()), within(row, self.game.height())];
        let distant = self.distant.take();
        for &route in routes {
            match route {
                Route::On(on, next) if on == spot => return Some(next),
                Route::Swap(on, better) if on == spot => {
                    let other = self.place(better)?;
                    self.spots.swap(place, other);
                    return self.route(routes, cell);
                }
                _ => {}
            }
        }
        distant.inspect(|&first| self.pair_round(first, cell));
        // A cell that is taken on the imagined board has no route, and may count as any move.
        let stand_ins = routes.iter().filter_map(|&route| match route {
            Route::Otherwise(next) => Some((0, next)),
            Route::On(_, next) => Some((1, next)),
            Route::Swap(..) | Route::Pass(_) => None,
        });
        stand_ins.min().map(|(_, next)| next)
    }

    /// Sets pairs aside round two stones of the rival, if a window holds both.
    fn pair_round(&mut self, first: Cell, second: Cell) {
        let right = second.column() as isize - first.column() as isize;
        let down = second.row() as isize - first.row() as isize;
        let (step, apart) = ((right.signum(), down.signum()), right.abs().max(down.abs()));
        let pairs =
            PAIRS.get(apart as usize - 1).filter(|_| first.shifted(step, apart) == Some(second));
        let game = self.real.game();
        let cell = |steps| first.shifted(step, steps).filter(|&cell| game.contains(cell));
        let pairs = pairs.into_iter().copied().flatten();
        self.twins.extend(pairs.filter_map(|&[one, other]| Some([cell(one)?, cell(other)?])));
    }
}
