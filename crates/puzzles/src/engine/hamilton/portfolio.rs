//! Running several methods in turn, since none is the best for every ring.
//!
//! Each gets a slice of work, and the slices double every round. So the answer does not depend on
//! the clock, and costs at most a few times what the best method would have taken alone.

use super::annealing::Annealing;
use super::clued::{SlotSearch, WalkSearch};
use super::edges::EdgeSearch;
use super::narrow::NarrowSweep;
use super::negotiation::Negotiation;
use super::no_cycle::{NoCycle, Obstacle};
use super::obstacles;
use super::patching::PatchingSearch;
use super::ring::Ring;
use super::stretch::StretchSearch;
use crate::control::Pacer;
use crate::engine::graph::{Footprint, Key, Vertex};

/// What a search holds before it has learnt anything.
pub(crate) const LEAST_FOOTPRINT: Footprint =
    Ring::FOOTPRINT.and(EdgeSearch::FOOTPRINT).and(PatchingSearch::FOOTPRINT);

/// The first slice's work for each vertex. Nearly every ring with one gap needs less, so the other
/// methods are seldom even set up. The `holes` rows of the `tour_search` benchmark measure it.
const FIRST_SLICE: u64 = 256;

/// The slot search takes about this many times as long to set up as the walks take to be weighed.
/// The `clues` rows of the `tour_search` benchmark measure it.
const SLOTS_OVER_WALKS: u64 = 8;

/// Annealing and negotiation get one slice for every so many vertices, up to a limit. On a small
/// ring the exact methods are quick, and on a large one they seldom finish. The `narrow` and `clues`
/// rows of the `tour_search` benchmark measure both.
const VERTICES_A_LOCAL_SLICE: u64 = 40;
const MAX_LOCAL_SLICES: u64 = 8;

/// The vertex of each slot but the hubs', or the proof that the ring cannot be filled.
pub(crate) fn find_path(ring: &Ring, seed: u64, pacer: &mut Pacer) -> Result<Vec<Vertex>, NoCycle> {
    if ring.path_len() == 1 {
        return Ok(vec![Vertex::at(0)]);
    }
    let edges = without_obstacles(ring, pacer)?;
    let cycle = match ring.gaps().count() {
        0 | 1 => fill_one_gap(ring, edges, seed, pacer)?,
        _ => fill_gaps(ring, edges, seed, pacer)?,
    };
    Ok(ring.path(cycle).expect("every method's cycle meets the pins"))
}

/// The checks that need no search. Passing them promises nothing.
pub(crate) fn refute(ring: &Ring, pacer: &mut Pacer) -> Result<(), NoCycle> {
    if ring.path_len() == 1 { Ok(()) } else { without_obstacles(ring, pacer).map(drop) }
}

/// Makes the checks whose reasons are easiest to follow, the plainest first.
fn without_obstacles<'r>(ring: &'r Ring, pacer: &mut Pacer) -> Result<EdgeSearch<'r>, NoCycle> {
    obstacles::check_connected(ring, pacer)?;
    if !ring.can_alternate() {
        return Err(Obstacle::Exhausted.into());
    }
    obstacles::check_dead_ends(ring)?;
    EdgeSearch::new(ring, pacer)
}

/// A cycle for a ring with at most one gap.
fn fill_one_gap<'r>(
    ring: &'r Ring,
    edges: EdgeSearch<'r>,
    seed: u64,
    pacer: &mut Pacer,
) -> Result<Vec<Vertex>, NoCycle> {
    let mut slice = FIRST_SLICE * ring.len() as u64;
    let mut patching = PatchingSearch::new(ring, edges, seed, pacer)?;
    let mut sweep = None;
    loop {
        if let Some(cycle) = patching.run(pacer.slice(slice))? {
            return Ok(cycle);
        }
        if let Some(sweep) =
            sweep.get_or_insert_with(|| NarrowSweep::new(ring, patching.certainties(), pacer))
            && let Some(cycle) = sweep.run(pacer.slice(slice))?
        {
            return Ok(cycle);
        }
        slice = slice.saturating_mul(2);
    }
}

/// A cycle that gives each of several gaps its length.
fn fill_gaps<'r>(
    ring: &'r Ring,
    edges: EdgeSearch<'r>,
    seed: u64,
    pacer: &mut Pacer,
) -> Result<Vec<Vertex>, NoCycle> {
    obstacles::check_forced_links(ring, edges.assignment())?;
    obstacles::check_reach(ring, edges.assignment(), pacer)?;
    let mut slice = FIRST_SLICE * ring.len() as u64;

    // If there is no cycle even with gaps of any length, this is by far the quickest to say so.
    let mut unnumbered = Some(PatchingSearch::new(ring, edges.fork(pacer)?, seed, pacer)?);
    let mut stretch = StretchSearch::new(ring, edges.fork(pacer)?, seed, pacer)?;
    let mut walks = WalkSearch::new(ring, edges.fork(pacer)?, seed, pacer)?;
    let (mut slots, mut annealing, mut negotiation) = (None, None, None);
    let local_slices = (ring.len() as u64 / VERTICES_A_LOCAL_SLICE).clamp(1, MAX_LOCAL_SLICES);
    // The exact searches wait until they can afford to start: on a large graph that may be never.
    let cost_of_a_decision = walks.cost_of_a_decision();
    loop {
        if let Some(search) = &mut unnumbered
            && let Some(cycle) = search.run(pacer.slice(slice))?
        {
            let patching = unnumbered.take().filter(|_| Annealing::suits(ring));
            let start = |patching| Annealing::new(ring, patching, cycle, seed, pacer);
            annealing = patching.map(start).transpose()?;
        }
        if let Some(cycle) = stretch.run(pacer.slice(slice))? {
            return Ok(cycle);
        }
        if slice >= cost_of_a_decision
            && let Some(cycle) = walks.run(pacer.slice(slice))?
        {
            return Ok(cycle);
        }
        if slice / SLOTS_OVER_WALKS >= cost_of_a_decision {
            let slots = match &mut slots {
                Some(slots) => slots,
                None => slots.insert(SlotSearch::new(ring, edges.fork(pacer)?, pacer)?),
            };
            slots.start_from(walks.take_best_attempt());
            if let Some(cycle) = slots.run(pacer.slice(slice))? {
                return Ok(cycle);
            }
        }
        let local_slice = slice.saturating_mul(local_slices);
        if let Some(annealing) = &mut annealing
            && let Some(cycle) = annealing.run(pacer.slice(local_slice))?
        {
            return Ok(cycle);
        }
        if negotiation.is_none() && Negotiation::suits(ring) {
            negotiation = Negotiation::new(ring, edges.assignment(), seed, pacer)?;
        }
        if let Some(negotiation) = &mut negotiation
            && let Some(cycle) = negotiation.run(pacer.slice(local_slice))?
        {
            return Ok(cycle);
        }
        slice = slice.saturating_mul(2);
    }
}

/// Each method alone, for tests. Taking turns would hide a wrong one behind a quicker one.
#[cfg(test)]
pub(crate) mod alone {
    use super::*;

    pub(crate) type Method = fn(&Ring, &mut Pacer) -> Result<Option<Vec<Vertex>>, NoCycle>;

    pub(crate) const PATCHING: Method = |ring, pacer| {
        PatchingSearch::new(ring, EdgeSearch::new(ring, pacer)?, 0, pacer)?.run(pacer)
    };
    pub(crate) const COUNTERS: Method = |ring, pacer| {
        let mut edges = EdgeSearch::new(ring, pacer)?;
        edges.add_counters(ring, pacer)?;
        PatchingSearch::new(ring, edges, 0, pacer)?.run(pacer)
    };
    pub(crate) const SWEEP: Method = |ring, pacer| {
        NarrowSweep::new(ring, EdgeSearch::new(ring, pacer)?.assignment(), pacer)
            .unwrap()
            .run(pacer)
    };
    pub(crate) const WALKS: Method =
        |ring, pacer| WalkSearch::new(ring, EdgeSearch::new(ring, pacer)?, 0, pacer)?.run(pacer);
    pub(crate) const SLOTS: Method =
        |ring, pacer| SlotSearch::new(ring, EdgeSearch::new(ring, pacer)?, pacer)?.run(pacer);
    pub(crate) const ANNEALING: Method = |ring, pacer| {
        let mut patching = PatchingSearch::new(ring, EdgeSearch::new(ring, pacer)?, 0, pacer)?;
        let cycle = patching.run(pacer)?.unwrap();
        Annealing::new(ring, patching, cycle, 0, pacer)?.run(pacer)
    };
    pub(crate) const NEGOTIATION: Method = |ring, pacer| {
        let edges = EdgeSearch::new(ring, pacer)?;
        Ok(Negotiation::new(ring, edges.assignment(), 0, pacer)?.unwrap().run(pacer)?)
    };
    pub(crate) const STRETCH: Method =
        |ring, pacer| StretchSearch::new(ring, EdgeSearch::new(ring, pacer)?, 0, pacer)?.run(pacer);
}
