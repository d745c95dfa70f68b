//! Shortest routes across gaps.

use crate::control::Pacer;
use crate::engine::gap::Gap;
use crate::engine::graph::{Edge, Footprint, IndexVec, Link, Vertex};
use crate::engine::hamilton::edges::{Assignment, Value};
use crate::engine::hamilton::ring::Ring;
use crate::error::Stop;
use crate::random::Random;

#[derive(Debug)]
pub(super) struct Router<'r> {
    ring: &'r Ring,
    /// The link back towards the start of the gap.
    came_by: IndexVec<Vertex, Option<Link>>,
    reached: Vec<Vertex>,
}

impl<'r> Router<'r> {
    pub(super) const FOOTPRINT: Footprint = Footprint::of::<(Option<Link>, Vertex), ()>();

    pub(super) fn new(ring: &'r Ring) -> Self {
        Self { ring, came_by: ring.graph.per_vertex(None), reached: Vec::new() }
    }

    /// The edges of a short route, no longer than the gap, that keeps to the assignment. It may miss
    /// one that exists.
    pub(super) fn route(
        &mut self,
        gap: Gap<Vertex>,
        assignment: &Assignment,
        random: &mut Random,
        pacer: &mut Pacer,
    ) -> Result<Option<Vec<Edge>>, Stop> {
        self.reached.drain(..).for_each(|vertex| self.came_by[vertex] = None);
        self.reached.push(gap.from);
        let mut layer = 0..1;
        for _ in 0..gap.moves {
            random.shuffle(&mut self.reached[layer.clone()]);
            for index in layer.clone() {
                pacer.spend(1)?;
                if self.spread(self.reached[index], gap, assignment) {
                    let back = |link: &Link| self.came_by[link.to];
                    let links = std::iter::successors(self.came_by[gap.to], back);
                    return Ok(Some(links.map(|link| link.edge).collect()));
                }
            }
            layer = layer.end..self.reached.len();
        }
        Ok(None)
    }

    /// Returns whether the gap's end was reached.
    fn spread(&mut self, from: Vertex, gap: Gap<Vertex>, assignment: &Assignment) -> bool {
        let links = self.ring.graph.links(from);
        let is_onward = |link: &&Link| {
            assignment.value(link.edge) == Value::Taken
                && self.came_by[from].is_some_and(|back| back.edge != link.edge)
        };
        let forced = links.iter().find(is_onward);
        for &Link { edge, to } in forced.map_or(links, std::slice::from_ref) {
            // Two pins that are one move apart still have a gap between them.
            let is_end = to == gap.to && from != gap.from;
            if assignment.value(edge) != Value::Dropped
                && self.came_by[to].is_none()
                && (is_end || self.ring.slot(to).is_none())
            {
                self.came_by[to] = Some(Link { edge, to: from });
                self.reached.push(to);
                if is_end {
                    return true;
                }
            }
        }
        false
    }
}
