//! The step that first visits each square of a claimed tour.

use grid::{Pos, Size};
use rustc_hash::FxHashMap;

use crate::control::{Booking, MemoryBudget, bytes_of, bytes_of_table};
use crate::error::Stop;

pub(super) struct Visits {
    size: Size,
    /// For a list that may fill its board: each square's step + 1, or 0. Empty for any other.
    dense: Vec<u32>,
    sparse: FxHashMap<Pos, u64>,
    _booking: Booking,
}

impl Visits {
    /// Room for a list of `len` squares, in whichever form is the smaller.
    pub(super) fn new(size: Size, len: usize, memory: &MemoryBudget) -> Result<Self, Stop> {
        let hashed = bytes_of_table::<(Pos, u64)>(len);
        let area =
            size.area().filter(|&area| bytes_of::<u32>(area) < hashed && len < u32::MAX as usize);
        let _booking = memory.book(area.map_or(hashed, bytes_of::<u32>))?;
        let mut sparse = FxHashMap::default();
        sparse.reserve(if area.is_none() { len } else { 0 });
        Ok(Self { size, dense: vec![0; area.unwrap_or(0)], sparse, _booking })
    }

    /// Gives the earlier step, if the square has one.
    pub(super) fn record(&mut self, square: Pos, step: u64) -> Option<u64> {
        let first = if self.dense.is_empty() {
            *self.sparse.entry(square).or_insert(step)
        } else {
            let cell = &mut self.dense[square.row * self.size.cols + square.col];
            if *cell == 0 {
                *cell = step as u32 + 1;
            }
            u64::from(*cell - 1)
        };
        (first != step).then_some(first)
    }

    pub(super) fn contains(&self, square: Pos) -> bool {
        if self.dense.is_empty() {
            self.sparse.contains_key(&square)
        } else {
            self.dense[square.row * self.size.cols + square.col] != 0
        }
    }
}
