//! The free squares of a board as numbered vertices, with a piece's moves as edges.

use std::collections::BTreeSet;

use grid::{Offset, Pos, Size};
use smallvec::SmallVec;

use super::leapers::Leapers;
use crate::control::{BudgetedVec, Pacer};
use crate::error::Stop;

/// The board is numbered in lines across its shorter side, so that a move's ends are close in
/// number however long the board is.
///
/// ```text
///  0  2  #  5  7      # is a hole
///  1  3  4  6  8
/// ```
#[derive(Clone, Debug)]
pub(crate) struct MoveGraph {
    /// The board, transposed if need be so that its rows are the lines.
    lines: Size,
    is_transposed: bool,
    /// The vertex of each place in the lines, or [`Self::HOLE`].
    vertices: BudgetedVec<u32>,
    squares: BudgetedVec<Pos>,
    /// The jumps that lead to a later vertex, the nearest first.
    forward: SmallVec<[Offset; 4]>,
}

impl MoveGraph {
    const HOLE: u32 = u32::MAX;

    /// The holes must be on the board, whose area must be under `u32::MAX`.
    pub(crate) fn new(
        size: Size,
        holes: &BTreeSet<Pos>,
        leapers: &Leapers,
        pacer: &mut Pacer,
    ) -> Result<Self, Stop> {
        let is_transposed = size.cols > size.rows;
        let lines = if is_transposed { size.transposed() } else { size };
        let area = lines.rows * lines.cols;
        debug_assert!(area < Self::HOLE as usize);
        // A leaper's jumps are the same on a transposed board.
        let mut forward: SmallVec<[Offset; 4]> = leapers.jumps().collect();
        let fits = |jump: Offset| {
            jump.rows.unsigned_abs() < lines.rows && jump.cols.unsigned_abs() < lines.cols
        };
        forward.retain(|&mut jump| (jump.rows, jump.cols) > (0, 0) && fits(jump));
        forward.sort_unstable_by_key(|jump| (jump.rows, jump.cols));

        let (vertices, squares) = (BudgetedVec::filled(area, 0, pacer)?, pacer.memory().vec());
        let mut graph = Self { lines, is_transposed, vertices, squares, forward };
        for &hole in holes {
            let place = graph.transpose(hole);
            graph.vertices[place.row * lines.cols + place.col] = Self::HOLE;
        }
        graph.squares.reserve(area - holes.len())?;
        for (index, place) in lines.positions().enumerate() {
            pacer.spend(1)?;
            if graph.vertices[index] != Self::HOLE {
                graph.vertices[index] = graph.squares.len() as u32;
                graph.squares.push(graph.transpose(place))?;
            }
        }
        Ok(graph)
    }

    /// The square of each vertex.
    pub(crate) fn squares(&self) -> &[Pos] {
        &self.squares
    }

    /// `None` for a hole, or off the board.
    pub(crate) fn vertex(&self, square: Pos) -> Option<usize> {
        self.vertex_at(self.transpose(square))
    }

    /// The neighbours of `vertex` that have higher numbers, in rising order. Over all vertices,
    /// that is each edge once.
    pub(crate) fn later_neighbours(&self, vertex: usize) -> impl Iterator<Item = usize> {
        let from = self.transpose(self.squares[vertex]);
        self.forward.iter().filter_map(move |jump| self.vertex_at(self.lines.step(from, jump)?))
    }

    fn vertex_at(&self, place: Pos) -> Option<usize> {
        let vertex = self.vertices[self.lines.index_of(place)?];
        (vertex != Self::HOLE).then_some(vertex as usize)
    }

    /// Turns a square into its place in the lines, and back.
    fn transpose(&self, square: Pos) -> Pos {
        if self.is_transposed { Pos::new(square.col, square.row) } else { square }
    }
}
