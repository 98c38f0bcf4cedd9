//! The eight cells a knight's move away: the nearest that lie on none of a cell's own lines.
//!
//! Stones there cross those lines close by, which is where two threats come to meet.

use std::array::from_fn;

/// Their stones as a number in base 3, with a digit of 1 for X and 2 for O.
pub type Ring = u16;

pub const RINGS: usize = 3_usize.pow(8);
/// The number of rings, with those that a turn or a mirror makes alike counted once.
pub const SHAPES: usize = 873;

/// From a point to its eight, going round, so that the fourth after each is its opposite.
pub const LEAPS: [isize; 8] = [65, 34, -30, -63, -65, -34, 30, 63];

/// What a stone of `side` adds to the ring of the point that lies `LEAPS[leap]` from it.
#[inline(always)]
pub fn digit(leap: usize, side: usize) -> Ring {
    const PLACES: [Ring; 8] = [81, 243, 729, 2187, 1, 3, 9, 27];
    PLACES[leap] << side
}

/// A ring as one side sees it.
#[derive(Clone, Copy)]
pub struct Sight {
    /// Below `SHAPES`.
    pub shape: usize,
    /// Its own stones, and its opponent's.
    pub stones: [usize; 2],
}

/// Every ring, as each side sees it.
pub fn sights() -> Vec<[Sight; 2]> {
    let digits = |ring: usize| from_fn::<_, 8, _>(|at| ring / 3_usize.pow(at as u32) % 3);
    let ring_of = |digits: [usize; 8]| digits.iter().rfold(0, |ring, digit| ring * 3 + digit);
    let mut shapes = vec![usize::MAX; RINGS];
    let mut count = 0;
    for ring in 0..RINGS {
        if shapes[ring] == usize::MAX {
            let digits = digits(ring);
            for turn in [0, 2, 4, 6] {
                shapes[ring_of(from_fn(|at| digits[(at + turn) % 8]))] = count;
                shapes[ring_of(from_fn(|at| digits[(15 + turn - at) % 8]))] = count;
            }
            count += 1;
        }
    }
    assert_eq!(count, SHAPES);
    let sight = |digits: [usize; 8]| Sight {
        shape: shapes[ring_of(digits)],
        stones: [1, 2].map(|stone| digits.iter().filter(|&&digit| digit == stone).count()),
    };
    let both = |digits: [usize; 8]| [digits, digits.map(|digit| digit * 2 % 3)].map(sight);
    (0..RINGS).map(digits).map(both).collect()
}
