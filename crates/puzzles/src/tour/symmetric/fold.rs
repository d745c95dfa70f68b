//! A puzzle folded onto one stretch of its tours.

use std::collections::BTreeMap;
use std::sync::Arc;

use grid::{Pos, Symmetry};

use super::seam::Seam;
use crate::control::Pacer;
use crate::engine::hamilton::{Ring, Shape};
use crate::engine::{Key, Vertex};
use crate::error::{Error, Stop};
use crate::geometry::{MoveGraph, OrbitGraph, SymmetryGroup};
use crate::tour::conditions::{Conditions, as_listed_cycle};
use crate::tour::search::check_size;

/// All the [`Fold`]s of a puzzle. Each solution that the group keeps comes from just one.
#[derive(Debug)]
pub(in crate::tour) struct Folding {
    /// Without the `anchor`.
    conditions: Conditions,
    /// The only given step of a closed tour. Every cycle meets it, once in each direction.
    anchor: Option<(u64, Pos)>,
    orbits: OrbitGraph,
    seams: Vec<Seam>,
}

/// Which seam a fold has, and how many steps come before its stretch.
#[derive(Clone, Copy, Debug)]
pub(in crate::tour) struct FoldId {
    seam: u8,
    offset: u32,
}

/// One way for a stretch and its images to make up a tour. The stretch has a *slot* for each orbit.
#[derive(Clone, Debug)]
pub(in crate::tour) struct Fold {
    folding: Arc<Folding>,
    id: FoldId,
    /// The square of each slot that a given step or its image decides.
    pins: BTreeMap<usize, Pos>,
}

impl Folding {
    /// The puzzle must not be [tiny](super::tours_if_tiny). The group must keep its holes, and only
    /// its identity may leave all free squares in place. Only a turn's group may meet given steps.
    pub(in crate::tour) fn new(
        conditions: &Conditions,
        group: SymmetryGroup,
        pacer: &mut Pacer,
    ) -> Result<Arc<Self>, Error> {
        check_size(conditions, pacer.meter())?;
        let mut conditions = conditions.clone();
        let has_anchor = conditions.closed && conditions.pinned.len() == 1;
        let anchor = if has_anchor { conditions.pinned.pop_first() } else { None };
        let Conditions { size, ref holes, ref leapers, .. } = conditions;
        let board = MoveGraph::new(size, holes, leapers, pacer)?;
        let orbits = OrbitGraph::new(board, size, leapers, group, pacer)?;
        let seams = Seam::all(&conditions, &orbits, pacer)?;
        Ok(Arc::new(Self { conditions, anchor, orbits, seams }))
    }

    /// With step numbers, a closed tour that is reversed may have its joints anywhere among them.
    pub(in crate::tour) fn ids(&self) -> impl Iterator<Item = FoldId> {
        let is_numbered = self.conditions.closed && !self.conditions.wants_cycles();
        (0..).zip(&self.seams).flat_map(move |(number, seam)| {
            let offsets = match seam {
                Seam::Reversed(_) if is_numbered => {
                    self.conditions.len as u32 >> u8::from(seam.is_reversible())
                }
                _ => 1,
            };
            (0..offsets).map(move |offset| FoldId { seam: number, offset })
        })
    }

    /// `None` if the given steps contradict their images.
    pub(in crate::tour) fn fold(
        self: &Arc<Self>,
        id: FoldId,
        pacer: &mut Pacer,
    ) -> Result<Option<Fold>, Stop> {
        pacer.spend(1 + self.conditions.pinned.len() as u64)?;
        let mut fold = Fold { folding: Arc::clone(self), id, pins: BTreeMap::new() };
        let mut slots = BTreeMap::new();
        let fits = self.conditions.pinned.iter().all(|(&step, &square)| match fold.locate(step) {
            StepPlace::Joint(fixed) => fixed == Some(square),
            StepPlace::Image { slot, back, times } => {
                let square = (0..times).fold(square, |at, _| self.orbits.image(back, at));
                *fold.pins.entry(slot).or_insert(square) == square
                    && self
                        .orbits
                        .orbit_of(square)
                        .is_some_and(|orbit| *slots.entry(orbit).or_insert(slot) == slot)
            }
        });
        Ok(fits.then_some(fold))
    }

    /// How many solutions each lift of a fold stands for.
    pub(in crate::tour) fn solutions_per_lift(&self) -> u8 {
        1 + u8::from(self.anchor.is_some())
    }
}

/// Where a step of the tour lies, as a fold sees it.
enum StepPlace {
    /// In a copy of the stretch, which `back` turns into the stretch if it is applied so many times.
    Image {
        slot: usize,
        back: Symmetry,
        times: usize,
    },
    Joint(Option<Pos>),
}

impl Fold {
    pub(in crate::tour) fn orbits(&self) -> &OrbitGraph {
        &self.folding.orbits
    }

    pub(in crate::tour) fn seam(&self) -> &Seam {
        &self.folding.seams[usize::from(self.id.seam)]
    }

    pub(in crate::tour) fn pins(&self) -> &BTreeMap<usize, Pos> {
        &self.pins
    }

    /// The number of slots.
    pub(in crate::tour) fn len(&self) -> usize {
        self.orbits().representatives().len()
    }

    /// Whether the tours are undirected cycles. Then any image of a stretch gives the same one.
    pub(in crate::tour) fn wants_cycles(&self) -> bool {
        self.folding.conditions.wants_cycles()
    }

    /// The orbits in the engine's terms. A way to fill the ring may have any number of lifts.
    pub(super) fn ring(&self, pacer: &mut Pacer) -> Result<Ring, Stop> {
        let shape = match self.seam() {
            Seam::Shifted(_) => Shape::Cycle,
            Seam::Reversed([both, _]) if self.is_undirected() => Shape::PathWithin(&both.ways),
            Seam::Reversed([before, after]) => Shape::PathBetween(&before.ways, &after.ways),
        };
        let orbits = self.orbits();
        let pin = |(&slot, &square)| Some((slot, Vertex::at(orbits.orbit_of(square)?)));
        let (no_sides, pins) = (None::<fn(usize) -> bool>, self.pins.iter().filter_map(pin));
        Ring::new(shape, self.len(), no_sides, |orbit| orbits.later_neighbours(orbit), pins, pacer)
    }

    /// The orders of the orbits that one filling of the [ring](Self::ring) stands for. A cycle with
    /// one pin is met in only one direction.
    pub(in crate::tour) fn orders(
        &self,
        mut order: Vec<Vertex>,
    ) -> impl Iterator<Item = Vec<Vertex>> + use<> {
        order.truncate(self.len());
        let is_cycle = matches!(self.seam(), Seam::Shifted(_));
        let backwards = (is_cycle && self.pins.len() <= 1 && !self.is_undirected()).then(|| {
            let pinned = self.pins.first_key_value().map_or(0, |(&slot, _)| slot);
            (0..order.len())
                .map(|slot| order[(2 * pinned + order.len() - slot) % order.len()])
                .collect()
        });
        [order].into_iter().chain(backwards)
    }

    /// The solutions that a stretch makes with its images. The group must be a turn's.
    pub(super) fn unfold(&self, stretch: &[Pos]) -> Vec<Vec<Pos>> {
        let Folding { conditions, anchor, orbits, .. } = &*self.folding;
        let mut path = Vec::with_capacity(conditions.len as usize);
        path.extend(stretch);
        match self.seam() {
            Seam::Shifted(by) => {
                for earlier in 0..conditions.len as usize - stretch.len() {
                    path.push(orbits.image(*by, path[earlier]));
                }
            }
            Seam::Reversed([before, after]) => {
                path.extend(after.square());
                path.extend(stretch.iter().rev().map(|&at| orbits.image(Symmetry::Rotate180, at)));
                path.extend(before.square());
            }
        }
        debug_assert_eq!(path.len() as u64, conditions.len);
        path.rotate_right(self.id.offset as usize);
        match *anchor {
            Some((step, square)) => {
                let backwards = path.iter().rev().copied().collect();
                [path, backwards].map(|cycle| numbered(cycle, step, square)).into()
            }
            None if self.wants_cycles() => vec![as_listed_cycle(path)],
            None => vec![path],
        }
    }

    /// Whether a stretch and its reverse give the same solution.
    fn is_undirected(&self) -> bool {
        self.wants_cycles() && self.seam().is_reversible()
    }

    fn locate(&self, step: u64) -> StepPlace {
        let (steps, slots) = (self.folding.conditions.len as usize, self.len());
        let index = (step as usize - 1 + steps - self.id.offset as usize) % steps;
        let [before, after] = match self.seam() {
            Seam::Shifted(by) => {
                return StepPlace::Image {
                    slot: index % slots,
                    back: by.inverse(),
                    times: index / slots,
                };
            }
            Seam::Reversed(joints) => joints,
        };
        let (back, last) =
            (Symmetry::Rotate180, 2 * slots - 1 + usize::from(after.square().is_some()));
        match last.checked_sub(index) {
            _ if index < slots => StepPlace::Image { slot: index, back, times: 0 },
            Some(slot) if slot < slots => StepPlace::Image { slot, back, times: 1 },
            Some(_) => StepPlace::Joint(after.square()),
            None => StepPlace::Joint(before.square()),
        }
    }
}

/// The same cycle, started so that `square` has `step`.
fn numbered(mut cycle: Vec<Pos>, step: u64, square: Pos) -> Vec<Pos> {
    let index = cycle.iter().take_while(|&&at| at != square).count();
    cycle.rotate_left(index);
    cycle.rotate_right(step as usize - 1);
    cycle
}
