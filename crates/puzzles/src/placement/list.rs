//! Lazy lists of solutions.

use std::fmt::Debug;
use std::iter::FusedIterator;

use super::value::Placement;
use crate::control::{Control, Meter, Pacer};
use crate::error::Error;

/// A search that visits each solution once.
pub(crate) trait PlacementSearch: Debug + Send + Sync {
    /// The next solution. It is not called again after `None` or an error.
    fn next(&mut self, pacer: &mut Pacer) -> Result<Option<Placement>, Error>;
}

/// Every solution, within limits: from [`Queens::solutions_with`](crate::Queens::solutions_with)
/// and [`RegionQueens::solutions_with`](crate::RegionQueens::solutions_with).
///
/// A limit shows as one last item, an [`Error::Stopped`]. So a list that ends without an error is
/// complete.
#[derive(Debug)]
#[must_use]
pub struct TryPlacements {
    /// `None` once the list has ended.
    search: Option<Box<dyn PlacementSearch>>,
    pacer: Pacer,
}

impl TryPlacements {
    pub(crate) fn new(search: impl PlacementSearch + 'static, pacer: Pacer) -> Self {
        Self::boxed(Some(Box::new(search)), pacer)
    }

    /// With no search, the list is empty.
    pub(crate) const fn boxed(search: Option<Box<dyn PlacementSearch>>, pacer: Pacer) -> Self {
        Self { search, pacer }
    }
}

impl Iterator for TryPlacements {
    type Item = Result<Placement, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = self.search.as_mut()?.next(&mut self.pacer).transpose();
        if !matches!(item, Some(Ok(_))) {
            self.search = None;
        }
        item
    }
}

impl FusedIterator for TryPlacements {}

/// Every solution: from [`Queens::solutions`](crate::Queens::solutions) and
/// [`RegionQueens::solutions`](crate::RegionQueens::solutions).
///
/// # Panics
///
/// Like any collection, if the system runs out of memory along the way. [`TryPlacements`] reports
/// that as an error.
#[derive(Debug)]
#[must_use]
pub struct Placements(TryPlacements);

impl Placements {
    /// Sets the list up within the default memory limit, where a refusal can still be reported,
    /// and lifts the limit from then on.
    pub(crate) fn new(
        list: impl FnOnce(&Control) -> Result<TryPlacements, Error>,
    ) -> Result<Self, Error> {
        let pacer = Meter::unlimited().pacer();
        Ok(Self(TryPlacements { pacer, ..list(&Control::new())? }))
    }
}

impl Iterator for Placements {
    type Item = Placement;

    fn next(&mut self) -> Option<Placement> {
        self.0.next().map(|item| item.expect("with no limits, only a lack of memory stops a list"))
    }
}

impl FusedIterator for Placements {}
