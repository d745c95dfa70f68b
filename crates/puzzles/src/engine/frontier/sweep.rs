//! Counting the ways to cover a graph with cycles of given lengths, one vertex at a time.

use std::cell::LazyCell;

use num_bigint::BigUint;

use super::graph::SweepGraph;
use super::jobs::JobRanges;
use super::layer::Layer;
use super::mates::Mates;
use super::merge::{Merger, Part};
use super::profile::ProfileLayout;
use super::slots::Frontier;
use super::stage::Stage;
use crate::control::{Meter, Workers};
use crate::error::Stop;

/// The fewest jobs that are worth waking threads for.
const JOBS_FOR_THREADS: usize = 8;

/// The covers by undirected cycles of the lengths in `layout`. The vertices are swept in the order
/// of their numbers, which must keep the frontier within the slots of the layout and of a `u128`.
pub(crate) fn count_covers(
    graph: &SweepGraph,
    layout: &ProfileLayout,
    meter: &Meter,
) -> Result<BigUint, Stop> {
    if Frontier::width(graph) <= u64::SLOTS {
        sweep::<u64>(graph, layout, meter)
    } else {
        sweep::<u128>(graph, layout, meter)
    }
}

fn sweep<P: Mates>(
    graph: &SweepGraph,
    layout: &ProfileLayout,
    meter: &Meter,
) -> Result<BigUint, Stop> {
    let workers = LazyCell::new(|| Workers::new(meter.threads()));
    let alone = Workers::new(1);
    let total = graph.len() as u64;
    let mut layer = Layer::<P>::first(meter)?;
    for (done, stage) in (0..).zip(Stage::all(graph, layout)) {
        if layer.groups.is_empty() {
            break;
        }
        meter.report(done, total);
        let jobs = JobRanges::new(&stage.choices, &layer.groups, meter)?;
        let workers = if jobs.len() < JOBS_FOR_THREADS { &alone } else { &*workers };
        let parts = workers.map(0..jobs.len(), || {
            let (mut merger, jobs) = (Merger::new(&stage, &layer, meter), &jobs);
            move |index| merger.run(jobs, index)
        })?;
        layer = Layer::empty(meter, layer.next_limbs());
        gather(parts, &mut layer)?;
    }
    meter.report(total, total);
    Ok(layer.total())
}

fn gather<P>(parts: Vec<Part<P>>, layer: &mut Layer<P>) -> Result<(), Stop> {
    let groups = parts.iter().map(|part| part.groups.len()).sum();
    // Transitions name a group in 32 bits.
    u32::try_from(groups).map_err(|_| Stop::OutOfMemory)?;
    layer.groups.reserve(groups)?;
    for Part { mut groups, block, top_bits } in parts {
        groups.drain().try_for_each(|group| layer.groups.push(group))?;
        layer.blocks.push(block)?;
        layer.top_bits |= top_bits;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_order_takes_the_wide_word_and_counts_the_same() {
        // A prism over a 17-gon has a cycle for each pair of neighbouring uprights.
        let ring = |at| [(at, (at + 1) % 17), (at, at + 17), (at + 17, (at + 1) % 17 + 17)];
        let graph = SweepGraph::new(34, (0..17).flat_map(ring), |_| [0][..].into());
        assert!(Frontier::width(&graph) > u64::SLOTS);
        let covers = count_covers(&graph, &ProfileLayout::new(&[34]), &Meter::unlimited());
        assert_eq!(covers, Ok(17_u8.into()));
    }
}
