//! A board's moves with the squares that a group of symmetries exchanges taken as one: the
//! quotient graph.

use grid::{Pos, Size, Symmetry};
use smallvec::SmallVec;

use super::group::SymmetryGroup;
use super::leapers::Leapers;
use super::move_graph::MoveGraph;
use crate::control::{BudgetedVec, Pacer};
use crate::error::Stop;

/// The vertices are *orbits*: sets of a square and its images. The first square of each is its
/// *representative*. A square that some symmetry leaves in place is *fixed*, and in no vertex.
///
/// ```text
///  0 1 2        under a half turn, with the fixed square *
///  3 * 3
///  2 1 0
/// ```
#[derive(Debug)]
pub(crate) struct OrbitGraph {
    pub(crate) size: Size,
    pub(crate) group: SymmetryGroup,
    pub(crate) leapers: Leapers,
    board: MoveGraph,
    /// For each vertex of `board`, its orbit or [`Self::FIXED`].
    orbits: BudgetedVec<u32>,
    representatives: BudgetedVec<Pos>,
    /// One from each set of fixed squares that are images of each other.
    fixed: BudgetedVec<Pos>,
}

impl OrbitGraph {
    const FIXED: u32 = u32::MAX;

    /// The group must keep the board's holes.
    pub(crate) fn new(
        board: MoveGraph,
        size: Size,
        leapers: &Leapers,
        group: SymmetryGroup,
        pacer: &mut Pacer,
    ) -> Result<Self, Stop> {
        let mut orbits = BudgetedVec::filled(board.squares().len(), Self::FIXED, pacer)?;
        let (mut representatives, mut fixed) = (pacer.memory().vec(), pacer.memory().vec());
        for (vertex, &square) in board.squares().iter().enumerate() {
            pacer.spend(1)?;
            let mut images = group.images(square, size).skip(1).filter_map(|at| board.vertex(at));
            if images.clone().any(|image| image < vertex) {
                continue;
            } else if images.any(|image| image == vertex) {
                fixed.push(square)?;
                continue;
            }
            for image in group.images(square, size).filter_map(|at| board.vertex(at)) {
                orbits[image] = representatives.len() as u32;
            }
            representatives.push(square)?;
        }
        Ok(Self { size, group, leapers: leapers.clone(), board, orbits, representatives, fixed })
    }

    /// Every free square.
    pub(crate) fn squares(&self) -> &[Pos] {
        self.board.squares()
    }

    /// The first square of each orbit.
    pub(crate) fn representatives(&self) -> &[Pos] {
        &self.representatives
    }

    /// The fixed squares, without images.
    pub(crate) fn fixed_squares(&self) -> &[Pos] {
        &self.fixed
    }

    /// `None` for a hole or a fixed square.
    pub(crate) fn orbit_of(&self, square: Pos) -> Option<usize> {
        let orbit = self.orbits[self.board.vertex(square)?];
        (orbit != Self::FIXED).then_some(orbit as usize)
    }

    /// The squares of an orbit, its representative first.
    pub(crate) fn members(&self, orbit: usize) -> impl Iterator<Item = Pos> + Clone + use<> {
        self.group.images(self.representatives[orbit], self.size)
    }

    /// What a member of the group makes of a square of the board.
    pub(crate) fn image(&self, symmetry: Symmetry, square: Pos) -> Pos {
        symmetry.apply(square, self.size).expect("the square is on the board")
    }

    /// The orbits with higher numbers that a move from `orbit` leads to, each once.
    pub(crate) fn later_neighbours(&self, orbit: usize) -> impl Iterator<Item = usize> + use<> {
        let moves = self.leapers.moves(self.size, self.representatives[orbit]);
        let mut later: SmallVec<[usize; 8]> =
            moves.filter_map(|to| self.orbit_of(to)).filter(|&to| to > orbit).collect();
        later.sort_unstable();
        later.dedup();
        later.into_iter()
    }

    /// For each move from the representative of one orbit into another, its *voltage*: the symmetry
    /// that takes the other's representative to where the move lands.
    pub(crate) fn voltages(&self, from: usize, to: usize) -> impl Iterator<Item = Symmetry> {
        let [from, to] = [from, to].map(|orbit| self.representatives[orbit]);
        let lands = move |&voltage: &Symmetry| self.leapers.connects(from, self.image(voltage, to));
        self.group.members().filter(lands)
    }
}
