//! A piece that jumps.

use std::fmt;

use grid::{Offset, Pos, Size};
use smallvec::SmallVec;

/// A piece that jumps `a` squares along one axis and `b` along the other.
///
/// The order of the two does not matter, and `(a, b)` converts into it.
///
/// ```
/// use puzzles::Leaper;
///
/// assert_eq!(Leaper::new(2, 1), Leaper::KNIGHT);
/// assert!(Leaper::new(1, 3).connects((0, 0), (3, 1)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "(usize, usize)", into = "(usize, usize)"))]
pub struct Leaper {
    short: usize,
    long: usize,
}

impl Leaper {
    /// The knight, (1, 2).
    pub const KNIGHT: Self = Self::new(1, 2);

    /// The leaper (a, b). A puzzle refuses (0, 0), which does not move.
    #[must_use]
    pub const fn new(a: usize, b: usize) -> Self {
        if a <= b { Self { short: a, long: b } } else { Self { short: b, long: a } }
    }

    /// The shorter leg of the jump.
    #[must_use]
    pub const fn short(self) -> usize {
        self.short
    }

    /// The longer leg of the jump.
    #[must_use]
    pub const fn long(self) -> usize {
        self.long
    }

    /// Whether one jump leads from one square to the other.
    #[must_use]
    pub fn connects(self, from: impl Into<Pos>, to: impl Into<Pos>) -> bool {
        let (from, to) = (from.into(), to.into());
        self == Self::new(from.row.abs_diff(to.row), from.col.abs_diff(to.col))
    }

    /// The squares of a board that are one jump from `from`, clockwise from the top, each once.
    pub fn moves<S: Into<Size>, P: Into<Pos>>(
        self,
        size: S,
        from: P,
    ) -> impl Iterator<Item = Pos> + use<S, P> {
        let (size, from) = (size.into(), from.into());
        let Self { short, long } = self;
        let (up, down) = (|by| from.row.checked_sub(by), |by| from.row.checked_add(by));
        let (left, right) = (|by| from.col.checked_sub(by), |by| from.col.checked_add(by));
        let clockwise = [
            (up(long), right(short)),
            (up(short), right(long)),
            (down(short), right(long)),
            (down(long), right(short)),
            (down(long), left(short)),
            (down(short), left(long)),
            (up(short), left(long)),
            (up(long), left(short)),
        ];
        // With a leg of 0, or two equal legs, the eight jumps coincide in pairs.
        let has_twins = short == 0 || short == long;
        let mut moves = SmallVec::<[Pos; 8]>::new();
        for (row, col) in clockwise {
            if let Some(to) = row.zip(col).map(Pos::from)
                && size.contains(to)
                && !(has_twins && moves.contains(&to))
            {
                moves.push(to);
            }
        }
        moves.into_iter()
    }

    /// Its jumps, clockwise from the top, each once.
    pub(crate) fn jumps(self) -> SmallVec<[Offset; 8]> {
        // A leg too long for an `isize` leaves every board of a puzzle, and so does `isize::MAX`.
        let [s, l] = [self.short, self.long].map(|leg| leg.try_into().unwrap_or(isize::MAX));
        let mut jumps = SmallVec::new();
        for jump in [(-l, s), (-s, l), (s, l), (l, s), (l, -s), (s, -l), (-s, -l), (-l, -s)] {
            if !jumps.contains(&jump.into()) {
                jumps.push(jump.into());
            }
        }
        jumps
    }

    /// No way between the squares has fewer moves than this.
    pub(crate) fn fewest_moves(self, from: Pos, to: Pos) -> usize {
        from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)).div_ceil(self.long)
    }
}

impl Default for Leaper {
    fn default() -> Self {
        Self::KNIGHT
    }
}

impl From<(usize, usize)> for Leaper {
    fn from((a, b): (usize, usize)) -> Self {
        Self::new(a, b)
    }
}

impl From<Leaper> for (usize, usize) {
    fn from(leaper: Leaper) -> Self {
        (leaper.short, leaper.long)
    }
}

impl fmt::Display for Leaper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.short, self.long)
    }
}
