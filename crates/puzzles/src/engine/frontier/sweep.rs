//! Taking the stages in turn.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use num_bigint::BigUint;

use super::graph::SweepGraph;
use super::group::{StateGroup, Sums};
use super::head_start::HeadStart;
use super::layer::Layer;
use super::merge::{Merger, StageContext};
use super::profile::{Profile, ProfileLayout};
use super::rewiring::RewiringTables;
use super::slots::Frontier;
use super::stage::{Stage, Stages};
use crate::control::{Meter, Workers};
use crate::error::Stop;

/// Fewer jobs than this take less time than waking the threads. The benchmark is `tour_count`.
const JOBS_FOR_THREADS: usize = 4;

/// The nanoseconds of a unit of work, to be weighed against other methods'. The benchmark
/// `tour_count` has the time, and [`Control::work_budget`](crate::Control::work_budget) the units.
const TIME_PER_UNIT: f64 = 11.0;

/// A layer is copied only with room for so many more. Later ones have longer numbers.
const LAYERS_OF_ROOM: u64 = 8;

/// A count of covers, which can be left between any two stages.
#[derive(Debug)]
pub(crate) struct Sweep {
    layout: ProfileLayout,
    stages: Stages,
    swept: usize,
    /// The stage that reads `layer`.
    stage: Option<Stage>,
    layer: Layer,
    rewirings: RewiringTables,
    /// The calling thread's workspace, for the stages that it does alone.
    merger: Merger,
    workers: Option<Workers>,
    meter: Meter,
    last_time: f64,
}

impl Sweep {
    /// The vertices are swept in the order of their numbers, whose frontier must fit the layout.
    pub(crate) fn new(
        graph: SweepGraph,
        layout: ProfileLayout,
        meter: &Meter,
    ) -> Result<Self, Stop> {
        let sweep = Self::without_states(graph, 0, layout, meter)?;
        // Before the first stage there is one way to have no edges.
        let (one_way, memory) = (Sums { codes: &[0], ways: &[1], limbs: 1 }, meter.memory());
        sweep.layer.add(0, StateGroup::pack(0, 0, one_way, &mut memory.vec())?, memory)?;
        Ok(sweep)
    }

    /// Goes on from the `start` of another graph. `None` if the frontier does not fit the layout.
    ///
    /// The vertices swept there must have the same edges here, all plain, and end no path. Their
    /// neighbours must come in the same order. A state that was hopeless there must be so here.
    pub(crate) fn resume(
        start: &HeadStart,
        graph: SweepGraph,
        layout: ProfileLayout,
        meter: &Meter,
    ) -> Result<Option<Self>, Stop> {
        if Frontier::width(&graph) > layout.slots() {
            return Ok(None);
        }
        let mut sweep = Self::without_states(graph, start.swept, layout, meter)?;
        sweep.layer = start.layer(&sweep.layout, sweep.untouched(), &mut meter.pacer())?;
        Ok(Some(sweep))
    }

    fn without_states(
        graph: SweepGraph,
        swept: usize,
        layout: ProfileLayout,
        meter: &Meter,
    ) -> Result<Self, Stop> {
        let (mut pacer, width) = (meter.pacer(), Frontier::width(&graph));
        debug_assert!(width <= layout.slots());
        let mut stages = Stages::new(graph, swept, &layout);
        Ok(Self {
            stage: stages.next(&layout, meter.memory())?,
            stages,
            swept,
            layer: Layer::new(0, 0, &mut pacer)?,
            rewirings: RewiringTables::new(width + layout.paths(), &mut pacer)?,
            layout,
            merger: Merger::new(pacer),
            workers: None,
            meter: meter.clone(),
            last_time: 0.0,
        })
    }

    /// The number of vertices swept so far.
    pub(crate) fn swept(&self) -> usize {
        self.swept
    }

    /// A copy of the states so far, unless the sweep may come to need that memory itself.
    pub(crate) fn head_start(&self) -> Result<Option<HeadStart>, Stop> {
        let memory = self.meter.memory();
        let has_room = memory.left() / LAYERS_OF_ROOM > self.layer.bytes();
        has_room.then(|| HeadStart::new(self.swept, &self.layer, &self.layout, memory)).transpose()
    }

    /// Roughly the nanoseconds that the last stage took, going by its work and its threads.
    pub(crate) fn last_time(&self) -> f64 {
        self.last_time
    }

    /// Sweeps one vertex. If none is left, or no state, returns the number of covers.
    pub(crate) fn advance(&mut self) -> Result<Option<BigUint>, Stop> {
        let bytes = self.layer.bytes();
        let Some(stage) = &self.stage.take().filter(|_| bytes > 0) else {
            return self.total().map(Some);
        };
        let (layout, rewirings, meter) = (&self.layout, &self.rewirings, &self.meter);
        self.stage = self.stages.next(layout, meter.memory())?;
        let new = Layer::new(bytes, self.untouched(), &mut meter.pacer())?;
        let context = StageContext { stage, layout, rewirings, new: &new };

        let work = AtomicU64::new(0);
        let run = |merger: &mut Merger, bucket| {
            merger.run(bucket, context).map(|units| _ = work.fetch_add(units, Relaxed))
        };
        let mut jobs = self.layer.drain();
        let threads = if jobs.len() < JOBS_FOR_THREADS { 1 } else { meter.threads() };
        if threads == 1 {
            jobs.try_for_each(|bucket| run(&mut self.merger, bucket))?;
            drop(jobs);
        } else {
            let workers = self.workers.get_or_insert_with(|| Workers::new(threads));
            workers.for_each(jobs, || {
                let mut merger = Merger::new(meter.pacer());
                move |bucket| run(&mut merger, bucket)
            })?;
        }
        self.layer = new;
        self.swept += 1;
        self.last_time = work.into_inner() as f64 * TIME_PER_UNIT / threads as f64;
        Ok(None)
    }

    /// Sweeps all the vertices that are left, and returns the number of covers.
    pub(crate) fn finish(mut self) -> Result<BigUint, Stop> {
        loop {
            if let Some(covers) = self.advance()? {
                return Ok(covers);
            }
        }
    }

    /// The bits of a profile that the next stage leaves as they are.
    fn untouched(&self) -> Profile {
        self.stage.as_ref().map_or(0, |next| next.untouched)
    }

    /// After the last stage the frontier is empty, and one state has all the ways.
    fn total(&mut self) -> Result<BigUint, Stop> {
        let mut bytes = self.meter.memory().vec();
        let mut total = Vec::new();
        for bucket in self.layer.drain() {
            bucket.move_to(&mut bytes)?;
            for group in
                StateGroup::all(&bytes).filter(|group| self.layout.has_wanted_parity(group.profile))
            {
                debug_assert!(total.is_empty() && group.len == 1 && group.pairs == 0);
                total.resize(group.ways_bits.div_ceil(u64::BITS) as usize, 0);
                group.states(&bytes).for_each(|(_, ways)| ways.add_to(&mut total, 1));
            }
        }
        let bytes: Vec<u8> = total.into_iter().flat_map(u64::to_le_bytes).collect();
        Ok(BigUint::from_bytes_le(&bytes))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::frontier::graph::{EdgeBundle, Terminal};

    fn graph(len: usize, is_edge: impl Fn(usize, usize) -> bool) -> SweepGraph {
        let pairs = (0..len).flat_map(|b| (0..b).map(move |a| (a, b)));
        let edges = pairs.filter(|&(a, b)| is_edge(a, b));
        SweepGraph::new(len, edges, Meter::unlimited().memory()).unwrap()
    }

    fn covers(graph: SweepGraph, layout: ProfileLayout) -> BigUint {
        Sweep::new(graph, layout, &Meter::unlimited()).unwrap().finish().unwrap()
    }

    #[test]
    fn a_complete_graph_has_odd_cycles_and_many_neighbours() {
        let cycles = covers(graph(11, |_, _| true), ProfileLayout::of_cycle(11));
        assert_eq!(cycles, (3..=10_u32).product());
    }

    #[test]
    fn parallel_edges_multiply_the_cycles_and_odd_ones_sort_them() {
        // Of the 12 cycles, half have the edge 0-1.
        let mut complete = graph(5, |_, _| true);
        complete.bundle(0, 1, EdgeBundle { even: 2, odd: 3 }).unwrap();
        assert_eq!(covers(complete.clone(), ProfileLayout::of_odd_cycle(5)), (6_u8 * 3).into());
        assert_eq!(covers(complete, ProfileLayout::of_cycle(5)), (6_u8 + 6 * 5).into());
    }

    #[test]
    fn paths_are_counted_by_the_weights_of_their_ends() {
        // Every order of the vertices is one cover. The last of them has weight 3.
        let mut complete = graph(7, |_, _| true);
        for (vertex, path) in (0..7).flat_map(|vertex| (0..3).map(move |path| (vertex, path))) {
            complete.allow_end(vertex, path, Terminal::First, 1);
            complete.allow_end(vertex, path, Terminal::Last, if path == 2 { 3 } else { 1 });
        }
        let orders: BigUint = (1..=7_u32).product();
        assert_eq!(covers(complete, ProfileLayout::of_paths(&[2, 1, 4])), orders * 3_u8);
    }

    #[test]
    fn a_frontier_may_hold_more_paths_than_the_tables() {
        // A prism over a 19-gon, swept one ring first, has a cycle for each two uprights in a row.
        let is_edge =
            |a: usize, b: usize| b - a == 19 || a / 19 == b / 19 && matches!(b - a, 1 | 18);
        assert_eq!(covers(graph(38, is_edge), ProfileLayout::of_cycle(38)), 19_u8.into());
    }
}
