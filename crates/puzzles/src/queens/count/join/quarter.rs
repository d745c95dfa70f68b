//! Lists the placements of a quarter of the board, in a bucket for each set of rows they fill.
//!
//! Columns are added one at a time. The placements that fill a set of rows are, for each row of
//! the set, those that fill the others and leave the new column's square in that row safe. So a
//! whole vector of placements is tried against one square, and nothing ever needs sorting.
//!
//! ```text
//! bucket{0,2,3} = bucket{2,3} + the new queen in row 0
//!               , bucket{0,3} + the new queen in row 2
//!               , bucket{0,2} + the new queen in row 3      less those that she attacks
//! ```
//!
//! Neighbouring jobs differ in only a few columns, so a quarter keeps what it has listed, and
//! starts again from the first column that has changed.

use super::signature::TIED;
use super::word_list::{ListError, WordList};
use crate::control::Pacer;
use crate::queens::count::masks::{members, subsets};
use crate::simd::{Loader, Packer, Simd, Vector, vectorised};

/// The most rows that a quarter has, since it keeps a bucket for every set of them.
pub(super) const MAX_ROWS: usize = 13;

/// Fills each bucket up to whole vectors. Every square clashes with it.
pub(super) const PADDING: u64 = TIED;

/// Trying so many vectors takes about as long as a unit of work does elsewhere: some hundred
/// nanoseconds. The benchmark's rows with queens given show if the methods' units drift apart.
const VECTORS_PER_UNIT: usize = 48;

/// One column of a quarter, whose rows are numbered from 0.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Column {
    pub(super) open_rows: u32,
    /// The diagonals of the square in each row, and [`PADDING`].
    pub(super) squares: [u64; MAX_ROWS.next_power_of_two()],
}

/// Where the placements of one set of rows start and end. Padding follows, to a whole vector.
pub(super) type Bounds = [u32; 2];

pub(super) struct Quarter {
    placements: WordList,
    /// Indexed by the set of rows.
    buckets: Vec<Bounds>,
    /// The rows that any of the columns can fill. Other sets have no bucket.
    open_rows: u32,
    /// The columns last asked for, and those of the time before.
    columns: Vec<Column>,
    earlier_columns: Vec<Column>,
    /// Where the placements of none, one, two... of the last columns end, as far as they are listed.
    ends: Vec<usize>,
}

/// A quarter whose buckets can be asked for.
pub(super) struct Prepared<'a, S> {
    simd: S,
    listed: &'a [u64],
    buckets: &'a [Bounds],
    pub(super) open_rows: u32,
    /// A last column that is added only for the sets asked for, in `room`.
    unlisted: Option<&'a Column>,
    room: &'a mut [u64],
}

/// The placements of a quarter that fill one set of rows.
pub(super) struct Bucket<'a> {
    pub(super) placements: &'a [u64],
    /// The same, filled up to whole vectors.
    pub(super) padded: &'a [u64],
}

impl Quarter {
    /// The most that it holds besides its placements.
    pub(super) const FIXED_BYTES: usize = size_of::<[Bounds; 1 << MAX_ROWS]>()
        + 2 * size_of::<[Column; MAX_ROWS.next_power_of_two()]>();

    pub(super) fn new(placements: WordList) -> Self {
        let (buckets, columns, earlier_columns, ends) = Default::default();
        Self { placements, buckets, open_rows: 0, columns, earlier_columns, ends }
    }

    pub(super) fn prepare<S: Simd>(
        &mut self,
        simd: S,
        rows: usize,
        columns: impl Iterator<Item = Column>,
        pacer: &mut Pacer,
    ) -> Result<Prepared<'_, S>, ListError> {
        debug_assert!(rows <= MAX_ROWS);
        std::mem::swap(&mut self.columns, &mut self.earlier_columns);
        self.columns.clear();
        self.columns.extend(columns);
        let open_rows = self.columns.iter().fold(0, |open, column| open | column.open_rows);
        if self.buckets.len() != 1 << rows || self.open_rows != open_rows {
            self.restart::<S>(rows, open_rows)?;
        }
        let pairs = self.earlier_columns.iter().zip(&self.columns);
        let unchanged = pairs.take_while(|(old, new)| old == new).count();
        self.ends.truncate(unchanged + 1);
        // A quarter that is asked for twice in a row is worth listing in full.
        let wanted = unchanged.max(self.columns.len().saturating_sub(1));
        while self.ends.len() <= wanted {
            self.make_room::<S>(rows + 1 - self.ends.len())?;
            let added = self.add_column(simd, rows);
            self.ends.push(self.placements.len + added);
            // Each vector that is added takes several tries, and a bucket's overhead.
            pacer.spend(1 + (added / (4 * S::LANES)) as u64)?;
        }
        self.make_room::<S>(1)?;
        let (listed, room) = self.placements.room.split_at_mut(self.placements.len);
        Ok(Prepared {
            simd,
            listed,
            buckets: &self.buckets,
            open_rows,
            unlisted: self.columns.get(wanted),
            room,
        })
    }

    /// Leaves only the empty placement.
    fn restart<S: Simd>(&mut self, rows: usize, open_rows: u32) -> Result<(), ListError> {
        write_empty_placement::<S>(&mut self.placements)?;
        self.buckets.resize(1 << rows, [0, 0]);
        (self.buckets[0], self.open_rows) = ([0, 1], open_rows);
        self.ends.clear();
        self.ends.push(S::LANES);
        Ok(())
    }

    /// Makes room for each placement of the latest column to have so many `children`.
    fn make_room<S: Simd>(&mut self, children: usize) -> Result<(), ListError> {
        let mut ends = self.ends.iter().rev().copied();
        let (end, start) = (ends.next().unwrap_or(0), ends.next().unwrap_or(0));
        self.placements.len = end;
        self.placements.reserve((end - start) * children + S::LANES)
    }

    /// Writes the buckets for one more column past the end, and returns their length.
    fn add_column<S: Simd>(&mut self, simd: S, rows: usize) -> usize {
        let (filled, open_rows) = (self.ends.len(), self.open_rows);
        let (column, buckets) = (&self.columns[filled - 1], &mut self.buckets[..]);
        let (listed, room) = self.placements.room.split_at_mut(self.placements.len);
        vectorised!(simd, move || {
            let mut packer = Packer::new(simd, room);
            for set in subsets(rows, filled) {
                if set & !open_rows != 0 {
                    continue;
                }
                let start = packer.position();
                extend(simd, listed, buckets, set, column, &mut packer);
                buckets[set as usize] =
                    [(listed.len() + start) as u32, (listed.len() + packer.position()) as u32];
                // Even an empty bucket has a vector, since a branch on it could not be predicted.
                packer.pad(PADDING, start + 1);
            }
            packer.position()
        })
    }
}

impl<'a, S: Simd> Prepared<'a, S> {
    /// A quarter that is listed in full.
    pub(super) fn listed(
        simd: S,
        listed: &'a [u64],
        buckets: &'a [Bounds],
        open_rows: u32,
    ) -> Self {
        Self { simd, listed, buckets, open_rows, unlisted: None, room: &mut [] }
    }

    /// `set` has a row for each column, and only [`open_rows`](Self::open_rows).
    #[inline(always)]
    pub(super) fn bucket(&mut self, set: u32) -> Bucket<'_> {
        debug_assert!(set & !self.open_rows == 0);
        let (words, len) = if let Some(column) = self.unlisted {
            let mut packer = Packer::new(self.simd, self.room);
            extend(self.simd, self.listed, self.buckets, set, column, &mut packer);
            let len = packer.position();
            packer.pad(PADDING, 0);
            (&*self.room, len)
        } else {
            let [start, end] = self.buckets[set as usize];
            (&self.listed[start as usize..], (end - start) as usize)
        };
        let padded = &words[..len.next_multiple_of(S::LANES)];
        Bucket { placements: &padded[..len], padded }
    }
}

/// Starts a buffer afresh with one padded vector, which holds the placement that has no queen.
pub(super) fn write_empty_placement<S: Simd>(buffer: &mut WordList) -> Result<(), ListError> {
    buffer.len = 0;
    buffer.reserve(S::LANES)?;
    buffer.room[..S::LANES].fill(PADDING);
    buffer.room[0] = 0;
    Ok(())
}

/// The units of work in trying so many placements for a clash.
#[inline(always)]
pub(super) fn work_of_trying<S: Simd>(placements: usize) -> u64 {
    1 + (placements / (VECTORS_PER_UNIT * S::LANES)) as u64
}

/// Packs the placements that fill `set` once `column` is added.
#[inline(always)]
fn extend<S: Simd>(
    simd: S,
    listed: &[u64],
    buckets: &[Bounds],
    set: u32,
    column: &Column,
    packer: &mut Packer<S>,
) {
    let listed = Loader::new(simd, listed);
    for row in members(set & column.open_rows) {
        let square = simd.splat(column.squares[row % column.squares.len()]);
        let [start, end] = buckets[(set ^ 1 << row) as usize];
        let mut at = start as usize;
        loop {
            let placements = listed.load(at);
            packer.push_if_apart(
                placements.or(square).without(simd.splat(PADDING)),
                placements,
                square,
            );
            at += S::LANES;
            if at >= end as usize {
                break;
            }
        }
    }
}
