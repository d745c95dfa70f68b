//! What the join is asked to count.

use std::ops::Range;

use smallvec::{SmallVec, smallvec};

use super::masks::RowMasks;

/// How many cases a thread keeps the quarters of: a job of an odd board has this many.
pub(super) const SLOTS: usize = 5;

/// The solutions made of one top half and one bottom half. The two share no column, so they fit
/// if they share no diagonal.
#[derive(Clone, Debug)]
pub(crate) struct HalfPair {
    pub(crate) top: HalfBoard,
    pub(crate) bottom: HalfBoard,
    /// A half whose edge score is higher is left out. A pair with a half whose score is just
    /// this counts half.
    pub(crate) highest_score: Option<u32>,
    /// How many solutions each pair stands for.
    pub(crate) weight: u32,
}

/// The placements of some rows: those of any of its cases, which do not overlap.
#[derive(Clone, Debug)]
pub(crate) struct HalfBoard {
    pub(crate) rows: Range<usize>,
    pub(crate) cases: SmallVec<[Case; 2]>,
}

/// The placements of a half that keep to the open squares of a board.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub(crate) board: RowMasks,
    /// The columns of one of the two quarters. The rows that it fills give the half its score.
    pub(crate) quarter: u32,
    /// Where its quarters are kept, below [`SLOTS`]. Alike cases of neighbouring jobs share one.
    pub(crate) slot: usize,
}

impl HalfPair {
    /// The solutions on `board` whose rows from `seam` down use `bottom_columns`, each once.
    pub(crate) fn new(board: &RowMasks, seam: usize, quarter: u32, bottom_columns: u32) -> Self {
        debug_assert_eq!(bottom_columns.count_ones() as usize, board.n - seam);
        let half = |rows: Range<usize>, columns: u32, slot| {
            let mut board = board.clone();
            board.open.iter_mut().for_each(|open| *open &= columns);
            HalfBoard { rows, cases: smallvec![Case { quarter, board, slot }] }
        };
        let (top, bottom) =
            (half(0..seam, !bottom_columns, 0), half(seam..board.n, bottom_columns, 1));
        Self { top, bottom, highest_score: None, weight: 1 }
    }

    /// Keeps only the solutions that have this queen.
    pub(crate) fn place(&mut self, row: usize, queen: u32) {
        for half in [&mut self.top, &mut self.bottom] {
            half.cases.retain_mut(|case| {
                case.board.place(row, queen);
                !case.board.open[half.rows.clone()].contains(&0)
            });
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.top.cases.is_empty() || self.bottom.cases.is_empty()
    }
}

impl HalfBoard {
    /// The columns that any case leaves open in a row.
    pub(super) fn open(&self, row: usize) -> u32 {
        self.cases.iter().fold(0, |open, case| open | case.board.open[row])
    }
}
