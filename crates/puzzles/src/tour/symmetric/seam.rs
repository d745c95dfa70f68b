//! The ways for a stretch of a tour to meet its images.
//!
//! A symmetry of a tour's diagram either moves every step on by the same number, or walks the tour
//! backwards. With a stretch `a b c` and its image `A B C`:
//!
//! ```text
//! shifted     a b c A B C        closed, and no square stays in place
//! reversed    a b c C B A        at each place where it turns back, a *joint*, the tour
//!             a b c * C B A      has a move to the square's own image, or a fixed square
//! ```
//!
//! A group of four or eight symmetries does the same, with two that reverse at the two joints.

use grid::{Pos, Symmetry};
use smallvec::SmallVec;

use crate::control::{BudgetedVec, Pacer};
use crate::error::Stop;
use crate::geometry::OrbitGraph;
use crate::tour::conditions::Conditions;
use crate::tour::theorems::colours_allow_shift;

#[derive(Debug)]
pub(in crate::tour) enum Seam {
    /// The stretch is followed by its image under this symmetry.
    Shifted(Symmetry),
    /// What comes before the stretch, and what after.
    Reversed([Joint; 2]),
}

#[derive(Debug)]
pub(in crate::tour) struct Joint {
    kind: JointKind,
    /// For each orbit, in how many ways the joint can follow one of its squares.
    pub(in crate::tour) ways: BudgetedVec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum JointKind {
    /// The end of an open tour.
    End,
    /// This fixed square, or an image of it.
    Square(Pos),
    /// A move that this symmetry, or a conjugate, reverses.
    Move(Symmetry),
}

impl Seam {
    /// Every seam that the board allows. No tour has two of them.
    pub(super) fn all(
        conditions: &Conditions,
        orbits: &OrbitGraph,
        pacer: &mut Pacer,
    ) -> Result<Vec<Self>, Stop> {
        let (group, mut seams) = (orbits.group, Vec::new());
        if conditions.closed && orbits.fixed_squares().is_empty() {
            // A cycle has no direction, and walked backwards is shifted by the inverse.
            let shifts = group.generators().take(if conditions.wants_cycles() { 1 } else { 2 });
            let steps = orbits.representatives().len() as u64;
            let shifts = shifts.filter(|&by| colours_allow_shift(conditions, by, steps));
            seams.extend(shifts.map(Self::Shifted));
        }
        for mirrors in group.generating_involutions() {
            let Some([before, after]) = joint_kinds(mirrors, conditions.closed, orbits) else {
                continue;
            };
            let after = Joint::new(after, conditions, orbits, pacer)?;
            if after.is_possible() {
                let before = Joint::new(before, conditions, orbits, pacer)?;
                seams.extend(before.is_possible().then_some(Self::Reversed([before, after])));
            }
        }
        Ok(seams)
    }

    /// Whether the stretch has the same seam when it is walked backwards.
    pub(in crate::tour) fn is_reversible(&self) -> bool {
        match self {
            Self::Shifted(by) => *by == by.inverse(),
            Self::Reversed([before, after]) => before.kind == after.kind,
        }
    }
}

/// Gives each fixed square the joint of the symmetry that fixes it. `None` if one is left over.
fn joint_kinds(
    mirrors: [Symmetry; 2],
    closed: bool,
    orbits: &OrbitGraph,
) -> Option<[JointKind; 2]> {
    let (group, mut kinds) = (orbits.group, mirrors.map(JointKind::Move));
    if !closed {
        // A path has no symmetry but its reversal.
        kinds[0] = (group.order() == 2).then_some(JointKind::End)?;
    }
    for &square in orbits.fixed_squares() {
        let fixing: SmallVec<[Symmetry; 8]> =
            group.members().skip(1).filter(|&by| orbits.image(by, square) == square).collect();
        let [fixing] = *fixing else { return None };
        let is_free = |kind: &&mut JointKind| matches!(**kind, JointKind::Move(by) if group.are_conjugate(by, fixing));
        *kinds.iter_mut().find(is_free)? = JointKind::Square(square);
    }
    Some(kinds)
}

impl Joint {
    fn new(
        kind: JointKind,
        conditions: &Conditions,
        orbits: &OrbitGraph,
        pacer: &mut Pacer,
    ) -> Result<Self, Stop> {
        let (OrbitGraph { size, group, leapers, .. }, len) =
            (orbits, orbits.representatives().len());
        let squares = orbits.representatives().iter().copied();
        let ways = match kind {
            JointKind::End => {
                let colours = conditions.step_colours(orbits.squares());
                let may_start = |square| colours.is_none_or(|colours| colours.allow(square, 1));
                let ways = squares.map(|at| group.images(at, *size).any(may_start).into());
                BudgetedVec::collect(len, ways, pacer)?
            }
            JointKind::Square(fixed) => {
                // Two members of the group lead to each image of a fixed square.
                let beside =
                    |at| group.images(fixed, *size).filter(|&to| leapers.connects(at, to)).count();
                BudgetedVec::collect(len, squares.map(|at| beside(at) as u8 / 2), pacer)?
            }
            JointKind::Move(mirror) => {
                let mirrors: SmallVec<[Symmetry; 2]> =
                    group.members().filter(|&by| group.are_conjugate(by, mirror)).collect();
                let across = |at| {
                    mirrors.iter().filter(|&&by| leapers.connects(at, orbits.image(by, at))).count()
                };
                BudgetedVec::collect(len, squares.map(|at| across(at) as u8), pacer)?
            }
        };
        Ok(Self { kind, ways })
    }

    fn is_possible(&self) -> bool {
        self.ways.iter().any(|&ways| ways > 0)
    }

    /// The fixed square that the tour visits here, if any.
    pub(super) fn square(&self) -> Option<Pos> {
        match self.kind {
            JointKind::Square(square) => Some(square),
            JointKind::End | JointKind::Move(_) => None,
        }
    }
}
