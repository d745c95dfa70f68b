//! Signed steps between positions.

/// A signed step from one [`Pos`](crate::Pos) to another: `rows` down and `cols` to the right.
///
/// Any list of offsets is a set of jumps for [`Size::neighbours`](crate::Size::neighbours).
/// Offsets add, subtract, negate and scale. The operators panic on overflow, and each has a checked
/// twin. With serde it is stored as `[rows, cols]`.
///
/// ```
/// use grid::{Offset, Pos};
///
/// assert_eq!(Pos::new(4, 4).checked_add(Offset::new(-2, 1)), Some(Pos::new(2, 5)));
/// assert_eq!(Pos::new(0, 4).checked_add(Offset::UP), None);
/// assert_eq!(Offset::UP * 2 - Offset::LEFT, Offset::new(-2, 1));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "(isize, isize)", into = "(isize, isize)"))]
pub struct Offset {
    /// Rows down; negative is up.
    pub rows: isize,
    /// Columns to the right; negative is to the left.
    pub cols: isize,
}

impl Offset {
    /// One row up, towards row 0.
    pub const UP: Self = Self::new(-1, 0);
    /// One row up and one column to the right.
    pub const UP_RIGHT: Self = Self::new(-1, 1);
    /// One column to the right.
    pub const RIGHT: Self = Self::new(0, 1);
    /// One row down and one column to the right.
    pub const DOWN_RIGHT: Self = Self::new(1, 1);
    /// One row down.
    pub const DOWN: Self = Self::new(1, 0);
    /// One row down and one column to the left.
    pub const DOWN_LEFT: Self = Self::new(1, -1);
    /// One column to the left, towards column 0.
    pub const LEFT: Self = Self::new(0, -1);
    /// One row up and one column to the left.
    pub const UP_LEFT: Self = Self::new(-1, -1);

    /// The four steps to cells that share an edge, clockwise from up.
    #[doc(alias = "von Neumann")]
    pub const ORTHOGONAL: [Self; 4] = [Self::UP, Self::RIGHT, Self::DOWN, Self::LEFT];

    /// The four steps to cells that share only a corner, clockwise from up and right.
    pub const DIAGONAL: [Self; 4] =
        [Self::UP_RIGHT, Self::DOWN_RIGHT, Self::DOWN_LEFT, Self::UP_LEFT];

    /// The eight steps to cells that touch, as a chess king moves, clockwise from up.
    #[doc(alias = "Moore")]
    pub const KING: [Self; 8] = [
        Self::UP,
        Self::UP_RIGHT,
        Self::RIGHT,
        Self::DOWN_RIGHT,
        Self::DOWN,
        Self::DOWN_LEFT,
        Self::LEFT,
        Self::UP_LEFT,
    ];

    /// The eight jumps of a chess knight, clockwise from two up and one to the right.
    pub const KNIGHT: [Self; 8] = [
        Self::new(-2, 1),
        Self::new(-1, 2),
        Self::new(1, 2),
        Self::new(2, 1),
        Self::new(2, -1),
        Self::new(1, -2),
        Self::new(-1, -2),
        Self::new(-2, -1),
    ];

    /// The step of `rows` down and `cols` to the right.
    #[must_use]
    #[inline]
    pub const fn new(rows: isize, cols: isize) -> Self {
        Self { rows, cols }
    }

    /// This step after a quarter turn clockwise: up becomes right.
    ///
    /// # Panics
    ///
    /// If `rows` is `isize::MIN`. An offset that has a [`checked_neg`](Self::checked_neg) can turn.
    #[must_use]
    #[inline]
    #[track_caller]
    pub const fn turned_right(self) -> Self {
        Self::new(self.cols, self.rows.checked_neg().expect(TOO_LONG_TO_TURN))
    }

    /// This step after a quarter turn anticlockwise: up becomes left.
    ///
    /// # Panics
    ///
    /// If `cols` is `isize::MIN`. An offset that has a [`checked_neg`](Self::checked_neg) can turn.
    #[must_use]
    #[inline]
    #[track_caller]
    pub const fn turned_left(self) -> Self {
        Self::new(self.cols.checked_neg().expect(TOO_LONG_TO_TURN), self.rows)
    }

    /// This step and then `other`, or `None` on overflow.
    #[must_use]
    #[inline]
    pub fn checked_add(self, other: impl Into<Self>) -> Option<Self> {
        let other = other.into();
        Some(Self::new(self.rows.checked_add(other.rows)?, self.cols.checked_add(other.cols)?))
    }

    /// This step and then `other` backwards, or `None` on overflow.
    #[must_use]
    #[inline]
    pub fn checked_sub(self, other: impl Into<Self>) -> Option<Self> {
        let other = other.into();
        Some(Self::new(self.rows.checked_sub(other.rows)?, self.cols.checked_sub(other.cols)?))
    }

    /// This step `times` over, or `None` on overflow.
    #[must_use]
    #[inline]
    pub fn checked_mul(self, times: isize) -> Option<Self> {
        Some(Self::new(self.rows.checked_mul(times)?, self.cols.checked_mul(times)?))
    }

    /// The opposite step, or `None` on overflow.
    #[must_use]
    #[inline]
    pub fn checked_neg(self) -> Option<Self> {
        Some(Self::new(self.rows.checked_neg()?, self.cols.checked_neg()?))
    }
}

const TOO_LONG_TO_TURN: &str = "an offset of isize::MIN cannot be turned";

impl From<(isize, isize)> for Offset {
    #[inline]
    fn from((rows, cols): (isize, isize)) -> Self {
        Self { rows, cols }
    }
}

impl From<&Offset> for Offset {
    #[inline]
    fn from(offset: &Offset) -> Self {
        *offset
    }
}

impl From<Offset> for (isize, isize) {
    #[inline]
    fn from(offset: Offset) -> Self {
        (offset.rows, offset.cols)
    }
}
