//! The rules of reasoning, as data.

use grid::Pos;

/// A row, a column or a region: a set of squares that takes exactly one queen.
///
/// All three count from 0, as a [`Pos`](crate::Pos) and
/// [`region_at`](crate::RegionQueens::region_at) do. Sentences name them as a drawing labels them:
/// on 8x8, `Row(0)` is "row 8", `Column(0)` is "column a" and `Region(0)` is "region A".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Unit {
    /// A row, from the top.
    Row(usize),
    /// A column, from the left.
    Column(usize),
    /// A region.
    Region(usize),
}

impl Unit {
    /// Its place among the units of its kind.
    pub(super) const fn index(self) -> usize {
        match self {
            Self::Row(index) | Self::Column(index) | Self::Region(index) => index,
        }
    }
}

/// Why a [`Deduction`](crate::Deduction) holds. With the deduction's squares, it has all that is
/// needed to say the sentence in another language.
///
/// A square is *open* if it is not blocked, crossed or attacked by a queen. In a tour, a number
/// *fits* an empty square if a walk over empty squares can have it there, between the nearest
/// numbers before and after it. Every step in a tour writes in a number, so a medium or hard one is
/// named for the observation that leaves the number one square, or the square one number.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Rule {
    /// Easy: a unit has one open square, which gets its queen.
    #[non_exhaustive]
    LastSquare {
        /// The unit.
        unit: Unit,
    },
    /// The open squares of some units lie within as many units of another kind, whose other
    /// squares are therefore empty. It is easy for one unit, medium for two and hard for more.
    #[non_exhaustive]
    Confined {
        /// The units that have no room elsewhere.
        units: Vec<Unit>,
        /// The units that they use up.
        within: Vec<Unit>,
    },
    /// Easy: each square crossed attacks all the open squares of a unit.
    #[non_exhaustive]
    AttacksAll {
        /// The unit.
        unit: Unit,
    },
    /// Expert: each of the deduction's [chains](crate::Deduction::chains) supposes something else,
    /// and ends in a contradiction.
    Refutation,
    /// The first link of a chain: its queen or number is only supposed.
    Suppose,
    /// The last link of a chain: a unit has no open square.
    #[non_exhaustive]
    NoRoom {
        /// The unit.
        unit: Unit,
    },
    /// The last link of a chain: the open squares of some units lie within fewer of another kind.
    #[non_exhaustive]
    Overcrowded {
        /// The units that have no room elsewhere.
        units: Vec<Unit>,
        /// The units that they would have to share.
        within: Vec<Unit>,
    },
    /// Easy: the number fits no other square.
    #[non_exhaustive]
    OnlySquare {
        /// The nearest number before it on the board, if there is one.
        before: Option<u64>,
        /// The nearest after it.
        after: Option<u64>,
    },
    /// Easy: no other number fits the square.
    OnlyNumber,
    /// Medium: a square that is no end of the tour has only two ways in or out, so both are used.
    #[non_exhaustive]
    TwoWays {
        /// The square.
        square: Pos,
        /// The squares before and after it, in either order.
        ways: [Pos; 2],
    },
    /// Medium: a square has only one way in or out, so the tour starts or ends there.
    #[non_exhaustive]
    DeadEnd {
        /// The square.
        square: Pos,
        /// The only square that can come before or after it.
        way: Pos,
    },
    /// Medium: with some numbers on a square, the tour would have to leave it by the way it came.
    #[non_exhaustive]
    NoReturn {
        /// The square.
        square: Pos,
        /// The numbers that it cannot hold.
        steps: Vec<u64>,
    },
    /// Hard: every route for a run of missing numbers passes a square, which takes no other number.
    #[non_exhaustive]
    Bottleneck {
        /// The square.
        square: Pos,
        /// The first number of the run.
        first: u64,
        /// The last. It is the lower if the run goes over the end of a closed tour.
        last: u64,
    },
    /// Hard: only the numbers of one run fit a square, so their route must pass it.
    #[non_exhaustive]
    Detour {
        /// The square.
        square: Pos,
        /// The first number of the run.
        first: u64,
        /// The last. It is the lower if the run goes over the end of a closed tour.
        last: u64,
    },
    /// Hard: the number follows from several observations, which are its one
    /// [chain](crate::Deduction::chains).
    Combination,
    /// The last link of a chain: no number fits a square.
    #[non_exhaustive]
    NoNumber {
        /// The square.
        square: Pos,
    },
    /// The last link of a chain: a number fits no square.
    #[non_exhaustive]
    NoSquare {
        /// The number.
        step: u64,
    },
    /// The last link of a chain: a square cannot have just one way in and one way out.
    #[non_exhaustive]
    NoWay {
        /// The square.
        square: Pos,
    },
    /// Easy: in a [symmetric](crate::Queens::symmetric) puzzle, the turn takes each square crossed
    /// to one that is not open and has no queen, or to one that it attacks.
    Turned,
}

impl Rule {
    /// The variant's name as it is stored, such as `"last_square"`: a key for translations.
    #[must_use]
    pub const fn name(&self) -> &'static str {
        match self {
            Self::LastSquare { .. } => "last_square",
            Self::Confined { .. } => "confined",
            Self::AttacksAll { .. } => "attacks_all",
            Self::Refutation => "refutation",
            Self::Suppose => "suppose",
            Self::NoRoom { .. } => "no_room",
            Self::Overcrowded { .. } => "overcrowded",
            Self::OnlySquare { .. } => "only_square",
            Self::OnlyNumber => "only_number",
            Self::TwoWays { .. } => "two_ways",
            Self::DeadEnd { .. } => "dead_end",
            Self::NoReturn { .. } => "no_return",
            Self::Bottleneck { .. } => "bottleneck",
            Self::Detour { .. } => "detour",
            Self::Combination => "combination",
            Self::NoNumber { .. } => "no_number",
            Self::NoSquare { .. } => "no_square",
            Self::NoWay { .. } => "no_way",
            Self::Turned => "turned",
        }
    }
}
