//! The rule of a symmetric puzzle: a square is empty if its image can have no queen.
//!
//! That is all the turn needs. The other squares of a queen's row are closed, so the rule closes
//! their images, and leaves her own image as the last square of its unit. It comes before every
//! other rule, so no board is ever filled in a way that the turn would change.

use grid::Pos;

use super::board::UnitBoard;
use super::layout::{Attacks, SquareId};

impl<A: Attacks> UnitBoard<A> {
    /// The open squares that the turn rules out. There are none without a turn.
    pub(super) fn ruled_out_by_turn(&self) -> Vec<SquareId> {
        let open = if self.layout.attacks.turn().is_some() { self.open() } else { &[] };
        open.iter().copied().filter(|&square| self.lost_image(square).is_some()).collect()
    }

    /// An image of an open square that is closed, or that a queen on the square would close.
    pub(super) fn lost_image(&self, square: SquareId) -> Option<Pos> {
        let (layout, own) = (&*self.layout, self.layout.square(square));
        let turned = |&at: &Pos| layout.attacks.turn()?.symmetry().apply(at, layout.size);
        let images = std::iter::successors(turned(&own.pos), turned);
        images.take_while(|&image| image != own.pos).find(|&image| match layout.id_of(image) {
            Some(id) if self.is_open(id) => layout.clash(own, layout.square(id)),
            _ => !self.turned_queens.contains(&image),
        })
    }
}
