//! The obstacles that a student can see, with no search.

use super::edges::{Assignment, Value};
use super::no_cycle::{NoCycle, Obstacle};
use super::ring::Ring;
use crate::control::Pacer;
use crate::engine::graph::{Key, Vertex};

/// Checks that edges lead from the end of the given opening to every vertex.
pub(super) fn check_connected(ring: &Ring, pacer: &mut Pacer) -> Result<(), NoCycle> {
    let played = ring.pins.iter().map_while(|&pin| pin.filter(|&vertex| !ring.is_hub(vertex)));
    let origin = played.last().unwrap_or(Vertex::at(0));
    let mut reached = ring.graph.per_vertex(false);
    reached[origin] = true;
    let mut pending = vec![origin];
    while let Some(vertex) = pending.pop() {
        pacer.spend(1)?;
        for link in ring.graph.links(vertex) {
            if !ring.is_hub(link.to) && !std::mem::replace(&mut reached[link.to], true) {
                pending.push(link.to);
            }
        }
    }
    match (0..ring.path_len()).map(Vertex::at).find(|&vertex| !reached[vertex]) {
        Some(vertex) => Err(Obstacle::CutOff { vertex, from: origin }.into()),
        None => Ok(()),
    }
}

/// Checks that the path has an end for each vertex with a single edge.
pub(super) fn check_dead_ends(ring: &Ring) -> Result<(), Obstacle> {
    let steps = ring.path_len();
    let given_ends = [ring.pins[0], ring.pins[steps - 1]];
    let mut dead_ends = Vec::new();
    for vertex in (0..steps).map(Vertex::at) {
        let links = ring.graph.links(vertex);
        if links.len() < 2 {
            return Err(Obstacle::DeadEnd(vertex));
        }
        let needs_hub = links.len() == 2 && links.iter().any(|link| ring.is_hub(link.to));
        if needs_hub && !given_ends.contains(&Some(vertex)) {
            dead_ends.push((ring.may_be_even(vertex), vertex));
        }
    }
    for even in [true, false] {
        let open = [0, steps - 1].into_iter().filter(|&slot| ring.pins[slot].is_none());
        let room = open.filter(|slot| !ring.has_sides() || slot.is_multiple_of(2) == even).count();
        if let Some(&(_, vertex)) = dead_ends.iter().filter(|end| end.0 == even).nth(room) {
            return Err(Obstacle::TooManyEnds { dead_ends: dead_ends.len(), vertex });
        }
    }
    Ok(())
}

/// Checks that each gap is long enough to get across.
pub(super) fn check_reach(
    ring: &Ring,
    assignment: &Assignment,
    pacer: &mut Pacer,
) -> Result<(), NoCycle> {
    let mut reached_from = ring.graph.per_vertex(None);
    for gap in ring.gaps() {
        let mut front = vec![gap.from];
        for _ in 0..gap.moves {
            if reached_from[gap.to] == Some(gap.from) {
                break;
            }
            for vertex in std::mem::take(&mut front) {
                pacer.spend(1)?;
                for link in ring.graph.links(vertex) {
                    if assignment.value(link.edge) != Value::Dropped
                        && reached_from[link.to].replace(gap.from) != Some(gap.from)
                        && ring.slot(link.to).is_none()
                    {
                        front.push(link.to);
                    }
                }
            }
        }
        if reached_from[gap.to] != Some(gap.from) {
            return Err(Obstacle::OutOfReach(gap).into());
        }
    }
    Ok(())
}

/// Checks that forced edges lead from one pin to another only in the right number of steps.
pub(super) fn check_forced_links(ring: &Ring, assignment: &Assignment) -> Result<(), Obstacle> {
    let onward = |at: Vertex, behind: Vertex| {
        assignment
            .taken_links(ring.graph.links(at))
            .map(|link| link.to)
            .filter(move |&to| to != behind)
    };
    for (slot, &pin) in ring.pins.iter().enumerate() {
        let Some(pin) = pin else { continue };
        for first in onward(pin, pin) {
            let step = |&(behind, at): &(Vertex, Vertex)| Some((at, onward(at, behind).next()?));
            let mut chain = (1..).zip(std::iter::successors(Some((pin, first)), step));
            let next_pin = chain.find_map(|(moves, (_, at))| Some((moves, ring.slot(at)?)));
            if let Some((moves, other)) = next_pin
                && (slot + moves) % ring.len() != other
                && (other + moves) % ring.len() != slot
                && !ring.is_hub(pin)
            {
                return Err(Obstacle::ForcedAgainstPin { vertex: pin, slot });
            }
        }
    }
    Ok(())
}
