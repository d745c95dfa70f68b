//! Lists a half that has few placements.
//!
//! Buckets would then be nearly empty. So all placements stay in one list, each with spare bits for
//! the rows that it fills, and every square of the next column is tried against the whole list.

use super::choices::Choices;
use super::quarter::{Column, MAX_ROWS, PADDING, work_of_trying, write_empty_placement};
use super::word_list::{ListError, WordList};
use crate::control::Pacer;
use crate::queens::count::masks::members;
use crate::simd::{Packer, Simd, Vector, vectorised};

/// With more rook placements than this for each set of rows, buckets are quicker, by the
/// benchmark's rows with queens given.
const MOST_PER_SET: f32 = 32.0;

/// Whether the half has few placements, and enough of the bits of a word are `unused`.
pub(super) fn suits(choices: &Choices, unused: u64) -> bool {
    unused.count_ones() as usize >= choices.rows
        && choices.rook_placements() < MOST_PER_SET * (1 << choices.rows) as f32
}

/// The placements, with junk in the `unused` bits.
pub(super) fn list<'a, S: Simd>(
    simd: S,
    choices: &Choices,
    mut unused: u64,
    scratch: &'a mut WordList,
    pacer: &mut Pacer,
) -> Result<&'a [u64], ListError> {
    debug_assert!(unused.count_ones() as usize >= choices.rows);
    let row_bits = [(); MAX_ROWS].map(|()| {
        let lowest = unused & unused.wrapping_neg();
        unused ^= lowest;
        lowest
    });
    write_empty_placement::<S>(scratch)?;
    let (mut start, mut len) = (0, 1usize);
    for column in choices.columns(choices.quarters[0] | choices.quarters[1]) {
        let padded = len.next_multiple_of(S::LANES);
        let tried = padded * column.open_rows.count_ones() as usize;
        scratch.len = start + padded;
        scratch.reserve(tried + S::LANES)?;
        pacer.spend(work_of_trying::<S>(tried))?;
        let (listed, room) = scratch.room.split_at_mut(scratch.len);
        (start, len) = (listed.len(), add_column(simd, &listed[start..], &column, &row_bits, room));
    }
    Ok(&scratch.room[start..][..len])
}

fn add_column<S: Simd>(
    simd: S,
    listed: &[u64],
    column: &Column,
    row_bits: &[u64],
    room: &mut [u64],
) -> usize {
    vectorised!(simd, move || {
        let mut longer = Packer::new(simd, room);
        for row in members(column.open_rows) {
            let square = simd.splat(column.squares[row] | row_bits[row]);
            let added = square.without(simd.splat(PADDING));
            for placements in listed.chunks_exact(S::LANES) {
                let placements = simd.load(placements);
                longer.push_if_apart(placements.or(added), placements, square);
            }
        }
        let len = longer.position();
        longer.pad(PADDING, 0);
        len
    })
}
