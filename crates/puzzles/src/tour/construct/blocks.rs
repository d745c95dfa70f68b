//! Paths through blocks, the areas that are small enough to search.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use grid::{Pos, Size};

use super::area::Area;
use super::attempt::{Attempt, Setback};
use crate::control::Meter;
use crate::error::if_possible;
use crate::geometry::Leapers;
use crate::tour::conditions::Conditions;
use crate::tour::path::Route;
use crate::tour::search;

/// Finds paths through blocks, and searches only once for blocks that look alike.
#[derive(Debug)]
pub(super) struct Blocks<'a> {
    meter: &'a Meter,
    seed: Option<u64>,
    known: BTreeMap<Block, Option<Vec<Pos>>>,
}

/// A block moved to the origin, with the ends of its path.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Block {
    size: Size,
    holes: BTreeSet<Pos>,
    ends: [Pos; 2],
}

impl<'a> Blocks<'a> {
    pub(super) const fn new(seed: Option<u64>, meter: &'a Meter) -> Self {
        Self { meter, seed, known: BTreeMap::new() }
    }

    pub(super) fn path(&mut self, area: Area, from: Pos, to: Pos) -> Attempt<Route> {
        let holes = area.size.positions().filter(|&local| !area.contains(area.to_board(local)));
        let ends = [from, to].map(|end| area.to_local(end));
        let path = match self.known.entry(Block { size: area.size, holes: holes.collect(), ends }) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let found = search::solve(&new.key().conditions(self.seed), self.meter);
                new.insert(if_possible(found)?)
            }
        };
        let path = path.as_ref().ok_or(Setback::NoFit)?;
        Ok(path.iter().map(|&local| area.to_board(local)).collect::<Vec<_>>().into())
    }
}

impl Block {
    fn conditions(&self, seed: Option<u64>) -> Conditions {
        let Self { size, ref holes, ends: [from, to] } = *self;
        let len = (size.rows * size.cols - holes.len()) as u64;
        let pinned = [(1, from), (len, to)].into();
        let holes = holes.clone();
        let (leapers, closed, symmetric, fundamental) = (Leapers::KNIGHT, false, None, false);
        Conditions { size, leapers, closed, holes, len, pinned, seed, symmetric, fundamental }
    }
}
