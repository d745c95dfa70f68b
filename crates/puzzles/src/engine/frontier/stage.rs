//! What sweeping one vertex does to the profiles.
//!
//! With two neighbours ahead, p and q, the choices for a vertex v are:
//!
//! ```text
//! v is    edges     each of them either
//! full    none
//! end     v-p       makes a bare neighbour an end,
//! end     v-q       or makes an end full
//! bare    p-v-q
//! ```
//!
//! That is 1 + 2 + 2 + 4 choices. A hub is one more neighbour to each vertex that may end its path.

use super::graph::{EdgeBundle, SweepGraph, Terminal};
use super::profile::Status::{Bare, End, Full};
use super::profile::{Cycle, Edit, Pattern, Profile, ProfileLayout};
use super::rewiring::{Rewiring, Splice};
use super::slots::{Frontier, VertexStep};
use crate::control::{BudgetedVec, MemoryBudget};
use crate::error::Stop;

/// One way to give the swept vertex the edges that it lacks.
#[derive(Clone, Copy, Debug)]
pub(super) struct VertexChoice {
    pub(super) edit: Edit,
    /// How often each way to make it counts.
    pub(super) weight: u8,
    /// What the vertex links, an old end first.
    sides: Option<[Side; 2]>,
    /// The new profiles in which that may close a cycle.
    complete: Pattern,
}

/// A path end that a choice uses up or makes.
#[derive(Clone, Copy, Debug)]
struct Side {
    end_bit: Profile,
    is_new: bool,
}

impl VertexChoice {
    /// What the choice does to the mates, if anything, on the way between two profiles.
    #[inline]
    pub(super) fn rewiring(
        &self,
        before: Profile,
        after: Profile,
        pairs: usize,
        layout: &ProfileLayout,
    ) -> Option<Rewiring> {
        let sides = self.sides?;
        let splice = match sides.map(|side| side.is_new) {
            [true, _] => Splice::Begin,
            [false, true] => Splice::Grow,
            [false, false] if self.complete.matches(after) => Splice::JoinOrClose,
            [false, false] => Splice::Join,
        };
        let sides = sides.map(|Side { end_bit, is_new }| {
            let ends = layout.ends(if is_new { after } else { before });
            debug_assert!(ends & end_bit != 0);
            (ends & (end_bit - 1)).count_ones() as u8
        });
        let sides = if splice == Splice::Grow || sides[0] < sides[1] {
            sides
        } else {
            [sides[1], sides[0]]
        };
        Some(Rewiring { splice, sides, pairs }).filter(|rewiring| !rewiring.is_identity())
    }
}

/// The sweeping of one vertex.
#[derive(Debug)]
pub(super) struct Stage {
    pub(super) choices: BudgetedVec<VertexChoice>,
    /// The bits of a profile that no choice changes.
    pub(super) untouched: Profile,
    needs: Vec<Need>,
    /// The hubs' bits that no later vertex can set.
    due: Profile,
}

/// The stage of each vertex, in the order of their numbers.
#[derive(Debug)]
pub(super) struct Stages {
    graph: SweepGraph,
    frontier: Frontier,
    /// Each bit of a hub, and the last vertex that can set it.
    deadlines: Vec<(Profile, Option<usize>)>,
}

impl Stages {
    /// Those after the first `swept`.
    pub(super) fn new(graph: SweepGraph, swept: usize, layout: &ProfileLayout) -> Self {
        let deadline = |(path, end): (Cycle, Terminal)| {
            let last = (0..graph.len()).rfind(|&vertex| graph.weight(vertex, path, end) > 0);
            (layout.hub(path)[end as usize], last)
        };
        let deadlines = terminals(layout).map(deadline).collect();
        let mut frontier = Frontier::default();
        (0..swept).for_each(|_| _ = frontier.advance(&graph));
        Self { graph, frontier, deadlines }
    }

    pub(super) fn next(
        &mut self,
        layout: &ProfileLayout,
        memory: &MemoryBudget,
    ) -> Result<Option<Stage>, Stop> {
        let Self { graph, frontier, deadlines } = self;
        let Some(step) = frontier.advance(graph) else { return Ok(None) };
        let mut choices = memory.vec();
        if let Some(own) = step.slot {
            let edit = layout.change(own, Full, Bare);
            choices.push(VertexChoice {
                edit,
                weight: 1,
                sides: None,
                complete: Pattern::default(),
            })?;
        }
        for cycle in (0..layout.cycles()).filter(|&cycle| graph.may_be_on(step.vertex, cycle)) {
            add_choices(&step, cycle, graph, layout, &mut choices)?;
        }
        let touched = choices.iter().fold(0, |bits, choice| bits | choice.edit.before.mask);
        let due = deadlines.iter().filter(|(_, last)| *last <= Some(step.vertex));
        Ok(Some(Stage {
            choices,
            untouched: !(touched | layout.counters()),
            needs: needs(frontier, graph, layout),
            due: due.map(|(bit, _)| bit).sum(),
        }))
    }
}

impl Stage {
    /// Whether no cycle is too long, and every vertex ahead can still get its two edges.
    #[inline]
    pub(super) fn is_viable(&self, profile: Profile, layout: &ProfileLayout) -> bool {
        if layout.is_any_cycle_too_long(profile) || profile & self.due != self.due {
            return false;
        }
        // An edge to a hub makes up for a missing one, but each serves one vertex only.
        let (mut missing, mut hub_edges) = (0, 0);
        let supply = layout.ends(profile) | layout.not_full(profile) | Need::BEYOND;
        self.needs.iter().all(|need| match need.missing_edges(profile, supply) {
            0 => true,
            more => {
                let usable = need.hub_edges & !profile;
                (missing, hub_edges) = (missing + more, hub_edges | usable);
                usable != 0 && missing <= hub_edges.count_ones()
            }
        })
    }
}

fn terminals(layout: &ProfileLayout) -> impl Iterator<Item = (Cycle, Terminal)> {
    (0..layout.paths()).flat_map(|path| Terminal::BOTH.map(|end| (path, end)))
}

/// One edge from the swept vertex, to a neighbour with a certain status.
#[derive(Clone, Copy, Debug)]
struct EdgeChoice {
    to: Side,
    edit: Edit,
    weight: u8,
}

fn edges(
    step: &VertexStep,
    cycle: Cycle,
    graph: &SweepGraph,
    layout: &ProfileLayout,
) -> Vec<EdgeChoice> {
    let mut edges = Vec::with_capacity(2 * step.ahead.len() + 4);
    let mut add = |end_bit, is_new, edit: Edit, weight| {
        let edit = edit + layout.count_edge(cycle);
        edges.push(EdgeChoice { to: Side { end_bit, is_new }, edit, weight });
    };
    for to in step.ahead.iter().filter(|to| graph.may_be_on(to.vertex, cycle)) {
        let EdgeBundle { even, odd } = graph.edges_between(step.vertex, to.vertex);
        let kinds = [(Edit::default(), even), (layout.count_odd_edge(), odd)];
        for (parity, parallel) in kinds.into_iter().filter(|&(_, parallel)| parallel > 0) {
            let change = |from, into| parity + layout.change(to.slot, from, into);
            add(layout.end_bit(to.slot), true, change(Bare, End(cycle)), parallel);
            if !to.is_new {
                add(layout.end_bit(to.slot), false, change(End(cycle), Full), parallel);
            }
        }
    }
    for end in Terminal::BOTH {
        let weight = graph.weight(step.vertex, cycle, end);
        if weight > 0 {
            let hub = layout.hub(cycle);
            let (both, own) = (hub[0] | hub[1], hub[end as usize]);
            add(hub[0], true, Edit::replace(both, 0, own), weight);
            add(hub[0], false, Edit::replace(both, both ^ own, both), weight);
        }
    }
    edges
}

/// Adds the ways to give the vertex one edge of `cycle`, or two.
fn add_choices(
    step: &VertexStep,
    cycle: Cycle,
    graph: &SweepGraph,
    layout: &ProfileLayout,
    choices: &mut BudgetedVec<VertexChoice>,
) -> Result<(), Stop> {
    let edges = edges(step, cycle, graph, layout);
    let complete = layout.complete(cycle);
    choices.reserve(edges.len() * (edges.len() + 1) / 2)?;
    if let Some(own) = step.slot {
        let leave = layout.change(own, End(cycle), Bare);
        let from = Side { end_bit: layout.end_bit(own), is_new: false };
        for &EdgeChoice { to, edit, weight } in &edges {
            choices.push(VertexChoice {
                edit: leave + edit,
                weight,
                sides: Some([from, to]),
                complete,
            })?;
        }
    }
    let leave = step.slot.map_or_else(Edit::default, |own| layout.change(own, Bare, Bare));
    for (index, a) in edges.iter().enumerate() {
        for b in edges[..index].iter().filter(|b| b.to.end_bit != a.to.end_bit) {
            let sides = Some(if a.to.is_new { [b.to, a.to] } else { [a.to, b.to] });
            let (edit, weight) = (leave + a.edit + b.edit, a.weight * b.weight);
            choices.push(VertexChoice { edit, weight, sides, complete })?;
        }
    }
    // A path of one vertex has two edges to its hub.
    let both_edges = layout.count_edge(cycle) + layout.count_edge(cycle);
    let [first, last] = Terminal::BOTH.map(|end| graph.weight(step.vertex, cycle, end));
    if complete.matches(both_edges.apply(0)) && first * last > 0 {
        let hub = layout.hub(cycle).into_iter().sum();
        let edit = leave + both_edges + Edit::replace(hub, 0, hub);
        choices.push(VertexChoice { edit, weight: first * last, sides: None, complete })?;
    }
    Ok(())
}

/// A vertex that may be left without two edges, should its neighbours on the frontier fill up.
#[derive(Clone, Copy, Debug, Default)]
struct Need {
    own_full: Profile,
    /// A bit for each edge that it may have: the one that makes it an end, one to each neighbour
    /// on the frontier that is not full, and one to a neighbour beyond.
    edges: Profile,
    /// The hubs' bits that it can set.
    hub_edges: Profile,
}

impl Need {
    /// A counter's bit, which no field shares.
    const BEYOND: Profile = 1;

    #[inline]
    fn missing_edges(&self, profile: Profile, supply: Profile) -> u32 {
        let edges = supply & self.edges;
        let has_two = edges & edges.wrapping_sub(1) | profile & self.own_full != 0;
        if has_two { 0 } else { 1 + u32::from(edges == 0) }
    }
}

/// The needs of the frontier's vertices and of their neighbours.
fn needs(frontier: &Frontier, graph: &SweepGraph, layout: &ProfileLayout) -> Vec<Need> {
    let ahead = |vertex| graph.neighbours(vertex).filter(|&next| !frontier.is_swept(next));
    let mut nearby: Vec<usize> =
        frontier.vertices().chain(frontier.vertices().flat_map(ahead)).collect();
    nearby.sort_unstable();
    nearby.dedup();
    let full = |slot| layout.pattern(slot, Full).bits;
    let need_of = |vertex| {
        let mut need = Need::default();
        for neighbour in ahead(vertex) {
            let edge = frontier.slot_of(neighbour).map_or(Need::BEYOND, full);
            if need.edges & edge != 0 {
                // Two neighbours beyond the frontier are all that it needs.
                return None;
            }
            need.edges |= edge;
        }
        if let Some(slot) = frontier.slot_of(vertex) {
            need.own_full = full(slot);
            need.edges |= layout.end_bit(slot);
        }
        for (path, end) in terminals(layout) {
            if graph.weight(vertex, path, end) > 0 {
                need.hub_edges |= layout.hub(path)[end as usize];
            }
        }
        Some(need)
    };
    nearby.into_iter().filter_map(need_of).collect()
}
