//! What sweeping one vertex does to the states of the frontier.

use super::graph::SweepGraph;
use super::mates::Slot;
use super::profile::Status::{Bare, End, Full};
use super::profile::{Cycle, Edit, Pattern, Profile, ProfileLayout};
use super::slots::{Frontier, VertexStep};

/// One way to give the swept vertex the edges that it lacks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    pub(super) edit: Edit,
    /// The slots whose paths become one.
    pub(super) joins: Option<(Slot, Slot)>,
    /// The new profiles in which that may close a cycle.
    pub(super) complete: Pattern,
}

/// The turn of one vertex.
#[derive(Debug)]
pub(super) struct Stage<'a> {
    pub(super) choices: Vec<Choice>,
    needs: Vec<Need>,
    layout: &'a ProfileLayout,
}

impl<'a> Stage<'a> {
    /// A stage for each vertex, in the order of their numbers.
    pub(super) fn all(
        graph: &'a SweepGraph,
        layout: &'a ProfileLayout,
    ) -> impl Iterator<Item = Self> {
        let mut frontier = Frontier::new(graph);
        std::iter::from_fn(move || {
            let step = frontier.advance()?;
            let pass = step.slot.map(|slot| Choice {
                edit: layout.change(slot, Full, Bare),
                joins: None,
                complete: Pattern::default(),
            });
            let cycles = graph.cycles(step.vertex).iter();
            let choices = cycles.flat_map(|&cycle| choices(&step, cycle, graph, layout));
            let choices = pass.into_iter().chain(choices).collect();
            Some(Self { choices, needs: needs(&frontier, layout), layout })
        })
    }

    /// Whether no cycle is too long, and every vertex ahead can still get its two edges.
    pub(super) fn is_viable(&self, profile: Profile) -> bool {
        !self.layout.is_any_cycle_too_long(profile)
            && self.needs.iter().all(|need| need.can_be_met(profile))
    }
}

/// The ways to give the vertex one edge of `cycle`, or two.
fn choices(
    step: &VertexStep,
    cycle: Cycle,
    graph: &SweepGraph,
    layout: &ProfileLayout,
) -> Vec<Choice> {
    let mut edges = Vec::new();
    for to in step.ahead.iter().filter(|to| graph.cycles(to.vertex).contains(&cycle)) {
        let changes = [(Bare, End(cycle)), (End(cycle), Full)];
        for &(before, after) in &changes[..if to.is_new { 1 } else { 2 }] {
            edges.push((to.slot, layout.change(to.slot, before, after) + layout.count_edge(cycle)));
        }
    }

    let complete = layout.complete(cycle);
    let mut choices = Vec::new();
    if let Some(own) = step.slot {
        let leave = layout.change(own, End(cycle), Bare);
        choices.extend(edges.iter().map(|&(to, edge)| {
            // A neighbour that takes over the slot takes over the path end with it.
            Choice { edit: leave + edge, joins: (to != own).then_some((own, to)), complete }
        }));
    }
    let leave = step.slot.map_or_else(Edit::default, |own| layout.change(own, Bare, Bare));
    for (index, &(a, first)) in edges.iter().enumerate() {
        for &(b, second) in edges[..index].iter().filter(|&&(b, _)| b != a) {
            choices.push(Choice { edit: leave + first + second, joins: Some((a, b)), complete });
        }
    }
    choices
}

/// A vertex that may be left without two edges, should its neighbours on the frontier fill up.
#[derive(Clone, Copy, Debug, Default)]
struct Need {
    own_field: Profile,
    own_full: Profile,
    neighbours_full: Profile,
    edges_ahead: u32,
}

impl Need {
    fn can_be_met(&self, profile: Profile) -> bool {
        let has = |bits| u32::from(profile & bits != 0);
        let degree = has(self.own_field) + has(self.own_full);
        degree + self.edges_ahead >= 2 + (profile & self.neighbours_full).count_ones()
    }
}

/// The needs of the frontier's vertices and of their neighbours.
fn needs(frontier: &Frontier, layout: &ProfileLayout) -> Vec<Need> {
    let beyond = frontier.vertices().filter_map(|vertex| frontier.few_ahead(vertex)).flatten();
    let mut nearby: Vec<usize> = frontier.vertices().chain(beyond).collect();
    nearby.sort_unstable();
    nearby.dedup();
    let full = |vertex| {
        frontier.slot_of(vertex).map_or_else(Pattern::default, |slot| layout.pattern(slot, Full))
    };
    let need_of = |vertex| {
        let Pattern { mask: own_field, bits: own_full } = full(vertex);
        let mut need = Need { own_field, own_full, ..Need::default() };
        for neighbour in frontier.few_ahead(vertex)? {
            need.neighbours_full |= full(neighbour).bits;
            need.edges_ahead += 1;
        }
        (!need.can_be_met(need.neighbours_full)).then_some(need)
    };
    nearby.into_iter().filter_map(need_of).collect()
}
