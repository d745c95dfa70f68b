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
    /// The wazir, (0, 1): one step along a row or a column.
    pub const WAZIR: Self = Self::new(0, 1);
    /// The ferz, (1, 1): one step along a diagonal.
    pub const FERZ: Self = Self::new(1, 1);
    /// The camel, (1, 3).
    pub const CAMEL: Self = Self::new(1, 3);
    /// The zebra, (2, 3).
    pub const ZEBRA: Self = Self::new(2, 3);
    /// The giraffe, (1, 4).
    pub const GIRAFFE: Self = Self::new(1, 4);
    /// The king, who is wazir and ferz in one. Give it to
    /// [`KnightsTour::leapers`](crate::KnightsTour::leapers).
    pub const KING: [Self; 2] = [Self::WAZIR, Self::FERZ];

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
        self == Self::between(from.into(), to.into())
    }

    /// The squares of a board that are one jump from `from`, clockwise from the top, each once.
    pub fn moves<S: Into<Size>, P: Into<Pos>>(
        self,
        size: S,
        from: P,
    ) -> impl Iterator<Item = Pos> + use<S, P> {
        let (size, from) = (size.into(), from.into());
        let mut moves = SmallVec::<[Pos; 8]>::new();
        for [rows, cols] in self.clockwise() {
            let line = |from: usize, by: i128| usize::try_from(from as i128 + by).ok();
            let to = line(from.row, rows).zip(line(from.col, cols)).map(Pos::from);
            moves.extend(to.filter(|&to| size.contains(to)));
        }
        moves.into_iter()
    }

    /// The leaper that jumps from one square to the other.
    #[inline]
    pub(crate) const fn between(from: Pos, to: Pos) -> Self {
        Self::new(from.row.abs_diff(to.row), from.col.abs_diff(to.col))
    }

    /// Its jumps, clockwise from the top, each once.
    pub(crate) fn jumps(self) -> impl Iterator<Item = Offset> {
        // A leg too long for an `isize` leaves every board of a puzzle, and so does `isize::MAX`.
        let fit = |leg: i128| leg.clamp(-(isize::MAX as i128), isize::MAX as i128) as isize;
        self.clockwise().map(move |[rows, cols]| Offset::new(fit(rows), fit(cols)))
    }

    /// The rows and columns of each jump, in a type that holds any leg with either sign.
    #[inline]
    fn clockwise(self) -> impl Iterator<Item = [i128; 2]> {
        let (s, l) = (self.short as i128, self.long as i128);
        let all = [[-l, s], [-s, l], [s, l], [l, s], [l, -s], [s, -l], [-s, -l], [-l, -s]];
        // With a leg of 0, or two equal legs, the eight jumps coincide in pairs.
        let has_twins = s == 0 || s == l;
        (0..all.len())
            .filter(move |&at| !(has_twins && all[..at].contains(&all[at])))
            .map(move |at| all[at])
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
