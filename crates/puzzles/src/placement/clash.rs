//! Finding two queens on one line, in linear time.

use grid::{Pos, Size};
use rustc_hash::FxHashSet;

use crate::control::{Pacer, bytes_of_table};
use crate::error::Error;
use crate::geometry::LineKind;

/// Names the first two `queens` that share a line of one of these kinds. All are on the board.
pub(crate) fn refuse_attacks(
    mut queens: impl ExactSizeIterator<Item = Pos> + Clone,
    kinds: &[LineKind],
    size: Size,
    pacer: &mut Pacer,
) -> Result<(), Error> {
    if queens.len() < 2 {
        return Ok(());
    }
    // A set, because a few queens on a huge board must not cost memory for every line.
    let _booking = pacer.memory().book(bytes_of_table::<usize>(queens.len()))?;
    let mut taken = FxHashSet::with_capacity_and_hasher(queens.len(), Default::default());
    for kind in kinds {
        taken.clear();
        for second in queens.clone() {
            pacer.spend(1)?;
            if !taken.insert(kind.index(second, size)) {
                let first = queens.find(|&queen| kind.joins(queen, second)).unwrap_or(second);
                return Err(Error::QueensAttack { first, second });
            }
        }
    }
    Ok(())
}
