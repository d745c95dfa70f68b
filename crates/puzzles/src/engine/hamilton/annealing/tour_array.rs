//! A cycle as an array, in which a swap of edges is judged before it is made.
//!
//! Removing k edges leaves k - 1 pieces between the first cut and the last. The new edges string
//! them together in another order, some of them backwards, or else leave some on a cycle apart.
//!
//! ```text
//! before   anchor .. a | b .. c | d .. e | f .. anchor
//! after    anchor .. a - d .. e - c .. b - f .. anchor     pieces: d to e, then c to b
//! ```

use smallvec::SmallVec;

use crate::engine::graph::{Footprint, IndexVec, Vertex};

/// The positions at which the new cycle enters and leaves a stretch of the old one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    enter: usize,
    leave: usize,
}

impl Piece {
    fn first(self) -> usize {
        self.enter.min(self.leave)
    }

    fn len(self) -> usize {
        self.enter.abs_diff(self.leave) + 1
    }
}

#[derive(Debug)]
pub(super) struct TourArray {
    /// From the anchor round to the anchor again, which never moves.
    order: Vec<Vertex>,
    positions: IndexVec<Vertex, u32>,
    rearranged: Vec<Vertex>,
}

impl TourArray {
    pub(super) const FOOTPRINT: Footprint = Footprint::of::<([Vertex; 2], u32), ()>();

    pub(super) fn new(mut order: Vec<Vertex>, anchor: Vertex) -> Self {
        let before_anchor = order.iter().take_while(|&&vertex| vertex != anchor).count();
        order.rotate_left(before_anchor);
        let mut positions = IndexVec::filled(order.len(), 0);
        (0..).zip(&order).for_each(|(position, &vertex)| positions[vertex] = position);
        order.push(anchor);
        Self { order, positions, rearranged: Vec::new() }
    }

    pub(super) fn vertices(&self) -> &[Vertex] {
        &self.order[..self.positions.len()]
    }

    /// The vertex before, and the one after.
    pub(super) fn beside(&self, vertex: Vertex) -> [Vertex; 2] {
        let position = self.positions[vertex] as usize;
        let before = position.checked_sub(1).unwrap_or(self.positions.len() - 1);
        [self.order[before], self.order[position + 1]]
    }

    /// The pieces in their new order, or `None` if the swap would make several cycles. The edges
    /// that go are those from the even places of `alternating` to the odd.
    pub(super) fn pieces_after_swap(
        &self,
        alternating: &[Vertex],
    ) -> Option<SmallVec<[Piece; 16]>> {
        // The ends of the edges that go, in the order of the array. Each has its position, and its
        // place in `alternating`. Ends 0 and 1 share a cut, 1 and 2 a piece, and so on.
        let mut cuts: SmallVec<[[(usize, usize); 2]; 16]> = SmallVec::new();
        for place in (0..alternating.len()).step_by(2) {
            let is_forward = self.beside(alternating[place])[1] == alternating[place + 1];
            let left = place + usize::from(!is_forward);
            let position = self.positions[alternating[left]] as usize;
            cuts.push([(position, left), (position + 1, left ^ 1)]);
        }
        cuts.sort_unstable_by_key(|cut| cut[0].0);
        let ends = cuts.as_flattened();
        let mut end_at: SmallVec<[usize; 32]> = SmallVec::from_elem(0, ends.len());
        ends.iter().enumerate().for_each(|(end, &(_, place))| end_at[place] = end);

        let last = ends.len() - 1;
        let across_new_edge = |end: usize| match ends[end].1 {
            0 => end_at[last],
            place if place == last => end_at[0],
            place => end_at[along(place)],
        };
        let mut pieces = SmallVec::new();
        let mut entry = across_new_edge(0);
        while entry != last {
            pieces.push(Piece { enter: ends[entry].0, leave: ends[along(entry)].0 });
            entry = across_new_edge(along(entry));
        }
        (pieces.len() + 1 == cuts.len()).then_some(pieces)
    }

    pub(super) fn position_after(&self, vertex: Vertex, pieces: &[Piece]) -> usize {
        let (position, mut start) = (self.positions[vertex] as usize, first_position(pieces));
        for piece in pieces {
            if (piece.first()..piece.first() + piece.len()).contains(&position) {
                return start + position.abs_diff(piece.enter);
            }
            start += piece.len();
        }
        position
    }

    /// Makes the swap, and returns how many vertices that moved.
    pub(super) fn rearrange(&mut self, pieces: &[Piece]) -> usize {
        self.rearranged.clear();
        for piece in pieces {
            let vertices = &self.order[piece.first()..][..piece.len()];
            if piece.enter <= piece.leave {
                self.rearranged.extend_from_slice(vertices);
            } else {
                self.rearranged.extend(vertices.iter().rev());
            }
        }
        let start = first_position(pieces);
        debug_assert!(start > 0 && start + self.rearranged.len() < self.order.len());
        self.order[start..][..self.rearranged.len()].copy_from_slice(&self.rearranged);
        for (position, &vertex) in (start as u32..).zip(&self.rearranged) {
            self.positions[vertex] = position;
        }
        self.rearranged.len()
    }
}

/// Pairs 1 with 2, 3 with 4, and so on.
const fn along(index: usize) -> usize {
    ((index - 1) ^ 1) + 1
}

fn first_position(pieces: &[Piece]) -> usize {
    pieces.iter().map(|piece| piece.first()).min().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::graph::Key;

    fn vertices<const N: usize>(indices: [usize; N]) -> [Vertex; N] {
        indices.map(Vertex::at)
    }

    #[test]
    fn a_swap_reorders_and_reverses_pieces_or_is_refused() {
        let mut cycle = TourArray::new(vertices([3, 4, 5, 6, 7, 0, 1, 2]).into(), Vertex::at(0));
        assert!(cycle.pieces_after_swap(&vertices([0, 1, 3, 4])).is_none());

        let pieces = cycle.pieces_after_swap(&vertices([0, 1, 7, 6, 3, 4])).unwrap();
        assert_eq!(cycle.position_after(Vertex::at(1), &pieces), 6);
        cycle.rearrange(&pieces);
        assert_eq!(cycle.vertices(), vertices([0, 4, 5, 6, 3, 2, 1, 7]));
    }
}
