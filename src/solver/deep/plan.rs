//! Plans: trees of moves that win on any board that has what they need.

use super::mirror::Mirror;
use super::plane::Window;
use super::ruling::Ruling;
use crate::evaluator::board::{POINTS, Point};

/// Names a plan. The first stand for the hero's fives, and the rest for places in the store, where
/// a plan rests only on earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub u32);

const FIVES: u32 = 4 * POINTS as u32;

impl Id {
    /// A five that is on no board.
    pub const NONE: Id = Id(0);

    pub fn of_five(Window { start, line }: Window) -> Id {
        Id((4 * start + line) as u32)
    }

    pub fn at(place: usize) -> Id {
        Id(FIVES + place as u32)
    }

    /// Its place in the store, or else its five.
    #[inline]
    pub fn place(self) -> Result<usize, Window> {
        let five = Window { start: self.0 as usize / 4, line: self.0 as usize % 4 };
        self.0.checked_sub(FIVES).map(|place| place as usize).ok_or(five)
    }
}

/// A move of the hero, and the plan that follows. Under renju, X's comes with a ruling that allows it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Reply {
    point: u32,
    pub next: Id,
    pub ruling: Id,
}

impl Reply {
    pub fn new(point: Point, next: Id) -> Reply {
        Reply { point: point as u32, next, ruling: Id::NONE }
    }

    /// In place of a reply to a move that `ruling` forbids.
    pub fn foul(ruling: Id) -> Reply {
        Reply { point: 0, next: Id::NONE, ruling }
    }

    pub fn is_foul(self) -> bool {
        self.point == 0
    }

    pub fn point(self) -> Point {
        self.point as Point
    }

    /// The plans in the store that it rests on.
    pub fn places(self) -> impl Iterator<Item = usize> {
        [self.next, self.ruling].into_iter().filter_map(|id| id.place().ok())
    }
}

/// A move of the rival, and how it is beaten.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Case {
    point: u32,
    pub reply: Reply,
}

impl Case {
    /// A pass has the point 0, which is on no board.
    pub fn new(point: Point, reply: Reply) -> Case {
        Case { point: point as u32, reply }
    }

    pub fn point(&self) -> Point {
        self.point as Point
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Plan<const N: usize> {
    /// The rival's turn. The cases are in order, and so begin with the pass, which beats every move
    /// that has none.
    Turn(Box<[Case]>),
    /// The same, but unproved: it fits no board, and can only be imitated.
    Sketch(Box<[Case]>),
    /// The rival's turn on the endless grid. Each case without a point is a far case. It is made for
    /// one board, and never tried on another.
    Far(Box<[Case]>),
    Image(Id, Mirror),
    Ruling(Box<Ruling<N>>),
}

impl<const N: usize> Plan<N> {
    pub fn cases(&self) -> &[Case] {
        match self {
            Plan::Turn(cases) | Plan::Sketch(cases) | Plan::Far(cases) => cases,
            Plan::Image(..) | Plan::Ruling(_) => &[],
        }
    }

    /// The plans in the store that it rests on.
    pub fn places(&self) -> impl Iterator<Item = usize> {
        let original = if let Plan::Image(id, _) = self { id.place().ok() } else { None };
        self.cases().iter().flat_map(|case| case.reply.places()).chain(original)
    }

    pub fn renumber(&mut self, new_id: impl Fn(Id) -> Id) {
        match self {
            Plan::Turn(cases) | Plan::Sketch(cases) | Plan::Far(cases) => {
                for Case { reply, .. } in cases {
                    (reply.next, reply.ruling) = (new_id(reply.next), new_id(reply.ruling));
                }
            }
            Plan::Image(id, _) => *id = new_id(*id),
            Plan::Ruling(_) => {}
        }
    }
}
