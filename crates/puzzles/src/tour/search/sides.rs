//! The two sets of squares between which a leaper alternates.

use grid::Pos;

use crate::geometry::Leaper;
use crate::tour::conditions::Conditions;

/// Splits the board so that every move changes side.
///
/// For a knight the sides are the colours. Leapers that keep their colour have sides too: one
/// with two odd legs alternates between odd and even rows, and one with two even legs is a
/// smaller leaper on a coarser board.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sides {
    /// The number of times that both legs can be halved.
    halvings: u32,
    by_rows: bool,
}

impl Sides {
    pub(super) fn of(leaper: Leaper) -> Self {
        let halvings = (leaper.short() | leaper.long()).trailing_zeros();
        Self { halvings, by_rows: (leaper.short() & leaper.long()) >> halvings & 1 == 1 }
    }

    /// 0 or 1.
    pub(super) fn side(self, square: Pos) -> usize {
        let mixed = if self.by_rows { square.row } else { square.row ^ square.col };
        mixed >> self.halvings & 1
    }

    /// The side of step 1 in any tour of these squares.
    pub(super) fn of_first_step(self, conditions: &Conditions, squares: &[Pos]) -> usize {
        match conditions.pinned.first_key_value() {
            Some((step, &square)) => self.side(square) ^ usize::from(step.is_multiple_of(2)),
            None => {
                let on_side_one: usize = squares.iter().map(|&square| self.side(square)).sum();
                usize::from(2 * on_side_one > squares.len())
            }
        }
    }
}
