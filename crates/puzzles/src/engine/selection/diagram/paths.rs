//! A finished diagram. Its solutions are the paths through it, and a path's size is its takes.

use std::ops::Range;

use num_bigint::BigUint;

use crate::control::{BudgetedVec, Pacer};
use crate::engine::selection::problem::CandidateId;
use crate::error::Stop;

/// Where a choice leads that breaks a rule.
pub(super) const NOWHERE: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub(super) struct DiagramNode {
    /// The nodes of the next layer after 0 takes and after 1.
    next: [u32; 2],
    /// The sizes of the paths from here. They have no gaps, since a packing can always lose a
    /// choice and a covering gain one.
    sizes: Range<u16>,
}

impl DiagramNode {
    pub(super) const fn new(skip: u32, take: u32) -> Self {
        Self { next: [skip, take], sizes: 0..0 }
    }

    /// Each choice that leads somewhere: its takes, and its node.
    fn choices(&self) -> impl Iterator<Item = (u16, usize)> + use<> {
        let choices = (0..2).zip(self.next).filter(|&(_, next)| next != NOWHERE);
        choices.map(|(takes, next)| (takes, next as usize))
    }
}

#[derive(Debug)]
pub(crate) struct Diagram {
    /// The last has only the end.
    layers: Vec<BudgetedVec<DiagramNode>>,
}

impl Diagram {
    pub(super) fn new(
        mut layers: Vec<BudgetedVec<DiagramNode>>,
        pacer: &mut Pacer,
    ) -> Result<Self, Stop> {
        layers.push(BudgetedVec::filled(
            1,
            DiagramNode { next: [NOWHERE; 2], sizes: 0..1 },
            pacer,
        )?);
        for split in (1..layers.len()).rev() {
            let (above, below) = layers.split_at_mut(split);
            pacer.spend(1 + below[0].len() as u64 / 16)?;
            for node in above[split - 1].iter_mut() {
                for (takes, next) in node.choices() {
                    let Range { start, end } = below[0][next].sizes;
                    node.sizes = hull(&node.sizes, &(start + takes..end + takes));
                }
            }
        }
        Ok(Self { layers })
    }

    /// The paths of a size. Each node holds a number for each size that is left to take from it,
    /// and that it can still reach. For the best size that is one number at most.
    pub(crate) fn count(&self, size: u16, pacer: &mut Pacer) -> Result<BigUint, Stop> {
        let mut counts = Counts::zeros(BudgetedVec::filled(1, size..size + 1, pacer)?, 1, pacer)?;
        counts.limbs[0] = 1;
        for (layer, below) in self.layers.iter().zip(&self.layers[1..]) {
            // What is left to take after a choice, as far as its node can.
            let left_after = |at: usize, (takes, next): (u16, usize)| {
                let (left, reach) = (&counts.sizes[at], &below[next].sizes);
                left.start.saturating_sub(takes).max(reach.start)
                    ..left.end.saturating_sub(takes).min(reach.end)
            };
            let choices = || {
                let nodes =
                    layer.iter().enumerate().filter(|&(at, _)| !counts.sizes[at].is_empty());
                nodes.flat_map(|(at, node)| node.choices().map(move |choice| (at, choice)))
            };
            let mut sizes = BudgetedVec::filled(below.len(), 0..0, pacer)?;
            for (at, (takes, next)) in choices() {
                sizes[next] = hull(&sizes[next], &left_after(at, (takes, next)));
            }
            let mut sums = Counts::zeros(sizes, counts.width_of_sums(), pacer)?;
            for (at, (takes, next)) in choices() {
                let lefts = left_after(at, (takes, next));
                pacer.spend((lefts.len() * counts.width / 32) as u64)?;
                lefts.for_each(|left| sums.add(next, left, counts.get(at, left + takes)));
            }
            counts = sums;
        }
        let bytes: Vec<u8> = counts.limbs.iter().flat_map(|limb| limb.to_le_bytes()).collect();
        Ok(if counts.sizes[0].contains(&0) {
            BigUint::from_bytes_le(&bytes)
        } else {
            BigUint::ZERO
        })
    }
}

/// The least range that holds both.
fn hull(one: &Range<u16>, other: &Range<u16>) -> Range<u16> {
    match (one.is_empty(), other.is_empty()) {
        (_, true) => one.clone(),
        (true, _) => other.clone(),
        _ => one.start.min(other.start)..one.end.max(other.end),
    }
}

/// The numbers of one layer, end to end, each of `width` limbs with the lowest first.
struct Counts {
    sizes: BudgetedVec<Range<u16>>,
    /// How many numbers come before each node's.
    starts: BudgetedVec<usize>,
    limbs: BudgetedVec<u64>,
    width: usize,
}

impl Counts {
    fn zeros(
        sizes: BudgetedVec<Range<u16>>,
        width: usize,
        pacer: &mut Pacer,
    ) -> Result<Self, Stop> {
        let mut numbers = 0_usize;
        let start = |sizes: &Range<u16>| {
            let after = numbers.saturating_add(sizes.len());
            std::mem::replace(&mut numbers, after)
        };
        let starts = BudgetedVec::collect(sizes.len(), sizes.iter().map(start), pacer)?;
        let limbs = BudgetedVec::filled(numbers.saturating_mul(width), 0, pacer)?;
        Ok(Self { sizes, starts, limbs, width })
    }

    /// A node has fewer than 2^32 choices that lead to it, so half a limb of room is enough.
    fn width_of_sums(&self) -> usize {
        let is_filling = |number: &[u64]| number[self.width - 1] >> 32 != 0;
        self.width + usize::from(self.limbs.chunks_exact(self.width).any(is_filling))
    }

    fn place(&self, node: usize, size: u16) -> Range<usize> {
        let first = (self.starts[node] + usize::from(size - self.sizes[node].start)) * self.width;
        first..first + self.width
    }

    fn get(&self, node: usize, size: u16) -> &[u64] {
        &self.limbs[self.place(node, size)]
    }

    fn add(&mut self, node: usize, size: u16, number: &[u64]) {
        let (place, mut carry) = (self.place(node, size), 0);
        for (limb, &more) in self.limbs[place].iter_mut().zip(number.iter().chain(&[0])) {
            let sum = u128::from(*limb) + u128::from(more) + carry;
            (*limb, carry) = (sum as u64, sum >> 64);
        }
        debug_assert_eq!(carry, 0);
    }
}

/// Goes through the paths of one size. It never meets a dead end.
#[derive(Debug)]
pub(crate) struct Path {
    size: u16,
    /// The node in each layer so far. It is empty before the first path.
    nodes: Vec<usize>,
    taken: Vec<CandidateId>,
}

impl Path {
    pub(crate) const fn before_first(size: u16) -> Self {
        Self { size, nodes: Vec::new(), taken: Vec::new() }
    }

    pub(crate) fn taken(&self) -> &[CandidateId] {
        &self.taken
    }

    /// Moves on to the next path, and tells whether there was one. Takes come before skips.
    pub(crate) fn advance(&mut self, diagram: &Diagram) -> bool {
        if self.nodes.is_empty() {
            self.nodes.push(0);
            if !diagram.layers[0][0].sizes.contains(&self.size) {
                return false;
            }
        } else {
            loop {
                let Some(last) = self.taken.pop() else { return false };
                self.nodes.truncate(usize::from(last) + 1);
                if self.follow(diagram, 0) {
                    break;
                }
            }
        }
        while self.nodes.len() < diagram.layers.len() {
            let has_moved = self.follow(diagram, 1) || self.follow(diagram, 0);
            assert!(has_moved, "a node's sizes are those of its paths");
        }
        true
    }

    /// Makes a choice at the last node, if a path of the size does.
    fn follow(&mut self, diagram: &Diagram, takes: u16) -> bool {
        let layer = self.nodes.len() - 1;
        let next = diagram.layers[layer][self.nodes[layer]].next[usize::from(takes)];
        let left = (self.size - self.taken.len() as u16).checked_sub(takes);
        let fits = |left| diagram.layers[layer + 1][next as usize].sizes.contains(&left);
        let is_open = next != NOWHERE && left.is_some_and(fits);
        if is_open {
            self.nodes.push(next as usize);
            self.taken.extend((takes == 1).then_some(layer as CandidateId));
        }
        is_open
    }
}
