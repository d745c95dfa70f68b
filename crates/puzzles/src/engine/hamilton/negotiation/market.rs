//! What it costs a walk to visit each vertex.

use crate::engine::graph::{Footprint, IndexVec, Key, Vertex};

/// In whole numbers, so that every CPU agrees.
pub(super) type Price = i64;

#[derive(Clone, Copy, Debug, Default)]
struct Demand {
    visits: u32,
    /// Builds up while the vertex is at fault, and fades. It drives the faults on.
    passing: Price,
    /// Builds up slowly and stays. It learns which vertices are hard to reach, such as corners.
    lasting: Price,
}

#[derive(Debug)]
pub(super) struct Market(IndexVec<Vertex, Demand>);

impl Market {
    pub(super) const FOOTPRINT: Footprint = Footprint::of::<Demand, ()>();

    /// The price of each visit that a vertex already has.
    pub(super) const CLASH: Price = 1 << 16;

    // With quicker prices, new faults arise sooner than old ones meet. With slower ones, the faults
    // stand still. The `clues` rows of the `tour_search` benchmark measure all three.
    const PASSING_STEP: Price = Self::CLASH / 20;
    const LASTING_STEP: Price = Self::CLASH / 500;
    /// A passing price fades in about so many rounds.
    const FADING: Price = 64;

    pub(super) fn new(vertices: usize, visited: impl Iterator<Item = Vertex>) -> Self {
        let mut demands = IndexVec::filled(vertices, Demand::default());
        visited.for_each(|vertex| demands[vertex].visits += 1);
        Self(demands)
    }

    /// The price of one more visit.
    #[inline]
    pub(super) fn price(&self, vertex: Vertex) -> Price {
        let Demand { visits, passing, lasting } = self.0[vertex];
        Self::CLASH * Price::from(visits) + passing + lasting
    }

    /// Adds visits, and returns what they cost.
    pub(super) fn enter(&mut self, walk: &[Vertex]) -> Price {
        let mut cost = 0;
        for &vertex in walk {
            cost += self.price(vertex);
            self.0[vertex].visits += 1;
        }
        cost
    }

    /// Removes visits, and returns what it would cost to add them again.
    pub(super) fn leave(&mut self, walk: &[Vertex]) -> Price {
        let mut cost = 0;
        for &vertex in walk {
            self.0[vertex].visits -= 1;
            cost += self.price(vertex);
        }
        cost
    }

    pub(super) fn update_prices(&mut self) {
        for demand in self.0.values_mut() {
            let excess = Price::from(demand.visits) - 1;
            demand.passing += Self::PASSING_STEP * excess - demand.passing / Self::FADING;
            demand.lasting += Self::LASTING_STEP * excess;
        }
    }

    /// The vertices that do not have just one visit, with their visits.
    pub(super) fn faults(&self) -> impl Iterator<Item = (Vertex, u32)> {
        let visits = self.0.values().iter().map(|demand| demand.visits).enumerate();
        visits.filter(|&(_, visits)| visits != 1).map(|(index, visits)| (Vertex::at(index), visits))
    }
}
