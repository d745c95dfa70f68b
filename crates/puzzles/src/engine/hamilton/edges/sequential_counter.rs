//! Variables that say how many ends of a path lie before each vertex.
//!
//! Without them a conflict teaches only that one vertex is useless as an end, and a long graph has
//! thousands. With them it teaches that an end is needed before, or after, some place.
//!
//! ```text
//! hub's edges      0  0  1  0  1  0
//! at least one     0  0  1  1  1  1
//! at least two     0  0  0  0  1  1
//! ```

use super::EdgeSearch;
use super::literal::{Literal, Value};
use crate::control::Pacer;
use crate::engine::graph::{Edge, Key, Vertex};
use crate::engine::hamilton::no_cycle::NoCycle;
use crate::engine::hamilton::ring::Ring;

/// On a larger ring the counters, at some 800 bytes a vertex, would cost more than they could save.
const MAX_VERTICES: usize = 1 << 17;

impl EdgeSearch<'_> {
    /// Counters cost more to set up than most rings do to solve, so they wait for a restart.
    pub(crate) fn wants_counters(&self, ring: &Ring) -> bool {
        self.restarts > 0 && self.assignment().first_counted.is_none() && ring.len() <= MAX_VERTICES
    }

    /// Takes back every decision, and leaves counting the edges of each hub to a counter.
    pub(crate) fn add_counters(&mut self, ring: &Ring, pacer: &mut Pacer) -> Result<(), NoCycle> {
        self.restart();
        self.cdcl.assignment.first_counted = Some(Vertex::at(ring.path_len()));
        ring.hubs().try_for_each(|hub| self.add_counter(ring, hub, pacer))
    }

    /// A sequential counter, after Sinz.
    fn add_counter(&mut self, ring: &Ring, hub: Vertex, pacer: &mut Pacer) -> Result<(), NoCycle> {
        let mut edges: Vec<Edge> = ring.graph.links(hub).iter().map(|link| link.edge).collect();
        let taken = edges.iter().filter(|&&edge| self.assignment().value(edge) == Value::Taken);
        let wanted = 2_usize.saturating_sub(taken.count());
        edges.retain(|&edge| self.assignment().is_open(edge));
        edges.sort_unstable();

        // `at_least[count]` is the literal that so many of the edges so far are taken.
        let always = Literal::taken(self.new_variable());
        self.forbid([always.negated()])?;
        let mut at_least = [always, always.negated(), always.negated()];
        for edge in edges {
            pacer.spend(8)?;
            self.book_nogoods()?;
            let (before, edge) = (at_least, Literal::taken(edge));
            self.forbid([before[wanted], edge])?;
            for count in 1..=wanted {
                let now = Literal::taken(self.new_variable());
                at_least[count] = now;
                self.forbid([before[count], now.negated()])?;
                self.forbid([before[count - 1], edge, now.negated()])?;
                self.forbid([now, before[count - 1].negated()])?;
                self.forbid([now, before[count].negated(), edge.negated()])?;
            }
        }
        Ok(self.forbid([at_least[wanted].negated()])?)
    }
}
