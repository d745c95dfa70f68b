//! Groups of a board's symmetries.

use grid::{Pos, Size, Symmetry};

/// Some of the eight symmetries, with all that they make together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SymmetryGroup {
    /// A bit for each of [`Symmetry::ALL`].
    members: u8,
}

impl SymmetryGroup {
    pub(crate) const TRIVIAL: Self = Self { members: 1 };

    /// The least group that holds this one and `symmetry`.
    pub(crate) fn with(self, symmetry: Symmetry) -> Self {
        if self.members().any(|member| member == symmetry) {
            return self;
        }
        let larger = Self { members: self.members | 1 << symmetry as u8 };
        let products = larger.members().flat_map(|a| larger.members().map(move |b| then(a, b)));
        products.fold(larger, Self::with)
    }

    /// The identity first.
    pub(crate) fn members(self) -> impl Iterator<Item = Symmetry> + Clone {
        Symmetry::ALL.into_iter().filter(move |&symmetry| self.members >> symmetry as u8 & 1 == 1)
    }

    pub(crate) fn order(self) -> usize {
        self.members.count_ones() as usize
    }

    /// The members whose repetition gives all the others.
    pub(crate) fn generators(self) -> impl Iterator<Item = Symmetry> {
        self.members().filter(move |&member| Self::TRIVIAL.with(member) == self)
    }

    /// Whether a member of the group makes the one symmetry look like the other.
    pub(crate) fn are_conjugate(self, a: Symmetry, b: Symmetry) -> bool {
        self.members().any(|member| then(member, a) == then(b, member))
    }

    /// The pairs of members that are their own inverses and together give all the others, in no
    /// order and without conjugates. In a group of two, that is one member twice.
    pub(crate) fn generating_involutions(self) -> impl Iterator<Item = [Symmetry; 2]> {
        let is_first_of_kind =
            move |a| self.members().find(|&b| self.are_conjugate(a, b)) == Some(a);
        let involutions =
            self.members().skip(1).filter(move |&a| a == a.inverse() && is_first_of_kind(a));
        let pairs = involutions.clone().flat_map(move |a| involutions.clone().map(move |b| [a, b]));
        pairs.filter(move |&[a, b]| a <= b && Self::TRIVIAL.with(a).with(b) == self)
    }

    /// What each member makes of a square of the board, the square itself first.
    pub(crate) fn images(self, square: Pos, size: Size) -> impl Iterator<Item = Pos> + Clone {
        self.members().filter_map(move |member| member.apply(square, size))
    }
}

/// One symmetry after the other.
fn then(first: Symmetry, second: Symmetry) -> Symmetry {
    // No two symmetries take this square of 4x4 to the same place.
    let (probe, size) = (Pos::new(0, 1), Size::square(4));
    let image = first.apply(probe, size).and_then(|at| second.apply(at, size));
    let product = Symmetry::ALL.into_iter().find(|product| product.apply(probe, size) == image);
    product.expect("the symmetries are a group")
}
