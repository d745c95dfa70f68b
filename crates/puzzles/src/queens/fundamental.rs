//! One solution to stand for all its rotations and reflections: the lexicographically first.

use grid::{Size, Symmetry};
use rustc_hash::FxHashSet;

use super::lexicographic::Lexicographic;
use crate::control::{Booking, BudgetedVec, Pacer, bytes_of, bytes_of_table};
use crate::error::{Error, Stop};
use crate::placement::{Placement, PlacementSearch};

/// The first, in lexicographic order, of the eight images of a solution.
pub(super) fn representative(columns: &[usize], pacer: &mut Pacer) -> Result<Placement, Stop> {
    let n = columns.len();
    let mut first = BudgetedVec::collect(n, columns.iter().copied(), pacer)?;
    let mut image = BudgetedVec::filled(n, 0, pacer)?;
    for symmetry in Symmetry::ALL {
        let queens = columns.iter().copied().enumerate();
        for queen in queens.filter_map(|queen| symmetry.apply(queen, Size::square(n))) {
            pacer.spend(1)?;
            image[queen.row] = queen.col;
        }
        if *image < *first {
            std::mem::swap(&mut image, &mut first);
        }
    }
    Ok(Placement::from_columns(first.into_vec()))
}

/// The solutions of the empty board that are their own representatives.
#[derive(Debug)]
pub(super) struct Representatives(pub(super) Lexicographic);

impl PlacementSearch for Representatives {
    fn next(&mut self, pacer: &mut Pacer) -> Result<Option<Placement>, Error> {
        // From the middle of the top row on, every solution comes after its own mirror image.
        while let Some(solution) = self.0.next(pacer)?
            && let columns = solution.columns()
            && columns.first().is_none_or(|&col| 2 * col < columns.len())
        {
            let representative = representative(columns, pacer)?;
            if representative.columns() == columns {
                return Ok(Some(representative));
            }
        }
        Ok(None)
    }
}

/// The representatives of the solutions of any search, each when the first of its images turns up.
///
/// Waiting for the representative itself would need no memory, but a search in no set order may not
/// reach one for years.
#[derive(Debug)]
pub(super) struct FirstOfEach {
    search: Box<dyn PlacementSearch>,
    listed: FxHashSet<Placement>,
    booking: Booking,
}

impl FirstOfEach {
    pub(super) fn new(search: Box<dyn PlacementSearch>, pacer: &Pacer) -> Self {
        Self { search, listed: FxHashSet::default(), booking: pacer.memory().empty_booking() }
    }
}

impl PlacementSearch for FirstOfEach {
    fn next(&mut self, pacer: &mut Pacer) -> Result<Option<Placement>, Error> {
        while let Some(solution) = self.search.next(pacer)? {
            let representative = representative(solution.columns(), pacer)?;
            if !self.listed.contains(&representative) {
                let len = self.listed.len() + 1;
                let columns = bytes_of::<usize>(solution.len()).saturating_mul(len as u64);
                self.booking.resize(bytes_of_table::<Placement>(len) + columns)?;
                self.listed.insert(representative.clone());
                return Ok(Some(representative));
            }
        }
        Ok(None)
    }
}
